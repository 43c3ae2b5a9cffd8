"""Turning a pool into a roll, with everything that adds to it or takes from it."""

from collections.abc import Callable

from game.rules.battle import Battle
from game.rules.fighter import Fighter
from game.rules.questions import Lot, Roll, RollKind
from game.rules.stats import is_confused, pain
from game.rules.table import Table

_PAINFUL = frozenset({"accuracy", "damage", "evade", "clash", "cure", "resist"})
_OPEN_TO_WILL = _PAINFUL - {"damage"}
Penalties = tuple[tuple[str, int], ...]


def prepare(
    fighter: Fighter,
    kind: RollKind,
    dice: int,
    about: str,
    needed: int | None = None,
    *,
    action: bool = False,
    painless: bool = False,
    penalties: Penalties = (),
    sure: int = 0,
) -> Roll:
    """The roll as it would be made now. The odds read this too, so they cannot drift from the rules."""
    rerolls = 0
    if kind in _PAINFUL:
        if not painless and (hurting := pain(fighter)):
            penalties += (("pain", hurting),)
        if action and fighter.ailments and is_confused(fighter):
            penalties += (("confusion", fighter.sheet.rank.confusion),)
        if marks := fighter.marks:
            if "cursed" in marks and not (kind == "accuracy" and "keen" in fighter.hooks):
                penalties += (("curse", 1),)
            if "pained" in marks and not painless:
                penalties += (("another's pain", marks["pained"].count),)
            rerolls = ("determined" in marks) + ("lucky" in marks)
            sure += "resolute" in marks and kind in _OPEN_TO_WILL
    return Roll(kind, fighter.id, dice, about, needed, penalties, sure, rerolls)


def with_gifts(battle: Battle, roll: Roll) -> Roll:
    """The roll with the dice and successes that the Storyteller gave to, or took from, the next one."""
    roll.dice = max(0, roll.dice + battle.extra_dice)
    if battle.extra_successes > 0:
        roll.sure += battle.extra_successes
    elif battle.extra_successes < 0:
        roll.penalties += (("Storyteller", -battle.extra_successes),)
    return roll


def throw(battle: Battle, table: Table, make: Callable[[], Roll]) -> int:
    """The net of the roll that `make` prepares. An empty pool is not rolled."""
    while True:
        roll = make()
        if battle.extra_dice or battle.extra_successes:
            with_gifts(battle, roll)
        successes = table.ask(roll) if roll.dice > 0 else 0
        if successes is not None:
            battle.extra_dice = battle.extra_successes = 0
            if roll.sure and roll.kind in _OPEN_TO_WILL:
                battle.fighters[roll.by].marks.pop("resolute", None)
            return roll.net(successes)


def roll_pool(
    battle: Battle, table: Table, fighter: Fighter, kind: RollKind, dice: int, about: str, needed: int | None = None
) -> int:
    return throw(battle, table, lambda: prepare(fighter, kind, dice, about, needed))


def roll_plain(battle: Battle, table: Table, fighter: Fighter, kind: RollKind, dice: int, about: str) -> int:
    """A roll that nothing on the Pokémon changes: chance dice, recoil, lingering damage."""
    return throw(battle, table, lambda: Roll(kind, fighter.id, dice, about))


def roll_face(table: Table, fighter: Fighter, kind: RollKind, about: str) -> int:
    while (face := table.ask(Roll(kind, fighter.id, 1, about))) is None:
        pass
    return face


def draw_lot(table: Table, fighter: Fighter, options: tuple[str, ...]) -> int:
    while (drawn := table.ask(Lot(fighter.id, options)) if len(options) > 1 else 0) is None:
        pass
    return drawn
