"""How strong the smart player is, on seeded random teams: `python -m tests.benchmarks.strength`."""

import argparse
import time
from collections import Counter, defaultdict
from random import Random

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


def report_speed(seeds, repeats=10):
    """An encounter's first battle fills the tables of odds, and the later ones reuse them, as in a simulation."""
    for mode, make in (("Unite", lambda seed: mirror_match(seed)[0]), ("Star", star_battle)):
        turns, seconds = Counter(), Counter()
        for seed in seeds:
            battle = make(seed)
            for number in range(repeats):
                started = time.process_time()
                turns[bool(number)] += play_out(battle.copy(), {}, f"{seed}/{number}").turns
                seconds[bool(number)] += time.process_time() - started
        first, later = (turns[again] / seconds[again] for again in (False, True))
        print(f"{mode}, every seat smart: {first:,.0f} turns a second in a first battle, {later:,.0f} in the next nine")


def main():
    parts = ["random", "greedy", "star", "speed"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=300, help="how many encounters to draw")
    parser.add_argument("--first", type=int, default=FIRST_REPORTED_SEED, help="the first seed")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    options = parser.parse_args()
    seeds = range(options.first, options.first + options.seeds)
    for rival in ("random", "greedy"):
        if rival in options.only:
            report_unite(seeds, rival)
    if "star" in options.only:
        report_star(seeds)
    if "speed" in options.only:
        report_speed(seeds[:15])


if __name__ == "__main__":
    main()
