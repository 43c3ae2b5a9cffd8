"""Where a competitor is most needed: each errand's points, discounted for the turns until it pays."""

from dataclasses import dataclass

from game.ai.smart.choice import Motive
from game.ai.smart.outlook import NOTHING, PATIENCE
from game.ai.smart.sizing import fresh_round, next_blow, this_round
from game.ai.smart.unite.stakes import UniteStakes
from game.modes.unite.goals import points_that_fit
from game.modes.unite.state import opponent
from game.rules.fighter import MAX_ACTIONS, Fighter

_HASTE = 0.7  # what an errand is worth for beginning a turn later
_BANKING = 0.5  # of each point, since one that is only carried may still be scored later
_BANKING_IN_DANGER = 1.5
_LAST_CALL = 2  # with no more turns than this to spare, nothing comes before banking
_ALLY_THERE = 0.6
_ALLY_NEARER = 0.35
_IN_HAND = 1.2  # a fight is not left for one that is only as good
_RIVAL_THERE = 0.2
_GUARDING = 0.5  # a carrier may yet make for another goal
_BRAWL = 0.5
_WILDS_IN_A_ZONE = 2
_MOST_SIZED_UP = 6  # each new pairing takes time to work out


@dataclass(slots=True)
class Errand:
    value: float
    motive: Motive
    zone: str
    about: str
    delay: int = 0  # whole turns before its Action


class Errands:
    def __init__(self, stakes: UniteStakes, steps: int) -> None:
        """`steps` is the length of the fighter's walks."""
        battle, fighter = stakes.battle, stakes.fighter
        self.stakes, self.battle, self.fighter, self.steps = stakes, battle, fighter, steps
        self.links = stakes.chart.links[fighter.zone or ""]
        self.soonest = stakes.turns if fighter.actions >= MAX_ACTIONS else int(battle.acted)
        self.rivals: list[Fighter] = []
        self.allies: list[str] = []  # their zones
        self.crowds: dict[str, float] = {}
        fighters, crowds, side = battle.fighters, self.crowds, fighter.side
        for key in battle.competitors:
            other = fighters[key]
            if (zone := other.zone) and other is not fighter:
                if other.side == side:
                    crowds[zone] = crowds.get(zone, 1.0) + _ALLY_THERE
                    self.allies.append(zone)
                else:
                    crowds[zone] = crowds.get(zone, 1.0) + _RIVAL_THERE
                    self.rivals.append(other)

    def delay(self, zone: str) -> int:
        walks_before = (self.links[zone] - 1) // self.steps
        return walks_before if walks_before > self.soonest else self.soonest

    def best(self, least: float) -> Errand | None:
        """The best that is worth more than `least`."""
        best = self._bank() if self.fighter.points else None
        for pile in self.battle.piles:
            walks = max(0, self.links[pile.zone] - 1) // self.steps
            if pile.barred != self.fighter.side and self.stakes.can_bank_after(walks, pile.zone):
                value = pile.points * _HASTE**walks
                if self.links[pile.zone] and (best is None or value > best.value):
                    best = Errand(value, "collect", pile.zone, pile.zone, walks + 1)
        if best and best.value <= least:
            best = None
        bar = best.value if best else least
        for prize, _, motive, zone, quarry, delay, turns in self._quarries()[:_MOST_SIZED_UP]:
            if prize <= bar:
                break
            value = prize * self._chance(quarry, delay, turns)
            if quarry.badge and value > bar:
                value /= 1 + _ALLY_NEARER * self._allies_on_the_way(zone)
            if value > bar:
                best, bar = Errand(value, motive, zone, quarry.id, delay), value
        return best

    def _allies_on_the_way(self, zone: str) -> int:
        links, own = self.stakes.chart.links[zone], self.links[zone]
        return len([ally for ally in self.allies if 0 < links[ally] < own])

    def threats(self) -> list[tuple[dict[str, int], float]]:
        """For each foe that could strike after the next walk: its distances, and the harm of its blow."""
        found = []
        for rival in self.rivals:
            if self.links[rival.zone or ""] <= self.steps + self.stakes.steps:
                harm = next_blow(self.battle, rival, self.fighter)
                found.append((self.stakes.chart.links[rival.zone or ""], harm))
        return found

    def danger(self, threats: list[tuple[dict[str, int], float]], zone: str) -> float:
        steps = self.stakes.steps
        return min(1.0, sum([harm for links, harm in threats if links[zone] <= steps]))

    def _bank(self) -> Errand | None:
        stakes, fighter = self.stakes, self.fighter
        best = None
        for goal in stakes.chart.goals_for(self.battle, fighter.side).open:
            delay = self.delay(goal)
            if delay < stakes.turns_in_match:
                points = points_that_fit(self.battle, goal, fighter.points)
                value = points * _HASTE**delay - 0.01 * self.links[goal]
                if best is None or value > best.value:
                    best = Errand(value, "bank", goal, goal, delay)
        if best:
            spare = stakes.turns_in_match - best.delay - 1
            if self.battle.round == self.battle.rounds:
                spare = min(spare, MAX_ACTIONS - fighter.actions - 1)
            if spare <= _LAST_CALL:
                best.value, best.motive = 2.0 * fighter.points, "last_call"
            else:
                best.value *= _BANKING + _BANKING_IN_DANGER * self.danger(self.threats(), fighter.zone or "")
        return best

    def _quarries(self) -> list[tuple[float, int, Motive, str, Fighter, int, int]]:
        """Everyone worth attacking, by the most that it could bring, with when it starts and the turns it may take."""
        stakes, battle = self.stakes, self.battle
        found: list[tuple[float, int, Motive, str, Fighter, int, int]] = []
        for zone, wilds in battle.wilds_by_zone().items():
            assert zone is not None
            delay = self.delay(zone)
            if stakes.can_bank_after(delay, zone):
                share = _HASTE**delay / self.crowds.get(zone, 1.0) * (1.0 if self.links[zone] else _IN_HAND)
                for key in wilds[:_WILDS_IN_A_ZONE]:
                    wild = battle.fighters[key]
                    found.append((wild.badge * share, -len(found), "hunt", zone, wild, delay, 2 * MAX_ACTIONS))
        for rival in self.rivals:
            zone = rival.zone or ""
            delay = self.delay(zone)
            if not rival.points:
                if delay <= 1:
                    prize = _BRAWL * stakes.worth(rival) * _HASTE**delay
                    found.append((prize, -len(found), "hunt", zone, rival, delay, 3))
                continue
            links, goal = stakes.chart.goals_for(battle, opponent(self.fighter.side)).nearest[zone]
            # The turns that come before it can score, this one included.
            turns = max(1, -(-links // stakes.steps), stakes.turns + 1 if rival.actions >= MAX_ACTIONS else 0)
            worth = stakes.worth(rival)
            if delay == 0 or (delay == self.soonest and delay < turns):
                found.append((worth * _HASTE**delay, -len(found), "hunt", zone, rival, delay, turns - delay + 1))
            elif (delay := max(1, self.delay(goal))) < turns:
                found.append((_GUARDING * worth * _HASTE**delay, -len(found), "defend", goal, rival, delay, 2))
        found.sort(reverse=True)
        return found

    def _chance(self, quarry: Fighter, delay: int, turns: int) -> float:
        """Of felling it within that many turns of arriving, the later turns counting for less."""
        now = min(self.stakes.turns - delay, turns, MAX_ACTIONS)
        chance, standing = 0.0, 1.0
        if now > 0:
            # On arriving it would keep its last action rather than try the top of the ladder.
            spent = not quarry.badge and self.fighter.actions >= MAX_ACTIONS - 1
            outlook = NOTHING if spent else this_round(self.battle, self.fighter, quarry)
            chance, standing = outlook.felled[now], outlook.standing[now] * PATIENCE**now
            turns -= now
        if turns > 0 and standing > 0.05 and self.battle.round < self.battle.rounds:
            chance += standing * fresh_round(self.battle, self.fighter, quarry).felled[min(turns, MAX_ACTIONS)]
        return chance
