import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.content.builds import badge_notes, build_notes, learnable
from game.content.dex.pokedex import starter_pokedex
from game.content.encounter.casting import make_sheet
from game.rules.sheet import RANKS

DEX = starter_pokedex()


def attacks(moves):
    return [move for move in moves if move.damaging and not move.by_hand and not move.requires]


@pytest.mark.parametrize("frail", [False, True])
@pytest.mark.parametrize("rank", RANKS.values(), ids=RANKS)
def test_every_build_is_legal_and_can_attack(rank, frail):
    for species in DEX.species.values():
        sheet = make_sheet(DEX, species, rank, frail)
        assert list(build_notes(DEX, species, sheet)) == [], species.name
        assert bool(attacks(sheet.moves)) == bool(attacks(learnable(DEX, species, rank))), species.name
        for move in attacks(sheet.moves):
            assert not move.accuracy_skills or any(sheet.skills[name] for name in move.accuracy_skills), species.name


@pytest.mark.parametrize("rank", RANKS.values(), ids=RANKS)
def test_b5_a_wearer_is_built_for_neither_defense_nor_damage(rank):
    for species in DEX.species.values():
        sheet = make_sheet(DEX, species, rank, frail=True)
        assert list(badge_notes(species, sheet, 2, rank)) == [], species.name
        rolled = {name for move in sheet.moves for name in move.accuracy_skills}
        assert not any(sheet.skills[name] for name in {"evasion", "clash"} - rolled), species.name


@pytest.mark.parametrize(("name", "main"), [("pikachu", "special"), ("gastly", "special"), ("machop", "strength")])
def test_points_go_to_the_attribute_of_its_best_attack(name, main):
    sheet = make_sheet(DEX, DEX.species[name], RANKS["Amateur"], frail=False)
    assert sheet.attributes[main] > DEX.species[name].base[main]
    assert sheet.moves[0].damage_attribute == main


def test_insight_makes_room_for_the_moves_that_are_asked_for():
    zubat, rank = DEX.species["zubat"], RANKS["Amateur"]
    sheet = make_sheet(DEX, zubat, rank, frail=False, moves=learnable(DEX, zubat, rank)[:5])
    assert list(build_notes(DEX, zubat, sheet)) == []


def test_builds_are_the_same_in_every_process():
    program = """
from game.content.dex.pokedex import starter_pokedex
from game.content.encounter.casting import make_sheet
from game.rules.sheet import RANKS
dex = starter_pokedex()
for species in dex.species.values():
    for frail in (False, True):
        sheet = make_sheet(dex, species, RANKS["Amateur"], frail)
        print(sheet.attributes, sheet.skills, sheet.gender, [move.name for move in sheet.moves])
"""
    root = Path(__file__).parents[2]
    first, second = (
        subprocess.check_output([sys.executable, "-c", program], cwd=root, env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert first == second != b""
