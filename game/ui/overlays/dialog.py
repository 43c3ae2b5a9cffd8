"""The frame that every overlay sits in."""

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.shell import Shell
from game.ui.style import EDGE, PANEL, TEXT
from game.ui.widgets import Button, button, button_row, centred

_HEAD = 76
_FOOT = 74
_PAD = 28


def dialog(
    canvas: Canvas, shell: Shell, title: str, size: tuple[float, float], buttons: list[Button] | None = None
) -> FRect:
    """Draw it round content of this size, or as near as fits, and return the room for that content."""
    foot = _FOOT if buttons else _PAD - 8
    rect = centred(
        canvas.area.center, min(canvas.area.width, size[0] + 2 * _PAD), min(canvas.area.height, size[1] + _HEAD + foot)
    )
    for around in (canvas.whole, rect):
        canvas.hotspot(
            around, "Outside" if around is canvas.whole else "Dialog", shell.close if around is canvas.whole else None
        )
        canvas.hotspots[-1].mouse_only = True
    canvas.panel(rect, PANEL, EDGE, 22, 3, outlined=True)
    canvas.text(title, (rect.x + _PAD, rect.y + 40), 36, TEXT, room=rect.width - 230, display=True)
    button(canvas, FRect(rect.right - _PAD - 150, rect.y + 18, 150, 44), Button("Close", shell.close, ("escape",)))
    if buttons:
        button_row(canvas, FRect(rect.x + _PAD, rect.bottom - 66, rect.width - 2 * _PAD, 48), buttons)
    return FRect(rect.x + _PAD, rect.y + _HEAD, rect.width - 2 * _PAD, rect.height - _HEAD - foot)


class Pager:
    """Which part of a long list is in sight."""

    def __init__(self, first: int = 0) -> None:
        self.first = first
        self._page = self._length = 1

    def window(self, length: int, page: int) -> slice:
        self._length, self._page = length, max(1, page)
        self.first = max(0, min(self.first, length - self._page))
        return slice(self.first, self.first + self._page)

    def scroll(self, lines: int) -> None:
        self.first = max(0, self.first + lines)

    def buttons(self, back: str = "Previous", forward: str = "Next") -> list[Button]:
        if self._length <= self._page:
            return []
        at_end = self.first + self._page >= self._length
        return [
            Button(back, lambda: self.scroll(-self._page), refusal=None if self.first else "This is the start."),
            Button(forward, lambda: self.scroll(self._page), refusal="This is the end." if at_end else None),
        ]

    def listen(self, canvas: Canvas) -> None:
        canvas.shortcut("Page up", lambda: self.scroll(-self._page), "page up")
        canvas.shortcut("Page down", lambda: self.scroll(self._page), "page down")
