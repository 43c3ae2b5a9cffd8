"""Under fog, whose view each window shows, and when a curtain must fall between two teams."""

from game.modes.unite.fog import is_fogged, is_seen
from game.modes.unite.state import TEAMS, WILD, UniteBattle, opponent
from game.play.session import Session
from game.rules.events import Entered
from game.rules.questions import Roll
from game.ui.canvas import Role

_STORYTELLER_MAY = "The Storyteller may undo it, from the Storyteller's tools."


class Lookout:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.holder = next(iter(self.human_teams()), TEAMS[0])  # the team that has the shared screen
        self.curtain = self.shares_one_screen(two_windows=False)
        self.second_view: str | None = session.history.fact("second_view")  # what the Storyteller's window shows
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
        """Whether the Storyteller's window is waiting on a wild that the team at it must not know of."""
        waiting = self.session.decider
        if waiting is None or waiting.side != WILD or self.shares_one_screen(two_windows):
            return False
        return not is_seen(self.session.battle, self.team_for("storyteller" if two_windows else "single"), waiting)

    def undo_refusal(self, team: str | None) -> str | None:
        """Under fog a team takes back only a decision of its own, and only one that showed it nothing new."""
        history, seats = self.session.history, self.session.seats
        target = history.undo_target()
        if target is None or not (history.is_by_person(target + 1) or all(seat.computer for seat in seats.values())):
            return "There is nothing to undo."
        if team is None:
            return None
        before, entries = self.session.battle_at(target), history.entries(target + 1)
        assert isinstance(before, UniteBattle)
        seen = [entry.event for entry in entries if team not in entry.hidden_from]
        subject = before.fighters.get(seen[0].who) if seen else None
        if (entries and not seen) or (subject and subject.side == opponent(team)):
            return f"That decision was not this team's. {_STORYTELLER_MAY}"
        steps = (event for event in seen if isinstance(event, Entered))
        if any(step.zone not in before.zones_seen_by(team) for step in steps):
            return f"That move revealed something. {_STORYTELLER_MAY}"
        return None
