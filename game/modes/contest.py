"""The state that the battle types share beyond the rules' own: waves, and where the rotation stands."""

from dataclasses import dataclass, field
from typing import ClassVar, Self

from game.modes.recruiting import Wave, enlist, free_id, promised_ids
from game.rules.battle import Battle
from game.rules.fighter import Fighter, Recruit
from game.rules.medicine import Trainer


@dataclass(slots=True, kw_only=True)
class Contest(Battle):
    sides: ClassVar[tuple[str, str]]  # those that can win
    badged_side: ClassVar[str]

    waves: tuple[Wave, ...] = ()
    waves_joined: int = 0  # up to those of this round
    cursor: int = 0
    trainers: dict[str, Trainer] = field(default_factory=dict)  # by seat
    reordered: bool = False  # traits have changed this round's order of turns
    errands: tuple[str, ...] = ()  # a seat's key for each action of its trainer's since the round began
    untouched: bool = True  # nobody has decided anything yet

    # These two only save scanning a crowd, and are safe to reset to their defaults.
    numbered: dict[str, int] = field(default_factory=dict)  # species: the last number given to one
    off_field: tuple[str, ...] | None = None  # those off the field that a new round may change; None for anyone

    def copy(self) -> Self:
        twin = Battle.copy(self)
        twin.numbered, twin.trainers = self.numbered.copy(), self.trainers.copy()
        return twin

    def note_off_field(self, fighter: Fighter) -> None:
        """Have the next round refresh it, even if it is not fighting then."""
        if self.off_field is not None and fighter.id not in self.off_field:
            self.off_field += (fighter.id,)

    def recruit(self, recruit: Recruit, side: str) -> Fighter:
        """One with no id, or whose id is in use, takes the next that is free."""
        key = recruit.id
        if not key or key in self.fighters:
            key = free_id(recruit.sheet.species, self.fighters, promised_ids(self.waves), last_numbers=self.numbered)
        return enlist(self, recruit, side, key)

    def waves_to_come(self) -> list[Wave]:
        return [wave for wave in self.waves if wave.every or wave.round > self.waves_joined]

    def headcount(self, fighter: Fighter) -> tuple[int, int]:
        """How many `foes` and `allies` it has. A battle type may count them without listing them."""
        return len(self.foes(fighter)), len(self.allies(fighter))

    def errand_refusal(self, seat: str, name: str) -> str | None:
        """Why a trainer has no action left."""
        most = self.rule_set.trainer_actions
        if self.errands.count(seat) < most:
            return None
        return f"{name} has used " + (
            "an item since this round ended." if most == 1 else "all five actions this round."
        )

    def leads_on(self) -> bool:
        """Whether its result opens another fight."""
        return False

    def is_between_turns(self) -> bool:
        return True

    def action_refusal(self, fighter: Fighter) -> str | None:
        """Why the Pokémon whose turn it is cannot take an Action in it."""
        return None

    def strikes_unopposed(self, fighter: Fighter) -> bool:
        """Whether its attacks decide the battle without a target."""
        return False
