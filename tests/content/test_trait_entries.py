"""A homebrew ability or item that cannot be played is refused, with the remedy."""

import json
import re
from collections import Counter

import pytest
import yaml

from game.content.dex.shipped import reading_of, readings, starter_entries
from game.content.dex.trait_entries import TraitEntry
from game.content.paths import ASSETS
from game.content.problems import FileError
from game.content.schema import validate
from game.rules.conditions import CONDITIONS
from game.rules.hooks import MODIFIERS, MOMENTS, STATES
from game.rules.trait_effects import TRAIT_WORDS
from tests.support.full_dex import full_pokedex, needs_dataset
from tests.support.scripts import duel, mon
from tests.support.traits import at, do, of, pair


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        (of("damage_die", 1), "damage_dice"),
        (of("damage_dice"), "needs an amount"),
        (of("immune", 1), "takes no amount"),
        (of("stat", 1), "needs to be told of what"),
        (of("stat", 1, "strenght"), "strength"),
        (of("stat", 1, "strength", times=1), "remove times"),
        (of("move_type", what=["Fire", "Ice"]), "just one"),
        (of("damage", 1, "Fire"), "remove Fire"),
        (of("damage", 1, when="move_type Fyre"), "Fire"),
        (of("damage", 1, when="halfhp please"), "remove please"),
        (of("damage", 1, when="not"), "no condition"),
        (of("damage", 1, when="hp_percent lots"), "a number"),
        (of("damage", 1, when="hp_percent 10/20"), "just one"),
        (of("keen", when="half_hp"), "remove when"),
        (at("hit"), "does nothing"),
        (at("hitt", do("cure_all")), "hit"),
        (at("hit", echo="inflict"), "afflicted"),
        (at("declared", echo="become_type"), "what"),
        (at("declared", what="strength", echo="become_type"), "cannot be of strength"),
        (at("risen", echo="change"), "needs an amount"),
        ({"remedy": {"revives": True}}, "add heals"),
        (of("keen") | {"no_battle_effect": True}, "remove one"),
    ],
)
def test_a_fault(entry, words):
    with pytest.raises(FileError, match=words):
        pair(entry)


@pytest.mark.parametrize(
    ("entry", "coverage"),
    [
        ("It hums.", "assisted"),
        (of("keen") | {"by_hand": "It hums."}, "assisted"),
        (at("hit", by_hand=True), "assisted"),
        (of("keen"), "automatic"),
        ({"no_battle_effect": True}, "no_battle_effect"),
    ],
)
def test_coverage(entry, coverage):
    assert TraitEntry.model_validate_json(json.dumps(entry)).trait("Knack").coverage == coverage


def test_the_manual_has_every_word_and_its_example_loads():
    manual = (ASSETS.parent / "docs" / "abilities.md").read_text(encoding="utf-8")
    words = (*MODIFIERS, *STATES, *MOMENTS, *CONDITIONS, *TRAIT_WORDS)
    assert [word for word in words if not re.search(f"`{word}[` ]", manual)] == []
    example = yaml.safe_load(manual.split("```yaml")[1].split("```")[0])
    assert duel(mon("ann", ability="Thorn Coat"), **example)["ann"].sheet.ability.coverage == "automatic"


@pytest.mark.parametrize("kind", ["abilities", "items"])
def test_the_third_editions_readings_load_and_repeat_nothing(kind):
    for key, entry in (readings(kind, 3) | starter_entries(kind, 3)).items():
        whole, earlier = reading_of(kind, key, 3), reading_of(kind, key, 2)
        validate(TraitEntry, whole.data, whole.place)
        assert not (earlier and any(earlier.data.get(name) == value for name, value in entry.data.items())), key


@needs_dataset
def test_every_trait_of_the_third_edition_is_read_and_most_abilities_are_automatic():
    dex = full_pokedex(3)
    traits = [*dex.abilities.values(), *dex.items.values()]
    assert [trait.name for trait in traits if trait.needs_notice and not trait.by_hand] == []
    counts = Counter(trait.coverage for trait in dex.abilities.values())
    assert counts["automatic"] >= 0.9 * (counts["automatic"] + counts["assisted"])
