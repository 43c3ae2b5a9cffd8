"""A player that picks any legal option."""

from random import Random

from game.modes.commands import Command
from game.modes.contest import Contest
from game.modes.options import turn_commands
from game.rules.fighter import Fighter
from game.rules.questions import ReactionChoice, ReplacementChoice


class AtRandom:
    def turn(self, battle: Contest, fighter: Fighter, random: Random) -> Command:
        commands = turn_commands(battle)
        # U6: a wild always acts if it can, and Pass comes last.
        must_act = fighter.home and fighter.badge and len(commands) > 1
        return random.choice(commands[:-1] if must_act else commands)

    def react(self, battle: Contest, question: ReactionChoice, random: Random) -> int:
        return random.randrange(len(question.options))

    def replace(self, battle: Contest, question: ReplacementChoice, random: Random) -> int:
        return random.randrange(len(question.options))
