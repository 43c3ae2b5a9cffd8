"""Healing, Will and stat changes."""

from game.modes.commands import Override
from game.rules.stats import attribute, change, defense
from tests.support.scripts import duel, mon, support


def test_a_heal_costs_will_only_if_its_roll_succeeds():
    game = duel(mon("ann", "Recover", hp=7)).use("ann", "Recover")
    assert (game["ann"].hp, game["ann"].will) == (7, 5)
    game.next_round().use("ann", "Recover", accuracy=1)
    assert (game["ann"].hp, game["ann"].will) == (10, 4)
    assert "Will" in game.next_round().set("ann", will=0).refused(by="ann", use="Recover")


def test_healing_is_capped_at_three_a_round_or_five_with_a_complete_heal():
    game = duel(mon("ann", "Recover", "Moonlight", "Rest", hp=2))
    healed = [
        game.use("ann", move, accuracy=4).passes("ann", "bob")["ann"].hp for move in ("Recover", "Moonlight", "Rest")
    ]
    assert healed == [5, 5, 7]


def test_will_ignores_one_point_of_pain_for_the_battle():
    game = duel(mon("ann", hp=1)).step(by="ann", spend_will="pain").next_round()
    assert (game.use("ann", "Smash", accuracy=2, damage=4)["bob"].hp, game["ann"].will) == (9, 4)


def test_will_rerolls_a_die_on_each_roll_this_round():
    def rerolls():
        return [entry.event.roll.rerolls for entry in game.session.news if hasattr(entry.event, "roll")]

    game = duel().step(by="ann", spend_will="reroll").use("ann", "Jab", accuracy=1)
    assert rerolls() == [1, 1]
    game.next_round().use("ann", "Jab", accuracy=1)
    assert rerolls() == [0, 0]


def test_spending_the_last_will_faints_at_round_end():
    game = duel(mon("ann", will=1)).step(by="ann", spend_will="reroll")
    assert not game["ann"].fainted
    assert game.end_round()["ann"].fainted


def test_only_the_largest_rise_and_the_largest_fall_count():
    moves = {f"Shift {n}": support({"do": "change", "what": "strength", "amount": n}) for n in (2, 1, -3)}
    game = duel(mon("ann", *moves), moves=moves)
    seen = [change(game.use("ann", move, accuracy=3).passes("ann", "bob")["bob"], "strength") for move in moves]
    assert seen == [2, 2, -1]


def test_attributes_stay_from_one_to_ten_and_a_defense_may_reach_none():
    game = duel(bob=mon("bob", special=9))
    bob = game.do(Override("bob", changes={"strength": -3, "special": 3, "defense": -3, "vitality": -1}))["bob"]
    assert (attribute(bob, "strength"), attribute(bob, "special"), defense(game.battle, bob, "defense")) == (1, 10, 0)
    assert bob.hp == bob.sheet.max_hp == 12


def test_lowered_accuracy_takes_successes_and_raised_accuracy_adds_dice():
    assert duel().do(Override("ann", changes={"accuracy": -1})).use("ann", "Jab", accuracy=1)["bob"].hp == 12
    assert duel().do(Override("ann", changes={"accuracy": 2})).use("ann", "Jab").dice("accuracy") == [8]
