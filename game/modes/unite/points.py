"""U7 and U10: who gets the Aeos Points of the fallen."""

from game.modes.unite.evolution import evolve_if_due
from game.modes.unite.state import WILD, Pile, UniteBattle
from game.rules.battle import Fall
from game.rules.events import PointsDropped, PointsTaken
from game.rules.fighter import Fighter
from game.rules.table import Table


def settle_points(battle: UniteBattle, table: Table, falls: tuple[Fall, ...]) -> None:
    """Wilds' points come first, so one that falls with its prey takes them, and then drops them."""
    falling = {fall.who for fall in falls}
    for fall in sorted(falls, key=lambda one: battle.fighters[one.who].side != WILD):
        fallen, victor = battle.fighters[fall.who], battle.fighters.get(fall.by)
        if victor and victor.side in (WILD, fallen.side):
            victor = None
        if fallen.side == WILD:
            if victor and (victor.hp or victor.id in falling):
                _give(battle, table, victor, fallen.badge)
            elif not fallen.removed:
                _drop(battle, table, Pile(fallen.zone or "", fallen.badge))
            continue
        carried, fallen.points = fallen.points, 0
        if victor and victor.hp and victor.zone == fallen.zone:
            _give(battle, table, victor, carried)
        elif carried:
            _drop(battle, table, Pile(fallen.zone or "", carried, fallen.side))
        if victor and victor.hp:
            _give(battle, table, victor, battle.rules.knockout_points)


def pick_up(battle: UniteBattle, table: Table, fighter: Fighter) -> None:
    if found := [pile for pile in battle.piles if pile.zone == fighter.zone and pile.barred != fighter.side]:
        battle.piles = tuple(pile for pile in battle.piles if pile not in found)
        _give(battle, table, fighter, sum(pile.points for pile in found))


def _give(battle: UniteBattle, table: Table, fighter: Fighter, points: int) -> None:
    if points:
        fighter.points += points
        fighter.gathered += points
        table.emit(PointsTaken(fighter.id, points))
        evolve_if_due(battle, table, fighter)


def _drop(battle: UniteBattle, table: Table, pile: Pile) -> None:
    for finder in (battle.fighters[key] for key in battle.order):
        if finder.hp and finder.zone == pile.zone and finder.side != pile.barred:
            _give(battle, table, finder, pile.points)
            return
    battle.piles += (pile,)
    table.emit(PointsDropped("", pile.zone, pile.points))
