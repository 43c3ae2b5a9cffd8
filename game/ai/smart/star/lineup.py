"""Which player Pokémon stands in which lane."""

from game.ai.smart.sizing import fresh_round
from game.modes.commands import Send
from game.modes.star.state import StarBattle
from game.rules.fighter import Fighter
from game.rules.questions import ReplacementChoice

_SETTLED = 0.15  # how much better a match-up must be before anyone is moved for it
_PER_CHANGE = 0.04  # leaving the lane clears stat changes and confusion
_MOST_WEIGHED = 3  # for one lane, besides its holder: each new pairing takes time to work out


def upper_hand(battle: StarBattle, one: Fighter, other: Fighter) -> float:
    """From 0 to 1: the first one's share of the harm that a round between them would do. A slow win counts less."""
    dealt, taken = fresh_round(battle, one, other).pace, fresh_round(battle, other, one).pace
    return dealt / (dealt + taken + 0.4)


def _rival(battle: StarBattle, lane: int) -> Fighter | None:
    for place in (battle.lanes[lane], *battle.lanes_in_reach(lane)):
        if place.enemies:
            return battle.fighters[place.enemies[0]]
    return None


def _fitness(battle: StarBattle, fighter: Fighter, lane: int, rival: Fighter) -> float:
    fitness = upper_hand(battle, fighter, rival) - 0.1 * len(fighter.ailments.keys() & {"sleep", "frozen"})
    if fighter.lane == lane:
        changes = sum(fighter.raises.values()) - sum(fighter.falls.values()) - 2 * ("confused" in fighter.ailments)
        fitness += max(0.01, _SETTLED + _PER_CHANGE * changes)
    return fitness


def next_send(battle: StarBattle) -> Send | None:
    """Fill the lanes that have a fight, then relieve whoever is outmatched. Each send gains, so the pause ends."""
    rivals = {lane: rival for lane in battle.player_lanes() if (rival := _rival(battle, lane))}
    movable = [one for one in battle.players() if one.id in battle.party and "blocked" not in one.ailments]
    idle = [one for one in movable if one.lane not in rivals]
    spares = sorted(idle + battle.bench(), key=lambda one: -one.hp)[:_MOST_WEIGHED]
    if not spares:
        return None
    for lane in sorted(rivals, key=lambda index: not battle.lanes[index].enemies):
        if battle.lanes[lane].player is None:
            return Send(max(spares, key=lambda one: _fitness(battle, one, lane, rivals[lane])).id, lane)
    # Answering the Storyteller's swaps would have the two chase each other through the pause.
    for lane, rival in () if battle.swaps else rivals.items():
        holder = battle.fighters[battle.lanes[lane].player or ""]
        if holder in movable and (held := _fitness(battle, holder, lane, rival)) < 0.75:
            relief = max(spares, key=lambda one: _fitness(battle, one, lane, rival))
            if _fitness(battle, relief, lane, rival) > held:
                return Send(relief.id, lane)
    return None


def replacement(battle: StarBattle, question: ReplacementChoice) -> int:
    """One sent in mid-round could only be hit, so nobody goes in before the pause unless the lane must be held."""
    leaving, rival = battle.fighters[question.by], _rival(battle, question.lane)
    must_hold = battle.empty_lane_loses and battle.lanes[question.lane].enemies
    if rival is None or (leaving.fainted and not must_hold):
        return int(bool(must_hold))
    bench = [battle.fighters[key] for key in question.options[1:]]
    own = [one for one in bench if one.seat == leaving.seat] or bench
    best = max(own[:_MOST_WEIGHED], key=lambda one: _fitness(battle, one, question.lane, rival))
    if leaving.hp and _fitness(battle, best, question.lane, rival) <= _fitness(battle, leaving, question.lane, rival):
        return 0
    return question.options.index(best.id)
