"""The start screen: unfinished battles to resume, and encounters to begin.

Its first frame needs neither the engine nor any picture: those are imported and read afterwards, a frame at a time.
"""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.content.catalogue import Listing, listings, own_encounters_folder
from game.content.paths import saves_folder
from game.content.problems import FileError
from game.play.settings import CHOICES
from game.ui.canvas import Canvas
from game.ui.form import Switch, switch
from game.ui.overlays.dialog import Pager
from game.ui.overlays.help import HelpOverlay
from game.ui.overlays.settings import SettingsOverlay
from game.ui.scenes.start_cards import Preview, draw_listing, draw_save
from game.ui.shell import Screen, Shell
from game.ui.style import ACTIVE, GAP, OUTLINE, SMALL, TEXT
from game.ui.warm_up import warm_up
from game.ui.widgets import Button, button_row, columns, rows

if TYPE_CHECKING:
    from game.play.shelf import Shelved
    from game.ui.overlays.dex_install import DexInstallOverlay

_ACROSS = 3
_HEAD = 196
_SAVE_HEIGHT = 84
_SWITCH_WIDTH = 330
_TITLE_WIDTH = 540
_CARD_HEIGHTS = (190, 330)


class StartScene(Screen):
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.listings = listings()
        self.has_saves = any(saves_folder().glob("*"))
        self.shelved: list[Shelved] | None = None
        self.cards, self.saves = Pager(), Pager()
        self._installer: DexInstallOverlay | None = None
        self._was_covered = False
        self._previews: dict[Listing, Preview | None] = {}
        self._backdrop: Callable[[Canvas], None] = lambda canvas: canvas.cover(1)
        self._chores: list[Callable[[], None]] = [self._read_saves, self._fetch_backdrop, warm_up]
        self._unread: list[Listing] | None = None  # None until the first frame is up

    def update(self) -> bool:
        if self._was_covered and not self.shell.overlays:
            self._was_covered, self.listings = False, listings()  # the tuner may have saved a new one
            return True
        self._was_covered = bool(self.shell.overlays)
        if self._installer and self._installer.finished:
            self._installer, self._previews = None, {}
            return True
        if self._unread is None or not self.is_busy():
            return False
        if self._chores[1:] or not self._unread:
            self._chores.pop(0)()
        else:
            self._read_preview(self._unread.pop(0))
        return True

    def is_busy(self) -> bool:
        return bool(self._chores or self._unread)

    def interrupt(self, hurry: bool) -> bool:
        """A key for a save counts even before the saves are on screen."""
        self._read_saves()
        return False

    def scroll(self, lines: int) -> None:
        self.cards.scroll(lines)

    def _read_saves(self) -> None:
        from game.play.shelf import shelved_battles

        if self.shelved is None:
            self.shelved = shelved_battles()

    def _open_saves(self) -> None:
        from game.ui.overlays.saves import SavesOverlay

        self.shell.open(SavesOverlay(self.shell, partial(setattr, self, "shelved")))

    def _open_installer(self) -> None:
        from game.ui.overlays.dex_install import DexInstallOverlay

        self._installer = DexInstallOverlay(self.shell)
        self.shell.open(self._installer)

    def _choose_edition(self, edition: int) -> None:
        self.shell.change_setting("edition", edition)
        self._previews = {}

    def _fetch_backdrop(self) -> None:
        from game.ui.scenes.previews import draw_quiet_backdrop

        self._backdrop = draw_quiet_backdrop

    def _read_preview(self, listing: Listing) -> None:
        from game.content.encounter.loading import load_encounter
        from game.ui.scenes.previews import draw_preview, facts

        try:
            encounter = load_encounter(listing.path, self.shell.settings.edition)
        except FileError:
            self._previews[listing] = None
        else:
            draw = partial(draw_preview, encounter=encounter)
            self._previews[listing] = Preview(facts(encounter), encounter.description, draw, encounter.battle.edition)

    def draw(self, canvas: Canvas) -> None:
        shell, area = self.shell, canvas.area
        self._backdrop(canvas)
        if canvas.role == "table":
            _draw_title(canvas, area.centery - 40)
            return
        if self.has_saves:
            self._draw_saves(canvas, FRect(area.x, area.y, area.width, _HEAD - 2 * GAP))
        else:
            _draw_title(canvas, area.y + 58)
            self._draw_editions(canvas, FRect(area.right - _SWITCH_WIDTH, area.y + _HEAD - 64, _SWITCH_WIDTH, 48))
        self._draw_encounters(canvas, FRect(area.x, area.y + _HEAD, area.width, area.height - _HEAD - 80))
        hint = "Or drop a file on this window."
        hint_width = canvas.text(hint, (area.x, area.bottom - 28), SMALL, TEXT, rim=OUTLINE)
        tip = f"An encounter, a save, a map or sheets. Encounters in {own_encounters_folder()} are listed here."
        canvas.hotspot(FRect(area.x, area.bottom - 48, hint_width, 40), "Own encounters", tip=tip)
        buttons = [
            *self.cards.buttons("Previous", "More battles"),
            Button(
                "New battle", partial(shell.show_builder, None), ("n",), "Build an encounter of your own.", primary=True
            ),
            Button("Pokédex", self._open_installer, ("d",), "Install the full Pokédex: over a thousand species."),
            Button("How to play", partial(shell.open, HelpOverlay(shell)), ("h",)),
            Button("Settings", partial(shell.open, SettingsOverlay(shell)), ("s",)),
            Button("Quit", shell.quit, ("q",)),
        ]
        button_row(canvas, FRect(area.x + hint_width + 20, area.bottom - 56, area.width - hint_width - 20, 56), buttons)

    def _draw_saves(self, canvas: Canvas, rect: FRect) -> None:
        canvas.icon("star", (rect.x + 32, rect.y + 36), 62, ACTIVE, line=6)
        canvas.text("Royale Battles", (rect.x + 78, rect.y + 36), 72, ACTIVE, display=True, rim=OUTLINE)
        saves = [one for one in self.shelved or () if not (one.is_over or one.kept)]
        strip = FRect(rect.x, rect.bottom - _SAVE_HEIGHT, rect.width, _SAVE_HEIGHT)
        shown = saves[self.saves.window(len(saves), _ACROSS)]
        for save, cell in zip(shown, columns(strip, _ACROSS, 20), strict=False):
            draw_save(canvas, cell, save, partial(self.shell.open_file, save.path), newest=save is saves[0])
        if self.shelved is not None and not saves:
            canvas.text("No battle is waiting to be resumed.", strip.midleft, 26, TEXT, rim=OUTLINE)
        tip = "Finished battles and named copies too: open, rename or delete them."
        buttons = [*self.saves.buttons("Newer", "Older"), Button("All saves", self._open_saves, ("a",), tip)]
        editions = FRect(rect.right - _SWITCH_WIDTH, rect.y + 16, _SWITCH_WIDTH, 48)
        left = rect.x + _TITLE_WIDTH
        button_row(canvas, FRect(left, editions.y, editions.x - 20 - left, 48), buttons)
        self._draw_editions(canvas, editions)

    def _draw_editions(self, canvas: Canvas, rect: FRect) -> None:
        names = {number: f"Pokerole {number}.0" for number in CHOICES["edition"]}
        tip = "The rules by which these battles are played, unless a file names its own edition."
        switch(canvas, rect, Switch("Edition", self.shell.settings.edition, names, self._choose_edition, tip))

    def _draw_encounters(self, canvas: Canvas, rect: FRect) -> None:
        lines = [self.listings[start : start + _ACROSS] for start in range(0, len(self.listings), _ACROSS)]
        lines = lines[self.cards.window(len(lines), int((rect.height + 20) / (_CARD_HEIGHTS[0] + 20)))]
        shown = [listing for line in lines for listing in line]
        self._unread = [listing for listing in shown if listing not in self._previews]
        self.cards.listen(canvas)
        rect.height = min(rect.height, len(lines) * (_CARD_HEIGHTS[1] + 20))
        cells = [cell for row in rows(rect, len(lines), 20) for cell in columns(row, _ACROSS, 20)]
        for number, (listing, cell) in enumerate(zip(shown, cells, strict=False), 1):
            keys = (str(number),) * (number < 10) + ("return",) * (number == 1 and not self.has_saves)
            draw_listing(canvas, cell, listing, self._previews, keys, self.shell)


def _draw_title(canvas: Canvas, y: float) -> None:
    x = canvas.area.centerx
    width = canvas.text("Royale Battles", (x, y), 112, ACTIVE, "centre", display=True, rim=OUTLINE)
    for side in (-1, 1):
        canvas.icon("star", (x + side * (width / 2 + 70), y), 84, ACTIVE, line=6)
    canvas.text("Big fights for Pokerole, on one screen", (x, y + 92), 28, TEXT, "centre", rim=OUTLINE)
