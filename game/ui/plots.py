"""Gauges, bars and histograms, made of the game's own panels."""

from collections.abc import Callable, Mapping

from pygame import FRect

from game.play.simulation import Spread, Tally
from game.ui.canvas import Canvas
from game.ui.style import EDGE, MUTED, OUTLINE, RAISED, SMALL, TEXT
from game.ui.widgets import centred

GAUGE_HEIGHT = 96
AXIS_HEIGHT = 30
_FEWEST_BARS = 7
_NARROWEST_BAR = 20
_WIDEST_BAR = 84
_ROUND_NUMBERS = (1, 2, 5)


def percent(share: float) -> str:
    """Only never is 0%, and only always 100%."""
    return f"{min(0.99, max(0.01, share)) if 0 < share < 1 else share:.0%}"


def card(canvas: Canvas, rect: FRect, title: str, aside: str = "") -> FRect:
    """Draw a plot's ground and heading, and return the room below them."""
    canvas.panel(rect, OUTLINE, RAISED)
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


def bins(spreads: list[Spread], width: float) -> range:
    """The first value of each bar, for spreads that share one axis. The step is the values that a bar holds."""
    values = [value for spread in spreads for value in spread] or [1]
    low, high = min(values), max(values)
    step = _round_number(lambda step: high // step - low // step < width / _NARROWEST_BAR)
    first, last = low // step, high // step
    spare = max(0, _FEWEST_BARS - (last - first + 1))
    first = max(first - spare // 2, min(first, 1))
    return range(first * step, max(last + 1, first + _FEWEST_BARS) * step, step)


def histogram(canvas: Canvas, rect: FRect, spread: Spread, starts: range, colour: Callable[[int], str]) -> None:
    """Each bar has its share of the battles above it, where bars are wide enough for that."""
    counts = [0] * len(starts)
    for value, count in spread.items():
        counts[(value - starts.start) // starts.step] += count
    pitch, tallest = rect.width / len(starts), max(counts)
    labelled = pitch >= canvas.measure("88%") + 6
    room = rect.height - 28 * labelled
    for index, (start, count) in enumerate(zip(starts, counts, strict=True)):
        if count:
            height, x = max(3, room * count / tallest), rect.x + (index + 0.5) * pitch
            width = min(_WIDEST_BAR, pitch - max(3, pitch / 8))
            canvas.panel(
                FRect(x - width / 2, rect.bottom - height, width, height), colour(start), "", 5, square_foot=True
            )
            if labelled and (share := count / spread.total()) >= 0.005:
                canvas.text(percent(share), (x, rect.bottom - height - 15), SMALL, TEXT, "centre")
    canvas.panel(FRect(rect.x, rect.bottom, rect.width, 2), EDGE, "", 0)


def axis(canvas: Canvas, rect: FRect, starts: range, words: Callable[[int], str] = str) -> None:
    """Numbers under as many of a histogram's bars as have room."""
    pitch = rect.width / len(starts)
    widest = max(canvas.measure(words(start)) for start in (starts[0], starts[-1])) + 14
    every = _round_number(lambda every: every * pitch >= widest) * starts.step
    for index, start in enumerate(starts):
        if start % every == 0:
            canvas.text(words(start), (rect.x + (index + 0.5) * pitch, rect.centery + 4), SMALL, MUTED, "centre")


def _round_number(enough: Callable[[int], bool]) -> int:
    """The first of 1, 2, 5, 10, 20 and so on that is enough."""
    scale = 1
    while not (found := [one * scale for one in _ROUND_NUMBERS if enough(one * scale)]):
        scale *= 10
    return found[0]
