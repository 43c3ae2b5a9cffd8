"""The marks that last only until their bearer acts again."""

from game.rules.battle import Battle
from game.rules.fighter import Fighter
from game.rules.modifiers import touch


def begin_action(battle: Battle, fighter: Fighter, move: str = "") -> None:
    """Any action ends a roost, and any but the same move again ends an echo."""
    marks = fighter.marks
    if marks.pop("roosting", None):
        touch(battle, fighter)
    marks.pop("groggy", None)
    if "echoing" in marks and marks["echoing"].detail != move:
        del marks["echoing"]
