"""What it takes to play a seat."""

from random import Random
from typing import Protocol

from game.modes.commands import Command
from game.modes.contest import Contest
from game.rules.fighter import Fighter
from game.rules.questions import ReactionChoice, ReplacementChoice


class Policy(Protocol):
    """Each is shown only its own team's view of the battle, and never the dice to come."""

    def turn(self, battle: Contest, fighter: Fighter, random: Random) -> Command: ...

    def react(self, battle: Contest, question: ReactionChoice, random: Random) -> int: ...

    def replace(self, battle: Contest, question: ReplacementChoice, random: Random) -> int: ...

    def between_rounds(self, battle: Contest, side: str, random: Random) -> Command | None:
        """Asked again and again in the pause, until None. The battle's state alone must bring it to None."""
