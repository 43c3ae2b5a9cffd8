"""The end of a charge or a rampage."""

from game.rules.ailments import inflict
from game.rules.battle import Battle
from game.rules.events import Note
from game.rules.fighter import Fighter
from game.rules.modifiers import touch
from game.rules.moves import Move
from game.rules.stats import find_move
from game.rules.table import Table


def end_rampage(battle: Battle, table: Table, fighter: Fighter) -> None:
    if fighter.marks.pop("rampage", None):
        inflict(battle, table, fighter, "confused")


def drop_charge_marks(user: Fighter, move: Move) -> None:
    user.marks.pop("aimed", None)
    user.marks.pop("aimed_as", None)
    for effect in move.effects:
        if effect.at == "charge" and effect.do == "mark":
            user.marks.pop(effect.what, None)


def break_off(battle: Battle, table: Table, fighter: Fighter) -> None:
    """It gives up what it was in the middle of, in order to react."""
    end_rampage(battle, table, fighter)
    if (charge := fighter.marks.pop("charging", None)) and (move := find_move(fighter, charge.detail)):
        drop_charge_marks(fighter, move)
        table.emit(Note(fighter.id, f"{fighter.name} loses the charge of {move.name}."))
        touch(battle, fighter)
