"""Choosing a target, waiting for the tuner, and taking up what it proposes."""

from collections.abc import Callable
from functools import partial
from itertools import groupby
from pathlib import Path

from pygame import FRect

from game.content.catalogue import own_encounters_folder
from game.content.encounter.loading import Encounter
from game.modes.unite.state import UniteBattle
from game.play.narration import plural
from game.play.simulation import Simulation, Tally
from game.play.tuning.changes import Change
from game.play.tuning.job import Tuning
from game.play.tuning.proposal import Proposal
from game.play.tuning.targets import PERCENTS, Target, named_targets
from game.ui.art.sprites import look_of, token
from game.ui.canvas import Canvas
from game.ui.form import Stepper, stepper, toggle
from game.ui.overlays.balance_report import table_time, win_rate_block
from game.ui.overlays.dialog import Pager, dialog
from game.ui.plots import card, meter
from game.ui.shell import Screen, Shell
from game.ui.style import ACTIVE, GAP, HEALTH, LOW_HEALTH, MUTED, RAISED, SMALL, TEXT
from game.ui.widgets import Button, button_row, centred, columns, rows

SIZE = (1700, 820)  # the balance overlay's too, so that the frame holds still between them
REDRAW_SECONDS = 0.2  # figures that changed on every frame could not be read
_LEFT_WIDTH = 760
_TARGET_HEIGHT = 208
_LINE_PITCH = 44
_STAR_SCOPE = (
    "The party stays as it is. The tuner makes as few changes as it can to:",
    "Badge levels, from 1 to 4, and mixed",
    "The enemies' ranks, never above the party's",
    "How many stand in each lane and wave",
    "A boss's rank, up to two from the party's",
)
_UNITE_SCOPE = (
    "The left team stays as it is, and so do the wilds, which both teams hunt. The tuner changes only:",
    "The rivals' ranks, up to two from the left team's",
    "Their number, by one, if ranks are not enough",
)


def as_sentence(message: str) -> str:
    return f"{message[0].upper()}{message[1:]}."


class TuningOverlay(Screen):
    def __init__(
        self, shell: Shell, encounter: Encounter, path: Path, seed: int, play: Callable[[Encounter], object] | None
    ) -> None:
        self.shell, self.encounter, self.path, self.seed, self.play = shell, encounter, path, seed, play
        self.survey: Simulation | None = None  # of the encounter as it is
        self.target = Target.of("fair", encounter.battle)
        self.tunings: dict[Target, Tuning] = {}  # so that a look at another target loses no proposal
        self.saved: dict[Target, Path] = {}
        self.pager = Pager()
        self._shown: object = None
        self._redraw_at = 0.0

    @property
    def tuning(self) -> Tuning | None:
        return self.tunings.get(self.target)

    def _choose(self, wish: str | int) -> None:
        if (target := Target.of(wish, self.encounter.battle)) != self.target:
            self.close()
            self.target, self.pager = target, Pager()

    def _start(self) -> None:
        if self.survey:
            self.survey.cancel()  # the search needs the cores
        # The same seed would only find the same again.
        seed = self.tuning.seed + 1 if self.tuning and self.tuning.proposal else self.seed
        self.saved.pop(self.target, None)
        self.tunings[self.target] = Tuning(self.encounter, self.path, self.target, seed)
        self.tunings[self.target].start()

    def _save(self, proposal: Proposal) -> None:
        self.saved[self.target] = proposal.save_in(own_encounters_folder())
        self.shell.toast(f"Saved with your own encounters, as {self.saved[self.target]}")

    def update(self) -> bool:
        tuning = self.tuning
        state = tuning and (tuning.done, tuning.stage, tuning.battles)
        if state == self._shown or (tuning and not tuning.done and self.shell.now < self._redraw_at):
            return False
        self._shown, self._redraw_at = state, self.shell.now + REDRAW_SECONDS
        return True

    def close(self) -> None:
        if self.tuning:
            self.tuning.cancel()

    def scroll(self, lines: int) -> None:
        self.pager.scroll(lines)

    def draw(self, canvas: Canvas) -> None:
        tuning = self.tuning
        running = tuning if tuning and not tuning.done else None
        proposal = tuning.proposal if tuning and not running else None
        title = f"Tune: {self.encounter.battle.title}"
        rect = dialog(canvas, self.shell, title, SIZE, self._buttons(running, proposal))
        self._draw_target(canvas, FRect(rect.x, rect.y, _LEFT_WIDTH, _TARGET_HEIGHT))
        rates = FRect(rect.x, rect.y + _TARGET_HEIGHT + GAP, _LEFT_WIDTH, rect.height - _TARGET_HEIGHT - GAP - 6)
        nothing = Tally.of(self.encounter.battle)
        before, after = rows(rates, 2)
        known = (proposal.before if proposal else nothing, self.survey.poll() if self.survey else nothing)
        now = max(known, key=lambda tally: tally.battles)
        self._draw_rate(canvas, before, "Before", now, "")
        self._draw_rate(canvas, after, "After", proposal.after if proposal else nothing, "fresh ")

        side = FRect(rates.right + GAP, rect.y, rect.right - rates.right - GAP, rect.height - 6)
        if proposal:
            self._draw_proposal(canvas, side, proposal)
        else:
            self._draw_scope(canvas, side, running)

    def _buttons(self, running: Tuning | None, proposal: Proposal | None) -> list[Button]:
        if running:
            return [Button("Stop", running.cancel, ("s",))]
        if not proposal:
            return [Button("Find the changes", self._start, ("return", "t"), primary=True)]
        buttons = [Button("Search again", self._start, ("t",), "With other dice, it may find other changes.")]
        if proposal.changes:
            saved = self.saved.get(self.target)
            refusal = f"It is saved, as {saved.name}." if saved else None
            buttons.append(Button("Save as a new encounter", partial(self._save, proposal), ("n",), refusal=refusal))
            if self.play:
                buttons.append(Button("Use it", partial(self.play, proposal.encounter), ("return",), primary=True))
        return buttons

    def _draw_target(self, canvas: Canvas, rect: FRect) -> None:
        room = card(canvas, rect, "Target win rate")
        named = named_targets(self.encounter.battle)
        cells = columns(FRect(room.x, room.y + 8, room.width, 56), len(named))
        for number, (name, cell) in enumerate(zip(named, cells, strict=True), 1):
            spec = Button(f"{name.title()} · {named[name]}%", partial(self._choose, name), (str(number),))
            toggle(canvas, cell, name == self.target.name, spec)
        row = FRect(cells[-1].x, cells[-1].bottom + 14, cells[-1].width, 48)
        canvas.text("Or set the win rate yourself", (row.x - 20, row.centery), SMALL, MUTED, "right")
        stepper(canvas, row, Stepper("Win rate", self.target.percent, PERCENTS[::5], self._choose, "{}%".format))

    def _draw_rate(self, canvas: Canvas, rect: FRect, title: str, tally: Tally, kind: str) -> None:
        room = card(canvas, rect, title, f"from {plural(tally.battles, kind + 'battle')}" if tally.battles else "")
        room.y += max(0, room.height - 156) / 2
        win_rate_block(canvas, room, tally, {"Target": self.target.percent})
        if tally.battles:
            faints = tally.faints.total() / tally.battles
            words = f"About {table_time(tally)} · {tally.rounds.mean:.1f} rounds · {faints:.1f} faints"
            canvas.text(words, (room.x, room.y + 130), SMALL, MUTED, room=room.width)

    def _draw_scope(self, canvas: Canvas, rect: FRect, running: Tuning | None) -> None:
        room = card(canvas, rect, "What may change")
        lead, *levers = _UNITE_SCOPE if isinstance(self.encounter.battle, UniteBattle) else _STAR_SCOPE
        y = room.y + 6 + canvas.paragraph(lead, FRect(room.x, room.y + 6, room.width, 96), 24, MUTED) + 14
        for words in levers:
            canvas.icon("hexagon", (room.x + 12, y + 24), 22, ACTIVE)
            canvas.text(words, (room.x + 36, y + 24), 24, TEXT, room=room.width - 36)
            y += 48
        canvas.panel(FRect(room.x, y + 16, room.width, 2), RAISED, "", 0)
        self._draw_status(canvas, centred((room.centerx, (y + 16 + room.bottom) / 2), room.width - 120, 130), running)

    def _draw_status(self, canvas: Canvas, rect: FRect, running: Tuning | None) -> None:
        if running:
            canvas.text(running.stage, (rect.centerx, rect.y + 20), 36, ACTIVE, "centre", rect.width, display=True)
            meter(canvas, FRect(rect.x, rect.y + 58, rect.width, 20), running.share, ACTIVE)
            canvas.text(
                f"{plural(running.battles, 'battle')} played", (rect.centerx, rect.y + 106), SMALL, MUTED, "centre"
            )
        elif self.tuning and self.tuning.error:
            canvas.paragraph(as_sentence(self.tuning.error.problems[0].message), rect, 24, LOW_HEALTH, "centre")
        else:
            words = "Stopped, with nothing changed" if self.tuning else f"Ready to make it {self.target}"
            canvas.text(words, (rect.centerx, rect.y + 36), 36, TEXT, "centre", rect.width, display=True)
            hint = "It plays each idea many times, so allow about a minute."
            canvas.text(hint, (rect.centerx, rect.y + 86), SMALL, MUTED, "centre", rect.width)

    def _draw_proposal(self, canvas: Canvas, rect: FRect, proposal: Proposal) -> None:
        colour = HEALTH if proposal.outcome == "reached" else LOW_HEALTH
        room = card(canvas, rect, "On target" if proposal.outcome == "reached" else "Not on target", edge=colour)
        top = room.y + canvas.paragraph(proposal.verdict, FRect(room.x, room.y, room.width, 100), 24, colour) + 14
        lines: list[str | Change] = []
        for where, changes in groupby(proposal.changes, lambda change: change.where):
            lines += [where, *changes]
        if lines:
            canvas.panel(FRect(room.x, top, room.width, 2), RAISED, "", 0)
        shown = lines[self.pager.window(len(lines), int((room.bottom - top - 8) / _LINE_PITCH))]
        for index, line in enumerate(shown):
            row = FRect(room.x, top + 8 + index * _LINE_PITCH, room.width, _LINE_PITCH)
            if isinstance(line, Change):
                self._draw_change(canvas, row, line)
            else:
                canvas.text(line, (row.x, row.centery + 3), 24, ACTIVE, room=row.width, display=True)
        button_row(canvas, FRect(room.right - 300, rect.y + 14, 300, 40), self.pager.buttons("Previous", "More"))
        self.pager.listen(canvas)

    def _draw_change(self, canvas: Canvas, row: FRect, change: Change) -> None:
        look, side = look_of(change.sheet, self.encounter.art.pictures), self.encounter.battle.sides[1]
        canvas.image(token(look, side, canvas.px(row.height), ""), (row.x + row.height / 2, row.centery))
        name, what = row.x + row.height + 10, row.x + row.width * 0.38
        canvas.text(change.who, (name, row.centery), 24, TEXT, room=what - name - GAP, display=True)
        canvas.text(change.what, (what, row.centery), 24, MUTED, room=row.right - what)
