"""Every save, finished or not: to open, rename or delete."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.play.shelf import DAYS_KEPT_ASIDE, Shelved, bring_back, delete, rename, shelved_battles
from game.ui.canvas import Canvas
from game.ui.overlays.dialog import Pager, dialog
from game.ui.overlays.text_entry import TextEntry
from game.ui.shell import Screen, Shell
from game.ui.style import ACTIVE, EDGE, LOW_HEALTH, MUTED, OUTLINE, SMALL, TEXT
from game.ui.widgets import Button, button, columns

_PITCH = 88
_PAGE = 8


def standing_words(save: Shelved) -> tuple[str, str]:
    return (save.summary["standing"], MUTED) if save.summary else ("Damaged: pick it to see why", LOW_HEALTH)


class SavesOverlay(Screen):
    def __init__(self, shell: Shell, changed: Callable[[list[Shelved]], object]) -> None:
        self.shell, self.changed = shell, changed
        self.saves = shelved_battles()
        self.deleted: list[Path] = []
        self.pager = Pager()

    def scroll(self, lines: int) -> None:
        self.pager.scroll(lines)

    def _look_again(self) -> None:
        self.saves = shelved_battles()
        self.changed(self.saves)

    def _ask_name(self, save: Shelved) -> None:
        def accept(name: str) -> None:
            rename(save.path, name)
            self._look_again()

        self.shell.open(TextEntry(self.shell, "A new name", save.title, accept))

    def _delete(self, save: Shelved) -> None:
        delete(save.path)
        self.deleted.append(save.path)
        self._look_again()

    def _undo(self) -> None:
        bring_back(self.deleted.pop())
        self._look_again()

    def draw(self, canvas: Canvas) -> None:
        shown = self.saves[self.pager.window(len(self.saves), min(_PAGE, int((canvas.area.height - 160) / _PITCH)))]
        undo = Button("Undo delete", self._undo, ("u",), refusal=None if self.deleted else "Nothing has been deleted.")
        size = (1400, max(1, len(shown)) * _PITCH)
        rect = dialog(canvas, self.shell, "Saves", size, [*self.pager.buttons("Newer", "Older"), undo])
        self.pager.listen(canvas)
        if not shown:
            canvas.text("There are no saves.", rect.center, 26, MUTED, "centre")
        for index, save in enumerate(shown):
            self._draw_row(canvas, FRect(rect.x, rect.y + index * _PITCH, rect.width, _PITCH - 10), save)

    def _draw_row(self, canvas: Canvas, row: FRect, save: Shelved) -> None:
        canvas.panel(row, OUTLINE, EDGE, 12)
        tools = FRect(row.right - 436, row.centery - 22, 420, 44)
        top, bottom, right = row.centery - 16, row.centery + 17, tools.x - 20
        kind = "Named copy" if save.kept else "Finished" if save.is_over else "Autosave"
        canvas.text(kind, (right, top), SMALL, ACTIVE, "right")
        canvas.text(f"{save.saved:%d %b %Y, %H:%M}", (right, bottom), SMALL, MUTED, "right")
        room, (words, colour) = right - row.x - 250, standing_words(save)
        canvas.text(save.title, (row.x + 18, top), 28, TEXT, room=room, display=True)
        canvas.text(words, (row.x + 18, bottom), SMALL, colour, room=room, may_be_cut=True)
        specs = (
            Button("Open", partial(self.shell.open_file, save.path)),
            Button("Rename", partial(self._ask_name, save)),
            Button("Delete", partial(self._delete, save), tip=f"It is kept aside for {DAYS_KEPT_ASIDE} days."),
        )
        for spec, cell in zip(specs, columns(tools, len(specs)), strict=True):
            button(canvas, cell, spec, 24)
            canvas.hotspots[-1].label = f"{spec.label}: {save.title}"
