"""The shipped Pokédex is whole, asks of the engine only what makes sense, and agrees with its manual."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import get_args

import pytest
import yaml

from game.content.dex.entries import DexFile, SpeciesEntry
from game.content.dex.move_entries import MoveEntry
from game.content.dex.pokedex import starter_pokedex
from game.content.dex.shipped import readings
from game.content.names import fold
from game.content.paths import ASSETS
from game.rules.ailments import AILMENTS
from game.rules.effects import VOCABULARY
from game.rules.maneuvers import MANEUVERS
from game.rules.marks import FIELDS, MARKS, SCREENS
from game.rules.measures import MEASURES, TOPICS
from game.rules.moves import AGAINST_FOES, Effect, Keyword, Move
from game.rules.stats import CHANGEABLE
from game.rules.trait_effects import TRAIT_WORDS
from game.rules.type_chart import TYPES
from game.rules.weather import WEATHERS

DEX = starter_pokedex()
SPECIES = {species.name: species for species in DEX.species.values()}
MOVES = {move.name: move for move in DEX.moves.values()}
BY_HAND = {name for name, move in MOVES.items() if move.by_hand}
DOCS = Path(__file__).parents[2] / "docs"
MANUAL = "\n".join((DOCS / f"{page}.md").read_text(encoding="utf-8") for page in ("pokedex", "vocabulary", "moves"))


def table(heading: str) -> dict[str, str]:
    """The manual's table under this heading, as its first column against its second."""
    section = MANUAL.split(f"# {heading}\n")[1].split("\n#")[0]
    rows = [line.split("|") for line in section.splitlines() if line.startswith("|")][2:]
    return {row[1].strip(" `"): row[2].strip() for row in rows}


def moves_listed(heading: str) -> set[str]:
    return {name for cell in table(heading) for name in cell.split(", ")}


def test_there_are_enough_species_and_they_cover_every_type() -> None:
    assert len(SPECIES) >= 48
    assert {own for species in SPECIES.values() for own in species.types} == set(TYPES)


def test_every_type_has_an_automatic_attack() -> None:
    assert {move.type for move in MOVES.values() if move.damaging and not move.by_hand} == set(TYPES)


def test_every_species_can_be_built_and_can_fight() -> None:
    for name, species in SPECIES.items():
        assert all(species.base[stat] <= limit for stat, limit in species.limits.items()), name
        assert species.learnset.keys() <= MOVES.keys(), name
        assert set(species.learnset.values()) <= {"Starter", "Beginner", "Amateur"}, name
        assert any(MOVES[move].damaging for move in species.learnset), name
        assert 1 <= len(species.abilities) <= 2, name


def test_the_abilities_are_those_of_the_species_and_each_has_a_sentence() -> None:
    held = {ability for species in SPECIES.values() for ability in species.abilities}
    assert held == {ability.name for ability in DEX.abilities.values()}
    assert all(ability.text.endswith(".") for ability in DEX.abilities.values())


def test_no_entry_hides_another() -> None:
    written = [
        fold(key.value)
        for path in (ASSETS / "dex").glob("*.yaml")
        for _, entries in yaml.compose(path.read_text(encoding="utf-8")).value
        for key, _ in entries.value
    ]
    assert len(written) == len(DEX.species) + len(DEX.moves) + len(DEX.abilities) + len(DEX.items)
    assert not DEX.moves.keys() & {fold(maneuver.name) for maneuver in MANEUVERS}


def test_nine_moves_in_ten_are_automatic() -> None:
    assert len(BY_HAND) <= len(MOVES) / 10


def test_every_move_does_something() -> None:
    for name, move in MOVES.items():
        if move.damaging:
            assert move.target in AGAINST_FOES, name
            assert move.damage_attribute or move.set_damage or move.bonuses, name
        else:
            assert move.effects or move.by_hand or move.keywords & {"copies_move", "copies_attack", "draws_move"}, name
            assert not (move.power or move.damage_attribute or move.set_damage or move.bonuses), name


def test_every_move_with_more_than_plain_damage_says_so() -> None:
    for name, move in MOVES.items():
        special = move.effects or move.bonuses or move.by_hand or move.priority or move.hits > 1 or move.set_damage
        if special or move.keywords - {"ranged", "lethal"}:
            assert move.text.endswith("."), name


def test_a_text_gives_the_chance_dice_that_are_rolled() -> None:
    for name, move in MOVES.items():
        rolled = {effect.chance for effect in move.effects if effect.chance}
        assert {int(dice) for dice in re.findall(r"(\d+) chance di", move.text)} == rolled, name


def test_keywords_and_effects_come_with_what_they_need() -> None:
    counted_marks = {"charged", "helped", "locked_on", "seeded", "substitute", "trapped"}
    for name, move in MOVES.items():
        assert set(move.hidden_but_from) <= MOVES.keys(), name
        if move.hidden_but_from or "solar" in move.keywords:
            assert "charge" in move.keywords, name
        if "shield" in move.keywords:
            assert [(effect.do, effect.rounds) for effect in move.effects] == [("mark", 1)], name
        if "switcher" in move.keywords:
            assert "switch_out" in [effect.do for effect in move.effects], name
        for effect in move.effects:
            if effect.do in ("heal", "lose_hp", "hazard") or (effect.do == "mark" and effect.what in counted_marks):
                assert effect.amount > 0, name
            if effect.do in ("heal", "sun_heal"):
                assert move.will_cost == 1, name


def test_moves_are_read_as_written() -> None:
    assert MOVES["Poison Sting"] == Move(
        "Poison Sting",
        "Poison",
        "physical",
        power=1,
        accuracy_attributes=("dexterity",),
        accuracy_skills=("channel",),
        damage_attribute="strength",
        keywords=frozenset({"ranged"}),
        effects=(Effect("inflict", "poison", chance=3),),
        text="May poison the foe (3 chance dice).",
    )
    assert MOVES["Growl"].accuracy_attributes == ("tough", "cute")
    assert MOVES["U-Turn"].effects == (Effect("switch_out", on_user=True),)
    assert (MOVES["Roar"].priority, MOVES["Fury Swipes"].hits, MOVES["Slam"].reduced_accuracy) == (-6, 5, 2)


def test_only_ghosts_learn_the_ghosts_curse() -> None:
    assert all("Ghost" in species.types for species in SPECIES.values() if "Curse" in species.learnset)


def test_the_manual_counts_the_entries() -> None:
    counts = {"species.yaml": len(SPECIES), "moves.yaml": len(MOVES), "abilities.yaml": len(DEX.abilities)}
    counts["items.yaml"] = len(DEX.items)
    assert table("The starter Pokédex") == {name: str(count) for name, count in counts.items()}
    automatic = len(MOVES) - len(BY_HAND)
    assert f"{automatic} of the {len(MOVES)} moves are automatic" in MANUAL


def test_the_manual_lists_the_moves_played_by_hand() -> None:
    assert moves_listed("Assisted moves") & MOVES.keys() == BY_HAND


def test_the_manual_rules_only_on_moves_that_exist() -> None:
    assert moves_listed("Rulings") <= {*MOVES, *(one.name for one in readings("moves", 2).values())}


@pytest.mark.parametrize(
    ("heading", "words"),
    [
        ("A species", SpeciesEntry.model_fields),
        ("Writing a move", MoveEntry.model_fields),
        ("Keywords", get_args(Keyword)),
        ("Marks", MARKS),
        ("Field effects", FIELDS),
        ("Measures", MEASURES),
        ("Measures with a name", TOPICS),
    ],
)
def test_the_manual_lists_the_whole_vocabulary(heading: str, words: Iterable[str]) -> None:
    assert set(table(heading)) == set(words)


def test_the_manual_lists_every_effect_but_those_made_for_abilities() -> None:
    assert VOCABULARY.keys() - TRAIT_WORDS.keys() <= table("Effects").keys() <= VOCABULARY.keys()


@pytest.mark.parametrize(
    ("effect", "objects"), [("inflict", AILMENTS), ("change", CHANGEABLE), ("screen", SCREENS), ("weather", WEATHERS)]
)
def test_the_manual_lists_what_an_effect_can_name(effect: str, objects: Iterable[str]) -> None:
    assert set(re.findall(r"`(\w+)`", table("Effects")[effect].split(":")[1])) == set(objects)


def test_the_manuals_examples_are_shipped_entries() -> None:
    examples = re.findall(r"```yaml\n(.*?)```", MANUAL, flags=re.DOTALL)
    assert examples
    for example in examples:
        assert DEX.with_entries(DexFile.model_validate(yaml.safe_load(example))) == DEX
