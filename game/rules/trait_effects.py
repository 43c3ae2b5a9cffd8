"""The effect words of abilities and items. Moves may use them too."""

from collections.abc import Iterable
from dataclasses import replace

from game.rules.ailments import AILMENTS, cure, end_lapsed, inflict
from game.rules.battle import Exit
from game.rules.dice import draw_lot, roll_plain
from game.rules.events import Confided
from game.rules.fighter import Condition, Fighter
from game.rules.health import COMPLETE_HEAL, heal_within, hurt, spend_will
from game.rules.hit import Hit, Word
from game.rules.marks import SCREENS
from game.rules.moves import Effect
from game.rules.possessions import POSSESSION_WORDS
from game.rules.reshaping import reshape
from game.rules.stat_changes import change_stat, drop_gains, rises
from game.rules.stats import CHANGEABLE, defense
from game.rules.traits import GROUPS
from game.rules.type_chart import TYPES, matchup
from game.rules.weather import WEATHERS, weather_at

_BY_ABILITY = 1  # the count of a weather or terrain that an ability made


def _become_type(hit: Hit, subject: Fighter, effect: Effect) -> None:
    new = hit.move.type if effect.what == "move" else effect.what
    if new in TYPES and subject.sheet.types != (new,):
        reshape(hit.battle, subject, types=(new,))
        hit.say(subject, f"{subject.name} is now {new}-type.")


def _boost(hit: Hit, subject: Fighter, effect: Effect) -> None:
    change_stat(hit.battle, hit.table, subject, effect.what, effect.amount, hit.user, stacks_as=hit.move.name)


def _renew(hit: Hit, _: Fighter, __: Effect) -> None:
    hit.user.fired = tuple(key for key in hit.user.fired if f":{hit.move.name}:" not in key)


def _harm(hit: Hit, subject: Fighter, amount: int) -> None:
    sheet, name = hit.user.sheet, hit.move.name
    kinds = {trait.name: kind for trait, kind in ((sheet.ability, "ability"), (sheet.item, "item")) if trait}
    hurt(hit.battle, hit.table, subject, amount, name, hit.user.id, kind=kinds.get(name, "lingering"))


def _roll_damage(hit: Hit, subject: Fighter, effect: Effect) -> None:
    if amount := roll_plain(hit.battle, hit.table, hit.user, "damage", effect.amount, hit.move.name):
        _harm(hit, subject, amount)


def _roll_heal(hit: Hit, subject: Fighter, effect: Effect) -> None:
    amount = roll_plain(hit.battle, hit.table, hit.user, "damage", effect.amount, hit.move.name)
    heal_within(hit.table, subject, amount, COMPLETE_HEAL)


def _cure_all(hit: Hit, subject: Fighter, _: Effect) -> None:
    for ailment in GROUPS["any_status"]:
        cure(hit.table, subject, ailment)


def _cure_one(hit: Hit, subject: Fighter, _: Effect) -> None:
    if held := tuple(name for name in GROUPS["any_status"] if name in subject.ailments):
        cure(hit.table, subject, held[draw_lot(hit.table, subject, held)])


def _disable_too(hit: Hit, subject: Fighter, effect: Effect) -> None:
    name = hit.cause.name if hit.cause else subject.last_move
    if "disabled" not in subject.ailments:
        subject.marks.pop("sealed", None)
        inflict(hit.battle, hit.table, subject, "disabled", hit.user)
        if "disabled" in subject.ailments:
            subject.ailments["disabled"] = replace(subject.ailments["disabled"], detail=name)
        return
    sealed = subject.marks.get("sealed", Condition(detail=subject.ailments["disabled"].detail)).detail.split("/")
    if name not in sealed and (not effect.amount or len(sealed) < effect.amount):
        subject.marks["sealed"] = Condition(detail="/".join([*sealed, name]))
        hit.say(subject, f"{subject.name}'s {name} is {AILMENTS['disabled'].lower()} too.")


def _copy_rises(hit: Hit, subject: Fighter, _: Effect) -> None:
    for stat, amount in rises(subject).items():
        _boost(hit, hit.user, Effect("boost", stat, amount))


def _reset_falls(hit: Hit, subject: Fighter, _: Effect) -> None:
    subject.falls.clear()
    drop_gains(subject, only_falls=True)
    hit.say(subject, f"{subject.name}'s lowered stats are restored.")


def _spend_will(hit: Hit, subject: Fighter, effect: Effect) -> None:
    if amount := min(effect.amount, subject.will):
        hit.say(subject, f"{subject.name} spends {amount} Will.")
        spend_will(hit.battle, hit.table, subject, amount)


def _halve_will(hit: Hit, subject: Fighter, effect: Effect) -> None:
    """Once a battle for each victim, however many have the trait."""
    if (key := f"suffered:{hit.move.name}") not in subject.fired:
        subject.fired += (key,)
        _spend_will(hit, subject, replace(effect, amount=subject.will - subject.will // 2))


def _hold_weather(hit: Hit, subject: Fighter, effect: Effect) -> None:
    """With no `rounds` it lasts while its maker stays. Of two makers, the higher Will wins, and then the later."""
    battle, new, old = hit.battle, WEATHERS[effect.what], weather_at(hit.battle, subject)
    layer = "terrain" if new.terrain else "weather"
    held = hit.here().get(layer)
    rival = battle.fighters[held.source] if held and held.count == _BY_ABILITY else subject
    if rival in battle.company(subject) and rival.sheet.max_will > subject.sheet.max_will:
        hit.say(subject, f"{rival.name}'s Will is the stronger.")
    elif "stills_weather" in subject.states and not new.terrain:
        hit.say(subject, "No weather can start here.")
    elif old.overpowering and new.mild:
        hit.say(subject, f"The {old.label} does not give way.")
    else:
        hit.here()[layer] = Condition(effect.rounds, _BY_ABILITY, subject.id, effect.what)
        hit.say(subject, f"{new.label} sets in.")
        for fighter in battle.company(subject):
            end_lapsed(battle, hit.table, fighter)


def _clear_screens(hit: Hit, subject: Fighter, _: Effect) -> None:
    screens = hit.battle.screens(subject)
    for name in [name for name in SCREENS if name in screens]:
        del screens[name]
        hit.say(subject, f"{SCREENS[name]} no longer guards {subject.name}.")
        hit.battle.stale = True


def _retreat(hit: Hit, subject: Fighter, _: Effect) -> None:
    if subject.lane is not None:
        hit.say(subject, f"{subject.name} calls for another to take its place.")
        hit.battle.exits += (Exit(subject.id, forced=True, switcher=False),)


def _switcher(hit: Hit, subject: Fighter, _: Effect) -> None:
    if subject.lane is not None:
        hit.say(subject, f"{subject.name} is to be switched out.")
        hit.battle.exits += (Exit(subject.id, forced=subject is not hit.user, switcher=True),)


def _balk(hit: Hit, subject: Fighter, _: Effect) -> None:
    subject.marks["balking"] = Condition(rounds=1)
    hit.say(subject, f"{subject.name} refuses to act.")


def _reveal(hit: Hit, subject: Fighter, effect: Effect) -> None:
    sheet = subject.sheet
    attacks = [move for move in subject.moves if move.damaging]
    match effect.what:
        case "item":
            secret = f"holds {sheet.item.name if sheet.item else 'nothing'}"
        case "strongest_move":
            secret = f"knows {max(attacks, key=lambda move: move.power).name if attacks else 'no attack'}"
        case "threats":
            feared = any("lethal" in one.keywords or (matchup(one.type, hit.user.types) or 0) > 0 for one in attacks)
            secret = f"knows {'a' if feared else 'no'} move that is lethal or super effective"
        case _:
            physical, special = (defense(hit.battle, subject, stat) for stat in ("defense", "special_defense"))
            secret = f"is {'/'.join(subject.types)}, with Defense {physical} and Special Defense {special}"
    hit.table.emit(Confided(hit.user.id, f"{hit.user.name} learns that {subject.name} {secret}."))


TRAIT_WORDS: dict[str, Word] = {
    **POSSESSION_WORDS,
    "become_type": _become_type,
    "boost": _boost,
    "unboost": lambda hit, subject, _: drop_gains(subject, hit.move.name),
    "renew": _renew,
    "harm": lambda hit, subject, effect: _harm(hit, subject, effect.amount),
    "roll_damage": _roll_damage,
    "roll_heal": _roll_heal,
    "cure_all": _cure_all,
    "cure_one": _cure_one,
    "copy_rises": _copy_rises,
    "reset_falls": _reset_falls,
    "spend_will": _spend_will,
    "halve_will": _halve_will,
    "disable_too": _disable_too,
    "hold_weather": _hold_weather,
    "clear_screens": _clear_screens,
    "retreat": _retreat,
    "switcher": _switcher,
    "balk": _balk,
    "reveal": _reveal,
}
TRAIT_OBJECTS: dict[str, Iterable[str]] = {
    "become_type": (*TYPES, "move"),
    "boost": CHANGEABLE,
    "hold_weather": WEATHERS,
    "reveal": ("item", "strongest_move", "threats", "defenses"),
}
