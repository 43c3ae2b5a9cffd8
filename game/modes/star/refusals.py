"""Why a command is against the rules of a Star Battle."""

from game.modes.commands import (
    Add,
    Adjust,
    Command,
    Join,
    Override,
    PlayOn,
    RestoreWilds,
    Score,
    Send,
    SetInitiative,
    Spawn,
    Swap,
    Walk,
)
from game.modes.initiative import faces_refusal
from game.modes.refusals import ONLY_BETWEEN_ROUNDS
from game.modes.star.boss import BossBattle
from game.modes.star.state import ENEMIES, MOST_LANES, PLAYERS, StarBattle
from game.modes.star.victory import Victory
from game.rules.fighter import Fighter


def star_refusal(battle: StarBattle, command: Command) -> str | None:
    match command:
        case Send():
            return send_refusal(battle, battle.fighters[command.by], command.lane)
        case Add() | Swap() if isinstance(battle, BossBattle):
            return "The boss fight has no queues."
        case Add():
            return _lane_refusal(battle, command.lane) if battle.resting else ONLY_BETWEEN_ROUNDS
        case Swap():
            return _swap_refusal(battle, command) if battle.resting else ONLY_BETWEEN_ROUNDS
        case SetInitiative() if isinstance(battle, BossBattle):
            return faces_refusal(battle.order, command.faces, battle.untouched)
        case SetInitiative():
            return "Nobody rolls initiative in a Star Battle."
        case Override() if command.zone is not None:
            return "A Star Battle has lanes, not zones."
        case Override() if command.lane is not None:
            return _lane_refusal(battle, command.lane)
        case Join() if command.lane == len(battle.player_lanes()) and command.lane < MOST_LANES:
            return None
        case Join() if command.lane is not None or command.side == ENEMIES:
            return _lane_refusal(battle, -1 if command.lane is None else command.lane)
        case PlayOn() if battle.is_wiped_out():
            return "Every player Pokémon has fainted: give one HP first."
        case Adjust() if command.rounds is not None or command.score or command.goals:
            return "A Star Battle has no score, goals or last round."
        case Adjust() if command.victory == Victory():
            return "That would leave no way to win: set another first."
        case Adjust() if command.victory and command.victory.defeat not in (
            "",
            battle.victory.defeat,
            *battle.fighters,
        ):
            return f"There is no enemy with the id {command.victory.defeat}."
        case Walk() | Score() | Spawn() | RestoreWilds():
            return "That belongs to a Unite Battle."
    return None


def _lane_refusal(battle: StarBattle, lane: int) -> str | None:
    return None if 0 <= lane < len(battle.lanes) else f"The lanes go from 1 to {len(battle.lanes)}."


def send_refusal(battle: StarBattle, fighter: Fighter, lane: int) -> str | None:
    """S6."""
    if fighter.side != PLAYERS:
        return f"{fighter.name} is not a player's Pokémon."
    if fighter.fainted:
        return f"{fighter.name} has fainted."
    if lane not in battle.player_lanes():
        return f"The lanes go from 1 to {len(battle.player_lanes())}."
    if fighter.lane == lane:
        return f"{fighter.name} is already there."
    holder = battle.fighters.get(battle.lanes[lane].player or "")
    if holder and fighter.lane is not None and not battle.resting:
        return f"{fighter.name} is fighting, and may move only to a lane with no player Pokémon."
    for leaver in (fighter, holder):
        if leaver and leaver.lane is not None and "blocked" in leaver.ailments:
            return f"{leaver.name} is Blocked, and cannot leave."
    leaver = holder or (fighter if fighter.lane is not None else None)
    if leaver and battle.rule_set.switches_on_own_turn and not battle.resting:
        if battle.turn != leaver.id:
            return f"{leaver.name} can leave only on its own turn, before it acts, or between rounds."
        return battle.errand_refusal(leaver.seat, f"{leaver.name}'s trainer")
    return None


def _swap_refusal(battle: StarBattle, command: Swap) -> str | None:
    """S7."""
    (lane, row), (other_lane, other_row) = command.one, command.other
    if reason := _lane_refusal(battle, lane) or _lane_refusal(battle, other_lane):
        return reason
    if min(row, other_row) < 0 or abs(lane - other_lane) + abs(row - other_row) != 1:
        return "Only neighbours swap: the same row of adjacent lanes, or adjacent rows of one lane."
    taken = [at < len(battle.lanes[index].enemies) for index, at in (command.one, command.other)]
    if not (all(taken) if lane == other_lane else any(taken)):
        return "No enemy stands there."
    if battle.rules.swaps_per_round is not None and battle.swaps >= battle.rules.swaps_per_round:
        return f"The house rule allows {battle.rules.swaps_per_round} swaps between rounds."
    return None
