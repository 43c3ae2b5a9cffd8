"""What the targets of one attack share, in an edition that does not treat each by itself."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.rules.battle import Battle
from game.rules.dice import throw
from game.rules.events import Event
from game.rules.questions import Question, Roll
from game.rules.table import Table


@dataclass(slots=True)
class Volley:
    """It stands between the damage rolls and the table, and remembers the dice that lie there."""

    table: Table
    dice: int = 0
    successes: int = 0
    clashes: tuple[tuple[int, str], ...] = ()  # what each Clash would cost the attacker, and whose it is

    def add_dice(self, battle: Battle, make: Callable[[], Roll]) -> int:
        """The net of a damage roll, for which only the dice that are not yet on the table are thrown."""

        def make_rest() -> Roll:
            whole = make()
            return replace(whole, dice=max(0, whole.dice - self.dice), kept=self.successes)

        return throw(battle, self, make_rest)

    def ask(self, question: Question) -> int | None:
        answer = self.table.ask(question)
        if isinstance(question, Roll) and answer is not None:
            self.dice, self.successes = self.dice + question.dice, self.successes + answer
        return answer

    def emit(self, event: Event) -> None:
        self.table.emit(event)
