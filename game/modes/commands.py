"""Everything that anyone at the table can decide. One command is one step of the battle."""

from dataclasses import dataclass

from game.modes.star.victory import Victory
from game.rules.fighter import Recruit
from game.rules.house_rules import HouseRules
from game.rules.will import WillUse


@dataclass(slots=True)
class Command:
    pass


@dataclass(slots=True)
class Begin(Command):
    pass


@dataclass(slots=True)
class NextRound(Command):
    pass


@dataclass(slots=True)
class SetInitiative(Command):
    faces: dict[str, int]


@dataclass(slots=True)
class Deed(Command):
    """What one Pokémon does."""

    by: str


@dataclass(slots=True)
class UseMove(Deed):
    move: str
    target: str | None = None
    times: int = 1
    hold_back: bool = False


@dataclass(slots=True)
class Cure(Deed):
    ailment: str  # burn or sleep


@dataclass(slots=True)
class Pass(Deed):
    pass


@dataclass(slots=True)
class LetGo(Deed):
    """Of a Grapple. It costs no action."""


@dataclass(slots=True)
class SpendWill(Deed):
    use: WillUse


@dataclass(slots=True)
class Declare(Deed):
    trait: str  # an ability or item that waits for its player's word
    choice: str = ""


@dataclass(slots=True)
class Treat(Deed):
    item: str  # from the bag of the trainer of `by`, who is the patient
    units: int | None = None  # of a potion; None for all that will heal


@dataclass(slots=True)
class Walk(Deed):
    path: tuple[str, ...]


@dataclass(slots=True)
class Score(Deed):
    pass


@dataclass(slots=True)
class Send(Deed):
    lane: int  # lanes and rows count from 0


@dataclass(slots=True)
class Add(Command):
    recruit: Recruit
    lane: int


@dataclass(slots=True)
class Swap(Command):
    one: tuple[int, int]
    other: tuple[int, int]


@dataclass(slots=True)
class Spawn(Command):
    recruit: Recruit
    zone: str


@dataclass(slots=True)
class RestoreWilds(Command):
    pass


@dataclass(slots=True)
class Ruling(Command):
    """The Storyteller's word, which holds at any time. What is None stays as it is."""


@dataclass(slots=True)
class Override(Ruling):
    who: str
    hp: int | None = None
    will: int | None = None
    actions: int | None = None
    hits: int | None = None
    badge: int | None = None
    points: int | None = None
    zone: str | None = None
    lane: int | None = None
    ailments: tuple[str, ...] | None = None
    changes: dict[str, int] | None = None
    allow: str | None = None  # a move that it may use again


@dataclass(slots=True)
class Adjust(Ruling):
    weather: str | None = None
    extra_dice: int | None = None
    extra_successes: int | None = None
    rules: HouseRules | None = None
    victory: Victory | None = None
    rounds: int | None = None
    score: dict[str, int] | None = None
    goals: dict[str, int] | None = None


@dataclass(slots=True)
class Join(Ruling):
    recruit: Recruit
    side: str
    lane: int | None = None
    zone: str | None = None


@dataclass(slots=True)
class Remove(Ruling):
    who: str


@dataclass(slots=True)
class EndRound(Ruling):
    pass


@dataclass(slots=True)
class Call(Ruling):
    winner: str


@dataclass(slots=True)
class PlayOn(Ruling):
    pass


# These leave the turn where it is, so they can be made in the middle of an attack.
ASIDES = (Override, Adjust, Join, Remove, SpendWill)
