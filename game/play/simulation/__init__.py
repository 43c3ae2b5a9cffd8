"""Playing an encounter many times with nobody at the table, to learn whether it is fair."""

from game.play.simulation.playout import ROUND_CAP, STORYTELLER, Levels, play_out, play_series, round_cap
from game.play.simulation.pool import Simulation, SimulationError
from game.play.simulation.tally import TABLE_TIME_ASSUMPTION, UNFINISHED, Spread, Tally

__all__ = [
    "ROUND_CAP",
    "STORYTELLER",
    "TABLE_TIME_ASSUMPTION",
    "UNFINISHED",
    "Levels",
    "Simulation",
    "SimulationError",
    "Spread",
    "Tally",
    "play_out",
    "play_series",
    "round_cap",
]
