"""How the rest of a round would go if one Pokémon kept attacking another, best move first."""

from dataclasses import dataclass
from operator import itemgetter

from game.ai.smart.forecast import Dice, Forecast, forecast
from game.ai.smart.matchup import Matchup, Stance, Strike, matchup_of, stance_of
from game.ai.smart.memory import remembered
from game.rules.battle import Battle
from game.rules.fighter import MAX_ACTIONS, Fighter

PATIENCE = 0.8  # what a gain is worth for coming a turn later
HOPELESS = 0.05  # a roll less likely than this is not worth the table's time


@dataclass(slots=True)
class Outlook:
    standing: list[float]  # by the number of turns spent: roughly the chance that the target still stands
    felled: list[float]  # the same for its fall, each turn's share discounted by PATIENCE
    pace: float  # the lives that the whole round's attacks would take


NOTHING = Outlook([1.0] * (MAX_ACTIONS + 1), [0.0] * (MAX_ACTIONS + 1), 0.0)


def hits_left(battle: Battle, fighter: Fighter) -> int:
    return max(1, battle.rules.hit_limit + 1 - fighter.hits) if fighter.badge else 0


def is_helpless(fighter: Fighter) -> bool:
    return "sleep" in fighter.ailments or "frozen" in fighter.ailments


def evade_of(fighter: Fighter, stance: Stance) -> Dice | None:
    if fighter.badge or fighter.evades or fighter.actions >= MAX_ACTIONS or not fighter.ready:
        return None
    return None if fighter.ailments and (is_helpless(fighter) or "flinch" in fighter.ailments) else stance.evade


class Duel:
    """One Pokémon's prospects against another."""

    __slots__ = ("evade", "hits_left", "matchup", "target", "target_stance", "user")

    def __init__(self, battle: Battle, user: Fighter, target: Fighter) -> None:
        self.user, self.target = user, target
        self.target_stance = stance_of(battle, target)
        self.matchup = matchup_of(battle, user, stance_of(battle, user), target, self.target_stance)
        self.hits_left = hits_left(battle, target)
        self.evade = evade_of(target, self.target_stance)

    def unused(self) -> list[Strike]:
        used, actions = self.user.used, self.user.actions
        return [s for s in self.matchup.strikes if s.move.name not in used and actions + s.charges < MAX_ACTIONS]

    def after(self, actions: int = 0, moves: tuple[str, ...] = ()) -> Outlook:
        """This round, once that many more actions and those moves are spent."""
        user, target = self.user, self.target
        actions += user.actions + ("flinch" in user.ailments)
        if actions >= MAX_ACTIONS or not user.ready or (user.ailments and is_helpless(user)):
            return NOTHING
        return outlook_of(self.matchup, actions, user.used + moves, target.badge, target.hp, self.hits_left, self.evade)

    def odds(self, strike: Strike, action: int) -> Forecast:
        target, evade = self.target, self.evade if strike.evadable else None
        return forecast(
            strike.shape, target.badge or action + strike.charges, target.hp, self.hits_left, strike.floor, evade
        )


@remembered
def outlook_of(
    matchup: Matchup, actions: int, used: tuple[str, ...], badge: int, hp: int, hits: int, evade: Dice | None
) -> Outlook:
    ranked = []
    for strike in matchup.strikes:
        move = strike.move
        if move.name not in used and actions + strike.charges < MAX_ACTIONS and "sacrifice" not in move.keywords:
            needed = badge or actions + 1 + strike.charges
            odds = forecast(strike.shape, needed, hp, hits, strike.floor, evade if strike.evadable else None)
            if odds.reaches:
                ranked.append((strike.ease * odds.gain, strike, odds))
    if not ranked:
        return NOTHING
    ranked.sort(key=itemgetter(0), reverse=True)

    standing, felled = [1.0], [0.0]
    stands, fell, pace, weight, action = 1.0, 0.0, 0.0, 1.0, actions
    for _, strike, odds in ranked:
        before, chain = stands, strike.ease
        for _ in range(strike.move.hits):
            if action == MAX_ACTIONS:
                break
            action += 1
            if not badge and action > actions + 1:
                odds = forecast(strike.shape, action + strike.charges, hp, hits, strike.floor, None)
            stands *= 1 - chain * odds.gain
            pace += chain * (odds.knockout + odds.wear)
            chain *= odds.reaches
        fell += (before - stands) * weight
        weight *= PATIENCE
        standing.append(stands)
        felled.append(fell)
    spare = MAX_ACTIONS - len(ranked)
    return Outlook(standing + [stands] * spare, felled + [fell] * spare, pace)
