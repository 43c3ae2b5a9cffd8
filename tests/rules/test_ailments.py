"""Each ailment: what it does, how it ends, and who is immune."""

import pytest

from tests.support.scripts import duel, mon, star, support


def hexer(ailment, bob="bob", **more):
    """Ann has just landed a move that inflicts this on Bob."""
    moves = {"Jinx": support({"do": "inflict", "what": ailment})}
    return duel(mon("ann", "Jinx", gender="female"), bob, moves=moves, **more).use("ann", "Jinx", accuracy=2)


@pytest.mark.parametrize(
    ("ailments", "damage"),
    [(["burn1"], 1), (["burn2"], 2), (["burn3"], 3), (["poison"], 1), (["bad_poison"], 1), (["burn2", "poison"], 3)],
)
def test_round_end_damage_does_not_grow(ailments, damage):
    assert duel().set("bob", ailments=ailments).next_round().end_round()["bob"].hp == 12 - 2 * damage


@pytest.mark.parametrize(
    ("ailment", "types"),
    [("burn1", "Fire"), ("poison", "Poison"), ("bad_poison", "Steel"), ("paralysis", "Electric"), ("frozen", "Ice")],
)
def test_immunities(ailment, types):
    assert hexer(ailment).ailments("bob") == [ailment]
    assert hexer(ailment, mon("bob", types=types)).ailments("bob") == []


def test_chance_dice_are_rolled_even_against_the_immune():
    game = duel(mon("ann", "Ember"), mon("bob", types="Fire")).use("ann", "Ember", accuracy=1, chance=1)
    assert (game.dice("chance"), game.ailments("bob")) == ([1], [])


@pytest.mark.parametrize(("held", "kept"), [("burn1", "burn2"), ("burn3", "burn3")])
def test_the_higher_burn_is_kept(held, kept):
    assert hexer("burn2", mon("bob", ailments=[held])).ailments("bob") == [kept]


@pytest.mark.parametrize(
    ("ailment", "weather", "goal"),
    [("burn1", "none", 4), ("burn2", "none", 6), ("burn3", "none", 8), ("burn3", "rain", 5), ("sleep", "none", 5)],
)
def test_successes_are_gathered_whatever_the_ladder(ailment, weather, goal):
    game = duel(mon("ann", ailments=[ailment], insight=4, skills={"athletic": 5}), weather=weather)
    cure = {"by": "ann", "cure": ailment.rstrip("123")}
    game.set("ann", actions=3).step(**cure, rolls={"cure": goal - 1})
    assert (game.dice("cure"), game.ailments("ann")) == ([4 if ailment == "sleep" else 8], [ailment])
    game.passes("ann", "bob").step(**cure, rolls={"cure": 1})
    assert (game.ailments("ann"), game["ann"].actions) == ([], 5)


def test_there_is_no_roll_against_what_it_does_not_have():
    assert "no burn" in duel(mon("ann", ailments=["poison"])).refused(by="ann", cure="burn")


def test_a_sleeper_does_nothing_else_and_damage_does_not_wake_it():
    game = hexer("sleep").passes("ann", "bob").use("ann", "Jab", accuracy=2).passes("ann")
    assert "asleep" in game.refused(by="bob", use="Jab")


@pytest.mark.parametrize(("dexterity", "dice"), [(3, 4), (1, 3)])
def test_paralysis_takes_two_dexterity_down_to_none(dexterity, dice):
    game = duel(mon("ann", dexterity=dexterity, ailments=["paralysis"])).until("ann")
    assert game.use("ann", "Jab").dice("accuracy") == [dice]


def test_the_frozen_cannot_act_and_chip_at_the_ice_each_round_end():
    game = duel(mon("ann", moves=["Jab"], ailments=["frozen"]))
    assert "frozen" in game.refused(by="ann", use="Jab")
    assert (game.end_round(damage=3).dice("damage"), game.ailments("ann")) == ([3], ["frozen"])
    assert game.next_round().end_round(damage=2).ailments("ann") == []


def test_a_fighting_move_breaks_the_ice_at_once():
    game = duel(mon("ann", "Karate Chop", ailments=["frozen"])).end_round()
    assert (game.rolls(), game.ailments("ann")) == ([], [])


def test_confusion_takes_a_success_from_accuracy_not_damage_and_a_miss_hurts():
    game = duel(mon("ann", ailments=["confused"])).use("ann", "Jab", accuracy=1)
    assert (game["ann"].hp, game["bob"].hp) == (11, 12)
    game.passes("ann", "bob").use("ann", "Kick", accuracy=3, damage=2)
    assert (game["ann"].hp, game["bob"].hp) == (11, 10)


def test_confusion_punishes_a_failed_reaction_but_not_being_evaded():
    assert hexer("confused").passes("ann", "bob").use("ann", "Jab", accuracy=2, react="evade", evade=2)["bob"].hp == 10
    assert hexer("confused").passes("ann").use("bob", "Jab", accuracy=2, react="evade", evade=1)["bob"].hp == 12


def test_confusion_lasts_five_rounds_counting_the_first():
    game = hexer("confused")
    for _ in range(4):
        assert game.next_round().ailments("bob") == ["confused"]
    assert game.end_round().ailments("bob") == []


@pytest.mark.parametrize(("check", "hp"), [(1, 11), (2, 12)])
def test_two_insight_successes_suspend_confusion(check, hp):
    assert hexer("confused").next_round(cure=check).passes("ann").use("bob", "Jab")["bob"].hp == hp


@pytest.mark.parametrize(("check", "hp"), [(1, 10), (2, 7)])
def test_love_halves_damage_unless_it_is_suspended(check, hp):
    game = hexer("love", mon("bob", gender="male")).next_round(cure=check).passes("ann")
    assert game.use("bob", "Smash", accuracy=1, damage=5)["ann"].hp == hp


@pytest.mark.parametrize("gender", ["female", "none"])
def test_love_needs_the_other_gender(gender):
    assert hexer("love", mon("bob", gender=gender)).ailments("bob") == []


def test_a_flinch_loses_the_next_action_which_counts_on_the_ladder():
    game = star([mon("ann", "Bite")], ["foe"]).use("ann", "Bite", accuracy=1, chance=1)
    assert (game.turn, game.ailments("foe")) == ("ann", [])
    assert game.passes("ann").use("foe", "Jab").needed == 2


def test_a_flinch_ends_with_the_round():
    assert duel().set("bob", actions=5, ailments=["flinch"]).end_round().ailments("bob") == []


def test_disable_bars_the_last_move():
    game = duel(bob=mon("bob", "Disable")).use("ann", "Jab").passes("ann").use("bob", "Disable", accuracy=1)
    assert "disabled" in game.next_round().refused(by="ann", use="Jab")
    assert game.use("ann", "Kick")["ann"].actions == 1


def test_a_block_holds_while_its_maker_stays():
    game = hexer("blocked").passes("ann")
    assert "Blocked" in game.refused(by="bob", move=["left-gate"])
    assert game.passes("bob").walk("ann", "left-gate").ailments("bob") == []
