"""The measures that are one word."""

from game.rules.battle import Battle
from game.rules.fighter import Fighter
from game.rules.marks import BARRIERS
from game.rules.measures.measure import Measure
from game.rules.stats import CHANGEABLE, attribute, change, defense, find_move
from game.rules.weather import is_screened

_MOST_HAPPINESS = 5
_MOST_RANK_DICE = 10


def _pool_taken(user: Fighter, target: Fighter, category: str) -> int:
    """The pool of the target's last such blow this round, with the 2 dice that answering it adds."""
    pools = [blow.pool for blow in user.blows if blow.by == target.id and blow.category == category]
    return pools[-1] + 2 if pools else 0


def _dexterity_lead(one: Fighter, other: Fighter) -> int:
    return max(0, attribute(one, "dexterity") - attribute(other, "dexterity"))


def _holds_berry(fighter: Fighter) -> bool:
    return fighter.sheet.item is not None and fighter.sheet.item.is_berry


def _has_just_attacked(fighter: Fighter) -> bool:
    move = find_move(fighter, fighter.last_move) if fighter.last_move in fighter.used else None
    return move is not None and move.damaging


def _friends_in_reach(battle: Battle, user: Fighter) -> list[Fighter]:
    return [other for other in battle.in_reach(user) if other.side == user.side and other.hp]


def _wounds(user: Fighter, victim: Fighter) -> list[int]:
    """The HP that the user's latest move took from the victim this round."""
    return [blow.lost for blow in victim.blows if blow.by == user.id and blow.move == user.last_move]


def _half_worst_wound(battle: Battle, user: Fighter, _: Fighter) -> int:
    return max((lost for other in battle.in_reach(user) for lost in _wounds(user, other)), default=0) // 2


def _attack_pool(fighter: Fighter) -> int:
    """The pool of its last attack, from the move's own numbers."""
    move = find_move(fighter, fighter.last_move)
    if move is None or not move.damage_attribute:
        return 0
    return attribute(fighter, move.damage_attribute) + move.power + (move.type in fighter.types)


def _is_ailing(fighter: Fighter) -> bool:
    return bool(fighter.ailments.keys() - {"blocked"})


def _is_asleep(fighter: Fighter) -> bool:
    return "sleep" in fighter.ailments or "dozing" in fighter.states


def _raises(fighter: Fighter) -> int:
    """Extra Evades count as one."""
    rises = [max(0, change(fighter, stat)) for stat in CHANGEABLE]
    return sum(rises) + ("nimble" in fighter.marks)


def _strength_to_steal(_: Battle, user: Fighter, target: Fighter) -> int:
    thief = user.copy()
    thief.raises["strength"] = max(user.raises.get("strength", 0), target.raises.get("strength", 0))
    return attribute(thief, "strength") - attribute(user, "strength")


def _special_is_better(battle: Battle, user: Fighter, target: Fighter) -> bool:
    physical = attribute(user, "strength") - defense(battle, target, "defense")
    return attribute(user, "special") - defense(battle, target, "special_defense") > physical


def _bulk(fighter: Fighter) -> int:
    """Its species' base HP above 3."""
    sheet = fighter.own_sheet or fighter.sheet
    return max(0, sheet.max_hp - sheet.attributes["vitality"] - sheet.rank.bonus - 3)


def _used_the_rest(user: Fighter) -> bool:
    return all(move.name in user.performed or move.requires == "used_the_rest" for move in user.moves)


def _side_used_item(battle: Battle, side: str) -> bool:
    return any(one.side == side and (one.spent_item or one.was_treated) for one in battle.fighters.values())


def _count(fighter: Fighter, mark: str) -> int:
    return fighter.marks[mark].count if mark in fighter.marks else 0


def _has_ability_of_its_own(fighter: Fighter) -> bool:
    return fighter.sheet.ability is not None and fighter.sheet.ability.unique


def _exceeds(fighter: Fighter, one: str, other: str) -> bool:
    return attribute(fighter, one) > attribute(fighter, other)


PLAIN = {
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
    "asleep": Measure(lambda _, user, __: _is_asleep(user), "It works only in its sleep."),
    "just_out": Measure(lambda _, user, __: user.rounds_out == 0, "It works only in its user's first round out."),
    "stockpiled": Measure(lambda _, user, __: "stockpile" in user.marks, "It needs Stockpile first."),
    "no_substitute": Measure(lambda _, user, __: "substitute" not in user.marks, "It has a substitute already."),
    "curled_up": Measure(lambda _, user, __: "Defense Curl" in user.used),
    "last_hit": Measure(lambda _, user, __: "more_hits" not in user.marks),
    "ally_fell": Measure(lambda battle, user, _: battle.last_fall.get(user.side, -1) >= battle.round - 1),
    "target_weight": Measure(lambda _, __, target: int(target.weight // 50)),
    "target_half_hp": Measure(lambda _, __, target: target.hp <= target.sheet.max_hp // 2),
    "target_ailing": Measure(lambda _, __, target: _is_ailing(target), "The target has no ailment."),
    "target_asleep": Measure(lambda _, __, target: _is_asleep(target), "It works only on a sleeping target."),
    "target_not_grass": Measure(lambda _, __, target: "Grass" not in target.types, "Grass types are immune to it."),
    "target_has_moved": Measure(lambda _, __, target: bool(target.last_move), "The foe has not used a move yet."),
    "target_attacked": Measure(
        lambda _, __, target: _has_just_attacked(target), "It answers only a foe whose last move this round attacked."
    ),
    "has_item": Measure(lambda _, user, __: user.sheet.item is not None, "It needs a held item."),
    "has_berry": Measure(lambda _, user, __: _holds_berry(user), "It needs a held berry."),
    "target_has_item": Measure(lambda _, __, target: target.sheet.item is not None, "The target holds no item."),
    "target_has_berry": Measure(lambda _, __, target: _holds_berry(target)),
    "can_pursue": Measure(lambda _, user, target: not (user.badge or target.badge or "blocked" in target.ailments)),
    "on_map": Measure(lambda _, user, __: user.zone is not None),
    "bystanders": Measure(
        lambda battle, user, target: sum(other is not target and other.hp > 0 for other in battle.in_reach(user))
    ),
    "allies_in_reach": Measure(lambda battle, user, _: len(_friends_in_reach(battle, user))),
    "allies_know_round": Measure(
        lambda battle, user, _: sum(find_move(other, "Round") is not None for other in _friends_in_reach(battle, user))
    ),
    "opposite_gender": Measure(lambda _, user, target: {user.sheet.gender, target.sheet.gender} == {"female", "male"}),
    "hp": Measure(lambda _, user, __: user.hp),
    "half_max_hp": Measure(lambda _, user, __: user.sheet.max_hp // 2),
    "will": Measure(lambda _, user, __: user.will),
    "will_half_spent": Measure(lambda _, user, __: user.will <= user.sheet.max_will // 2),
    "ailing": Measure(lambda _, user, __: _is_ailing(user)),
    "raises": Measure(lambda _, user, __: _raises(user)),
    "missed": Measure(lambda _, user, __: user.missed),
    "echoes": Measure(lambda _, user, __: _count(user, "echoing")),
    "bided": Measure(lambda _, user, __: _count(user, "bided")),
    "unevolved": Measure(lambda _, user, __: user.sheet.unevolved, "It fails at the last stage of evolution."),
    "used_the_rest": Measure(lambda _, user, __: _used_the_rest(user), "It needs every other move used first."),
    "weight_lead": Measure(lambda _, user, target: max(0, int((user.weight - target.weight) // 50))),
    "strength_to_steal": Measure(_strength_to_steal),
    "special_is_better": Measure(_special_is_better),
    "half_worst_wound": Measure(_half_worst_wound),
    "has_eaten": Measure(
        lambda _, user, __: bool(user.spent_item and user.spent_item.is_berry), "It needs a berry eaten first."
    ),
    "can_recycle": Measure(
        lambda _, user, __: bool(user.spent_item and not user.sheet.item), "It needs a spent item, and a free hand."
    ),
    "target_side_used_item": Measure(lambda battle, _, target: _side_used_item(battle, target.side)),
    "target_hp": Measure(lambda _, __, target: target.hp),
    "target_half_of_hp": Measure(lambda _, __, target: target.hp // 2, "It fails against a target with 1 HP."),
    "target_missing_hp": Measure(lambda _, __, target: target.sheet.max_hp - target.hp),
    "target_bulk": Measure(lambda _, __, target: _bulk(target)),
    "target_strength": Measure(lambda _, __, target: attribute(target, "strength")),
    "target_raises": Measure(lambda _, __, target: _raises(target)),
    "target_attack_pool": Measure(lambda _, __, target: _attack_pool(target)),
    "target_had_turn": Measure(lambda _, __, target: target.had_turn),
    "target_acted": Measure(lambda _, __, target: bool(target.used), "The target has used no move this round."),
    "target_dealt_damage": Measure(
        lambda battle, _, target: any(blow.by == target.id for one in battle.fighters.values() for blow in one.blows)
    ),
    "target_screened": Measure(lambda battle, _, target: any(is_screened(battle, target, name) for name in BARRIERS)),
    "target_is_user": Measure(lambda _, user, target: target.id == user.id),
    "target_is_ally": Measure(lambda _, user, target: target.side == user.side),
    "half_hp": Measure(lambda _, user, __: user.hp <= user.sheet.max_hp // 2, "It works only at half HP or less."),
    "hp_gap": Measure(lambda _, user, target: max(0, target.sheet.max_hp - user.hp)),
    "happiness": Measure(lambda _, user, __: user.sheet.happiness),
    "missing_happiness": Measure(lambda _, user, __: _MOST_HAPPINESS - user.sheet.happiness),
    "rank_dice": Measure(lambda _, user, __: max(1, min(_MOST_RANK_DICE, 2 * (user.sheet.rank.level - 1)))),
    "dexterity_over_strength": Measure(lambda _, user, __: _exceeds(user, "dexterity", "strength")),
    "strength_over_special": Measure(lambda _, user, __: _exceeds(user, "strength", "special")),
    "target_special_over_strength": Measure(lambda _, __, target: _exceeds(target, "special", "strength")),
    "target_max_hp": Measure(lambda _, __, target: target.sheet.max_hp),
    "target_hp_over_four": Measure(lambda _, __, target: max(0, target.hp - 4)),
    "target_ability_unique": Measure(lambda _, __, target: _has_ability_of_its_own(target)),
}
