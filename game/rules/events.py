"""What happened, as data. The log, the animations and the fog all read this one stream."""

from dataclasses import dataclass
from typing import Literal

from game.rules.questions import Roll


@dataclass(slots=True)
class Event:
    who: str  # whom it happened to; empty for everyone


@dataclass(slots=True)
class Rolled(Event):
    roll: Roll
    successes: int
    faces: tuple[int, ...]  # empty for real dice


@dataclass(slots=True)
class Used(Event):
    move: str
    type: str
    targets: tuple[str, ...]
    contact: bool


@dataclass(slots=True)
class Outcome(Event):
    kind: Literal["miss", "critical", "immune", "evaded", "clashed", "shielded"]


@dataclass(slots=True)
class Hurt(Event):
    amount: int
    hp: int
    hits: int
    cause: str
    matchup: int = 0


@dataclass(slots=True)
class Healed(Event):
    amount: int
    hp: int


@dataclass(slots=True)
class Afflicted(Event):
    ailment: str


@dataclass(slots=True)
class Cured(Event):
    ailment: str


@dataclass(slots=True)
class StatChanged(Event):
    stat: str
    amount: int


@dataclass(slots=True)
class Fainted(Event):
    pass


@dataclass(slots=True)
class Passed(Event):
    pass


@dataclass(slots=True)
class SteppedUp(Event):
    lane: int
    actions: int


@dataclass(slots=True)
class Departed(Event):
    zone: str


@dataclass(slots=True)
class Entered(Event):
    zone: str
    stops: bool


@dataclass(slots=True)
class PointsTaken(Event):
    points: int


@dataclass(slots=True)
class PointsDropped(Event):
    zone: str
    points: int


@dataclass(slots=True)
class Scored(Event):
    team: str
    zone: str
    points: int


@dataclass(slots=True)
class RoundStarted(Event):
    round: int


@dataclass(slots=True)
class RoundEnded(Event):
    round: int


@dataclass(slots=True)
class Decided(Event):
    winner: str


@dataclass(slots=True)
class ByHand(Event):
    """An effect that the Storyteller must play."""

    source: str
    text: str
    standing: bool = False  # an ability or item, rather than something that just happened


@dataclass(slots=True)
class Note(Event):
    text: str
    zone: str = ""  # where it happened, if to nobody in particular


@dataclass(slots=True)
class Confided(Note):
    """Under fog, only the Pokémon's own team is told."""
