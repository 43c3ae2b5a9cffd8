"""How an encounter tends to go: a simulation that sharpens as it runs."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from pygame import FRect

from game.content.catalogue import BALANCE_BATTLES, BALANCE_SEED
from game.content.encounter.loading import Encounter
from game.play.simulation import Simulation
from game.play.tuning.levels import seat_levels
from game.play.tuning.proposal import Tuned
from game.play.tuning.search import refusal
from game.ui.art.pictures import check_pictures
from game.ui.canvas import Canvas
from game.ui.overlays.balance_report import BalanceReport
from game.ui.overlays.dialog import dialog
from game.ui.overlays.tuning import REDRAW_SECONDS, SIZE, TuningOverlay, as_sentence
from game.ui.plots import meter
from game.ui.shell import Screen, Shell
from game.ui.style import ACTIVE, LOW_HEALTH, MUTED, SMALL
from game.ui.widgets import Button


class BalanceOverlay(Screen):
    def __init__(
        self,
        shell: Shell,
        encounter: Encounter,
        apply: Callable[[Encounter], object] | None = None,
        path: Path | None = None,
    ) -> None:
        """`apply` takes a tuned encounter to play now. Tuning rewrites the encounter's file, so it needs `path`."""
        self.shell, self.apply = shell, apply
        self.path = encounter.source.path if isinstance(encounter, Tuned) else path
        if path:
            check_pictures(encounter, path)
        self.encounter = replace(encounter, battle=encounter.battle.copy())
        self.levels = seat_levels(encounter)
        self.report = BalanceReport(shell, self.encounter)
        self.seed = BALANCE_SEED if encounter.seed is None else encounter.seed
        self.simulation = self._new_simulation()
        self.tuner: TuningOverlay | None = None
        self.tally, self._shown_done, self._redraw_at = self.simulation.poll(), False, 0.0

    def _new_simulation(self) -> Simulation:
        return Simulation(self.encounter.battle, BALANCE_BATTLES, self.seed, self.levels)

    def _run_again(self) -> None:
        self.simulation = self._new_simulation()

    def _open_tuner(self) -> None:
        assert self.path
        play = self._play if self.apply else None
        self.tuner = self.tuner or TuningOverlay(self.shell, self.encounter, self.path, self.seed, play)
        self.tuner.survey = self.simulation
        self.shell.open(self.tuner)

    def _play(self, tuned: Encounter) -> None:
        assert self.apply
        self.shell.close()  # the tuner
        self.shell.close()
        self.apply(tuned)

    def update(self) -> bool:
        self.simulation.start()
        done = self.simulation.done  # read first: once it is set, the tally is final
        tally = self.simulation.poll()
        if done == self._shown_done and (tally is self.tally or self.shell.now < self._redraw_at):
            return False
        self.tally, self._shown_done, self._redraw_at = tally, done, self.shell.now + REDRAW_SECONDS
        return True

    def close(self) -> None:
        self.simulation.cancel()
        if self.tuner:
            self.tuner.close()

    def scroll(self, lines: int) -> None:
        self.report.pager.scroll(lines)

    def draw(self, canvas: Canvas) -> None:
        buttons = [Button("Stop", self.simulation.cancel, ("s",))]
        if self.simulation.done:
            buttons = [Button("Run again", self._run_again, ("s",))]
        reason = refusal(self.encounter.battle) if self.path else "this encounter has no file to tune"
        buttons.append(
            Button(
                "Tune to a target",
                self._open_tuner,
                ("t", "return"),
                refusal=reason and as_sentence(reason),
                primary=True,
            )
        )
        rect = dialog(canvas, self.shell, f"Balance: {self.encounter.battle.title}", SIZE, buttons)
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
