"""The engine's only contact with the outside: someone to ask, and someone to tell."""

from typing import Protocol

from game.rules.events import Event
from game.rules.questions import Question


class Table(Protocol):
    def ask(self, question: Question) -> int | None:
        """The answer; or None if the battle was changed meanwhile, so that the question must be put afresh."""

    def emit(self, event: Event) -> None: ...
