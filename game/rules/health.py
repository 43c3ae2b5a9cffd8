"""Losing and regaining HP and Will."""

from game.rules.badge import worn_out
from game.rules.battle import Battle, Fall
from game.rules.conditions import Scene
from game.rules.events import Healed, Hurt, Note
from game.rules.fighter import BASIC_HEAL as BASIC_HEAL
from game.rules.fighter import Fighter
from game.rules.modifiers import cue, in_force, size, tell, touch, uses_left
from game.rules.stats import is_confused
from game.rules.table import Table

COMPLETE_HEAL = 5


_HARM_HOOKS = frozenset({"harm", "harmless", "buffer", "endure"})


def soften(battle: Battle, fighter: Fighter, amount: int, kind: str, by: Fighter | None) -> tuple[int, list[Scene]]:
    """What its traits leave of this damage, and the clauses that it takes, once for each use."""
    if not amount or _HARM_HOOKS.isdisjoint(fighter.hooks):
        return amount, []
    if spared := in_force(battle, fighter, "harmless", by, what=kind):
        return 0, spared[:1]
    reasons = in_force(battle, fighter, "harm", by, what=kind)
    amount = max(0, amount + sum(map(size, reasons)))
    for scene in in_force(battle, fighter, "buffer", by, what=kind):
        soaked = min(amount, uses_left(scene)) if scene.rule.clause.times else amount
        amount -= soaked
        reasons += [scene] * soaked
    if amount >= fighter.hp and (endured := in_force(battle, fighter, "endure", by, what=kind)):
        return fighter.hp - 1, reasons + endured[:1]
    return amount, reasons


def hurt(
    battle: Battle,
    table: Table,
    fighter: Fighter,
    amount: int,
    cause: str,
    by: str = "",
    matchup: int = 0,
    kind: str = "other",
) -> int:
    """Deal damage of one of the kinds in `hooks.HARMS`, and return the HP that it took."""
    if fighter.hp == 0:
        return 0
    if fighter.hooks and not _HARM_HOOKS.isdisjoint(fighter.hooks):
        amount, reasons = soften(battle, fighter, amount, kind, battle.fighters.get(by))
        if reasons and tell(table, reasons) and not amount:
            return 0
    lost = min(amount, fighter.hp)
    if lost:
        fighter.hp -= lost
        fighter.times_hurt += 1
        if fighter.badge:
            fighter.hits += 1
        if by and battle.fighters[by].side != fighter.side:
            battle.to_change(by).damage_dealt += lost
        if fighter.hp == 0 or worn_out(battle.rules, fighter.badge, fighter.hits):
            knock_out(battle, fighter, by, kind)
        if "damaged" in fighter.hooks:
            cue(battle, fighter, "damaged", battle.fighters.get(by), None, kind, lost)
        if "watchful" in fighter.hooks:
            touch(battle, fighter)
    table.emit(Hurt(fighter.id, amount, fighter.hp, fighter.hits, cause, matchup))
    return lost


def knock_out(battle: Battle, fighter: Fighter, by: str = "", kind: str = "other") -> None:
    """It stays in its place until the action is over, because one action's faints are simultaneous."""
    fighter.hp = 0
    battle.falls += (Fall(fighter.id, by),)
    if "fainting" in fighter.hooks and not fighter.removed:
        cue(battle, fighter, "fainting", battle.fighters.get(by), None, kind)


def drain(battle: Battle, table: Table, user: Fighter, target: Fighter, amount: int) -> None:
    """Heal the user by what it has drawn from the target."""
    if amount and "ooze" in target.hooks and tell(table, scenes := in_force(battle, target, "ooze", user)):
        hurt(battle, table, user, amount, scenes[0].rule.trait.name, target.id, kind="ability")
    else:
        heal_within(table, user, amount)


def heal(table: Table, fighter: Fighter, amount: int) -> None:
    cap = COMPLETE_HEAL if amount >= COMPLETE_HEAL else BASIC_HEAL
    heal_within(table, fighter, amount, cap)


def heal_within(table: Table, fighter: Fighter, amount: int, cap: int = BASIC_HEAL) -> None:
    gained = min(amount, cap - fighter.healed, fighter.sheet.max_hp - fighter.scars - fighter.hp)
    if gained > 0 and fighter.hp and fighter.can_be_healed:
        fighter.hp += gained
        fighter.healed += gained
        table.emit(Healed(fighter.id, gained, fighter.hp))


def fail_action(battle: Battle, table: Table, fighter: Fighter) -> None:
    if fighter.ailments and is_confused(fighter):
        hurt(battle, table, fighter, 1, "confusion", kind="confused")


def spend_will(battle: Battle, table: Table, fighter: Fighter, amount: int = 1) -> None:
    fighter.will = max(0, fighter.will - amount)
    if fighter.will == 0:
        battle.exhausted += (fighter.id,)
        table.emit(Note(fighter.id, f"{fighter.name} has spent its last Will, and {battle.rule_set.exhaustion}."))
