"""The state that the battle types share beyond the rules' own: waves, and where the rotation stands."""

from dataclasses import dataclass
from typing import ClassVar

from game.modes.recruiting import Wave, enlist, promised_ids
from game.rules.battle import Battle
from game.rules.fighter import Fighter, Recruit


@dataclass(slots=True, kw_only=True)
class Contest(Battle):
    sides: ClassVar[tuple[str, str]]  # those that can win
    badged_side: ClassVar[str]

    waves: tuple[Wave, ...] = ()
    waves_joined: int = 0  # up to those of this round
    cursor: int = 0
    untouched: bool = True  # nobody has decided anything yet

    def recruit(self, recruit: Recruit, side: str) -> Fighter:
        return enlist(self, recruit, side, promised_ids(self.waves))

    def waves_to_come(self) -> list[Wave]:
        return [wave for wave in self.waves if wave.every or wave.round > self.waves_joined]

    def is_between_turns(self) -> bool:
        return True

    def action_refusal(self, fighter: Fighter) -> str | None:
        """Why the Pokémon whose turn it is cannot take an Action in it."""
        return None

    def strikes_unopposed(self, fighter: Fighter) -> bool:
        """Whether its attacks decide the battle without a target."""
        return False
