"""The win rate to tune to, and those that easy, fair and hard stand for."""

from dataclasses import dataclass
from typing import Self

from game.modes.contest import Contest
from game.modes.unite.state import UniteBattle

NAMES = ("easy", "fair", "hard")
PERCENTS = range(5, 96)  # nearer to 0 or 100, a few hundred battles cannot tell one rate from another


def named_targets(battle: Contest) -> dict[str, int]:
    """In percent. A fair match is even, but a party is meant to win a fair fight more often than not."""
    return dict(zip(NAMES, (75, 50, 30) if isinstance(battle, UniteBattle) else (90, 70, 45), strict=True))


@dataclass(frozen=True, slots=True)
class Target:
    percent: int
    name: str = ""

    @classmethod
    def of(cls, wish: str | int, battle: Contest) -> Self:
        """From one of NAMES, or a percent."""
        named = named_targets(battle)
        percent = named[wish] if isinstance(wish, str) else wish
        return cls(percent, next((name for name in named if named[name] == percent), ""))

    @property
    def rate(self) -> float:
        return self.percent / 100

    @property
    def label(self) -> str:
        return self.name or f"{self.percent}%"

    def __str__(self) -> str:
        return f"{self.name} (about {self.percent}%)" if self.name else f"about {self.label}"
