"""Why a command that every battle type has is against the rules."""

from game.modes.commands import (
    Adjust,
    Begin,
    Call,
    Command,
    Cure,
    Declare,
    Deed,
    EndRound,
    Join,
    LetGo,
    NextRound,
    Override,
    Pass,
    PlayOn,
    Remove,
    Ruling,
    SpendWill,
    Treat,
    UseMove,
)
from game.modes.contest import Contest
from game.modes.rulings import adjust_refusal, override_refusal
from game.modes.treatment import treat_refusal
from game.modes.turns import out_of_turn_refusal
from game.rules.actions import charges_left
from game.rules.ailments import curable
from game.rules.fighter import MAX_ACTIONS, Fighter
from game.rules.legality import (
    action_refusal,
    candidates,
    commitment,
    move_refusal,
    must_lose_action,
    no_target_reason,
)
from game.rules.moves import Move
from game.rules.reaction_moves import lateness, speed_of
from game.rules.stats import find_move
from game.rules.triggers import declarable
from game.rules.weather import stands_on
from game.rules.will import will_refusal

# One answer for the absent and the far away, so that a refusal gives nothing away in fog.
OUT_OF_REACH = "That target is not in reach."
ONLY_BETWEEN_ROUNDS = "That can be done only between rounds."


def shared_refusal(battle: Contest, command: Command) -> str | None:
    if battle.winner and not isinstance(command, Ruling):
        return "The battle is over."
    subject = command.by if isinstance(command, Deed) else getattr(command, "who", None)
    if subject is not None:
        fighter = battle.fighters.get(subject)
        if fighter is None or fighter.removed:
            return f"There is no Pokémon with the id {subject}."
        return _refusal_for(battle, fighter, command)
    match command:
        case Begin() if battle.round:
            return "The battle has begun."
        case NextRound() if not battle.resting:
            return "The round has not ended: it ends when everyone passes."
        case EndRound() if battle.phase != "turn":
            return "No round is being played."
        case Call() if command.winner not in (*battle.sides, "draw"):
            return f"The winner must be {' or '.join(battle.sides)}, or draw."
        case PlayOn() if not battle.winner:
            return "The battle is not over."
        case Join() if command.side not in (*battle.sides, battle.badged_side):
            return f"This battle has no side called {command.side}."
        case Adjust():
            return adjust_refusal(command)
    return None


def _refusal_for(battle: Contest, fighter: Fighter, command: Command) -> str | None:
    match command:
        case UseMove():
            return _use_refusal(battle, fighter, command)
        case Pass():
            return turn_refusal(battle, fighter)
        case Cure():
            return turn_refusal(battle, fighter) or cure_refusal(battle, fighter, command.ailment)
        case SpendWill():
            return will_refusal(battle, fighter, command.use)
        case LetGo() if "grappling" not in fighter.marks:
            return f"{fighter.name} is grappling nobody."
        case Treat():
            return treat_refusal(battle, fighter, command)
        case Declare():
            if command not in declarations(battle, fighter):
                return f"{fighter.name} cannot declare {command.trait}{command.choice and f' ({command.choice})'} now."
        case Override():
            return override_refusal(battle, fighter, command)
        case Remove() if fighter.side != battle.badged_side:
            if sum(other.side == fighter.side and not other.removed for other in battle.fighters.values()) == 1:
                return f"{fighter.name} is the last of its side: call the battle instead."
    return None


def declarations(battle: Contest, fighter: Fighter) -> list[Declare]:
    """The free actions that its traits offer now."""
    offers = declarable(battle, fighter)
    return [Declare(fighter.id, name, choice) for name, clause in offers for choice in clause.what or ("",)]


def turn_refusal(battle: Contest, fighter: Fighter) -> str | None:
    if battle.turn == fighter.id:
        return None
    if battle.turn is None:
        return "Nobody takes a turn between rounds."
    return f"It is {battle.fighters[battle.turn].name}'s turn, not {fighter.name}'s."


def cure_refusal(battle: Contest, fighter: Fighter, kind: str) -> str | None:
    if reason := battle.action_refusal(fighter) or action_refusal(fighter):
        return reason
    if not curable(fighter, kind):
        return f"{fighter.name} has no {kind} that it can roll to end."
    if kind != "sleep" and "sleep" in fighter.ailments:
        return f"{fighter.name} is asleep."
    committed = commitment(fighter)
    return f"{fighter.name} is in the middle of {committed}." if committed and kind != "sleep" else None


def timing_refusal(battle: Contest, fighter: Fighter, move: Move) -> str | None:
    """Why it cannot use the move at this moment: in its turn, or between two turns if the move is quick."""
    if battle.turn == fighter.id:
        return battle.action_refusal(fighter)
    reacts = battle.rule_set.reaction_moves
    quick = speed_of(battle, fighter, fighter, move) > 0 or (reacts and lateness(move))
    if not quick or fighter.badge or battle.resting or fighter not in battle.active():
        return turn_refusal(battle, fighter)
    if not (reacts or battle.is_between_turns()):
        return "A Priority move comes between two turns, not in the middle of one."
    if fighter.turn_spent:
        return f"{fighter.name} has already used up its next turn."
    if must_lose_action(fighter):
        return f"{fighter.name} must first lose an action."
    if reacts:
        return out_of_turn_refusal(battle, fighter, move)
    return "Psychic Terrain bars Priority." if stands_on(battle, fighter, "psychic_terrain") else None


def _use_refusal(battle: Contest, fighter: Fighter, command: UseMove) -> str | None:
    move = find_move(fighter, command.move)
    if move is None:
        return f"{fighter.name} does not know {command.move}."
    if reason := timing_refusal(battle, fighter, move) or move_refusal(battle, fighter, move):
        return reason
    if not 1 <= command.times <= move.hits:
        return f"{move.name} attacks {'once' if move.hits == 1 else f'from 1 to {move.hits} times'}."
    if fighter.actions + command.times > MAX_ACTIONS:
        return f"{fighter.name} has only {MAX_ACTIONS - fighter.actions} actions left."
    if command.hold_back and not move.damaging:
        return "Only an attack can be held back."
    return _target_refusal(battle, fighter, move, command.target)


def _target_refusal(battle: Contest, fighter: Fighter, move: Move, target: str | None) -> str | None:
    if target is None and move.damaging and battle.strikes_unopposed(fighter):
        return None
    possible = [other.id for other in candidates(battle, fighter, move)]
    if not possible:
        return no_target_reason(battle, fighter, move)
    if target is not None:
        return None if target in possible else OUT_OF_REACH
    if len(possible) > 1 and needs_aiming(battle, fighter, move) and battle.default_target(fighter) not in possible:
        return f"{move.name} has more than one possible target: name one."
    return None


def needs_aiming(battle: Contest, fighter: Fighter, move: Move) -> bool:
    return move.target in ("foe", "ally") and not ("charge" in move.keywords and charges_left(battle, fighter, move))
