"""Where each figure is drawn at this instant."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from pygame import Vector2

from game.modes.contest import Contest
from game.rules import events
from game.rules.weather import WEATHERS
from game.ui.art import shapes
from game.ui.canvas import Canvas, Point
from game.ui.style import ACTIVE
from game.ui.table.cues import Strike
from game.ui.table.stage import Stage

_GLIDE_SECONDS = 0.3
_ARRIVAL_SECONDS = 0.5
_GUST_SECONDS = 1.2


@dataclass(frozen=True, slots=True)
class Spot:
    centre: Point
    size: float


Posed = Callable[[Spot, float], None]  # draws a figure at that spot, with that opacity


def ease(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


class Motion:
    """Belongs to one window. A figure whose place changes glides there."""

    def __init__(self) -> None:
        self.spots: dict[str, Spot] = {}  # where each Pokémon and zone was last drawn
        self.close_ups: dict[str, Spot] = {}  # where those in the attack are drawn a second time, large
        self.still = False
        self._glides: dict[str, tuple[Spot, Spot, float]] = {}
        self._frame: object = None
        self._drawn: set[str] = set()
        self._arrivals: dict[str, float] = {}
        self._skies: set[str] | None = None
        self._gust = ("", -math.inf)
        self._continuing = False

    def start_frame(self, canvas: Canvas, stage: Stage, still: bool) -> None:
        """Nothing glides across a resize, an undo or a change of view, or from where it last was before it vanished."""
        self.still = still
        frame = (canvas.area.size, stage)
        self._continuing = frame == self._frame
        self._glides = {key: self._glides[key] for key in self._drawn} if self._continuing else {}
        self.spots = self.spots if stage.busy or stage.sparks else {}
        self._frame, self._drawn, self.close_ups = frame, set(), {}

    def glide(self, canvas: Canvas, key: str, goal: Spot) -> None:
        if self._continuing and key not in self._glides:
            self._arrivals[key] = canvas.now
        origin, target, start = self._glides.get(key, (goal, goal, -math.inf))
        if target != goal and not self.still:
            origin, start = self._glided(canvas, key), canvas.now
        self._glides[key] = (origin, goal, start)
        self._drawn.add(key)
        self.spots[key] = self._glided(canvas, key)

    def _glided(self, canvas: Canvas, key: str) -> Spot:
        origin, goal, start = self._glides[key]
        if canvas.now - start >= _GLIDE_SECONDS:
            return goal
        canvas.moving, progress = True, ease((canvas.now - start) / _GLIDE_SECONDS)
        x, y = Vector2(origin.centre).lerp(goal.centre, progress)
        return Spot((x, y), origin.size + (goal.size - origin.size) * progress)

    def pin(self, key: str, spot: Spot) -> None:
        self.spots[key] = spot
        self._glides[key] = (spot, spot, -math.inf)
        self._drawn.add(key)

    def show(self, canvas: Canvas, stage: Stage, key: str, draw: Posed, *, close_up: bool = False) -> None:
        """Draw a figure where it is, and again on every frame for as long as it moves."""

        def posed() -> None:
            if not close_up:
                self.spots[key] = self._glided(canvas, key)
            draw(*self._pose(canvas, stage, key, self.close_ups if close_up else self.spots))

        gliding = not close_up and self.spots[key] != self._glides[key][1]
        if gliding or (stage.beat and stage.beat.event.who == key):
            canvas.live(posed)
        else:
            posed()

    def _pose(self, canvas: Canvas, stage: Stage, key: str, spots: dict[str, Spot]) -> tuple[Spot, float]:
        """Its place and opacity, with the lunge, flinch, dodge or fall of the beat that is playing."""
        spot, beat = spots[key], stage.beat
        if not (beat and beat.event.who == key):
            return spot, 1
        progress = beat.progress(canvas.now)
        x, y = Vector2(spot.centre) + (Vector2() if self.still else _offset(beat.event, spot, progress, spots))
        return Spot((x, y), spot.size), 1 - progress if isinstance(beat.event, events.Fainted) else 1

    def spot(self, key: str) -> Spot | None:
        return self.close_ups.get(key) or self.spots.get(key)

    def draw_arrow(self, canvas: Canvas, origin: str, target: str) -> None:
        one, other = self.spot(origin), self.spot(target)
        if origin == target or one is None or other is None:
            return
        way = Vector2(other.centre) - one.centre
        if way.length() > (one.size + other.size) * 0.36 + 30:
            tail = Vector2(one.centre) + way.normalize() * one.size * 0.44 + Vector2(0, one.size * 0.1)
            tip = Vector2(other.centre) - way.normalize() * other.size * 0.3 + Vector2(0, other.size * 0.26)
            across, down = (canvas.px(length) for length in tip - tail)
            middle = (tail + tip) / 2
            canvas.image(shapes.arrow(across, down, max(2, canvas.px(12)), ACTIVE), (middle.x, middle.y))

    def arrivals(self, now: float) -> list[tuple[Spot, float]]:
        """Those that have just come on to the board, and how far through their entrance each is."""
        self._arrivals = {key: start for key, start in self._arrivals.items() if now - start < _ARRIVAL_SECONDS}
        return [
            (self.spots[key], (now - start) / _ARRIVAL_SECONDS)
            for key, start in self._arrivals.items()
            if key in self.spots and not self.still
        ]

    def gust(self, now: float, battle: Contest) -> tuple[str, float] | None:
        """A gust announces each weather or terrain as it sets in. This gives its weather and its progress."""
        skies = {held.detail for effects in battle.places.values() for held in effects.values()} | {battle.weather}
        if self._continuing and self._skies is not None and (new := (skies - self._skies) & WEATHERS.keys()):
            self._gust = (min(new), now)
        self._skies, progress = skies, (now - self._gust[1]) / _GUST_SECONDS
        return (self._gust[0], progress) if progress < 1 and not self.still else None


def _offset(event: events.Event, spot: Spot, progress: float, spots: dict[str, Spot]) -> Vector2:
    swing = math.sin(math.pi * progress)
    match event:
        case Strike() if target := spots.get(event.used.targets[0]):
            way = Vector2(target.centre) - spot.centre
            return way * (0.7 * math.sin(math.pi * progress**2.2) if event.used.contact else -0.05 * swing)
        case events.Hurt() if event.amount:
            return Vector2(math.sin(progress * 22) * (1 - progress) * spot.size * 0.06, 0)
        case events.Outcome() if event.kind == "evaded":
            return Vector2(-0.35, -0.12) * swing * spot.size
        case events.Fainted():
            return Vector2(0, progress**2 * spot.size * 0.2)
    return Vector2()
