"""What a Pokémon may buy with Will."""

from typing import Literal

from game.rules.battle import Battle
from game.rules.events import Note
from game.rules.fighter import Condition, Fighter
from game.rules.health import spend_will
from game.rules.stats import pain
from game.rules.table import Table

WillUse = Literal["pain", "reroll"]


def will_refusal(battle: Battle, fighter: Fighter, use: WillUse) -> str | None:
    if fighter.fainted or fighter not in battle.active():
        return f"{fighter.name} is not fighting."
    if fighter.will == 0:
        return f"{fighter.name} has no Will left."
    if use == "pain":
        return None if pain(fighter) else f"{fighter.name} feels no pain."
    if battle.resting:
        return "A reroll lasts one round: wait until the next begins."
    return f"{fighter.name} already rerolls this round." if "determined" in fighter.marks else None


def use_will(battle: Battle, table: Table, fighter: Fighter, use: WillUse) -> None:
    if use == "pain":
        fighter.pain_ignored += 1
        gain = "ignore a point of pain for the battle"
    else:
        fighter.marks["determined"] = Condition(rounds=1)
        gain = "reroll one failed die on each roll this round"
    table.emit(Note(fighter.id, f"{fighter.name} spends 1 Will to {gain}."))
    spend_will(battle, table, fighter)
