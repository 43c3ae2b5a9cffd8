"""What the targets of one attack share, in an edition that does not treat each by itself."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.rules.battle import Battle
from game.rules.dice import cast
from game.rules.questions import Roll
from game.rules.table import Table


@dataclass(slots=True)
class Volley:
    dice: int = 0  # the damage dice that lie on the table
    successes: int = 0
    clashes: tuple[tuple[int, str], ...] = ()  # what each Clash would cost the attacker, and whose it is

    def add_dice(self, battle: Battle, table: Table, make: Callable[[], Roll]) -> int:
        """The net of a damage roll, for which only the dice that are not yet on the table are thrown."""

        def make_rest() -> Roll:
            whole = make()
            return replace(whole, dice=max(0, whole.dice - self.dice), kept=self.successes)

        roll, successes = cast(battle, table, make_rest)
        self.dice += roll.dice
        self.successes += successes
        return roll.net(successes)
