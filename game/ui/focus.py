"""Which hotspot is lit: the one under the mouse, or the one that the arrows have reached."""

import math

from pygame import FRect, Vector2

from game.ui.canvas import Canvas, Hotspot

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_DRAG_PIXELS = 8


class Focus:
    def __init__(self) -> None:
        self.mouse: tuple[int, int] | None = None  # None while the keys are in use
        self.rect: FRect | None = None
        self.tip_at = math.inf  # when the lit hotspot may explain itself
        self.held: Hotspot | None = None  # pressed with the button still down, and able to be dragged
        self.is_dragging = False
        self._held_at = (0, 0)

    def take_hold(self, spot: Hotspot) -> None:
        self.held, self._held_at = spot, self.mouse or (0, 0)

    def let_go(self) -> None:
        self.held, self.is_dragging = None, False

    def lit(self, canvas: Canvas) -> Hotspot | None:
        if self.mouse:
            at = (self.mouse[0] / canvas.scale, self.mouse[1] / canvas.scale)
            under = (spot for spot in reversed(canvas.hotspots) if spot.rect.collidepoint(at))
            return next((spot for spot in under if spot.takes or not self.is_dragging), None)
        return next((spot for spot in canvas.hotspots if spot.rect and spot.rect == self.rect), None)

    def point(self, position: tuple[int, int], tip_at: float = math.inf) -> None:
        self.mouse, self.rect, self.tip_at = position, None, tip_at
        self.is_dragging |= self.held is not None and math.dist(position, self._held_at) > _DRAG_PIXELS

    def clear(self) -> None:
        self.mouse = self.rect = None

    def move(self, canvas: Canvas, key: str) -> None:
        spots = [spot for spot in canvas.hotspots if spot.rect and not spot.mouse_only]
        current = None if self.mouse else self.lit(canvas)
        self.mouse, self.tip_at = None, 0
        if not spots:
            return
        if current is None:
            self.rect = min(spots, key=_likeliness).rect
        elif key in DIRECTIONS:
            self.rect = _nearest(current, spots, Vector2(DIRECTIONS[key])).rect
        else:
            self.rect = spots[(spots.index(current) + (1 if key == "tab" else -1)) % len(spots)].rect


def _likeliness(spot: Hotspot) -> tuple[bool, bool, bool]:
    """Focus starts on what a person most likely wants: a numbered card, else the default button."""
    return bool(spot.refusal) or not spot.action, not any(key.isdigit() for key in spot.keys), "return" not in spot.keys


def _nearest(current: Hotspot, spots: list[Hotspot], heading: Vector2) -> Hotspot:
    def cost(spot: Hotspot) -> float:
        way = Vector2(spot.rect.center) - current.rect.center
        half_breadth = (
            spot.rect.height + current.rect.height if heading.x else spot.rect.width + current.rect.width
        ) / 2
        aside = abs(way.cross(heading))
        return way.dot(heading) + 0.3 * aside + 3 * max(0, aside - half_breadth + 8)

    ahead = [spot for spot in spots if (Vector2(spot.rect.center) - current.rect.center).dot(heading) > 4]
    return min(ahead, key=cost, default=current)
