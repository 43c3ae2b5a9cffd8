"""Who goes first, in the battle types that roll for it."""

from collections.abc import Iterable

from game.rules.battle import Battle
from game.rules.dice import roll_face
from game.rules.fighter import Fighter
from game.rules.stats import attribute
from game.rules.table import Table


def _bonus(fighter: Fighter) -> int:
    return attribute(fighter, "dexterity") + fighter.sheet.skills["alert"]


def set_initiative(fighter: Fighter, face: int) -> None:
    fighter.initiative = face + _bonus(fighter) + fighter.sheet.rank.bonus


def roll_initiative(table: Table, fighter: Fighter) -> None:
    set_initiative(fighter, roll_face(table, fighter, "initiative", "initiative"))


def in_order(fighters: Iterable[Fighter]) -> tuple[str, ...]:
    """Highest first; ties go to the higher Dexterity + Alert, then to the order given."""
    return tuple(fighter.id for fighter in sorted(fighters, key=lambda one: (-one.initiative, -_bonus(one))))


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
