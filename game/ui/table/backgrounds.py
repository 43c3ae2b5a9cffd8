"""The still picture behind each board, painted once for each size of window."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

import pygame
from pygame import FRect

from game.content.encounter.loading import Encounter
from game.content.scenery import Scenery
from game.modes.star.state import StarBattle
from game.modes.unite.state import UniteBattle
from game.modes.zone_map import ZoneMap
from game.ui.art.backdrop import paint_backdrop
from game.ui.art.cache import cached
from game.ui.art.scenery import paint_scenery
from game.ui.art.shapes import panel, rasterise
from game.ui.art.weather import draw_weather
from game.ui.canvas import Canvas, Point

_KEPT = 3  # two windows, and a preview
_DIMMED = "#77729a"
_FOG = "#8f8fb8"
_painted: OrderedDict[Hashable, pygame.Surface] = OrderedDict()


def _show(canvas: Canvas, key: Hashable, paint: Callable[[pygame.Surface], None]) -> None:
    key = (canvas.pixels, canvas.scale, key)
    if key not in _painted:
        while len(_painted) >= _KEPT:
            _painted.popitem(last=False)
        _painted[key] = pygame.Surface(canvas.pixels)
        paint(_painted[key])
    _painted.move_to_end(key)
    canvas.put(_painted[key])


def draw_lanes(
    canvas: Canvas, theme: str, stage: FRect, lanes: int, weathers: tuple[str, ...] = (), *, dimmed: bool = False
) -> None:
    """With no lanes, it is one wide arena."""

    def paint(surface: pygame.Surface) -> None:
        paint_backdrop(surface, theme, canvas.box(stage), lanes or 1, arena=not lanes)
        for weather in weathers:
            draw_weather(surface, weather, surface.get_rect(), 0, canvas.scale)
        if dimmed:
            surface.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)

    _show(canvas, (theme, tuple(stage), lanes, weathers, dimmed), paint)


class Projection:
    """Fits a map's zones into a rectangle. The rest of its picture runs on beneath the HUD."""

    def __init__(self, zone_map: ZoneMap, rect: FRect) -> None:
        boxes = [FRect((0, 0), zone.size).move_to(center=zone.centre) for zone in zone_map.zones.values()]
        bounds = boxes[0].unionall(boxes)
        # Zones that are mere points still need room for their tokens.
        slack = max(0, 76 - min(min(zone.size) for zone in zone_map.zones.values()) * rect.width / max(1, bounds.width))
        self.zoom = min((rect.width - slack) / max(1, bounds.width), (rect.height - slack) / max(1, bounds.height))
        self.offset = (rect.centerx - bounds.centerx * self.zoom, rect.centery - bounds.centery * self.zoom)

    def __call__(self, point: Point) -> Point:
        return point[0] * self.zoom + self.offset[0], point[1] * self.zoom + self.offset[1]


def draw_map(canvas: Canvas, zone_map: ZoneMap, scenery: Scenery, project: Projection, weather: str, fog: bool) -> None:
    def paint(surface: pygame.Surface) -> None:
        paint_scenery(
            surface,
            scenery,
            project.zoom * canvas.scale,
            (project.offset[0] * canvas.scale, project.offset[1] * canvas.scale),
        )
        _paint_links(surface, canvas, zone_map, project)
        draw_weather(surface, weather, surface.get_rect(), 0, canvas.scale)
        if fog:
            surface.fill(_FOG, special_flags=pygame.BLEND_RGB_MULT)

    _show(canvas, (_Same(scenery), zone_map.links, project.zoom, project.offset, weather, fog), paint)


def thumbnail(canvas: Canvas, rect: FRect, encounter: Encounter) -> pygame.Surface:
    return _thumbnail(_Same(encounter), canvas.box(rect).size, canvas.px(14))


@cached
def _thumbnail(key: "_Same", size: tuple[int, int], radius: int) -> pygame.Surface:
    assert isinstance(key.value, Encounter)
    battle, scenery = key.value.battle, key.value.art.scenery
    picture = pygame.Surface(size)
    if isinstance(battle, UniteBattle) and scenery:
        project = Projection(battle.zone_map, FRect(picture.get_rect()).scale_by(1.5, 0.92))
        paint_scenery(picture, scenery, project.zoom, project.offset)
    elif isinstance(battle, StarBattle):
        stage = picture.get_rect().scale_by(1, 0.94).move_to(bottom=size[1])
        lanes = len(battle.lanes) if size[0] > 2 * size[1] else min(2, len(battle.lanes))
        paint_backdrop(picture, battle.backdrop, stage, lanes)
    rounded = panel(size, "#ffffff", "", radius, 1, False).copy()
    rounded.blit(picture, (0, 0), special_flags=pygame.BLEND_RGB_MIN)
    return rounded


class _Same:
    """A key that stands for one object, and keeps it alive."""

    def __init__(self, value: object) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.value is self.value


def _paint_links(surface: pygame.Surface, canvas: Canvas, zone_map: ZoneMap, project: Projection) -> None:
    paths = [[project(point) for point in link.path] for link in zone_map.links if not link.painted]
    if not paths:
        return
    boxes = [FRect(point, (1, 1)) for path in paths for point in path]
    bounds = boxes[0].unionall(boxes).inflate(40, 40).clip(canvas.whole)
    outline = "".join("M" + "L".join(f"{x - bounds.x:.1f} {y - bounds.y:.1f}" for x, y in path) for path in paths)
    body = "".join(
        f'<path d="{outline}" fill="none" stroke="{colour}" stroke-width="{width}"/>'
        for colour, width in (("#6b5236", 21), ("#f3e7cc", 15))
    )
    surface.blit(rasterise(body, bounds.size, canvas.box(bounds).size), canvas.box(bounds))
