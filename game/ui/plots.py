"""Gauges, bars and histograms, made of the game's own panels."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from pygame import FRect

from game.ai.percent import percent
from game.play.simulation import Spread, Tally
from game.ui.canvas import Canvas
from game.ui.style import EDGE, MUTED, OUTLINE, RAISED, SMALL, TEXT
from game.ui.widgets import centred

GAUGE_HEIGHT = 96
AXIS_HEIGHT = 30
_LABEL_HEIGHT = 34
_FEWEST_BARS = 7
_NARROWEST_BAR = 20
_WIDEST_BAR = 84
_ROUND_NUMBERS = (1, 2, 5)


def card(canvas: Canvas, rect: FRect, title: str, aside: str = "", edge: str = RAISED) -> FRect:
    """Draw a plot's ground and heading, and return the room below them."""
    canvas.panel(rect, OUTLINE, edge)
    inner = rect.inflate(-44, -24)
    taken = canvas.text(aside, (inner.right, inner.y + 21), SMALL, MUTED, "right")
    canvas.text(title, (inner.x, inner.y + 20), 28, TEXT, room=inner.width - taken - 16, display=True)
    return FRect(inner.x, inner.y + 46, inner.width, inner.height - 46)


def meter(canvas: Canvas, rect: FRect, share: float, colour: str, ground: str = RAISED) -> None:
    canvas.panel(rect, ground, "", rect.height / 2)
    if share > 0:
        width = max(rect.height, rect.width * min(1, share))
        canvas.panel(FRect(rect.x, rect.y, width, rect.height), colour, "", rect.height / 2)


def gauge(canvas: Canvas, rect: FRect, tally: Tally, colour: str, marks: Mapping[str, int]) -> None:
    """The win rate and its interval, on a track from 0 to 100% that has a named mark at each of some percents."""
    track = FRect(rect.x + 14, rect.y + 36, rect.width - 28, 24)

    def x(share: float) -> float:
        return track.x + track.width * share

    canvas.panel(track.inflate(24, 0), RAISED, "", 12)
    for tick in range(0, 101, 25):
        canvas.panel(centred((x(tick / 100), track.bottom + 5), 2, 8), EDGE, "", 0)
        at = {0: rect.left, 100: rect.right}.get(tick, x(tick / 100)), track.bottom + 24
        canvas.text(f"{tick}%", at, SMALL, MUTED, "left" if tick == 0 else "right" if tick == 100 else "centre")
    for name, mark in marks.items():
        canvas.panel(centred((x(mark / 100), track.centery - 4), 2, track.height + 8), MUTED, "", 0)
        canvas.text(name, (x(mark / 100), track.y - 22), SMALL, MUTED, "centre")
    if tally.battles:
        low, high = map(x, tally.interval)
        canvas.panel(FRect(low, track.y + 3, high - low, track.height - 6), colour, "", 5)
        canvas.panel(centred((x(tally.win_rate), track.centery), 12, 38), TEXT, OUTLINE, 6, 3)


@dataclass(frozen=True, slots=True)
class Bins:
    """The bars of one or more histograms that share an axis."""

    starts: range  # each bar's first value
    open_ended: bool  # the last bar also holds all that lie beyond it

    @classmethod
    def of(cls, spreads: Sequence[Spread], width: float) -> Self:
        """One battle in a hundred may run very long, and must not squeeze the rest into a corner."""
        low, high = min(map(min, spreads)), max(spread.percentile(99) for spread in spreads)
        step = _round_number(lambda step: high // step - low // step < width / _NARROWEST_BAR)
        first, last = low // step, high // step
        spare = max(0, _FEWEST_BARS - (last - first + 1))
        first = max(first - spare // 2, min(first, 1))
        starts = range(first * step, max(last + 1, first + _FEWEST_BARS) * step, step)
        return cls(starts, max(map(max, spreads)) >= starts.stop)

    def shares(self, spread: Spread) -> list[float]:
        counts, starts = [0] * len(self.starts), self.starts
        for value, count in spread.items():
            counts[min(len(counts) - 1, (value - starts.start) // starts.step)] += count
        return [count / spread.total() for count in counts]


def histogram(canvas: Canvas, rect: FRect, shares: Sequence[float], colour: str, tallest: float = 0) -> None:
    """Bars that are wide enough each have their share above them; of narrow ones, only the tallest has."""
    pitch, peak = rect.width / len(shares), shares.index(max(shares))
    labelled = pitch >= canvas.measure("88%") + 6
    width = min(_WIDEST_BAR, pitch - max(3, pitch / 8))
    for index, share in enumerate(shares):
        if share:
            height = max(3, (rect.height - _LABEL_HEIGHT) * share / max(tallest, shares[peak]))
            bar = FRect(rect.x + (index + 0.5) * pitch - width / 2, rect.bottom - height, width, height)
            canvas.panel(bar, colour, "", 5, square_foot=True)
    for index, share in enumerate(shares):
        if index == peak or (labelled and share >= 0.005):
            y = rect.bottom - (rect.height - _LABEL_HEIGHT) * share / max(tallest, shares[peak]) - 17
            canvas.text(percent(share), (rect.x + (index + 0.5) * pitch, y), SMALL, TEXT, "centre")
    canvas.panel(FRect(rect.x, rect.bottom, rect.width, 2), EDGE, "", 0)


def axis(canvas: Canvas, rect: FRect, bins: Bins) -> None:
    """Numbers under as many of a histogram's bars as have room. A bar of several values is marked at its start."""
    starts, pitch = bins.starts, rect.width / len(bins.starts)
    widest = canvas.measure(f"{starts[-1]}+") + 10
    every = _round_number(lambda every: every * pitch >= widest)
    for index, start in enumerate(starts):
        to_last = len(starts) - 1 - index
        if bins.open_ended and to_last < every:
            words = "" if to_last else f"{start}+"
        else:
            words = "" if start // starts.step % every else str(start)
        x = rect.x + (index + 0.5 * (starts.step == 1)) * pitch
        canvas.text(words, (x, rect.centery + 4), SMALL, MUTED, "centre")


def _round_number(enough: Callable[[int], bool]) -> int:
    """The first of 1, 2, 5, 10, 20 and so on that is enough."""
    scale = 1
    while not (found := [one * scale for one in _ROUND_NUMBERS if enough(one * scale)]):
        scale *= 10
    return found[0]
