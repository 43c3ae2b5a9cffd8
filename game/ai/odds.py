"""Exact chances, from the same functions that the engine rolls and reckons with."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cache
from math import comb

from game.rules.accuracy import accuracy_roll, is_critical
from game.rules.actions import announce_more_hits
from game.rules.attack import use_up_marks
from game.rules.badge import requirement, worn_out
from game.rules.battle import Battle
from game.rules.damage import base_damage, damage_roll, effectiveness, final_damage, hits_substitute, hp_floor
from game.rules.dice import with_gifts
from game.rules.fighter import Fighter
from game.rules.legality import fails_in_weather
from game.rules.moves import Move
from game.rules.questions import Reaction, ReactionChoice, Roll
from game.rules.reactions import reaction_roll

Chances = dict[int, float]


@dataclass(frozen=True, slots=True)
class Odds:
    """One attack on one target that does not react."""

    dice: int  # 0 where there is no roll
    needed: int  # raw successes, penalties included
    hit: float
    knockout: float = 0.0
    damage: float = 0.0  # HP that the target is expected to lose
    edge: int | None = 0


@cache
def successes(dice: int, rerolls: int = 0) -> tuple[float, ...]:
    """The chance of each number of successes."""
    plain = tuple(comb(dice, count) / 2**dice for count in range(dice + 1))
    if not rerolls:
        return plain
    chances = [0.0] * (dice + 1)
    for count, chance in enumerate(plain):
        for gained, second_chance in enumerate(successes(min(rerolls, dice - count))):
            chances[count + gained] += chance * second_chance
    return tuple(chances)


def nets(roll: Roll) -> Chances:
    chances: Chances = defaultdict(float)
    for count, chance in enumerate(successes(roll.dice, roll.rerolls)):
        chances[roll.net(count)] += chance
    return chances


def chance_to_pass(roll: Roll) -> float:
    return sum(chance for net, chance in nets(roll).items() if net >= (roll.needed or 0))


def raw_needed(roll: Roll) -> int:
    """The successes that must show on the dice, once penalties are allowed for."""
    short = (roll.needed or 0) - roll.sure
    return short + sum(amount for _, amount in roll.penalties) if short > 0 else 0


def reaction_chance(battle: Battle, question: ReactionChoice, reaction: Reaction) -> float:
    return chance_to_pass(roll_for_reaction(battle, question, reaction))


def roll_for_reaction(battle: Battle, question: ReactionChoice, reaction: Reaction) -> Roll:
    defender = battle.fighters[question.by]
    return with_gifts(battle, reaction_roll(battle, defender, reaction, question.needed, defender.actions + 1))


def damage_chances(
    battle: Battle, user: Fighter, target: Fighter, move: Move, critical: bool, hold_back: bool
) -> Chances:
    """The damage of a hit that lands."""
    edge = effectiveness(battle, user, target, move)
    if edge is None or not move.damaging or hits_substitute(target, move):
        return {0: 1.0}
    if move.set_damage:
        return {final_damage(battle, user, target, move, move.set_damage, hold_back): 1.0}
    versions = [replace(move, power=face) for face in range(1, 7)] if "rolled_power" in move.keywords else [move]
    chances: Chances = defaultdict(float)
    for version in versions:
        for net, chance in nets(damage_roll(battle, user, target, version, critical)).items():
            chances[final_damage(battle, user, target, move, base_damage(net, edge), hold_back)] += chance / len(
                versions
            )
    return chances


def _attack_outcomes(
    battle: Battle, user: Fighter, target: Fighter, move: Move, roll: Roll, hold_back: bool
) -> Chances:
    """The chance that the attack lands and takes each amount of HP. What is missing from 1 is a miss."""
    needed = roll.needed or 0
    landing = [0.0, 0.0]  # plainly, and as a critical
    if not fails_in_weather(battle, user, move):
        for net, chance in nets(roll).items():
            if net >= needed:
                landing[is_critical(user, target, move, net - needed)] += chance
    losses: Chances = defaultdict(float)
    most = max(0, target.hp - hp_floor(user, target, move))
    for critical, lands in enumerate(landing):
        if lands:
            for damage, chance in damage_chances(battle, user, target, move, bool(critical), hold_back).items():
                losses[min(damage, most)] += lands * chance
    return losses


def attack_odds(
    battle: Battle, user: Fighter, move: Move, target: Fighter, *, times: int = 1, hold_back: bool = False
) -> Odds:
    """For several attacks, `hit` is the chance of no miss, and `needed` is what the last one needs."""
    if not move.accuracy_attributes:
        return Odds(0, 0, 1.0)
    edge = effectiveness(battle, user, target, move) if move.damaging else 0
    if times > 1:
        user, target = user.copy(), target.copy()
    standing = {(target.hp, target.hits): 1.0}
    knockout = expected = 0.0
    for attack in range(times):
        roll = accuracy_roll(battle, user, move, requirement(user, target, user.actions + 1 + attack))
        roll = roll if attack else with_gifts(battle, roll)
        if times > 1:
            announce_more_hits(user, attack < times - 1)
        before, standing = standing, defaultdict(float)
        for (hp, hits), reached in before.items():
            target.hp, target.hits = hp, hits
            for lost, chance in _attack_outcomes(battle, user, target, move, roll, hold_back).items():
                expected += reached * chance * lost
                if lost and (lost == hp or worn_out(battle.rules, target.badge, hits + 1)):
                    knockout += reached * chance
                else:
                    standing[hp - lost, hits + bool(lost)] += reached * chance
        if times > 1:
            use_up_marks(user, move, landed=True)
            target.marks.pop("protected", None)
    return Odds(roll.dice, raw_needed(roll), knockout + sum(standing.values()), knockout, expected, edge)
