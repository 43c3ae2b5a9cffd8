"""A battle in progress: it takes decisions from people, makes the computer's, and remembers them all."""

import secrets
from dataclasses import replace
from functools import partial
from typing import Self

from game.ai.smart.memory import forget
from game.content.encounter.loading import Art, Encounter
from game.content.origins import Origins
from game.modes.commands import ASIDES, Begin, Call, Command, EndRound, Pass
from game.modes.contest import Contest
from game.modes.engine import refusal
from game.modes.options import turn_commands
from game.modes.seats import Seat, seat_key
from game.play.deciders import computer_between_rounds, computer_turn, respond
from game.play.history import History
from game.play.moment import Answer, Entry, Moment, Responder, fingerprint, run_step
from game.play.save_file import SaveFile
from game.play.summary import summarise
from game.rules.events import Note, RoundEnded
from game.rules.fighter import Fighter
from game.rules.questions import Question, Roll


class Refused(Exception):
    """A decision that the rules do not allow. Nothing has changed."""


class Session:
    battle: Contest  # as it stands, even in the middle of an attack
    question: Question | None

    def __init__(self, history: History, art: Art, seed: int, origins: Origins) -> None:
        forget()
        self.history = history
        self.art = art
        self.seed = seed
        self.origins = origins
        self.news: list[Entry] = []  # what has happened since a screen last looked
        self.attempt: Command | None = None  # the step in hand, which an error leaves here
        self._automatic: tuple[Moment | None, Command | None] = (None, None)

    @classmethod
    def begin(
        cls,
        encounter: Encounter,
        seed: int | None = None,
        responder: Responder | None = None,
    ) -> Self:
        chosen = next(one for one in (seed, encounter.seed, secrets.randbits(48)) if one is not None)
        session = cls(History(), encounter.art, chosen, encounter.origins)
        session._run(Moment(encounter.battle, encounter.seats, command=Begin()), False, responder)
        return session

    @classmethod
    def resume(cls, save: SaveFile) -> Self:
        session = cls(History(save), save.art(), save.fact("seed"), save.origins())
        session.look()
        return session

    @property
    def seats(self) -> dict[str, Seat]:
        return self.history.now.seats

    def seat_of(self, fighter: Fighter) -> Seat:
        return self.seats[seat_key(self.seats, fighter)]

    @property
    def decider(self) -> Fighter | None:
        """The Pokémon that the table is waiting on."""
        key = self.question.by if self.question else self.battle.turn
        return self.battle.fighters[key] if key else None

    @property
    def is_rewound(self) -> bool:
        return self.history.cursor < len(self.history) - 1

    def refusal(self, command: Command) -> str | None:
        if self.question and not isinstance(command, (*ASIDES, EndRound, Call)):
            return "Answer the open question first."
        if self.question and isinstance(command, EndRound | Call):
            # These drop the open step, so they must also be legal where it began.
            return refusal(self.battle, command) or refusal(self.history.now.battle, command)
        return refusal(self.battle, command)

    def do(self, command: Command, *, by_person: bool = True, responder: Responder | None = None) -> None:
        if reason := self.refusal(command):
            raise Refused(reason)
        now = self.history.now
        if self.question and isinstance(command, ASIDES):
            self._run(
                replace(now, answers=(*now.answers, Answer(fingerprint(self.question), aside=command))), by_person
            )
            return
        # Ending the round or the battle in mid-attack drops that attack.
        self._run(Moment(now.battle, now.seats, command=command), by_person, responder)

    def answer(self, value: int) -> None:
        question, now = self.question, self.history.now
        if question is None:
            raise Refused("Nothing is being asked.")
        possible = question.answers if isinstance(question, Roll) else range(len(question.options))
        if value not in possible:
            raise Refused(f"That cannot be: the answer is from {possible[0]} to {possible[-1]}.")
        self._run(replace(now, answers=(*now.answers, Answer(fingerprint(question), value))), True)

    def reseat(self, key: str, seat: Seat, news: str) -> None:
        now = replace(self.history.now, seats=self.seats | {key: seat})
        entry = Entry(Note("", news))
        if now.command:
            self._run(now, True, first=(entry,))
        else:
            self._push(replace(now, entries=(entry,), by_person=True))

    def automatic_command(self) -> Command | None:
        """The next decision, if it needs no person: it is the computer's, or a pass is all that is left."""
        now = self.history.now
        if self._automatic[0] is not now:
            self._automatic = (now, self._decide_automatically(now))
        return self._automatic[1]

    def _decide_automatically(self, now: Moment) -> Command | None:
        battle, fighter = self.battle, self.decider
        if self.question or battle.winner:
            return None
        if fighter is None:
            # Once a person has arranged something in the pause, the computer leaves it alone.
            untouched = not now.by_person or any(isinstance(entry.event, RoundEnded) for entry in now.entries)
            return computer_between_rounds(self.seed, battle, now.seats) if untouched else None
        seat = self.seat_of(fighter)
        if seat.computer:
            return computer_turn(self.seed, battle, seat, fighter)
        return Pass(fighter.id) if seat.passes_in_round == battle.round or len(turn_commands(battle)) == 1 else None

    def is_automatic(self) -> bool:
        return self.automatic_command() is not None

    def play_automatic(self) -> bool:
        if command := self.automatic_command():
            self.do(command, by_person=False)
        return command is not None

    def stand_in(self) -> None:
        """Let the computer make the waiting decision, for a person who must not be seen to make it."""
        fighter, now = self.decider, self.history.now
        assert fighter is not None
        seat = replace(self.seat_of(fighter), computer=True)
        if self.question:
            seats = now.seats | {seat_key(now.seats, fighter): seat}
            self._run(now, False, partial(respond, self.seed, now.battle.step, seats))
        else:
            self.do(computer_turn(self.seed, self.battle, seat, fighter), by_person=False)

    def undo(self) -> None:
        self._go_to(self.history.undo_target(), "There is nothing to undo.")

    def redo(self) -> None:
        self._go_to(self.history.redo_target(), "There is nothing to redo.")

    def save_to(self, save: SaveFile) -> None:
        self.history.attach(save)
        save.keep_origins(self.origins)
        self._flush()

    def battle_at(self, number: int) -> Contest:
        moment = self.history[number]
        return (
            run_step(moment.battle, moment.command, moment.answers, lambda *_: None).battle
            if moment.command
            else moment.battle
        )

    def _go_to(self, number: int | None, otherwise: str) -> None:
        if number is None:
            raise Refused(otherwise)
        self.history[number]  # A damaged save fails here, before the cursor has moved.
        self.history.cursor = number
        self.news.clear()
        self.look()
        self._flush()

    def look(self) -> None:
        """Take up the moment at the cursor. Only an open step is run again, never a finished one."""
        now = self.history.now
        self.battle, self.question = now.battle, None
        if now.command:
            run = run_step(now.battle, now.command, now.answers, lambda *_: None)
            self.battle, self.question = run.battle, run.question
            if run.question is None:
                self._run(now, False)

    def _run(
        self, step: Moment, by_person: bool, responder: Responder | None = None, first: tuple[Entry, ...] = ()
    ) -> None:
        assert step.command is not None
        responder = responder or partial(respond, self.seed, step.battle.step, step.seats)
        self.attempt = step.command
        run = run_step(step.battle, step.command, step.answers, responder)
        self.attempt = None
        entries = first + run.entries[step.told :]
        self.battle, self.question = run.battle, run.question
        if run.question:
            self._push(replace(step, entries=entries, by_person=by_person, answers=run.answers, told=len(run.entries)))
        else:
            self._push(Moment(run.battle, step.seats, entries, by_person))

    def _push(self, moment: Moment) -> None:
        self.history.push(moment)
        self.news += moment.entries
        self._flush()

    def _flush(self) -> None:
        if self.history.save:
            self.history.flush({"seed": self.seed, "summary": summarise(self.battle)})
