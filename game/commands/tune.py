"""`royale tune`"""

import json
import os
import secrets
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn
from rich.table import Table

from game.content.encounter.loading import load_encounter, locate
from game.content.problems import FileError, Problem
from game.play.report import side_title
from game.play.save_file import is_save
from game.play.simulation import Tally
from game.play.simulation.figures import figures
from game.play.tuning.job import Tuning
from game.play.tuning.proposal import Proposal
from game.play.tuning.targets import Target


def run(file: str, target: str | int, output: Path | None, seed: int | None, jobs: int | None, as_json: bool) -> int:
    path = locate(file)
    if is_save(path):
        raise FileError(Problem(str(path), 1, "this is a save, whose cast is settled; tune its encounter instead"))
    if output:
        _check_output(output)
    encounter = load_encounter(path)
    seed = next(one for one in (seed, encounter.seed, secrets.randbits(32)) if one is not None)
    tuning = Tuning(encounter, path, Target.of(target, encounter.battle), seed, jobs)
    try:
        _watch(tuning)
    finally:
        tuning.cancel()
    proposal = tuning.proposal
    if proposal is None:
        raise tuning.error or FileError(Problem(str(path), 1, f"tuning failed with seed {seed}"))

    if output:
        proposal.write(output)
    if as_json:
        print(json.dumps(_as_data(tuning, proposal, output)))
    else:
        _report(tuning, proposal, output)
    return 0


def _check_output(output: Path) -> None:
    """Before the wait, and not after it."""
    if os.path.lexists(output):
        raise FileError(Problem(str(output), 1, "this already exists, and would be lost; give -o another name"))
    if not os.path.isdir(output.parent):  # noqa: PTH112 - Path.is_dir raises on a name that is too long
        raise FileError(Problem(str(output), 1, "there is no such folder; make it, or give -o another path"))


def _console(stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False, soft_wrap=True)


def _watch(tuning: Tuning) -> None:
    console = _console(stderr=True)
    columns = (BarColumn(bar_width=10), TimeElapsedColumn(), TextColumn("{task.description}", markup=False))
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("", total=1)
        tuning.start()
        while not tuning.wait(0.1):
            progress.update(task, completed=tuning.share, description=f"{tuning.stage} ({tuning.battles} battles)")


def _as_data(tuning: Tuning, proposal: Proposal, output: Path | None) -> dict[str, object]:
    return {
        "title": tuning.encounter.battle.title,
        "target": proposal.target.rate,
        "outcome": proposal.outcome,
        "verdict": proposal.verdict,
        "changes": [str(change) for change in proposal.changes],
        "before": figures(proposal.before),
        "after": figures(proposal.after),
        "seed": tuning.seed,
        "confirmation_seed": proposal.seed,
        "levels": tuning.levels,
        "battles": tuning.battles,
        "output": str(output) if output else None,
    }


def _report(tuning: Tuning, proposal: Proposal, output: Path | None) -> None:
    console, battle = _console(), tuning.encounter.battle
    console.print(f"{battle.title}: {tuning.battles} battles, seed {tuning.seed}", style="bold")
    console.print(proposal.verdict)
    for change in proposal.changes:
        console.print(f"  {change}")
    table = Table("")
    for heading in (f"{side_title(battle, battle.sides[0])} win", "95% interval", "Rounds", "Minutes", "Battles"):
        table.add_column(heading, justify="right")
    if proposal.changes:
        table.add_row("Before", *_cells(proposal.before))
    table.add_row("After" if proposal.changes else "As it is", *_cells(proposal.after))
    console.print(table)
    console.print(f"The last row is from battles that the search never saw (seed {proposal.seed}).")
    if output:
        console.print(f"Written to {output}")
    elif proposal.changes:
        console.print(f"To keep it, run this again with --seed {tuning.seed} -o NEW.yaml")


def _cells(tally: Tally) -> tuple[str, ...]:
    low, high = tally.interval
    length = f"{tally.rounds.mean:.1f}", f"{tally.table_minutes:.0f}"
    return f"{tally.win_rate:.1%}", f"{low:.1%} to {high:.1%}", *length, str(tally.battles)
