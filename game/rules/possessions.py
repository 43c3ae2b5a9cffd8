"""The effect words that move, use up and bring back items and abilities."""

from game.rules.events import ByHand
from game.rules.fighter import Fighter
from game.rules.hit import Hit, Word
from game.rules.medicine import apply_remedy
from game.rules.modifiers import cue, in_force, size, tell
from game.rules.moves import Effect
from game.rules.reshaping import reshape, reshape_for_good, set_item
from game.rules.traits import Trait


def _loose_item(hit: Hit, holder: Fighter) -> Trait | None:
    """Its item, if it can be parted from it."""
    item, ability = holder.sheet.item, holder.sheet.ability
    if item and "sticky" in holder.states and holder is not hit.user and "passes_wards" not in hit.user.states:
        hit.say(holder, f"{holder.name}'s {ability.name if ability else 'grip'} keeps its {item.name}.")
        return None
    return item


def _hand_over(hit: Hit, giver: Fighter, taker: Fighter) -> None:
    if taker.sheet.item is None and (item := _loose_item(hit, giver)):
        set_item(hit.battle, giver, None)
        set_item(hit.battle, taker, item)
        hit.say(taker, f"{taker.name} gets {giver.name}'s {item.name}.")


def _swap_items(hit: Hit, subject: Fighter, _: Effect) -> None:
    own, other = hit.user.sheet.item, _loose_item(hit, subject)
    if (own or other) and other is subject.sheet.item:
        for fighter, item in ((hit.user, other), (subject, own)):
            set_item(hit.battle, fighter, item)
            hit.say(fighter, f"{fighter.name} now holds {item.name if item else 'nothing'}.")


def _remove_item(hit: Hit, subject: Fighter, _: Effect) -> None:
    if item := _loose_item(hit, subject):
        set_item(hit.battle, subject, None)
        hit.say(subject, f"{subject.name} loses its {item.name}.")


def _spend_item(hit: Hit, subject: Fighter, _: Effect) -> None:
    if item := subject.sheet.item:
        set_item(hit.battle, subject, None)
        subject.spent_item = item
        hit.say(subject, f"{subject.name}'s {item.name} is used up.")


def _eat_berry(hit: Hit, subject: Fighter, _: Effect) -> None:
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


def _restore_item(hit: Hit, subject: Fighter, _: Effect) -> None:
    if subject.sheet.item is None and (item := subject.spent_item):
        set_item(hit.battle, subject, item)
        subject.spent_item = None
        hit.say(subject, f"{subject.name} has its {item.name} again.")


def _may_pass(ability: Trait | None, taker: Fighter) -> bool:
    own = taker.sheet.ability
    return not (ability and ability.unique) and not (own and own.permanent) and ability != own


def _take_ability(hit: Hit, taker: Fighter, ability: Trait | None, for_good: bool = False) -> None:
    (reshape_for_good if for_good else reshape)(hit.battle, taker, ability=ability)
    hit.say(taker, f"{taker.name} now has {ability.name if ability else 'no ability'}.")
    # The new one comes out, as if with its Pokémon.
    for moment in ("entering", "arriving"):
        cue(hit.battle, taker, moment)
    if ability and ability.needs_notice:
        hit.table.emit(ByHand(taker.id, ability.name, ability.by_hand or ability.text, standing=True))


def _pass_ability(hit: Hit, giver: Fighter, taker: Fighter, for_good: bool = False) -> None:
    if giver.sheet.ability and _may_pass(giver.sheet.ability, taker):
        _take_ability(hit, taker, giver.sheet.ability, for_good)


def _swap_abilities(hit: Hit, subject: Fighter, _: Effect) -> None:
    own, other = hit.user.sheet.ability, subject.sheet.ability
    if _may_pass(own, subject) and _may_pass(other, hit.user):
        _take_ability(hit, hit.user, other)
        _take_ability(hit, subject, own)


POSSESSION_WORDS: dict[str, Word] = {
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
}
