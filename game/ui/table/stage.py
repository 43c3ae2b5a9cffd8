"""Plays events one after another, so that the board catches up with the rules at a pace that people can follow."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import islice

from game.modes.contest import Contest
from game.modes.star.state import StarBattle
from game.modes.unite.fog import event_view, team_view
from game.modes.unite.goals import is_full
from game.modes.unite.state import UniteBattle
from game.play.moment import Entry
from game.play.narration import narrate
from game.play.position import events_seen
from game.play.summary import verdict
from game.rules import events
from game.rules.ailments import impose
from game.ui.table.cues import Cue, Strike, cue_for

SPARK_SECONDS = 0.85
_RECENT = 80
_ENDS_AN_ATTACK = (events.Departed, events.Entered, events.Passed, events.Scored, events.RoundEnded, events.Decided)


@dataclass(frozen=True, slots=True)
class Beat:
    event: events.Event
    cue: Cue
    start: float
    seconds: float
    attack: events.Used | None = None
    row: int = 0  # words that rise from one Pokémon together keep apart

    def progress(self, now: float) -> float:
        return min(1, max(0, (now - self.start) / self.seconds)) if self.seconds else 1


class Stage:
    def __init__(self, team: str | None, battle: Contest, recent_first: Iterable[Entry]) -> None:
        self.team = team
        self.shown = self.final = team_view(battle, team)
        self._truth = battle  # for names alone
        self.beat: Beat | None = None
        self.beats_begun = 0
        self.sparks: list[Beat] = []
        self.attack: events.Used | None = None
        self.rolls: list[tuple[events.Rolled, Contest]] = []
        self.log: deque[tuple[str, str]] = deque(maxlen=3)
        self.departure: tuple[str, str] = ("", "")
        self._queue: deque[events.Event] = deque()
        self._unstruck: events.Used | None = None
        self._passers: list[str] = []
        seen = (event for entry in recent_first if (event := event_view(entry.event, entry.hidden_from, team)))
        for event in reversed(list(islice(seen, _RECENT))):
            self._record(event)

    @property
    def busy(self) -> bool:
        return bool(self.beat or self._queue)

    @property
    def caption(self) -> str:
        """What is playing, in a sentence."""
        event = self.attack or (self.beat and self.beat.event)
        return (narrate(event, self._truth) if event and not isinstance(event, events.Rolled) else None) or ""

    def feed(self, entries: Iterable[Entry], battle: Contest) -> None:
        if not self.busy:
            self.shown = self.final.copy()
        self.final, self._truth = team_view(battle, self.team), battle
        for event in events_seen(entries, self.team):
            early = isinstance(event, events.Rolled | events.Note) or getattr(event, "kind", "") == "critical"
            if self._unstruck and not early:
                if not isinstance(event, (events.Used, *_ENDS_AN_ATTACK)):
                    self._queue.append(Strike(self._unstruck.who, self._unstruck))
                self._unstruck = None
            if isinstance(event, events.Used):
                self._unstruck = event
            self._queue.append(event)
        if not self.busy:
            self.shown = self.final

    def advance(self, now: float, speed: float, play: Callable[[str], None]) -> None:
        self.sparks = [spark for spark in self.sparks if spark.progress(now) < 1]
        while self.busy and not (self.beat and self.beat.progress(now) < 1):
            self._finish_beat()
            if self._queue:
                self._start_beat(self._queue.popleft(), now, speed, play)
        if not self.busy:
            self.shown = self.final

    def skip(self) -> None:
        for event in self._queue:
            self._record(event)
        self._queue.clear()
        self.beat, self.sparks, self.shown = None, [], self.final

    def _start_beat(self, event: events.Event, now: float, speed: float, play: Callable[[str], None]) -> None:
        cue = cue_for(event)
        if isinstance(event, events.Decided):
            cue = replace(cue, banner=verdict(self.final))
        self._record(event)
        self._show(event)
        if isinstance(event, events.Scored) and isinstance(self.shown, UniteBattle) and is_full(self.shown, event.zone):
            cue = replace(cue, flourish="break", words=f"+{event.points}: the goal breaks!")
        self.beat = Beat(event, cue, now, cue.seconds / speed, self.attack)
        self.beats_begun += 1
        if cue.sound:
            play(cue.sound)
        if cue.flourish or cue.words or isinstance(event, events.Hurt):
            row = sum(spark.event.who == event.who and bool(spark.cue.words) for spark in self.sparks)
            self.sparks.append(replace(self.beat, seconds=SPARK_SECONDS / speed, row=row))

    def _finish_beat(self) -> None:
        event, self.beat = self.beat and self.beat.event, None
        if isinstance(event, events.Fainted) and (fallen := self.shown.fighters.get(event.who)):
            fallen.zone = None
            for lane in self.shown.lanes if isinstance(self.shown, StarBattle) else ():
                lane.player = None if lane.player == fallen.id else lane.player
                lane.enemies = [key for key in lane.enemies if key != fallen.id]

    def _record(self, event: events.Event) -> None:
        """Keep the dice of the last action, and the last lines of the log."""
        if isinstance(event, events.Used | events.RoundStarted):
            self.rolls = []
        if isinstance(event, events.Used):
            self.attack = event
        elif isinstance(event, _ENDS_AN_ATTACK):
            self.attack = None
        if isinstance(event, events.Rolled):
            if event.roll.kind != "initiative":
                opens = event.roll.kind in ("accuracy", "cure") or self.attack is None
                self.rolls = [*([] if opens else self.rolls), (event, self._truth)]
        elif not isinstance(event, events.ByHand) and (line := narrate(event, self._truth)):
            self._write(event, line)

    def _write(self, event: events.Event, line: str) -> None:
        subject = self._truth.fighters.get(event.who)
        if isinstance(event, events.Entered) and not event.stops:
            return
        # Passes in a row share a line, so that they do not push the last attack out of sight.
        if isinstance(event, events.Passed) and subject:
            if self._passers:
                self.log.pop()
            self._passers = [*(name for name in self._passers if name != subject.name), subject.name]
            if (count := len(self._passers)) > 1:
                names = ", ".join(self._passers if count <= 4 else self._passers[-2:])
                line = f"{names} pass." if count <= 4 else f"{names} and {count - 2} others pass."
        else:
            self._passers = []
        self.log.append((subject.side if subject else "", line))

    def _show(self, event: events.Event) -> None:
        """Bring the shown battle up to this event. Whatever is not followed here appears when the last one ends."""
        shown = self.shown
        if isinstance(event, events.Scored) and isinstance(shown, UniteBattle):
            shown.score[event.team] += event.points
            shown.goals[event.zone] += event.points
        elif isinstance(event, events.RoundStarted):
            shown.round, shown.resting = event.round, False
        fighter = shown.fighters.get(event.who)
        if fighter is None:
            return
        match event:
            case events.Used():
                shown.turn = fighter.id
                fighter.actions = min(fighter.actions + 1, self._truth.fighters[fighter.id].actions or 5)
            case events.Passed():
                shown.turn = fighter.id
            case events.Hurt():
                fighter.hp, fighter.hits = event.hp, event.hits
            case events.Healed():
                fighter.hp = event.hp
            case events.Afflicted():
                impose(fighter, event.ailment)
            case events.Cured():
                fighter.ailments.pop(event.ailment, None)
            case events.SteppedUp():
                fighter.actions = event.actions
            case events.Departed():
                self.departure, fighter.zone = (fighter.id, event.zone), None
            case events.Entered():
                shown.turn, fighter.zone = fighter.id, event.zone
            case events.PointsTaken():
                fighter.points += event.points
            case events.Scored():
                fighter.points = max(0, fighter.points - event.points)
