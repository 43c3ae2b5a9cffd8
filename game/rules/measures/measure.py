"""What a measure is."""

from collections.abc import Callable
from dataclasses import dataclass

from game.rules.battle import Battle
from game.rules.fighter import Fighter

WOULD_FAIL = "It would fail now."


@dataclass(frozen=True, slots=True)
class Measure:
    of: Callable[[Battle, Fighter, Fighter], int]  # the battle, the user, the target
    otherwise: str = WOULD_FAIL
