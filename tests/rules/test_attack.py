"""Dice, the ladder, and an attack from accuracy to damage."""

import pytest

from game.rules.stats import defense
from game.rules.type_chart import matchup
from tests.support.scripts import attack, duel, mon, star, unite


def test_each_action_needs_one_more_success_and_there_are_five():
    game = star([mon("ann", "Harden")], [mon("foe", "Harden")])
    for number, move in enumerate(("Jab", "Kick", "Ray", "Sweep", "Smash"), 1):
        assert game.until("foe").use("foe", move).needed == number
    game.refused(by="foe", use="Harden")
    assert game.next_round().until("foe").use("foe", "Jab").needed == 1


def test_a_move_works_once_a_round():
    game = duel().use("ann", "Jab").passes("ann", "bob")
    assert "used this round" in game.refused(by="ann", use="Jab")


def test_more_successes_than_dice_are_refused():
    assert "6 dice" in duel().refused(by="ann", use="Jab", rolls={"accuracy": 7})


def test_penalties_add_up_and_take_successes_not_dice():
    def lost(successes):
        game = duel(mon("ann", "Slam", hp=6), weather="fog").use("ann", "Slam", accuracy=successes)
        assert game.dice("accuracy") == [6]
        return 12 - game["bob"].hp

    assert (lost(4), lost(5)) == (0, 1)


def test_the_better_of_two_attributes_is_rolled():
    assert duel(mon("ann", "Growl", cute=5)).use("ann", "Growl").dice("accuracy") == [8]


@pytest.mark.parametrize(
    ("keywords", "accuracy", "dice"),
    [([], 3, 2), ([], 4, 4), (["high_critical"], 2, 2), (["high_critical"], 3, 4), (["always_critical"], 1, 4)],
)
def test_a_critical_adds_two_dice(keywords, accuracy, dice):
    game = duel(mon("ann", "Cut"), moves={"Cut": attack(keywords=keywords)})
    assert game.use("ann", "Cut", accuracy=accuracy).dice("damage") == [dice]


def test_the_users_own_type_adds_a_die():
    assert duel(mon("ann", "Tackle")).use("ann", "Tackle", accuracy=1).dice("damage") == [3]


def test_an_empty_pool_is_not_rolled_and_deals_one():
    game = duel(bob=mon("bob", vitality=5, hp=10)).use("ann", "Jab", accuracy=1, damage=2)
    assert (game.rolls("damage"), game["bob"].hp) == ([], 9)


@pytest.mark.parametrize(
    ("types", "successes", "damage"),
    [
        ("Normal", 2, 2),
        ("Water", 2, 3),
        ("Water Flying", 1, 3),
        ("Water Grass", 2, 2),
        ("Grass", 2, 1),
        ("Grass Dragon", 1, 0),
        ("Normal", 0, 1),
        ("Water Flying", 0, 1),
        ("Grass", 0, 0),
    ],
)
def test_the_damage_table(types, successes, damage):
    game = duel(mon("ann", "Spark"), mon("bob", types=types)).use("ann", "Spark", accuracy=1, damage=successes)
    assert game["bob"].hp == 12 - damage


def test_an_immune_target_takes_no_roll_damage_or_effect():
    game = duel(mon("ann", "Spark"), mon("bob", types="Ground")).use("ann", "Spark", accuracy=1, damage=2, chance=1)
    assert (len(game.rolls()), game["bob"].hp, game.ailments("bob")) == (1, 12, [])


def test_effects_follow_a_hit_for_nothing_but_not_a_faint():
    game = duel(mon("ann", "Spark"), mon("bob", types="Grass")).use("ann", "Spark", accuracy=1, chance=1)
    assert (game["bob"].hp, game.ailments("bob")) == (12, ["paralysis"])
    game = duel(mon("ann", "Spark"), mon("bob", hp=1)).use("ann", "Spark", accuracy=1, chance=1)
    assert (game.rolls("chance"), game.ailments("bob")) == ([], [])


def test_support_moves_ignore_type_immunity():
    game = duel(mon("ann", "Thunder Wave"), mon("bob", types="Ground")).use("ann", "Thunder Wave", accuracy=2)
    assert game.ailments("bob") == ["paralysis"]


def test_chance_dice_ignore_penalties():
    game = duel(mon("ann", "Spark", hp=1)).use("ann", "Spark", accuracy=3, chance=1)
    assert game.ailments("bob") == ["paralysis"]


def test_holding_back_halves_rounding_down():
    assert duel().use("ann", "Smash", accuracy=1, damage=5, hold_back=True)["bob"].hp == 10


@pytest.mark.parametrize(("hp", "damage"), [(7, 5), (6, 4), (2, 4), (1, 3)])
def test_pain_takes_successes_from_damage(hp, damage):
    assert duel(mon("ann", hp=hp)).use("ann", "Smash", accuracy=3, damage=5)["bob"].hp == 12 - damage


def test_pain_spares_rolls_of_vitality():
    assert duel(mon("ann", "Harden", hp=1)).use("ann", "Harden", accuracy=1)["ann"].raises == {"defense": 1}


@pytest.mark.parametrize(("rule", "dice"), [("vitality", 2), ("insight", 4)])
def test_special_defense(rule, dice):
    game = duel(bob=mon("bob", insight=1), rules={"special_defense": rule})
    assert game.use("ann", "Ray", accuracy=1).dice("damage") == [dice]


def test_a_master_adds_two_to_its_values_and_skill_rolls():
    game = duel(mon("ann", rank="Master")).use("ann", "Jab")
    ann = game["ann"]
    assert (ann.hp, ann.will, ann.initiative, defense(game.battle, ann, "defense")) == (14, 7, 9, 5)
    assert game.dice("accuracy") == [8]


def test_a_move_on_all_foes_takes_the_named_one_first_up_to_the_ranks_limit():
    game = unite(right=["bob", "cat", "dan"], at="center").use("ann", "Sweep", "dan", accuracy=1, damage=[2, 1])
    assert [game[key].hp for key in ("bob", "cat", "dan")] == [11, 12, 10]


def test_an_area_move_strikes_allies_too():
    game = unite([mon("ann", "Surf"), "amy"], at="center").use("ann", "Surf", accuracy=1)
    assert [game[key].hp for key in ("ann", "amy", "bob")] == [12, 11, 11]


def test_a_move_on_an_ally_cannot_be_aimed_at_its_user():
    game = unite([mon("ann", "Heal Pulse"), "amy"], at="center")
    assert "not in reach" in game.refused(by="ann", use="Heal Pulse", target="ann")


def test_the_type_chart_has_the_standard_counts():
    types = ["Normal", "Fire", "Water", "Electric", "Grass", "Ice", "Fighting", "Poison", "Ground"]
    types += ["Flying", "Psychic", "Bug", "Rock", "Ghost", "Dragon", "Dark", "Steel", "Fairy"]
    cells = [matchup(one, (other,)) for one in types for other in types]
    assert [cells.count(edge) for edge in (1, -1, None)] == [51, 61, 8]
