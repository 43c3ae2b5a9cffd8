"""The start screen: unfinished battles to resume, and encounters to begin."""

from functools import partial

from pygame import FRect

from game.content.catalogue import Listing, listings, own_encounters_folder
from game.content.encounter.loading import Encounter, load_encounter
from game.content.problems import FileError
from game.modes.star.state import StarBattle
from game.modes.unite.state import UniteBattle
from game.play.narration import plural
from game.play.shelf import Shelved, shelved_battles
from game.ui.art.sprites import Look, token
from game.ui.canvas import Canvas
from game.ui.overlays.dialog import Pager
from game.ui.overlays.help import HelpOverlay
from game.ui.overlays.settings import SettingsOverlay
from game.ui.scenes.scenery import draw_preview, draw_quiet_backdrop
from game.ui.shell import Screen, Shell
from game.ui.style import ACTIVE, EDGE, LOW_HEALTH, MUTED, OUTLINE, PANEL, SMALL, TEXT
from game.ui.widgets import Button, button_row, columns, halo, keycap

_CARDS = 3
_SAVE_PITCH = 92


class StartScene(Screen):
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.listings = listings()
        self.shelved = shelved_battles()
        self.show_finished = False
        self.cards, self.saves = Pager(), Pager()
        self._previews: dict[Listing, Encounter | None] = {}
        self._unread: list[Listing] = []

    def update(self) -> bool:
        """Previews are read one a frame, after the screen is up."""
        if not self._unread:
            return False
        listing = self._unread.pop(0)
        try:
            self._previews[listing] = load_encounter(listing.path)
        except FileError:
            self._previews[listing] = None
        return True

    def scroll(self, lines: int) -> None:
        self.cards.scroll(lines)

    def draw(self, canvas: Canvas) -> None:
        shell, area = self.shell, canvas.area
        draw_quiet_backdrop(canvas)
        table = canvas.role == "table"
        y = area.centery - 40 if table else area.y + 62
        width = canvas.text("Royale Battles", (area.centerx, y), 112, ACTIVE, "centre", display=True, rim=OUTLINE)
        for side in (-1, 1):
            canvas.icon("star", (area.centerx + side * (width / 2 + 70), y), 84, ACTIVE, line=6)
        canvas.text("Big fights for Pokerole, on one screen", (area.centerx, y + 84), 28, TEXT, "centre", rim=OUTLINE)
        if table:
            return

        saves = [one for one in self.shelved if self.show_finished or not (one.summary and one.summary["over"])]
        body = FRect(area.x, area.y + 186, area.width, area.height - 186 - 76)
        if self.shelved:
            self._draw_saves(canvas, FRect(body.x, body.y, 540, body.height), saves)
            body.x, body.width = body.x + 570, body.width - 570
        self._draw_encounters(canvas, body)
        hint = "Your own encounter: drop its file on this window."
        hint_width = canvas.text(hint, (area.x, area.bottom - 28), SMALL, TEXT, rim=OUTLINE)
        tip = f"Or keep it in {own_encounters_folder()} to have it listed here, or run: royale play FILE"
        canvas.hotspot(FRect(area.x, area.bottom - 48, hint_width, 40), "Own encounters", tip=tip)
        buttons = [
            Button("How to play", partial(shell.open, HelpOverlay(shell)), ("h",)),
            Button("Settings", partial(shell.open, SettingsOverlay(shell)), ("s",)),
            Button("Quit", shell.quit, ("q",)),
        ]
        button_row(canvas, FRect(area.x, area.bottom - 56, area.width, 56), buttons)

    def _draw_heading(self, canvas: Canvas, rect: FRect, words: str, buttons: list[Button]) -> FRect:
        width = canvas.text(words, (rect.x, rect.y + 22), 36, TEXT, display=True, rim=OUTLINE)
        button_row(canvas, FRect(rect.x + width + 20, rect.y, rect.width - width - 20, 44), buttons)
        return FRect(rect.x, rect.y + 60, rect.width, rect.height - 60)

    def _draw_saves(self, canvas: Canvas, rect: FRect, saves: list[Shelved]) -> None:
        toggle = Button(
            "Hide finished" if self.show_finished else "Show finished",
            partial(setattr, self, "show_finished", not self.show_finished),
        )
        finished = any(one.summary and one.summary["over"] for one in self.shelved)
        rect = self._draw_heading(canvas, rect, "Resume", [toggle] if finished else [])
        shown = saves[self.saves.window(len(saves), int((rect.height - 50) / _SAVE_PITCH))]
        if not saves:
            canvas.text("No battle is waiting.", (rect.x, rect.y + 20), 24, TEXT, rim=OUTLINE)
        button_row(canvas, FRect(rect.x, rect.bottom - 44, rect.width, 44), self.saves.buttons("Newer", "Older"))
        for index, save in enumerate(shown):
            cell, summary = FRect(rect.x, rect.y + index * _SAVE_PITCH, rect.width, _SAVE_PITCH - 12), save.summary
            title, newest = summary["title"] if summary else save.path.name, save is saves[0]
            tip = f"{summary['standing'] + '. ' if summary else ''}Last played {save.saved:%d %B %Y, %H:%M}."
            canvas.panel(cell, PANEL, ACTIVE if newest else EDGE, line=3, outlined=True)
            if canvas.hotspot(
                cell, f"Resume: {title}", partial(self.shell.open_file, save.path), ("r",) if newest else (), tip
            ):
                halo(canvas, cell)
            for species, types in summary["party"][:1] if summary else ():
                canvas.image(token(Look(species, tuple(types)), "left", canvas.px(60), ""), (cell.x + 42, cell.centery))
            right = cell.right - 14 - (keycap(canvas, "r", (cell.right - 44, cell.y + 26)) + 10 if newest else 0)
            right -= canvas.text(f"{save.saved:%d %b}", (right, cell.y + 26), SMALL, MUTED, "right") + 10
            canvas.text(title, (cell.x + 82, cell.y + 26), 26, TEXT, room=right - cell.x - 82, display=True)
            words, colour = (summary["standing"], MUTED) if summary else ("Damaged: pick it to see why", LOW_HEALTH)
            canvas.text(words, (cell.x + 82, cell.y + 57), SMALL, colour, room=cell.width - 94)

    def _draw_encounters(self, canvas: Canvas, rect: FRect) -> None:
        across = min(len(self.listings), _CARDS - bool(self.shelved))
        shown = self.listings[self.cards.window(len(self.listings), across)]
        self._unread = [listing for listing in shown if listing not in self._previews]
        canvas.moving |= bool(self._unread)
        rect = self._draw_heading(canvas, rect, "New battle", self.cards.buttons("Previous", "More"))
        self.cards.listen(canvas)
        for number, (listing, cell) in enumerate(zip(shown, columns(rect, across, 24), strict=True), 1):
            cell.height = min(cell.height, 760)
            keys = (str(number), *(("return",) if number == 1 and not self.shelved else ()))
            canvas.panel(cell, PANEL, EDGE, 22, 3, outlined=True)
            if canvas.hotspot(cell, listing.title, partial(self.shell.open_file, listing.path), keys):
                halo(canvas, cell, 22)
            words = FRect(cell.x + 26, cell.bottom - 210, cell.width - 52, 196)
            left = keycap(canvas, str(number), (words.x, words.y + 26)) + 14
            canvas.text(listing.title, (words.x + left, words.y + 26), 40, TEXT, room=words.width - left, display=True)
            if encounter := self._previews.get(listing):
                draw_preview(canvas, FRect(cell.x + 12, cell.y + 12, cell.width - 24, words.y - cell.y - 24), encounter)
                canvas.text(_facts(encounter), (words.x, words.y + 72), SMALL, ACTIVE, room=words.width)
                canvas.paragraph(encounter.description, FRect(words.x, words.y + 94, words.width, 90), colour=MUTED)
            elif listing in self._previews:
                canvas.text(
                    "This file has faults: pick it to see them.",
                    (words.x, words.y + 72),
                    SMALL,
                    LOW_HEALTH,
                    room=words.width,
                )


def _facts(encounter: Encounter) -> str:
    battle = encounter.battle
    if isinstance(battle, UniteBattle):
        return (
            f"{'v'.join(str(len(battle.team(side))) for side in battle.sides)} · {plural(battle.rounds, 'round')}"
            + " · fog of war" * battle.fog
        )
    assert isinstance(battle, StarBattle)
    enemies = plural(len(battle.fighters) - len(battle.party), "enemy", "enemies")
    return (
        f"{plural(len(battle.lanes), 'lane')} · {enemies}"
        + " · waves" * bool(battle.waves)
        + " · boss" * bool(battle.boss)
    )
