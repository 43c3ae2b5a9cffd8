"""Evade, Clash and Shield."""

import pytest

from tests.support.scripts import attack, duel, mon, unite


@pytest.mark.parametrize(("evade", "hp"), [(2, 11), (3, 12)])
def test_an_evade_must_match_the_net_accuracy_and_costs_an_action_either_way(evade, hp):
    game = duel().set("bob", actions=3).use("ann", "Jab", accuracy=3, react="evade", evade=evade)
    assert game.rolls("evade") == [{"kind": "evade", "by": "bob", "dice": 6, "needed": 3}]
    assert (game["bob"].hp, game["bob"].actions) == (hp, 4)
    assert game.passes("ann").turn == "bob"


@pytest.mark.parametrize("reaction", ["evade", {"clash": "Jab"}])
def test_each_reaction_works_once_a_round(reaction):
    game = duel().use("ann", "Jab", accuracy=1, react=reaction).passes("ann", "bob")
    assert "already" in game.refused(by="ann", use="Kick", react=reaction)


def test_a_miss_costs_the_defender_nothing():
    assert duel().use("ann", "Jab", react="evade")["bob"].actions == 0


@pytest.mark.parametrize("state", [{"actions": 5}, *({"ailments": [one]} for one in ("sleep", "frozen", "flinch"))])
def test_some_defenders_cannot_react(state):
    assert duel().set("bob", **state).refused(by="ann", use="Jab", react="evade")


def test_pain_hinders_an_evade():
    assert duel(bob=mon("bob", hp=6)).use("ann", "Jab", accuracy=1, react="evade", evade=1)["bob"].hp == 5


def test_a_clash_trades_one_plus_matchup_without_effects_and_spends_the_move():
    game = duel(mon("ann", "Ember", types="Fire"), mon("bob", "Water Gun", types="Water", special=5))
    game.use("ann", "Ember", accuracy=2, react={"clash": "Water Gun"}, clash=2, chance=1)
    assert (game.dice("clash"), game["ann"].hp, game["bob"].hp, game.ailments("bob")) == ([8], 10, 12, [])
    assert "used this round" in game.passes("ann").refused(by="bob", use="Water Gun")


def test_a_clash_does_not_hurt_the_immune():
    game = duel(mon("ann", types="Ghost"), mon("bob", "Tackle"))
    game.use("ann", "Jab", accuracy=1, react={"clash": "Tackle"}, clash=1)
    assert (game["ann"].hp, game["bob"].hp) == (12, 11)


@pytest.mark.parametrize("move", ["Struggle", "Harden", "Spit Up", "Counter", "Surf"])
def test_a_clash_needs_an_attack_that_could_be_used(move):
    assert duel(bob=mon("bob", "Harden", "Spit Up", "Counter")).refused(by="ann", use="Jab", react={"clash": move})


@pytest.mark.parametrize(
    ("move", "evade", "clash"),
    [
        ("Covet", False, False),
        ("Rain Dance", False, False),
        ("Swift", False, True),
        ("Thunder Wave", True, False),
        ("Dragon Rage", True, False),
        ("Night Shade", True, False),
        ("Struggle", True, False),
    ],
)
def test_what_can_be_evaded_and_clashed(move, evade, clash):
    for reaction, allowed in (("evade", evade), ({"clash": "Jab"}, clash)):
        game = duel(mon("ann", *{move} - {"Struggle"}))
        assert (game.attempt({"by": "ann", "use": move, "react": reaction}) is None) == allowed


def test_a_shield_is_a_reaction_on_the_ladder_that_takes_three_off():
    game = duel(bob=mon("bob", "Protect")).set("bob", actions=1)
    game.use("ann", "Smash", accuracy=[1, 2], damage=5, react={"shield": "Protect"})
    assert (game.rolls("accuracy")[1]["needed"], game["bob"].hp) == (2, 10)


@pytest.mark.parametrize("move", ["Dragon Rage", "Charm"])
def test_protect_stops_set_damage_and_support_effects(move):
    game = duel(mon("ann", move), mon("bob", "Protect")).use("ann", move, accuracy=[1, 1], react={"shield": "Protect"})
    assert (game["bob"].hp, game["bob"].falls) == (12, {})


def test_one_shield_a_round_and_each_round_running_costs_two_successes():
    game = duel(mon("ann", "Protect", "Detect")).use("ann", "Protect", accuracy=1).passes("ann", "bob")
    assert "Shield" in game.refused(by="ann", use="Detect")
    assert not game.next_round().use("ann", "Protect", accuracy=2)["ann"].marks
    assert "protected" in game.next_round().use("ann", "Protect", accuracy=5)["ann"].marks


def test_quick_guard_as_a_reaction_guards_allies_too():
    right = [mon("bob", "Quick Guard"), "cat"]
    game = unite([mon("ann", "Dash")], right, at="center", moves={"Dash": attack(priority=1, power=5)})
    game.use("ann", "Dash", "bob", accuracy=[1, 1], react={"shield": "Quick Guard"})
    assert game.dice("damage") == [2]
    assert "quick_guard" in game["cat"].marks
