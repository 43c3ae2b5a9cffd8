"""The match: who stands where, the goals and the score."""

from dataclasses import dataclass, field
from typing import ClassVar, Self

from game.modes.contest import Contest
from game.modes.zone_map import ZoneMap
from game.rules.cloning import clone
from game.rules.events import Confided, Event, Note, PointsDropped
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


class _WithMemos(Contest):
    """Room for what is worked out from the match and kept for speed. These are no fields, so none is saved."""

    __slots__ = ("_crowds", "_wild_index", "blanks")
    _wild_index: tuple[tuple[str, ...], dict[str | None, tuple[str, ...]]]  # `wilds`, and those same ones by zone
    _crowds: tuple[object, object, dict[str | None, list[Fighter]]]  # `competitors`, `fighters`, and who is where
    blanks: dict[str, Fighter]  # what stands in for each competitor in a view that cannot see it


@dataclass(slots=True, kw_only=True)
class UniteBattle(_WithMemos):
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

    def __post_init__(self) -> None:
        Contest.__post_init__(self)
        self._drop_indexes()

    def _drop_indexes(self) -> None:
        self._wild_index, self.blanks = ((), {}), {}  # type: ignore[misc]  # mypy misses an inherited slot
        self._crowds = (None, None, {})  # type: ignore[misc]

    def shallow_copy(self) -> Self:
        twin = clone(self)
        twin._drop_indexes()
        return twin

    def copy(self) -> Self:
        twin = Contest.copy(self)
        twin.score, twin.goals = self.score.copy(), self.goals.copy()
        twin.last_seen = {team: zones.copy() for team, zones in self.last_seen.items()}
        return twin

    def team(self, side: str) -> list[Fighter]:
        return [one for key in self.competitors if (one := self.fighters[key]).side == side and not one.removed]

    def team_name(self, side: str) -> str:
        return self.team_names[TEAMS.index(side)]

    def active(self) -> list[Fighter]:
        return [fighter for key in self.competitors + self.wilds if (fighter := self.fighters[key]).zone]

    def wilds_by_zone(self) -> dict[str | None, tuple[str, ...]]:
        """For reading only. A wild changes zone only when `wilds` is made anew, so this lasts as long as that tuple."""
        indexed, by_zone = self._wild_index
        if indexed is not self.wilds:
            by_zone = {}
            for key in self.wilds:
                zone = self.fighters[key].zone
                by_zone[zone] = (*by_zone.get(zone, ()), key)
            self._wild_index = (self.wilds, by_zone)  # type: ignore[misc]
        return by_zone

    def wilds_in(self, zone: str | None) -> tuple[str, ...]:
        return self.wilds_by_zone().get(zone, ())

    def _competitors_by_zone(self) -> dict[str | None, list[Fighter]]:
        """Each zone's in listed order."""
        listed, fighters, by_zone = self._crowds
        if listed is not self.competitors or fighters is not self.fighters:
            by_zone = {}
            for key in self.competitors:
                if (fighter := self.fighters[key]).zone:
                    by_zone.setdefault(fighter.zone, []).append(fighter)
        return by_zone

    def index_zones(self) -> None:
        """From now on, only `move_to` may change a competitor's zone. A copy is free of this."""
        self._crowds = (self.competitors, self.fighters, self._competitors_by_zone())  # type: ignore[misc]

    def move_to(self, fighter: Fighter, zone: str | None) -> None:
        if fighter.side != WILD:
            if self._crowds[0] is not self.competitors or self._crowds[1] is not self.fighters:
                self.index_zones()
            by_zone = self._crowds[2]
            if fighter.zone:
                by_zone[fighter.zone].remove(fighter)
            if crowd := by_zone.get(zone):
                place, listed = len(crowd), self.competitors.index
                while place and listed(crowd[place - 1].id) > listed(fighter.id):
                    place -= 1
                crowd.insert(place, fighter)
            elif zone:
                by_zone[zone] = [fighter]
        fighter.zone = zone

    def standing_in(self, zone: str | None) -> list[Fighter]:
        listed, fighters, competitors = self._crowds
        if listed is not self.competitors or fighters is not self.fighters:
            competitors = self._competitors_by_zone()
        found = competitors[zone].copy() if zone in competitors else []
        indexed, wilds = self._wild_index
        if indexed is not self.wilds:
            wilds = self.wilds_by_zone()
        if zone in wilds and zone:
            for key in wilds[zone]:
                found.append(self.fighters[key])
        return found

    def in_reach(self, fighter: Fighter) -> list[Fighter]:
        """U5."""
        found = self.standing_in(fighter.zone)
        if fighter in found:
            found.remove(fighter)
        return found

    def foes(self, fighter: Fighter) -> list[Fighter]:
        found = []
        for other in self.standing_in(fighter.zone):
            if other.side != fighter.side:
                found.append(other)
        return found

    def allies(self, fighter: Fighter) -> list[Fighter]:
        found = []
        for other in self.standing_in(fighter.zone):
            if other.side == fighter.side and other is not fighter:
                found.append(other)
        return found

    def headcount(self, fighter: Fighter) -> tuple[int, int]:
        here, own = self.standing_in(fighter.zone), 0
        for other in here:
            if other.side == fighter.side:
                own += 1
        return len(here) - own, own and own - 1

    def turn_order(self) -> list[str]:
        return list(self.order)

    def company(self, fighter: Fighter) -> list[Fighter]:
        return self.standing_in(fighter.zone)

    def default_target(self, fighter: Fighter) -> str | None:
        return self.provoker if fighter.badge else None

    def is_between_turns(self) -> bool:
        return not (self.acted or self.moved or self.answering)

    def action_refusal(self, fighter: Fighter) -> str | None:
        return f"{fighter.name} has taken this turn's Action." if self.acted and not fighter.badge else None

    def zones_seen_by(self, team: str) -> set[str]:
        """U13: without fog, every zone."""
        if not self.fog:
            return set(self.zone_map.zones)
        seen = set()
        for key in self.competitors:
            if (fighter := self.fighters[key]).side == team and fighter.zone and not fighter.removed:
                seen.add(fighter.zone)
        return seen

    def note_sightings(self) -> None:
        """Each team remembers where it saw a foe, and forgets one that it sees fall."""
        if self.fog:
            for team in TEAMS:
                self.last_seen.setdefault(team, {})
            for fighter in self.team(TEAMS[0]):
                self.note_meeting(fighter)

    def note_meeting(self, fighter: Fighter) -> None:
        """The sightings between this competitor's team and the other, in its zone."""
        zone = fighter.zone
        if not (self.fog and zone):
            return
        here, met = [], False
        for one in self._competitors_by_zone().get(zone, ()):
            if not one.removed:
                here.append(one)
                if one.side != fighter.side:
                    met = True
        if met:
            for one in here:
                sightings = self.last_seen.setdefault(opponent(one.side), {})
                if one.hp:
                    sightings[one.id] = zone
                else:
                    sightings.pop(one.id, None)

    def hidden_from(self, event: Event) -> tuple[str, ...]:
        if not self.fog:
            return ()
        subject = self.fighters.get(event.who)
        zone = subject.zone if subject else event.zone if isinstance(event, Note | PointsDropped) else None
        if subject is None and not zone:
            return ()
        others = [team for team in TEAMS if not (subject and subject.side == team)]
        return tuple(team for team in others if isinstance(event, Confided) or zone not in self.zones_seen_by(team))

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
        return [one for one in self.fighters.values() if not one.hp and one.side == WILD and not one.removed]
