"""The Pokédex of Pokerole 3.0: the starter one by itself, and against the dataset."""

import json
import re
from dataclasses import replace

import pytest

from game.content.dex.digests import digests_of
from game.content.dex.move_entries import MoveEntry
from game.content.dex.numbers import NUMBER_KEYS, plain_numbers
from game.content.dex.pokedex import starter_pokedex
from game.content.dex.records import MoveRecord
from game.content.dex.shipped import STARTER_FOLDER, digests_path, reading_of, readings, starter_entries
from game.content.document import read_yaml
from game.content.names import key_of
from tests.support.full_dex import DATASET, full_pokedex, needs_dataset
from tests.support.scripts import attack

DEX = starter_pokedex(3)
_FIRST_RANKS = ("Starter", "Rookie", "Standard")
_RENAMED = {"Curse (Non-Ghost User)": "Curse (Non-Ghost)"}
# Where a move's text overrules a number of the dataset's, or that number is no plain one.
_RULED_ON = {
    "type": {"Sonic Boom"},
    "category": {"Bide"},
    "target": {"Bide", "Grassy Terrain", "Light Screen", "Reflect", "Safeguard", "Sleep Talk"},
}


def test_the_starter_species_can_fight_without_the_dataset():
    assert DEX.species.keys() == starter_pokedex(2).species.keys()
    for species in DEX.species.values():
        assert set(species.learnset.values()) <= set(_FIRST_RANKS), species.name
        assert any(DEX.moves[key_of(name)].damaging for name in species.learnset), species.name
        assert all(DEX.abilities[key_of(name)].text for name in species.abilities), species.name


def test_a_starter_text_gives_the_chance_dice_that_are_rolled():
    for move in DEX.moves.values():
        rolled = {effect.chance for effect in move.effects if effect.chance}
        assert {int(dice) for dice in re.findall(r"(\d+) chance di", move.text)} == rolled, move.name
        assert move.text or not (move.effects or move.bonuses or move.priority or move.by_hand), move.name


def test_the_third_editions_files_pass_the_checks_on_a_users():
    for path in [*STARTER_FOLDER.glob("edition-3/*.yaml"), *STARTER_FOLDER.glob("readings/moves-3*.yaml")]:
        assert read_yaml(path)[0]


def test_what_the_editions_share_is_written_once():
    assert not readings("moves", 3).keys() & DEX.moves.keys()
    for key, entry in (readings("moves", 3) | starter_entries("moves", 3)).items():
        if earlier := reading_of("moves", key, 2):
            repeated = {name for name, value in entry.data.items() if earlier.data.get(name) == value}
            assert repeated <= (set() if earlier.is_starter else set(NUMBER_KEYS)), entry.name
        MoveEntry.model_validate(attack() | reading_of("moves", key, 3, NUMBER_KEYS).data)


@needs_dataset
def test_the_digests_are_those_of_the_datasets_moves():
    assert digests_of(str(DATASET), 3, ["moves"]).items() <= json.loads(digests_path(3).read_bytes()).items()
    assert readings("moves", 3).keys() <= full_pokedex(3).dataset.rows["moves"].keys()


@needs_dataset
def test_the_starter_species_are_the_datasets():
    for key, ours in DEX.species.items():
        theirs = full_pokedex(3).species[key]
        early = [(name, rank) for name, rank in theirs.learnset.items() if rank in _FIRST_RANKS]
        assert {(key_of(_RENAMED.get(name, name)), rank) for name, rank in ours.learnset.items()} == {
            (key_of(name), rank) for name, rank in early
        }
        assert ours.abilities == theirs.abilities[: len(ours.abilities)]
        assert ours.evolves_to[:1] == theirs.evolves_to[:1]
        assert replace(theirs, learnset=ours.learnset, abilities=ours.abilities, evolves_to=ours.evolves_to) == ours


@needs_dataset
@pytest.mark.parametrize("number", NUMBER_KEYS)
def test_the_starter_moves_have_the_datasets_numbers(number):
    rows, differing = full_pokedex(3).dataset.rows["moves"], set()
    for key, move in DEX.moves.items():
        record = MoveRecord.model_validate_json(rows[key_of(_RENAMED.get(move.name, move.name))].content)
        theirs, unread = plain_numbers(record)
        ours = reading_of("moves", key, 3, NUMBER_KEYS).data
        if number not in unread and MoveEntry.model_validate(ours | {number: theirs[number]}).move(move.name) != move:
            differing.add(move.name)
        assert full_pokedex(3).moves[key] == move
    assert differing == _RULED_ON.get(number, set())
