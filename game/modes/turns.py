"""One reaction for each Pokémon in a turn, in an edition that has Reaction moves."""

from game.modes.commands import Command, Cure, Pass, Score, UseMove
from game.modes.contest import Contest
from game.rules.fighter import Fighter
from game.rules.moves import Move
from game.rules.reaction_moves import speed_of
from game.rules.reactions import turn_limit_refusal


def _precedes_action(battle: Contest, fighter: Fighter, move: Move) -> bool:
    """A Reaction comes before the open turn's action, if that is still to be made. Otherwise it follows the last."""
    still_to_act = battle.turn is not None and not battle.action_refusal(battle.fighters[battle.turn])
    return still_to_act and speed_of(battle, fighter, fighter, move) > 0


def out_of_turn_refusal(battle: Contest, fighter: Fighter, move: Move) -> str | None:
    if _precedes_action(battle, fighter, move) or "groggy" in fighter.marks:
        return turn_limit_refusal(battle, fighter)
    if fighter.id in battle.may_be_late:
        return None
    return f"{move.name} would have to follow another's action that {fighter.name} has not reacted to."


def open_reaction(battle: Contest, fighter: Fighter, move: Move) -> None:
    battle.reaction_speed = max(0, speed_of(battle, fighter, fighter, move))
    battle.may_be_late = tuple(key for key in battle.may_be_late if key != fighter.id)
    if _precedes_action(battle, fighter, move):
        battle.reacted += (fighter.id,)


def close_turn(battle: Contest, holder: Fighter, command: Command) -> None:
    """The holder's action or pass ends the turn in which the others have reacted."""
    if not isinstance(command, UseMove | Cure | Score | Pass) or command.by != holder.id:
        return
    if not isinstance(command, Pass):
        spent = (*battle.reacted, holder.id)
        battle.may_be_late = tuple(one.id for one in battle.company(holder) if one.id not in spent and not one.badge)
    elif holder.id in battle.passed:
        battle.may_be_late = ()
    battle.reacted = ()
