"""Choosing species from the whole Pokédex: one, or several in a row."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.builds import USUAL_BADGES
from game.content.dex.pokedex import Pokedex
from game.play.drafting.crowds import Crowd, Slot, entries, party_door
from game.play.drafting.party_edits import step_party_rank
from game.ui.art.sprites import Look, token
from game.ui.builder.species_search import SpeciesSearch
from game.ui.builder.workbench import Workbench
from game.ui.canvas import Action, Canvas
from game.ui.form import Row, Stepper, Switch, draw_rows
from game.ui.overlays.dialog import dialog
from game.ui.shell import Screen, Shell
from game.ui.style import MUTED, SMALL
from game.ui.widgets import Button, centred, halo

_SIZE = (1480, 740)
_TOKEN = 56
_MOST_TOKENS = 12
Chosen = tuple[str, Look, str, Action]  # its name, picture and side, and how to take it back


class SpeciesPicker(Screen):
    """It closes on the first pick."""

    hint = ""

    def __init__(self, shell: Shell, dex: Pokedex, title: str, pick: Callable[[str], object]) -> None:
        self.shell, self.dex, self.title, self.pick = shell, dex, title, pick
        self.search = SpeciesSearch(shell)

    def typed(self, text: str) -> bool:
        return self.search.typed(text)

    def scroll(self, lines: int) -> None:
        self.search.pager.scroll(lines)

    def chosen(self) -> list[Chosen] | None:
        """A picker that has these stays open for more."""
        return None

    def setting(self) -> list[Row]:
        return []

    def _pick(self, name: str) -> None:
        self.search.clear()
        if self.chosen() is None:
            self.shell.close()
        self.pick(name)

    def draw(self, canvas: Canvas) -> None:
        chosen, typing = self.chosen(), bool(self.search.text)
        done = Button("Done", self.shell.close, () if typing else ("return",), primary=not typing)
        rect = dialog(canvas, self.shell, self.title, _SIZE, None if chosen is None else [done])
        self.search.draw_field(canvas, FRect(rect.x, rect.y, 520, 46))
        draw_rows(canvas, FRect(rect.x + 570, rect.y + 3, 500, 48), self.setting(), 0.7)
        self.search.draw_cards(
            canvas, FRect(rect.x, rect.y + 62, rect.width, rect.height - 68), 4, self.dex, self._pick
        )
        self.search.draw_arrows(canvas, FRect(rect.right - 126, rect.y, 126, 46))
        x, y = rect.x, rect.bottom + 32
        for name, look, side, take_back in (chosen or [])[-_MOST_TOKENS:]:
            cell = centred((x + _TOKEN / 2, y), _TOKEN, _TOKEN)
            canvas.image(token(look, side, canvas.px(_TOKEN), ""), cell.center)
            if canvas.hotspot(cell, f"Take back: {name}", take_back, tip=f"{name}. Press to take it back."):
                halo(canvas, cell, 28)
            x += _TOKEN + 6
        canvas.text(self.hint, (x + 10 * bool(chosen), y), SMALL, MUTED, room=rect.right - x - 190, may_be_cut=True)


class CrowdPicker(SpeciesPicker):
    """Adds to a crowd; or, with None, one new player after another."""

    def __init__(self, bench: Workbench, crowd: Crowd | None) -> None:
        title = f"Add to {bench.review.title_of(crowd)}" if crowd else "Add your players' Pokémon"
        super().__init__(bench.shell, bench.cast.dex, title, self._add)
        self.bench, self.crowd = bench, crowd
        self.hint = "Pick as many as you like." if crowd else "Pick one for each player. Add their others later."
        self._rank = bench.cast.party_rank.name  # of a party that has nobody yet

    def _add(self, name: str) -> None:
        bench, first = self.bench, not self.bench.cast.party
        crowd = self.crowd or party_door(bench.data)
        rank = {"rank": self._rank} if first and crowd.is_party and self._rank != bench.cast.party_rank.name else {}
        bench.place(crowd, None, name, rank)

    def chosen(self) -> list[Chosen]:
        bench = self.bench
        members = bench.cast.of(self.crowd) if self.crowd else bench.cast.party
        return [
            (one.name, bench.look(one), bench.side_of(one.slot.crowd), partial(self._remove, one.slot))
            for one in members
        ]

    def _remove(self, slot: Slot) -> None:
        """A trainer or a wave goes with its last Pokémon, and then this number would mean the next one."""
        if self.crowd and self.crowd.kind in ("trainer", "wave") and len(entries(self.bench.data, self.crowd)) == 1:
            self.shell.close_all()
        self.bench.remove(slot)

    def setting(self) -> list[Row]:
        bench = self.bench
        if self.crowd and not self.crowd.is_party:
            return [badge_switch(bench)] if self.crowd.wears_badges else []
        if bench.cast.party:
            return [party_rank_stepper(bench)]
        return [
            Stepper(
                "Party's rank",
                self._rank,
                tuple(bench.cast.edition.ranks),
                partial(setattr, self, "_rank"),
                "{} rank".format,
            )
        ]


def badge_switch(bench: Workbench) -> Switch:
    tip = "The successes that it takes to hit the next enemy that you add."
    return Switch(
        "Badge", bench.badge, {level: str(level) for level in USUAL_BADGES}, partial(setattr, bench, "badge"), tip
    )


def party_rank_stepper(bench: Workbench) -> Stepper:
    cast = bench.cast
    ladder = list(cast.edition.ranks)
    highest = ladder.index(cast.party_rank.name)
    words = f"{cast.party_rank.name} rank" if cast.lowest_rank == cast.party_rank else "Mixed ranks"
    return Stepper(
        "Party's rank",
        highest,
        range(len(ladder)),
        lambda chosen: bench.edit(step_party_rank, cast, chosen - highest),
        lambda _: words,
        "Moves each of the party up or down a rank.",
    )
