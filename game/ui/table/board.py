"""What the two boards have in common: what they are given to draw, and what a scene lets a click on them do."""

from collections.abc import Callable
from dataclasses import dataclass, field

from pygame import FRect

from game.rules.fighter import Fighter
from game.ui.canvas import Action, Canvas
from game.ui.table.motion import Motion
from game.ui.table.plates import fighter_tip
from game.ui.table.sitting import Sitting
from game.ui.table.stage import Stage
from game.ui.table.viewpoint import Viewpoint


@dataclass(frozen=True, slots=True)
class Offer:
    """Something that a click on the board will do."""

    label: str
    action: Action
    keys: tuple[str, ...] = ()
    tip: str = ""
    steps: int = 0
    marked: bool = True  # whether the board lights it up


@dataclass(slots=True)
class Board:
    canvas: Canvas
    sitting: Sitting
    stage: Stage
    view: Viewpoint
    motion: Motion
    open_sheet: Callable[[str], object]
    open_log: Action
    open_queue: Callable[[int], object]
    actor: str | None = None
    targets: tuple[str, ...] = ()  # of the card that is lit, or the attack that is playing
    selected: str | None = None
    cancel: Action | None = None  # what Escape does, before it opens the menu
    fighter_offers: dict[str, Offer] = field(default_factory=dict)
    zone_offers: dict[str, Offer] = field(default_factory=dict)
    lane_offers: dict[int, Offer] = field(default_factory=dict)  # on the lane's footlights
    vacancy_offers: dict[int, Offer] = field(default_factory=dict)  # where no player Pokémon stands
    place_offers: dict[tuple[int, int], Offer] = field(default_factory=dict)  # empty places of a queue

    def press_fighter(self, rect: FRect, fighter: Fighter) -> bool:
        """A click does what the scene offers, or else opens the sheet; the right button always opens the sheet."""

        def sheet() -> None:
            self.open_sheet(fighter.id)

        if offer := self.fighter_offers.get(fighter.id):
            return self.canvas.hotspot(rect, offer.label, offer.action, offer.keys, offer.tip, other_action=sheet)
        return self.canvas.hotspot(rect, f"Sheet: {fighter.id}", sheet, tip=fighter_tip(fighter), other_action=sheet)

    def press(self, rect: FRect, offer: Offer) -> bool:
        return self.canvas.hotspot(rect, offer.label, offer.action, offer.keys, offer.tip)

    def is_offered(self, fighter: Fighter) -> bool:
        return fighter.id in self.fighter_offers and self.fighter_offers[fighter.id].marked
