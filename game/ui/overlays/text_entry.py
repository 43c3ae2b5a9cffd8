"""Typing one line."""

from collections.abc import Callable

from game.ui.canvas import Canvas
from game.ui.overlays.dialog import dialog
from game.ui.shell import Screen, Shell
from game.ui.style import ACTIVE, OUTLINE
from game.ui.widgets import Button

_LONGEST = 60


class TextEntry(Screen):
    def __init__(self, shell: Shell, title: str, text: str, accept: Callable[[str], object]) -> None:
        self.shell, self.title, self.text, self.accept = shell, title, text[:_LONGEST], accept

    def typed(self, text: str) -> bool:
        self.text = self.text[:-1] if text == "\b" else (self.text + text)[:_LONGEST]
        return True

    def _finish(self) -> None:
        self.shell.close()
        self.accept(self.text)

    def draw(self, canvas: Canvas) -> None:
        done = Button(
            "Done",
            self._finish,
            ("return",),
            refusal=None if self.text.strip() else "Type something first.",
            primary=True,
        )
        rect = dialog(canvas, self.shell, self.title, (1100, 76), [done]).inflate(0, -16)
        canvas.panel(rect, OUTLINE, ACTIVE, 10)
        canvas.text(self.text + "|", (rect.x + 16, rect.centery), 28, room=rect.width - 32)
