"""Finding the rung of a ladder whose win rate is nearest to a target, from few battles."""

from collections.abc import Callable, Generator
from math import exp, log
from typing import TypeVar

T = TypeVar("T")

_FEWEST = 8
_GLANCE = 24
_CLOSE_LOOKS = 5
_CLOSE_LOOK = 80
_TRUST_IN_THE_CURVE = 25  # in battles
_WIDTHS = (0.4, 0.7, 1, 1.5, 2.2, 3.3, 5, 7.5, 11, 17)  # in rungs


def calibrate(
    ladder: Callable[[int], T], rungs: int, target: float, effort: float = 1
) -> Generator[tuple[T, int], int, tuple[T, float]]:
    """Bisect with glances, then look closely wherever the evidence so far points.

    It yields what to play and how often, is sent the wins, and ends with the best and its win rate.
    """
    seen: dict[int, tuple[int, int]] = {}

    def play(rung: int, count: int) -> Generator[tuple[T, int], int, float]:
        count = max(_FEWEST, round(count * effort))
        wins, battles = seen.get(rung, (0, 0))
        seen[rung] = wins, battles = wins + (yield ladder(rung), count), battles + count
        return wins / battles

    if rungs == 1:
        return ladder(0), target
    low, high = -1, rungs
    while high - low > 1:
        # The top of a ladder is slow to play and seldom wanted, so the first looks are low down.
        middle = (low + high) // 2 if high < rungs else min((low + high) // 2, 2 * low + 2 + max(3, rungs // 8))
        low, high = (middle, high) if (yield from play(middle, _GLANCE)) > target else (low, middle)
    looked: list[int] = []
    while len(looked) < _CLOSE_LOOKS and looked.count(rung := _nearest(seen, range(rungs), target)) < 2:
        looked.append(rung)
        yield from play(rung, _CLOSE_LOOK)
    best = _nearest(seen, looked or sorted(seen), target)
    return ladder(best), seen[best][0] / seen[best][1]


def _nearest(seen: dict[int, tuple[int, int]], among: range | list[int], target: float) -> int:
    """A rung's own battles count for most, because one more enemy can be a cliff."""
    centre, width = _fit(seen)

    def miss(rung: int) -> float:
        wins, battles = seen.get(rung, (0, 0))
        rate = (wins + _TRUST_IN_THE_CURVE * _curve(rung, centre, width)) / (battles + _TRUST_IN_THE_CURVE)
        return abs(rate - target)

    return min(among, key=miss)


def _fit(seen: dict[int, tuple[int, int]]) -> tuple[float, float]:
    """The likeliest S-shaped curve: where it passes one half, and how gently it falls."""

    def likelihood(curve: tuple[float, float]) -> float:
        rates = ((_curve(rung, *curve), wins, battles) for rung, (wins, battles) in seen.items())
        return sum(wins * log(rate) + (battles - wins) * log(1 - rate) for rate, wins, battles in rates)

    centres = range(min(seen) - 10, max(seen) + 30)
    return max(((centre + 0.5, width) for centre in centres for width in _WIDTHS), key=likelihood)


def _curve(rung: int, centre: float, width: float) -> float:
    return min(0.999, max(0.001, 1 / (1 + exp(min(50, (rung - centre) / width)))))
