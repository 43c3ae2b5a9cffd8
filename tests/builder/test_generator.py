from random import Random

import pytest

from game.content.dex.pokedex import starter_pokedex
from game.play.drafting import edits
from game.play.drafting.crowds import LEFT, RIGHT
from game.play.drafting.draft import blank
from game.play.drafting.review import Review, map_called
from game.play.drafting.switching import switch_mode
from game.play.generating.calibration import calibrate
from game.play.generating.orders import Candidates, Order
from game.play.generating.themes import GANGS, Theme
from game.play.generating.wilds import wilds
from game.rules.sheet import RANKS
from tests.support.full_dex import full_pokedex, needs_dataset


def party(rank, size=3):
    data = blank()
    edits.seat_party(data, [(None, {"species": "Eevee", "rank": rank}) for _ in range(size)])
    return data


@pytest.mark.parametrize("target", [0.9, 0.7, 0.45])
@pytest.mark.parametrize("slope", [0.01, 0.04])
def test_calibration_finds_the_rung_from_noisy_battles(target, slope):
    random, misses = Random(1), []

    def rate(rung):
        return min(1, max(0, 1.2 - slope * rung))

    for _ in range(5):
        probes = calibrate(int, 120, target)
        rung, count = next(probes)
        with pytest.raises(StopIteration) as stop:
            while True:
                rung, count = probes.send(sum(random.random() < rate(rung) for _ in range(count)))
        misses.append(abs(rate(stop.value.value[0]) - target))
    assert sum(misses) / len(misses) < 0.05


@pytest.mark.parametrize("rank", ["Starter", "Amateur", "Champion"])
@pytest.mark.parametrize("theme", [GANGS[0], GANGS[3], Theme.of_type("Fairy")], ids=lambda theme: theme.name)
def test_every_horde_loads_and_follows_the_advice(theme, rank):
    candidates = Candidates(Review(party(rank)), Order(theme, "fair", 1, boss=True))
    for rung in (0, 3, len(candidates) // 2, len(candidates) - 1):
        assert Review(candidates.at(rung)).remarks == []


def test_rivals_run_from_fewer_and_weaker_to_more_and_stronger():
    data = party("Amateur")
    switch_mode(data, Review(data).cast)
    candidates = Candidates(Review(data), Order(GANGS[1], "fair", 1))
    weakest, strongest = (Review(candidates.at(rung)).cast for rung in (0, len(candidates) - 1))
    assert len(weakest.of(RIGHT)) < len(weakest.of(LEFT)) < len(strongest.of(RIGHT))
    assert [cast.of(RIGHT)[0].sheet.rank.name for cast in (weakest, strongest)] == ["Starter", "Pro"]


@pytest.mark.parametrize("name", ["aeos-island", "twin-coves"])
def test_both_teams_are_equally_near_to_the_same_wilds(name):
    zone_map, random = map_called(name)[0], Random(1)
    placed = wilds(Theme("Any").kinds(starter_pokedex(), RANKS["Beginner"], 10, random), zone_map, "fair")
    left, right = (
        sorted((len(zone_map.routes[base][zone]), wild.species, wild.badge) for zone, wild in placed.items())
        for base in zone_map.bases.values()
    )
    assert left == right
    assert len({badge for _, _, badge in left}) > 1


@needs_dataset
def test_the_gangs_name_real_species_and_a_type_brings_no_legend():
    dex = full_pokedex()
    assert [name for gang in GANGS for name in gang.species if not dex.species.find(name)] == []
    dragons = Theme.of_type("Dragon").kinds(dex, RANKS["Master"], 20, Random(1))
    assert dragons
    assert not any(dex.is_special(species.name) for species in dragons)
