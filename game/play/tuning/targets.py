"""The win rates that easy, fair and hard stand for."""

from game.modes.contest import Contest
from game.modes.unite.state import UniteBattle

NAMES = ("easy", "fair", "hard")
PERCENTS = range(5, 96)  # nearer to 0 or 100, a few hundred battles cannot tell one rate from another


def named_targets(battle: Contest) -> dict[str, int]:
    """In percent. A fair match is even, but a party is meant to win a fair fight more often than not."""
    return dict(zip(NAMES, (75, 50, 30) if isinstance(battle, UniteBattle) else (90, 70, 45), strict=True))
