"""A page of plain text: a file's faults, or the log."""

from collections.abc import Sequence

from game.ui.canvas import LINE_HEIGHT, Canvas
from game.ui.overlays.dialog import Pager, dialog
from game.ui.shell import Screen, Shell
from game.ui.style import SMALL, TEXT
from game.ui.widgets import Button

_WIDTH = 1300
_PITCH = SMALL * LINE_HEIGHT + 3


class Notice(Screen):
    def __init__(
        self, shell: Shell, title: str, text: str | Sequence[tuple[str, str]], from_the_end: bool = False
    ) -> None:
        """`text` is plain, or paragraphs with their colours."""
        self.shell, self.title = shell, title
        self.paragraphs = [(line, TEXT) for line in text.splitlines()] if isinstance(text, str) else text
        self.pager = Pager(10**9 if from_the_end else 0)
        self._wrapped: tuple[float, list[tuple[str, str]]] = (0, [])

    def scroll(self, lines: int) -> None:
        self.pager.scroll(3 * lines)

    def draw(self, canvas: Canvas) -> None:
        if self._wrapped[0] != canvas.scale:
            lines = [(line, colour) for words, colour in self.paragraphs for line in canvas.lines(words, _WIDTH - 2)]
            self._wrapped = (canvas.scale, lines)
        lines = self._wrapped[1]
        page = min(len(lines), int((canvas.area.height - 160) / _PITCH))
        shown = lines[self.pager.window(len(lines), page)]
        buttons = self.pager.buttons("Earlier", "Later") or [Button("OK", self.shell.close, ("return",), primary=True)]
        rect = dialog(canvas, self.shell, self.title, (_WIDTH, page * _PITCH + 10), buttons)
        self.pager.listen(canvas)
        for index, (line, colour) in enumerate(shown):
            canvas.text(line, (rect.x, rect.y + (index + 0.5) * _PITCH), SMALL, colour)
