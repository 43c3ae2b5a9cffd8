"""Evade, Clash, a move or nothing: whichever saves the most for what it spends."""

from game.ai.odds import Odds, attack_odds, roll_for_reaction
from game.ai.smart.forecast import Spread, dice_of, spread_of, toll
from game.ai.smart.matchup import damage_spreads
from game.ai.smart.outlook import Duel, hits_left
from game.ai.smart.riders import rider_worth
from game.ai.smart.sizing import evade_saves
from game.ai.smart.stakes import Stakes
from game.rules.fighter import MAX_ACTIONS, Fighter
from game.rules.guards import GUARDS
from game.rules.moves import Move
from game.rules.questions import ReactionChoice
from game.rules.reactions import clash_damage
from game.rules.stats import find_move, is_confused

_WOUND = 0.8  # losing part of its HP, beside fainting
_LATER = 0.6  # the chance that a reaction kept now finds a use
_LONG_SHOT = 0.05
_UNKNOWN_DAMAGE = 2


def best_reaction(stakes: Stakes, question: ReactionChoice) -> int:
    battle, fighter = stakes.battle, stakes.fighter
    rolls = [roll_for_reaction(battle, question, option) for option in question.options[1:]]
    chances = [dice_of(roll).chance(roll.needed or 0) for roll in rolls]
    if not any(chances):
        return 0
    attacker = battle.fighters.get(question.attacker)
    if attacker is None:  # the Storyteller has put it out of sight in the middle of its attack
        return 1 + chances.index(max(chances))
    move = _incoming_move(attacker, fighter, question)
    damage = _exactly(0 if move else _UNKNOWN_DAMAGE)
    if move and move.damaging:
        if not (spreads := damage_spreads(battle, attacker, fighter, move)):
            return 0
        damage = spreads[question.critical]
    knockout = toll(damage, fighter.hp, 0)[0]
    rider = rider_worth(battle, attacker, fighter, move) if move else 0.0
    harm = _harm(damage, fighter) + (1 - knockout) * rider * _WOUND

    # What it gives up is only lost if it would have stood to use it.
    worth, turns = max(0.0, stakes.worth(attacker)), min(MAX_ACTIONS, stakes.turns)
    ours = Duel(battle, fighter, attacker)
    standing = ours.after().standing[turns]
    last = stakes.last_action() if fighter.actions + 1 >= MAX_ACTIONS else 0.0
    best, best_value = 0, 0.0
    for index, (option, chance) in enumerate(zip(question.options[1:], chances, strict=True), 1):
        if chance < _LONG_SHOT and knockout < 0.5:
            continue
        own = find_move(fighter, option.move) if option.move else None
        cost = last + worth * (ours.after(1, (option.move,) if own else ()).standing[turns] - standing)
        if own is None:
            saved = stakes.own * harm
            cost += _LATER * stakes.own * evade_saves(battle, attacker, fighter)
        elif option.kind in ("early", "late"):
            odds = attack_odds(battle, fighter, own, attacker) if own.damaging else Odds(0, 0, 0.0)
            gained = worth * (odds.knockout + stakes.wear_share(attacker) * odds.damage / max(1, attacker.hp))
            gained = gained + stakes.own * harm * odds.knockout if option.kind == "early" else gained * (1 - knockout)
            saved = gained / chance if chance else 0.0
        elif option.kind == "shield":
            saved = stakes.own * (harm - _harm_behind(own, damage, fighter, harm))
            cost += stakes.own * (0 < fighter.will <= own.will_cost)
        else:
            taken = clash_damage(battle, attacker, fighter, move) if move else 1
            dealt = clash_damage(battle, fighter, attacker, own)
            felled, worn = toll(_exactly(dealt), max(1, attacker.hp), hits_left(battle, attacker))
            saved = stakes.own * (harm - _harm(_exactly(taken), fighter))
            saved += worth * (felled + stakes.wear_share(attacker) * worn)
        if fighter.ailments and is_confused(fighter):
            cost += (1 - chance) * stakes.own / fighter.hp
        value = chance * saved - (1 - knockout) * cost
        if value > best_value:
            best, best_value = index, value
    return best


def _incoming_move(attacker: Fighter, defender: Fighter, question: ReactionChoice) -> Move | None:
    """A copied move may be the defender's own, or one that neither knows."""
    return find_move(attacker, question.move) or find_move(defender, question.move)


def _exactly(amount: int) -> Spread:
    return spread_of(((amount, 1.0),))


def _harm(damage: Spread, fighter: Fighter) -> float:
    knockout, wear = toll(damage, fighter.hp, 0)
    return knockout + _WOUND * wear


def _harm_behind(shield: Move, damage: Spread, fighter: Fighter, otherwise: float) -> float:
    marks = {effect.what for effect in shield.effects}
    guards = [GUARDS[mark] for mark in marks if mark in GUARDS and not GUARDS[mark].priority_only]
    if kept_out := max([guard.damage + guard.dice // 2 for guard in guards], default=0):
        return _harm(spread_of(tuple([(amount - kept_out, odds) for amount, odds in damage.chances])), fighter)
    if "enduring" in marks:
        return _WOUND * toll(damage, fighter.hp, 0, 1)[1]
    return otherwise
