"""Which attack to make, on whom and how many times."""

from operator import itemgetter

from game.ai.smart.choice import Choice
from game.ai.smart.forecast import Forecast
from game.ai.smart.matchup import Strike
from game.ai.smart.outlook import HOPELESS, Duel, is_helpless
from game.ai.smart.sizing import blow_with, this_round
from game.ai.smart.stakes import Stakes
from game.modes.commands import UseMove
from game.modes.options import move_option
from game.rules.fighter import MAX_ACTIONS, Fighter
from game.rules.legality import candidates, targets
from game.rules.stats import is_confused

FOLLOW_UP = 0.85  # the weight of the next rung of the ladder
_EXTRA_HIT = 0.6  # one more hit takes no turn, so it need not be as good as the move that it crowds out
_THRIFT = 0.002  # of two moves that finish the job, the weaker is spent
_RUNNER_UP = 0.8  # a second foe is weighed in full if it looks this good beside the first

# Its rank, its value, and the attack.
_Entry = tuple[float, float, Strike, Forecast, Duel]


def best_attack(stakes: Stakes, foes: list[Fighter]) -> Choice | None:
    """Its value is for this action alone; the choice also counts what is left for the next."""
    battle, fighter = stakes.battle, stakes.fighter
    ranked: list[_Entry] = []
    for foe in foes if len(foes) == 1 else _shortlist(stakes, foes):
        ranked += _ranked(stakes, Duel(battle, fighter, foe))
    ranked.sort(key=itemgetter(0), reverse=True)
    for _, value, strike, odds, duel in ranked:
        move, foe = strike.move, duel.target
        option = move_option(battle, fighter, move)
        if option.refusal or not (foe.id in option.aims or None in option.aims):
            continue
        times = _times(stakes, foes, strike, duel, option.most_times) if option.most_times > 1 else 1
        command = UseMove(fighter.id, move.name, foe.id if foe.id in option.aims else None, times)
        saves_better = not foe.badge and any(entry[1] > 1.05 * value and entry[4] is duel for entry in ranked)
        return Choice(command, "ladder" if saves_better else "attack", value, foe.id, odds.knockout)
    return None


def _shortlist(stakes: Stakes, foes: list[Fighter]) -> list[Fighter]:
    """The best one or two at a quick look, and any of which that look could be far out."""
    looks, odd = [], []
    for foe in foes:
        if "charging" in foe.marks or "untargetable" in foe.hooks or (foe.ailments and is_helpless(foe)):
            odd.append(foe)
        else:
            looks.append((stakes.worth(foe) * this_round(stakes.battle, stakes.fighter, foe).felled[1], foe))
    looks.sort(key=itemgetter(0), reverse=True)
    return [foe for look, foe in looks[:2] if look >= _RUNNER_UP * looks[0][0]] + odd


def _ranked(stakes: Stakes, duel: Duel) -> list[_Entry]:
    fighter, foe, action = stakes.fighter, duel.target, stakes.fighter.actions + 1
    strikes = duel.unused()
    if not strikes:
        return []
    worth, share = stakes.worth(foe), stakes.wear_share(foe)
    # The best two moves on the next rung: whichever is not used now follows up.
    kept, best_later, second_later = None, 0.0, 0.0
    for strike in strikes if action < MAX_ACTIONS and stakes.turns > 1 else ():
        later = strike.ease * duel.odds(strike, action + 1).gain
        if later > best_later:
            kept, best_later, second_later = strike, later, best_later
        elif later > second_later:
            second_later = later

    entries = []
    for strike in strikes:
        move, odds = strike.move, duel.odds(strike, action)
        if odds.reaches < HOPELESS and action > 1:
            continue
        value = worth * _harm(strike, odds, share)
        if move.target != "foe":
            value = _with_bystanders(stakes, strike, foe, value)
        if move.hits > 1 and action < MAX_ACTIONS:
            value += worth * (odds.reaches - odds.knockout) * _harm(strike, duel.odds(strike, action + 1), share)
        if move.keywords or move.effects or move.will_cost or fighter.ailments:
            value -= _price(stakes, strike, odds, foe)
        if value > 0:
            follow_up = FOLLOW_UP * (1 - odds.knockout) * (second_later if strike is kept else best_later)
            entries.append(
                (value + worth * (follow_up - _THRIFT * move.power * odds.knockout), value, strike, odds, duel)
            )
    return entries


def _harm(strike: Strike, odds: Forecast, share: float) -> float:
    return strike.ease * (odds.knockout + share * (odds.wear + (odds.lands - odds.knockout) * strike.rider))


def _with_bystanders(stakes: Stakes, strike: Strike, first: Fighter, value: float) -> float:
    battle, fighter, move = stakes.battle, stakes.fighter, strike.move
    possible = candidates(battle, fighter, move)
    drawn = move.target == "random_foe"
    for other in possible if drawn else targets(fighter, move, possible, first.id):
        if other is not first and (blow := blow_with(battle, fighter, other, move.name)):
            value += stakes.worth(other) * _harm(*blow, stakes.wear_share(other))
    return value / max(1, len(possible)) if drawn else value


def _price(stakes: Stakes, strike: Strike, odds: Forecast, foe: Fighter) -> float:
    """What the attack costs its user."""
    fighter, keywords = stakes.fighter, strike.move.keywords
    faints = "sacrifice" in keywords or any(one.do == "faint" and one.on_user for one in strike.move.effects)
    if faints or 0 < fighter.will <= strike.move.will_cost:
        return stakes.own
    lost = 0.0
    if "recoil" in keywords:
        lost += (odds.knockout + odds.wear) * foe.hp / 2
    if "drain" in keywords:
        lost -= min(fighter.sheet.max_hp - fighter.hp, (odds.knockout + odds.wear) * foe.hp / 3)
    if is_confused(fighter):
        lost += 1 - odds.reaches
    return stakes.own * min(1.0, lost / fighter.hp) * 0.7


def _times(stakes: Stakes, foes: list[Fighter], strike: Strike, duel: Duel, most: int) -> int:
    """Each further hit must be worth the action that it takes from another move, or from a reaction."""
    fighter = stakes.fighter
    others = [other.ease * duel.odds(other, fighter.actions + 1).gain for other in duel.unused() if other is not strike]
    others = sorted(others, reverse=True)[: stakes.turns - 1]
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
        if odds.reaches < HOPELESS or strike.ease * odds.gain < _EXTRA_HIT * crowded_out + kept:
            return times
    return most
