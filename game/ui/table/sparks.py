"""What flies over the board: moves, impacts, rising words, gusts and banners."""

import math
from functools import partial

from pygame import FRect

from game.rules import events
from game.ui.art.particles import draw_flight, draw_flourish, draw_impact
from game.ui.art.weather import draw_weather
from game.ui.canvas import Canvas, Point
from game.ui.style import ACTIVE, BAD_INK, MUTED, OUTLINE, PANEL, TEXT
from game.ui.table.cues import Strike
from game.ui.table.motion import Motion, Spot, ease
from game.ui.table.stage import Beat, Stage
from game.ui.widgets import centred

_SMALLEST_BURST = 110
_BURSTING = 0.7  # of a spark's time; its words linger for the rest


def draw_sparks(canvas: Canvas, field: FRect, stage: Stage, motion: Motion) -> None:
    beat = stage.beat
    if gust := motion.gust(canvas.now, stage.shown):
        canvas.moving, area, progress = True, canvas.box(field), max(0.01, gust[1])
        canvas.paint(field, partial(draw_weather, weather=gust[0], area=area, t=progress, scale=canvas.scale))
    if beat and isinstance(beat.event, Strike) and not beat.event.used.contact and not motion.still:
        _draw_flights(canvas, motion, beat.event.used, beat.progress(canvas.now))
    for place, progress in motion.arrivals(canvas.now):
        canvas.moving = True
        draw_flourish(canvas.put, "arrive", _in_pixels(canvas, place), progress, _burst_size(place) * canvas.scale)
    for spark in stage.sparks:
        zone = getattr(spark.event, "zone", "")
        if spot := motion.spot(f"zone {zone}" if zone else spark.event.who):
            canvas.raise_layer()
            if not motion.still:
                _draw_burst(canvas, spark, spot)
            _draw_words(canvas, spark, spot, motion.still)
    if beat and beat.cue.banner:
        _draw_banner(canvas, field, beat, motion.still)


def _in_pixels(canvas: Canvas, spot: Spot) -> Point:
    return spot.centre[0] * canvas.scale, spot.centre[1] * canvas.scale


def _burst_size(spot: Spot) -> float:
    return max(_SMALLEST_BURST, spot.size)


def _draw_flights(canvas: Canvas, motion: Motion, used: events.Used, progress: float) -> None:
    origin = motion.spot(used.who)
    for target in (motion.spot(key) for key in used.targets if key != used.who):
        if origin and target:
            start, end = _in_pixels(canvas, origin), _in_pixels(canvas, target)
            draw_flight(canvas.put, used.type, start, end, progress, target.size * canvas.scale)


def _draw_burst(canvas: Canvas, spark: Beat, spot: Spot) -> None:
    event, at, size = spark.event, _in_pixels(canvas, spot), _burst_size(spot) * canvas.scale
    progress = spark.progress(canvas.now) / _BURSTING
    if spark.cue.flourish:
        draw_flourish(canvas.put, spark.cue.flourish, at, progress, size)
    elif isinstance(event, events.Hurt) and event.amount:
        kind = spark.attack.type if spark.attack and spark.attack.move == event.cause else "Typeless"
        draw_impact(canvas.put, kind, at, progress, size)


def _draw_words(canvas: Canvas, spark: Beat, spot: Spot, still: bool) -> None:
    event, cue, progress, size = spark.event, spark.cue, spark.progress(canvas.now), _burst_size(spot)
    rise, opacity = 0 if still else 26 * math.sqrt(progress), min(1, (1 - progress) * 5)
    if isinstance(event, events.Hurt):
        centre = (spot.centre[0] + size * 0.42, spot.centre[1] - size * 0.05 - rise)
        colour = ACTIVE if event.matchup > 0 else TEXT if event.amount else MUTED
        canvas.icon("burst", centre, 84, colour, line=4, opacity=opacity)
        words = f"-{event.amount}" if event.amount else "0"
        canvas.text(words, centre, 34, BAD_INK, "centre", display=True, opacity=opacity)
    elif cue.words:
        width = canvas.measure(cue.words, 34, True)
        words_at = centred((spot.centre[0], spot.centre[1] - size * 0.3 - rise + 38 * spark.row), width, 40)
        words_at.clamp_ip(canvas.area)
        canvas.text(cue.words, words_at.center, 34, cue.colour, "centre", display=True, rim=OUTLINE, opacity=opacity)


def _draw_banner(canvas: Canvas, field: FRect, beat: Beat, still: bool) -> None:
    progress, words = beat.progress(canvas.now), beat.cue.banner
    slide = 0 if still else 140 * ((1 - ease(min(1, progress * 5))) - ease(max(0, progress * 5 - 4)))
    ribbon = centred(field.center, min(field.width, canvas.measure(words, 84, True) + 260), 140).move(-slide, 0)
    canvas.raise_layer()
    canvas.panel(ribbon, PANEL, ACTIVE, 30, 5, outlined=True)
    canvas.text(words, ribbon.center, 84, ACTIVE, "centre", ribbon.width - 220, display=True)
    for x in (ribbon.x + 62, ribbon.right - 62):
        canvas.icon("star", (x, ribbon.centery), 60, ACTIVE)
