"""Our readings, laid over a made-up dataset."""

import json
from collections import Counter

import pytest

from game.content.dex import shipped
from game.content.dex.coverage import coverage
from game.content.dex.digests import digests_of
from game.content.dex.pokedex import installed_pokedex, starter_pokedex
from game.content.dex.store import store_path
from game.content.document import read_yaml
from game.content.encounter.loading import load_encounter, locate
from game.content.names import key_of
from tests.support.made_up_dex import as_folder, dataset, install_from, move, species

DOZE = "moves:\n  Drip: {effects: [{do: inflict, what: sleep, chance: 1}]}\n"
EMBER = move("Ember", "It may singe.", Type="Fire")


@pytest.fixture
def pokedex(tmp_path, monkeypatch):
    """The Pokédex that comes of reading one dataset and installing another."""
    folder = tmp_path / "readings"
    monkeypatch.setattr(shipped, "READINGS_FOLDER", folder)

    def forget():
        shipped.readings.cache_clear()
        shipped.digests.cache_clear()

    def make(readings, read, installed=None, edition=2):
        as_folder({name: text.encode() for name, text in readings.items()}, folder).mkdir(exist_ok=True)
        source = str(as_folder(read, tmp_path / "read"))
        for one in (2, 3):
            shipped.digests_path(one).write_text(json.dumps(digests_of(source, one)))
        install_from(as_folder(installed or read, tmp_path / "installed"))
        forget()
        return installed_pokedex(edition)

    yield make
    forget()


def test_a_reading_is_laid_over_the_plain_numbers_and_flags_are_ignored(pokedex):
    flagged = move("Slosh", Attributes={"Recoil": True, "AccuracyReduction": -2}, AddedEffects={"Heal": {}}, Power=4)
    dex = pokedex({"moves-2a.yaml": DOZE, "moves-2b.yaml": "moves: {Slosh: {}}"}, dataset(moves=[flagged]))
    drip, slosh = dex.moves["drip"], dex.moves["slosh"]
    assert (drip.power, drip.effects[0].what, drip.text, drip.by_hand) == (2, "sleep", "The foe may doze off.", "")
    assert (slosh.power, slosh.keywords, slosh.effects, slosh.reduced_accuracy, slosh.by_hand) == (4, set(), (), 0, "")


def test_what_has_no_reading_is_assisted_and_plays_its_numbers(pokedex):
    dex = pokedex({}, dataset())
    drip = dex.moves["drip"]
    assert (drip.power, drip.accuracy_skills, drip.by_hand) == (2, ("channel",), "The foe may doze off.")
    assert dex.items["sponge"].text == "It mops up. HP restored: 2."
    found = coverage(dex)
    assert "Soggy" in found["abilities"]["assisted"] and "Sponge" in found["items"]["assisted"]


def test_a_text_that_is_not_the_one_we_read_is_assisted(pokedex):
    readings = {"moves-2.yaml": DOZE, "abilities-2.yaml": "abilities: {Soggy: {no_battle_effect: true}}"}
    changed = {
        "v2.0/Moves/0.json": json.dumps(move("Drip", "The foe may freeze.")).encode(),
        "v2.0/Abilities/0.json": b'{"Name": "Soggy", "Effect": "It puts out fires."}',
    }
    dex = pokedex(readings, dataset(moves=[EMBER]), dataset(moves=[EMBER | {"Effect": "It roasts."}]) | changed)
    assert [(dex.moves[key].effects, dex.moves[key].by_hand) for key in ("drip", "ember")] == [
        ((), "The foe may freeze."),
        ((), "It roasts."),
    ]
    assert (dex.abilities["soggy"].coverage, dex.abilities["soggy"].text) == ("assisted", "It puts out fires.")


def test_a_starter_entry_is_its_names_reading(pokedex):
    assert pokedex({}, dataset(moves=[EMBER])).moves["ember"] == starter_pokedex().moves["ember"]
    stronger = pokedex({}, dataset(moves=[EMBER]), dataset(moves=[EMBER | {"Power": 5}])).moves["ember"]
    assert (stronger.power, stronger.effects, stronger.by_hand) == (5, starter_pokedex().moves["ember"].effects, "")


def test_a_reading_may_say_that_there_is_no_battle_effect(pokedex):
    names = {"moves": "Drip", "abilities": "Soggy", "items": "Sponge"}
    readings = {f"{kind}-2.yaml": f"{kind}: {{{name}: {{no_battle_effect: true}}}}" for kind, name in names.items()}
    found = coverage(pokedex(readings, dataset()))
    assert all(name in found[kind]["no_battle_effect"] for kind, name in names.items())


@pytest.mark.parametrize(
    "odd",
    [
        {"Accuracy1": "Missing beauty"},
        {"Accuracy2": "Varies"},
        {"Accuracy1": "SameAsBaseMove", "Accuracy2": ""},
        {"Power": "X"},
        {"Power": 99},
        {"Damage1": "Strength/special"},
        {"Category": "???"},
        {"Type": "Any"},
        {"Target": "Any"},
    ],
    ids=str,
)
def test_numbers_that_we_cannot_follow_are_shown_to_the_storyteller(pokedex, odd):
    slosh = pokedex({"moves-2.yaml": "moves: {Slosh: {}}"}, dataset(moves=[move("Slosh", **odd)])).moves["slosh"]
    assert str(next(iter(odd.values()))) in slosh.by_hand


def test_a_reading_may_settle_such_a_number(pokedex):
    dex = pokedex({"moves-2.yaml": "moves: {Slosh: {power: 3}}"}, dataset(moves=[move("Slosh", Power="X")]))
    assert (dex.moves["slosh"].power, dex.moves["slosh"].by_hand) == (3, "")


def test_the_datasets_spellings_are_understood(pokedex):
    spelt = move("Slosh ", Accuracy1="Tough/cute", Accuracy2="CHARM/BRAWL", Damage1="Spec", Target="All Allies")
    files = dataset(species("Tarn", moves=["SLosh", "Unwritten"]), moves=[spelt])
    dex = pokedex({"moves-2.yaml": "moves: {Slosh: {}}"}, files)
    slosh = dex.moves["slosh"]
    assert (slosh.name, slosh.target, slosh.damage_attribute, slosh.by_hand) == ("Slosh", "allies", "special", "")
    assert (slosh.accuracy_attributes, slosh.accuracy_skills) == (("tough", "cute"), ("allure", "brawl"))
    assert list(dex.species["tarn"].learnset) == ["Slosh", "Unwritten"]


def test_edition_3_writes_only_what_differs(pokedex):
    files = dataset(moves=[move("Slosh")]) | dataset(moves=[move("Slosh", "It is quick."), EMBER], edition=3)
    readings = {"moves-2.yaml": DOZE + "  Slosh: {hits: 2, power: 9}", "moves-3.yaml": "moves: {Slosh: {priority: 1}}"}
    third = pokedex(readings, files, edition=3).moves
    assert (third["drip"].effects[0].what, third["slosh"].priority, third["slosh"].hits) == ("sleep", 1, 2)
    assert (third["slosh"].power, installed_pokedex(2).moves["slosh"].power) == (2, 9)
    assert third["ember"].effects == starter_pokedex().moves["ember"].effects
    assert (installed_pokedex(2).moves["slosh"].priority, installed_pokedex(2).moves["slosh"].hits) == (0, 2)


@pytest.mark.parametrize("kind", ["species", "moves", "abilities", "items"])
def test_no_shipped_name_is_written_twice(kind):
    paths = [*shipped.STARTER_FOLDER.glob("*.yaml"), *shipped.READINGS_FOLDER.glob(f"{kind}-2*.yaml")]
    names = Counter(key_of(name) for path in paths for name in read_yaml(path)[0].get(kind, ()))
    assert [name for name, count in names.items() if count > 1] == []


def test_a_damaged_install_is_noted_and_the_starter_species_still_play():
    store_path().write_bytes(b"not a database" * 100)
    assert "run `royale dex install` again" in " ".join(map(str, load_encounter(locate("team-rocket")).notes))
