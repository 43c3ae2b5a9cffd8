"""How far a Support move tilts a fight, found by playing its effects on copies of the two in it."""

from game.ai.smart.forecast import forecast
from game.ai.smart.matchup import Strike, on_its_toes, stance_of, strike_of, swing_of
from game.ai.smart.memory import Memory
from game.ai.smart.outlook import Duel
from game.rules.battle import Battle
from game.rules.cloning import clone
from game.rules.effects import VOCABULARY, Hit
from game.rules.events import Event
from game.rules.fighter import Fighter
from game.rules.moves import AGAINST_FOES, Effect, Move
from game.rules.questions import Question

MOST_TILT = 0.6
_SLIGHT = 0.04  # a smaller tilt is none
_FOR_ONE_ROLL = frozenset({"helped", "locked_on", "sure_critical", "charged", "sighted", "spurred", "cheered"})
_ONE_ROLL = 0.3
_SHIFTS = ("shifted_defense", "shifted_special_defense")
_ON_THE_FIELD = frozenset({"weather", "sap"})
_REHEARSED = _ON_THE_FIELD | {"change", "mark", "swap_stats", "average_stats", "flip_stats", "become_type", "transform"}
_USUAL_ACTION = 2

_tilts: Memory[tuple[float, Move]] = Memory()  # the move is held, so that its id stays its own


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
    friend, foe = _at_ease(friend, effects), _at_ease(foe, effects)
    ours, theirs = Duel(battle, friend, foe), Duel(battle, foe, friend)
    key = id(move), ours.matchup, theirs.matchup, friend.badge, foe.badge, battle.place(friend) == battle.place(foe)
    if known := _tilts.get(key):
        return known[0]

    attack, answer = (
        max(duel.matchup.strikes, key=lambda strike: _bite(battle, strike, target), default=None)
        for duel, target in ((ours, foe), (theirs, friend))
    )
    before = _bite(battle, attack, foe) / _bite(battle, answer, friend)
    friend, foe = friend.copy(), foe.copy()
    # An effect may line up triggers, and the battle itself must not hear of those.
    battle = battle.shallow_copy()
    if any(effect.do in _ON_THE_FIELD for effect in effects):
        battle.places = {place: held.copy() for place, held in battle.places.items()}
        battle.fighters = battle.fighters | {one.id: one.copy() for one in battle.active()}
    hit = Hit(battle, _Rehearsal(), friend, foe if move.target in AGAINST_FOES else friend, move, 0)
    for effect in effects:
        VOCABULARY[effect.do](hit, friend if effect.on_user else hit.target, effect)
    after = _bite(battle, _again(battle, friend, foe, attack), foe)
    after /= _bite(battle, _again(battle, foe, friend, answer), friend)
    gained = (after / before - 1) * (_ONE_ROLL if any(effect.what in _FOR_ONE_ROLL for effect in effects) else 1)
    return _tilts.keep(key, (min(gained, MOST_TILT) if gained > _SLIGHT else 0.0, move))[0]


def _at_ease(fighter: Fighter, effects: list[Effect]) -> Fighter:
    """For reading only: unhurt, and with only the changes and marks that these effects build on.

    The rest weighs about the same before and after them, and without it the same few pairs come up again.
    """
    twin = clone(fighter)
    twin.hp, twin.actions = fighter.sheet.max_hp, 0
    twin.ailments, twin.boosts, twin.raises, twin.falls, twin.marks = {}, {}, {}, {}, {}
    if fighter.raises or fighter.falls or fighter.marks:
        named = [effect.what for effect in effects]
        twin.raises = {stat: size for stat, size in fighter.raises.items() if stat in named}
        twin.falls = {stat: size for stat, size in fighter.falls.items() if stat in named}
        twin.marks = {name: held for name, held in fighter.marks.items() if name in named or name in _SHIFTS}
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
