"""The engine's whole surface: ask whether a command is legal, then step."""

from collections.abc import Callable
from typing import Any

from game.modes.commands import Begin, Command
from game.modes.contest import Contest
from game.modes.flow import Flow
from game.modes.refusals import shared_refusal
from game.modes.star.boss import BossBattle, BossFlow, boss_fight_after
from game.modes.star.flow import StarFlow
from game.modes.star.refusals import star_refusal
from game.modes.star.state import StarBattle
from game.modes.unite.flow import UniteFlow
from game.modes.unite.refusals import unite_refusal
from game.modes.unite.state import UniteBattle
from game.rules.table import Table

# Each battle type: its flow, and the refusals that are its own.
MODES: dict[type[Contest], tuple[type[Flow[Any]], Any]] = {
    StarBattle: (StarFlow, star_refusal),
    BossBattle: (BossFlow, star_refusal),
    UniteBattle: (UniteFlow, unite_refusal),
}


def refusal(battle: Contest, command: Command) -> str | None:
    """Why the command is against the rules, or None if it is legal."""
    return shared_refusal(battle, command) or MODES[type(battle)][1](battle, command)


def step(battle: Contest, command: Command, table: Table, on_boss: Callable[[Contest], None] | None = None) -> Contest:
    """Play a legal command in place, and return the battle that goes on: the same one, or its boss fight.

    `on_boss` is given the boss fight before its first question, for a table that may pause there.
    """
    MODES[type(battle)][0](battle, table).run(command)
    if battle.winner and isinstance(battle, StarBattle) and battle.leads_on():
        boss_fight = boss_fight_after(battle)
        if on_boss:
            on_boss(boss_fight)
        return step(boss_fight, Begin(), table)
    return battle


def step_aside(battle: Contest, command: Command, table: Table) -> None:
    """Play one of the `ASIDES` in the middle of a step. What follows from it waits for that step's end."""
    MODES[type(battle)][0](battle, table).apply_aside(command)
