"""Why a command is against the rules of a Unite Battle."""

from game.modes.commands import (
    Add,
    Adjust,
    Command,
    Join,
    Override,
    RestoreWilds,
    Score,
    Send,
    SetInitiative,
    Spawn,
    Swap,
    Walk,
)
from game.modes.initiative import faces_refusal
from game.modes.refusals import ONLY_BETWEEN_ROUNDS, turn_refusal
from game.modes.unite.goals import goal_limit, goal_refusal
from game.modes.unite.state import MOST_IN_TEAM, TEAMS, WILD, UniteBattle
from game.rules.fighter import Fighter
from game.rules.legality import action_refusal, commitment
from game.rules.weather import WEATHERS, weather_at

_ROOTED = {"blocked": "is Blocked", "sleep": "is asleep", "frozen": "is frozen"}


def unite_refusal(battle: UniteBattle, command: Command) -> str | None:
    match command:
        case Walk():
            fighter = battle.fighters[command.by]
            return turn_refusal(battle, fighter) or _walk_refusal(battle, fighter, command.path)
        case Score():
            fighter = battle.fighters[command.by]
            return turn_refusal(battle, fighter) or score_refusal(battle, fighter)
        case Spawn() | RestoreWilds() if not battle.resting:
            return ONLY_BETWEEN_ROUNDS
        case Spawn():
            return _zone_refusal(battle, command.zone)
        case RestoreWilds() if not battle.fallen_wilds():
            return "No wild has been defeated."
        case SetInitiative():
            return faces_refusal(battle.order, command.faces, battle.untouched)
        case Override() | Join() if command.lane is not None:
            return "A Unite Battle has zones, not lanes."
        case Join() if command.side != WILD and len(battle.team(command.side)) >= MOST_IN_TEAM:
            return f"A team has {MOST_IN_TEAM} Pokémon at most."
        case Join() if command.side == WILD and command.zone is None:
            return "A wild needs a zone."
        case Override() | Join() if command.zone is not None:
            return _zone_refusal(battle, command.zone)
        case Adjust():
            return _adjust_refusal(battle, command)
        case Send() | Add() | Swap():
            return "That belongs to a Star Battle."
    return None


def _zone_refusal(battle: UniteBattle, zone: str) -> str | None:
    return None if zone in battle.zone_map.zones else f"The map has no zone called {zone}."


def movement_refusal(battle: UniteBattle, fighter: Fighter) -> str | None:
    if fighter.side == WILD:
        return "A wild never leaves its zone."
    if battle.moved:
        return f"{fighter.name} has moved this turn."
    for ailment, words in _ROOTED.items() if fighter.ailments else ():
        if ailment in fighter.ailments:
            return f"{fighter.name} {words}, and cannot move."
    return None


def move_range(battle: UniteBattle, fighter: Fighter) -> int:
    """U3."""
    steps = battle.rules.move_range
    if "paralysis" in fighter.ailments and "unhindered" not in fighter.states:
        steps = max(1, steps // 2)
    if weather_at(battle, fighter) is WEATHERS["mud"] and "airborne" not in fighter.states:
        steps = max(1, steps // 2)
    return steps


def _walk_refusal(battle: UniteBattle, fighter: Fighter, path: tuple[str, ...]) -> str | None:
    if reason := movement_refusal(battle, fighter):
        return reason
    steps = move_range(battle, fighter)
    if not 1 <= len(path) <= steps:
        return f"{fighter.name} can move {'1 zone' if steps == 1 else f'from 1 to {steps} zones'}."
    for here, there in zip((fighter.zone or "", *path), path, strict=False):
        if there not in battle.zone_map.neighbours[here]:
            return _zone_refusal(battle, there) or f"No link joins {here} and {there}."
    return None


def score_refusal(battle: UniteBattle, fighter: Fighter) -> str | None:
    if fighter.side == WILD:
        return "A wild does not score."
    if reason := battle.action_refusal(fighter) or action_refusal(fighter):
        return reason
    if "sleep" in fighter.ailments:
        return f"{fighter.name} is asleep."
    if committed := commitment(fighter):
        return f"{fighter.name} is in the middle of {committed}."
    return goal_refusal(battle, fighter)


def _adjust_refusal(battle: UniteBattle, command: Adjust) -> str | None:
    if command.victory is not None:
        return "A Unite Battle is won on points."
    if command.rounds is not None and command.rounds < max(1, battle.round):
        return f"The match is already in round {battle.round}."
    if any(team not in TEAMS or points < 0 for team, points in (command.score or {}).items()):
        return "A score belongs to left or right, and is 0 or more."
    for goal, points in (command.goals or {}).items():
        if goal not in battle.goals:
            return f"The map has no goal called {goal}."
        if points < 0 or points > (goal_limit(battle, goal) or points):
            return "A goal holds from 0 points up to its limit."
    return None
