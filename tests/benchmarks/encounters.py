"""Simulate the shipped encounters, and write their figures to encounters/balance.json.

python -m tests.benchmarks.encounters [-n BATTLES] [NAME ...]
"""

import argparse
import json
import os
from hashlib import sha256
from tempfile import TemporaryDirectory

from game.content.catalogue import BALANCE_BATTLES, BALANCE_FILE, BALANCE_SEED
from game.content.encounter.loading import load_encounter, shipped_encounters
from game.play.simulation import Simulation


def digest(path):
    """The same whichever line ends a checkout has."""
    return sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest()[:16]


def measure(path, battles):
    tally = Simulation(load_encounter(path).battle, battles, BALANCE_SEED).wait()
    return {
        "win_rate": round(tally.win_rate, 3),
        "rounds": round(tally.rounds.mean, 1),
        "minutes": round(tally.table_minutes, 1),
        "battles": tally.battles,
        "seed": BALANCE_SEED,
        "digest": digest(path),
    }


def main():
    shipped = shipped_encounters()
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", metavar="NAME", nargs="*", help="only these encounters (default all)")
    parser.add_argument("-n", dest="battles", type=int, default=BALANCE_BATTLES, help="for each (default %(default)s)")
    options = parser.parse_args()
    if unknown := set(options.names) - set(shipped):
        parser.error(f"{', '.join(sorted(unknown))}: use one of {', '.join(shipped)}")
    if options.battles < 1:
        parser.error("-n takes 1 or more")

    # The order in the file is the start screen's, so it is kept, and a new encounter goes last.
    files = {path.name for path in shipped.values()}
    earlier = json.loads(BALANCE_FILE.read_bytes()) if BALANCE_FILE.exists() else {}
    figures = {name: one for name, one in earlier.items() if name in files}
    for name in options.names or shipped:
        figures[shipped[name].name] = measure(shipped[name], options.battles)
        print(name, figures[shipped[name].name], flush=True)
    BALANCE_FILE.write_text(json.dumps(figures, indent=2) + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    # An installed Pokédex or the user's homebrew would change the figures.
    with TemporaryDirectory() as os.environ["ROYALE_HOME"]:
        main()
