"""Lays out a theme's props as a room with one lit lane in each column of the stage."""

import math
import random
from collections import deque
from collections.abc import Iterator
from functools import cache
from itertools import accumulate, islice, pairwise

import pygame

from game.content.backdrops import Backdrop, Prop, load_backdrop
from game.ui.art.backdrop_lane import BLEED, Floor, lane_prop, pave, rasterise

# Lengths here are units: pixels of a 1080p screen, counted from the top left of the stage.
_HEIGHT = 655
_SILL = 118
_WALL_FOOT = 205
_FOOTLIGHTS = 622
_WIDEST_LANE = 1.1 * _HEIGHT
_LABEL_WIDTH = 120
_FEATURE_PITCH = 290
# Each row of clutter: where it stands, how large it is drawn, the distance between its heaps, the narrowest bay
# that it enters, and how far it leans towards the middle of the room, so that rows do not line up.
_CLUTTER_ROWS = ((266, 1.0, 340, 74, 0.0), (440, 1.2, 760, 190, 0.3), (625, 1.5, 520, 190, -0.3))

_Span = tuple[float, float]


def paint_backdrop(surface: pygame.Surface, theme: str, stage: pygame.Rect, lanes: int, *, arena: bool = False) -> None:
    """Paint all of `surface`, with `stage` cut into `lanes` equal columns. An arena's floor fills its column."""
    if lanes < 1:
        raise ValueError(f"a backdrop needs at least one lane, not {lanes}")
    art = load_backdrop(theme)
    surface.fill(art.ground)
    if stage.width > 0 and stage.height > 0:
        _Room(surface, art, stage, lanes, math.inf if arena else _WIDEST_LANE).paint()


def _lane_floor(column: float, index: int, widest: float) -> Floor:
    near = min(column * 0.965, widest)
    # A narrow lane tapers less, to keep room for the back of its queue.
    taper = pygame.math.lerp(0.84, 0.64, pygame.math.clamp((near - 210) / 360, 0, 1))
    return Floor(column * (index + 0.5), _SILL, _FOOTLIGHTS, near * taper, near)


def _centres(span: _Span, count: int) -> list[float]:
    return [span[0] + (span[1] - span[0]) * (index + 0.5) / count for index in range(count)]


def _take(stock: deque[Prop], room: float) -> Iterator[Prop]:
    """Props that fit side by side in `room`, the longest unused first."""
    for prop in list(stock):
        if prop.width <= room:
            stock.remove(prop)
            stock.append(prop)
            room -= prop.width
            yield prop


class _Room:
    def __init__(self, surface: pygame.Surface, art: Backdrop, stage: pygame.Rect, lanes: int, widest: float) -> None:
        self.surface, self.art, self.stage = surface, art, stage
        self.unit = stage.height / _HEIGHT
        self.left, self.right = -stage.x / self.unit, (surface.width - stage.x) / self.unit
        self.floors = [_lane_floor(stage.width / self.unit / lanes, index, widest) for index in range(lanes)]
        self.random = random.Random(lanes)
        self.picture = cache(rasterise)

    def paint(self) -> None:
        self.paint_ground()
        self.paint_wall()
        self.dress_wall()
        self.scatter_clutter()
        self.darken_edges()
        for index, floor in enumerate(self.floors):
            self.paint_lane(index, floor)
        self.hang_garlands()

    def pixel(self, x: float, y: float) -> tuple[float, float]:
        return self.stage.x + x * self.unit, self.stage.y + y * self.unit

    def put(self, prop: Prop, x: float, top: float, scale: float = 1, width: float = 0, colour: str = "") -> None:
        """Draw a prop centred on `x`. A `width` redraws it wider or narrower, with its outlines still even."""
        across, down = self.unit * (width / prop.width if width else scale), self.unit * scale
        picture = self.picture(prop, across, down, BLEED, colour)
        centre, y = self.pixel(x, top)
        self.surface.blit(picture, (round(centre - (prop.width / 2 + BLEED) * across), round(y - BLEED * down)))

    def tile(self, prop: Prop, bottom: int) -> int:
        """Repeat a prop across the screen, and return its top. Whole-pixel tiles leave no seams."""
        width, height = math.ceil(prop.width * self.unit), math.ceil(prop.height * self.unit)
        picture = self.picture(prop, width / prop.width, height / prop.height, 0, "")
        for x in range(self.stage.centerx % width - width, self.surface.width, width):
            self.surface.blit(picture, (x, bottom - height))
        return bottom - height

    def bays(self, y: float) -> list[_Span]:
        """The stretches beside and between the lanes at height `y`. The outer two run a little off the screen."""
        edges = [self.left - 24, *(x for floor in self.floors for x in floor.edges(y)), self.right + 24]
        return list(zip(edges[::2], edges[1::2], strict=True))

    def paint_ground(self) -> None:
        width, bottom = self.right - self.left, (self.surface.height - self.stage.y) / self.unit
        floor = Floor((self.left + self.right) / 2, _WALL_FOOT, max(bottom, _HEIGHT), width, width * 2)
        for outline, shade in pave(self.art.paving, floor, 2.6, self.random):
            colour = pygame.Color(self.art.ground).lerp("#c9c4ea", 0.035 + 0.035 * shade)
            points = [self.pixel(*point) for point in outline]
            pygame.draw.polygon(self.surface, colour, points)
            pygame.draw.aalines(self.surface, self.art.ground, True, points)

    def paint_wall(self) -> None:
        top = round(self.pixel(0, _WALL_FOOT)[1])
        while top > 0:
            top = self.tile(self.art.wall, top)
        self.tile(self.art.skirting, round(self.pixel(0, _WALL_FOOT + self.art.skirting.height / 2)[1]))

    def dress_wall(self) -> None:
        slots: list[float] = []
        for index, (left, right) in enumerate(self.bays(_SILL)):
            if right - left >= self.art.landmark.width + 12:
                centres = _centres((left, right), max(1, round((right - left) / _FEATURE_PITCH)))
                slots += centres
                for before, after in pairwise(centres):
                    self.put(self.art.divider, (before + after) / 2, 0)
            elif fitting := [prop for prop in self.art.fillers if prop.width <= right - left]:
                self.put(fitting[index % len(fitting)], (left + right) / 2, 0)
        # There is only one moon, so the landmark is never repeated.
        features = [self.art.features[index % len(self.art.features)] for index in range(len(slots) - 1)]
        features.insert(1, self.art.landmark)
        for prop, x in zip(features, slots, strict=False):
            self.put(prop, x, 0)

    def scatter_clutter(self) -> None:
        stock = deque(self.art.clutter)
        for foot, scale, pitch, narrowest, lean in _CLUTTER_ROWS:
            for left, right in self.bays(foot):
                if right - left < narrowest:
                    continue
                count = max(1, round((right - left) / pitch))
                room = (right - left) / count / scale - 16
                for centre in _centres((left, right), count):
                    heap = list(islice(_take(stock, room), self.random.choice((2, 3))))
                    slack = (room - sum(prop.width for prop in heap)) * scale
                    inwards = 1 if centre < (self.left + self.right) / 2 else -1
                    self.put_heap(heap, centre + slack * (lean * inwards + self.random.uniform(-0.2, 0.2)), foot, scale)

    def put_heap(self, heap: list[Prop], centre: float, foot: float, scale: float) -> None:
        """Stand props shoulder to shoulder, the shorter ones in front."""
        widths = [prop.width * scale * 0.92 for prop in heap]
        edges = accumulate(widths, initial=centre - sum(widths) / 2)
        placed = sorted(zip(heap, pairwise(edges), strict=True), key=lambda pair: -pair[0].height)
        for rank, (prop, (left, right)) in enumerate(placed):
            self.put(prop, (left + right) / 2, foot - (prop.height + 12 - 8 * rank) * scale, scale)

    def darken_edges(self) -> None:
        """Let the room fall into shadow towards the sides and under the HUD."""
        light = pygame.Surface((17, 25), depth=32)
        for row in range(light.height):
            y = (row / (light.height - 1) * self.surface.height - self.stage.y) / self.stage.height
            fall = min(0.6, max(-y * 2.2, (y - 0.35) * 0.6, 0))
            for column in range(light.width):
                level = (1 - fall) * (1 - 0.25 * (2 * column / (light.width - 1) - 1) ** 4)
                light.set_at((column, row), pygame.Color("#000010").lerp("#ffffff", level))
        light = pygame.transform.smoothscale(light, self.surface.size)
        self.surface.blit(light, special_flags=pygame.BLEND_RGB_MULT)

    def paint_lane(self, index: int, floor: Floor) -> None:
        art = self.art
        colour = art.lane_colours[index % len(art.lane_colours)]
        self.put(art.door, floor.centre, _SILL - art.door.height, width=floor.far, colour=colour)
        scale = pygame.math.clamp(floor.far / 340, 0.62, 1)
        if art.decals:
            sides = (-0.26, 0.26) if floor.far > 170 else (0,)
            for number, side in enumerate(sides, start=index * len(sides)):
                decal, x = art.decals[number % len(art.decals)], floor.centre + floor.far * side
                self.put(decal, x, _SILL - 8 - decal.height * scale, scale, colour=colour)
        self.put(lane_prop(art, floor, _HEIGHT, colour, self.random), floor.centre, 0)
        self.put(art.lamp, floor.centre, 0, scale, colour=colour)
        reach = (_LABEL_WIDTH / 2, floor.near / 2 - 6)
        for offset in _centres(reach, max(1, round((reach[1] - reach[0]) / 42))):
            for x in (floor.centre - offset, floor.centre + offset):
                self.put(art.footlight, x, (_FOOTLIGHTS + _HEIGHT - art.footlight.height) / 2, colour=colour)

    def hang_garlands(self) -> None:
        garland, door = self.art.garland, self.floors[0].far
        for left, right in self.bays(_SILL):
            # Over a narrow bay it reaches further across the doors, rather than be squeezed.
            overlap = pygame.math.clamp((garland.width * 0.7 - right + left) / 2, door * 0.16, door * 0.36)
            span = (left - overlap, right + overlap)
            count = max(1, round((span[1] - span[0]) / garland.width))
            width = (span[1] - span[0]) / count
            for x in _centres(span, count):
                self.put(garland, x, 0, pygame.math.clamp(width / garland.width, 0.5, 1), width)
