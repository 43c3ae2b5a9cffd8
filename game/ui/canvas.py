"""One frame, as a list of pictures to show and of things that can be pressed.

Scenes lay out in the pixels of a 1080p screen; everything is rasterised at the window's own resolution.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal

import pygame
from pygame import FRect

from game.ui.art import shapes
from game.ui.art.lettering import lettering, shorten, width_of, wrap
from game.ui.style import EDGE, OUTLINE, PANEL, SMALL, TEXT

Point = tuple[float, float]
Action = Callable[[], object]
# One window alone, or the two halves of a pair.
Role = Literal["single", "table", "storyteller"]
Align = Literal["left", "centre", "right"]
Painter = Callable[[pygame.Surface], None]
Box = tuple[int, int, int, int]  # in the window's pixels; a tuple, so that items can be compared as a set
Item = tuple[pygame.Surface | Painter, Box, int]  # the last is its opacity

SAFE_SIZE = (1766.4, 993.6)
LINE_HEIGHT = 1.3


@dataclass(slots=True)
class Hotspot:
    rect: FRect
    label: str
    action: Action | None = None  # with none, it only explains itself
    keys: tuple[str, ...] = ()
    tip: str = ""
    refusal: str | None = None
    other_action: Action | None = None  # the right button's
    mouse_only: bool = False  # another hotspot does the same for the keys
    carries: Any = None  # what dragging it takes along
    ghost: pygame.Surface | None = None  # how that looks under the pointer
    takes: Callable[[Any], object] | None = None  # what a drop on it does


@dataclass(frozen=True, slots=True)
class Written:
    words: str
    rect: FRect
    size: float
    cut: bool
    may_be_cut: bool  # its whole is one input away
    layer: int


class Canvas:
    def __init__(
        self, pixels: tuple[int, int], role: Role = "single", zoom: float = 1, margin: float = 0.04, now: float = 0
    ) -> None:
        self.pixels, self.role, self.now = pixels, role, now
        self.scale = zoom * min(side * (1 - 2 * margin) / safe for side, safe in zip(pixels, SAFE_SIZE, strict=True))
        self.whole = FRect(0, 0, pixels[0] / self.scale, pixels[1] / self.scale)
        self.area = self.whole.inflate(-2 * margin * self.whole.width, -2 * margin * self.whole.height)
        self.items: list[Item] = []
        self.hotspots: list[Hotspot] = []
        self.written: list[Written] = []
        self.covers: list[tuple[FRect, int, int]] = []  # panels, with their layer and how much was written before
        self.layer = 0  # text may cover only the text of a lower layer
        self.lit: FRect | None = None  # under the pointer, or in focus
        self.moving = False  # whether the next frame will differ by itself
        self._live: list[tuple[Action, slice]] = []  # how to draw each, and its place among the items

    def live(self, draw: Action) -> None:
        """Draw something that depends on `now`, so that `advance` can draw it again without a new layout."""
        start = len(self.items)
        draw()
        self._live.append((draw, slice(start, len(self.items))))

    def advance(self, now: float) -> None:
        """Move the live parts on. Only their pictures change: what can be pressed stays as it was laid out."""
        old, laid_out = self.items, (self.hotspots, self.written, self.covers)
        self.items, self.hotspots, self.written, self.covers = [], [], [], []
        self.now, self.moving = now, False
        parts, self._live, done = self._live, [], 0
        for draw, span in parts:
            self.items += old[done : span.start]
            self.live(draw)
            done = span.stop
        self.items += old[done:]
        self.hotspots, self.written, self.covers = laid_out

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def box(self, rect: FRect) -> pygame.Rect:
        return pygame.Rect(self.px(rect.x), self.px(rect.y), self.px(rect.width), self.px(rect.height))

    def image(self, picture: pygame.Surface, centre: Point, opacity: float = 1) -> None:
        width, height = picture.size
        self.put(picture, (centre[0] * self.scale - width / 2, centre[1] * self.scale - height / 2), opacity)

    def put(self, picture: pygame.Surface, corner: Point = (0, 0), opacity: float = 1) -> None:
        """Place a picture by its top left corner, in the window's own pixels."""
        self.items.append((picture, (round(corner[0]), round(corner[1]), *picture.size), round(255 * opacity)))

    def paint(self, rect: FRect, painter: Painter) -> None:
        """Something drawn afresh on every frame, within `rect`."""
        box = self.box(rect)
        self.items.append((painter, (*box.topleft, *box.size), 255))

    def panel(
        self,
        rect: FRect,
        fill: str = PANEL,
        edge: str = EDGE,
        radius: float = 14,
        line: float = 2,
        *,
        outlined: bool = False,
        square_foot: bool = False,
    ) -> None:
        if outlined:
            self.panel(rect.inflate(6, 8).move(0, 1), "", OUTLINE, radius + 3, 8)
        box = self.box(rect)
        picture = shapes.panel(box.size, fill, edge, self.px(radius), max(1, self.px(line)), square_foot)
        self.put(picture, box.topleft)
        if fill:
            self.covers.append((rect, self.layer, len(self.written)))

    def icon(
        self, name: str, centre: Point, size: float, fill: str, edge: str = OUTLINE, line: float = 8, opacity: float = 1
    ) -> None:
        self.image(shapes.icon(name, max(1, self.px(size)), fill, edge, line), centre, opacity)

    def glow(self, centre: Point, size: Point, colour: str, strength: float) -> None:
        self.image(shapes.glow((self.px(size[0]), self.px(size[1])), colour, strength), centre)

    def _letter_size(self, size: float) -> int:
        return max(1, int(size * self.scale + 0.01))

    def measure(self, words: str, size: float = SMALL, display: bool = False) -> float:
        return width_of(words, "display" if display else "body", self._letter_size(size)) / self.scale

    def text(
        self,
        words: str,
        at: Point,
        size: float = SMALL,
        colour: str = TEXT,
        align: Align = "left",
        room: float | None = None,
        *,
        display: bool = False,
        rim: str = "",
        may_be_cut: bool = False,
        opacity: float = 1,
    ) -> float:
        """Write one line, centred on `at`'s height, and return its width. It shrinks, then shortens, to fit `room`."""
        if not words:
            return 0
        face, shown = "display" if display else "body", words
        if room is not None:
            while size > SMALL and self.measure(words, size, display) > room:
                size = max(SMALL, size - 2)
            shown = shorten(words, face, self._letter_size(size), self.px(room))
        width = self.measure(shown, size, display)
        left = at[0] - width * {"left": 0, "centre": 0.5, "right": 1}[align]
        self.image(lettering(shown, face, self._letter_size(size), colour, rim), (left + width / 2, at[1]), opacity)
        self.written.append(
            Written(
                words, FRect(left, at[1] - size * 0.45, width, size * 0.9), size, shown != words, may_be_cut, self.layer
            )
        )
        return width

    def lines(self, words: str, room: float, size: float = SMALL) -> tuple[str, ...]:
        return wrap(words, "body", self._letter_size(size), self.px(room))

    def paragraph(
        self,
        words: str,
        rect: FRect,
        size: float = SMALL,
        colour: str = TEXT,
        align: Align = "left",
        *,
        may_be_cut: bool = False,
    ) -> float:
        """Write as many wrapped lines as `rect` holds, and return their height."""
        pitch = size * LINE_HEIGHT
        lines, most = list(self.lines(words, rect.width, size)), max(1, int(rect.height / pitch + 0.2))
        if len(lines) > most:
            lines[most - 1 :] = [" ".join(lines[most - 1 :])]
        x = {"left": rect.left, "centre": rect.centerx, "right": rect.right}[align]
        for index, line in enumerate(lines):
            self.text(
                line, (x, rect.top + pitch * (index + 0.5)), size, colour, align, rect.width + 1, may_be_cut=may_be_cut
            )
        return pitch * len(lines)

    def hotspot(
        self,
        rect: FRect,
        label: str,
        action: Action | None = None,
        keys: tuple[str, ...] = (),
        tip: str = "",
        refusal: str | None = None,
        other_action: Action | None = None,
    ) -> bool:
        """Make the rectangle pressable, and say whether it is lit."""
        self.hotspots.append(Hotspot(rect, label, action, keys, tip, refusal, other_action))
        return self.lit == rect

    def shortcut(self, label: str, action: Action, *keys: str, refusal: str | None = None) -> None:
        self.hotspots.append(Hotspot(FRect(), label, action, keys, refusal=refusal))

    def bound_to(self, key: str) -> Hotspot | None:
        for name in (key, key.removeprefix("shift+")):
            if spot := next((one for one in reversed(self.hotspots) if name in one.keys), None):
                return spot
        return None

    def raise_layer(self) -> None:
        self.layer += 1

    def cover(self, opacity: float = 0.72) -> None:
        """Dim everything so far, and make it deaf."""
        self.hotspots.clear()
        self.raise_layer()
        self.put(_shade(self.pixels), opacity=opacity)


@lru_cache(maxsize=2)
def _shade(size: tuple[int, int]) -> pygame.Surface:
    shade = pygame.Surface(size)
    shade.fill(OUTLINE)
    return shade
