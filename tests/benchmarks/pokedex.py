"""What the full Pokédex costs, and a sweep of every species. It needs a copy of the dataset.

python -m tests.benchmarks.pokedex [--sweep]
"""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import yaml

from game.content.builds import build_notes
from game.content.dex.search import search_species
from game.content.encounter.casting import make_sheet
from game.content.encounter.loading import load_encounter
from game.play.simulation.playout import play_out
from game.rules.sheet import RANKS
from tests.support.full_dex import full_pokedex, install_dataset

RUNS = 15
FIRST_FRAME = "from game.ui.app import App; app = App(); app.tick(0)"
LOAD = "from game.content.encounter.loading import *; load_encounter(locate({!r}))"


def lanes(players, enemies, rank="Amateur"):
    team = [{"species": name, "rank": rank} for name in players]
    return {"mode": "star", "trainers": [{"team": team}], "lanes": [{"enemies": [name]} for name in enemies]}


def match(players, enemies, rank):
    left, right = ([{"species": name, "rank": rank} for name in names] for names in (players, enemies))
    teams = {"left": {"team": left}, "right": {"team": right}}
    return {"mode": "unite", "rounds": 4, "rules": {"evolve_at": [1, 2]}, "teams": teams, "wild": {"center": enemies}}


def written(encounter, path):
    path.write_text(yaml.safe_dump(encounter))
    return str(path)


def processor_time(code, home):
    """Of a whole new process. Unlike the clock's, it hardly depends on what else is running."""
    environment = os.environ | {"ROYALE_HOME": str(home), "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    report = "; import time; print(time.process_time())"
    output = subprocess.run([sys.executable, "-c", code + report], env=environment, capture_output=True, check=True)
    return float(output.stdout.split()[-1])


def compare(folder):
    starters = written(lanes(["Pikachu", "Machop", "Eevee"], ["Zubat", "Ekans", "Grimer"]), folder / "starters.yaml")
    others = written(lanes(["Garchomp", "Mr. Mime", "Toxapex"], ["Absol", "Klefki", "Lapras"]), folder / "others.yaml")
    for label, without, with_it in (
        ("first frame", FIRST_FRAME, FIRST_FRAME),
        ("loading team-rocket", LOAD.format("team-rocket"), LOAD.format("team-rocket")),
        ("loading aeos-island", LOAD.format("aeos-island"), LOAD.format("aeos-island")),
        ("six starter species, then six others", LOAD.format(starters), LOAD.format(others)),
    ):
        pairs = [(processor_time(without, folder / "bare"), processor_time(with_it, folder)) for _ in range(RUNS)]
        bare, full = map(median, zip(*pairs, strict=True))
        print(f"{label}: {bare * 1000:.0f} ms without, {full * 1000:.0f} ms with ({full / bare - 1:+.0%})", flush=True)
    listing, times = full_pokedex().listing, []
    for typed in (name[:length] for name in ("alolan raichu", "fire", "mr mime") for length in range(len(name))):
        began = time.process_time()
        search_species(listing, typed)
        times.append(time.process_time() - began)
    print(f"a search of {len(listing)} species: {median(times) * 1000:.1f} ms, the first {times[0] * 1000:.0f} ms")


def sweep(folder):
    dex = full_pokedex()
    builds = [(one, rank, frail) for one in dex.species.values() for rank in RANKS.values() for frail in (False, True)]
    illegal = [one.name for one, *how in builds if any(build_notes(dex, one, make_sheet(dex, one, *how)))]
    print(f"{len(builds)} builds, {len(illegal)} illegal", *illegal, flush=True)
    names, ranks, battles = list(dex.species.names.values()), list(RANKS), 0
    for number, at in enumerate(range(0, len(names), 4)):
        for mode in (lanes, match):
            encounter = mode(names[at : at + 4], names[-at - 4 :][:4], ranks[number % len(ranks)])
            battle = load_encounter(Path(written(encounter, folder / "sweep.yaml"))).battle
            battles += play_out(battle, {}, number).battles
    print(f"{battles} battles, with every species in both modes")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--sweep", action="store_true", help="build every species at every rank, and fight with each")
    with TemporaryDirectory() as folder:
        os.environ["ROYALE_HOME"] = folder
        install_dataset()
        (sweep if parser.parse_args().sweep else compare)(Path(folder))


if __name__ == "__main__":
    main()
