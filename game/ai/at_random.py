"""A player that picks any legal option."""

from random import Random

from game.modes.commands import Command, RestoreWilds, Send, Swap
from game.modes.contest import Contest
from game.modes.engine import refusal
from game.modes.options import turn_commands
from game.modes.star.state import PLAYERS, StarBattle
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

    def between_rounds(self, battle: Contest, side: str, random: Random) -> Command | None:
        """One try at a switch, a swap or restocking. It stops at least every other time, so the pause ends."""
        if random.getrandbits(1):
            return None
        wish: Command
        if isinstance(battle, StarBattle):
            lane = random.randrange(len(battle.lanes))
            if side == PLAYERS:
                wish = Send(random.choice(battle.party), lane)
            else:
                row = random.randrange(len(battle.lanes[lane].enemies) or 1)
                wish = Swap((lane, row), random.choice([(lane - 1, row), (lane + 1, row), (lane, row + 1)]))
        elif side == battle.badged_side:
            wish = RestoreWilds()
        else:
            return None
        return None if refusal(battle, wish) else wish
