"""What things are worth in a Unite Battle, in points of the final margin."""

from game.ai.smart.choice import Choice
from game.ai.smart.sizing import next_blow
from game.ai.smart.stakes import Stakes
from game.ai.smart.unite.chart import chart_of
from game.modes.unite.state import WILD, UniteBattle
from game.rules.fighter import MAX_ACTIONS, Fighter

STOLEN = 1.7  # a carried point that changes hands is lost to one team, and most likely scored by the other
_OWN_TURN = 0.12  # each turn that it would lose by fainting
_FOE_TURN = 0.08
_WALK_BACK = 2  # turns, from the base
_LEAST = 0.01
_DENIED = 0.1  # a wild's point that can no longer be scored
_WEAR_ALONE = 0.8
_WEAR_CONTESTED = 0.3  # softening a wild may only hand its last hit to a foe
_WEAR_FOE = 0.6
_BACKLASH = 0.5  # a wound from a wild, beside one from a foe


class UniteStakes(Stakes):
    battle: UniteBattle

    def __init__(self, battle: UniteBattle, fighter: Fighter) -> None:
        super().__init__(battle, fighter)
        self.least = _LEAST
        self.chart = chart_of(battle)
        self.steps = battle.rules.move_range
        self.turns = battle.rules.turns_per_round - battle.rotations
        self.turns_in_match = self.turns + (battle.rounds - battle.round) * battle.rules.turns_per_round
        self.own = self._life(fighter, _OWN_TURN)

    def walks_to_goal(self, team: str, zone: str | None) -> int:
        return -(-self.chart.goals_for(self.battle, team).nearest[zone or ""][0] // self.steps)

    def _life(self, one: Fighter, each_turn: float) -> float:
        life = self.battle.rules.knockout_points + each_turn * min(self.turns + _WALK_BACK, self.turns_in_match)
        if one.points and one.zone and self.walks_to_goal(one.side, one.zone) <= self.turns_in_match:
            life += STOLEN * one.points
        return life

    def worth(self, other: Fighter) -> float:
        if other.side == WILD:
            return other.badge * (1.0 if self.can_bank_after(0, other.zone) else _DENIED)
        return -self._life(other, _OWN_TURN) if other.side == self.fighter.side else self._life(other, _FOE_TURN)

    def can_bank_after(self, delay: int, zone: str | None) -> bool:
        """Whether points won there, that many turns from now, could still be scored."""
        if zone is None or self.turns_in_match - delay > len(self.chart.links):
            return True
        if self.battle.round == self.battle.rounds and self.fighter.actions + 2 > MAX_ACTIONS:
            return False
        # The turn that wins them may have a walk left in it.
        walks = self.walks_to_goal(self.fighter.side, zone) - (zone == self.fighter.zone and not self.battle.moved)
        return delay + 1 + max(1, walks) <= self.turns_in_match

    def wear_share(self, other: Fighter) -> float:
        if other.side != WILD:
            return _WEAR_FOE
        battle, side = self.battle, self.fighter.side
        for key in battle.competitors:
            rival = battle.fighters[key]
            if rival.zone == other.zone and rival.side != side and rival.actions < MAX_ACTIONS:
                return _WEAR_CONTESTED
        return _WEAR_ALONE

    def lasting(self, subject: Fighter) -> float:
        """Its own boosts stay until it faints, but a foe is soon gone."""
        return 0.8 if subject is self.fighter and self.battle.round < self.battle.rounds else 0.3

    def deserves_reroll(self, attack: Choice) -> bool:
        return self.worth(self.battle.fighters[attack.about]) >= 2 and attack.knockout < 0.7

    def last_action(self) -> float:
        fighter = self.fighter
        if not fighter.points or self.walks_to_goal(fighter.side, fighter.zone) > self.turns:
            return 0.0
        return fighter.points * (1.0 if self.battle.round == self.battle.rounds else 0.4)

    def backlash(self, foes: list[Fighter]) -> float:
        """U6: every wild here answers an Action."""
        risk = 0.0
        for foe in foes:
            if foe.side == WILD:
                risk += next_blow(self.battle, foe, self.fighter)
        return min(1.0, risk) * self.own * _BACKLASH


class WildStakes(Stakes):
    """A wild has nothing to lose, and bites whoever it can."""

    def __init__(self, battle: UniteBattle, fighter: Fighter) -> None:
        super().__init__(battle, fighter)
        self.own, self.least, self.turns = 0.5, 0.0, min(2, MAX_ACTIONS - fighter.actions)

    def worth(self, other: Fighter) -> float:
        return -1.0 if other.side == WILD else 1.0

    def wear_share(self, other: Fighter) -> float:
        return _WEAR_ALONE

    def lasting(self, subject: Fighter) -> float:
        return 0.4

    def deserves_reroll(self, attack: Choice) -> bool:
        return False
