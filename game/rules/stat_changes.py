"""Raising and lowering stats."""

from game.rules.battle import Battle
from game.rules.conditions import Scene
from game.rules.events import Note, StatChanged
from game.rules.fighter import Fighter, Gain
from game.rules.modifiers import cue, in_force, size, tell, touch
from game.rules.stats import MAX_CHANGE
from game.rules.table import Table
from game.rules.weather import is_screened

_RECEIVING = frozenset({"stat_inverted", "stat_replaced", "stat_ward", "stat_amplified"})


def as_received(
    battle: Battle, fighter: Fighter, stat: str, amount: int, source: Fighter | None
) -> tuple[int, list[Scene]]:
    """What a change comes to on this Pokémon, and the clauses that made it so."""
    if _RECEIVING.isdisjoint(fighter.hooks):
        return amount, []
    if instead := in_force(battle, fighter, "stat_replaced", source, None, stat, amount):
        return size(instead[0]), instead[:1]
    reasons = in_force(battle, fighter, "stat_inverted", source, None, stat, amount)
    if reasons:
        amount = -amount
    wards = in_force(battle, fighter, "stat_ward", source, None, stat, amount)
    if wards and not (source and source is not fighter and "passes_wards" in source.states):
        return 0, wards
    for scene in in_force(battle, fighter, "stat_amplified", source, None, stat, amount):
        amount += size(scene) if amount > 0 else -size(scene)
        reasons.append(scene)
    return amount, reasons


def change_stat(
    battle: Battle, table: Table, fighter: Fighter, stat: str, amount: int, source: Fighter | None, stacks_as: str = ""
) -> None:
    """Of changes by moves only the largest rise and the largest fall count. One that `stacks_as` a trait is added."""
    mirrored = amount < 0 and source is not fighter and "stat_mirror" in fighter.hooks
    if mirrored and source and tell(table, in_force(battle, fighter, "stat_mirror", source, None, stat, amount)):
        fighter, source = source, fighter
    if fighter.hooks:
        amount, reasons = as_received(battle, fighter, stat, amount, source)
        if reasons:
            tell(table, reasons)
    if not amount:
        return
    if amount < 0 and is_screened(battle, fighter, "mist") and not (source and "passes_wards" in source.states):
        table.emit(Note(fighter.id, f"The mist keeps {fighter.name}'s stats from falling."))
        return
    if amount > 0 and fighter.stunted_by and not stacks_as and _is_stunted(battle, fighter):
        table.emit(Note(fighter.id, f"{fighter.name} has passed its rises on, and can have no more."))
        return
    fighter.lowered |= amount < 0
    held = fighter.raises if amount > 0 else fighter.falls
    if stacks_as:
        fighter.gains += (Gain(stacks_as, stat, amount),)
        boosts = fighter.boosts | {stat: fighter.boosts.get(stat, 0) + amount}
        fighter.boosts = {name: total for name, total in boosts.items() if total}
    elif (reach := min(abs(amount), MAX_CHANGE)) > held.get(stat, 0):
        held[stat] = reach
    else:
        table.emit(Note(fighter.id, f"{fighter.name}'s {stat.replace('_', ' ')} is already changed that far."))
        return
    table.emit(StatChanged(fighter.id, stat, amount))
    if amount < 0 and "lowered" in fighter.hooks:
        cue(battle, fighter, "lowered", source, None, stat, amount)
    if amount > 0 and "risen" in fighter.hooks:
        cue(battle, fighter, "risen", source, None, stat, rises(fighter)[stat])
    if "watchful" in fighter.hooks:
        touch(battle, fighter)


def _is_stunted(battle: Battle, fighter: Fighter) -> bool:
    """Rises that were only lent can be had again once their taker has fainted."""
    return "lending" not in fighter.marks or battle.fighters[fighter.stunted_by].hp > 0


def rises(fighter: Fighter) -> dict[str, int]:
    """By how much moves and triggers have raised each stat."""
    found = fighter.raises.copy()
    for gain in fighter.gains:
        if gain.amount > 0:
            found[gain.stat] = found.get(gain.stat, 0) + gain.amount
    return found


def drop_gains(fighter: Fighter, trait: str = "", stat: str = "", only_falls: bool = False) -> None:
    """Take back what triggers have added: all of it, or only one trait's, one stat's, or the falls."""
    dropped = [gain for gain in fighter.gains if trait in ("", gain.trait) and stat in ("", gain.stat)]
    dropped = [gain for gain in dropped if gain.amount < 0 or not only_falls]
    boosts = fighter.boosts.copy()
    for gain in dropped:
        boosts[gain.stat] = boosts.get(gain.stat, 0) - gain.amount
    fighter.gains = tuple(gain for gain in fighter.gains if gain not in dropped)
    fighter.boosts = {name: amount for name, amount in boosts.items() if amount}


def clear_changes(fighter: Fighter) -> bool:
    """Wipe its stat changes, and say if it had any. What a trait gives for as long as it holds is left."""
    had = bool(fighter.raises or fighter.falls or fighter.gains)
    fighter.raises.clear()
    fighter.falls.clear()
    fighter.kept = tuple(name for name in fighter.kept if name in fighter.marks)
    drop_gains(fighter)
    return had
