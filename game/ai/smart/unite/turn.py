"""A turn in a Unite Battle: an Action and a walk, in the order that serves the best errand."""

from random import Random

from game.ai.smart.action import against_pain, any_move, best_action, with_reroll
from game.ai.smart.choice import Choice
from game.ai.smart.unite.errands import Errand, Errands
from game.ai.smart.unite.stakes import UniteStakes, WildStakes
from game.modes.commands import Pass, Score
from game.modes.options import walk_to
from game.modes.unite.goals import points_that_fit
from game.modes.unite.refusals import move_range, movement_refusal, score_refusal
from game.modes.unite.state import WILD, UniteBattle
from game.rules.fighter import MAX_ACTIONS, Fighter
from game.rules.legality import action_refusal, commitment

_IDLING = 0.04  # an errand worth less does not beat waiting in midfield
_SCOUTING = 0.25  # or, in fog, looking for something better
_BANKING = ("bank", "last_call")
_MOST_AIMED_AT = 4  # each new pairing takes time to work out
_LOSS_OF_GROUND = 0.02  # of its life, for each link further from where it is going


def unite_turn(battle: UniteBattle, fighter: Fighter, random: Random) -> Choice:
    if fighter.zone is None:
        return Choice(Pass(fighter.id), "wait")
    if fighter.side == WILD:
        return _wild_turn(battle, fighter)
    stakes = UniteStakes(battle, fighter)
    if movement_refusal(battle, fighter) or (fighter.points and not score_refusal(battle, fighter)):
        return _action(stakes) or _rest(stakes)

    errands = Errands(stakes, move_range(battle, fighter))
    errand = errands.best(_SCOUTING if battle.fog else _IDLING)
    # The Action goes first unless the errand has a use for it at the end of this walk.
    needed_there = errand and errand.delay == 0 and errand.zone != fighter.zone
    if not needed_there and (action := _action(stakes)):
        return action
    errand = errand or _roam(stakes, errands, random)
    stop = errand.zone if needed_there else _stop(stakes, errands, errand)
    if stop == fighter.zone:
        return _rest(stakes)
    if errand.motive in _BANKING and stop in stakes.chart.goals_for(battle, fighter.side).open:
        errand.about = stop
    return Choice(walk_to(battle, fighter, stop), errand.motive, errand.value, errand.about)


def _wild_turn(battle: UniteBattle, wild: Fighter) -> Choice:
    """U6: it aims at whoever stirred it, and always acts if it can."""
    stakes, foes = WildStakes(battle, wild), battle.foes(wild)
    aimed_at = [foe for foe in foes if foe.id == battle.provoker] or foes[:_MOST_AIMED_AT]
    return best_action(stakes, aimed_at) or any_move(stakes, aimed_at) or Choice(Pass(wild.id), "wait")


def _action(stakes: UniteStakes) -> Choice | None:
    battle, fighter = stakes.battle, stakes.fighter
    if battle.acted or action_refusal(fighter):
        return None
    score = None
    if fighter.points and not score_refusal(battle, fighter):
        points = points_that_fit(battle, fighter.zone or "", fighter.points)
        score = Choice(Score(fighter.id), "score", points, fighter.zone or "")
    foes = battle.foes(fighter)
    if len(foes) > _MOST_AIMED_AT:
        foes = sorted(foes, key=lambda foe: -stakes.worth(foe) / foe.hp)[:_MOST_AIMED_AT]
    if foes and not score and (relief := against_pain(stakes, min(foes, key=lambda foe: foe.badge))):
        return relief
    best = best_action(stakes, foes)
    if score and (best is None or best.value < score.value):
        return score
    if best and (best.value > stakes.least or commitment(fighter)):
        return with_reroll(stakes, best)
    return None


def _rest(stakes: UniteStakes) -> Choice:
    battle, fighter = stakes.battle, stakes.fighter
    saving = not battle.acted and fighter.actions == MAX_ACTIONS - 1 and (fighter.points or battle.foes(fighter))
    return Choice(Pass(fighter.id), "reserve" if saving else "wait")


def _stop(stakes: UniteStakes, errands: Errands, errand: Errand) -> str:
    """Where this walk ends. A carrier keeps out of reach where that costs it no turn."""
    fighter = stakes.fighter
    stops = stakes.chart.stops(fighter.zone or "", errand.zone, errands.steps)
    if len(stops) == 1 or errand.motive not in _BANKING or not (threats := errands.threats()):
        return stops[0]
    links = stakes.chart.links[errand.zone]
    return min(stops, key=lambda zone: errands.danger(threats, zone) + _LOSS_OF_GROUND * links[zone])


def _roam(stakes: UniteStakes, errands: Errands, random: Random) -> Errand:
    """With nothing to go for: scout the fog, or wait in midfield, where wilds turn up."""
    battle, here, chart = stakes.battle, stakes.fighter.zone or "", stakes.chart
    last_round = battle.round == battle.rounds
    if battle.fog and (not last_round or stakes.can_bank_after(0, here)):
        seen = battle.zones_seen_by(stakes.fighter.side)
        unseen = [zone for zone in battle.zone_map.within(here, errands.steps) if zone not in seen]
        if zones := [zone for zone in unseen if zone in chart.wilderness] or unseen:
            zone = random.choice(zones)
            return Errand(0.0, "explore", zone, zone)
    zone = min(chart.midfield, key=lambda key: errands.links[key] + 4 * errands.crowds.get(key, 1.0))
    zone = here if last_round or here in chart.midfield else zone
    return Errand(0.0, "midfield", zone, zone)
