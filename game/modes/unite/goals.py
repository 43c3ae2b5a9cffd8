"""U8 and U9: which goals take points, and how many."""

from game.modes.unite.state import UniteBattle, opponent
from game.rules.fighter import Fighter


def goal_limit(battle: UniteBattle, goal: str) -> int | None:
    zone = battle.zone_map.zones[goal]
    return zone.limit if zone.limit is not None or zone.start else battle.goal_limit


def is_full(battle: UniteBattle, goal: str) -> bool:
    limit = goal_limit(battle, goal)
    return limit is not None and battle.goals[goal] >= limit


def is_locked(battle: UniteBattle, goal: str) -> bool:
    """Under `goals_in_order`, a goal opens when one of the nearest goals further from its base is full."""
    if not battle.rules.goals_in_order:
        return False
    zones, routes = battle.zone_map.zones, battle.zone_map.routes
    owner = zones[goal].goal
    from_base = routes[battle.zone_map.bases[owner or ""]]
    outer = [key for key in battle.goals if zones[key].goal == owner and len(from_base[key]) > len(from_base[goal])]
    nearest = min((len(routes[goal][key]) for key in outer), default=0)
    return bool(outer) and not any(is_full(battle, key) for key in outer if len(routes[goal][key]) == nearest)


def takes_points_from(battle: UniteBattle, goal: str, team: str) -> bool:
    return battle.zone_map.zones[goal].goal == opponent(team) and not (is_full(battle, goal) or is_locked(battle, goal))


def points_that_fit(battle: UniteBattle, goal: str, carried: int) -> int:
    limit = goal_limit(battle, goal)
    return carried if limit is None else max(0, min(carried, limit - battle.goals[goal]))


def goal_refusal(battle: UniteBattle, fighter: Fighter) -> str | None:
    zone = battle.zone_map.zones[fighter.zone or ""]
    if zone.goal != opponent(fighter.side):
        return "Points are scored in a goal of the other team."
    if not fighter.points:
        return f"{fighter.name} carries no points."
    if is_full(battle, zone.id):
        return "This goal is full: go deeper."
    return "This goal opens when the one before it is full." if is_locked(battle, zone.id) else None
