"""Where each figure is drawn at this instant, and the sparks that fly round it."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Vector2

from game.modes.contest import Contest
from game.rules import events
from game.rules.weather import WEATHERS
from game.ui.art import shapes
from game.ui.art.particles import draw_flight, draw_flourish, draw_impact
from game.ui.art.weather import draw_weather
from game.ui.canvas import Canvas, Point
from game.ui.style import ACTIVE, BAD_INK, MUTED, OUTLINE, PANEL, TEXT
from game.ui.table.cues import Strike
from game.ui.table.stage import Beat, Stage
from game.ui.widgets import centred

_GLIDE_SECONDS = 0.3
_ARRIVAL_SECONDS = 0.5
_GUST_SECONDS = 1.2
_SMALLEST_BURST = 110


@dataclass(frozen=True, slots=True)
class Spot:
    centre: Point
    size: float


def ease(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


class Motion:
    """Belongs to one window. A figure whose place changes glides there."""

    def __init__(self) -> None:
        self.spots: dict[str, Spot] = {}  # where each Pokémon and zone was last drawn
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
        self._frame, self._drawn = frame, set()

    def glide(self, canvas: Canvas, key: str, goal: Spot) -> Spot:
        if self._continuing and key not in self._glides:
            self._arrivals[key] = canvas.now
        origin, target, start = self._glides.get(key, (goal, goal, -math.inf))
        if target != goal:
            origin, start = self.spots.get(key, target), canvas.now
        self._glides[key] = (origin, goal, start)
        self._drawn.add(key)
        progress = 1 if self.still else ease(min(1, (canvas.now - start) / _GLIDE_SECONDS))
        if progress < 1:
            canvas.moving = True
            x, y = Vector2(origin.centre).lerp(goal.centre, progress)
            goal = Spot((x, y), origin.size + (goal.size - origin.size) * progress)
        self.spots[key] = goal
        return goal

    def pin(self, key: str, spot: Spot) -> None:
        self.spots[key] = spot
        self._glides[key] = (spot, spot, -math.inf)
        self._drawn.add(key)

    def pose(self, canvas: Canvas, stage: Stage, key: str) -> tuple[Point, float]:
        """Its centre and opacity, with the lunge, flinch, dodge or fall of the beat that is playing."""
        spot, beat = self.spots[key], stage.beat
        centre, opacity = Vector2(spot.centre), 1.0
        if beat and beat.event.who == key:
            event, progress = beat.event, beat.progress(canvas.now)
            if isinstance(event, events.Fainted):
                opacity = 1 - progress
            if not self.still:
                centre += self._offset(event, spot, progress)
        return (centre.x, centre.y), opacity

    def _offset(self, event: events.Event, spot: Spot, progress: float) -> Vector2:
        swing = math.sin(math.pi * progress)
        match event:
            case Strike() if target := self.spots.get(event.used.targets[0]):
                way = Vector2(target.centre) - spot.centre
                return way * (0.7 * math.sin(math.pi * progress**2.2) if event.used.contact else -0.05 * swing)
            case events.Hurt() if event.amount:
                return Vector2(math.sin(progress * 22) * (1 - progress) * spot.size * 0.06, 0)
            case events.Outcome() if event.kind == "evaded":
                return Vector2(-0.35, -0.12) * swing * spot.size
            case events.Fainted():
                return Vector2(0, progress**2 * spot.size * 0.2)
        return Vector2()

    def draw_arrow(self, canvas: Canvas, origin: str, target: str) -> None:
        if origin == target or origin not in self.spots or target not in self.spots:
            return
        one, other = self.spots[origin], self.spots[target]
        way = Vector2(other.centre) - one.centre
        if way.length() > (one.size + other.size) * 0.36 + 30:
            tail = Vector2(one.centre) + way.normalize() * one.size * 0.44 + Vector2(0, one.size * 0.1)
            tip = Vector2(other.centre) - way.normalize() * other.size * 0.3 + Vector2(0, other.size * 0.26)
            across, down = (canvas.px(length) for length in tip - tail)
            middle = (tail + tip) / 2
            canvas.image(shapes.arrow(across, down, max(2, canvas.px(12)), ACTIVE), (middle.x, middle.y))

    def draw_sparks(self, canvas: Canvas, stage: Stage) -> None:
        beat = stage.beat
        if beat and isinstance(beat.event, Strike) and not beat.event.used.contact and not self.still:
            self._draw_flights(canvas, beat.event.used, beat.progress(canvas.now))
        self._arrivals = {key: start for key, start in self._arrivals.items() if canvas.now - start < _ARRIVAL_SECONDS}
        for key, start in self._arrivals.items():
            if key in self.spots and not self.still:
                _burst(
                    canvas,
                    self.spots[key],
                    partial(draw_flourish, kind="arrive"),
                    (canvas.now - start) / _ARRIVAL_SECONDS,
                )
        for spark in stage.sparks:
            zone = getattr(spark.event, "zone", "")
            if spot := self.spots.get(f"zone {zone}" if zone else spark.event.who):
                canvas.raise_layer()
                self._draw_spark(canvas, spark, spot)

    def draw_gust(self, canvas: Canvas, field: FRect, battle: Contest) -> None:
        """A gust announces each weather or terrain as it sets in."""
        skies = {held.detail for effects in battle.places.values() for held in effects.values()} | {battle.weather}
        if self._continuing and self._skies is not None and (new := (skies - self._skies) & WEATHERS.keys()):
            self._gust = (min(new), canvas.now)
        self._skies, progress = skies, (canvas.now - self._gust[1]) / _GUST_SECONDS
        if progress < 1 and not self.still:
            canvas.moving = True
            gust = partial(
                draw_weather, weather=self._gust[0], area=canvas.box(field), t=max(0.01, progress), scale=canvas.scale
            )
            canvas.paint(field, gust)

    def _draw_flights(self, canvas: Canvas, used: events.Used, progress: float) -> None:
        origin = self.spots.get(used.who)
        for target in (self.spots.get(key) for key in used.targets if key != used.who):
            if origin and target:
                reach = centred(origin.centre, target.size * 2, target.size * 2).union(
                    centred(target.centre, target.size * 2, target.size * 2)
                )
                start, end = (_in_pixels(canvas, spot.centre) for spot in (origin, target))
                size = target.size * canvas.scale
                canvas.paint(
                    reach, partial(draw_flight, move_type=used.type, start=start, end=end, t=progress, size=size)
                )

    def _draw_spark(self, canvas: Canvas, spark: Beat, spot: Spot) -> None:
        event, cue, progress = spark.event, spark.cue, spark.progress(canvas.now)
        size = max(_SMALLEST_BURST, spot.size)
        if not self.still and progress < 0.7:
            if cue.flourish:
                _burst(canvas, spot, partial(draw_flourish, kind=cue.flourish), progress / 0.7)
            elif isinstance(event, events.Hurt) and event.amount:
                kind = spark.attack.type if spark.attack and spark.attack.move == event.cause else "Typeless"
                _burst(canvas, spot, partial(draw_impact, move_type=kind), progress / 0.7)
        rise, opacity = 0 if self.still else 26 * math.sqrt(progress), min(1, (1 - progress) * 5)
        if isinstance(event, events.Hurt):
            centre = (spot.centre[0] + size * 0.42, spot.centre[1] - size * 0.05 - rise)
            canvas.icon(
                "burst",
                centre,
                84,
                ACTIVE if event.matchup > 0 else TEXT if event.amount else MUTED,
                line=4,
                opacity=opacity,
            )
            words = f"-{event.amount}" if event.amount else "0"
            canvas.text(words, centre, 34, BAD_INK, "centre", display=True, opacity=opacity)
        elif cue.words:
            width = canvas.measure(cue.words, 34, True)
            words_at = centred((spot.centre[0], spot.centre[1] - size * 0.3 - rise + 38 * spark.row), width, 40)
            words_at.clamp_ip(canvas.area)
            canvas.text(
                cue.words, words_at.center, 34, cue.colour, "centre", display=True, rim=OUTLINE, opacity=opacity
            )


def _burst(canvas: Canvas, spot: Spot, draw: Callable[..., None], progress: float) -> None:
    size, canvas.moving = max(_SMALLEST_BURST, spot.size), True
    painter = partial(draw, at=_in_pixels(canvas, spot.centre), t=progress, size=size * canvas.scale)
    canvas.paint(centred(spot.centre, size * 3, size * 3), painter)


def _in_pixels(canvas: Canvas, point: Point) -> Point:
    return point[0] * canvas.scale, point[1] * canvas.scale


def draw_banner(canvas: Canvas, board: FRect, stage: Stage, still: bool) -> None:
    if not (stage.beat and stage.beat.cue.banner):
        return
    progress = stage.beat.progress(canvas.now)
    slide = 0 if still else 140 * ((1 - ease(min(1, progress * 5))) - ease(max(0, progress * 5 - 4)))
    words = stage.beat.cue.banner
    ribbon = centred(board.center, min(board.width, canvas.measure(words, 84, True) + 260), 140).move(-slide, 0)
    canvas.raise_layer()
    canvas.panel(ribbon, PANEL, ACTIVE, 30, 5, outlined=True)
    canvas.text(words, ribbon.center, 84, ACTIVE, "centre", ribbon.width - 220, display=True)
    for x in (ribbon.x + 62, ribbon.right - 62):
        canvas.icon("star", (x, ribbon.centery), 60, ACTIVE)
