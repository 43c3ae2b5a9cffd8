"""Losing and regaining HP and Will."""

from game.rules.badge import worn_out
from game.rules.battle import Battle, Fall
from game.rules.events import Healed, Hurt, Note
from game.rules.fighter import Fighter
from game.rules.stats import is_confused
from game.rules.table import Table

BASIC_HEAL = 3
COMPLETE_HEAL = 5


def hurt(
    battle: Battle, table: Table, fighter: Fighter, amount: int, cause: str, by: str = "", matchup: int = 0
) -> int:
    """Deal damage, and return the HP that it took."""
    if fighter.hp == 0:
        return 0
    lost = min(amount, fighter.hp)
    if lost:
        fighter.hp -= lost
        if fighter.badge:
            fighter.hits += 1
        if by and battle.fighters[by].side != fighter.side:
            battle.to_change(by).damage_dealt += lost
        if fighter.hp == 0 or worn_out(battle.rules, fighter.badge, fighter.hits):
            knock_out(battle, fighter, by)
    table.emit(Hurt(fighter.id, amount, fighter.hp, fighter.hits, cause, matchup))
    return lost


def knock_out(battle: Battle, fighter: Fighter, by: str = "") -> None:
    """It stays in its place until the action is over, because one action's faints are simultaneous."""
    fighter.hp = 0
    battle.falls += (Fall(fighter.id, by),)


def heal(table: Table, fighter: Fighter, amount: int) -> None:
    cap = COMPLETE_HEAL if amount >= COMPLETE_HEAL else BASIC_HEAL
    heal_within(table, fighter, amount, cap)


def heal_within(table: Table, fighter: Fighter, amount: int, cap: int = BASIC_HEAL) -> None:
    gained = min(amount, cap - fighter.healed, fighter.sheet.max_hp - fighter.hp)
    if gained > 0 and fighter.hp:
        fighter.hp += gained
        fighter.healed += gained
        table.emit(Healed(fighter.id, gained, fighter.hp))


def fail_action(battle: Battle, table: Table, fighter: Fighter) -> None:
    if fighter.ailments and is_confused(fighter):
        hurt(battle, table, fighter, 1, "confusion")


def spend_will(battle: Battle, table: Table, fighter: Fighter, amount: int = 1) -> None:
    fighter.will = max(0, fighter.will - amount)
    if fighter.will == 0:
        battle.exhausted += (fighter.id,)
        table.emit(Note(fighter.id, f"{fighter.name} has spent its last Will, and will faint when the round ends."))
