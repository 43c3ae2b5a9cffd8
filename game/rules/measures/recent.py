"""The measures of what has just happened, and of what a Reaction is answering."""

from game.rules.battle import Battle
from game.rules.fighter import Blow, Condition, Fighter
from game.rules.measures.measure import Measure

_RETURNED_DICE = 2


def last_blows(user: Fighter, target: Fighter) -> list[Blow]:
    """The target's last blow on the user this round, if there was one."""
    return [blow for blow in user.blows if blow.by == target.id][-1:]


def _answers_blow(battle: Battle, user: Fighter, target: Fighter) -> bool:
    move = battle.reacting_to
    return move is not None and any(blow.move == move.name for blow in last_blows(user, target))


def _answers_melee(battle: Battle, user: Fighter, target: Fighter) -> bool:
    return _answers_blow(battle, user, target) and battle.reacting_to is not None and not battle.reacting_to.ranged


def hits_landed(user: Fighter) -> int:
    """Of the chain that it is making, as `count_hit` has counted them."""
    tally = user.marks.get("hits_landed")
    return tally.count if tally and tally.detail == user.last_move else 0


def _is_unbroken(_: Battle, user: Fighter, __: Fighter) -> bool:
    """Odds are worked out before anything is counted, and then no hit has been stopped."""
    return hits_landed(user) in (0, user.marks.get("nth_hit", Condition(count=1)).count - 1)


def _fallen_sides(battle: Battle) -> list[str]:
    return [one.side for one in battle.fighters.values() if not (one.hp or one.removed)]


def _vengeance(battle: Battle, user: Fighter, _: Fighter) -> int:
    return user.sheet.loyalty if battle.last_fall.get(user.side, -1) >= battle.round - 1 else 0


def _landed_the_rest(_: Battle, user: Fighter, __: Fighter) -> bool:
    return all(move.name in user.landed or move.requires == "landed_the_rest" for move in user.moves)


RECENT = {
    "acted": Measure(lambda _, user, __: user.actions),
    "ate_this_round": Measure(lambda _, user, __: user.ate, "It needs a berry eaten this round."),
    "lowered": Measure(lambda _, user, __: user.lowered),
    "times_hurt": Measure(lambda _, user, __: user.times_hurt),
    "hurt_target": Measure(lambda _, user, target: bool(last_blows(target, user))),
    "last_blow": Measure(
        lambda _, user, target: sum(blow.pool + _RETURNED_DICE for blow in last_blows(user, target)),
        "It answers only a foe that damaged it this round.",
    ),
    "fallen_allies": Measure(lambda battle, user, _: _fallen_sides(battle).count(user.side), "No ally has fainted."),
    "fallen_foes": Measure(lambda battle, user, _: sum(side != user.side for side in _fallen_sides(battle))),
    "either_clashed": Measure(lambda _, user, target: user.clashed or target.clashed),
    "unbroken": Measure(_is_unbroken),
    "vengeance": Measure(_vengeance),
    "landed_the_rest": Measure(_landed_the_rest, "It needs every other move to have landed first."),
    "target_acted_last_round": Measure(
        lambda _, __, target: bool(target.used_last_round), "The target used no move last round."
    ),
    "answers_attack": Measure(
        lambda battle, _, __: bool(battle.reacting_to and battle.reacting_to.damaging),
        "It works only as a Reaction to an attack.",
    ),
    "answers_reaction": Measure(lambda battle, _, __: bool(battle.reacting_to and battle.reacting_to.priority > 0)),
    "answers_blow": Measure(_answers_blow),
    "answers_melee": Measure(_answers_melee, "It works only as the answer to a Physical blow from close by."),
}
