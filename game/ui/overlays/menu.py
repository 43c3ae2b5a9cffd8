"""A list of things to do."""

from collections.abc import Callable

from game.ui.canvas import Canvas
from game.ui.form import ROW_HEIGHT, Row, draw_rows
from game.ui.overlays.dialog import Pager, dialog
from game.ui.shell import Screen, Shell
from game.ui.widgets import columns

_COLUMN = 548
_DEPTH = 15


class Menu(Screen):
    def __init__(self, shell: Shell, title: str, groups: Callable[[], list[list[Row]]]) -> None:
        """Each group starts a column. They are asked for afresh at every frame, so they follow the battle."""
        self.shell, self.title, self.groups = shell, title, groups
        self.pager = Pager()

    def scroll(self, lines: int) -> None:
        self.pager.scroll(lines)

    def draw(self, canvas: Canvas) -> None:
        stacks = [group[start : start + _DEPTH] for group in self.groups() for start in range(0, len(group), _DEPTH)]
        shown = stacks[self.pager.window(len(stacks), 3)]
        size = (max(1, len(shown)) * (_COLUMN + 32) - 32, max(map(len, shown), default=1) * ROW_HEIGHT)
        rect = dialog(canvas, self.shell, self.title, size, self.pager.buttons())
        for column, items in zip(columns(rect, len(shown), 32), shown, strict=True):
            draw_rows(canvas, column, items)
