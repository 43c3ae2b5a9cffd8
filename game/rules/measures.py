"""Named quantities that a move's data can ask for: as extra dice, as a requirement, or as an effect's condition."""

from collections.abc import Callable
from dataclasses import dataclass

from game.rules.battle import Battle
from game.rules.fighter import Fighter
from game.rules.stats import attribute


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
    "opposite_gender": Measure(lambda _, user, target: {user.sheet.gender, target.sheet.gender} == {"female", "male"}),
}
