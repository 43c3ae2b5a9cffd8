"""A quick look at a fight that has not begun: from the two sheets, HP and actions, without ailments or marks."""

from dataclasses import dataclass

from game.ai.smart.forecast import Dice, Forecast, forecast
from game.ai.smart.matchup import Matchup, Strike
from game.ai.smart.memory import Memory
from game.ai.smart.outlook import NOTHING, Duel, Outlook, hits_left, is_helpless, outlook_of
from game.modes.star.state import StarBattle
from game.modes.unite.state import UniteBattle
from game.rules.battle import Battle
from game.rules.fighter import MAX_ACTIONS, Fighter
from game.rules.modifiers import fickle_facts
from game.rules.sheet import Sheet
from game.rules.stats import pain


@dataclass(frozen=True, slots=True)
class _Pairing:
    sheet: Sheet  # held, so that its id stays its own
    matchup: Matchup
    evade: Dice


_pairings: Memory[_Pairing] = Memory()


def _pairing(battle: Battle, user: Fighter, target: Fighter) -> _Pairing:
    facts = "fickle" in user.hooks and fickle_facts(battle, user, target)
    key = id(user.sheet), id(target.sheet), pain(user), battle.weather, battle.rules.special_defense, facts
    if pairing := _pairings.get(key):
        return pairing
    pair = plain(user, pain(user)), plain(target)
    duel = Duel(calm(battle, *pair), *pair)
    return _pairings.keep(key, _Pairing(user.sheet, duel.matchup, duel.target_stance.evade))


def calm(battle: Battle, *alone: Fighter) -> Battle:
    """The battle's rules and weather with nobody else on the field, so that what is remembered holds on any field."""
    twin = battle.shallow_copy()
    twin.places, twin.last_fall, twin.round, twin.reacting_to = {}, {}, 1, None
    twin.fighters = {one.id: one for one in alone}
    if isinstance(twin, UniteBattle):
        twin.competitors = twin.wilds = twin.order = ()
    elif isinstance(twin, StarBattle):
        twin.lanes, twin.party = [], ()
    return twin


def plain(fighter: Fighter, hurting: int = 0) -> Fighter:
    """One that has only its sheet and that much pain, and stands nowhere."""
    sheet = fighter.sheet
    hp = (sheet.max_hp, sheet.max_hp // 2, 1)[min(2, hurting)]
    twin = Fighter(fighter.id, fighter.name, sheet, fighter.side, "", hp, sheet.max_will, rounds_out=1)
    twin.pain_at_one_hp = max(2, hurting)
    return twin


def this_round(battle: Battle, user: Fighter, target: Fighter) -> Outlook:
    if user.actions >= MAX_ACTIONS or (user.ailments and is_helpless(user)):
        return NOTHING
    pairing = _pairing(battle, user, target)
    if badge := target.badge:
        return outlook_of(pairing.matchup, user.actions, user.used, badge, target.hp, hits_left(battle, target), None)
    evade = None if target.evades or target.actions >= MAX_ACTIONS else pairing.evade
    return outlook_of(pairing.matchup, user.actions, user.used, 0, target.hp, 0, evade)


def fresh_round(battle: Battle, user: Fighter, target: Fighter, actions: int = 0) -> Outlook:
    """With all its moves, and that many actions spent."""
    pairing = _pairing(battle, user, target)
    evade = None if target.badge else pairing.evade
    return outlook_of(pairing.matchup, actions, (), target.badge, target.hp, hits_left(battle, target), evade)


def next_blow(battle: Battle, user: Fighter, target: Fighter, *, evading: bool = True) -> float:
    """The share of the life of a target with no badge that the user's best next attack is likely to take."""
    if user.actions >= MAX_ACTIONS or (user.ailments and is_helpless(user)):
        return 0.0
    pairing, best = _pairing(battle, user, target), 0.0
    evade = pairing.evade if evading and not target.evades and target.actions < MAX_ACTIONS else None
    for strike in pairing.matchup.strikes:
        if strike.move.name not in user.used:
            needed, dodge = user.actions + 1 + strike.charges, evade if strike.evadable else None
            best = max(best, strike.ease * forecast(strike.shape, needed, target.hp, 0, strike.floor, dodge).gain)
    return best


def blow_with(battle: Battle, user: Fighter, target: Fighter, move: str) -> tuple[Strike, Forecast] | None:
    """The user's next action, if it is that attack and it can do the target any harm."""
    pairing = _pairing(battle, user, target)
    for strike in pairing.matchup.strikes:
        if strike.move.name == move:
            evades = strike.evadable and not (target.badge or target.evades or target.actions >= MAX_ACTIONS)
            needed, hits = target.badge or user.actions + 1 + strike.charges, hits_left(battle, target)
            return strike, forecast(
                strike.shape, needed, target.hp, hits, strike.floor, pairing.evade if evades else None
            )
    return None


def evade_saves(battle: Battle, attacker: Fighter, defender: Fighter) -> float:
    """The share of its life that keeping an Evade for the next attack is likely to save."""
    return next_blow(battle, attacker, defender, evading=False) - next_blow(battle, attacker, defender)
