"""The party's condition, and the files that it is about to be written to."""

from pygame import FRect

from game.play.condition import Keeping, lasting_ailments
from game.rules.ailments import AILMENTS
from game.rules.fighter import Fighter
from game.ui.art import sprites
from game.ui.canvas import Canvas
from game.ui.overlays.dialog import Pager, dialog
from game.ui.shell import Screen
from game.ui.style import ACTIVE, LOW_HEALTH, MUTED, SMALL, TEXT
from game.ui.table.sitting import Sitting
from game.ui.widgets import Button

_WIDTH = 1200
_PITCH = 54
_MOST_LISTED = 8
_HEADS = {"HP": 320, "Will": 420, "Lasting ailments": 510, "Written to": 820}


class KeepingOverlay(Screen):
    def __init__(self, sitting: Sitting) -> None:
        self.sitting, self.shell = sitting, sitting.shell
        self.keeping = Keeping.plan(sitting.session)
        self.pager = Pager()

    def scroll(self, lines: int) -> None:
        self.pager.scroll(lines)

    def _write(self) -> None:
        self.shell.working("Writing…")
        keeping = Keeping.plan(self.sitting.session)  # An editor may have saved a file meanwhile.
        keeping.write()
        self.shell.close()
        self.shell.toast(f"The party's condition is in {' and '.join(map(str, dict.fromkeys(keeping.files.values())))}")

    def draw(self, canvas: Canvas) -> None:
        party = self.keeping.party[self.pager.window(len(self.keeping.party), _MOST_LISTED)]
        buttons = [*self.pager.buttons("Up", "Down"), Button("Write", self._write, ("return",), primary=True)]
        rect = dialog(canvas, self.shell, "Keep for the next battle", (_WIDTH, 120 + _PITCH * len(party)), buttons)
        for head, x in _HEADS.items():
            canvas.text(head, (rect.x + x, rect.y + 16), SMALL, MUTED)
        for index, fighter in enumerate(party):
            self._draw_row(canvas, FRect(rect.x, rect.y + 40 + index * _PITCH, rect.width, _PITCH), fighter)
        words, colour = "Only HP, Will and ailments change. Comments and layout stay as they are.", MUTED
        if self.keeping.reason:
            words, colour = f"The party goes into a new file in your parties folder: {self.keeping.reason}.", ACTIVE
        canvas.paragraph(words, FRect(rect.x, rect.bottom - 64, rect.width, 60), SMALL, colour)

    def _draw_row(self, canvas: Canvas, row: FRect, fighter: Fighter) -> None:
        picture = sprites.token(self.sitting.look(fighter), fighter.side, canvas.px(_PITCH - 4), "")
        canvas.image(picture, (row.x + 26, row.centery), 0.45 if fighter.fainted else 1)
        canvas.text(fighter.name, (row.x + 62, row.centery), 26, TEXT, room=240, display=True)
        hp, will, ailing, file = (row.x + x for x in _HEADS.values())
        colour = LOW_HEALTH if fighter.fainted else TEXT
        canvas.text(f"{fighter.hp}/{fighter.sheet.max_hp}", (hp, row.centery), 26, colour, display=True)
        canvas.text(f"{fighter.will}/{fighter.sheet.max_will}", (will, row.centery), 26, TEXT, display=True)
        ailments = "Fainted" if fighter.fainted else ", ".join(AILMENTS[name] for name in lasting_ailments(fighter))
        ink = colour if ailments else MUTED
        canvas.text(ailments or "None", (ailing, row.centery), SMALL, ink, room=file - ailing - 16, may_be_cut=True)
        name = self.keeping.files[fighter.id].name
        canvas.text(name, (file, row.centery), SMALL, TEXT, room=row.right - file, may_be_cut=True)
