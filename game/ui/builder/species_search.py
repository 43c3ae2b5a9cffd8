"""A field to type in, and the species that match it, with their pictures."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.dex.pokedex import Pokedex
from game.content.dex.search import Named, search_species
from game.ui.art.sprites import standing
from game.ui.builder.workbench import kind_and_form, species_look
from game.ui.canvas import Canvas
from game.ui.overlays.dialog import Pager
from game.ui.overlays.text_entry import TextEntry, draw_field, edited
from game.ui.shell import Shell
from game.ui.style import ACTIVE, EDGE, MUTED, OUTLINE, RAISED, SMALL, TEXT
from game.ui.widgets import columns, halo, icon_button, keycap, rows

_LONGEST = 30
_CARD_WIDTH = 160


class SearchField:
    def __init__(self, shell: Shell, hint: str) -> None:
        self.shell, self.hint = shell, hint
        self.text = ""
        self.pager = Pager()

    def typed(self, text: str) -> bool:
        if text == " " and not self.text:
            return False
        self.search_for(edited(self.text, text, _LONGEST))
        return True

    def clear(self) -> None:
        """After a pick. A list that was being browsed keeps its place."""
        if self.text:
            self.search_for("")

    def search_for(self, text: str) -> None:
        self.text, self.pager.first = text, 0

    def draw_field(self, canvas: Canvas, rect: FRect) -> None:
        """Typing needs no press; a press brings up keys for the mouse and the gamepad."""
        entry = TextEntry(self.shell, self.hint, self.text, self.search_for, _LONGEST, may_be_empty=True)
        lit = canvas.hotspot(
            rect, "Search", partial(self.shell.open, entry), tip="Just type, or press for keys on screen."
        )
        draw_field(canvas, rect, self.text, self.hint)
        if lit:
            halo(canvas, rect, 10)

    def draw_arrows(self, canvas: Canvas, rect: FRect) -> None:
        """After the list has been drawn."""
        for name, cell, spec in zip(("back", "next"), columns(rect, 2, 6), self.pager.buttons(), strict=False):
            icon_button(canvas, cell, name, spec)
        self.pager.listen(canvas)


class SpeciesSearch(SearchField):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, "Type a species or a type")
        self.favourites: tuple[str, ...] = ()  # they come first, until something is typed
        self._found: tuple[object, list[Named]] = (None, [])

    def found(self, dex: Pokedex) -> list[Named]:
        if self._found[0] != (key := (dex.listing, self.text, self.favourites)):
            found = search_species(dex.listing, self.text)
            if not self.text:
                found.sort(key=lambda one: (one[0] not in self.favourites, dex.is_special(one[0])))
            self._found = (key, found)
        return self._found[1]

    def draw_cards(
        self, canvas: Canvas, rect: FRect, down: int, dex: Pokedex, pick: Callable[[str], object], *, drag: bool = False
    ) -> None:
        found, across = self.found(dex), max(1, int((rect.width + 8) / _CARD_WIDTH))
        window = self.pager.window(-(-len(found) // across), down)
        shown = found[window.start * across : window.stop * across]
        cells = [cell for line in rows(rect, down, 8) for cell in columns(line, across, 8)]
        for index, ((name, types), cell) in enumerate(zip(shown, cells, strict=False)):
            first = index == 0 and bool(self.text)
            picture = standing(species_look(dex, name, types), canvas.px(min(cell.width, cell.height - 34)), False)
            tip = f"{name}: {' and '.join(types)}"
            lit = canvas.hotspot(cell, name, partial(pick, name), ("return",) * first, tip)
            if drag:
                canvas.hotspots[-1].carries, canvas.hotspots[-1].ghost = name, picture
            canvas.panel(cell, RAISED, ACTIVE if first else EDGE, 12, 4 if first else 2)
            canvas.image(picture, (cell.centerx, cell.centery - 13))
            at = (cell.centerx, cell.bottom - 17)
            kind, form = kind_and_form(name)
            canvas.text(kind, at, SMALL, TEXT, "centre", cell.width - 6, display=True, may_be_cut=True)
            at = (cell.centerx, cell.bottom - 43)
            canvas.text(form, at, SMALL, ACTIVE, "centre", cell.width - 6, rim=OUTLINE, may_be_cut=True)
            if first:
                keycap(canvas, "return", (cell.x - 4, cell.y + 12))
            if lit:
                halo(canvas, cell, 12)
        if not found:
            more = "" if dex.dataset else " Run royale dex install for the full Pokédex."
            canvas.text(f"No species or type has that name.{more}", rect.center, 24, MUTED, "centre", rect.width)
