"""Choosing a Pokémon to bring into the battle."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.builds import USUAL_BADGES
from game.content.reinforcements import reinforcement, species_on_offer
from game.modes.commands import Command
from game.rules.fighter import Recruit
from game.rules.sheet import RANKS, Rank
from game.ui.art.sprites import Look, standing
from game.ui.canvas import Canvas
from game.ui.form import Stepper, Switch, stepper, switch
from game.ui.overlays.dialog import Pager, dialog
from game.ui.shell import Screen
from game.ui.style import ACTIVE, EDGE, MUTED, OUTLINE, RAISED, SMALL, TEXT
from game.ui.table.sitting import Sitting
from game.ui.widgets import columns, halo, rows

_ACROSS, _DOWN = 8, 4


class Picker(Screen):
    def __init__(
        self, sitting: Sitting, title: str, place: Callable[[Recruit], Command], *, badged: bool = True, seat: str = ""
    ) -> None:
        self.sitting, self.title, self.place, self.seat = sitting, title, place, seat
        self.search = ""
        self.badge = int(badged)
        self.rank: Rank | None = None
        self.pager = Pager()

    def typed(self, text: str) -> bool:
        if text.isdigit() and self.badge:
            self.badge = int(text) if int(text) in USUAL_BADGES else self.badge
        elif text == " " and not self.search:
            return False
        else:
            self.search, self.pager.first = self.search[:-1] if text == "\b" else (self.search + text)[:30], 0
        return True

    def scroll(self, lines: int) -> None:
        self.pager.scroll(lines)

    def _pick(self, species: str) -> None:
        recruit = reinforcement(self.sitting.session.battle, species, self.badge, self.rank, self.seat)
        if self.sitting.do(self.place(recruit)):
            self.sitting.shell.close()

    def draw(self, canvas: Canvas) -> None:
        found = species_on_offer(self.sitting.stage(canvas.role).final, self.search)
        lines = [found[start : start + _ACROSS] for start in range(0, len(found), _ACROSS)]
        shown = [one for line in lines[self.pager.window(len(lines), _DOWN)] for one in line]
        rect = dialog(canvas, self.sitting.shell, self.title, (1480, 730), self.pager.buttons())
        self.pager.listen(canvas)
        self._draw_choices(canvas, FRect(rect.x, rect.y, rect.width, 46))
        grid = FRect(rect.x, rect.y + 62, rect.width, min(660, rect.height - 70))
        cells = [cell for line in rows(grid, _DOWN, 10) for cell in columns(line, _ACROSS, 10)]
        for index, ((name, types), cell) in enumerate(zip(shown, cells, strict=False)):
            first = index == 0 and bool(self.search)
            lit = canvas.hotspot(
                cell, name, partial(self._pick, name), ("return",) if first else (), " and ".join(types)
            )
            canvas.panel(cell, RAISED, ACTIVE if first else EDGE, 14, 4 if first else 2)
            canvas.image(
                standing(Look(name, types), canvas.px(cell.height - 44), False), (cell.centerx, cell.centery - 15)
            )
            canvas.text(name, (cell.centerx, cell.bottom - 20), 24, TEXT, "centre", cell.width - 10, display=True)
            if lit:
                halo(canvas, cell)
        if not found:
            canvas.text("No species or type has that name.", grid.center, 28, MUTED, "centre")

    def _draw_choices(self, canvas: Canvas, rect: FRect) -> None:
        search, badge, rank = columns(rect, 3, 40)
        canvas.panel(search, OUTLINE, ACTIVE, 10)
        words, colour = (self.search + "|", TEXT) if self.search else ("Type a name or a type", MUTED)
        canvas.text(words, (search.x + 14, search.centery), 24, colour, room=search.width - 28)
        for cell, label in ((badge, "Badge" if self.badge else ""), (rank, "Rank")):
            canvas.text(label, cell.midleft, SMALL, MUTED)
            cell.x, cell.width = cell.x + 84, cell.width - 84
        if self.badge:
            switch(
                canvas,
                badge,
                Switch(
                    "Badge", self.badge, {level: str(level) for level in USUAL_BADGES}, partial(setattr, self, "badge")
                ),
            )
        ranks = (None, *RANKS.values())
        stepper(
            canvas,
            rank,
            Stepper(
                "Rank",
                self.rank,
                ranks,
                partial(setattr, self, "rank"),
                lambda one: one.name if one else "To suit the players",
            ),
        )
