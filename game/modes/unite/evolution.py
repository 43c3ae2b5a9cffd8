"""U14: evolving in the middle of a match."""

from dataclasses import replace

from game.modes.unite.state import UniteBattle
from game.rules.events import Note
from game.rules.fighter import Fighter
from game.rules.reshaping import put_on
from game.rules.table import Table


def evolve_if_due(battle: UniteBattle, table: Table, fighter: Fighter) -> None:
    """It keeps its damage, its spent Will and the item that it holds now. One that has fainted waits to return."""
    figures = battle.rules.evolve_at
    while fighter.hp and fighter.stage < len(figures) and fighter.gathered >= figures[fighter.stage]:
        old = fighter.own_sheet or fighter.sheet
        if old.next_stage is None:
            return
        new = replace(old.next_stage, item=old.item)
        fighter.stage, fighter.own_sheet = fighter.stage + 1, None
        fighter.hp = max(1, fighter.hp + new.max_hp - old.max_hp)
        fighter.will = max(0, fighter.will + new.max_will - old.max_will)
        put_on(battle, fighter, new)
        table.emit(Note(fighter.id, f"{fighter.name} evolves into {new.species}!"))
        if new.ability != old.ability and fighter.entered:
            battle.arrivals += (fighter.id,)
