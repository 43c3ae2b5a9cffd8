"""A trainer's items, held berries, and evolving in a match."""

import pytest

from game.modes.commands import Treat
from game.modes.treatment import treatments
from game.modes.unite.fog import team_view
from tests.support.scripts import Game, duel, mon, star_data, unite, unite_data

BAG = {"Potion": 2, "Hyper Potion": 1, "Full Restore": 1, "Antidote": 1, "Revive": 1, "Charcoal": 1}


def resting(**ann):
    data = star_data([mon("ann", **ann), "amy"], ["bob"])
    data["trainers"][0] |= {"bag": BAG, "medicine": 4}
    return Game(data).end_round()


def treat(game, item, who="ann", successes=1, **more):
    return game.step(treat=who, item=item, rolls={"cure": successes}, **more)


def supply(game, item):
    return game.battle.trainers[game["ann"].seat].supply(item)


def test_a_potion_takes_a_roll_and_the_patients_next_round():
    game = treat(resting(hp=5), "Potion")
    assert (game["ann"].hp, game.dice("cure"), supply(game, "Potion").count) == (7, [4], 1)
    assert "has used an item" in game.refused(treat="ann", item="Potion")
    assert game.step(next_round=True).turn == "bob"
    assert game.next_round().turn == "ann"


def test_a_failed_roll_costs_only_the_action():
    game = treat(resting(hp=5), "Potion", successes=0)
    assert (game["ann"].hp, supply(game, "Potion").count) == (5, 2)
    game.refused(treat="ann", item="Potion")
    assert game.step(next_round=True).turn == "ann"


@pytest.mark.parametrize(("units", "hp", "left"), [(None, 5, 11), (1, 3, 13)])
def test_a_potion_is_rationed_within_the_rounds_cap(units, hp, left):
    game = resting(hp=2)
    assert "from 1 to 3" in game.refused(treat="ann", item="Hyper Potion", units=4)
    treat(game, "Hyper Potion", units=units)
    assert (game["ann"].hp, supply(game, "Hyper Potion").units) == (hp, left)


def test_a_full_restore_passes_the_cap_and_is_the_last_healing():
    game = treat(resting(hp=3, ailments=["burn1"]), "Full Restore")
    assert (game["ann"].hp, game.ailments("ann")) == (12, [])
    assert "nothing" in game.next_round().end_round().set("ann", hp=3).refused(treat="ann", item="Potion")


def test_the_uses_listed_are_those_that_would_help():
    game = resting(ailments=["poison"]).set("amy", hp=0)
    listed = treatments(game.battle, game["ann"].seat)
    assert listed == [*(Treat("ann", item) for item in list(BAG)[:4]), Treat("amy", "Revive")]
    assert treat(game, "Revive", "amy")["amy"].hp == 1
    assert "between rounds" in game.step(next_round=True).refused(treat="ann", item="Antidote")


def test_in_a_match_the_patient_neither_acts_nor_walks_and_the_other_team_learns_nothing():
    data = unite_data([mon("ann", hp=5)], ["bob"], fog=True)
    data["teams"]["left"] |= {"bag": BAG}
    game = treat(Game(data).end_round(), "Potion")
    assert (game.line("right")["log"], team_view(game.battle, "right").trainers) == ([], {})
    assert game.step(next_round=True).turn == "bob"
    assert game.passes("bob").battle.resting


@pytest.mark.parametrize(("damage", "hp", "item"), [(5, 7, "Sitrus Berry"), (6, 9, None)])
def test_a_berry_is_eaten_at_half_hp(damage, hp, item):
    bob = duel("ann", mon("bob", item="Sitrus Berry")).use("ann", "Smash", accuracy=1, damage=damage)["bob"]
    assert (bob.hp, bob.sheet.item and bob.sheet.item.name) == (hp, item)


def hunter(**more):
    """Ann has just felled a wild worth 4 points, out of Bob's sight."""
    ann = mon("ann", species="Riolu", item="Charcoal", hp=4, dexterity=6)
    game = unite([ann], ["bob"], {"left-base": [mon("wild", badge=4, hp=1)]}, fog=True, **more)
    return game.use("ann", "Smash", accuracy=4, damage=3)


def test_a_competitor_evolves_and_keeps_its_moves_item_and_damage():
    plain, game = hunter()["ann"], hunter(rules={"evolve_at": [4, 10]})
    ann = game["ann"]
    assert (plain.sheet.species, ann.sheet.species) == ("Riolu", "Lucario")
    assert (ann.sheet.moves, ann.sheet.item) == (plain.sheet.moves, plain.sheet.item)
    assert ann.sheet.max_hp - ann.hp == plain.sheet.max_hp - plain.hp
    assert ann.sheet.max_hp > plain.sheet.max_hp
    assert team_view(game.battle, "right").fighters["ann"].sheet.species == "Riolu"
    assert game.set("ann", hp=0).next_round()["ann"].sheet.species == "Lucario"
