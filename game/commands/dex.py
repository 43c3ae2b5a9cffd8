"""`royale dex`"""

import json
import sys
from dataclasses import replace

from rich.console import Console
from rich.progress import BarColumn, TextColumn
from rich.progress import Progress as Bar
from rich.table import Table

from game.content.dex.coverage import GRADES, Coverage, coverage
from game.content.dex.homebrew import pokedex_in_use
from game.content.dex.install import install, summary
from game.content.dex.sources import Progress, default_source
from game.content.dex.store import store_path

_INTERRUPTED = 130


def run(task: str, source: str | None = None, edition: int = 2, as_json: bool = False) -> int:
    if task == "install":
        return _install(default_source() if source is None else source)
    dex = pokedex_in_use(edition)
    for note in dex.notes:
        print(note, file=sys.stderr)
    if as_json:
        print(json.dumps(coverage(dex)))
        return 0
    _report(f"The {'full' if dex.dataset else 'starter'} Pokédex, edition {edition}", coverage(dex))
    if not dex.dataset:
        print("\n`royale dex install` adds every other species, move, ability and item.")
    return 0


def _install(source: str) -> int:
    from game.ui.art.decoding import decodes  # pygame is slow to load, and only pictures need it

    print(f"Installing from {source}", flush=True)
    console = Console(stderr=True)
    columns = (TextColumn("{task.description}"), BarColumn(), TextColumn("{task.fields[amount]}"))
    try:
        with Bar(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task("", total=None, amount="")

            def watch(progress: Progress) -> None:
                stage, done, total, _ = progress
                bar.update(task, description=stage, completed=done, total=total, amount=progress.amount)

            installed = install(source, watch, decodes)
    except KeyboardInterrupt:
        print("Cancelled. The Pokédex is as it was.", file=sys.stderr)
        return _INTERRUPTED
    notes = [replace(note, message=f"note: {note.message}") for note in installed.notes]
    print(*notes, *summary(installed.counts), f"With {installed.pictures:,} pictures, in {store_path()}", sep="\n")
    return 0


def _report(title: str, found: Coverage) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    table = Table("", box=None)
    for heading in ("Automatic", "Assisted", "No battle effect", "Share automatic"):
        table.add_column(heading, justify="right")
    for kind, names in found.items():
        automatic, assisted, idle = (len(names[grade]) for grade in GRADES)
        # Rounded down, so that 100% means all.
        share = f"{100 * automatic // (automatic + assisted)}%" if automatic + assisted else ""
        table.add_row(kind.title(), str(automatic), str(assisted), str(idle), share)
    console.print(title, style="bold")
    console.print(table)
    for kind, names in found.items():
        headings = {"assisted": f"Assisted {kind}", "no_battle_effect": f"{kind.title()} with no battle effect"}
        for grade, heading in headings.items():
            if names[grade]:
                console.print(f"\n{heading}", style="bold")
                console.print(", ".join(names[grade]))
    console.print("\nAll the others are automatic; --json lists them too. The share is of those with an effect.")
