"""Changing a Pokémon's sheet in the middle of a battle."""

from dataclasses import replace
from typing import Any

from game.rules.battle import Battle
from game.rules.fighter import Fighter
from game.rules.modifiers import cue
from game.rules.sheet import Sheet
from game.rules.traits import Trait


def put_on(battle: Battle, fighter: Fighter, sheet: Sheet) -> None:
    fighter.listed_sheet = fighter.listed_sheet or fighter.sheet
    fighter.sheet, fighter.moves = sheet, sheet.moves
    # A copy is not the sheet's own, which is how the next refresh knows to work everything out again.
    fighter.hooks = sheet.hooks.copy()
    battle.stale = True


def reshape(battle: Battle, fighter: Fighter, **changes: Any) -> None:
    """Change these fields of its sheet until it leaves the field."""
    fighter.own_sheet = fighter.own_sheet or fighter.sheet
    put_on(battle, fighter, replace(fighter.sheet, **changes))


def reshape_for_good(battle: Battle, fighter: Fighter, **changes: Any) -> None:
    fighter.own_sheet = fighter.own_sheet and replace(fighter.own_sheet, **changes)
    put_on(battle, fighter, replace(fighter.sheet, **changes))


def set_item(battle: Battle, fighter: Fighter, item: Trait | None) -> None:
    if item is None and fighter.sheet.item and "item_lost" in fighter.hooks:
        cue(battle, fighter, "item_lost")
    reshape_for_good(battle, fighter, item=item)
