"""One Pokémon's attacks on another, read from the engine once and remembered.

A key holds everything that its entry was worked out from, so no decision depends on what was played before.
"""

from collections.abc import Hashable
from dataclasses import dataclass

from game.ai.odds import damage_chances
from game.ai.smart.forecast import Dice, Shape, Spread, dice_of, roll_numbers, shape_of
from game.ai.smart.riders import rider_worth
from game.rules.accuracy import CRITICAL_MARGIN, accuracy_roll, is_critical
from game.rules.actions import charges_left
from game.rules.battle import Battle
from game.rules.damage import damage_roll, effectiveness, final_damage, hits_substitute, hp_floor
from game.rules.fighter import Fighter
from game.rules.legality import fails_in_weather, requirement_refusal
from game.rules.measures import MEASURES, Measure
from game.rules.moves import Move
from game.rules.questions import EVADE
from game.rules.reactions import reaction_refusal, reaction_roll
from game.rules.sheet import Sheet
from game.rules.stats import known_moves, pain

MOST_REMEMBERED = 20_000
_PROBE = 40  # damage enough to show every halving and reduction
_NEVER = 99
_DRAWBACKS = {"charge": 0.55, "rampage": 0.8, "recharge": 0.8}
_LATE = 0.6  # a Low Priority move


@dataclass(frozen=True, slots=True, eq=False)
class Stance:
    """A sheet under one set of ailments, marks, stat changes and pain."""

    sheet: Sheet  # held, so that its id stays its own
    guard: Hashable  # what matters when it is the target
    evade: Dice
    measures: tuple[Measure, ...]  # those that its moves ask for


@dataclass(frozen=True, slots=True, eq=False)
class Strike:
    move: Move
    shape: Shape
    floor: int
    evadable: bool
    charges: int
    ease: float  # below 1 for a slow or binding move
    rider: float  # its added effects, as a share of the target's life


@dataclass(frozen=True, slots=True, eq=False)
class Matchup:
    strikes: tuple[Strike, ...]
    target_sheet: Sheet  # held, so that its id stays its own


_stances: dict[Hashable, Stance] = {}
_matchups: dict[Hashable, Matchup] = {}
_damages: dict[Hashable, Spread] = {}


def stance_of(battle: Battle, fighter: Fighter) -> Stance:
    guard: Hashable = id(fighter.sheet)
    if fighter.ailments or fighter.marks or fighter.raises or fighter.falls:
        guard = (
            guard,
            fighter.id,
            tuple([(name, held.source if name == "love" else held.detail) for name, held in fighter.ailments.items()]),
            tuple([(name, held.count, held.source) for name, held in fighter.marks.items()]),
            tuple(fighter.raises.items()),
            tuple(fighter.falls.items()),
        )
    key = guard, pain(fighter)
    stance = _stances.get(key)
    if stance is None:
        if len(_stances) >= MOST_REMEMBERED:
            _stances.clear()
        evade = dice_of(reaction_roll(battle, fighter, EVADE, 0, 0))
        stance = _stances[key] = Stance(fighter.sheet, guard, evade, _measures(fighter.sheet))
    return stance


def _measures(sheet: Sheet) -> tuple[Measure, ...]:
    names: list[str] = []
    for move in sheet.moves:
        names += [move.requires, *(bonus.per for bonus in move.bonuses), *(effect.when for effect in move.effects)]
        names += ["missing_hp"] * ("spares_at_own_hp" in move.keywords)
    return tuple(MEASURES[name] for name in dict.fromkeys(names) if name)


def matchup_of(battle: Battle, user: Fighter, stance: Stance, target: Fighter, target_stance: Stance) -> Matchup:
    key = (
        stance,
        target_stance.guard,
        battle.weather,
        battle.rules.special_defense,
        _surroundings(battle, user, target) if battle.places else (),
        tuple([measure.of(battle, user, target) for measure in stance.measures]) if stance.measures else (),
        user.id if target.marks else target.side if user.ailments else "",
    )
    matchup = _matchups.get(key)
    if matchup is None:
        if len(_matchups) >= MOST_REMEMBERED:
            _matchups.clear()
        dodger = _on_its_toes(target)
        strikes = [_strike(battle, user, target, dodger, move) for move in known_moves(user) if move.damaging]
        matchup = _matchups[key] = Matchup(tuple([strike for strike in strikes if strike]), target.sheet)
    return matchup


def matchup_between(battle: Battle, user: Fighter, target: Fighter) -> Matchup:
    return matchup_of(battle, user, stance_of(battle, user), target, stance_of(battle, target))


def _surroundings(battle: Battle, user: Fighter, target: Fighter) -> Hashable:
    places = (battle.places.get(battle.place(user)), battle.places.get(battle.place(target)), battle.screens(target))
    if not any(places):
        return ()
    return tuple([tuple([(name, held.detail) for name, held in (place or {}).items()]) for place in places])


def _strike(battle: Battle, user: Fighter, target: Fighter, dodger: Fighter, move: Move) -> Strike | None:
    edge = effectiveness(battle, user, target, move)
    if edge is None or fails_in_weather(battle, user, move) or requirement_refusal(battle, user, move, target):
        return None
    if not move.accuracy_attributes or ((held := user.ailments.get("disabled")) and held.detail == move.name):
        return None
    margin = next((m for m in range(CRITICAL_MARGIN + 1) if is_critical(user, target, move, m)), _NEVER)
    shape = shape_of(
        dice_of(accuracy_roll(battle, user, move, 1)),
        margin,
        damage_spread(battle, user, target, move, False),
        damage_spread(battle, user, target, move, True),
    )
    charges = charges_left(battle, user, move)
    ease = _LATE if move.priority < 0 else 1.0
    for keyword, drawback in _DRAWBACKS.items():
        if keyword in move.keywords and (charges or keyword != "charge"):
            ease *= drawback
    rider = rider_worth(battle, user, target, move) if move.effects else 0.0
    if hits_substitute(target, move):
        rider = 0.2  # the decoy has to go first
    evadable = not reaction_refusal(battle, dodger, user, move, EVADE)
    return Strike(move, shape, hp_floor(user, target, move), evadable, charges, ease, rider)


def _on_its_toes(target: Fighter) -> Fighter:
    """The target with nothing to stop it Evading but what is in its stance."""
    if target.evades or target.actions or target.badge or target.marks or not (target.ready and target.hp):
        target = target.copy()
        target.evades = target.actions = target.badge = 0
        target.ready, target.hp = True, target.hp or 1
        target.marks.pop("recharging", None)
    return target


def damage_spread(battle: Battle, user: Fighter, target: Fighter, move: Move, critical: bool) -> Spread:
    if "rolled_power" in move.keywords or hits_substitute(target, move):
        return tuple(damage_chances(battle, user, target, move, critical, False).items())
    key = (
        roll_numbers(damage_roll(battle, user, target, move, critical)),
        effectiveness(battle, user, target, move),
        move.set_damage,
        final_damage(battle, user, target, move, _PROBE, False),
    )
    spread = _damages.get(key)
    if spread is None:
        if len(_damages) >= MOST_REMEMBERED:
            _damages.clear()
        spread = _damages[key] = tuple(damage_chances(battle, user, target, move, critical, False).items())
    return spread
