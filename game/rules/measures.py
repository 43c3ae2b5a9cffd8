"""Named quantities that a move's data can ask for: as extra dice, as a requirement, or as an effect's condition."""

from collections.abc import Callable
from dataclasses import dataclass

from game.rules.battle import Battle
from game.rules.fighter import Fighter
from game.rules.stats import attribute, find_move


@dataclass(frozen=True, slots=True)
class Measure:
    of: Callable[[Battle, Fighter, Fighter], int]  # the battle, the user, the target
    otherwise: str = "It would fail now."


def _pool_taken(user: Fighter, target: Fighter, category: str) -> int:
    """The pool of the target's last such blow this round, with the 2 dice that answering it adds."""
    pools = [blow.pool for blow in user.blows if blow.by == target.id and blow.category == category]
    return pools[-1] + 2 if pools else 0


def _dexterity_lead(one: Fighter, other: Fighter) -> int:
    return max(0, attribute(one, "dexterity") - attribute(other, "dexterity"))


def _holds_berry(fighter: Fighter) -> bool:
    return fighter.sheet.item is not None and "berry" in fighter.sheet.item.name.lower()


def _has_just_attacked(fighter: Fighter) -> bool:
    move = find_move(fighter, fighter.last_move) if fighter.last_move in fighter.used else None
    return move is not None and move.damaging


def _friends_in_reach(battle: Battle, user: Fighter) -> list[Fighter]:
    return [other for other in battle.in_reach(user) if other.side == user.side and other.hp]


MEASURES = {
    "rank": Measure(lambda _, user, __: user.sheet.rank.level),
    "missing_hp": Measure(lambda _, user, __: user.sheet.max_hp - user.hp),
    "hurt": Measure(lambda _, user, __: bool(user.blows)),
    "hurt_by_target": Measure(lambda _, user, target: any(blow.by == target.id for blow in user.blows)),
    "physical_blow": Measure(
        lambda _, user, target: _pool_taken(user, target, "physical"),
        "It answers only a foe that dealt it Physical damage this round.",
    ),
    "special_blow": Measure(
        lambda _, user, target: _pool_taken(user, target, "special"),
        "It answers only a foe that dealt it Special damage this round.",
    ),
    "dexterity_lead": Measure(lambda _, user, target: _dexterity_lead(user, target)),
    "dexterity_lag": Measure(lambda _, user, target: _dexterity_lead(target, user)),
    "asleep": Measure(lambda _, user, __: "sleep" in user.ailments, "It works only in its sleep."),
    "just_out": Measure(lambda _, user, __: user.rounds_out == 0, "It works only in its user's first round out."),
    "stockpiled": Measure(lambda _, user, __: "stockpile" in user.marks, "It needs Stockpile first."),
    "no_substitute": Measure(lambda _, user, __: "substitute" not in user.marks, "It has a substitute already."),
    "curled_up": Measure(lambda _, user, __: "Defense Curl" in user.used),
    "last_hit": Measure(lambda _, user, __: "more_hits" not in user.marks),
    "ally_fell": Measure(lambda battle, user, _: battle.last_fall.get(user.side, -1) >= battle.round - 1),
    "target_weight": Measure(lambda _, __, target: int(target.sheet.weight // 50)),
    "target_half_hp": Measure(lambda _, __, target: target.hp <= target.sheet.max_hp // 2),
    "target_ailing": Measure(lambda _, __, target: bool(target.ailments.keys() - {"blocked"})),
    "target_asleep": Measure(lambda _, __, target: "sleep" in target.ailments),
    "target_not_grass": Measure(lambda _, __, target: "Grass" not in target.types, "Grass types are immune to it."),
    "target_has_moved": Measure(lambda _, __, target: bool(target.last_move), "The foe has not used a move yet."),
    "target_attacked": Measure(
        lambda _, __, target: _has_just_attacked(target), "It answers only a foe whose last move this round attacked."
    ),
    "has_item": Measure(lambda _, user, __: user.sheet.item is not None, "It needs a held item."),
    "has_berry": Measure(lambda _, user, __: _holds_berry(user), "It needs a held berry."),
    "target_has_item": Measure(lambda _, __, target: target.sheet.item is not None),
    "target_has_berry": Measure(lambda _, __, target: _holds_berry(target)),
    "can_steal": Measure(lambda _, user, target: user.sheet.item is None and target.sheet.item is not None),
    "can_pursue": Measure(lambda _, user, target: not (user.badge or target.badge or "blocked" in target.ailments)),
    "bystanders": Measure(
        lambda battle, user, target: sum(other is not target and other.hp > 0 for other in battle.in_reach(user))
    ),
    "allies_in_reach": Measure(lambda battle, user, _: len(_friends_in_reach(battle, user))),
    "allies_know_round": Measure(
        lambda battle, user, _: sum(find_move(other, "Round") is not None for other in _friends_in_reach(battle, user))
    ),
    "opposite_gender": Measure(lambda _, user, target: {user.sheet.gender, target.sheet.gender} == {"female", "male"}),
}
