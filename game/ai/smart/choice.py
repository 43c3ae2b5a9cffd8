"""A decision, with just enough about its motive for the advice to put it in words."""

from dataclasses import dataclass
from typing import Literal

from game.modes.commands import Command

Motive = Literal[
    "attack", "ladder", "support", "favour", "forced", "breakthrough", "cure", "will", "score",
    "bank", "last_call", "hunt", "defend", "collect", "explore", "midfield", "cover", "reserve", "wait",
]  # fmt: skip


@dataclass(slots=True)
class Choice:
    command: Command
    motive: Motive
    value: float = 0.0
    about: str = ""  # the id of a Pokémon, or of the zone that a walk or a score is for
    knockout: float = 0.0  # an attack's chance of one
