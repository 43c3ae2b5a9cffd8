"""How an encounter tends to go: a simulation that sharpens as it runs."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from pygame import FRect

from game.content.catalogue import BALANCE_BATTLES, BALANCE_SEED
from game.content.encounter.loading import Encounter
from game.play.simulation import Simulation
from game.play.tuning.levels import seat_levels
from game.ui.canvas import Canvas
from game.ui.overlays.balance_report import BalanceReport
from game.ui.overlays.dialog import dialog
from game.ui.plots import meter
from game.ui.shell import Screen, Shell
from game.ui.style import ACTIVE, LOW_HEALTH, MUTED, SMALL
from game.ui.widgets import Button

_SIZE = (1700, 820)
_REDRAW_SECONDS = 0.2  # figures that changed on every frame could not be read


class BalanceOverlay(Screen):
    def __init__(
        self,
        shell: Shell,
        encounter: Encounter,
        apply: Callable[[Encounter], object] | None = None,
        path: Path | None = None,
    ) -> None:
        """`apply` takes a tuned encounter to play now. Tuning rewrites the encounter's file, so it needs `path`."""
        self.shell, self.apply, self.path = shell, apply, path
        self.encounter = replace(encounter, battle=encounter.battle.copy())
        self.levels = seat_levels(encounter)
        self.report = BalanceReport(shell, self.encounter)
        self.simulation = self._new_simulation()
        self.tally, self._shown_done, self._redraw_at = self.simulation.poll(), False, 0.0

    def _new_simulation(self) -> Simulation:
        seed = BALANCE_SEED if self.encounter.seed is None else self.encounter.seed
        return Simulation(self.encounter.battle, BALANCE_BATTLES, seed, self.levels)

    def _run_again(self) -> None:
        self.simulation = self._new_simulation()

    def update(self) -> bool:
        self.simulation.start()
        done = self.simulation.done  # read first: once it is set, the tally is final
        tally = self.simulation.poll()
        if done == self._shown_done and (tally is self.tally or self.shell.now < self._redraw_at):
            return False
        self.tally, self._shown_done, self._redraw_at = tally, done, self.shell.now + _REDRAW_SECONDS
        return True

    def close(self) -> None:
        self.simulation.cancel()

    def scroll(self, lines: int) -> None:
        self.report.pager.scroll(lines)

    def draw(self, canvas: Canvas) -> None:
        buttons = [Button("Stop", self.simulation.cancel, ("s",))]
        if self.simulation.done:
            buttons = [Button("Run again", self._run_again, ("s",))]
        rect = dialog(canvas, self.shell, f"Balance: {self.encounter.battle.title}", _SIZE, buttons)
        self.report.draw(canvas, rect, self.tally)
        self._draw_progress(canvas, FRect(rect.x, rect.bottom + 8, rect.width - 520, 48))

    def _draw_progress(self, canvas: Canvas, rect: FRect) -> None:
        played, count = self.tally.battles, self.simulation.count
        meter(canvas, FRect(rect.x, rect.centery - 8, 240, 16), played / count, ACTIVE)
        words = f"{played} battles" if played == count else f"{played} of {count} battles"
        words += f", {' against '.join(self.levels.values())}"
        if self.simulation.error:
            words = f"The simulation failed after {played} battles; royale simulate says why."
        elif self.simulation.done and played < count:
            words = f"Stopped at {words}"
        colour = LOW_HEALTH if self.simulation.error else MUTED
        canvas.text(words, (rect.x + 256, rect.centery), SMALL, colour, room=rect.width - 256)
