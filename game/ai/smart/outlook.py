"""How the rest of a round would go if one Pokémon kept attacking another, best move first."""

from dataclasses import dataclass
from functools import lru_cache

from game.ai.smart.forecast import Dice, Forecast, forecast
from game.ai.smart.matchup import Matchup, Stance, Strike, matchup_of, stance_of
from game.rules.battle import Battle
from game.rules.fighter import MAX_ACTIONS, Fighter

PATIENCE = 0.8  # what a gain is worth for coming a turn later
WEAR_SHARE = 0.6  # how much of a knock-out wearing the target down counts for
HOPELESS = 0.05  # a roll less likely than this is not worth the table's time


@dataclass(frozen=True, slots=True)
class Opening:
    """An attack that could be the next action."""

    strike: Strike
    odds: Forecast
    follow_up: float  # the best that the other moves could do on the rung after it


@dataclass(frozen=True, slots=True)
class Outlook:
    openings: tuple[Opening, ...]
    standing: tuple[float, ...]  # by the number of turns spent: roughly the chance that the target still stands
    felled: tuple[float, ...]  # the same for its fall, each turn's share discounted by PATIENCE
    knockout: float  # the best chance of it with the next action
    pace: float  # the lives that the whole round's attacks would take


NOTHING = Outlook((), (1.0,) * (MAX_ACTIONS + 1), (0.0,) * (MAX_ACTIONS + 1), 0.0, 0.0)


def hits_left(battle: Battle, fighter: Fighter) -> int:
    return max(1, battle.rules.hit_limit + 1 - fighter.hits) if fighter.badge else 0


def is_helpless(fighter: Fighter) -> bool:
    return "sleep" in fighter.ailments or "frozen" in fighter.ailments


def evade_of(fighter: Fighter, stance: Stance, fresh: bool = False) -> Dice | None:
    if fighter.badge or (fighter.ailments and is_helpless(fighter)):
        return None
    spent = fighter.evades or fighter.actions >= MAX_ACTIONS or not fighter.ready or "flinch" in fighter.ailments
    return None if spent and not fresh else stance.evade


class Duel:
    """One Pokémon's prospects against another."""

    __slots__ = ("hits_left", "matchup", "target", "target_stance", "user")

    def __init__(self, battle: Battle, user: Fighter, target: Fighter) -> None:
        self.user, self.target = user, target
        self.target_stance = stance_of(battle, target)
        self.matchup = matchup_of(battle, user, stance_of(battle, user), target, self.target_stance)
        self.hits_left = hits_left(battle, target)

    def now(self, evading: bool = True) -> Outlook:
        return self.after(0, (), evading)

    def after(self, actions: int, moves: tuple[str, ...], evading: bool = True) -> Outlook:
        """This round, once that many more actions and those moves are spent."""
        user, target = self.user, self.target
        actions += user.actions + ("flinch" in user.ailments)
        if actions >= MAX_ACTIONS or not user.ready or (user.ailments and is_helpless(user)):
            return NOTHING
        evade = evade_of(target, self.target_stance) if evading else None
        return outlook_of(self.matchup, actions, user.used + moves, target.badge, target.hp, self.hits_left, evade)

    def next_round(self) -> Outlook:
        target = self.target
        evade = evade_of(target, self.target_stance, fresh=True)
        return outlook_of(self.matchup, 0, (), target.badge, target.hp, self.hits_left, evade)

    def odds(self, strike: Strike, action: int) -> Forecast:
        target = self.target
        evade = evade_of(target, self.target_stance)
        return _odds(strike, action, target.badge, target.hp, self.hits_left, evade)


def full_pace(matchup: Matchup, badge: int, hit_limit: int, evade: Dice | None) -> float:
    """A whole round's attacks on the unhurt target."""
    return outlook_of(matchup, 0, (), badge, matchup.target_sheet.max_hp, hit_limit + 1 if badge else 0, evade).pace


def gain(strike: Strike, odds: Forecast) -> float:
    return strike.ease * (odds.knockout + WEAR_SHARE * odds.wear)


def _odds(strike: Strike, action: int, badge: int, hp: int, hits: int, evade: Dice | None) -> Forecast:
    needed = badge or action + strike.charges
    return forecast(strike.shape, needed, hp, hits, strike.floor, evade if strike.evadable else None)


@lru_cache(maxsize=65536)
def outlook_of(
    matchup: Matchup, actions: int, used: tuple[str, ...], badge: int, hp: int, hits: int, evade: Dice | None
) -> Outlook:
    usable = [s for s in matchup.strikes if s.move.name not in used and actions + s.charges < MAX_ACTIONS]
    first = [(strike, _odds(strike, actions + 1, badge, hp, hits, evade)) for strike in usable]
    first = [(strike, odds) for strike, odds in first if odds.reaches]
    if not first:
        return NOTHING
    first.sort(key=lambda pair: -gain(*pair))
    repeatable = [strike for strike, _ in first if "sacrifice" not in strike.move.keywords]
    later = [(gain(s, _odds(s, actions + 2, badge, hp, hits, evade)), s) for s in repeatable]
    later = later if actions + 1 < MAX_ACTIONS else []
    openings = tuple(
        [
            Opening(strike, odds, max([worth for worth, other in later if other is not strike], default=0.0))
            for strike, odds in first
        ]
    )

    standing, felled, pace, action = [1.0], [0.0], 0.0, actions
    for turn, strike in enumerate(repeatable[: MAX_ACTIONS - actions]):
        survives, chain = 1.0, 1.0
        for _ in range(min(strike.move.hits, MAX_ACTIONS - action)):
            action += 1
            odds = _odds(strike, action, badge, hp, hits, None if turn else evade)
            survives *= 1 - chain * gain(strike, odds)
            pace += chain * strike.ease * (odds.knockout + odds.wear)
            chain *= odds.reaches
        felled.append(felled[-1] + standing[-1] * (1 - survives) * PATIENCE**turn)
        standing.append(standing[-1] * survives)
    spare = MAX_ACTIONS + 1 - len(standing)
    knockout = max([odds.knockout for strike, odds in first if not strike.charges], default=0.0)
    return Outlook(openings, (*standing, *standing[-1:] * spare), (*felled, *felled[-1:] * spare), knockout, pace)
