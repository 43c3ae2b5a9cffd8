"""What a Pokémon may buy with Will."""

from typing import Literal

from game.rules.battle import Battle
from game.rules.events import Note
from game.rules.fighter import Condition, Fighter
from game.rules.health import knock_out, spend_will
from game.rules.stats import pain
from game.rules.table import Table

WillUse = Literal["pain", "reroll", "success"]


def will_refusal(battle: Battle, fighter: Fighter, use: WillUse) -> str | None:
    if fighter.fainted or fighter not in battle.active():
        return f"{fighter.name} is not fighting."
    if fighter.will == 0:
        return f"{fighter.name} has no Will left."
    if use == "pain":
        return None if pain(fighter) else f"{fighter.name} feels no pain."
    if use == "success" and not battle.rule_set.sells_success:
        return f"Will buys no sure success in {battle.rule_set.label}."
    if battle.resting:
        return f"A {'reroll' if use == 'reroll' else 'sure success'} lasts one round: wait until the next begins."
    if "determined" in fighter.marks:
        return f"{fighter.name} already rerolls this round."
    if use == "reroll":
        return f"{fighter.name} has bought a sure success this round." if "pushed_fate" in fighter.marks else None
    return f"{fighter.name} already has a sure success for its next roll." if "resolute" in fighter.marks else None


def use_will(battle: Battle, table: Table, fighter: Fighter, use: WillUse) -> None:
    if use == "pain":
        fighter.pain_ignored += 1
        gain = "ignore a point of pain for the battle"
    elif use == "success":
        fighter.marks["resolute"] = fighter.marks["pushed_fate"] = Condition(rounds=1)
        gain = "gain a sure success on its next roll this round"
    else:
        fighter.marks["determined"] = Condition(rounds=1)
        gain = "reroll one failed die on each roll this round"
    table.emit(Note(fighter.id, f"{fighter.name} spends 1 Will to {gain}."))
    spend_will(battle, table, fighter)


def collapse_exhausted(battle: Battle, table: Table) -> None:
    for fighter in (battle.fighters[key] for key in battle.exhausted):
        if fighter.hp and fighter.will == 0:
            table.emit(Note(fighter.id, f"{fighter.name} has no Will left."))
            knock_out(battle, fighter)
    battle.exhausted = ()
