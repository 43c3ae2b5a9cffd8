"""The species under the board, to be dragged onto it, or picked up and then placed."""

from functools import partial

from pygame import FRect

from game.play.drafting.crowds import Slot, party_door
from game.ui.art.sprites import standing
from game.ui.builder.pickers import CrowdPicker, badge_switch
from game.ui.builder.species_search import SpeciesSearch
from game.ui.builder.workbench import Held, Workbench, species_look
from game.ui.canvas import Canvas
from game.ui.form import draw_rows
from game.ui.style import MUTED, PANEL, REACHABLE, TEXT
from game.ui.widgets import Button, button_row

_HEAD = 68
_CARD = 124
_TALL = 1100  # a column with room for two rows of cards


class Shelf:
    def __init__(self, bench: Workbench) -> None:
        self.bench, self.search = bench, SpeciesSearch(bench.shell)

    def height(self, column: float) -> float:
        return _HEAD + _CARD * (1 + (column > _TALL)) + 4

    def typed(self, text: str) -> bool:
        """With a Pokémon in hand, a digit is a lane, and a letter puts it back and starts a search."""
        if text.isalpha():
            self.bench.hold(None)
        return self.bench.hand is None and self.search.typed(text)

    def _pick(self, name: str) -> None:
        """The first to be typed is a player's, and the other players' follow."""
        bench, typed = self.bench, self.search.text
        self.search.clear()
        if typed and not bench.cast.party:
            bench.place(party_door(bench.data), None, name)
            bench.shell.open(CrowdPicker(bench, None))
        else:
            bench.hold(name)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        bench, inner = self.bench, rect.inflate(-24, -24)
        if bench.hand:
            self._draw_hand(canvas, rect, bench.hand)
            return
        canvas.panel(rect, outlined=True)
        canvas.hotspot(rect, "Shelf")
        canvas.hotspots[-1].takes, canvas.hotspots[-1].mouse_only = bench.remove, True
        self.search.draw_field(canvas, FRect(inner.x, inner.y, min(420, inner.width - 450), 44))
        if self.search.text:
            canvas.shortcut("Clear the search", partial(self.search.search_for, ""), "escape")
        draw_rows(canvas, FRect(inner.right - 420, inner.y + 2, 290, 48), [badge_switch(bench)], 0.68)
        foes = (one for one in bench.cast.members.values() if one.slot.crowd.wears_badges and one.species)
        self.search.favourites = tuple(sorted({one.sheet.species for one in foes}))
        cards = FRect(inner.x, inner.y + 54, inner.width, inner.height - 54)
        self.search.draw_cards(canvas, cards, round(cards.height / _CARD), bench.cast.dex, self._pick, drag=True)
        self.search.draw_arrows(canvas, FRect(inner.right - 100, inner.y, 100, 44))

    def _draw_hand(self, canvas: Canvas, rect: FRect, held: Held) -> None:
        bench, dex = self.bench, self.bench.cast.dex
        canvas.panel(rect, PANEL, REACHABLE, line=3, outlined=True)
        if isinstance(held, Slot):
            look = bench.look(bench.cast.members[held])
        else:
            look = species_look(dex, held, next(types for name, types in dex.listing if name == held))
        canvas.image(standing(look, canvas.px(150), False), (rect.x + 100, rect.centery))
        left, room = rect.x + 200, rect.width - 220
        canvas.text(
            f"Where does {bench.name_of(held)} go?",
            (left, rect.centery - 50),
            34,
            TEXT,
            room=room,
            display=True,
            may_be_cut=True,
        )
        places = (
            "Pick a lane or press its number; or a team, a wave or the boss."
            if bench.is_star
            else "Pick a zone, a team or a wave."
        )
        canvas.text(places, (left, rect.centery - 6), 24, MUTED, room=room)
        row = FRect(left, rect.centery + 30, room, 46)
        button_row(canvas, row, [Button("Put it back", partial(bench.hold, None), ("escape",))])
        if isinstance(held, str):
            draw_rows(canvas, FRect(left, row.y + 3, 290, 48), [badge_switch(bench)], 0.68)
