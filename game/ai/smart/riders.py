"""Rough worths, as shares of the target's life, of the effects that do not show in the odds of an attack."""

from game.rules.ailments import BURNS, POISONS, can_catch, degree_held
from game.rules.battle import Battle
from game.rules.fighter import Fighter
from game.rules.measures import MEASURES
from game.rules.moves import Effect, Move
from game.rules.stats import MAX_CHANGE

_WORTH = {
    "burn1": 0.25,
    "burn2": 0.4,
    "burn3": 0.55,
    "poison": 0.3,
    "bad_poison": 0.3,
    "paralysis": 0.3,
    "frozen": 0.6,
    "sleep": 0.55,
    "confused": 0.3,
    "love": 0.2,
    "flinch": 0.12,
    "disabled": 0.1,
    "blocked": 0.03,
    "cursed": 0.35,
    "drowsy": 0.3,
    "seeded": 0.2,
    "trapped": 0.2,
    "tormented": 0.1,
    "halted": 0.3,
    "haunted": 0.2,
    "tarred": 0.05,
    "silenced": 0.02,
}
_TAKES_THE_ITEM = frozenset({"steal_item", "remove_item"})
_LOWERED = {"accuracy": 0.25}
_LOWERED_OTHERWISE = 0.08
_NO_SIX = 5 / 6


def rider_worth(battle: Battle, user: Fighter, target: Fighter, move: Move, *, changes: bool = True) -> float:
    """The harm of what a landed move does to its target besides damage; with `changes`, lowered stats too."""
    worth = 0.0
    for effect in move.effects:
        if (effect.on_user and effect.group != "foes") or (effect.do == "change" and not changes):
            continue
        if not effect.when or MEASURES[effect.when].of(battle, user, target):
            worth += _harm(battle, user, target, effect) * (1 - _NO_SIX**effect.chance if effect.chance else 1)
    return worth


def _harm(battle: Battle, user: Fighter, target: Fighter, effect: Effect) -> float:
    what = effect.what
    match effect.do:
        case "inflict":
            degrees = BURNS if what in BURNS else POISONS if what in POISONS else (what,)
            if not degree_held(target, degrees) and can_catch(battle, target, what, user):
                return _WORTH.get(what, 0.0)
        case "mark" if what not in target.marks and not (what == "drowsy" and "sleep" in target.ailments):
            return _WORTH.get(what, 0.0)
        case "change":
            return max(0, -effect.amount - target.falls.get(what, 0)) * _LOWERED.get(what, _LOWERED_OTHERWISE)
        case "deepen" if target.falls.get(what, 0) < MAX_CHANGE:
            return -effect.amount * _LOWERED_OTHERWISE
        case "lose_hp":
            return min(1.0, measured(battle, user, target, effect) / target.sheet.max_hp)
        case "faint":
            return 1.0
        case "pass_ailments":
            return sum([_harm(battle, user, target, Effect("inflict", held)) for held in user.ailments])
        case "invert_changes" | "steal_changes" | "swap_changes" | "reset_changes":
            return _LOWERED_OTHERWISE * (sum(target.raises.values()) - sum(target.falls.values()))
        case "cure_all":
            return -sum([_WORTH[held] for held in target.ailments if held in _WORTH])
    return 0.1 if effect.do in _TAKES_THE_ITEM and target.sheet.item else 0.0


def measured(battle: Battle, user: Fighter, target: Fighter, effect: Effect) -> int:
    return effect.amount * (MEASURES[effect.per].of(battle, user, target) if effect.per else 1)
