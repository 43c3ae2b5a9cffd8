"""The smart policy: it hands each decision to the part that knows the battle type."""

from random import Random

from game.ai.smart.choice import Choice
from game.ai.smart.reacting import best_reaction
from game.ai.smart.star.lineup import next_send, replacement
from game.ai.smart.star.storyteller import next_swap
from game.ai.smart.star.turn import StarStakes, star_turn
from game.ai.smart.unite.stakes import UniteStakes
from game.ai.smart.unite.storyteller import restock
from game.ai.smart.unite.turn import unite_turn
from game.modes.commands import Command, LetGo
from game.modes.contest import Contest
from game.modes.star.state import StarBattle
from game.modes.unite.state import UniteBattle
from game.rules.fighter import Fighter
from game.rules.questions import ReactionChoice, ReplacementChoice


def choose(battle: Contest, fighter: Fighter, random: Random) -> Choice:
    if "grappling" in fighter.marks:
        return Choice(LetGo(fighter.id), "attack")
    if isinstance(battle, UniteBattle):
        return unite_turn(battle, fighter, random)
    assert isinstance(battle, StarBattle)
    return star_turn(battle, fighter)


class Smart:
    def turn(self, battle: Contest, fighter: Fighter, random: Random) -> Command:
        return choose(battle, fighter, random).command

    def react(self, battle: Contest, question: ReactionChoice, random: Random) -> int:
        fighter = battle.fighters[question.by]
        if isinstance(battle, UniteBattle):
            return best_reaction(UniteStakes(battle, fighter), question)
        assert isinstance(battle, StarBattle)
        return best_reaction(StarStakes(battle, fighter), question)

    def replace(self, battle: Contest, question: ReplacementChoice, random: Random) -> int:
        assert isinstance(battle, StarBattle)
        return replacement(battle, question)

    def between_rounds(self, battle: Contest, side: str, random: Random) -> Command | None:
        if isinstance(battle, UniteBattle):
            return restock(battle) if side == battle.badged_side else None
        assert isinstance(battle, StarBattle)
        return next_swap(battle) if side == battle.badged_side else next_send(battle)
