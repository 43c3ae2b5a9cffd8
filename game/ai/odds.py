"""Exact chances, from the same functions that the engine rolls and reckons with."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from math import comb

from game.rules.accuracy import accuracy_roll, is_critical
from game.rules.actions import announce_more_hits, before_using
from game.rules.attack import under_traits, use_up_marks
from game.rules.badge import requirement, worn_out
from game.rules.battle import Battle
from game.rules.damage import (
    base_damage,
    damage_reasons,
    damage_roll,
    effectiveness,
    final_damage,
    hits_substitute,
    hp_floor,
    rolls_twice,
    spared_by,
)
from game.rules.dice import with_gifts
from game.rules.events import Event
from game.rules.fighter import Fighter
from game.rules.guards import lower_guards
from game.rules.health import soften
from game.rules.legality import fails_in_weather
from game.rules.move_forms import as_used
from game.rules.moves import Move
from game.rules.questions import Question, Reaction, ReactionChoice, Roll
from game.rules.reactions import reaction_roll

Chances = dict[int, float]
_Uses = tuple[str, ...]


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
    return max(0, short - roll.kept + sum(amount for _, amount in roll.penalties)) if short > 0 else 0


def reaction_chance(battle: Battle, question: ReactionChoice, reaction: Reaction) -> float:
    return chance_to_pass(roll_for_reaction(battle, question, reaction))


def roll_for_reaction(battle: Battle, question: ReactionChoice, reaction: Reaction) -> Roll:
    defender = battle.fighters[question.by]
    attacker = battle.fighters.get(question.attacker)
    return with_gifts(
        battle, reaction_roll(battle, defender, reaction, question.needed, defender.actions + 1, attacker)
    )


def _better_of_two(chances: Chances) -> Chances:
    better: Chances = defaultdict(float)
    for (one, chance), (other, second_chance) in product(chances.items(), repeat=2):
        better[max(one, other)] += chance * second_chance
    return better


def damage_chances(
    battle: Battle, user: Fighter, target: Fighter, move: Move, critical: bool, hold_back: bool
) -> Chances:
    """The damage of a hit that lands."""
    edge = effectiveness(battle, user, target, move)
    if (
        edge is None
        or not move.damaging
        or hits_substitute(target, move)
        or spared_by(battle, user, target, move, edge)
    ):
        return {0: 1.0}
    if move.set_damage:
        return {final_damage(battle, user, target, move, move.set_damage, hold_back): 1.0}
    versions = [replace(move, power=face) for face in range(1, 7)] if "rolled_power" in move.keywords else [move]
    chances: Chances = defaultdict(float)
    for version in versions:
        rolled = nets(damage_roll(battle, user, target, version, critical))
        for net, chance in (_better_of_two(rolled) if rolls_twice(battle, user, target, move) else rolled).items():
            chances[final_damage(battle, user, target, move, base_damage(net, edge), hold_back)] += chance / len(
                versions
            )
    return chances


def _attack_outcomes(
    battle: Battle, user: Fighter, target: Fighter, move: Move, roll: Roll, hold_back: bool
) -> dict[tuple[int, _Uses, _Uses], float]:
    """The chance that it lands, takes each amount of HP, and uses up clauses of each side. The rest is a miss."""
    needed = roll.needed or 0
    landing = [0.0, 0.0]  # plainly, and as a critical
    if not fails_in_weather(battle, user, move):
        for net, chance in nets(roll).items():
            if net >= needed:
                landing[is_critical(battle, user, target, move, net - needed)] += chance
    losses: dict[tuple[int, _Uses, _Uses], float] = defaultdict(float)
    floor = hp_floor(user, target, move)
    for critical, lands in enumerate(landing):
        if not lands:
            continue
        reasons = damage_reasons(battle, user, target, move, bool(critical)) if move.damaging else []
        for damage, chance in damage_chances(battle, user, target, move, bool(critical), hold_back).items():
            left, softeners = soften(
                battle, target, min(damage, max(0, target.hp - floor)) if floor else damage, "attack", user
            )
            spent = [scene for scene in reasons + softeners if scene.rule.clause.times]
            own, theirs = (tuple([one.rule.key for one in spent if one.bearer is side]) for side in (user, target))
            losses[min(left, target.hp), own, theirs] += lands * chance
    return losses


class _Rehearsal:
    """A table at which every die comes up the same way, and nobody listens."""

    def __init__(self, lucky: bool) -> None:
        self.lucky = lucky
        self.roll: Roll | None = None

    def ask(self, question: Question) -> int:
        if not isinstance(question, Roll):
            return 0
        self.roll = self.roll or question
        return question.answers[-self.lucky]

    def emit(self, event: Event) -> None:
        pass


def _after_using(battle: Battle, user: Fighter, move: Move) -> Iterator[tuple[float, Battle]]:
    """The battle once the triggers that come before a move have acted: for each way that their roll can go."""
    for lucky in (False, True):
        twin, table = battle.copy(), _Rehearsal(lucky)
        twin.fighters[user.id] = user.copy()
        before_using(twin, table, twin.fighters[user.id], move)
        if table.roll is None:
            yield 1.0, twin
            return
        passes = 1 - (5 / 6) ** table.roll.dice if table.roll.kind == "chance" else chance_to_pass(table.roll)
        yield (passes if lucky else 1 - passes), twin


def attack_odds(
    battle: Battle, user: Fighter, move: Move, target: Fighter, *, times: int = 1, hold_back: bool = False
) -> Odds:
    """For several attacks, `hit` is the chance of no miss, and `needed` is what the last one needs."""
    if "using" not in user.hooks and "love" not in user.ailments:
        return _odds(battle, user, move, target, times, hold_back)
    hit = knockout = damage = 0.0
    for chance, twin in _after_using(battle, user, move):
        ready = twin.fighters[user.id]
        odds = _odds(twin, ready, move, ready if target is user else target, times, hold_back)
        if "balking" not in ready.marks:
            hit, knockout = hit + chance * odds.hit, knockout + chance * odds.knockout
            damage += chance * odds.damage
    return replace(odds, hit=hit, knockout=knockout, damage=damage)


def _odds(battle: Battle, user: Fighter, move: Move, target: Fighter, times: int, hold_back: bool) -> Odds:
    if not move.accuracy_attributes:
        return Odds(0, 0, 1.0)
    move, [target], _ = under_traits(battle, user, move, [target])
    written, move = move, as_used(battle, user, target, move)
    edge = effectiveness(battle, user, target, move) if move.damaging else 0
    if edge is not None and move.damaging and spared_by(battle, user, target, move, edge):
        edge = None
    if times > 1:
        user, target = user.copy(), target.copy()
    standing = {(target.hp, target.hits, user.fired, target.fired): 1.0}
    knockout = expected = 0.0
    for attack in range(times):
        if times > 1:
            announce_more_hits(user, attack < times - 1, attack + 1)
            move = as_used(battle, user, target, written)
        roll = accuracy_roll(battle, user, move, requirement(user, target, user.actions + 1 + attack), [target])
        roll = roll if attack else with_gifts(battle, roll)
        before, standing = standing, defaultdict(float)
        for (hp, hits, fired, their_fired), reached in before.items():
            target.hp, target.hits, user.fired, target.fired = hp, hits, fired, their_fired
            for (lost, own, theirs), chance in _attack_outcomes(battle, user, target, move, roll, hold_back).items():
                expected += reached * chance * lost
                if lost and (lost == hp or worn_out(battle.rules, target.badge, hits + 1)):
                    knockout += reached * chance
                else:
                    standing[hp - lost, hits + bool(lost), fired + own, their_fired + theirs] += reached * chance
        if times > 1:
            use_up_marks(user, move, landed=True)
            user.marks.pop("resolute", None)
            lower_guards(target, move)
    return Odds(roll.dice, raw_needed(roll), knockout + sum(standing.values()), knockout, expected, edge)
