"""One point in a battle's history, and running a step that can stop in the middle."""

from collections.abc import Callable
from dataclasses import dataclass

from game.modes.commands import Command
from game.modes.contest import Contest
from game.modes.engine import step, step_aside
from game.modes.seats import Seat
from game.rules.events import Event, Rolled
from game.rules.questions import Lot, Question, Roll


@dataclass(frozen=True, slots=True)
class Entry:
    event: Event
    hidden_from: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Answer:
    """What was said to a question: a number, or an aside after which it is asked again."""

    fingerprint: str
    value: int = 0
    faces: tuple[int, ...] = ()
    aside: Command | None = None


@dataclass(frozen=True, slots=True)
class Moment:
    battle: Contest  # as it stands; with a step open, as it stood before that step
    seats: dict[str, Seat]
    entries: tuple[Entry, ...] = ()  # what happened since the moment before
    by_person: bool = False  # whether a person's decision led here
    command: Command | None = None  # the open step
    answers: tuple[Answer, ...] = ()
    told: int = 0  # how many of the open step's events are already in the history


@dataclass(frozen=True, slots=True)
class Run:
    battle: Contest
    entries: tuple[Entry, ...]
    answers: tuple[Answer, ...]
    question: Question | None


# Given the battle, a question and the number of throws so far in the step: the answer and its faces, or None to wait.
Responder = Callable[[Contest, Question, int], tuple[int, tuple[int, ...]] | None]


def fingerprint(question: Question) -> str:
    detail = f"{question.kind} {question.dice}" if isinstance(question, Roll) else str(len(question.options))
    return f"{type(question).__name__} {question.by} {detail}"


class _Pause(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class _ReplayTable:
    def __init__(self, battle: Contest, recorded: tuple[Answer, ...], responder: Responder) -> None:
        self.battle = battle
        self.recorded = recorded
        self.responder = responder
        self.answers: list[Answer] = []
        self.entries: list[Entry] = []
        self.throws = 0

    def follow(self, battle: Contest) -> None:
        self.battle = battle

    def emit(self, event: Event) -> None:
        self.entries.append(Entry(event, self.battle.hidden_from(event)))

    def ask(self, question: Question) -> int | None:
        answer = self._answer(question)
        self.answers.append(answer)
        if answer.aside:
            step_aside(self.battle, answer.aside, self)
            return None
        self.throws += isinstance(question, Roll | Lot)
        if isinstance(question, Roll):
            self.emit(Rolled(question.by, question, answer.value, answer.faces))
        return answer.value

    def _answer(self, question: Question) -> Answer:
        mark, index = fingerprint(question), len(self.answers)
        if index < len(self.recorded) and self.recorded[index].fingerprint == mark:
            return self.recorded[index]
        # An answer to another question, from a save that other rules wrote, is dropped with all that follow it.
        self.recorded = ()
        if (given := self.responder(self.battle, question, self.throws)) is None:
            raise _Pause(question)
        return Answer(mark, *given)


def run_step(before: Contest, command: Command, recorded: tuple[Answer, ...], responder: Responder) -> Run:
    """Play the command on a copy, with the answers so far, until it ends or needs one that nobody has given."""
    table = _ReplayTable(before.copy(), recorded, responder)
    question = None
    try:
        battle = step(table.battle, command, table, table.follow)
    except _Pause as pause:
        battle, question = table.battle, pause.question
    return Run(battle, tuple(table.entries), tuple(table.answers), question)
