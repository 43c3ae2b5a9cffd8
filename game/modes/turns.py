"""One reaction for each Pokémon in a turn, in an edition that has Reaction moves."""

from game.modes.commands import Command, Cure, Pass, Score, UseMove
from game.modes.contest import Contest
from game.rules.fighter import Fighter
from game.rules.moves import Move
from game.rules.reaction_moves import lateness, speed_of
from game.rules.reactions import turn_limit_refusal


def between_turns_refusal(battle: Contest, fighter: Fighter, move: Move) -> str | None:
    """There a Reaction comes before the action of the turn that has opened, and a Late one after the last action."""
    if speed_of(battle, fighter, fighter, move) > 0:
        return turn_limit_refusal(battle, fighter)
    if lateness(move) and fighter.id in battle.may_be_late and "groggy" not in fighter.marks:
        return None
    return f"{move.name} is a Late Reaction: it follows another's action that {fighter.name} has not reacted to."


def open_reaction(battle: Contest, fighter: Fighter, move: Move) -> None:
    battle.reaction_speed = max(0, speed_of(battle, fighter, fighter, move))
    battle.may_be_late = tuple(key for key in battle.may_be_late if key != fighter.id)
    if battle.reaction_speed:
        battle.reacted += (fighter.id,)


def close_turn(battle: Contest, holder: Fighter, command: Command) -> None:
    """The holder's action or pass ends the turn in which the others have reacted."""
    if not isinstance(command, UseMove | Cure | Score | Pass) or command.by != holder.id:
        return
    spent = (*battle.reacted, holder.id)
    answerers = () if isinstance(command, Pass) else battle.company(holder)
    battle.may_be_late = tuple(one.id for one in answerers if one.id not in spent and not one.badge)
    battle.reacted = ()
