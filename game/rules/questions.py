"""What the engine may have to ask in the middle of a step. Every answer is a number."""

from dataclasses import dataclass
from typing import Literal

RollKind = Literal[
    "accuracy", "evade", "clash", "damage", "recoil", "chance", "cure", "resist", "initiative", "power", "loyalty"
]
# These are read as the face of one die, not as successes.
FACE_ROLLS = frozenset({"initiative", "power"})


@dataclass(slots=True)
class Roll:
    """Answered with the raw successes: for chance dice, the sixes."""

    kind: RollKind
    by: str
    dice: int
    about: str = ""
    needed: int | None = None
    penalties: tuple[tuple[str, int], ...] = ()
    sure: int = 0  # successes that no penalty removes
    rerolls: int = 0
    kept: int = 0  # successes of dice that were rolled earlier

    @property
    def answers(self) -> range:
        return range(1, 7) if self.kind in FACE_ROLLS else range(self.dice + 1)

    def net(self, successes: int) -> int:
        successes += self.kept
        for _, amount in self.penalties:
            successes -= amount
        return successes + self.sure if successes > 0 else self.sure


@dataclass(frozen=True, slots=True)
class Reaction:
    kind: Literal["none", "evade", "clash", "shield", "early", "late"]  # the last two are Reaction moves
    move: str = ""


NO_REACTION = Reaction("none")
EVADE = Reaction("evade")


@dataclass(slots=True)
class ReactionChoice:
    """Answered with an index into `options`, of which the first declines."""

    by: str
    options: tuple[Reaction, ...]
    attacker: str
    move: str
    needed: int
    critical: bool


@dataclass(slots=True)
class ReplacementChoice:
    """Who takes `by`'s place: an index into `options`, of which the first ("") is nobody."""

    by: str
    options: tuple[str, ...]
    lane: int


@dataclass(slots=True)
class Lot:
    """A random target or effect: an index into `options`."""

    by: str
    options: tuple[str, ...]


Question = Roll | ReactionChoice | ReplacementChoice | Lot
