"""The state that every battle type shares, and what the rules need to ask of a type: who is in reach."""

from abc import abstractmethod
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Self

from game.rules.cloning import clone
from game.rules.editions import EDITIONS, USUAL_EDITION, Edition
from game.rules.events import Event
from game.rules.fighter import Condition, Fighter
from game.rules.house_rules import HouseRules
from game.rules.moves import Move
from game.rules.sheet import UNSAVED
from game.rules.traits import Rule

Phase = Literal["turn", "between", "over"]
EVERYWHERE = ""


@dataclass(frozen=True, slots=True)
class Fall:
    """A faint that the battle type has yet to deal with."""

    who: str
    by: str = ""


@dataclass(frozen=True, slots=True)
class Delayed:
    """A Low Priority move, waiting for the round's end."""

    by: str
    move: str
    target: str
    action: int
    hold_back: bool = False
    due: int = 0  # the round at whose end it falls, if that is a later one


@dataclass(frozen=True, slots=True)
class Exit:
    """A switch that a move calls for."""

    who: str
    forced: bool
    switcher: bool  # the newcomer is ready
    hands_over: bool = False  # its raised stats


class Answer(NamedTuple):
    """A Reaction move, and the attack that it answers."""

    by: str
    move: Move
    attacker: str
    attack: Move


class Cue(NamedTuple):
    """A trigger whose moment has come."""

    bearer: str
    rule: Rule
    other: str = ""
    move: Move | None = None
    what: str = ""
    times: int = 1  # what its amounts are multiplied by
    source: str = ""  # who left the mark that carries it


@dataclass(slots=True, kw_only=True)
class Battle:
    """Abstract, but no ABC: that would make every `isinstance` of a battle three times as slow."""

    title: str = ""
    edition: int = USUAL_EDITION
    rule_set: Edition = field(default=EDITIONS[USUAL_EDITION], repr=False, compare=False, metadata=UNSAVED)
    rules: HouseRules = field(default_factory=HouseRules)
    weather: str = ""
    fighters: dict[str, Fighter] = field(default_factory=dict)
    places: dict[str, dict[str, Condition]] = field(default_factory=dict)
    step: int = 0
    round: int = 0
    resting: bool = True
    winner: str | None = None
    turn: str | None = None
    passed: tuple[str, ...] = ()
    falls: tuple[Fall, ...] = ()
    exits: tuple[Exit, ...] = ()
    delayed: tuple[Delayed, ...] = ()
    exhausted: tuple[str, ...] = ()
    reacted: tuple[str, ...] = ()  # in this turn, where each may do so once
    may_be_late: tuple[str, ...] = ()  # those that have not answered the action just made
    last_fall: dict[str, int] = field(default_factory=dict)  # side: the round of its last unavenged faint
    extra_dice: int = 0  # the Storyteller's gifts to the next roll
    extra_successes: int = 0

    # The move that a Reaction is being chosen for, or made against.
    reacting_to: Move | None = field(default=None, repr=False, compare=False, metadata=UNSAVED)
    # The number of the Reaction that is being made; 0 for any other action.
    reaction_speed: int = field(default=0, repr=False, compare=False, metadata=UNSAVED)
    late: tuple[Answer, ...] = field(default=(), repr=False, compare=False, metadata=UNSAVED)

    # What traits have yet to answer. Nothing is left of these when a step is over.
    cues: tuple[Cue, ...] = field(default=(), repr=False, compare=False, metadata=UNSAVED)
    touched: tuple[str, ...] = field(default=(), repr=False, compare=False, metadata=UNSAVED)
    arrivals: tuple[str, ...] = field(default=(), repr=False, compare=False, metadata=UNSAVED)
    stale: bool = field(default=False, repr=False, compare=False, metadata=UNSAVED)
    # Those whose traits reach or heed others, so that a walk far from them costs nothing.
    sociable: tuple[str, ...] = field(default=(), repr=False, compare=False, metadata=UNSAVED)

    def __post_init__(self) -> None:
        self.play_by(self.edition)

    def play_by(self, edition: int) -> None:
        self.edition, self.rule_set = edition, EDITIONS[edition]

    @property
    def phase(self) -> Phase:
        return "over" if self.winner else "between" if self.resting else "turn"

    def shallow_copy(self) -> Self:
        """A twin that shares every part, until it is given its own."""
        return clone(self)

    def copy(self) -> Self:
        twin = self.shallow_copy()
        twin.fighters = {key: one if one.is_retired else one.copy() for key, one in self.fighters.items()}
        twin.places = {key: effects.copy() for key, effects in self.places.items()}
        twin.last_fall = self.last_fall.copy()
        return twin

    def to_change(self, key: str) -> Fighter:
        """The way to one that may be retired, and so shared with other copies, for whoever will change it."""
        fighter = self.fighters[key]
        if fighter.is_retired:
            fighter = self.fighters[key] = fighter.copy()
        return fighter

    @abstractmethod
    def active(self) -> list[Fighter]:
        """Everyone who is fighting, in listed order."""

    @abstractmethod
    def in_reach(self, fighter: Fighter) -> list[Fighter]:
        """The others that its attacks can touch, friends included, in listed order."""

    @abstractmethod
    def allies(self, fighter: Fighter) -> list[Fighter]:
        """The others that its moves on allies can touch."""

    @abstractmethod
    def turn_order(self) -> list[str]:
        """Those who take turns, first to last."""

    def company(self, fighter: Fighter) -> list[Fighter]:
        """Everyone under the same sky as it, itself included."""
        return self.active()

    def foes(self, fighter: Fighter) -> list[Fighter]:
        found = []
        for other in self.in_reach(fighter):
            if other.side != fighter.side:
                found.append(other)
        return found

    def default_target(self, fighter: Fighter) -> str | None:
        """Whom it attacks if it has a choice and names nobody."""
        return None

    def place(self, fighter: Fighter) -> str:
        """The key in `places` of the weather, terrain and hazards around it."""
        return fighter.zone or EVERYWHERE

    def screens(self, fighter: Fighter) -> dict[str, Condition]:
        """The screens set up for it, for reading only."""
        return fighter.marks

    def put_up_screen(self, fighter: Fighter, name: str, screen: Condition) -> None:
        fighter.marks[name] = screen

    def hidden_from(self, event: Event) -> tuple[str, ...]:
        """The teams that must not learn of what is happening now."""
        return ()
