"""The effect words for items, abilities and types. Moves and triggers share them."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from game.rules.ailments import AILMENTS, cure, end_lapsed, inflict
from game.rules.battle import Exit
from game.rules.dice import roll_plain
from game.rules.events import ByHand, Confided
from game.rules.fighter import Condition, Fighter
from game.rules.health import COMPLETE_HEAL, heal_within, hurt
from game.rules.marks import SCREENS
from game.rules.medicine import apply_remedy
from game.rules.modifiers import cue, in_force, size, tell
from game.rules.moves import Effect
from game.rules.reshaping import reshape, reshape_for_good, set_item
from game.rules.stat_changes import change_stat, drop_gains
from game.rules.stats import CHANGEABLE, defense
from game.rules.traits import GROUPS, Trait
from game.rules.type_chart import TYPES, matchup
from game.rules.weather import WEATHERS, weather_at

if TYPE_CHECKING:  # effects.py gathers these words
    from game.rules.effects import Hit

_BY_ABILITY = 1  # the count of a weather or terrain that an ability made


def _loose_item(hit: "Hit", holder: Fighter) -> Trait | None:
    """Its item, if it can be parted from it."""
    item, ability = holder.sheet.item, holder.sheet.ability
    if item and "sticky" in holder.states and holder is not hit.user and "passes_wards" not in hit.user.states:
        hit.say(holder, f"{holder.name}'s {ability.name if ability else 'grip'} keeps its {item.name}.")
        return None
    return item


def _hand_over(hit: "Hit", giver: Fighter, taker: Fighter) -> None:
    if taker.sheet.item is None and (item := _loose_item(hit, giver)):
        set_item(hit.battle, giver, None)
        set_item(hit.battle, taker, item)
        hit.say(taker, f"{taker.name} gets {giver.name}'s {item.name}.")


def _swap_items(hit: "Hit", subject: Fighter, _: Effect) -> None:
    own, other = hit.user.sheet.item, _loose_item(hit, subject)
    if (own or other) and other is subject.sheet.item:
        for fighter, item in ((hit.user, other), (subject, own)):
            set_item(hit.battle, fighter, item)
            hit.say(fighter, f"{fighter.name} now holds {item.name if item else 'nothing'}.")


def _remove_item(hit: "Hit", subject: Fighter, _: Effect) -> None:
    if item := _loose_item(hit, subject):
        set_item(hit.battle, subject, None)
        hit.say(subject, f"{subject.name} loses its {item.name}.")


def _spend_item(hit: "Hit", subject: Fighter, _: Effect) -> None:
    if item := subject.sheet.item:
        set_item(hit.battle, subject, None)
        subject.spent_item = item
        hit.say(subject, f"{subject.name}'s {item.name} is used up.")


def _eat_berry(hit: "Hit", subject: Fighter, _: Effect) -> None:
    battle, eater, held = hit.battle, hit.user, subject.sheet.item
    barred = eater is subject and "no_berries" in eater.states
    if barred or not (held and held.is_berry and _loose_item(hit, subject)):
        return
    set_item(battle, subject, None)
    eater.spent_item = held
    eater.ate = True
    hit.say(eater, f"{eater.name} eats the {held.name}.")
    heals = held.remedy.heals if held.remedy else 0
    if heals and tell(hit.table, riper := in_force(battle, eater, "berry_healing")):
        heals += heals * sum(map(size, riper)) // 100
    if held.remedy:
        apply_remedy(hit.table, eater, held.remedy, heals)
    cue(battle, eater, "ate", what="healing" if heals else "other")


def _restore_item(hit: "Hit", subject: Fighter, _: Effect) -> None:
    if subject.sheet.item is None and (item := subject.spent_item):
        set_item(hit.battle, subject, item)
        subject.spent_item = None
        hit.say(subject, f"{subject.name} has its {item.name} again.")


def _may_pass(ability: Trait | None, taker: Fighter) -> bool:
    own = taker.sheet.ability
    return not (ability and ability.unique) and not (own and own.permanent) and ability != own


def _take_ability(hit: "Hit", taker: Fighter, ability: Trait | None, for_good: bool = False) -> None:
    (reshape_for_good if for_good else reshape)(hit.battle, taker, ability=ability)
    hit.say(taker, f"{taker.name} now has {ability.name if ability else 'no ability'}.")
    # The new one comes out, as if with its Pokémon.
    for moment in ("entering", "arriving"):
        cue(hit.battle, taker, moment)
    if ability and ability.needs_notice:
        hit.table.emit(ByHand(taker.id, ability.name, ability.by_hand or ability.text, standing=True))


def _pass_ability(hit: "Hit", giver: Fighter, taker: Fighter, for_good: bool = False) -> None:
    if giver.sheet.ability and _may_pass(giver.sheet.ability, taker):
        _take_ability(hit, taker, giver.sheet.ability, for_good)


def _swap_abilities(hit: "Hit", subject: Fighter, _: Effect) -> None:
    own, other = hit.user.sheet.ability, subject.sheet.ability
    if _may_pass(own, subject) and _may_pass(other, hit.user):
        _take_ability(hit, hit.user, other)
        _take_ability(hit, subject, own)


def _become_type(hit: "Hit", subject: Fighter, effect: Effect) -> None:
    new = hit.move.type if effect.what == "move" else effect.what
    if new in TYPES and subject.sheet.types != (new,):
        reshape(hit.battle, subject, types=(new,))
        hit.say(subject, f"{subject.name} is now {new}-type.")


def _boost(hit: "Hit", subject: Fighter, effect: Effect) -> None:
    change_stat(hit.battle, hit.table, subject, effect.what, effect.amount, hit.user, stacks_as=hit.move.name)


def _renew(hit: "Hit", _: Fighter, __: Effect) -> None:
    hit.user.fired = tuple(key for key in hit.user.fired if f":{hit.move.name}:" not in key)


def _harm(hit: "Hit", subject: Fighter, amount: int) -> None:
    sheet, name = hit.user.sheet, hit.move.name
    kinds = {trait.name: kind for trait, kind in ((sheet.ability, "ability"), (sheet.item, "item")) if trait}
    hurt(hit.battle, hit.table, subject, amount, name, hit.user.id, kind=kinds.get(name, "lingering"))


def _roll_damage(hit: "Hit", subject: Fighter, effect: Effect) -> None:
    if amount := roll_plain(hit.battle, hit.table, hit.user, "damage", effect.amount, hit.move.name):
        _harm(hit, subject, amount)


def _roll_heal(hit: "Hit", subject: Fighter, effect: Effect) -> None:
    amount = roll_plain(hit.battle, hit.table, hit.user, "damage", effect.amount, hit.move.name)
    heal_within(hit.table, subject, amount, COMPLETE_HEAL)


def _cure_all(hit: "Hit", subject: Fighter, _: Effect) -> None:
    for ailment in GROUPS["any_status"]:
        cure(hit.table, subject, ailment)


def _disable_too(hit: "Hit", subject: Fighter, _: Effect) -> None:
    if "disabled" not in subject.ailments:
        subject.marks.pop("sealed", None)
        inflict(hit.battle, hit.table, subject, "disabled", hit.user)
    else:
        sealed = subject.marks.get("sealed", Condition()).detail
        subject.marks["sealed"] = Condition(detail=f"{sealed}/{subject.last_move}")
        hit.say(subject, f"{subject.name}'s {subject.last_move} is {AILMENTS['disabled'].lower()} too.")


def _hold_weather(hit: "Hit", subject: Fighter, effect: Effect) -> None:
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


def _clear_screens(hit: "Hit", subject: Fighter, _: Effect) -> None:
    screens = hit.battle.screens(subject)
    for name in [name for name in SCREENS if name in screens]:
        del screens[name]
        hit.say(subject, f"{SCREENS[name]} no longer guards {subject.name}.")
        hit.battle.stale = True


def _retreat(hit: "Hit", subject: Fighter, _: Effect) -> None:
    if subject.lane is not None:
        hit.say(subject, f"{subject.name} calls for another to take its place.")
        hit.battle.exits += (Exit(subject.id, forced=True, switcher=False),)


def _balk(hit: "Hit", subject: Fighter, _: Effect) -> None:
    subject.marks["balking"] = Condition(rounds=1)
    hit.say(subject, f"{subject.name} refuses to act.")


def _reveal(hit: "Hit", subject: Fighter, effect: Effect) -> None:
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


TRAIT_WORDS: dict[str, Callable[["Hit", Fighter, Effect], None]] = {
    "steal_item": lambda hit, subject, _: _hand_over(hit, subject, hit.user),
    "give_item": lambda hit, subject, _: _hand_over(hit, hit.user, subject),
    "swap_items": _swap_items,
    "remove_item": _remove_item,
    "spend_item": _spend_item,
    "eat_berry": _eat_berry,
    "restore_item": _restore_item,
    "copy_ability": lambda hit, subject, _: _pass_ability(hit, subject, hit.user),
    "inherit_ability": lambda hit, _, __: _pass_ability(hit, hit.target, hit.user, for_good=True),
    "give_ability": lambda hit, subject, _: _pass_ability(hit, hit.user, subject),
    "swap_abilities": _swap_abilities,
    "become_type": _become_type,
    "boost": _boost,
    "unboost": lambda hit, subject, _: drop_gains(subject, hit.move.name),
    "renew": _renew,
    "harm": lambda hit, subject, effect: _harm(hit, subject, effect.amount),
    "roll_damage": _roll_damage,
    "roll_heal": _roll_heal,
    "cure_all": _cure_all,
    "disable_too": _disable_too,
    "hold_weather": _hold_weather,
    "clear_screens": _clear_screens,
    "retreat": _retreat,
    "balk": _balk,
    "reveal": _reveal,
}
TRAIT_OBJECTS: dict[str, Iterable[str]] = {
    "become_type": (*TYPES, "move"),
    "boost": CHANGEABLE,
    "hold_weather": WEATHERS,
    "reveal": ("item", "strongest_move", "threats", "defenses"),
}
