"""Stepping through a finished battle. Nothing here changes it."""

from game.modes.contest import Contest
from game.ui.canvas import Role
from game.ui.scenes.table import TableScene
from game.ui.table.prompts import Prompt
from game.ui.table.sitting import Sitting
from game.ui.widgets import Button


class ReplayScene(TableScene):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self.playing = False

    @property
    def _number(self) -> int:
        return self.sitting.replay_at or 0

    def _at_end(self) -> bool:
        return self._number >= self.sitting.session.history.cursor

    def update(self) -> bool:
        if self.playing and not self.sitting.table_stage.busy:
            self.playing = not self._at_end()
            self.sitting.replay(self._number + 1)
            return True
        return super().update()

    def is_busy(self) -> bool:
        return self.playing or super().is_busy()

    def _toggle(self) -> None:
        self.playing = not self.playing

    def _jump(self, way: int) -> None:
        """To the start of the next round, or of this one, or of the one before."""
        history, number = self.sitting.session.history, self._number + way
        while 0 < number < history.cursor and not history.opens_round(number):
            number += way
        self.sitting.replay(number)

    def prompt(self, battle: Contest, role: Role) -> Prompt:
        stage = self.sitting.stage(role)
        step = f"Step {self._number} of {self.sitting.session.history.cursor}"
        prompt = Prompt("Replay", subline=step, message=" ".join(line for _, line in list(stage.log)[-2:]))
        prompt.buttons = [
            Button(
                "Forward",
                lambda: self.sitting.replay(self._number + 1),
                ("f", "right"),
                "One step (F, or the right arrow).",
            ),
            Button(
                "Back", lambda: self.sitting.replay(self._number - 1), ("b", "left"), "One step (B, or the left arrow)."
            ),
            Button("Round", lambda: self._jump(1), ("n", "page down"), "On to the next round."),
        ]
        return prompt

    def side_buttons(self, role: Role) -> list[Button]:
        return [
            Button("Pause" if self.playing else "Play", self._toggle, ("p", "space"), primary=True),
            Button("Rewind", lambda: self._jump(-1), ("u", "page up"), "Back to the start of the round."),
            Button("Result", self.sitting.end_replay, ("escape",)),
        ]
