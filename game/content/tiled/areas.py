"""The ground that a zone's shape covers."""

import cmath
import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from game.modes.zone_map import Point

POINT_SIZE = 76.0

# A link snapped to the grid often ends exactly on an outline.
_SLACK = 0.5
_ELLIPSE_CORNERS = 40


@dataclass(frozen=True, slots=True)
class Area:
    shape: str  # rectangle, ellipse, polygon or point
    centre: Point
    size: Point
    corners: tuple[Point, ...] = ()

    @classmethod
    def polygon(cls, corners: tuple[Point, ...]) -> "Area":
        xs, ys = zip(*corners, strict=True)
        centre = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        return cls("polygon", centre, (max(xs) - min(xs), max(ys) - min(ys)), corners)

    @property
    def span(self) -> tuple[float, float]:
        """It holds nothing to the left or the right of these."""
        return self.centre[0] - self.size[0] / 2 - _SLACK, self.centre[0] + self.size[0] / 2 + _SLACK

    @property
    def outline(self) -> tuple[Point, ...]:
        if self.shape == "polygon":
            return self.corners
        around = [cmath.rect(1, math.tau * step / _ELLIPSE_CORNERS) for step in range(_ELLIPSE_CORNERS)]
        spokes = (-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j) if self.shape == "rectangle" else around
        (x, y), (width, height) = self.centre, self.size
        return tuple((x + spoke.real * width / 2, y + spoke.imag * height / 2) for spoke in spokes)

    @property
    def middle(self) -> Point:
        """Where tokens stand. The centre of an L or a ring lies outside it, so they take its widest part there."""
        if self.shape != "polygon" or self._encloses(self.centre):
            return self.centre
        crossings = sorted(self._crossings(self.centre[1]))
        spans = zip(crossings[::2], crossings[1::2], strict=True)
        left, right = max(spans, key=lambda span: span[1] - span[0], default=(self.centre[0],) * 2)
        return (left + right) / 2, self.centre[1]

    def holds(self, point: Point) -> bool:
        across, down = (abs(point[axis] - self.centre[axis]) / (self.size[axis] / 2 + _SLACK) for axis in (0, 1))
        if self.shape == "polygon":
            return down <= 1 and self._encloses(point)
        return (max(across, down) if self.shape == "rectangle" else math.hypot(across, down)) <= 1

    def _encloses(self, point: Point) -> bool:
        inside = sum(point[0] < x for x in self._crossings(point[1])) % 2 == 1
        return inside or any(_distance_to_edge(point, *edge) <= _SLACK for edge in self._edges())

    def _edges(self) -> Iterator[tuple[Point, Point]]:
        return pairwise((*self.corners, self.corners[0]))

    def _crossings(self, y: float) -> Iterator[float]:
        for start, end in self._edges():
            if (start[1] > y) != (end[1] > y):
                yield start[0] + (y - start[1]) * (end[0] - start[0]) / (end[1] - start[1])


def _distance_to_edge(point: Point, start: Point, end: Point) -> float:
    edge, reach = complex(*end) - complex(*start), complex(*point) - complex(*start)
    share = min(max((reach / edge).real, 0), 1) if edge else 0
    return abs(reach - share * edge)
