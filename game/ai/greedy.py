"""A player that takes the best thing on offer now, and plans nothing."""

from random import Random

from game.ai.odds import attack_odds, chance_to_pass, reaction_chance
from game.modes.commands import Command, LetGo, Pass, Score, Send, UseMove
from game.modes.contest import Contest
from game.modes.options import MoveOption, cures, lane_changes, move_options, walks
from game.modes.star.state import PLAYERS, StarBattle
from game.modes.unite.goals import takes_points_from
from game.modes.unite.refusals import score_refusal
from game.modes.unite.state import WILD, UniteBattle
from game.rules.accuracy import accuracy_roll
from game.rules.fighter import Fighter
from game.rules.legality import candidates, commitment, targets
from game.rules.questions import ReactionChoice, ReplacementChoice
from game.rules.stats import known_moves


class Greedy:
    def turn(self, battle: Contest, fighter: Fighter, random: Random) -> Command:
        if isinstance(battle, UniteBattle) and not score_refusal(battle, fighter):
            return Score(fighter.id)
        if "grappling" in fighter.marks:
            return LetGo(fighter.id)
        options = [option for option in move_options(battle, fighter) if not option.refusal]
        attacks = [
            (
                _expected_damage(battle, fighter, option, aim),
                UseMove(fighter.id, option.move.name, aim, option.most_times),
            )
            for option in options
            for aim in _aims(battle, fighter, option)
            if option.move.damaging or fighter.side == WILD
        ]
        if attacks:
            damage, attack = max(attacks, key=lambda pair: pair[0])
            # U6: a wild always acts if it can.
            if damage > 0 or fighter.side == WILD or commitment(fighter):
                return attack
        if remedies := cures(battle, fighter):
            return remedies[0]
        if isinstance(battle, UniteBattle):
            return _walk_to_something(battle, fighter, random) or Pass(fighter.id)
        assert isinstance(battle, StarBattle)
        return _find_a_fight(battle, fighter) or Pass(fighter.id)

    def react(self, battle: Contest, question: ReactionChoice, random: Random) -> int:
        chances = [0.5] + [reaction_chance(battle, question, option) for option in question.options[1:]]
        return chances.index(max(chances))

    def replace(self, battle: Contest, question: ReplacementChoice, random: Random) -> int:
        return max(range(1, len(question.options)), key=lambda index: battle.fighters[question.options[index]].hp)

    def between_rounds(self, battle: Contest, side: str, random: Random) -> Command | None:
        """The healthiest on the bench takes any lane in which an enemy stands unopposed."""
        if side != PLAYERS or not isinstance(battle, StarBattle) or not (bench := battle.bench()):
            return None
        sent = max(bench, key=lambda fighter: fighter.hp)
        lanes = [(index, battle.lanes[index]) for index in battle.player_lanes()]
        return next((Send(sent.id, index) for index, lane in lanes if lane.enemies and not lane.player), None)


def _aims(battle: Contest, fighter: Fighter, option: MoveOption) -> tuple[str | None, ...]:
    usual = battle.default_target(fighter)
    return (usual,) if usual in option.aims else option.aims


def _expected_damage(battle: Contest, fighter: Fighter, option: MoveOption, aim: str | None) -> float:
    if option.move.damaging and battle.strikes_unopposed(fighter):
        return float("inf")
    struck = targets(fighter, option.move, candidates(battle, fighter, option.move), aim)
    return sum(
        attack_odds(battle, fighter, option.move, target, times=option.most_times).damage
        * (-1 if target.side == fighter.side else 1)
        for target in struck
    )


def _find_a_fight(battle: StarBattle, fighter: Fighter) -> Send | None:
    if fighter.side != PLAYERS or battle.foes(fighter):
        return None
    return next((send for send in lane_changes(battle, fighter) if battle.lanes[send.lane].enemies), None)


def _can_be_hit(battle: Contest, fighter: Fighter, other: Fighter) -> bool:
    """A badge can ask for more successes than the fighter has dice, this round and every other."""
    attacks = (move for move in known_moves(fighter) if move.damaging)
    return not other.badge or any(
        not move.accuracy_attributes or chance_to_pass(accuracy_roll(battle, fighter, move, other.badge))
        for move in attacks
    )


def _walk_to_something(battle: UniteBattle, fighter: Fighter, random: Random) -> Command | None:
    """Towards the nearest thing to hit, pick up or score in; in fog, with nothing in sight, anywhere."""
    in_range = walks(battle, fighter)
    if not in_range or fighter.zone is None:
        return None
    wanted = {
        other.zone for other in battle.active() if other.side != fighter.side and _can_be_hit(battle, fighter, other)
    }
    wanted |= {pile.zone for pile in battle.piles if pile.barred != fighter.side and pile.zone != fighter.zone}
    if fighter.points:
        wanted |= {goal for goal in battle.goals if takes_points_from(battle, goal, fighter.side)}
    routes = [path for zone, path in battle.zone_map.routes[fighter.zone].items() if zone in wanted]
    if not routes:
        return random.choice(list(in_range.values())) if battle.fog else None
    route = random.choice([path for path in routes if len(path) == len(routes[0])])
    return next((in_range[zone] for zone in reversed(route) if zone in in_range), None)
