"""What a Pokémon can do now, and why not the rest. Screens and computer players choose from these."""

from dataclasses import dataclass

from game.modes.commands import Command, Cure, LetGo, Pass, Score, Send, UseMove, Walk
from game.modes.contest import Contest
from game.modes.refusals import cure_refusal, needs_aiming, timing_refusal
from game.modes.star.refusals import send_refusal
from game.modes.star.state import PLAYERS, StarBattle
from game.modes.unite.refusals import move_range, movement_refusal, score_refusal
from game.modes.unite.state import UniteBattle
from game.rules.actions import charges_left
from game.rules.ailments import BURNS
from game.rules.fighter import MAX_ACTIONS, Fighter
from game.rules.legality import candidates, move_refusal, no_target_reason
from game.rules.moves import Move
from game.rules.stats import known_moves

_CURABLE = frozenset({"sleep", *BURNS})


@dataclass(slots=True)
class MoveOption:
    move: Move
    refusal: str | None = None
    aims: tuple[str | None, ...] = ()  # the choices of target; None where there is nothing to choose
    most_times: int = 1


def move_option(battle: Contest, fighter: Fighter, move: Move) -> MoveOption:
    if reason := timing_refusal(battle, fighter, move) or move_refusal(battle, fighter, move):
        return MoveOption(move, reason)
    if move.category != "support" and battle.strikes_unopposed(fighter):
        return MoveOption(move, aims=(None,))
    possible = candidates(battle, fighter, move)
    if not possible:
        return MoveOption(move, no_target_reason(battle, fighter, move))
    if move.target in ("all_foes", "allies"):
        aimed = len(possible) > fighter.sheet.rank.most_targets and not charges_left(battle, fighter, move)
    else:
        aimed = needs_aiming(battle, fighter, move)
    aims: tuple[str | None, ...] = () if aimed else (None,)
    if aimed:
        for other in possible:
            aims += (other.id,)
    return MoveOption(move, None, aims, 1 if move.hits == 1 else min(move.hits, MAX_ACTIONS - fighter.actions))


def move_options(battle: Contest, fighter: Fighter) -> list[MoveOption]:
    return [move_option(battle, fighter, move) for move in known_moves(fighter)]


def cures(battle: Contest, fighter: Fighter) -> list[Cure]:
    kinds = () if _CURABLE.isdisjoint(fighter.ailments) else ("sleep", "burn")
    return [Cure(fighter.id, kind) for kind in kinds if not cure_refusal(battle, fighter, kind)]


def zones_in_range(battle: UniteBattle, fighter: Fighter) -> tuple[str, ...]:
    if fighter.zone is None or movement_refusal(battle, fighter):
        return ()
    return battle.zone_map.within(fighter.zone, move_range(battle, fighter))


def walk_to(battle: UniteBattle, fighter: Fighter, zone: str) -> Walk:
    """The shortest walk to a zone in range, through dropped points that its team sees where that costs no more."""
    routes = battle.zone_map.routes
    from_here = routes[fighter.zone or ""]
    path = from_here[zone]
    for pile in battle.piles:
        if pile.barred != fighter.side and (to_pile := from_here.get(pile.zone)):
            detour = to_pile + routes[pile.zone][zone]
            if len(detour) == len(path) and pile.zone in battle.zones_seen_by(fighter.side):
                path = detour
    return Walk(fighter.id, path)


def walks(battle: UniteBattle, fighter: Fighter) -> dict[str, Walk]:
    return {zone: walk_to(battle, fighter, zone) for zone in zones_in_range(battle, fighter)}


def switches(battle: StarBattle, lane: int) -> list[Send]:
    """Everyone who could be sent into this lane."""
    return [Send(key, lane) for key in battle.party if not send_refusal(battle, battle.fighters[key], lane)]


def lane_changes(battle: StarBattle, fighter: Fighter) -> list[Send]:
    """The empty lanes that a fighting Pokémon could move to."""
    found = []
    for index, lane in enumerate(battle.lanes):
        if lane.player is None and not send_refusal(battle, fighter, index):
            found.append(Send(fighter.id, index))
    return found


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
    if "grappling" in fighter.marks:
        commands.append(LetGo(fighter.id))
    if isinstance(battle, UniteBattle):
        commands += walks(battle, fighter).values()
        if not score_refusal(battle, fighter):
            commands.append(Score(fighter.id))
    elif isinstance(battle, StarBattle) and fighter.side == PLAYERS and fighter.lane is not None:
        commands += switches(battle, fighter.lane) + lane_changes(battle, fighter)
    commands.append(Pass(fighter.id))
    return commands
