"""Under fog, whose view each window shows, and when a curtain must fall between two teams."""

from game.modes.unite.fog import is_fogged, is_seen
from game.modes.unite.state import TEAMS, WILD, UniteBattle
from game.play.session import Session
from game.rules.events import Entered
from game.rules.questions import Roll
from game.ui.canvas import Role


class Lookout:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.holder = next(iter(self.human_teams()), TEAMS[0])  # the team that has the shared screen
        self.curtain = self.shares_one_screen(two_windows=False)
        self.second_view: str | None = None  # what the Storyteller's own window shows
        self.fixed_view: str | None = None  # for a picture of one team's screen
        self.peeking = False  # the Storyteller has lifted the fog from a lone window

    def human_teams(self) -> list[str]:
        people = {seat.side for seat in self.session.seats.values() if not seat.computer}
        return [team for team in TEAMS if team in people]

    def in_fog(self) -> bool:
        return is_fogged(self.session.battle) and not self.session.battle.winner

    def shares_one_screen(self, two_windows: bool) -> bool:
        return self.in_fog() and not two_windows and len(self.human_teams()) == len(TEAMS)

    def team_for(self, role: Role) -> str | None:
        if not self.in_fog():
            return None
        if self.fixed_view:
            return self.fixed_view
        humans = self.human_teams()
        if role == "storyteller":
            return self.second_view
        if role == "table":
            return next(iter(humans), TEAMS[0])
        return None if self.peeking else self.holder if self.holder in humans or not humans else humans[0]

    def hand_over(self, two_windows: bool) -> bool:
        """Drop the curtain if the screen is wanted by the other team, and say whether it fell."""
        if not self.shares_one_screen(two_windows):
            self.curtain = False
            return False
        waiting, battle, question = self.session.decider, self.session.battle, self.session.question
        if waiting is None or self.session.seat_of(waiting).computer:
            return False
        if isinstance(question, Roll) and question.kind == "initiative":
            return False
        assert isinstance(battle, UniteBattle)
        wanted = waiting.side
        if wanted == WILD:
            wanted = self.holder if is_seen(battle, self.holder, waiting) else TEAMS[self.holder == TEAMS[0]]
        if wanted == self.holder:
            return False
        self.holder, self.curtain, self.peeking = wanted, True, False
        return True

    def waits_on_unseen(self, two_windows: bool) -> bool:
        """Whether a lone window is waiting on a wild that its team must not know of."""
        waiting = self.session.decider
        if two_windows or waiting is None or waiting.side != WILD or self.shares_one_screen(two_windows):
            return False
        return not is_seen(self.session.battle, self.team_for("single"), waiting)

    def undo_reveals(self) -> bool:
        """Whether the move to be undone showed its team a zone that it could not see before."""
        history = self.session.history
        target = history.undo_target()
        if not self.in_fog() or target is None:
            return False
        before = history[target].battle
        assert isinstance(before, UniteBattle)
        steps = (entry.event for entry in history.entries(target + 1) if isinstance(entry.event, Entered))
        return any(step.zone not in before.zones_seen_by(before.fighters[step.who].side) for step in steps)
