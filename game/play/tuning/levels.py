"""How well each side plays when an encounter is weighed."""

from game.content.encounter.loading import Encounter
from game.modes.seats import Level


def seat_levels(encounter: Encounter) -> dict[str, Level]:
    """A side that the computer plays at one level keeps that level. `smart` stands in for people."""
    levels: dict[str, Level] = {}
    for side in encounter.battle.sides:
        own: set[Level] = {
            seat.level if seat.computer else "smart" for seat in encounter.seats.values() if seat.side == side
        }
        levels[side] = own.pop() if len(own) == 1 else "smart"
    return levels
