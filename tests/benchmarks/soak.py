"""Long seeded runs, of which the tests hold short ones.

    python -m tests.benchmarks.soak decisions|events|kills COUNT [--seed S]

`decisions` uses the full Pokédex where $POKEROLE_DATA names a copy of the dataset. A fault gives exit status 1.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
import traceback
from collections import Counter
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random

PLAYER = """
import sys
from random import Random
from game.play.autosave import Autosave
from tests.support.random_play import decide, random_session

random = Random(sys.argv[1])
session = Autosave.start(random_session(random, random.choice(["star", "unite"]), 4)).session
while True:
    print(session.history.cursor, flush=True)
    session.undo() if session.battle.winner else decide(session, random)
"""


def decisions(total, seed, fault):
    from game.modes.unite.fog import is_fogged
    from tests.modes.test_random_play import check_fog, play_out
    from tests.support.full_dex import DATASET, install_dataset
    from tests.support.random_play import SPECIES, random_session, use_full_pokedex

    if DATASET.is_dir():
        install_dataset()
        use_full_pokedex()
    made = 0
    for number in count(seed):
        random = Random(f"soak {number}")
        try:
            session = random_session(random, ("star", "unite")[number % 2], random.randint(1, 8))
            for _ in play_out(session, random, random.choice([0, 0, 0.05])):
                made += 1
                if is_fogged(session.battle) and made % 5 == 0:
                    check_fog(session)
        except KeyboardInterrupt:
            raise
        except BaseException:  # pytest.fail is no Exception
            fault(number)
        if made >= total:
            break
    return f"{made} decisions in {number - seed + 1} battles, from {max(map(len, SPECIES.values()))} species"


def events(total, seed, fault):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    from tests.support.gallery import GALLERY
    from tests.support.monkey import mash
    from tests.support.player import Player

    home, names, each = os.environ["ROYALE_HOME"], list(GALLERY), 250
    for number in range(seed, seed + total // each):
        with tempfile.TemporaryDirectory(dir=home) as own:
            os.environ["ROYALE_HOME"] = own
            with closing(Player((640, 400))) as player:
                try:
                    GALLERY[names[number % len(names)]](player)
                    mash(player, Random(number), each)
                except Exception:
                    fault(number)
    return f"{total // each * each} events, from each of {len(names)} screens"


def kills(total, seed, fault):
    """The player says which moment it has saved, so the save must open there, or one on."""
    from game.play.autosave import Autosave

    home, in_mid_attack = Path(os.environ["ROYALE_HOME"]), 0
    for number in range(seed, seed + total):
        os.environ["ROYALE_HOME"] = str(home / str(number))
        with subprocess.Popen([sys.executable, "-c", PLAYER, str(number)], stdout=subprocess.PIPE, text=True) as game:
            first = game.stdout.readline()
            time.sleep(Random(number).uniform(0, 0.25))
            game.kill()
            last = int((first + game.stdout.read()).split()[-1])
        try:
            (path,) = (home / str(number) / "saves").glob("*.royale")
            with closing(Autosave.resume(path)) as autosave:
                session, history = autosave.session, autosave.session.history
                assert not autosave.notice
                # A finished battle is undone, which may go back several moments at once.
                assert history.cursor in (last, last + 1) or (session.is_rewound and len(history) == last + 1)
                in_mid_attack += session.question is not None
                while history.undo_target() is not None:
                    session.undo()
        except Exception:
            fault(number)
    return f"{total} kills, {in_mid_attack} of them in mid-attack"


def main():
    runs = {run.__name__: run for run in (decisions, events, kills)}
    parser = argparse.ArgumentParser()
    parser.add_argument("run", choices=runs)
    parser.add_argument("count", type=int)
    parser.add_argument("--seed", type=int, default=0)
    options, faults = parser.parse_args(), Counter()

    def fault(number):
        place = traceback.extract_tb(sys.exception().__traceback__)[-1][:2]
        if not faults[place]:
            print(f"seed {number}:\n{traceback.format_exc(limit=-4)}", flush=True)
        faults[place] += 1

    with tempfile.TemporaryDirectory() as home:
        os.environ.update(ROYALE_HOME=home, ROYALE_DEX_SOURCE=str(Path(home, "no-such-dataset")))
        print(f"{runs[options.run](options.count, options.seed, fault)}: {faults.total()} faults")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
