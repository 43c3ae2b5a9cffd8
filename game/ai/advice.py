"""The smart player's choice, with a one-line reason for a person."""

from random import Random

from game.ai.levels import LEVELS
from game.modes.commands import Command
from game.modes.contest import Contest
from game.rules.fighter import Fighter
from game.rules.questions import ReactionChoice


def advise(battle: Contest, fighter: Fighter, random: Random) -> tuple[Command, str]:
    return LEVELS["smart"].turn(battle, fighter, random), "It is the best on offer."


def advise_reaction(battle: Contest, question: ReactionChoice) -> tuple[int, str]:
    return LEVELS["smart"].react(battle, question, Random(0)), "It is the best on offer."
