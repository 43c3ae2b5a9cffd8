"""A quick look at a fight that has not begun: from the two sheets, HP and actions, without ailments or marks."""

from collections.abc import Hashable
from dataclasses import dataclass

from game.ai.smart.forecast import Dice
from game.ai.smart.matchup import MOST_REMEMBERED, Matchup, matchup_between, stance_of
from game.ai.smart.outlook import NOTHING, Outlook, hits_left, is_helpless, outlook_of
from game.rules.battle import Battle
from game.rules.fighter import MAX_ACTIONS, Fighter
from game.rules.sheet import Sheet
from game.rules.stats import pain


@dataclass(frozen=True, slots=True)
class _Pairing:
    sheet: Sheet  # held, so that its id stays its own
    matchup: Matchup
    evade: Dice


_pairings: dict[Hashable, _Pairing] = {}


def _pairing(battle: Battle, user: Fighter, target: Fighter) -> _Pairing:
    key = id(user.sheet), id(target.sheet), pain(user), battle.weather, battle.rules.special_defense
    pairing = _pairings.get(key)
    if pairing is None:
        if len(_pairings) >= MOST_REMEMBERED:
            _pairings.clear()
        calm = battle.shallow_copy()
        calm.places, calm.last_fall, calm.round = {}, {}, 1
        user, target = _plain(user, pain(user)), _plain(target, 0)
        matchup = matchup_between(calm, user, target)
        pairing = _pairings[key] = _Pairing(user.sheet, matchup, stance_of(calm, target).evade)
    return pairing


def _plain(fighter: Fighter, hurting: int) -> Fighter:
    sheet = fighter.sheet
    hp = (sheet.max_hp, sheet.max_hp // 2, 1)[hurting]
    return Fighter(fighter.id, fighter.name, sheet, fighter.side, "", hp, sheet.max_will, rounds_out=1)


def this_round(battle: Battle, user: Fighter, target: Fighter) -> Outlook:
    if user.actions >= MAX_ACTIONS or (user.ailments and is_helpless(user)):
        return NOTHING
    pairing = _pairing(battle, user, target)
    if badge := target.badge:
        return outlook_of(pairing.matchup, user.actions, user.used, badge, target.hp, hits_left(battle, target), None)
    evade = None if target.evades or target.actions >= MAX_ACTIONS else pairing.evade
    return outlook_of(pairing.matchup, user.actions, user.used, 0, target.hp, 0, evade)


def fresh_round(battle: Battle, user: Fighter, target: Fighter) -> Outlook:
    pairing = _pairing(battle, user, target)
    evade = None if target.badge else pairing.evade
    return outlook_of(pairing.matchup, 0, (), target.badge, target.hp, hits_left(battle, target), evade)
