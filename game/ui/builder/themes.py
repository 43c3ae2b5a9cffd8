"""Choosing a theme and a difficulty, for the builder's generator and for reinforcements."""

from dataclasses import dataclass, field
from functools import partial

from pygame import FRect

from game.content.dex.pokedex import Pokedex
from game.play.generating.themes import GANGS, Theme
from game.rules.type_chart import TYPES
from game.ui.art.sprites import token
from game.ui.builder.pickers import Chosen, SpeciesPicker
from game.ui.builder.workbench import species_look
from game.ui.canvas import Canvas
from game.ui.form import toggle
from game.ui.shell import Shell
from game.ui.style import ACTIVE, EDGE, OUTLINE, RAISED, SMALL, TEXT, TYPE_COLOURS
from game.ui.widgets import Button, columns, halo

THEME_HEIGHT = 560
_FACES = 3
_MOST_CHOSEN = 8


@dataclass(slots=True)
class Wish:
    """It is kept from one asking to the next."""

    theme: Theme = GANGS[0]
    difficulty: str = "fair"
    species: list[str] = field(default_factory=list)


class _FewSpecies(SpeciesPicker):
    hint = f"Pick up to {_MOST_CHOSEN}."

    def __init__(self, shell: Shell, dex: Pokedex, wish: Wish) -> None:
        super().__init__(shell, dex, "A few species", self._toggle)
        self.wish = wish
        wish.theme = Theme.of_species(wish.species) if wish.species else wish.theme

    def _toggle(self, name: str) -> None:
        wish = self.wish
        wish.species = [one for one in wish.species if one != name] if name in wish.species else [*wish.species, name]
        del wish.species[:-_MOST_CHOSEN]
        wish.theme = Theme.of_species(wish.species) if wish.species else GANGS[0]

    def chosen(self) -> list[Chosen]:
        found = filter(None, map(self.dex.species.find, self.wish.species))
        return [
            (one.name, species_look(self.dex, one.name, one.types), "wild", partial(self._toggle, one.name))
            for one in found
        ]


class ThemeChoice:
    def __init__(self, shell: Shell, dex: Pokedex, wish: Wish, first: Theme | None = None) -> None:
        self.shell, self.dex, self.wish = shell, dex, wish
        # A gang of which the Pokédex has nobody would only be its type under another name.
        gangs = [gang for gang in GANGS if sum(bool(dex.species.find(name)) for name in gang.species) >= _FACES]
        self.gangs = ([first] if first else []) + gangs[: len(GANGS) - bool(first)]

    def draw(self, canvas: Canvas, rect: FRect, heading: str, difficulties: dict[str, str]) -> FRect:
        """Return the room that is left beside the difficulties."""
        wish = self.wish
        _heading(canvas, rect, 0, "A gang")
        cells = _grid(FRect(rect.x, rect.y + 40, rect.width, 100), 5, 2)
        for theme, cell in zip(self.gangs, cells, strict=False):
            self._draw_gang(canvas, cell, theme, Button(theme.name, partial(setattr, wish, "theme", theme)))
        few = Theme.of_species(wish.species)
        spec = Button("A few species…", lambda: self.shell.open(_FewSpecies(self.shell, self.dex, wish)))
        self._draw_gang(canvas, cells[len(self.gangs)], few, spec)
        _heading(canvas, rect, 270, "Or a type")
        for name, cell in zip(
            (one for one in TYPES if one != "Typeless"),
            _grid(FRect(rect.x, rect.y + 310, rect.width, 48), 9, 2),
            strict=False,
        ):
            self._draw_type(canvas, cell, name)
        _heading(canvas, rect, 436, heading)
        row = FRect(rect.x, rect.y + 476, rect.width * 0.52, 60)
        for number, ((name, words), cell) in enumerate(zip(difficulties.items(), columns(row, 3, 8), strict=True), 1):
            toggle(
                canvas,
                cell,
                name == wish.difficulty,
                Button(words, partial(setattr, wish, "difficulty", name), (str(number),)),
            )
        return FRect(row.right + 40, row.y, rect.right - row.right - 40, row.height)

    def _draw_gang(self, canvas: Canvas, rect: FRect, theme: Theme, spec: Button) -> None:
        chosen, known = theme == self.wish.theme, list(filter(None, map(self.dex.species.find, theme.species)))
        lit = canvas.hotspot(rect, spec.label, spec.action, tip=", ".join(one.name for one in known[:20]))
        canvas.panel(rect, ACTIVE if chosen else RAISED, OUTLINE if chosen else EDGE, 12)
        faces = known[:: max(1, len(known) // _FACES)][:_FACES]
        for index, one in enumerate(faces):
            x = rect.centerx + (index - (len(faces) - 1) / 2) * 58
            canvas.image(
                token(species_look(self.dex, one.name, one.types), "wild", canvas.px(58), ""), (x, rect.y + 35)
            )
        at = (rect.centerx, rect.bottom - 20 if faces else rect.centery)
        canvas.text(spec.label, at, 24, OUTLINE if chosen else TEXT, "centre", rect.width - 12, display=True)
        if lit:
            halo(canvas, rect, 12)

    def _draw_type(self, canvas: Canvas, rect: FRect, name: str) -> None:
        theme, colour = Theme.of_type(name), TYPE_COLOURS[name]
        chosen = theme == self.wish.theme
        lit = canvas.hotspot(rect, name, partial(setattr, self.wish, "theme", theme))
        canvas.panel(rect, colour if chosen else OUTLINE, ACTIVE if chosen else colour, 22, 4 if chosen else 2)
        canvas.text(name, rect.center, SMALL, OUTLINE if chosen else colour, "centre", display=True)
        if lit:
            halo(canvas, rect, 22)


def _heading(canvas: Canvas, rect: FRect, down: float, words: str) -> None:
    canvas.text(words, (rect.x, rect.y + down + 16), 26, ACTIVE, display=True)


def _grid(first_row: FRect, across: int, down: int) -> list[FRect]:
    return [
        cell for row in range(down) for cell in columns(first_row.move(0, row * (first_row.height + 10)), across, 10)
    ]
