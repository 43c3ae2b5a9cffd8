"""A turn in a Star Battle, where the currency is one enemy's life."""

from game.ai.smart.action import against_pain, best_action, with_reroll
from game.ai.smart.choice import Choice
from game.ai.smart.sizing import fresh_round, this_round
from game.ai.smart.stakes import Stakes
from game.ai.smart.support import best_favour
from game.modes.commands import Pass, Send, UseMove
from game.modes.options import lane_changes, move_options
from game.modes.star.state import PLAYERS, StarBattle
from game.rules.fighter import MAX_ACTIONS, Fighter

_UNBADGED = 2.0  # the life of a player Pokémon or a boss
_QUARRY = 3.0
_INHERITED = 0.5  # the weight of what the next in the queue loses
_ONE_FIGHT = 0.4  # fights are short, so a stat change seldom repays a lost attack
_FLEETING = 0.2  # and a wearer's are shorter
_LEAST = 0.004
_WEAR = 0.85  # wounds last, so nearly all damage counts


class StarStakes(Stakes):
    battle: StarBattle

    def __init__(self, battle: StarBattle, fighter: Fighter) -> None:
        super().__init__(battle, fighter)
        self.own = self._life(fighter)
        self.least = _LEAST
        self.turns = MAX_ACTIONS - fighter.actions

    def _life(self, one: Fighter) -> float:
        return _QUARRY if one.id == self.battle.victory.defeat else 1.0 if one.badge else _UNBADGED

    def worth(self, other: Fighter) -> float:
        return -self._life(other) if other.side == self.fighter.side else self._life(other)

    def wear_share(self, other: Fighter) -> float:
        return _WEAR

    def lasting(self, subject: Fighter) -> float:
        """A player Pokémon carries it through the whole queue in front of it."""
        if subject.side != PLAYERS or subject.lane is None:
            return _FLEETING if subject.badge else _ONE_FIGHT
        return _ONE_FIGHT * min(3, len(self.battle.lanes[subject.lane].enemies) or 1)

    def action_cost(self, foes: list[Fighter], actions: int = 1) -> float:
        """S5: an enemy that is about to fall spends the ladder of the one behind it."""
        battle, fighter = self.battle, self.fighter
        if not fighter.badge:
            return super().action_cost(foes, actions)
        queue = battle.lanes[fighter.lane or 0].enemies
        if len(queue) < 2 or not foes:
            return 0.0
        heir, spent = battle.fighters[queue[1]], fighter.actions + actions
        lost = fresh_round(battle, heir, foes[0], spent - 1).pace - fresh_round(battle, heir, foes[0], spent).pace
        return _INHERITED * _UNBADGED * lost * (1 - this_round(battle, foes[0], fighter).standing[-1])

    def deserves_reroll(self, attack: Choice) -> bool:
        """A wearer is meant to be frail, and buys none. The party's Will must last, so it waits for a hard fight."""
        fighter, foe = self.fighter, self.battle.fighters[attack.about]
        pressed = fighter.hp < fighter.sheet.max_hp or not 0 < foe.badge < 3
        return not fighter.badge and pressed and attack.knockout < 0.6


def star_turn(battle: StarBattle, fighter: Fighter) -> Choice:
    if battle.strikes_unopposed(fighter):
        for option in move_options(battle, fighter):
            if option.move.damaging and not option.refusal:
                return Choice(UseMove(fighter.id, option.move.name), "breakthrough")
    foes = battle.foes(fighter)
    if fighter.side == PLAYERS and (cover := _cover(battle, fighter, foes)):
        return cover
    stakes = StarStakes(battle, fighter)
    if foes and (relief := against_pain(stakes, foes[0])):
        return relief
    best = best_action(stakes, foes)
    if best and best.value > stakes.least:
        return with_reroll(stakes, best)
    if not foes and (favour := best_favour(battle, fighter)):
        return favour
    return Choice(Pass(fighter.id), "reserve" if best and fighter.actions == MAX_ACTIONS - 1 else "wait")


def _cover(battle: StarBattle, fighter: Fighter, foes: list[Fighter]) -> Choice | None:
    """A change of lane in mid-round costs the round, so it waits for the pause unless the pause went unused."""
    if not (battle.empty_lane_loses or (not foes and not fighter.actions and battle.round > 1)):
        return None
    for index in battle.player_lanes():
        lane = battle.lanes[index]
        if lane.enemies and not lane.player:
            for spare in battle.bench() if battle.empty_lane_loses else ():
                if spare.seat == fighter.seat:
                    return Choice(Send(spare.id, index), "cover")
            free = not foes or not battle.lanes[fighter.lane or 0].enemies
            if free and Send(fighter.id, index) in lane_changes(battle, fighter):
                return Choice(Send(fighter.id, index), "cover")
    return None
