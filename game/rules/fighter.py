"""One Pokémon in a battle: everything about it that can change."""

from dataclasses import dataclass, field

from game.rules.cloning import clone
from game.rules.maneuvers import SPECIAL_STRUGGLE, STRUGGLE
from game.rules.moves import Move
from game.rules.sheet import UNSAVED, Sheet
from game.rules.traits import Hooks, Trait

MAX_ACTIONS = 5
BASIC_HEAL = 3
STRUGGLES: tuple[Move, ...] = (STRUGGLE, SPECIAL_STRUGGLE)


@dataclass(frozen=True, slots=True)
class Condition:
    """An ailment, or a lasting effect on a Pokémon or a place."""

    rounds: int = 0  # round ends still to last; 0 has no end
    count: int = 0
    source: str = ""  # who caused it
    detail: str = ""
    grown: int = 0  # the damage that it has gained by festering


BLANK = Condition()


@dataclass(frozen=True, slots=True)
class Blow:
    """Damage from a move, remembered for the round for moves that answer it."""

    by: str
    category: str
    pool: int
    lost: int = 0
    move: str = ""


@dataclass(frozen=True, slots=True)
class Gain:
    """A stat change by a trait, which stacks with all others."""

    trait: str
    stat: str
    amount: int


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
    pain_at_one_hp: int = 2  # the house rule
    entered: bool = False
    rounds_out: int = 0
    last_move: str = ""
    used_last_round: tuple[str, ...] = ()
    used_up: tuple[str, ...] = ()  # an entry for each use of a move that has only so many
    performed: tuple[str, ...] = ()  # every move that it has used
    missed: bool = False  # with its last move
    landed: tuple[str, ...] = ()  # every move that it has used with success
    stunted_by: str = ""  # the one that took over its rises: no move raises its stats again
    kept: tuple[str, ...] = ()  # the marks and the lowered stats that it does not shed by leaving
    scars: int = 0  # damage that cannot be healed
    was_treated: bool = False
    shield_streak: int = 0
    removed: bool = False
    treated: bool = False  # by its trainer, which costs it the next round
    past_healing: bool = False
    stood_in: bool = False  # for one that was switched out
    streak: tuple[str, ...] = ()  # its last move, once for each use in a row
    met: tuple[str, ...] = ()  # the foes that its traits have taken note of
    spent_item: Trait | None = None
    own_sheet: Sheet | None = None  # while its sheet is changed: what it has again when it leaves
    listed_sheet: Sheet | None = None  # once its sheet has changed: the one that it came with

    # What its traits make of it.
    fired: tuple[str, ...] = ()  # a key for each use of a limited clause
    gains: tuple[Gain, ...] = ()
    boosts: dict[str, int] = field(default_factory=dict)  # its gains, and the stat modifiers in force
    states: tuple[str, ...] = ()
    cast_types: tuple[str, ...] = ()
    standing: tuple[str, ...] = ()  # the modifiers in force, in words
    withheld_will: int = 0
    carries: tuple[str, ...] = field(default=(), repr=False, metadata=UNSAVED)
    hooks: Hooks = field(default_factory=dict, repr=False, metadata=UNSAVED)
    moves: tuple[Move, ...] = field(default=(), repr=False, metadata=UNSAVED)
    struggles: tuple[Move, ...] = field(default=(), repr=False, metadata=UNSAVED)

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
    had_turn: bool = False
    times_hurt: int = 0  # by anything
    ate: bool = False
    lowered: bool = False

    # Where it is
    lane: int | None = None
    zone: str | None = None
    home: str | None = None
    initiative: int = 0
    points: int = 0
    gathered: int = 0  # all the points that it has gained
    stage: int = 0  # times evolved

    # For the result
    knockouts: int = 0
    damage_dealt: int = 0
    points_scored: int = 0

    def __post_init__(self) -> None:
        self.hooks, self.moves, self.struggles, self.carries = self.sheet.hooks, self.sheet.moves, STRUGGLES, ()

    @property
    def fainted(self) -> bool:
        return self.hp == 0

    @property
    def is_retired(self) -> bool:
        """A fainted wearer that has left the field. These pile up, so a battle's copies share them."""
        return not self.hp and self.badge > 0 and self.lane is None and self.zone is None

    @property
    def types(self) -> tuple[str, ...]:
        return self.cast_types or self.sheet.types

    @property
    def can_be_healed(self) -> bool:
        return not self.past_healing and "no_healing" not in self.states

    @property
    def weight(self) -> float:
        return self.sheet.weight * max(0, 100 + self.boosts.get("weight", 0)) / 100

    def copy(self) -> "Fighter":
        twin = clone(self)
        twin.ailments, twin.marks = self.ailments.copy(), self.marks.copy()
        twin.raises, twin.falls = self.raises.copy(), self.falls.copy()
        twin.boosts = self.boosts.copy()
        return twin

    def refresh_for_round(self) -> None:
        self.used_last_round, self.used = self.used, ()
        self.shield_streak = self.shield_streak + 1 if self.shielded else 0
        self.actions = self.evades = self.healed = self.times_hurt = 0
        self.clashed = self.shielded = self.turn_spent = self.had_turn = self.ate = self.lowered = False
        self.blows = ()
        self.ready, self.treated = not self.treated, False
        if self.fired:
            self._forget("round:")

    def _forget(self, *spans: str) -> None:
        self.fired = tuple([key for key in self.fired if not key.startswith(spans)])

    def release_will(self) -> None:
        if self.withheld_will:
            self.will, self.withheld_will = min(self.sheet.max_will, self.will + self.withheld_will), 0

    def leave_field(self) -> None:
        self.marks = {name: self.marks[name] for name in self.kept if name in self.marks}
        self.falls = {stat: self.falls[stat] for stat in self.kept if self.hp and stat in self.falls}
        self.raises.clear()
        for ailment in ("confused", "love", "flinch", "blocked"):
            self.ailments.pop(ailment, None)
        self.rounds_out = 0
        self.scars = self.scars if self.hp else 0
        self.entered = self.turn_spent = self.stood_in = False
        if self.fired:
            self._forget("round:", "outing:")
        self.release_will()
        self.sheet, self.own_sheet, self.boosts = self.own_sheet or self.sheet, None, {}
        self.gains = self.states = self.cast_types = self.standing = self.streak = self.met = ()
        self.__post_init__()
