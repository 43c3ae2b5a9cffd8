"""Which attack to make, on whom and how many times."""

from game.ai.smart.choice import Choice
from game.ai.smart.forecast import Forecast
from game.ai.smart.matchup import Strike
from game.ai.smart.outlook import HOPELESS, Duel, Opening, gain
from game.ai.smart.stakes import Stakes
from game.modes.commands import UseMove
from game.modes.options import move_option
from game.rules.fighter import MAX_ACTIONS, Fighter
from game.rules.legality import candidates, targets
from game.rules.stats import is_confused

FOLLOW_UP = 0.6  # the weight of the next rung of the ladder
_EXTRA_HIT = 0.6  # one more hit takes no turn, so it need not be as good as the move that it crowds out
_THRIFT = 0.002  # of two moves that finish the job, the weaker is spent


def best_attack(stakes: Stakes, foes: list[Fighter], aimed_at: list[Fighter]) -> Choice | None:
    """Its value is for this action alone; the choice also counts what is left for the next."""
    battle, fighter = stakes.battle, stakes.fighter
    ranked: list[tuple[float, float, Opening, Duel]] = []
    for foe in aimed_at:
        duel = Duel(battle, fighter, foe)
        worth, share = stakes.worth(foe), stakes.wear_share(foe)
        for opening in duel.now().openings:
            strike, odds = opening.strike, opening.odds
            if odds.reaches < HOPELESS and fighter.actions:
                continue
            value = worth * _harm(strike, odds, share)
            if strike.move.target != "foe":
                value = _with_bystanders(stakes, strike, foe, value)
            if strike.move.hits > 1 and fighter.actions + 1 < MAX_ACTIONS:
                again = _harm(strike, duel.odds(strike, fighter.actions + 2), share)
                value += worth * (odds.reaches - odds.knockout) * again
            if strike.move.keywords or strike.move.will_cost or fighter.ailments:
                value -= _price(stakes, strike, odds, foe)
            if value > 0:
                follow_up = FOLLOW_UP * (1 - odds.knockout) * opening.follow_up if stakes.turns > 1 else 0.0
                rank = value + worth * (follow_up - _THRIFT * strike.move.power * odds.knockout)
                ranked.append((rank, value, opening, duel))
    ranked.sort(key=lambda entry: -entry[0])
    for _, value, opening, duel in ranked:
        move, foe = opening.strike.move, duel.target
        option = move_option(battle, fighter, move)
        if option.refusal or not (foe.id in option.aims or None in option.aims):
            continue
        times = _times(stakes, foes, opening, duel, option.most_times) if option.most_times > 1 else 1
        command = UseMove(fighter.id, move.name, foe.id if foe.id in option.aims else None, times)
        saves_better = opening.follow_up and not foe.badge and any(e[1] > value and e[3] is duel for e in ranked)
        return Choice(command, "ladder" if saves_better else "attack", value, foe.id)
    return None


def _harm(strike: Strike, odds: Forecast, share: float) -> float:
    return strike.ease * (odds.knockout + share * (odds.wear + (odds.lands - odds.knockout) * strike.rider))


def _with_bystanders(stakes: Stakes, strike: Strike, first: Fighter, value: float) -> float:
    battle, fighter, move = stakes.battle, stakes.fighter, strike.move
    possible = candidates(battle, fighter, move)
    drawn = move.target == "random_foe"
    for other in possible if drawn else targets(fighter, move, possible, first.id):
        if other is not first:
            duel = Duel(battle, fighter, other)
            for same in duel.matchup.strikes:
                if same.move is move:
                    odds = duel.odds(same, fighter.actions + 1)
                    value += stakes.worth(other) * _harm(same, odds, stakes.wear_share(other))
    return value / max(1, len(possible)) if drawn else value


def _price(stakes: Stakes, strike: Strike, odds: Forecast, foe: Fighter) -> float:
    """What the attack costs its user."""
    fighter, keywords = stakes.fighter, strike.move.keywords
    if "sacrifice" in keywords or 0 < fighter.will <= strike.move.will_cost:
        return stakes.own
    lost = 0.0
    if "recoil" in keywords:
        lost += (odds.knockout + odds.wear) * foe.hp / 2
    if "drain" in keywords:
        lost -= min(fighter.sheet.max_hp - fighter.hp, (odds.knockout + odds.wear) * foe.hp / 3)
    if is_confused(fighter):
        lost += 1 - odds.reaches
    return stakes.own * min(1.0, lost / fighter.hp) * 0.7


def _times(stakes: Stakes, foes: list[Fighter], opening: Opening, duel: Duel, most: int) -> int:
    """Each further hit must be worth the action that it takes from another move, or from a reaction."""
    fighter, strike = stakes.fighter, opening.strike
    others = [gain(other.strike, other.odds) for other in duel.now().openings if other is not opening]
    others = others[: stakes.turns - 1]
    for times in range(1, most):
        action = fighter.actions + times + 1
        odds = duel.odds(strike, action)
        if duel.target.badge:
            spare = MAX_ACTIONS - action
            crowded_out = others[spare] if spare < len(others) else 0.0
        else:
            later = duel.after(times, (strike.move.name,))
            crowded_out = 1 - later.standing[1] if others else 0.0
        kept = stakes.action_cost(foes, times + 1) / stakes.worth(duel.target)
        if odds.reaches < HOPELESS or gain(strike, odds) < _EXTRA_HIT * crowded_out + kept:
            return times
    return most
