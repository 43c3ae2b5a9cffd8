"""What a Pokémon can do now, and why not the rest. Screens and computer players choose from these."""

from dataclasses import dataclass

from game.modes.commands import Command, Cure, Pass, Score, Send, UseMove, Walk
from game.modes.contest import Contest
from game.modes.refusals import cure_refusal, needs_aiming, timing_refusal
from game.modes.star.refusals import send_refusal
from game.modes.star.state import PLAYERS, StarBattle
from game.modes.unite.refusals import move_range, movement_refusal, score_refusal
from game.modes.unite.state import UniteBattle
from game.rules.actions import charges_left
from game.rules.fighter import MAX_ACTIONS, Fighter
from game.rules.legality import candidates, move_refusal, no_target_reason
from game.rules.moves import Move
from game.rules.stats import known_moves


@dataclass(slots=True)
class MoveOption:
    move: Move
    refusal: str | None = None
    aims: tuple[str | None, ...] = ()  # the choices of target; None where there is nothing to choose
    most_times: int = 1


def move_option(battle: Contest, fighter: Fighter, move: Move) -> MoveOption:
    if reason := timing_refusal(battle, fighter, move) or move_refusal(battle, fighter, move):
        return MoveOption(move, reason)
    if move.damaging and battle.strikes_unopposed(fighter):
        return MoveOption(move, aims=(None,))
    possible = candidates(battle, fighter, move)
    if not possible:
        return MoveOption(move, no_target_reason(battle, fighter, move))
    too_many = move.target in ("all_foes", "allies") and len(possible) > fighter.sheet.rank.most_targets
    if needs_aiming(battle, fighter, move) or (too_many and not charges_left(battle, fighter, move)):
        aims: tuple[str | None, ...] = tuple([other.id for other in possible])
    else:
        aims = (None,)
    return MoveOption(move, None, aims, min(move.hits, MAX_ACTIONS - fighter.actions))


def move_options(battle: Contest, fighter: Fighter) -> list[MoveOption]:
    return [move_option(battle, fighter, move) for move in known_moves(fighter)]


def cures(battle: Contest, fighter: Fighter) -> list[Cure]:
    kinds = ("sleep", "burn") if fighter.ailments else ()
    return [Cure(fighter.id, kind) for kind in kinds if not cure_refusal(battle, fighter, kind)]


def walks(battle: UniteBattle, fighter: Fighter) -> dict[str, Walk]:
    """The walk to each zone in range: the shortest, through dropped points where that costs no more."""
    if fighter.zone is None or movement_refusal(battle, fighter):
        return {}
    steps, zone_map = move_range(battle, fighter), battle.zone_map
    routes = zone_map.routes[fighter.zone]
    found = {}
    for zone, path in routes.items():
        if len(path) > steps:
            break
        if path:
            found[zone] = Walk(fighter.id, path)
    for pile in battle.piles:
        if pile.barred != fighter.side and pile.zone in found:
            for zone, walk in found.items():
                detour = routes[pile.zone] + zone_map.routes[pile.zone][zone]
                if len(detour) == len(walk.path):
                    walk.path = detour
    return found


def switches(battle: StarBattle, lane: int) -> list[Send]:
    """Everyone who could be sent into this lane."""
    return [Send(key, lane) for key in battle.party if not send_refusal(battle, battle.fighters[key], lane)]


def lane_changes(battle: StarBattle, fighter: Fighter) -> list[Send]:
    """The empty lanes that a fighting Pokémon could move to."""
    empty = [lane for lane in battle.player_lanes() if battle.lanes[lane].player is None]
    return [Send(fighter.id, lane) for lane in empty if not send_refusal(battle, fighter, lane)]


def turn_commands(battle: Contest) -> list[Command]:
    """Every legal decision for the Pokémon whose turn it is, Pass last."""
    assert battle.turn is not None
    fighter = battle.fighters[battle.turn]
    commands: list[Command] = [
        UseMove(fighter.id, option.move.name, aim, times)
        for option in move_options(battle, fighter)
        for aim in option.aims
        for times in range(1, option.most_times + 1)
    ]
    commands += cures(battle, fighter)
    if isinstance(battle, UniteBattle):
        commands += walks(battle, fighter).values()
        if not score_refusal(battle, fighter):
            commands.append(Score(fighter.id))
    elif isinstance(battle, StarBattle) and fighter.side == PLAYERS and fighter.lane is not None:
        commands += switches(battle, fighter.lane) + lane_changes(battle, fighter)
    commands.append(Pass(fighter.id))
    return commands
