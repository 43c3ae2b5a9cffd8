"""Everyone in one lane, zone, wave or team, with that place's own settings."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.names import match
from game.play.drafting import edits
from game.play.drafting.crowds import Crowd, Slot, crowds
from game.ui.builder.tiles import add_tile, member_tile
from game.ui.builder.workbench import Workbench
from game.ui.canvas import Action, Canvas
from game.ui.form import ROW_HEIGHT, Row, Stepper, draw_rows
from game.ui.overlays.dialog import Pager, dialog
from game.ui.shell import Screen
from game.ui.style import MUTED, SMALL
from game.ui.widgets import Button, columns

_ACROSS, _MOST_DOWN, _PITCH = 4, 8, 66
_HINTS = {
    "lane": "The first is at the front. Drag one to change the order.",
    "zone": "They start here.",
    "wave": "They join before the round begins.",
    "boss": "Fought after the victory, with no badges and no lanes.",
}


def crowd_opener(bench: Workbench, crowd: Crowd) -> Action:
    return lambda: bench.shell.open(CrowdOverlay(bench, crowd))


def wave_words(bench: Workbench, number: int) -> tuple[str, str]:
    """When it comes, and where."""
    wave = bench.data["waves"][number]
    every = wave.get("every")
    when = f"Round {wave.get('round') or 1 + (every or 0)}" + (f", every {every}" if every else "")
    return when, f"Lane {wave['lane']}" if bench.is_star else bench.review.title_of(Crowd("zone", wave["zone"]))


class CrowdOverlay(Screen):
    def __init__(self, bench: Workbench, crowd: Crowd) -> None:
        self.bench, self.shell, self.crowd = bench, bench.shell, crowd
        self.pager = Pager()
        self._kin = self._count_kin()

    def _count_kin(self) -> int:
        return sum(crowd.kind == self.crowd.kind != "zone" for crowd in crowds(self.bench.data))

    def scroll(self, lines: int) -> None:
        self.pager.scroll(lines)

    def update(self) -> bool:
        """A wave goes with its last Pokémon, and this page with it."""
        if gone := self._count_kin() != self._kin:
            self.shell.remove([pair for pair in self.shell.overlays if pair[0] is self])
        return gone

    def draw(self, canvas: Canvas) -> None:
        if self._count_kin() != self._kin:
            return
        bench, crowd = self.bench, self.crowd
        members, settings = bench.cast.of(crowd), self._settings()
        down = len(members) // _ACROSS + 1
        window = self.pager.window(down, _MOST_DOWN)
        head = ROW_HEIGHT + 14 if settings else 0
        buttons = [*self.pager.buttons(), *self._buttons(), Button("Done", self.shell.close, ("return",), primary=True)]
        size = (1400, head + min(down, _MOST_DOWN) * _PITCH + 40)
        rect = dialog(canvas, self.shell, bench.review.title_of(crowd), size, buttons)
        self.pager.listen(canvas)
        for cell, row in zip(
            columns(FRect(rect.x, rect.y, rect.width, 52), max(2, len(settings)), 36), settings, strict=False
        ):
            draw_rows(canvas, cell, [row], 0.72 if self.crowd.kind == "lane" else 0.8)
        for index, place in enumerate(range(len(members) + 1)[window.start * _ACROSS : window.stop * _ACROSS]):
            line = FRect(rect.x, rect.y + head + index // _ACROSS * _PITCH, rect.width, _PITCH - 8)
            cell = columns(line, _ACROSS)[index % _ACROSS]
            if place < len(members) and crowd.kind == "lane":
                canvas.text(str(place + 1), (cell.x + 40, cell.centery), SMALL, MUTED, "right")
                member_tile(canvas, bench, FRect(cell.x + 48, cell.y, cell.width - 48, cell.height), members[place])
            elif place < len(members):
                member_tile(canvas, bench, cell, members[place])
            else:
                add_tile(canvas, bench, cell, crowd, "Add")
        canvas.text(_HINTS.get(crowd.kind, ""), (rect.x, rect.bottom - 22), SMALL, MUTED)

    def _settings(self) -> list[Row]:
        if self.crowd.kind == "wave":
            return self._wave_rows()
        return [self._starter_row()] if self.crowd.kind == "lane" else []

    def _buttons(self) -> list[Button]:
        bench, crowd = self.bench, self.crowd
        refusal = None if bench.cast.of(crowd) else "Nobody is here."
        buttons = [Button("Remove all", self._finally(edits.empty, crowd), refusal=refusal)]
        if crowd.kind == "lane":
            refusal = None if len(bench.data["lanes"]) > 1 else "A battle needs one lane."
            tip = "Its enemies move to the lane beside it."
            buttons.append(Button("Remove the lane", self._finally(edits.remove_lane, crowd.key), (), tip, refusal))
        return buttons

    def _finally(self, change: Callable[..., object], what: object) -> Action:
        def act() -> None:
            self.shell.close_all()
            self.bench.edit(change, self.bench.cast, what)

        return act

    def _starter_row(self) -> Row:
        bench, lane = self.bench, self.crowd.key
        written = bench.data["lanes"][lane].get("player")
        named = next((one.slot for one in bench.cast.party if written and match(written, [one.recruit.id])), None)
        taken = [other.get("player", "") for at, other in enumerate(bench.data["lanes"]) if at != lane]
        free = [one.slot for one in bench.cast.party if not match(one.recruit.id, taken)]

        def words(starter: Slot | str | None) -> str:
            return (
                bench.name_of(starter)
                if isinstance(starter, Slot)
                else "Nobody"
                if starter
                else "The next in the party"
            )

        choose = partial(bench.edit, edits.set_starter, bench.cast, lane)
        return Stepper("Starts here", named or (written and "none"), (None, *free, "none"), choose, words)

    def _wave_rows(self) -> list[Row]:
        bench, keys = self.bench, ("waves", self.crowd.key)
        wave = bench.data["waves"][self.crowd.key]
        first = wave.get("round") or 1 + wave.get("every", 0)

        def repeat(every: int) -> None:
            bench.edit(edits.repeat_wave, self.crowd.key, first, every)

        rows: list[Row] = [
            Stepper("Round", first, range(1, 10000), partial(bench.set, (*keys, "round"), None)),
            Stepper("Again", wave.get("every", 0), range(10000), repeat, lambda n: f"Every {n}" if n else "Never"),
        ]
        if bench.is_star:
            lanes = range(1, len(bench.data["lanes"]) + 1)
            return [*rows, Stepper("Lane", wave["lane"], lanes, partial(bench.set, (*keys, "lane"), None))]
        zones = tuple(board[0].zones) if (board := bench.review.board) else (wave["zone"],)
        choose = partial(bench.set, (*keys, "zone"), None)
        return [
            *rows,
            Stepper("Zone", wave["zone"], zones, choose, lambda zone: bench.review.title_of(Crowd("zone", zone))),
        ]
