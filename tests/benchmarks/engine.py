"""Turns a second on one core, beside Pokémon Showdown's moves a second.

    python -m tests.benchmarks.engine [--showdown PATH_TO_BENCH_JS] [--seconds S]

The yardstick is a Node script that prints one number; NODE_PATH must lead to its packages.
"""

import argparse
import os
import subprocess
from random import Random
from time import perf_counter, process_time

from game.content.dex.pokedex import starter_pokedex
from game.content.encounter.loading import load_encounter, shipped_encounters
from game.modes.unite.fog import is_fogged
from game.modes.unite.state import UniteBattle
from game.play.simulation import STORYTELLER, play_series
from tests.support.scripts import encounter_from

LEVELS = ("random", "smart")
SPECIES = sorted(species.name for species in starter_pokedex().species.values())
WILD_ZONES = ("center", "top-nest", "bottom-nest", "left-gate", "right-gate", "left-top-grove", "right-bottom-grove")


def crowd(random, size, badged=False, rank="Amateur"):
    badges = [{"badge": random.randint(1, 3)} if badged else {"rank": rank} for _ in range(size)]
    return [{"species": random.choice(SPECIES)} | badge for badge in badges]


def star(seed, lanes=3, queue=3, team=2, rank="Amateur", **more):
    random = Random(seed)
    trainers = [{"team": crowd(random, team, rank=rank)} for _ in range(lanes)]
    queues = [{"enemies": crowd(random, queue, True)} for _ in range(lanes)]
    return encounter_from({"mode": "star", "trainers": trainers, "lanes": queues} | more).battle


def unite(seed, size=5, wilds=1, **more):
    random = Random(seed)
    teams = {side: {"team": crowd(random, size)} for side in ("left", "right")}
    wild = {zone: crowd(random, 1, True) * wilds for zone in WILD_ZONES}
    return encounter_from({"mode": "unite", "teams": teams, "wild": wild} | more).battle


def nest(rounds, queue=1):
    """Enemies that fall at a touch and keep coming, and a party that outlasts them, so that the fainted pile up."""
    wall = {"species": "Wall", "rank": "Ace", "moves": ["Tackle", "Ember", "Recover"]}
    grub = {"species": "Caterpie", "badge": 1, "rank": "Starter", "moves": ["String Shot"]}
    return encounter_from(
        {
            "mode": "star",
            "species": {"Wall": {"types": ["Normal"], "hp": 99, "base": [3] * 5, "limits": [10] * 5}},
            "rules": {"hit_limit": 0},
            "trainers": [{"team": [wall] * 3} for _ in range(3)],
            "lanes": [{"enemies": [grub] * queue} for _ in range(3)],
            "waves": [{"round": 2, "every": 1, "lane": lane, "enemies": [grub]} for lane in (1, 2, 3)],
            "victory": {"survive_rounds": rounds},
        }
    ).battle


def encounters():
    for name, path in shipped_encounters().items():
        yield name, load_encounter(path).battle
    yield "random 1 lane", star(109, lanes=1)
    yield "random 2 lanes", star(101, lanes=2)
    yield "random 5 lanes", star(102, lanes=5, queue=4)
    yield "random 4 lanes, any reach", star(103, lanes=4, rules={"reach": "any"})
    yield "random 8 lanes", star(110, lanes=8)
    yield "random 1v1", unite(111, size=1)
    yield "random 3v3", unite(104, size=3)
    yield "random 5v5 in rain", unite(105, weather="rain")
    yield "random 5v5", unite(106, fog=True)
    yield "random 8v8", unite(112, size=8, fog=True)


def growths():
    """Each gives a battle, and the same with ten times as much of one thing."""
    restock = [{"round": 2, "every": 4, "zone": "center", "wild": ["Rattata(1)"]}]
    yield "Star, 30 to 300 enemies", nest(20, queue=10), nest(20, queue=100)
    yield "Star, 20 to 200 rounds", nest(20), nest(200)
    yield "Unite, 7 to 70 wilds", unite(107), unite(107, wilds=10)
    for label, fog in (("Unite", False), ("Unite in fog", True)):
        yield f"{label}, 10 to 100 rounds", *(unite(108, rounds=n, waves=restock, fog=fog) for n in (10, 100))


def turns_a_second(battle, level, seconds):
    """By this process's CPU time, with every seat at the one level, and each battle's copy and set-up included."""
    levels = dict.fromkeys((*battle.sides, battle.badged_side, STORYTELLER), level)
    turns, battles, began = 0, 0, process_time()
    while not battles or process_time() - began < seconds:
        turns += play_series(battle, levels, 0, [battles]).turns
        battles += 1
    return turns / (process_time() - began)


def showdown_moves_a_second(script):
    """The script goes by the wall clock, and its JIT wants a second core, so a busy machine slows it more than us."""
    began, before = perf_counter(), os.times()
    speed = float(subprocess.run(["node", script], check=True, stdout=subprocess.PIPE).stdout)
    after = os.times()
    used = after.children_user + after.children_system - before.children_user - before.children_system
    share = used / (perf_counter() - began)
    print(f"Showdown: {speed:,.0f} moves a second")
    if 0 < share < 1:  # Windows does not time children.
        print(f"It had only {share:.0%} of a core, so the multiples are too high: run this on a quiet machine.")
    print()
    return speed


def mode(battle):
    return "Unite, fog" if is_fogged(battle) else "Unite" if isinstance(battle, UniteBattle) else "Star"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--showdown", metavar="PATH_TO_BENCH_JS", help="the yardstick's script")
    parser.add_argument("--seconds", type=float, default=1.0, help="for each figure (default 1)")
    options = parser.parse_args()

    yardstick = showdown_moves_a_second(options.showdown) if options.showdown else None

    print(f"{'Turns a second':<42}" + "".join(f"{level:>18}" for level in LEVELS))
    for name, battle in encounters():
        speeds = (turns_a_second(battle, level, options.seconds) for level in LEVELS)
        cells = (f"{speed:,.0f}" + (f" ({speed / yardstick:.1f}x)" if yardstick else "") for speed in speeds)
        print(f"{name:<30}{mode(battle):<12}" + "".join(f"{cell:>18}" for cell in cells), flush=True)

    print(f"\n{'Microseconds a turn':<42}" + "".join(f"{level:>24}" for level in LEVELS))
    for name, *pair in growths():
        costs = ([1e6 / turns_a_second(battle, level, options.seconds) for battle in pair] for level in LEVELS)
        cells = (f"{small:.0f} to {large:.0f} ({large / small:.2f}x)" for small, large in costs)
        print(f"{name:<42}" + "".join(f"{cell:>24}" for cell in cells), flush=True)


if __name__ == "__main__":
    main()
