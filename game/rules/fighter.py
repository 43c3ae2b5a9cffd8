"""One Pokémon in a battle: everything about it that can change."""

from dataclasses import dataclass, field

from game.rules.cloning import clone
from game.rules.sheet import Sheet

MAX_ACTIONS = 5


@dataclass(frozen=True, slots=True)
class Condition:
    """An ailment, or a lasting effect on a Pokémon or a place."""

    rounds: int = 0  # round ends still to last; 0 has no end
    count: int = 0
    source: str = ""  # who caused it
    detail: str = ""


@dataclass(frozen=True, slots=True)
class Blow:
    """Damage from a move, remembered for the round for moves that answer it."""

    by: str
    category: str
    pool: int


@dataclass(frozen=True, slots=True)
class Recruit:
    """A Pokémon that has yet to join the battle."""

    id: str
    name: str
    sheet: Sheet
    badge: int = 0
    seat: str = ""
    hp: int | None = None
    will: int | None = None
    ailments: tuple[str, ...] = ()


@dataclass(slots=True, eq=False)
class Fighter:
    id: str
    name: str
    sheet: Sheet
    side: str
    seat: str
    hp: int
    will: int
    badge: int = 0
    hits: int = 0
    ailments: dict[str, Condition] = field(default_factory=dict)
    marks: dict[str, Condition] = field(default_factory=dict)
    raises: dict[str, int] = field(default_factory=dict)
    falls: dict[str, int] = field(default_factory=dict)
    pain_ignored: int = 0
    entered: bool = False
    rounds_out: int = 0
    last_move: str = ""
    used_last_round: tuple[str, ...] = ()
    used_up: tuple[str, ...] = ()  # moves that work once a battle
    shield_streak: int = 0
    removed: bool = False

    # This round
    actions: int = 0
    used: tuple[str, ...] = ()
    evades: int = 0
    clashed: bool = False
    shielded: bool = False
    healed: int = 0
    blows: tuple[Blow, ...] = ()
    ready: bool = True
    turn_spent: bool = False  # by a Priority move

    # Where it is
    lane: int | None = None
    zone: str | None = None
    home: str | None = None
    initiative: int = 0
    points: int = 0

    # For the result
    knockouts: int = 0
    damage_dealt: int = 0
    points_scored: int = 0

    @property
    def fainted(self) -> bool:
        return self.hp == 0

    @property
    def is_retired(self) -> bool:
        """A fainted wearer that has left the field. These pile up, so a battle's copies share them."""
        return not self.hp and self.badge > 0 and self.lane is None and self.zone is None

    @property
    def types(self) -> tuple[str, ...]:
        return ("Water",) if "soaked" in self.marks else self.sheet.types

    def copy(self) -> "Fighter":
        twin = clone(self)
        twin.ailments, twin.marks = self.ailments.copy(), self.marks.copy()
        twin.raises, twin.falls = self.raises.copy(), self.falls.copy()
        return twin

    def refresh_for_round(self) -> None:
        self.used_last_round, self.used = self.used, ()
        self.shield_streak = self.shield_streak + 1 if self.shielded else 0
        self.actions = self.evades = self.healed = 0
        self.clashed = self.shielded = self.turn_spent = False
        self.blows = ()
        self.ready = True

    def leave_field(self) -> None:
        self.marks.clear()
        self.raises.clear()
        self.falls.clear()
        for ailment in ("confused", "love", "flinch", "blocked"):
            self.ailments.pop(ailment, None)
        self.rounds_out = 0
        self.entered = self.turn_spent = False
