"""Who goes first, in the battle types that roll for it."""

from collections.abc import Iterable, Sequence

from game.modes.contest import Contest
from game.rules.battle import Battle
from game.rules.dice import roll_face
from game.rules.fighter import Fighter
from game.rules.stats import attribute
from game.rules.table import Table

_PACES = frozenset({"first", "last", "reversed"})


def _bonus(fighter: Fighter) -> int:
    return attribute(fighter, "dexterity") + fighter.sheet.skills["alert"]


def set_initiative(fighter: Fighter, face: int) -> None:
    fighter.initiative = face + _bonus(fighter) + fighter.sheet.rank.bonus + fighter.boosts.get("initiative", 0)


def roll_initiative(table: Table, fighter: Fighter) -> None:
    set_initiative(fighter, roll_face(table, fighter, "initiative", "initiative"))


def in_order(fighters: Iterable[Fighter]) -> tuple[str, ...]:
    """Highest first; ties go to the higher Dexterity + Alert, then to the order given."""
    return tuple(fighter.id for fighter in sorted(fighters, key=lambda one: (-one.initiative, -_bonus(one))))


def is_paced(fighters: Iterable[Fighter]) -> bool:
    return any(one.states and not _PACES.isdisjoint(one.states) for one in fighters)


def paced(order: Sequence[Fighter | None]) -> list[int]:
    """The places as traits order them: those `reversed` change ends among themselves, then `first` and `last` move."""
    states = [one.states if one else () for one in order]
    backwards = [place for place, own in enumerate(states) if "reversed" in own]
    places = [backwards.pop() if "reversed" in own else place for place, own in enumerate(states)]
    return sorted(places, key=lambda place: ("last" in states[place]) - ("first" in states[place]))


def order_for_round(battle: Contest, order: tuple[str, ...]) -> tuple[str, ...]:
    fighters = [battle.fighters[key] for key in order]
    was_reordered, battle.reordered = battle.reordered, is_paced(fighters)
    if not (was_reordered or battle.reordered):
        return order
    usual = in_order(one for one in battle.fighters.values() if one.id in order)
    return tuple(usual[place] for place in paced([battle.fighters[key] for key in usual]))


def with_latecomer(battle: Battle, order: tuple[str, ...], cursor: int, late: Fighter) -> tuple[tuple[str, ...], int]:
    """The order with one more in it, and the cursor still on the same Pokémon."""
    at = sum(battle.fighters[key].initiative >= late.initiative for key in order)
    return (*order[:at], late.id, *order[at:]), cursor + (at <= cursor and bool(order))


def faces_refusal(order: tuple[str, ...], faces: dict[str, int], untouched: bool) -> str | None:
    if not untouched:
        return "Initiative is rolled once, before anything else happens."
    for key, face in faces.items():
        if key not in order:
            return f"{key} does not roll initiative."
        if not 1 <= face <= 6:
            return f"A die cannot show {face}."
    return None
