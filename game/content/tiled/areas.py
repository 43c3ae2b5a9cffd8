"""The ground that a zone's shape covers."""

import math
from dataclasses import dataclass

from game.modes.zone_map import Point

POINT_SIZE = 76.0

# A link snapped to the grid often ends exactly on an outline.
_SLACK = 0.5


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

    def holds(self, point: Point) -> bool:
        across, down = (abs(point[axis] - self.centre[axis]) / (self.size[axis] / 2 + _SLACK) for axis in (0, 1))
        if self.shape == "polygon":
            return self._encloses(point)
        return (max(across, down) if self.shape == "rectangle" else math.hypot(across, down)) <= 1

    def _encloses(self, point: Point) -> bool:
        x, y = point
        inside = False
        for start, end in zip(self.corners, (*self.corners[1:], self.corners[0]), strict=True):
            if _distance_to_edge(point, start, end) <= _SLACK:
                return True
            if (start[1] > y) != (end[1] > y):
                inside ^= x < start[0] + (y - start[1]) * (end[0] - start[0]) / (end[1] - start[1])
        return inside


def _distance_to_edge(point: Point, start: Point, end: Point) -> float:
    edge, reach = complex(*end) - complex(*start), complex(*point) - complex(*start)
    share = min(max((reach / edge).real, 0), 1) if edge else 0
    return abs(reach - share * edge)
