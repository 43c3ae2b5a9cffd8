"""The effects that raise, lower and exchange stats."""

from dataclasses import replace

from game.rules.battle import Battle
from game.rules.dice import draw_lot
from game.rules.fighter import BLANK, Condition, Fighter
from game.rules.hit import Hit, Word
from game.rules.moves import Effect
from game.rules.reshaping import reshape
from game.rules.sheet import ATTRIBUTES
from game.rules.stat_changes import change_stat, clear_changes
from game.rules.stats import MAX_CHANGE, attribute, defense, defense_source

_DEFENSES = ("defense", "special_defense")
_KNACKS = ("strength", "dexterity", "special", *_DEFENSES, "accuracy", "evasion")
_TOO_HIGH_TO_RAISE = 6
_FLIPPED = {"strength": "defense", "special": "special_defense"}


def _change(hit: Hit, subject: Fighter, effect: Effect) -> None:
    change_stat(hit.battle, hit.table, subject, effect.what, effect.amount, hit.user)


def _deepen(hit: Hit, subject: Fighter, effect: Effect) -> None:
    held = subject.raises.get(effect.what, 0) if effect.amount > 0 else -subject.falls.get(effect.what, 0)
    _change(hit, subject, replace(effect, amount=max(-MAX_CHANGE, min(MAX_CHANGE, held + effect.amount))))


def _random_rise(hit: Hit, subject: Fighter, effect: Effect, among: tuple[str, ...] = ATTRIBUTES) -> None:
    last = subject.marks.pop("random_rise", None)
    if last and subject.raises.get(last.detail) == last.count:
        del subject.raises[last.detail]
    stat = among[draw_lot(hit.table, hit.user, among)]
    if stat not in subject.raises:
        subject.marks["random_rise"] = Condition(count=effect.amount, detail=stat)
    _change(hit, subject, replace(effect, what=stat))


def _reset_changes(hit: Hit, subject: Fighter, _: Effect) -> None:
    for fighter in hit.group("everyone") if hit.move.target == "battlefield" else [subject]:
        if clear_changes(fighter):
            hit.say(fighter, f"{fighter.name}'s stat changes are gone.")


def _copy_changes(hit: Hit, subject: Fighter, _: Effect) -> None:
    hit.user.raises, hit.user.falls = subject.raises.copy(), subject.falls.copy()
    hit.say(hit.user, f"{hit.user.name} copies {subject.name}'s stat changes.")


def _swap_changes(hit: Hit, subject: Fighter, _: Effect) -> None:
    user = hit.user
    user.raises, subject.raises, user.falls, subject.falls = subject.raises, user.raises, subject.falls, user.falls
    hit.say(user, f"{user.name} and {subject.name} exchange their stat changes.")


def _invert_changes(hit: Hit, subject: Fighter, _: Effect) -> None:
    subject.raises, subject.falls = subject.falls, subject.raises
    hit.say(subject, f"{subject.name}'s stat changes are turned upside down.")


def _steal_changes(hit: Hit, subject: Fighter, _: Effect) -> None:
    _take_over(hit.user.raises, subject.raises)
    _take_over(hit.user.falls, subject.falls)
    hit.say(hit.user, f"{hit.user.name} takes {subject.name}'s stat changes.")


def _steal_raises(hit: Hit, _: Fighter, __: Effect) -> None:
    if hit.target.raises:
        _take_over(hit.user.raises, hit.target.raises)
        hit.say(hit.user, f"{hit.user.name} takes {hit.target.name}'s raised stats.")


def _take_over(own: dict[str, int], taken: dict[str, int]) -> None:
    own.update({stat: max(size, own.get(stat, 0)) for stat, size in taken.items()})
    taken.clear()


def _spend_stockpile(hit: Hit, subject: Fighter, _: Effect) -> None:
    subject.marks.pop("stockpile", None)
    for stat in _DEFENSES:
        if subject.raises.get(stat) == 1:
            del subject.raises[stat]
    hit.say(subject, f"{subject.name}'s stockpile is used up.")


def _swap_stats(hit: Hit, subject: Fighter, effect: Effect) -> None:
    stat = effect.what
    ours, theirs = _unchanged(hit.battle, hit.user, stat), _unchanged(hit.battle, subject, stat)
    _set(hit, hit.user, stat, theirs)
    _set(hit, subject, stat, ours)


def _average_stats(hit: Hit, subject: Fighter, effect: Effect) -> None:
    pair = (hit.user, subject)
    mean = sum(_unchanged(hit.battle, fighter, effect.what) for fighter in pair) // 2
    for fighter in pair:
        _set(hit, fighter, effect.what, mean)


def _flip_stats(hit: Hit, subject: Fighter, _: Effect) -> None:
    for attacking, defending in _FLIPPED.items():
        attack, guard = _unchanged(hit.battle, subject, attacking), _unchanged(hit.battle, subject, defending)
        _set(hit, subject, attacking, guard)
        _set(hit, subject, defending, attack)


def _unchanged(battle: Battle, fighter: Fighter, stat: str) -> int:
    """The score before its rises and falls."""
    if stat in ATTRIBUTES:
        return fighter.sheet.attributes[stat]
    shift = fighter.marks.get(f"shifted_{stat}", BLANK).count
    return fighter.sheet.attributes[defense_source(battle, fighter, stat)] + fighter.sheet.rank.bonus + shift


def _set(hit: Hit, fighter: Fighter, stat: str, score: int) -> None:
    if stat in ATTRIBUTES:
        reshape(hit.battle, fighter, attributes=fighter.sheet.attributes | {stat: score})
    else:
        # A defense is no score of its own, so the difference is kept instead.
        fighter.marks.pop(f"shifted_{stat}", None)
        fighter.marks[f"shifted_{stat}"] = Condition(count=score - _unchanged(hit.battle, fighter, stat))
    hit.say(fighter, f"{fighter.name}'s {stat.replace('_', ' ')} becomes {score}.")


def _random_knack(hit: Hit, subject: Fighter, effect: Effect) -> None:
    _random_rise(hit, subject, effect, _KNACKS)


def _raise_lowest(hit: Hit, subject: Fighter, effect: Effect) -> None:
    scores = {stat: attribute(subject, stat) for stat in ATTRIBUTES}
    scores |= {stat: defense(hit.battle, subject, stat) for stat in _DEFENSES}
    lowest = min(scores, key=scores.__getitem__)
    if scores[lowest] < _TOO_HIGH_TO_RAISE:
        _change(hit, subject, replace(effect, what=lowest))
    else:
        hit.say(subject, f"{subject.name} has no stat low enough to raise.")


WORDS: dict[str, Word] = {
    "change": _change,
    "deepen": _deepen,
    "random_rise": _random_rise,
    "reset_changes": _reset_changes,
    "copy_changes": _copy_changes,
    "swap_changes": _swap_changes,
    "invert_changes": _invert_changes,
    "steal_changes": _steal_changes,
    "steal_raises": _steal_raises,
    "spend_stockpile": _spend_stockpile,
    "swap_stats": _swap_stats,
    "average_stats": _average_stats,
    "flip_stats": _flip_stats,
    "random_knack": _random_knack,
    "raise_lowest": _raise_lowest,
}
