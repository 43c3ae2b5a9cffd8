"""A battle at the table: the session, the stages that animate it, and what the windows are in the middle of."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from game.ai.advice import advise, advise_reaction
from game.modes.commands import Command, UseMove
from game.modes.seats import Seat
from game.modes.unite.fog import is_fogged
from game.modes.unite.state import TEAMS
from game.play.deciders import view_of, whim
from game.play.moment import Entry
from game.play.session import Refused, Session
from game.rules.events import ByHand
from game.rules.fighter import Fighter
from game.rules.questions import ReactionChoice
from game.ui.art.sprites import Look, look_of
from game.ui.canvas import Role
from game.ui.shell import Shell
from game.ui.table.lookout import Lookout
from game.ui.table.motion import Motion
from game.ui.table.stage import Stage
from game.ui.table.viewpoint import Viewpoint

_THINKING_SECONDS = 0.25
_MOST_SKIPPED = 60  # decisions of the computer that one input may hurry through


@dataclass(frozen=True, slots=True)
class Aim:
    """A move that has been picked, while its target or its number of attacks has not."""

    command: UseMove
    needs_target: bool
    most_times: int


class Sitting:
    def __init__(self, shell: Shell, session: Session, resumed: bool = False) -> None:
        self.shell, self.session = shell, session
        self.lookout = Lookout(session)
        self.aim: Aim | None = None
        self.holding_back = False
        self.by_hand: list[Entry] = []  # effects that the Storyteller has yet to deal with
        self.recap = resumed
        self.advice: tuple[str, Callable[[], object]] | None = None  # its words, and how to follow it
        self.replay_at: int | None = None
        self.version = 0  # counts every change, so that what is derived from the battle can be kept until the next
        self.motions: dict[Role, Motion] = defaultdict(Motion)
        self._quiet_since = shell.now
        self._chimed: Seat | None = None
        self._showing: object = None
        self._stepping: object = None
        self._stages: dict[str | None, Stage] = {}
        self._restage()
        self._pin(session.history.now.entries)
        session.news.clear()

    @property
    def replaying(self) -> bool:
        return self.replay_at is not None

    def look(self, fighter: Fighter) -> Look:
        return look_of(fighter.sheet, self.session.art.pictures)

    def viewpoint(self, role: Role) -> Viewpoint:
        team = self.lookout.team_for(role)
        secretive = role != "storyteller" or team is not None
        hides = self.shell.settings.hide_enemy_sheets and secretive and not self.session.battle.winner
        return Viewpoint(team, judge=role != "table", hides_sheets=hides)

    def stage(self, role: Role) -> Stage:
        return self._stages[self.lookout.team_for(role)]

    @property
    def table_stage(self) -> Stage:
        """The stage that the players watch. It alone sets the pace, so that no wait gives away what they cannot see."""
        return self.stage("table" if self.shell.has_two_windows else "single")

    @property
    def is_paused(self) -> bool:
        """After an undo the computer waits, so that redo stays possible."""
        return self.session.is_rewound and self.session.is_automatic()

    def do(self, command: Command) -> bool:
        return self._change(lambda: self.session.do(command))

    def do_together(self, commands: Sequence[Command]) -> bool:
        """As one decision, which one undo takes back."""

        def do_all() -> None:
            for index, command in enumerate(commands):
                self.session.do(command, by_person=not index)

        return self._change(do_all)

    def step_to(self, what: object, command: Command) -> None:
        """Steps of one value in a row are one ruling: one line of the log, and one undo."""
        if self._stepping == (what, self.version) and not self.session.refusal(command):
            pending = self.by_hand.copy()
            self.undo()
            self.by_hand = pending
        if self.do(command):
            self._stepping = (what, self.version)

    def answer(self, value: int) -> None:
        self._change(lambda: self.session.answer(value))

    def reseat(self, key: str, seat: Seat, news: str) -> None:
        self._change(lambda: self.session.reseat(key, seat, news))

    def go_on(self) -> None:
        self._change(self.session.play_automatic)

    def undo(self) -> None:
        if self._change(self.session.undo):
            self._restage()

    def redo(self) -> None:
        if self._change(self.session.redo):
            self._restage()

    def take_aim(self, aim: Aim | None) -> None:
        """Use the move as soon as nothing about it is left to choose."""
        self.aim, self.version = aim, self.version + 1
        if aim and not aim.needs_target and aim.most_times == 1:
            self.do(aim.command)

    def aim_at(self, target: str) -> None:
        if self.aim:
            self.take_aim(Aim(replace(self.aim.command, target=target), False, self.aim.most_times))

    def hold_back(self, holding: bool) -> None:
        self.holding_back, self.version = holding, self.version + 1

    def ask_advice(self) -> None:
        session = self.session
        assert session.decider is not None
        view = view_of(session.battle, session.decider.side)
        if isinstance(session.question, ReactionChoice):
            answer, words = advise_reaction(view, session.question)
            self.advice = (words, partial(self.answer, answer))
        else:
            command, words = advise(view, view.fighters[session.decider.id], whim(session.seed, view))
            self.advice = (words, partial(self.do, command))
        if self.shell.settings.hide_enemy_sheets:
            self.advice = (words.partition(":")[0] + ".", self.advice[1])

    def look_as(self, setting: str, value: object) -> None:
        setattr(self.lookout, setting, value)
        if setting == "second_view":
            self.session.history.flush({setting: value})
        self.version += 1

    def replay(self, number: int) -> None:
        """Show that moment of the history: with its animation if it is the next one."""
        history = self.session.history
        number = max(0, min(number, history.cursor))
        battle = self.session.battle_at(number)
        if self.replay_at == number - 1:
            self._stages[None].feed(history.entries(number), battle)
        elif self.replay_at != number:
            self._stages[None] = Stage(None, battle, history.entries_backwards(number))
        self.replay_at, self.version = number, self.version + 1

    def end_replay(self) -> None:
        self.replay_at = None
        self._restage()

    def _change(self, change: Callable[[], object]) -> bool:
        try:
            change()
        except Refused as refused:
            self.shell.speaker.play("refuse")
            self.shell.toast(str(refused))
            return False
        self.aim, self.advice, self.holding_back, self.recap = None, None, False, False
        self.version += 1
        self._tell_stages()
        return True

    def _restage(self) -> None:
        session = self.session
        teams = (None, *TEAMS) if is_fogged(session.battle) else (None,)
        self._stages = {
            team: Stage(team, session.battle, session.history.entries_backwards(session.history.cursor))
            for team in teams
        }
        for stage in self._stages.values():
            stage.attack = stage.attack if session.question else None
        self.by_hand.clear()
        self.lookout.hand_over(self.shell.has_two_windows)

    def _tell_stages(self) -> None:
        news, self.session.news = self.session.news, []
        for stage in self._stages.values():
            stage.feed(news, self.session.battle)
        self._pin(news)

    def _pin(self, news: Sequence[Entry]) -> None:
        self.by_hand += [entry for entry in news if isinstance(entry.event, ByHand) and not entry.event.standing]

    def pending_by_hand(self, role: Role) -> Entry | None:
        team = self.lookout.team_for(role)
        return next((entry for entry in self.by_hand if team not in entry.hidden_from), None)

    def update(self) -> bool:
        """Let time pass, and say whether there is more to show than the next frame of the same beat."""
        self._advance_stages()
        shell, speed = self.shell, self.shell.settings.animation_speed / 100
        if self.table_stage.busy:
            self._quiet_since = shell.now
        else:
            self.lookout.hand_over(shell.has_two_windows)
            if not self._may_play_by_itself():
                self._chime()
            elif shell.now - self._quiet_since >= _THINKING_SECONDS / speed:
                self._play_until_seen()
                self._advance_stages()
        before, self._showing = self._showing, self._on_show()
        return before != self._showing

    def _on_show(self) -> object:
        stages = [(stage, stage.beats_begun, stage.busy, stage.attack, bool(stage.sparks)) for stage in self._watched()]
        return self.version, self.lookout.curtain, stages

    def _advance_stages(self) -> None:
        shell, pace = self.shell, self.table_stage
        speed = shell.settings.animation_speed / 100
        shared = self.lookout.shares_one_screen(shell.has_two_windows)
        for stage in self._stages.values():
            if stage is pace and not (shared and self.lookout.curtain):
                stage.advance(shell.now, speed, shell.speaker.play)
            elif shell.has_two_windows and stage is self.stage("storyteller"):
                stage.advance(shell.now, speed, lambda _: None)
            elif not (shared and stage.team):
                stage.skip()
            if not (stage.busy or stage.sparks or self.session.question):
                stage.attack = None

    def _chime(self) -> None:
        """Call a person back when the turn comes to them from somebody else. Under fog, only the table's own team."""
        waiting, team = self.session.decider, self.table_stage.team
        if waiting is None or self.session.question:
            return
        seat = self.session.seat_of(waiting)
        if seat != self._chimed and not seat.computer and team in (None, waiting.side):
            self.shell.speaker.play("turn")
        self._chimed = seat

    @property
    def is_busy(self) -> bool:
        """Whether something is playing, or the computer is about to move."""
        if self.lookout.curtain:
            return False
        return any(stage.busy or stage.sparks for stage in self._watched()) or self._may_play_by_itself()

    def _watched(self) -> list[Stage]:
        roles: tuple[Role, ...] = ("table", "storyteller") if self.shell.has_two_windows else ("single",)
        return [self.stage(role) for role in roles]

    def _may_play_by_itself(self) -> bool:
        shell = self.shell
        waiting_on_people = shell.overlays or self.aim or self.lookout.curtain or self.replaying or self.recap
        if waiting_on_people or self.session.is_rewound:
            return False
        if self.pending_by_hand("storyteller" if shell.has_two_windows else "single"):
            return False
        return self.lookout.waits_on_unseen(shell.has_two_windows) or self.session.is_automatic()

    def _play_once(self) -> None:
        for stage in self._watched():
            if stage is not self.table_stage:
                stage.skip()
        self._chimed = None
        unseen = self.lookout.waits_on_unseen(self.shell.has_two_windows)
        self._change(self.session.stand_in if unseen else self.session.play_automatic)

    def _play_until_seen(self) -> None:
        """A competitor's turn takes the same time whatever an unseen wild does in it."""
        holder = self.session.decider
        self._play_once()
        while not self.table_stage.busy and self._may_play_by_itself():
            waiting = self.session.decider
            if waiting and holder and waiting.id != holder.id and not waiting.badge:
                break
            self._play_once()
        self._quiet_since = self.shell.now

    def skip(self, hurry: bool) -> bool:
        """Finish the animation, and with `hurry` the computer's turns. Say whether a new question may have come up."""
        if self.lookout.curtain:
            return False
        hurried = 0
        while hurry and hurried < _MOST_SKIPPED and self._may_play_by_itself():
            self._play_once()
            hurried += 1
        for stage in self._watched():
            stage.skip()
        return self.lookout.hand_over(self.shell.has_two_windows) or hurried > 0 or self._may_play_by_itself()
