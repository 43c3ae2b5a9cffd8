"""The match: who stands where, the goals and the score."""

from dataclasses import dataclass, field
from typing import ClassVar, Self

from game.modes.contest import Contest
from game.modes.zone_map import ZoneMap
from game.rules.events import Event, Note, PointsDropped
from game.rules.fighter import Fighter, Recruit

TEAMS = ("left", "right")
WILD = "wild"
MOST_IN_TEAM = 8


def opponent(team: str) -> str:
    return TEAMS[team == TEAMS[0]]


@dataclass(frozen=True, slots=True)
class Pile:
    """Aeos Points lying in a zone."""

    zone: str
    points: int
    barred: str = ""  # the team that dropped them


@dataclass(slots=True, kw_only=True)
class UniteBattle(Contest):
    sides: ClassVar[tuple[str, str]] = TEAMS
    badged_side: ClassVar[str] = WILD

    zone_map: ZoneMap
    team_names: tuple[str, str] = ("Violet", "Orange")
    rounds: int = 10
    goal_limit: int = 10
    fog: bool = False
    competitors: tuple[str, ...] = ()  # as listed: left, then right
    order: tuple[str, ...] = ()
    wilds: tuple[str, ...] = ()  # the conscious ones, in order of arrival
    score: dict[str, int] = field(default_factory=lambda: dict.fromkeys(TEAMS, 0))
    goals: dict[str, int] = field(default_factory=dict)
    piles: tuple[Pile, ...] = ()
    score_by_round: tuple[tuple[int, int], ...] = ()
    last_seen: dict[str, dict[str, str]] = field(default_factory=dict)  # under fog: team, foe, zone

    # The open turn
    rotations: int = 0
    acted: bool = False
    moved: bool = False
    finished: bool = False
    answering: tuple[str, ...] = ()  # wilds that have yet to answer an Action
    provoker: str = ""

    def copy(self) -> Self:
        twin = Contest.copy(self)
        twin.score, twin.goals = self.score.copy(), self.goals.copy()
        twin.last_seen = {team: zones.copy() for team, zones in self.last_seen.items()}
        return twin

    def team(self, side: str) -> list[Fighter]:
        everyone = (self.fighters[key] for key in self.competitors)
        return [fighter for fighter in everyone if fighter.side == side and not fighter.removed]

    def team_name(self, side: str) -> str:
        return self.team_names[TEAMS.index(side)]

    def active(self) -> list[Fighter]:
        return [fighter for key in self.competitors + self.wilds if (fighter := self.fighters[key]).zone]

    def standing_in(self, zone: str | None) -> list[Fighter]:
        fighters = self.fighters
        return [fighters[key] for key in self.competitors + self.wilds if fighters[key].zone == zone] if zone else []

    def in_reach(self, fighter: Fighter) -> list[Fighter]:
        """U5."""
        return [other for other in self.standing_in(fighter.zone) if other is not fighter]

    def allies(self, fighter: Fighter) -> list[Fighter]:
        return [other for other in self.in_reach(fighter) if other.side == fighter.side]

    def default_target(self, fighter: Fighter) -> str | None:
        return self.provoker if fighter.badge else None

    def place(self, fighter: Fighter) -> str:
        return fighter.zone or ""

    def is_between_turns(self) -> bool:
        return not (self.acted or self.moved or self.answering)

    def action_refusal(self, fighter: Fighter) -> str | None:
        return f"{fighter.name} has taken this turn's Action." if self.acted and not fighter.badge else None

    def zones_seen_by(self, team: str) -> set[str]:
        """U13: without fog, every zone."""
        if not self.fog:
            return set(self.zone_map.zones)
        return {fighter.zone for fighter in self.team(team) if fighter.zone}

    def note_sightings(self) -> None:
        """Each team remembers where it saw a foe, and forgets one that it sees fall."""
        for team in TEAMS if self.fog else ():
            seen, sightings = self.zones_seen_by(team), self.last_seen.setdefault(team, {})
            for foe in self.team(opponent(team)):
                if foe.zone in seen and foe.hp:
                    sightings[foe.id] = foe.zone
                elif foe.zone in seen:
                    sightings.pop(foe.id, None)

    def hidden_from(self, event: Event) -> tuple[str, ...]:
        if not self.fog:
            return ()
        subject = self.fighters.get(event.who)
        zone = subject.zone if subject else event.zone if isinstance(event, Note | PointsDropped) else None
        if subject is None and not zone:
            return ()
        others = [team for team in TEAMS if not (subject and subject.side == team)]
        return tuple(team for team in others if zone not in self.zones_seen_by(team))

    def add_competitor(self, recruit: Recruit, team: str) -> Fighter:
        fighter = self.recruit(recruit, team)
        fighter.home = self.zone_map.bases[team]
        fighter.zone = fighter.home if fighter.hp else None
        listed = (*self.competitors, fighter.id)
        self.competitors = tuple(sorted(listed, key=lambda key: TEAMS.index(self.fighters[key].side)))
        return fighter

    def add_wild(self, recruit: Recruit, zone: str) -> Fighter:
        wild = self.recruit(recruit, WILD)
        wild.home = zone
        if wild.hp:
            wild.zone = zone
            self.wilds += (wild.id,)
        return wild

    def fallen_wilds(self) -> list[Fighter]:
        return [one for one in self.fighters.values() if one.side == WILD and one.fainted and not one.removed]
