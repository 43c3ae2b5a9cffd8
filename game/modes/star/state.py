"""The lanes, and who can reach whom in them.

What is asked at every step is written as plain loops, which Python 3.11 runs faster than short comprehensions.
"""

from dataclasses import dataclass, field
from typing import ClassVar, Self

from game.modes.contest import Contest
from game.modes.star.victory import CLEAR_LANES, Victory
from game.rules.fighter import Condition, Fighter, Recruit

PLAYERS = "players"
ENEMIES = "enemies"
MOST_LANES = 8


@dataclass(slots=True)
class Lane:
    player: str | None = None
    enemies: list[str] = field(default_factory=list)  # front first, without the fainted


@dataclass(slots=True, kw_only=True)
class StarBattle(Contest):
    sides: ClassVar[tuple[str, str]] = (PLAYERS, ENEMIES)
    badged_side: ClassVar[str] = ENEMIES

    lanes: list[Lane] = field(default_factory=list)
    party: tuple[str, ...] = ()
    victory: Victory = CLEAR_LANES
    empty_lane_loses: bool = False
    boss: tuple[Recruit, ...] = ()
    backdrop: str = "hideout"
    defeated: int = 0
    swaps: int = 0
    sequence: tuple[int, ...] = ()  # the rotation's places, in a round whose order traits have changed
    switchers: tuple[str, ...] = ()  # the sides that have used a switcher move this round

    def copy(self) -> Self:
        twin = Contest.copy(self)
        twin.lanes = [Lane(lane.player, lane.enemies.copy()) for lane in self.lanes]
        return twin

    def players(self) -> list[Fighter]:
        found = []
        for lane in self.lanes:
            if lane.player:
                found.append(self.fighters[lane.player])
        return found

    def fronts(self) -> list[Fighter]:
        found = []
        for lane in self.lanes:
            if lane.enemies:
                found.append(self.fighters[lane.enemies[0]])
        return found

    def bench(self) -> list[Fighter]:
        found = []
        for key in self.party:
            if (fighter := self.fighters[key]).lane is None and fighter.hp:
                found.append(fighter)
        return found

    def is_wiped_out(self) -> bool:
        for key in self.party:  # noqa: SIM110
            if self.fighters[key].hp:
                return False
        return True

    def leads_on(self) -> bool:
        return self.winner == PLAYERS and bool(self.boss) and not self.is_wiped_out()

    def is_clear(self) -> bool:
        for lane in self.lanes:  # noqa: SIM110
            if lane.enemies:
                return False
        return True

    def active(self) -> list[Fighter]:
        fighters, players, fronts = self.fighters, [], []
        for lane in self.lanes:
            if lane.player:
                players.append(fighters[lane.player])
            if lane.enemies:
                fronts.append(fighters[lane.enemies[0]])
        return players + fronts

    def places_in_rotation(self) -> int:
        return 2 * len(self.lanes)

    def holder_of(self, place: int) -> str | None:
        """S3: one turn for each place, whoever stands in it."""
        if self.sequence:
            place = self.sequence[place]
        width = len(self.lanes)
        lane = self.lanes[place % width]
        if (place < width) == (self.rules.first == PLAYERS):
            return lane.player
        return lane.enemies[0] if lane.enemies else None

    def rotation(self) -> list[str | None]:
        return [self.holder_of(place) for place in range(self.places_in_rotation())]

    def turn_order(self) -> list[str]:
        return [key for key in self.rotation() if key]

    def player_lanes(self) -> range:
        return range(len(self.lanes))

    def lanes_in_reach(self, lane: int) -> list[Lane]:
        if self.rules.reach == "lane":
            return [self.lanes[lane]]
        return self.lanes if self.rules.reach == "any" else self.lanes[max(0, lane - 1) : lane + 2]

    def in_reach(self, fighter: Fighter) -> list[Fighter]:
        if fighter.lane is None:
            return []
        found = []
        for lane in self.lanes_in_reach(fighter.lane):
            if lane.player and lane.player != fighter.id:
                found.append(self.fighters[lane.player])
            if lane.enemies and lane.enemies[0] != fighter.id:
                found.append(self.fighters[lane.enemies[0]])
        return found

    def foes(self, fighter: Fighter) -> list[Fighter]:
        found = []
        if fighter.lane is not None:
            is_player = fighter.side == PLAYERS
            for lane in self.lanes_in_reach(fighter.lane):
                if is_player:
                    if lane.enemies:
                        found.append(self.fighters[lane.enemies[0]])
                elif lane.player:
                    found.append(self.fighters[lane.player])
        return found

    def allies(self, fighter: Fighter) -> list[Fighter]:
        side = self.players() if fighter.side == PLAYERS else self.fronts()
        if fighter in side:
            side.remove(fighter)
        return side

    def headcount(self, fighter: Fighter) -> tuple[int, int]:
        if fighter.lane is None:
            return Contest.headcount(self, fighter)
        foes, allies = 0, -1
        if fighter.side == PLAYERS:
            for lane in self.lanes:
                if lane.player:
                    allies += 1
            for lane in self.lanes_in_reach(fighter.lane):
                if lane.enemies:
                    foes += 1
        else:
            for lane in self.lanes:
                if lane.enemies:
                    allies += 1
            for lane in self.lanes_in_reach(fighter.lane):
                if lane.player:
                    foes += 1
        return foes, allies

    def screens(self, fighter: Fighter) -> dict[str, Condition]:
        """S2: a screen covers every lane of its side."""
        return self.places.get(fighter.side) or {}

    def put_up_screen(self, fighter: Fighter, name: str, screen: Condition) -> None:
        self.places.setdefault(fighter.side, {})[name] = screen

    def strikes_unopposed(self, fighter: Fighter) -> bool:
        """S9: an enemy's attack into an empty lane."""
        if not self.empty_lane_loses or fighter.side != ENEMIES or fighter.lane is None:
            return False
        return self.lanes[fighter.lane].player is None

    def enqueue(self, recruit: Recruit, lane: int) -> Fighter:
        enemy = self.recruit(recruit, ENEMIES)
        if enemy.hp:
            enemy.lane = lane
            self.lanes[lane].enemies.append(enemy.id)
        return enemy
