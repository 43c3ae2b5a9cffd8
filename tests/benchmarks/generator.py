"""How near the generator's fights come to their targets, for random parties, on dice that it never saw.

python -m tests.benchmarks.generator star|unite [PARTIES] [FIRST_SEED]
"""

import sys
from random import Random
from statistics import mean, median
from time import monotonic

from game.content.dex.homebrew import pokedex_in_use
from game.play.drafting import edits
from game.play.drafting.cast import Cast
from game.play.drafting.draft import blank
from game.play.drafting.review import Review
from game.play.drafting.switching import switch_mode
from game.play.generating.generation import Generation
from game.play.generating.orders import Order
from game.play.generating.themes import GANGS, Theme
from game.play.simulation import Simulation
from game.play.tuning.targets import NAMES
from game.rules.sheet import RANKS
from game.rules.type_chart import TYPES

FRESH_BATTLES = {"star": 200, "unite": 100}


def random_party(mode, random):
    dex, data = pokedex_in_use(), blank()
    rank = random.choice(list(RANKS)[:5])
    pool = Theme("Any").kinds(dex, RANKS[rank], 12, random)
    for number in range(random.randint(1, 5) if mode == "star" else random.randint(2, 5)):
        for _ in range(random.choice((1, 1, 2)) if mode == "star" else 1):
            edits.seat_party(data, [(f"Player {number + 1}", {"species": random.choice(pool).name, "rank": rank})])
    if mode == "unite":
        switch_mode(data, Cast(data))
    return data


def main(mode, parties="10", first_seed="1"):
    rates, misses, seconds = {name: [] for name in NAMES}, [], []
    for seed in range(int(first_seed), int(first_seed) + int(parties)):
        random = Random(seed)
        review = Review(random_party(mode, random))
        theme = random.choice([random.choice(GANGS), Theme.of_type(random.choice(list(TYPES)))])
        print(f"{seed}: {len(review.cast.party)} {review.cast.party_rank.name} against {theme.name}:", end="")
        for name in NAMES:
            began, generation = monotonic(), Generation(review, Order(theme, name, seed))
            while not generation.advance(None):
                pass
            seconds.append(monotonic() - began)
            made = Review(generation.result)
            tally = Simulation(made.encounter.battle, FRESH_BATTLES[mode], -seed).wait()
            rates[name].append(tally.win_rate)
            misses.append(abs(tally.win_rate - generation.target.rate))
            foes = len(made.cast.members) - len(made.cast.party)
            print(f"  {tally.win_rate:.0%} ({foes} foes, {tally.table_minutes:.0f} min, {tally.capped} capped)", end="")
        print(flush=True)
    for name, found in rates.items():
        print(f"{name}: mean {mean(found):.0%}, from {min(found):.0%} to {max(found):.0%}")
    in_order = sum(easy > fair > hard for easy, fair, hard in zip(*rates.values(), strict=True))
    print(f"in order for {in_order} of {parties}; mean miss {mean(misses):.1%}; median {median(seconds):.0f} s each")


if __name__ == "__main__":
    main(*sys.argv[1:])
