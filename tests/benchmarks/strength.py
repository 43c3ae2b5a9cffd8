"""How strong the smart player is, on seeded random teams: `python -m tests.benchmarks.strength`."""

import argparse
import gc
import time
from collections import Counter, defaultdict
from random import Random
from unittest.mock import patch

from game.ai.levels import LEVELS
from game.ai.smart.memory import forget
from game.ai.smart.player import Smart
from game.content.dex.pokedex import starter_pokedex
from game.play.simulation.playout import STORYTELLER, play_out
from tests.support.scripts import encounter_from

FIRST_REPORTED_SEED = 100_000  # the weights were tuned on seeds below 10,000
SPECIES = [species.name for species in starter_pokedex().species.values()]
RANKS = ["Starter", "Beginner", "Amateur", "Ace", "Pro"]
SIZES = [5] * 6 + [3] * 6 + [1, 2, 4, 6, 7, 8]
# Each map's wilds, by badge level. Zones that mirror each other hold the same species.
WILDS = {
    "aeos-island": [
        (1, "left-top-grove", "right-top-grove"),
        (1, "left-bottom-grove", "right-bottom-grove"),
        (2, "left-gate", "right-gate"),
        (2, "top-nest"),
        (2, "bottom-nest"),
        (3, "center"),
    ],
    "twin-coves": [(1, "left-wood", "right-wood"), (2, "beacon"), (2, "reef"), (3, "causeway")],
}


def _pokemon(random, rank, **more):
    return {"species": random.choice(SPECIES), "rank": RANKS[max(0, rank)]} | more


def mirror_match(seed):
    """A ten-round Unite Battle between two copies of one team, and the groups that it is counted in."""
    random = Random(f"unite {seed}")
    rank, size = random.randrange(len(RANKS)), random.choice(SIZES)
    board, fog = random.choice(list(WILDS)), random.random() < 0.25
    team = [_pokemon(random, rank) for _ in range(size)]
    wild = {}
    for badge, *zones in WILDS[board]:
        wild |= dict.fromkeys(zones, (_pokemon(random, rank - 1, badge=badge),))
    teams = {side: {"team": team} for side in ("left", "right")}
    battle = encounter_from({"mode": "unite", "map": board, "fog": fog, "teams": teams, "wild": wild}).battle
    return battle, (f"{size}v{size}", RANKS[rank], board, "fog" if fog else "no fog")


def star_battle(seed):
    random = Random(f"star {seed}")
    rank, lanes = random.randrange(len(RANKS)), random.randint(1, 5)

    def queue():
        badges = random.choices([1, 2, 3], [3, 3, 1] if rank else [3, 1, 0], k=random.randint(2, 6))
        return [_pokemon(random, rank - 1, badge=badge) for badge in badges]

    data = {
        "mode": "star",
        "trainers": [{"team": [_pokemon(random, rank) for _ in range(random.randint(1, 2))]} for _ in range(lanes)],
        "lanes": [{"enemies": queue()} for _ in range(lanes)],
        "boss": [_pokemon(random, rank)] if random.random() < 0.25 else [],
    }
    return encounter_from(data).battle


def mean_and_margin(results):
    """The 95% interval takes each seed as one sample, because the games of one seed share their teams."""
    count = len(results)
    mean = sum(results) / count
    return mean, 1.96 * (sum((one - mean) ** 2 for one in results) / max(1, count - 1) / count) ** 0.5


def _line(label, results, sign=""):
    mean, margin = mean_and_margin(results)
    return f"  {label:<44}{mean:>{sign}7.1%} ± {margin:.1%}  ({len(results)} seeds)"


def report_unite(seeds, rival):
    wins, draws = defaultdict(list), 0
    for seed in seeds:
        battle, groups = mirror_match(seed)
        won = 0
        for side, other in (("left", "right"), ("right", "left")):
            outcome = play_out(battle.copy(), {other: rival}, f"{seed}/{side}").wins
            won, draws = won + outcome[side], draws + outcome["draw"]
        for group in ("", *groups):
            wins[group].append(won / 2)
    print(f"Unite, smart against {rival}: {2 * len(seeds)} matches, {draws} drawn")
    for group in sorted(wins):
        print(_line(group or "wins", wins[group]))


def report_star(seeds):
    pairings = [("greedy", "greedy"), ("smart", "greedy"), ("greedy", "smart"), ("smart", "smart")]
    outcomes = {pairing: [] for pairing in pairings}
    for seed in seeds:
        battle = star_battle(seed)
        for players, enemies in pairings:
            levels = {"players": players, "enemies": enemies, STORYTELLER: enemies}
            outcomes[players, enemies].append(play_out(battle.copy(), levels, seed).wins)
    print(f"Star, {len(seeds)} encounters")
    for (players, enemies), wins in outcomes.items():
        label = f"{players} players beat {enemies} enemies"
        print(_line(label, [one["players"] for one in wins]), f"{sum(wins, Counter())['unfinished']} unfinished")
    for side, pairing in (("players", pairings[1]), ("enemies", pairings[2])):
        gains = [new[side] - old[side] for new, old in zip(outcomes[pairing], outcomes[pairings[0]], strict=True)]
        print(_line(f"smart's gain over greedy as the {side}", gains, "+"))


class _Timed:
    """The smart player, with the CPU time of each of its decisions."""

    def __init__(self):
        self.policy, self.seconds = Smart(), []

    def __getattr__(self, name):
        def timed(*arguments):
            began = time.process_time()
            decision = getattr(self.policy, name)(*arguments)
            self.seconds.append(time.process_time() - began)
            return decision

        return timed


def report_delays(seeds):
    """As in the window: start-up is frozen out of garbage collection, and each battle begins with nothing known."""
    gc.collect()
    gc.freeze()
    for mode, make in (("Unite", lambda seed: mirror_match(seed)[0]), ("Star", star_battle)):
        timed = _Timed()
        with patch.dict(LEVELS, smart=timed):
            for seed in seeds:
                forget()
                play_out(make(seed), {}, seed)
        times = sorted(1000 * seconds for seconds in timed.seconds)
        median, rare, worst = (times[int(share * (len(times) - 1))] for share in (0.5, 0.999, 1))
        print(f"{mode}, {len(times):,} decisions: median {median:.2f} ms, 99.9% {rare:.1f} ms, worst {worst:.1f} ms")


def main():
    parts = ["random", "greedy", "star", "delays"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=200, help="how many encounters to draw")
    parser.add_argument("--first", type=int, default=FIRST_REPORTED_SEED, help="the first seed")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    options = parser.parse_args()
    seeds = range(options.first, options.first + options.seeds)
    for rival in ("random", "greedy"):
        if rival in options.only:
            report_unite(seeds, rival)
    if "star" in options.only:
        report_star(seeds)
    if "delays" in options.only:
        report_delays(seeds[:40])


if __name__ == "__main__":
    main()
