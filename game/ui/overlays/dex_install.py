"""Installing the full Pokédex: from the internet, or from a copy on this computer."""

from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.content.dex.install import Installed, summary
from game.content.dex.install_job import InstallJob
from game.content.dex.sources import copies_nearby, default_source
from game.content.dex.store import Store, store_path
from game.content.problems import FileError
from game.ui.art.decoding import decodes
from game.ui.canvas import Canvas
from game.ui.overlays.dialog import dialog
from game.ui.overlays.notice import Notice
from game.ui.plots import card, meter
from game.ui.shell import Screen, Shell
from game.ui.style import ACTIVE, HEALTH, MUTED, OUTLINE, RAISED, SMALL, TEXT
from game.ui.widgets import Button, button

_SIZE = (1180, 392)
_LONGEST = 1000
_REDRAW_SECONDS = 0.1
_ABOUT = (
    "Every species, move, ability and item, with pictures, from the community's Pokerole-Data on GitHub. "
    "The download is about 300 MB, and is needed only once."
)


def _what_is_installed() -> list[str]:
    try:
        return summary(Store(store_path()).counts()) if store_path().exists() else []
    except FileError:
        return ["The installed copy cannot be read. Install it again."]


class DexInstallOverlay(Screen):
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.source = ""
        self.job: InstallJob | None = None
        self.finished = False
        self._installed = _what_is_installed()
        self._copy = next(iter(copies_nearby()), None)
        self._redraw_at = 0.0

    def typed(self, text: str) -> bool:
        if self.job or self.finished or (text == " " and not self.source):
            return False
        self.source = self.source[:-1] if text == "\b" else (self.source + text)[:_LONGEST]
        return True

    def dropped(self, path: Path) -> bool:
        if not self.job:
            self.source, self.finished = str(path), False
        return True

    def _paste(self) -> None:
        try:
            pasted = pygame.scrap.get_text()
        except pygame.error:
            pasted = ""
        self.source = "".join(filter(str.isprintable, pasted))[:_LONGEST]
        if not self.source:
            self.shell.toast("Copy a folder's path, a zip's path or a URL first.")

    def _start(self) -> None:
        # Windows copies a path with quotes round it.
        self.job = InstallJob(self.source.strip().strip('"') or default_source(), decodes)
        self.job.start()

    def close(self) -> None:
        if self.job:
            self.job.cancel()
        self.job = None

    def update(self) -> bool:
        if self.job is None:
            return False
        if not self.job.is_alive():
            self._finish(self.job.outcome)
        elif self.shell.now < self._redraw_at:
            return False
        self._redraw_at = self.shell.now + _REDRAW_SECONDS
        return True

    def _finish(self, outcome: Installed | FileError | None) -> None:
        self.job, self._installed = None, _what_is_installed()
        self.finished = isinstance(outcome, Installed)
        if not isinstance(outcome, Installed):
            self.shell.open(Notice(self.shell, "Nothing was changed", str(outcome or "The install failed; try again.")))
        elif outcome.notes:
            self.shell.open(Notice(self.shell, "Installed, but for some pictures", "\n".join(map(str, outcome.notes))))

    def draw(self, canvas: Canvas) -> None:
        if self.job:
            action = Button("Cancel", self.close, ("c",))
        elif self.finished:
            action = Button("Done", self.shell.close, ("return",), primary=True)
        else:
            action = Button("Install" if self.source.strip() else "Download", self._start, ("return",), primary=True)
        rect = dialog(canvas, self.shell, "The full Pokédex", _SIZE, [action])
        canvas.paragraph(_ABOUT, FRect(rect.x, rect.y, rect.width, 70))
        self._draw_state(canvas, FRect(rect.x, rect.y + 78, rect.width, 144))
        lower = FRect(rect.x, rect.y + 240, rect.width, 140)
        if self.job:
            self._draw_progress(canvas, lower, self.job)
        elif self.finished:
            words = "Encounters can now name any species, and the Storyteller can bring any into a battle."
            canvas.text(words, (lower.centerx, lower.y + 56), 24, HEALTH, "centre", lower.width)
        else:
            self._draw_source(canvas, lower)

    def _draw_state(self, canvas: Canvas, rect: FRect) -> None:
        title = "Installed" if self._installed else "Not installed"
        inner = card(canvas, rect, title, edge=HEALTH if self.finished else RAISED)
        for index, line in enumerate(self._installed or ["The game is playing with its starter Pokédex."]):
            canvas.text(line, (inner.x, inner.y + 16 + 34 * index), 24, MUTED, room=inner.width)

    def _draw_progress(self, canvas: Canvas, rect: FRect, job: InstallJob) -> None:
        progress = job.progress
        canvas.text(progress.stage, (rect.x, rect.y + 18), 26, TEXT, display=True)
        canvas.text(progress.amount, (rect.right, rect.y + 18), 24, MUTED, "right")
        track = FRect(rect.x, rect.y + 52, rect.width, 24)
        meter(canvas, track, progress.done / progress.total if progress.total else 0, ACTIVE)
        if not progress.total:
            sweep = abs(self.shell.now / 2 % 2 - 1)
            canvas.panel(FRect(track.x + (track.width - 200) * sweep, track.y, 200, track.height), ACTIVE, "", 12)
        canvas.text("If you cancel, the Pokédex stays as it is.", (rect.x, rect.y + 112), SMALL, MUTED)

    def _draw_source(self, canvas: Canvas, rect: FRect) -> None:
        canvas.text("Or use a copy that you have", (rect.x, rect.y + 14), 26, TEXT, display=True)
        box = FRect(rect.x, rect.y + 40, rect.width - 252, 48)
        canvas.panel(box, OUTLINE, ACTIVE, 10)
        words = self.source + "|" if self.source else "Type a folder, a zip or a URL, or drop one on this window"
        room = box.width - 28
        # The end of a long path says the most.
        start = next(
            at for at in range(max(0, len(words) - 150), len(words)) if canvas.measure(words[at:], 24) < room - 30
        )
        words = f"…{words[start:]}" if start else words
        canvas.text(words, (box.x + 14, box.centery), 24, TEXT if self.source else MUTED, room=room)
        canvas.shortcut("Paste the source", self._paste, "ctrl+v")
        button(canvas, FRect(box.right + 12, box.y, 114, 48), Button("Paste", self._paste))
        refusal = None if self.source else "There is nothing to clear."
        clear = Button("Clear", partial(setattr, self, "source", ""), refusal=refusal)
        button(canvas, FRect(box.right + 138, box.y, 114, 48), clear)
        if self._copy:
            found = Button("Use the copy in Downloads", partial(self.dropped, self._copy), tip=self._copy.name)
            button(canvas, FRect(rect.x, box.bottom + 12, 400, 44), found, 24)
