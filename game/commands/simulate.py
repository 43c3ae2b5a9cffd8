"""`royale simulate`"""

import json
import secrets
import sys
from contextlib import closing
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn
from rich.table import Table

from game.content.encounter.loading import load_encounter, locate
from game.content.problems import FileError, Problem
from game.modes.contest import Contest
from game.modes.seats import Level
from game.modes.unite.state import UniteBattle
from game.play.narration import plural
from game.play.save_file import SaveFile, is_save
from game.play.session import Session
from game.play.simulation import (
    TABLE_TIME_ASSUMPTION,
    UNFINISHED,
    Levels,
    Simulation,
    SimulationError,
    Spread,
    Tally,
    round_cap,
)
from game.play.simulation.figures import figures

_INTERRUPTED = 130


def run(
    file: str, count: int, seed: int | None, jobs: int | None, left: Level, right: Level, as_json: bool, edition: int
) -> int:
    battle, own_seed = _load(locate(file), edition)
    seed = next(one for one in (seed, own_seed, secrets.randbits(32)) if one is not None)
    levels = _levels(battle, left, right)
    simulation = Simulation(battle, count, seed, levels, jobs)
    try:
        _watch(simulation, battle)
    except KeyboardInterrupt:
        pass
    except SimulationError as error:
        print(f"{file}: the simulation failed with seed {seed}: {error}", file=sys.stderr)
        return 1
    finally:
        simulation.cancel()

    tally = simulation.poll()
    cancelled = tally.battles < count
    if as_json:
        setting = {"seed": seed, "levels": levels, "round_cap": round_cap(battle), "cancelled": cancelled}
        print(json.dumps({"title": battle.title} | figures(tally) | setting))
    else:
        played = f"stopped after {tally.battles} of {count} battles" if cancelled else plural(count, "battle")
        console = _console()
        console.print(f"{battle.title}: {played}, seed {seed}", style="bold")
        if tally.battles:
            _report(console, battle, tally, levels)
    return _INTERRUPTED if cancelled else 0


def _levels(battle: Contest, left: Level, right: Level) -> Levels:
    """Wilds are smart, so that two runs differ only in the teams; but two random teams ask for random play."""
    levels = dict(zip(battle.sides, (left, right), strict=True))
    levels.setdefault(battle.badged_side, "random" if left == right == "random" else "smart")
    return levels


def _load(path: Path, edition: int) -> tuple[Contest, int | None]:
    if not is_save(path):
        encounter = load_encounter(path, edition)
        return encounter.battle, encounter.seed
    with closing(SaveFile.open(path)) as save:
        battle = Session.resume(save).history.now.battle
    if battle.winner:
        raise FileError(Problem(str(path), 1, "this battle is over; simulate its encounter instead"))
    return battle, None


def _console(stderr: bool = False) -> Console:
    """Names come from the user's files, so nothing is read as markup."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def _watch(simulation: Simulation, battle: Contest) -> None:
    console = _console(stderr=True)
    estimate = TextColumn("{task.description}", markup=False)
    columns = (BarColumn(bar_width=10), MofNCompleteColumn(), TimeRemainingColumn(), estimate)
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("", total=simulation.count)
        while not simulation.done:
            if (tally := simulation.wait(0.1)).battles:
                so_far = f"{_side_name(battle, tally.sides[0])}: {_win_rate(tally)}"
                progress.update(task, completed=tally.battles, description=so_far)
    simulation.wait()


def _report(console: Console, battle: Contest, tally: Tally, levels: Levels) -> None:
    first = _side_name(battle, tally.sides[0])
    console.print(f"Win rate of {first}: {_win_rate(tally)}")

    outcomes = {side: f"{_side_name(battle, side)} ({levels[side]})" for side in tally.sides}
    others = {"draw": "Draw", UNFINISHED: f"Stopped after {round_cap(battle)} rounds"}
    outcomes |= {key: words for key, words in others.items() if tally.wins[key]}
    wins = _table("Winner", "Battles", "Share")
    for key, words in outcomes.items():
        wins.add_row(words, str(tally.wins[key]), f"{tally.wins[key] / tally.battles:.1%}")

    spreads = _table("In a battle", "Mean", "Median", "8 in 10 within")
    spreads.add_row("Rounds", *_spread(tally.rounds))
    if tally.margins:
        for side, scores in zip(tally.sides, tally.scores, strict=True):
            spreads.add_row(f"Score of {_side_name(battle, side)}", *_spread(scores))
        spreads.add_row(f"Margin for {first}", *_spread(tally.margins))

    faints = _table("Pokémon", "Faints a battle")
    for key, name in tally.party.items():
        team = f" ({_side_name(battle, battle.fighters[key].side)})" if isinstance(battle, UniteBattle) else ""
        faints.add_row(name + team, f"{tally.faints_a_battle(key):.2f}")

    console.print(wins, spreads, faints)
    if isinstance(battle, UniteBattle):
        console.print(f"The wilds were played at the {levels[battle.badged_side]} level.")
    minutes = plural(max(1, round(tally.table_minutes)), "minute")
    console.print(f"About {minutes} at the table, in {tally.turns / tally.battles:.0f} turns. {TABLE_TIME_ASSUMPTION}")
    if tally.by_hand:
        console.print(f"Left out, because the Storyteller plays them by hand: {', '.join(sorted(tally.by_hand))}.")


def _table(subject: str, *numbers: str) -> Table:
    table = Table(subject)
    for heading in numbers:
        table.add_column(heading, justify="right")
    return table


def _spread(spread: Spread) -> tuple[str, str, str]:
    return f"{spread.mean:.1f}", str(spread.percentile(50)), f"{spread.percentile(10)} to {spread.percentile(90)}"


def _win_rate(tally: Tally) -> str:
    low, high = tally.interval
    return f"{tally.win_rate:.1%} (95% interval {low:.1%} to {high:.1%})"


def _side_name(battle: Contest, side: str) -> str:
    return battle.team_name(side) if isinstance(battle, UniteBattle) else side.title()
