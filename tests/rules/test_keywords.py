"""Each keyword of a move, and the maneuvers."""

import pytest

from game.modes.commands import Override
from tests.support.scripts import attack, duel, mon, star, unite


def with_keywords(*keywords, bob="bob", weather="none", **changes):
    """A duel in which Ann knows Trick: Jab, with these keywords."""
    return duel(mon("ann", "Trick"), bob, weather=weather, moves={"Trick": attack(keywords=keywords, **changes)})


def test_priority_comes_between_turns_and_uses_up_the_next():
    game = star([mon("ann", "Quick Attack", "Mach")], ["foe"], moves={"Mach": attack(priority=1)})
    assert game.use("ann", "Jab").use("ann", "Quick Attack").turn == "foe"
    assert "next turn" in game.refused(by="ann", use="Mach")
    assert game.use("foe", "Jab").turn == "foe"
    assert game.passes("foe").turn == "ann"


def test_priority_cannot_split_a_unite_turn():
    game = duel(bob=mon("bob", "Quick Attack")).use("ann", "Jab")
    assert "between two turns" in game.refused(by="bob", use="Quick Attack")


def test_low_priority_resolves_at_round_end_lower_number_first():
    moves = {"Last": attack(priority=-2), "Late": attack(priority=-1)}
    game = duel(mon("ann", "Last"), mon("bob", "Late"), moves=moves).use("ann", "Last")
    assert game.rolls() == []
    game.passes("ann").use("bob", "Late").end_round(accuracy=[1, 0])
    assert [roll["by"] for roll in game.rolls("accuracy")] == ["bob", "ann"]
    assert (game["ann"].hp, game["bob"].hp) == (11, 12)


def test_a_chain_climbs_the_ladder_and_ends_at_a_miss():
    game = with_keywords(hits=5).use("ann", "Trick", times=4, accuracy=[1, 2, 2, 6])
    assert [roll["needed"] for roll in game.rolls("accuracy")] == [1, 2, 3]
    assert (game["ann"].actions, game["bob"].hp) == (3, 10)


def test_a_chain_ends_at_a_faint_and_a_reaction_stops_one_hit():
    game = with_keywords(hits=5, bob=mon("bob", hp=1))
    game.use("ann", "Trick", times=4, accuracy=[1, 2, 3], react="evade", evade=3)
    assert (game["ann"].actions, game["bob"].fainted) == (2, True)


def test_a_chain_is_no_longer_than_the_move_or_the_actions_left():
    game = with_keywords(hits=2)
    assert "1 to 2" in game.refused(by="ann", use="Trick", times=3)
    assert "1 actions left" in game.set("ann", actions=4).refused(by="ann", use="Trick", times=2)


def test_recoil_rolls_the_damage_successes_left_after_pain():
    game = with_keywords("recoil", power=6).set("ann", hp=6).use("ann", "Trick", accuracy=2, damage=4, recoil=2)
    assert (game.dice("recoil"), game["ann"].hp) == ([3], 4)


def test_charge_takes_an_action_without_a_roll_and_binds_the_next():
    game = with_keywords("charge").use("ann", "Trick")
    assert game.rolls() == []
    assert "middle of Trick" in game.passes("ann", "bob").refused(by="ann", use="Jab")
    assert game.use("ann", "Trick", accuracy=2).needed == 2


def test_a_digger_is_reached_only_by_the_moves_named():
    game = duel(mon("ann", "Dig"), mon("bob", "Earthquake")).use("ann", "Dig").passes("ann")
    game.refused(by="bob", use="Jab")
    assert game.use("bob", "Earthquake", accuracy=1)["ann"].hp == 11


@pytest.mark.parametrize(("weather", "action"), [("sun", 1), ("none", 2), ("rain", 3)])
def test_solar_charging_follows_the_weather(weather, action):
    game = with_keywords("charge", "solar", weather=weather)
    while not game.use("ann", "Trick").rolls():
        game.passes("ann", "bob")
    assert game.needed == action


@pytest.mark.parametrize(("accuracy", "weather", "lost"), [(1, "none", 1), (0, "none", 0), (1, "electric_poles", 0)])
def test_recharge_costs_the_next_rounds_first_action_after_a_hit(accuracy, weather, lost):
    game = with_keywords("recharge", weather=weather).use("ann", "Trick", accuracy=accuracy)
    assert game.next_round()["ann"].actions == lost


def test_a_rampage_bars_all_else_and_ends_in_confusion():
    game = with_keywords("rampage").use("ann", "Trick").passes("ann")
    game.refused(by="bob", use="Jab", react="evade")
    game.passes("bob").refused(by="ann", use="Jab")
    assert game.use("ann", "Trick").ailments("ann") == []
    assert game.passes("ann", "bob").use("ann", "Trick").ailments("ann") == ["confused"]


@pytest.mark.parametrize(("types", "hp"), [("Dragon", 10), ("Steel", 10), ("Fairy", 12)])
def test_set_damage_heeds_only_immunity(types, hp):
    game = duel(mon("ann", "Dragon Rage"), mon("bob", types=types)).use("ann", "Dragon Rage", accuracy=6)
    assert (game["bob"].hp, game.rolls("damage")) == (hp, [])


@pytest.mark.parametrize(
    ("keyword", "category", "dice"),
    [
        ("lethal", "physical", 5),
        ("ignores_defense", "physical", 9),
        ("ignores_changes", "physical", 6),
        ("foe_attribute", "physical", 7),
        ("hits_defense", "special", 5),
        ("never_fail", "special", 6),
    ],
)
def test_keywords_that_shape_the_damage_pool(keyword, category, dice):
    game = with_keywords(keyword, category=category, power=6, bob=mon("bob", strength=5))
    game.do(Override("bob", changes={"defense": 1}))
    assert game.use("ann", "Trick", accuracy=1).dice("damage") == [dice]


def test_rolled_power_is_the_face_of_a_die():
    assert with_keywords("rolled_power").use("ann", "Trick", accuracy=1, power=5).dice("damage") == [5]


@pytest.mark.parametrize(("keyword", "hp"), [("spares", 1), ("spares_at_own_hp", 8)])
def test_sparing_moves(keyword, hp):
    game = with_keywords(keyword, power=20).set("ann", hp=8)
    assert game.use("ann", "Trick", accuracy=1, damage=20)["bob"].hp == hp


def test_drain_heals_half_of_what_was_lost_within_the_rounds_cap():
    def healed(foe_hp):
        game = with_keywords("drain", power=20, bob=mon("bob", hp=foe_hp)).set("ann", hp=7)
        return game.use("ann", "Trick", accuracy=1, damage=10)["ann"].hp - 7

    assert (healed(3), healed(12)) == (1, 3)


def test_pierces_shields():
    game = with_keywords("pierces_shields", bob=mon("bob", "Protect"))
    assert game.use("ann", "Trick", accuracy=[1, 1], damage=2, react={"shield": "Protect"})["bob"].hp == 10


@pytest.mark.parametrize("guard", ["Substitute", "Reflect"])
def test_sound_passes_a_substitute_and_a_screen(guard):
    game = with_keywords("sound", bob=mon("bob", guard)).passes("ann").use("bob", guard, accuracy=1).passes("bob")
    before = game["bob"].hp
    assert game.use("ann", "Trick", accuracy=1, damage=2)["bob"].hp == before - 2


@pytest.mark.parametrize(("weather", "least"), [("rain", 1), ("none", 3), ("sun", 4)])
def test_sure_in_rain_and_worse_in_sun(weather, least):
    for accuracy in (least - 1, least):
        game = duel(mon("ann", "Thunder"), weather=weather).use("ann", "Thunder", accuracy=accuracy)
        assert bool(game.rolls("damage")) == (accuracy == least)


@pytest.mark.parametrize(
    ("types", "more"),
    [
        ("Normal", {"accuracy": 1}),
        ("Normal", {}),
        ("Ghost", {"accuracy": 1}),
        ("Normal", {"accuracy": 1, "react": "evade", "evade": 1}),
    ],
)
def test_sacrifice_faints_the_user_whatever_happens(types, more):
    assert duel(mon("ann", "Self Destruct"), mon("bob", types=types)).use("ann", "Self Destruct", **more)["ann"].fainted


def test_uses_counts_only_a_use_that_lands():
    game = duel(mon("ann", "Trick"), moves={"Trick": attack(uses=1)})
    game.use("ann", "Trick").next_round().use("ann", "Trick", accuracy=1)
    assert "once a battle" in game.next_round().refused(by="ann", use="Trick")


@pytest.mark.parametrize(
    ("copier", "model", "will", "outcome"),
    [
        ("Copycat", "Jab", 5, "becomes Jab"),
        ("Copycat", "Recover", 5, "becomes Recover"),
        ("Copycat", "Recover", 0, "costs 1 Will"),
        ("Mirror Move", "Jab", 5, "becomes Jab"),
        ("Mirror Move", "Recover", 5, "nothing to copy"),
    ],
)
def test_copying_moves(copier, model, will, outcome):
    game = duel(mon("ann", "Recover"), mon("bob", copier, will=will)).use("ann", model).passes("ann")
    assert outcome in game.use("bob", copier, accuracy=1).log


def test_a_switcher_brings_the_newcomer_in_ready_once_a_round():
    game = star([mon("ann", "U-Turn"), mon("amy", "U-Turn")], ["foe"])
    game.use("ann", "U-Turn", accuracy=1, replace="amy").passes("foe")
    assert (game.turn, game["amy"].actions) == ("amy", 0)
    assert game.use("amy", "U-Turn", accuracy=1, replace="ann").lanes == [("amy", ["foe"])]


def test_a_switch_by_any_other_move_brings_the_newcomer_in_unready():
    game = star([mon("ann", "Teleport"), "amy"], ["foe"]).use("ann", "Teleport", accuracy=1, replace="amy")
    assert (game.lanes, game["amy"].ready) == ([("amy", ["foe"])], False)


def test_a_driven_out_enemy_goes_to_the_back_of_its_queue():
    game = star([mon("ann", "Roar")], ["foe", "next"]).use("ann", "Roar").end_round(accuracy=1)
    assert game.lanes == [("ann", ["next", "foe"])]


@pytest.mark.parametrize(
    ("build", "dice"),
    [({"special": 5}, (4, 2)), ({"strength": 4}, (6, 1)), ({"skills": {"channel": 4}}, (7,))],
)
def test_struggle_takes_the_higher_attribute_then_the_higher_skill(build, dice):
    game = duel(mon("ann", **({"skills": {"channel": 1}} | build)), mon("bob", types="Ghost"))
    assert tuple(roll["dice"] for roll in game.use("ann", "Struggle", accuracy=1).rolls()) == dice
    assert game["bob"].hp == 11


@pytest.mark.parametrize(("resist", "ailments"), [(1, ["blocked"]), (2, [])])
def test_grapple_blocks_unless_it_is_matched(resist, ailments):
    assert duel().use("ann", "Grapple", accuracy=2, resist=resist).ailments("bob") == ailments


def test_help_another_gives_a_die_on_a_six():
    game = unite(["ann", "amy"], at="center").use("ann", "Help Another", chance=1).passes("ann")
    assert game.use("amy", "Jab").dice("accuracy") == [7]


@pytest.mark.parametrize(("move", "dice"), [("Ray", 1), ("Toss", 1), ("Jab", 2)])
def test_cover_an_ally_guards_against_ranged_attacks(move, dice):
    game = unite(["ann", "amy"], [mon("bob", "Toss")], at="center", moves={"Toss": attack(keywords=["ranged"])})
    game.use("ann", "Cover an Ally").until("bob")
    assert game.use("bob", move, "amy", accuracy=1).dice("damage") == [dice]
