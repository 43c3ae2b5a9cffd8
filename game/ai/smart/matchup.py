"""One Pokémon's attacks on another, read from the engine once and remembered.

A key holds everything that its entry was worked out from, so no decision depends on what was played before.
"""

from collections.abc import Hashable
from dataclasses import dataclass

from game.ai.odds import damage_chances
from game.ai.smart.forecast import NO_CRITICAL, Dice, Shape, Spread, dice_of, roll_numbers, shape_of, spread_of
from game.ai.smart.memory import Memory
from game.ai.smart.riders import rider_worth
from game.rules.accuracy import CRITICAL_MARGIN, accuracy_roll, is_critical
from game.rules.actions import charges_left
from game.rules.battle import Battle
from game.rules.cloning import clone
from game.rules.damage import damage_roll, effectiveness, final_damage, hits_substitute, hp_floor, spared_by
from game.rules.fighter import Fighter
from game.rules.hooks import MODIFIERS
from game.rules.legality import fails_in_weather, requirement_refusal
from game.rules.measures import MEASURES, Measure
from game.rules.modifiers import fickle_facts
from game.rules.move_forms import as_used
from game.rules.moves import Move
from game.rules.questions import EVADE
from game.rules.reactions import reaction_refusal, reaction_roll
from game.rules.sheet import Sheet
from game.rules.stats import attribute, known_moves, pain
from game.rules.traits import Hooks

_PROBE = 40  # damage enough to show every halving and reduction
_DRAWBACKS = {"awaits_contact": 0.3, "charge": 0.55, "rampage": 0.8, "recharge": 0.8}
_LATE = 0.6  # a Low Priority move
_DECOY = 0.2  # breaking a substitute, as a share of its owner's life
# With these, the damage does not follow from the critical's pool.
_UNUSUAL = frozenset({"critical_dice", "no_critical_dice", "rolls_twice"})
# These change only the rolls that their bearer makes.
_OWN_ROLLS = frozenset({"aided", "resists_confused", "resists_love"})
_ONLY_GUARD = frozenset({"defense", "special_defense", "evasion"})
_ONLY_STRIKE = frozenset({"strength", "special", "accuracy"})
# The other modifiers show in boosts, states and types, or only choose the target.
_READ_IN_ATTACKS = MODIFIERS.keys() - {"stat", "state", "types", "main_type", "draw"}
_BORROWED = Measure(lambda _, __, target: 100 * attribute(target, "strength") + attribute(target, "special"))


@dataclass(slots=True, eq=False)
class Swing:
    """An attack, as far as it does not depend on its target."""

    move: Move
    accuracy: Dice
    charges: int
    ease: float  # below 1 for a slow or binding move


@dataclass(slots=True, eq=False)
class Stance:
    """A sheet under one set of ailments, marks, stat changes and pain."""

    sheet: Sheet  # held with its hooks, so that their ids stay their own
    hooks: Hooks
    # What matters when it attacks, and when it is the target. Sets, since those remember their hashes.
    reach: frozenset[Hashable]
    guard: frozenset[Hashable]
    marked: bool  # in a way that may single out one attacker
    evade: Dice
    measures: tuple[Measure, ...]  # those that its moves ask for
    swings: dict[Hashable, list[Swing]]  # by the weather and the like


@dataclass(slots=True, eq=False)
class Strike:
    move: Move
    shape: Shape
    floor: int
    evadable: bool
    charges: int
    ease: float
    rider: float  # its added effects, as a share of the target's life


@dataclass(slots=True, eq=False)
class Matchup:
    strikes: list[Strike]
    sheets: tuple[Sheet, Sheet]  # held, so that their ids stay their own


_stances: Memory[Stance] = Memory()
_matchups: Memory[Matchup] = Memory()
_damages: Memory[tuple[Spread, Spread]] = Memory()


def stance_of(battle: Battle, fighter: Fighter) -> Stance:
    key: tuple[Hashable, ...] = id(fighter.sheet), id(fighter.hooks), pain(fighter)
    if fighter.standing or fighter.states or fighter.fired or fighter.boosts:
        key += (fighter.states, fighter.cast_types, fighter.fired, *fighter.boosts.items())
    if fighter.raises or fighter.falls:
        key += ("raises", *fighter.raises.items(), "falls", *fighter.falls.items())
    for name, held in fighter.ailments.items():
        key += (name, held.source if name == "love" else held.detail)
    for name, held in fighter.marks.items():
        if name != "determined":
            key += (name, held.count, held.source)
    return _stances.get(key) or _stances.keep(key, _stance(battle, _without_reroll(fighter)))


def _without_reroll(fighter: Fighter) -> Fighter:
    """A bought reroll helps all its moves alike, so they are weighed without it, and need not be weighed twice."""
    if "determined" in fighter.marks:
        fighter = fighter.copy()
        del fighter.marks["determined"]
    return fighter


def _stance(battle: Battle, fighter: Fighter) -> Stance:
    laid = [rule.key for hook in _READ_IN_ATTACKS.intersection(fighter.hooks) for rule in fighter.hooks[hook]]
    sheet = fighter.sheet
    both: list[Hashable] = [id(sheet), ("types", fighter.cast_types), ("fired", fighter.fired)]
    both += [("laid", *sorted(laid)), ("states", *fighter.states), ("raises", *sorted(fighter.raises.items()))]
    ailments = [(name, held.source if name == "love" else held.detail) for name, held in fighter.ailments.items()]
    marks = [(name, held.count, held.source) for name, held in fighter.marks.items()]
    changes = [
        (stat, size, held is fighter.falls) for held in (fighter.falls, fighter.boosts) for stat, size in held.items()
    ]
    reach: list[Hashable] = [
        ("pain", pain(fighter)),
        *ailments,
        *marks,
        *[one for one in changes if one[0] not in _ONLY_GUARD],
    ]
    marks = [mark for mark in marks if mark[0] not in _OWN_ROLLS]
    # A fall shows in what an attack's added effects are worth.
    guard: list[Hashable] = [
        *fighter.ailments,
        *marks,
        *[one for one in changes if one[2] or one[0] not in _ONLY_STRIKE],
    ]
    evade = dice_of(reaction_roll(battle, fighter, EVADE, 0, 0))
    return Stance(
        sheet, fighter.hooks, frozenset(both + reach), frozenset(both + guard), bool(marks), evade, _measures(sheet), {}
    )


def _measures(sheet: Sheet) -> tuple[Measure, ...]:
    names: list[str] = []
    for move in sheet.moves:
        if move.damaging:
            names += [move.requires, *[bonus.per for bonus in move.bonuses], *[effect.when for effect in move.effects]]
            names += [move.set_damage_plus, *[variant.when for variant in move.variants]]
            names += ["missing_hp"] * ("spares_at_own_hp" in move.keywords)
    keywords = [move.keywords for move in sheet.moves] + [one.keywords for move in sheet.moves for one in move.variants]
    borrows = any("foe_attribute" in words for words in keywords)
    return tuple([MEASURES[name] for name in dict.fromkeys(names) if name] + [_BORROWED] * borrows)


def matchup_of(battle: Battle, user: Fighter, stance: Stance, target: Fighter, target_stance: Stance) -> Matchup:
    setting: Hashable = (battle.weather, _surroundings(battle, user, target)) if battle.places else battle.weather
    if "fickle" in user.hooks:
        setting = setting, fickle_facts(battle, user, target)
    key = (
        stance.reach,
        target_stance.guard,
        setting,
        battle.rules.special_defense,
        tuple([measure.of(battle, user, target) for measure in stance.measures]) if stance.measures else (),
        target_stance.marked and user.id,
        "love" in user.ailments and target.side,
        "fickle" in target.hooks and fickle_facts(battle, target, user),
    )
    if matchup := _matchups.get(key):
        return matchup
    user = _without_reroll(user)
    if setting not in stance.swings:
        swings = [swing_of(battle, user, move) for move in known_moves(user) if move.damaging]
        stance.swings[setting] = [swing for swing in swings if swing]
    dodger = on_its_toes(target)
    if battle.reacted or battle.reaction_speed:
        # A matchup is remembered, so it must not depend on who has reacted in this turn.
        battle = battle.shallow_copy()
        battle.reacted, battle.reaction_speed = (), 0
    strikes = [strike_of(battle, user, target, dodger, swing) for swing in stance.swings[setting]]
    return _matchups.keep(key, Matchup([strike for strike in strikes if strike], (user.sheet, target.sheet)))


def _surroundings(battle: Battle, user: Fighter, target: Fighter) -> Hashable:
    places = (battle.places.get(battle.place(user)), battle.places.get(battle.place(target)), battle.screens(target))
    if not any(places):
        return ()
    return tuple([tuple([(name, held.detail) for name, held in (place or {}).items()]) for place in places])


def swing_of(battle: Battle, user: Fighter, move: Move) -> Swing | None:
    if not move.accuracy_attributes or fails_in_weather(battle, user, move):
        return None
    if (held := user.ailments.get("disabled")) and held.detail == move.name:
        return None
    charges = charges_left(battle, user, move)
    ease = _LATE if move.delay or (move.priority < 0 and not battle.rule_set.reaction_moves) else 1.0
    for keyword in move.keywords & _DRAWBACKS.keys():
        if charges or keyword != "charge":
            ease = min(ease, _DRAWBACKS[keyword])
    return Swing(move, dice_of(accuracy_roll(battle, user, move, 1)), charges, ease)


def strike_of(battle: Battle, user: Fighter, target: Fighter, dodger: Fighter, swing: Swing) -> Strike | None:
    move = as_used(battle, user, target, swing.move)
    if not move.damaging or (move.requires and requirement_refusal(battle, user, move, target)):
        return None
    if move.reduced_accuracy != swing.move.reduced_accuracy:
        swing = swing_of(battle, user, move) or swing
    if not (damage := damage_spreads(battle, user, target, move)):
        return None
    margin = NO_CRITICAL
    for spare in range(CRITICAL_MARGIN, -1, -1):
        if not is_critical(battle, user, target, move, spare):
            break
        margin = spare
    rider = rider_worth(battle, user, target, move) if move.effects else 0.0
    if target.marks and hits_substitute(target, move):
        rider = _DECOY
    evadable = not reaction_refusal(battle, dodger, user, move, EVADE)
    shape = shape_of(swing.accuracy, margin, *damage)
    return Strike(move, shape, hp_floor(user, target, move), evadable, swing.charges, swing.ease, rider)


def on_its_toes(target: Fighter) -> Fighter:
    """For reading only: the target with nothing to stop it Evading but what is in its stance."""
    if target.evades or target.actions or target.badge or target.marks or not (target.ready and target.hp):
        target = clone(target)
        target.marks = target.marks.copy()
        target.evades = target.actions = target.badge = 0
        target.ready, target.hp = True, target.hp or 1
        target.marks.pop("recharging", None)
    return target


def damage_spreads(battle: Battle, user: Fighter, target: Fighter, move: Move) -> tuple[Spread, Spread] | None:
    """Of a plain hit and of a critical, or None if the target is immune."""
    edge = effectiveness(battle, user, target, move)
    if edge is None:
        return None
    unusual = "rolled_power" in move.keywords or bool(spared_by(battle, user, target, move, edge))
    if unusual or not (_UNUSUAL.isdisjoint(user.hooks) and _UNUSUAL.isdisjoint(target.hooks)):
        return _spreads(battle, user, target, move)
    if target.marks and hits_substitute(target, move):
        return _spreads(battle, user, target, move)
    # The plain pool follows from the critical's, which has the same dice and two more.
    pool = roll_numbers(damage_roll(battle, user, target, move, True))
    key = pool, edge, move.set_damage, final_damage(battle, user, target, move, _PROBE, False)
    return _damages.get(key) or _damages.keep(key, _spreads(battle, user, target, move))


def _spreads(battle: Battle, user: Fighter, target: Fighter, move: Move) -> tuple[Spread, Spread]:
    plain, critical = (damage_chances(battle, user, target, move, critical, False) for critical in (False, True))
    return spread_of(tuple(plain.items())), spread_of(tuple(critical.items()))
