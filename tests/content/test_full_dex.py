"""The community dataset itself, where a copy is at hand."""

import json
from collections import Counter

import pytest

from game.content.builds import build_notes
from game.content.dex.coverage import coverage
from game.content.dex.digests import digests_of
from game.content.dex.pokedex import starter_pokedex
from game.content.dex.search import search_species
from game.content.dex.shipped import digests_path, readings
from game.content.encounter.casting import make_sheet
from game.content.names import loose_key
from game.rules.sheet import RANKS
from tests.support.full_dex import DATASET, full_pokedex, needs_dataset

pytestmark = needs_dataset


@pytest.mark.parametrize(("edition", "counts"), [(2, [1022, 734, 292, 188]), (3, [1200, 894, 305, 236])])
def test_every_entry_loads_and_no_two_species_share_a_name(edition, counts):
    dex = full_pokedex(edition)
    assert [len(rows) for rows in dex.dataset.rows.values()] == counts
    assert all(
        sum(map(len, grades.values())) >= count
        for grades, count in zip(coverage(dex).values(), counts[1:], strict=True)
    )
    assert all(dex.species.find(one.name) is one for one in dex.species.values())
    assert Counter(map(loose_key, dex.species.names.values())).most_common(1)[0][1] == 1


def test_the_digests_are_those_of_the_dataset():
    assert digests_of(str(DATASET), 2) == json.loads(digests_path(2).read_bytes())


@pytest.mark.parametrize("kind", ["moves", "abilities", "items"])
def test_each_reading_is_of_an_entry(kind):
    assert readings(kind, 2).keys() <= full_pokedex().dataset.rows[kind].keys()


def test_every_species_has_a_legal_build_and_a_picture():
    """Each at one rank, and as a wearer or not, in turn; tests/benchmarks/pokedex.py tries them all."""
    dex, ranks = full_pokedex(), list(RANKS.values())
    for number, (key, species) in enumerate(dex.species.items()):
        sheet = make_sheet(dex, species, ranks[number % len(ranks)], frail=number % 2 == 1)
        assert not list(build_notes(dex, species, sheet)), species.name
        assert dex.dataset.rows["species"][key].image


def test_installing_does_not_change_a_starter_species():
    starter, full = starter_pokedex(), full_pokedex()
    for key, species in starter.species.items():
        for rank in ("Starter", "Beginner", "Amateur"):
            assert make_sheet(full, full.species[key], RANKS[rank], False) == make_sheet(
                starter, species, RANKS[rank], False
            )


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("mr mime", "Mr. Mime"),
        ("Galarian Mr. Mime", "Mr. Mime (Galarian Form)"),
        ("Mime Jr.", "Mime Jr"),
        ("Flabébé", "Flabebe"),
        ("Alolan Raichu", "Raichu (Alolan Form)"),
        ("raichu-alola", "Raichu (Alolan Form)"),
        ("Raichu (Alola)", "Raichu (Alolan Form)"),
        ("Nidoran♀", "Nidoran F"),
        ("nidoran f", "Nidoran F"),
        ("Nidoran (male)", "Nidoran M"),
        ("Farfetch’d", "Farfetch'd"),
        ("Type: Null", "Type Null"),
        ("Mega Charizard X", "Charizard (Mega X Form)"),
        ("porygon 2", "Porygon2"),
        ("Wash Rotom", "Rotom (Wash Form)"),
        ("zygarde 10", "Zygarde 10%"),
    ],
)
def test_names_match_as_people_type_them(typed, meant):
    dex = full_pokedex()
    assert dex.species.find(typed).name == meant
    assert search_species(dex.listing, typed)[0][0] == meant


def test_a_name_that_could_mean_several_lists_them():
    dex = full_pokedex()
    assert dex.species.find("Nidoran") is None
    assert "Nidoran F or Nidoran M?" in dex.lack("species", "Nidoran")
    assert dex.lack("species", "Lycanroc").count("Form)") == 3


def test_the_datasets_slips_are_mended():
    second, third = full_pokedex(2), full_pokedex(3)
    assert "Curse (Non-Ghost User)" in second.species["slowpoke"].learnset
    assert "Curse (Non-Ghost)" in third.species["slowpoke"].learnset
    assert "Curse" in second.species["gastly"].learnset
    learnt = {name for species in third.species.values() for name in species.learnset}
    assert learnt - set(third.moves.names.values()) == {"Any Move"}
    assert [second.is_special(name) for name in ("Mew", "Absol (Mega Form)", "Egg", "Absol")] == [True] * 3 + [False]
