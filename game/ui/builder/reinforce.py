"""Generating reinforcements between two rounds."""

from random import Random

from game.content.dex.homebrew import pokedex_in_use
from game.modes.unite.state import UniteBattle
from game.play.generating.reinforcing import more_of_the_same, reinforcements
from game.ui.builder.themes import THEME_HEIGHT, ThemeChoice, Wish
from game.ui.canvas import Canvas
from game.ui.overlays.dialog import dialog
from game.ui.shell import Screen
from game.ui.style import MUTED, SMALL
from game.ui.table.sitting import Sitting
from game.ui.widgets import Button

_IN_LANES = {"easy": "Easy: a few", "fair": "Fair: one each", "hard": "Hard: two each"}
_IN_ZONES = {"easy": "Easy: low badges", "fair": "Fair: middling", "hard": "Hard: high badges"}


class ReinforceOverlay(Screen):
    def __init__(self, sitting: Sitting) -> None:
        self.sitting, self.shell = sitting, sitting.shell
        same = more_of_the_same(sitting.stage(self.shell.input_role).final)
        self.wish = Wish(same) if same else Wish()
        self.choice = ThemeChoice(self.shell, pokedex_in_use(sitting.session.battle.edition), self.wish, same)

    def _send(self) -> None:
        session = self.sitting.session
        random = Random(f"{session.seed}/{session.history.cursor}")
        if self.sitting.do_together(
            reinforcements(session.battle, session.art.pictures, self.wish.theme, self.wish.difficulty, random)
        ):
            self.shell.close()

    def draw(self, canvas: Canvas) -> None:
        unite = isinstance(self.sitting.session.battle, UniteBattle)
        send = Button("Send them in", self._send, ("return",), primary=True)
        rect = dialog(canvas, self.shell, "Reinforcements", (1400, THEME_HEIGHT), [send])
        self.choice.draw(canvas, rect, "How hard", _IN_ZONES if unite else _IN_LANES)
        where = "They appear in the middle of the map." if unite else "They join the shortest queues."
        canvas.text(f"{where} One undo takes them all back.", (rect.x, rect.bottom + 32), SMALL, MUTED)
