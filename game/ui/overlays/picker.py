"""Choosing a Pokémon to bring into the battle."""

from collections.abc import Callable
from functools import cached_property, partial

from pygame import FRect

from game.content.builds import USUAL_BADGES
from game.content.dex.homebrew import pokedex_in_use
from game.content.dex.pokedex import Pokedex, installed_pokedex
from game.content.dex.search import Named
from game.content.names import form_of, without_form
from game.content.problems import FileError
from game.content.reinforcements import known_sheets, reinforcement, species_on_offer
from game.modes.commands import Command
from game.rules.fighter import Recruit
from game.rules.sheet import Rank, Sheet
from game.ui.art.sprites import Look, look_of, standing
from game.ui.canvas import Canvas
from game.ui.form import Stepper, Switch, stepper, switch
from game.ui.overlays.dialog import Pager, dialog
from game.ui.shell import Screen
from game.ui.style import ACTIVE, EDGE, MUTED, OUTLINE, RAISED, SMALL, TEXT
from game.ui.table.sitting import Sitting
from game.ui.widgets import columns, halo, rows

_ACROSS, _DOWN = 8, 4
_PICTURE_BYTES_A_FRAME = 100_000


def _draw_species(canvas: Canvas, cell: FRect, name: str, look: Look | None) -> None:
    """A form has a line of its own, because the whole name would not fit."""
    form = form_of(name)
    foot = 24 * bool(form)
    if look:
        picture = standing(look, canvas.px(cell.height - 44 - foot), False)
        canvas.image(picture, (cell.centerx, cell.centery - 15 - foot / 2))
    name_at = (cell.centerx, cell.bottom - 20 - foot)
    canvas.text(without_form(name), name_at, 24, TEXT, "centre", cell.width - 10, display=True)
    canvas.text(form, (cell.centerx, cell.bottom - 18), SMALL, MUTED, "centre", cell.width - 10)


class Picker(Screen):
    def __init__(
        self, sitting: Sitting, title: str, place: Callable[[Recruit], Command], *, badged: bool = True, seat: str = ""
    ) -> None:
        self.sitting, self.title, self.place, self.seat = sitting, title, place, seat
        self.search = ""
        self.badge = int(badged)
        self.rank: Rank | None = None
        self.pager = Pager()
        self._looks: dict[str, Look] = {}
        self._pictures_to_come = False

    @cached_property
    def dex(self) -> Pokedex:
        """A homebrew file that was spoilt in mid-battle must not stop the battle."""
        edition = self.sitting.session.battle.edition
        try:
            return pokedex_in_use(edition)
        except FileError as error:
            self.sitting.shell.toast(f"Your homebrew is left out. {error.problems[0]}")
            return installed_pokedex(edition)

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
        session = self.sitting.session
        recruit = reinforcement(
            self.dex, session.battle, session.art.pictures, species, self.badge, self.rank, self.seat
        )
        if self.sitting.do(self.place(recruit)):
            self.sitting.shell.close()

    def _looks_of(self, shown: list[Named], own: dict[str, Sheet]) -> dict[str, Look]:
        """Big pictures are slow to decode, so they come a few to a frame, and typing never waits for them."""
        looks = {name: self._looks[name] for name, _ in shown if name in self._looks}
        spent = 0
        for name, types in shown:
            if name not in looks and spent < _PICTURE_BYTES_A_FRAME:
                if name in own:
                    looks[name] = look_of(own[name], self.sitting.session.art.pictures)
                else:
                    looks[name] = Look(name, types, *self.dex.picture(name) or ())
                spent += len(looks[name].content)
        self._looks, self._pictures_to_come = looks, len(looks) < len(shown)
        return looks

    def update(self) -> bool:
        return self._pictures_to_come

    def is_busy(self) -> bool:
        return self._pictures_to_come

    def draw(self, canvas: Canvas) -> None:
        battle = self.sitting.stage(canvas.role).final
        found = species_on_offer(self.dex, battle, self.search)
        lines = [found[start : start + _ACROSS] for start in range(0, len(found), _ACROSS)]
        shown = [one for line in lines[self.pager.window(len(lines), _DOWN)] for one in line]
        looks = self._looks_of(shown, known_sheets(battle))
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
            _draw_species(canvas, cell, name, looks.get(name))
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
        ranks = (None, *self.sitting.session.battle.rule_set.ranks.values())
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
