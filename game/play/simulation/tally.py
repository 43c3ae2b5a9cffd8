"""What a number of battles came to. It is all whole numbers, so the order of adding cannot change it."""

from collections import Counter
from dataclasses import dataclass, field
from math import sqrt
from typing import Self

from game.modes.contest import Contest
from game.modes.star.state import StarBattle
from game.modes.unite.state import UniteBattle

UNFINISHED = "unfinished"  # the "winner" of a battle stopped at the round cap
SECONDS_A_TURN = 20
SECONDS_A_ROUND = 30
TABLE_TIME_ASSUMPTION = (
    f"Table time allows {SECONDS_A_TURN} seconds for each turn in which a Pokémon acts or moves, "
    f"and {SECONDS_A_ROUND} more for each round."
)
_Z_95 = 1.959964


class Spread(Counter[int]):
    """How many battles gave each number. With no battles, every figure is 0."""

    @property
    def mean(self) -> float:
        return sum(value * count for value, count in self.items()) / (self.total() or 1)

    def percentile(self, percent: int) -> int:
        """The lowest number that at least this share of the battles did not exceed."""
        wanted, seen = percent * self.total(), 0
        for value in sorted(self):
            seen += self[value]
            if seen * 100 >= wanted:
                return value
        return 0


@dataclass(slots=True)
class Tally:
    sides: tuple[str, str]
    party: dict[str, str]  # id: name, of the players' Pokémon, or of both teams'
    battles: int = 0
    turns: int = 0
    wins: Counter[str] = field(default_factory=Counter)  # by side, "draw" or UNFINISHED
    rounds: Spread = field(default_factory=Spread)  # those of a boss fight included
    faints: Counter[str] = field(default_factory=Counter)  # by id in `party`
    scores: tuple[Spread, Spread] = field(default_factory=lambda: (Spread(), Spread()))  # Unite only
    margins: Spread = field(default_factory=Spread)  # the first side's score less the second's
    by_hand: set[str] = field(default_factory=set)  # the effects that came up, and were left unplayed

    @classmethod
    def of(cls, battle: Contest) -> Self:
        """The tally of no battles yet."""
        assert isinstance(battle, StarBattle | UniteBattle)
        members = battle.party if isinstance(battle, StarBattle) else battle.competitors
        return cls(battle.sides, {key: battle.fighters[key].name for key in members})

    def __add__(self, other: "Tally") -> "Tally":
        total = Tally(self.sides, self.party)
        total.absorb(self)
        total.absorb(other)
        return total

    def absorb(self, other: "Tally") -> None:
        self.battles += other.battles
        self.turns += other.turns
        self.wins.update(other.wins)
        self.faints.update(other.faints)
        self.by_hand |= other.by_hand
        for mine, theirs in zip(self._spreads(), other._spreads(), strict=True):
            mine.update(theirs)

    def _spreads(self) -> tuple[Spread, ...]:
        return (self.rounds, self.margins, *self.scores)

    @property
    def capped(self) -> int:
        return self.wins[UNFINISHED]

    @property
    def win_rate(self) -> float:
        """The first side's. A draw or an unfinished battle is not a win."""
        return self.wins[self.sides[0]] / (self.battles or 1)

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for `win_rate`, which stays honest at 0% and 100%."""
        if not self.battles:
            return 0.0, 1.0
        rate, weight = self.win_rate, _Z_95**2 / self.battles
        centre = (rate + weight / 2) / (1 + weight)
        reach = sqrt(weight * rate * (1 - rate) + weight**2 / 4) / (1 + weight)
        return max(0.0, min(rate, centre - reach)), min(1.0, max(rate, centre + reach))

    def faints_a_battle(self, member: str) -> float:
        return self.faints[member] / (self.battles or 1)

    @property
    def table_minutes(self) -> float:
        """The length of a mean battle, under `TABLE_TIME_ASSUMPTION`."""
        return (self.turns / (self.battles or 1) * SECONDS_A_TURN + self.rounds.mean * SECONDS_A_ROUND) / 60
