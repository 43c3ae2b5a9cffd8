"""What the builder's panels and overlays share: the draft, its review, and what the Storyteller has picked up."""

from collections.abc import Callable

import pygame

from game.content.dex.pokedex import Pokedex
from game.play.drafting import edits
from game.play.drafting.cast import Cast, Member
from game.play.drafting.crowds import Crowd, Slot, entries, is_star
from game.play.drafting.draft import Draft
from game.play.drafting.forecast import Forecast
from game.play.drafting.review import Review
from game.play.tuning.source import Data
from game.ui.art.pictures import decode
from game.ui.art.sprites import Look, look_of
from game.ui.shell import Shell

Held = str | Slot  # a species, or a Pokémon that is already there


class Workbench:
    def __init__(self, shell: Shell, draft: Draft) -> None:
        self.shell, self.draft = shell, draft
        self.forecast = Forecast()
        self.hand: Held | None = None
        self.badge = 1  # for the next enemy or wild
        self._review = Review(draft.data)
        self._readable: dict[str, bool] = {}

    @property
    def review(self) -> Review:
        if self._review.data is not self.draft.data:
            self._review, self.hand = Review(self.draft.data, self._review), None
        return self._review

    @property
    def data(self) -> Data:
        return self.draft.data

    @property
    def cast(self) -> Cast:
        return self.review.cast

    @property
    def is_star(self) -> bool:
        return is_star(self.data)

    def review_again(self) -> None:
        """A file that the draft includes has changed."""
        self._review = Review(self.data, self._review)

    def edit(self, change: Callable[..., object], *details: object) -> None:
        def tidily(data: Data) -> None:
            change(data, *details)
            edits.clear_seats(data, self.cast)

        self.draft.edit(tidily)

    def set(self, keys: tuple[str | int, ...], usual: object, value: object) -> None:
        self.edit(edits.set_value, keys, value, usual)

    def hold(self, held: Held | None) -> None:
        self.hand = held

    def name_of(self, held: Held) -> str:
        return held if isinstance(held, str) else self.cast.members[held].name

    def no_room(self, crowd: Crowd) -> str | None:
        if crowd.kind == "trainer" and crowd.key >= edits.MOST_TRAINERS:
            return f"A battle has {edits.MOST_TRAINERS} trainers at most."
        full = len(entries(self.data, crowd)) >= crowd.capacity
        return f"There is room for {crowd.capacity} here at most." if full else None

    def place(self, crowd: Crowd, place: int | None, held: Held, keys: Data | None = None) -> None:
        self.hand = None
        if isinstance(held, Slot) and held not in self.cast.members:
            return  # an undo took it away in mid-drag
        if (reason := self.no_room(crowd)) and not (isinstance(held, Slot) and held.crowd == crowd):
            self.shell.toast(reason)
            return
        zone = edits.open_ground(board[0])[0] if (board := self.review.board) else "center"
        if isinstance(held, Slot):
            self.edit(edits.move, self.cast, held, crowd, place, zone)
        else:
            self.edit(edits.add, self.cast, {"species": held, "badge": self.badge} | (keys or {}), crowd, place, zone)

    def remove(self, held: Held) -> None:
        self.hand = None
        if isinstance(held, Slot) and held in self.cast.members:
            self.edit(edits.remove, self.cast, held)

    def look(self, member: Member) -> Look:
        look = look_of(member.sheet, self.cast.pictures)
        if look.content and look.picture not in self._readable:
            self._readable[look.picture] = _is_picture(look.content)
        return look if self._readable.get(look.picture) else Look(look.species, look.types)

    def side_of(self, crowd: Crowd) -> str:
        return "left" if crowd.is_party else "wild" if crowd.wears_badges else "right"


def species_look(dex: Pokedex, name: str, types: tuple[str, ...]) -> Look:
    return Look(name, types, *(dex.picture(name) or ()))


def kind_and_form(species: str) -> tuple[str, str]:
    """Of `Vulpix (Alolan Form)`, Vulpix and Alolan."""
    kind, _, form = species.removesuffix(")").partition(" (")
    return kind, form.removesuffix(" Form")


def _is_picture(content: bytes) -> bool:
    try:
        decode(content)
    except pygame.error:
        return False
    return True
