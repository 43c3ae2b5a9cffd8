"""S7: the swaps that keep a Star Battle moving."""

from game.modes.commands import Swap
from game.modes.engine import refusal
from game.modes.star.boss import BossBattle
from game.modes.star.state import StarBattle

_SWAPS_FOR_EACH_LANE = 3  # the pause ends, whatever the players do in it


def next_swap(battle: StarBattle) -> Swap | None:
    if isinstance(battle, BossBattle) or battle.swaps >= _SWAPS_FOR_EACH_LANE * len(battle.lanes):
        return None
    swap = _into_the_fight(battle)
    return swap if swap and not refusal(battle, swap) else None


def _into_the_fight(battle: StarBattle) -> Swap | None:
    """One step for an idle enemy, towards the nearest lane in which it would have someone to fight."""
    lanes = battle.lanes
    opposed = [any(place.player for place in battle.lanes_in_reach(index)) for index in range(len(lanes))]
    wanting = [index for index, lane in enumerate(lanes) if opposed[index] and not lane.enemies]
    # Where an empty lane loses the battle, the front of one is anything but idle.
    busy = [int(faced or battle.empty_lane_loses) for faced in opposed]
    trips = [
        (abs(start - end), -len(lane.enemies), start, end)
        for end in wanting
        for start, lane in enumerate(lanes)
        if len(lane.enemies) > busy[start] and _is_fair(battle, start, end)
    ]
    if not trips:
        return None
    _, _, start, end = min(trips)
    way = 1 if end > start else -1
    # A swap only moves an enemy into a gap, so a neighbour that is in the way goes first.
    while len(lanes[start + way].enemies) >= len(lanes[start].enemies):
        start += way
    row = len(lanes[start].enemies) - 1
    return Swap((start, row), (start + way, row))


def _is_fair(battle: StarBattle, start: int, end: int) -> bool:
    """No enemy is slipped into a lane where it would win without a fight."""
    crossed = battle.lanes[start + 1 : end + 1] if start < end else battle.lanes[end:start]
    return not battle.empty_lane_loses or all(lane.player for lane in crossed)
