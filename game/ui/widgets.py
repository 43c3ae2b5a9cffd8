"""Buttons, keycaps and other small parts that every screen uses."""

from dataclasses import dataclass

from pygame import FRect

from game.ui.canvas import LINE_HEIGHT, Action, Canvas, Point
from game.ui.style import ACTIVE, EDGE, GAP, MUTED, OUTLINE, PANEL, RAISED, REACHABLE, SMALL, TEXT

_KEY_NAMES = {"return": "Enter", "escape": "Esc", "space": "Space", "delete": "Del"}
_TIP_WIDTH = 760


@dataclass(slots=True)
class Button:
    label: str
    action: Action
    keys: tuple[str, ...] = ()
    tip: str = ""
    refusal: str | None = None
    primary: bool = False


def columns(rect: FRect, count: int, gap: float = GAP) -> list[FRect]:
    width = (rect.width - gap * (count - 1)) / max(1, count)
    return [FRect(rect.x + index * (width + gap), rect.y, width, rect.height) for index in range(count)]


def rows(rect: FRect, count: int, gap: float = GAP) -> list[FRect]:
    height = (rect.height - gap * (count - 1)) / max(1, count)
    return [FRect(rect.x, rect.y + index * (height + gap), rect.width, height) for index in range(count)]


def centred(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def key_name(key: str) -> str:
    return _KEY_NAMES.get(key, key.upper())


def keycap_width(canvas: Canvas, key: str) -> float:
    return max(30, canvas.measure(key_name(key), display=True) + 14)


def keycap(canvas: Canvas, key: str, left: Point) -> float:
    """Draw the key to the right of `left`, and return its width."""
    cap = FRect(left[0], left[1] - 15, keycap_width(canvas, key), 30)
    canvas.panel(cap, TEXT, OUTLINE, 8)
    canvas.text(key_name(key), cap.center, SMALL, OUTLINE, "centre", display=True)
    return cap.width


def halo(canvas: Canvas, rect: FRect, radius: float = 14) -> None:
    canvas.panel(rect.inflate(10, 10), "", REACHABLE, radius + 5, 4)


def button(canvas: Canvas, rect: FRect, spec: Button, size: float = 26) -> None:
    lit = canvas.hotspot(rect, spec.label, spec.action, spec.keys, spec.tip, spec.refusal)
    fill, ink = (PANEL, "#a9a3d0") if spec.refusal else (ACTIVE, OUTLINE) if spec.primary else (RAISED, TEXT)
    canvas.panel(rect, fill, RAISED if spec.refusal else "#fff0a8" if spec.primary else EDGE, 11, outlined=True)
    if lit:
        halo(canvas, rect, 11)
    left = rect.x + 8
    if spec.keys and canvas.measure(spec.label, display=True) + keycap_width(canvas, spec.keys[0]) + 22 <= rect.width:
        left += keycap(canvas, spec.keys[0], (left, rect.centery)) + 8
        canvas.text(spec.label, (left, rect.centery), size, ink, room=rect.right - left - 6, display=True)
    else:
        canvas.text(spec.label, rect.center, size, ink, "centre", rect.width - 12, display=True)


def button_row(canvas: Canvas, rect: FRect, specs: list[Button]) -> None:
    """Buttons as wide as their words, from the right edge leftwards."""
    widths = [
        canvas.measure(spec.label, 26, True) + (keycap_width(canvas, spec.keys[0]) + 34 if spec.keys else 36)
        for spec in specs
    ]
    squeeze = min(1, (rect.width - GAP * (len(specs) - 1)) / max(1, sum(widths)))
    right = rect.right
    for spec, width in zip(reversed(specs), reversed(widths), strict=True):
        button(canvas, FRect(right - width * squeeze, rect.y, width * squeeze, rect.height), spec)
        right -= width * squeeze + GAP


def icon_button(canvas: Canvas, rect: FRect, name: str, spec: Button) -> None:
    lit = canvas.hotspot(rect, spec.label, spec.action, spec.keys, spec.tip, spec.refusal)
    canvas.panel(rect, PANEL if spec.refusal else RAISED, REACHABLE if lit else EDGE, 9, 4 if lit else 2)
    canvas.icon(name, rect.center, 20, EDGE if spec.refusal else TEXT, "")


def chip(canvas: Canvas, words: str, at: Point, colour: str, *, solid: bool = False, anchor: float = 0) -> FRect:
    """A small label; `anchor` is how much of it lies to the left of `at`."""
    width = canvas.measure(words) + 20
    rect = FRect(at[0] - width * anchor, at[1] - 15, width, 30)
    canvas.panel(rect, colour if solid else OUTLINE, OUTLINE if solid else colour, 12)
    canvas.text(words, rect.center, SMALL, OUTLINE if solid else colour, "centre")
    return rect


def numbered(canvas: Canvas, shape: str, centre: Point, number: int, fill: str, size: float = 36) -> None:
    """Each kind of number has its own shape: a coin for points, a hexagon for a badge, a square for steps."""
    width = canvas.measure(str(number), display=True) + 12
    if width > size + 2:
        canvas.panel(centred(centre, width + 6, size - 2), fill, OUTLINE, size / 2, 3)
    else:
        canvas.icon(shape, centre, size, fill)
    canvas.text(str(number), centre, max(SMALL, size * 0.62), OUTLINE, "centre", display=True)


def bubble(canvas: Canvas, words: str, near: FRect, edge: str = MUTED) -> FRect:
    """A note above `near`, or below it where there is no room."""
    lines = canvas.lines(words, _TIP_WIDTH)
    rect = FRect(0, 0, max(map(canvas.measure, lines)) + 34, len(lines) * SMALL * LINE_HEIGHT + 22)
    rect.midbottom = (near.centerx, near.top - 12)
    if rect.top < canvas.area.top:
        rect.top = near.bottom + 12
    rect.clamp_ip(canvas.area)
    canvas.raise_layer()
    canvas.panel(rect, OUTLINE, edge, 12)
    for index, line in enumerate(lines):
        canvas.text(line, (rect.x + 17, rect.y + 11 + (index + 0.5) * SMALL * LINE_HEIGHT))
    return rect
