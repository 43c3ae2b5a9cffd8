"""Who decides for which Pokémon."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:  # the command line reads `Level` before anything is on screen
    from game.rules.fighter import Fighter

Level = Literal["random", "greedy", "smart"]
ReactionOrder = Literal["ask", "never", "good_odds"]


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    side: str
    computer: bool = False
    real_dice: bool = False
    level: Level = "smart"  # how well the computer plays it
    reactions: ReactionOrder = "ask"
    passes_in_round: int = 0  # a standing order to pass for the rest of that round

    @property
    def key(self) -> str:
        """A trainer's key among the seats. A seat for a whole side has the side's name as its key."""
        return f"{self.side}:{self.name}"


def seat_key(seats: dict[str, Seat], fighter: "Fighter") -> str:
    """A latecomer with no seat of its own goes to the first of its side."""
    if fighter.seat in seats:
        return fighter.seat
    return next(key for key, seat in seats.items() if seat.side == fighter.side)
