"""Typing one line, at the keyboard or on keys on the screen."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.form import toggle
from game.ui.overlays.dialog import dialog
from game.ui.shell import Screen, Shell
from game.ui.style import ACTIVE, EDGE, MUTED, OUTLINE, TEXT
from game.ui.widgets import Button, columns

_KEYS = ("abcdefghijklm", "nopqrstuvwxyz", "1234567890-'.")
_PITCH = 54


def edited(text: str, typed: str, longest: int) -> str:
    return text[:-1] if typed == "\b" else (text + typed)[:longest]


def draw_field(canvas: Canvas, rect: FRect, text: str, hint: str = "", *, selected: bool = False) -> None:
    """A long text shows its end, where the typing goes on."""
    canvas.panel(rect, OUTLINE, ACTIVE if text or not hint else EDGE, 10)
    at, room, size = (rect.x + 14, rect.centery), rect.width - 28, min(28, rect.height / 2 + 2)
    if hint and not text:
        canvas.text(hint, at, size, MUTED, room=room)
        return
    shown = text[-200:] + "|" * (not selected)
    while canvas.measure(shown, size) > room:
        shown = "…" + shown[2:]
    if selected:
        canvas.panel(FRect(at[0] - 4, rect.y + 8, canvas.measure(shown, size) + 8, rect.height - 16), EDGE, "", 6)
    canvas.text(shown, at, size, TEXT)


class TextEntry(Screen):
    def __init__(
        self,
        shell: Shell,
        title: str,
        text: str,
        accept: Callable[[str], object],
        longest: int = 60,
        *,
        may_be_empty: bool = False,
    ) -> None:
        self.shell, self.title, self.text, self.accept = shell, title, text, accept
        self.longest, self.may_be_empty = max(longest, len(text)), may_be_empty
        self.selected = bool(text)  # so that typing replaces it
        self.capitals = True

    def typed(self, text: str) -> bool:
        self.text = edited("" if self.selected else self.text, text, self.longest)
        self.selected, self.capitals = False, not self.text
        return True

    def _finish(self) -> None:
        self.shell.close()
        self.accept(" ".join(self.text.split()))

    def draw(self, canvas: Canvas) -> None:
        refusal = None if self.text.strip() or self.may_be_empty else "Type something first."
        done = Button("Done", self._finish, ("return",), refusal=refusal, primary=True)
        rect = dialog(canvas, self.shell, self.title, (1100, 82 + 4 * _PITCH), [done])
        field, unselect = FRect(rect.x, rect.y + 4, rect.width, 60), partial(setattr, self, "selected", False)
        if self.selected:
            canvas.hotspot(
                field, "Keep the text", unselect, ("right", "end"), "Type to replace it, or press here to add to it."
            )
        draw_field(canvas, field, self.text, selected=self.selected)
        lines = [FRect(rect.x, rect.y + 82 + index * _PITCH, rect.width, _PITCH - 6) for index in range(4)]
        for letters, line in zip(_KEYS, lines, strict=False):
            for letter, cell in zip(
                letters.upper() if self.capitals else letters, columns(line, len(letters), 6), strict=True
            ):
                toggle(canvas, cell, False, Button(letter, partial(self.typed, letter)), "Key")
        capitals, space, erase = columns(lines[-1], 3, 6)
        toggle(
            canvas, capitals, self.capitals, Button("Capitals", partial(setattr, self, "capitals", not self.capitals))
        )
        toggle(canvas, space, False, Button("Space", partial(self.typed, " ")))
        toggle(canvas, erase, False, Button("Erase", partial(self.typed, "\b")))
