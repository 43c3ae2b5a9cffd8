"""How far a Support move tilts a fight, found by playing its effects on copies of the two in it."""

from collections.abc import Hashable

from game.ai.smart.forecast import forecast
from game.ai.smart.matchup import Strike, on_its_toes, stance_of, strike_of, swing_of
from game.ai.smart.memory import Memory
from game.ai.smart.outlook import Duel
from game.ai.smart.sizing import calm, plain
from game.rules.battle import EVERYWHERE, Battle
from game.rules.effects import VOCABULARY, Hit
from game.rules.events import Event
from game.rules.fighter import Condition, Fighter
from game.rules.moves import AGAINST_FOES, Effect, Move
from game.rules.questions import Question
from game.rules.weather import effects_around

MOST_TILT = 0.6
_SLIGHT = 0.04  # a smaller tilt is none
_FOR_ONE_ROLL = frozenset({"helped", "locked_on", "sure_critical", "charged", "sighted", "spurred", "cheered"})
_ONE_ROLL = 0.3
_SHIFTS = ("shifted_defense", "shifted_special_defense")
_REHEARSED = frozenset(
    {"weather", "sap", "change", "mark", "swap_stats", "average_stats", "flip_stats", "become_type", "transform"}
)
_USUAL_ACTION = 2

_tilts: Memory[tuple[float, object]] = Memory()  # the move and the sheets are held, so that their ids stay their own


class _Rehearsal:
    """A table at which nothing is heard."""

    def ask(self, question: Question) -> int:
        return 0

    def emit(self, event: Event) -> None:
        pass


def tilt(battle: Battle, friend: Fighter, foe: Fighter, move: Move) -> float:
    """The share by which the friend's best attack gains on the foe's."""
    effects = [effect for effect in move.effects if effect.do in _REHEARSED and not (effect.chance or effect.when)]
    if not effects:
        return 0.0
    around = effects_around(battle, friend)
    key = (
        id(move),
        _essentials(friend, effects),
        _essentials(foe, effects),
        battle.weather,
        battle.rules.special_defense,
        tuple([(name, held.detail, held.rounds > 0) for name, held in around.items()]) if around else (),
    )
    if known := _tilts.get(key):
        return known[0]
    pair = _at_ease(friend, effects), _at_ease(foe, effects)
    battle = calm(battle, *pair)
    battle.places = {EVERYWHERE: around.copy()} if around else {}
    gained = _rehearse(battle, *pair, move, effects)
    gained = min(gained, MOST_TILT) if gained > _SLIGHT else 0.0
    return _tilts.keep(key, (gained, (move, friend.sheet, foe.sheet)))[0]


def _rehearse(battle: Battle, friend: Fighter, foe: Fighter, move: Move, effects: list[Effect]) -> float:
    ours, theirs = Duel(battle, friend, foe), Duel(battle, foe, friend)
    attack, answer = (
        max(duel.matchup.strikes, key=lambda strike: _bite(battle, strike, target), default=None)
        for duel, target in ((ours, foe), (theirs, friend))
    )
    before = _bite(battle, attack, foe) / _bite(battle, answer, friend)
    hit = Hit(battle, _Rehearsal(), friend, foe if move.target in AGAINST_FOES else friend, move, 0)
    for effect in effects:
        VOCABULARY[effect.do](hit, friend if effect.on_user else hit.target, effect)
    after = _bite(battle, _again(battle, friend, foe, attack), foe)
    after /= _bite(battle, _again(battle, foe, friend, answer), friend)
    return (after / before - 1) * (_ONE_ROLL if any(effect.what in _FOR_ONE_ROLL for effect in effects) else 1)


def _essentials(fighter: Fighter, effects: list[Effect]) -> Hashable:
    """All that `_at_ease` keeps of it."""
    facts: tuple[Hashable, ...] = id(fighter.sheet), fighter.badge, fighter.states
    if fighter.raises or fighter.falls:
        for effect in effects:
            facts += (fighter.raises.get(effect.what), fighter.falls.get(effect.what))
    if fighter.marks and (marks := _marks_built_on(fighter, effects)):
        facts += (fighter.id, *marks.items())
    if "stat_ward" in fighter.hooks:
        facts += tuple([rule.key for rule in fighter.hooks["stat_ward"]])
    return facts


def _marks_built_on(fighter: Fighter, effects: list[Effect]) -> dict[str, Condition]:
    names = [*_SHIFTS, *[effect.what for effect in effects]]
    return {name: fighter.marks[name] for name in names if name in fighter.marks}


def _at_ease(fighter: Fighter, effects: list[Effect]) -> Fighter:
    """Unhurt, and with only the changes and marks that these effects build on, its states and its wards.

    The rest weighs about the same before and after them, and without it the same few pairs come up again.
    """
    twin, named = plain(fighter), [effect.what for effect in effects]
    twin.badge, twin.states, twin.marks = fighter.badge, fighter.states, _marks_built_on(fighter, effects)
    twin.raises = {stat: size for stat, size in fighter.raises.items() if stat in named}
    twin.falls = {stat: size for stat, size in fighter.falls.items() if stat in named}
    if (wards := fighter.hooks.get("stat_ward")) and wards != twin.hooks.get("stat_ward"):
        twin.hooks = twin.hooks | {"stat_ward": wards}
    return twin


def _again(battle: Battle, user: Fighter, target: Fighter, strike: Strike | None) -> Strike | None:
    swing = swing_of(battle, user, strike.move) if strike else None
    return strike_of(battle, user, target, on_its_toes(target), swing) if swing else None


def _bite(battle: Battle, strike: Strike | None, target: Fighter) -> float:
    """The share of the unhurt target's life that it takes, and a little more, so that two can be divided."""
    if strike is None:
        return _SLIGHT
    evade = stance_of(battle, target).evade if strike.evadable and not target.badge else None
    odds = forecast(strike.shape, target.badge or _USUAL_ACTION, target.sheet.max_hp, 0, strike.floor, evade)
    return _SLIGHT + strike.ease * (odds.knockout + odds.wear)
