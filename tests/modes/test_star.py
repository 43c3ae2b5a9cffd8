"""Star Battles."""

import pytest

from game.modes.commands import UseMove
from game.modes.star.boss import BossBattle
from game.play.session import Session
from tests.support.scripts import Game, encounter_from, mon, star, star_data


def three_lanes(**more):
    return star(["ann", "amy", "abe", "sub"], ["a1", "a2"], ["b1", "b2", "b3"], ["c1"], **more)


def with_empty_lane(foe="foe", **more):
    data = star_data(["ann"], ["own"], [foe], **more)
    data["lanes"][1]["player"] = "none"
    return Game(data)


def queues(game):
    return [enemies for _, enemies in game.lanes]


def smash(game, by="ann", target=None):
    return game.use(by, "Smash", target, accuracy=1, damage=12)


def rotation(game):
    order = []
    while game.turn:
        order.append(game.turn)
        game.passes(game.turn)
    return order


def test_s1_one_trainer_fills_several_lanes_and_the_rest_sit_out():
    assert three_lanes().lanes == [("ann", ["a1", "a2"]), ("amy", ["b1", "b2", "b3"]), ("abe", ["c1"])]
    assert star(["ann"], ["a1"], ["b1"]).lanes == [("ann", ["a1"]), (None, ["b1"])]


@pytest.mark.parametrize(
    ("reach", "reached"), [("lane", ["a1"]), ("adjacent", ["a1", "b1"]), ("any", ["a1", "b1", "c1"])]
)
def test_s2_reach(reach, reached):
    game = three_lanes(rules={"reach": reach})
    keys = ("a1", "a2", "b1", "c1")
    assert [key for key in keys if not game.session.refusal(UseMove("ann", "Jab", key))] == reached


def test_s2_area_moves_stay_in_the_lane():
    game = star([mon("ann", "Surf"), "amy"], ["a1", "a2"], ["b1"]).use("ann", "Surf", accuracy=1)
    assert [key for key, one in game.battle.fighters.items() if one.hp < 12] == ["a1"]


def test_s2_moves_on_allies_reach_any_that_is_fighting():
    game = star([mon("ann", "Heal Pulse"), "amy", mon("abe", hp=8), "sub"], ["a1"], ["b1"], ["c1"])
    game.refused(by="ann", use="Heal Pulse", target="sub")
    assert game.use("ann", "Heal Pulse", "abe", accuracy=1)["abe"].hp == 11


def test_s2_screens_cover_every_lane():
    game = star([mon("ann", "Reflect"), "amy", "abe"], ["a1"], ["b1"], ["c1"]).use("ann", "Reflect", accuracy=1)
    assert game.until("c1").use("c1", "Jab", accuracy=1, damage=2)["abe"].hp == 11


def test_s2_the_benched_and_the_queued_take_no_round_end_damage():
    game = three_lanes(weather="hail").set("sub", ailments=["poison"]).set("a1", hp=1).end_round()
    assert [game[key].hp for key in ("ann", "sub", "a1", "a2", "c1")] == [11, 12, 0, 12, 11]


def test_s3_players_then_front_enemies_left_to_right():
    assert rotation(three_lanes()) == ["ann", "amy", "abe", "a1", "b1", "c1"]
    assert "Nobody rolls" in three_lanes().refused(initiative={"ann": 3})


def test_s3_first():
    assert rotation(three_lanes(rules={"first": "enemies"})) == ["a1", "b1", "c1", "ann", "amy", "abe"]


def test_s4_an_action_starts_the_run_of_passes_afresh():
    game = three_lanes().until("b1").use("b1", "Jab")
    assert rotation(game) == ["c1", "ann", "amy", "abe", "a1", "b1"]


def test_s4_the_spent_and_the_unready_are_skipped_and_a_switch_breaks_no_run():
    game = three_lanes().set("b1", actions=5).passes("ann").step(send="sub", lane=3)
    assert rotation(game) == ["amy", "a1", "c1"]


def test_s5_the_next_takes_over_the_action_count_with_its_own_moves_and_this_rotations_turn():
    game = star(["ann"], ["foe", "next"]).passes("ann").use("foe", "Jab")
    assert smash(game).use("next", "Jab").needed == 2


def test_s5_one_that_falls_in_its_own_turn_has_used_the_lanes_turn():
    game = star(["ann"], [mon("foe", hp=1, ailments=["confused"]), "next"]).passes("ann").use("foe", "Jab")
    assert (game.turn, queues(game), game["next"].actions) == ("ann", [["next"]], 1)


def test_s6_a_replacement_can_be_hit_but_cannot_act_or_react_until_the_next_round():
    game = star(["ann", "sub"], ["foe"]).set("ann", hp=0).step(send="sub", lane=1)
    game.refused(by="sub", use="Jab")
    game.refused(by="foe", use="Jab", react="evade")
    assert game.use("foe", "Jab", accuracy=1)["sub"].hp == 11
    assert game.next_round().turn == "sub"


def test_s6_the_trainer_is_offered_a_replacement_at_once():
    game = star([mon("ann", hp=1), "sub"], ["foe"]).passes("ann")
    assert game.use("foe", "Jab", accuracy=1, replace="sub").lanes == [("sub", ["foe"])]


def test_s6_a_fighting_pokemon_moves_only_to_an_empty_lane_and_that_is_leaving():
    game = three_lanes().set("ann", ailments=["poison", "confused", "love"])
    game["ann"].raises["strength"] = 1
    assert "no player" in game.refused(send="ann", lane=2)
    game.set("amy", hp=0).step(send="ann", lane=2)
    assert (game.ailments("ann"), game["ann"].raises, game["ann"].ready) == (["poison"], {}, False)
    assert [player for player, _ in game.lanes] == [None, "ann", "abe"]


def test_s6_between_rounds_switches_are_unlimited_and_ready():
    game = three_lanes().end_round().step(send="sub", lane=1).step(send="ann", lane=2).step(send="amy", lane=3)
    assert rotation(game.next_round())[:3] == ["sub", "ann", "amy"]


def test_s6_the_blocked_cannot_be_replaced_nor_the_fainted_sent():
    assert "Blocked" in three_lanes().set("ann", ailments=["blocked"]).refused(send="sub", lane=1)
    assert "fainted" in three_lanes().set("sub", hp=0).refused(send="sub", lane=1)


def test_s7_additions_join_the_end_and_only_between_rounds():
    game, step = three_lanes(), {"add": mon("late"), "lane": 1}
    assert "between rounds" in game.refused(**step)
    assert "between rounds" in game.refused(swap=[[1, 1], [1, 2]])
    assert queues(game.end_round().step(**step))[0] == ["a1", "a2", "late"]


@pytest.mark.parametrize(
    "swap", [[[1, 1], [2, 2]], [[1, 1], [3, 1]], [[2, 1], [2, 3]], [[1, 2], [1, 3]], [[3, 1], [4, 1]]]
)
def test_s7_only_neighbours_swap(swap):
    assert three_lanes().end_round().refused(swap=swap)


def test_s7_swapped_enemies_keep_their_state_and_an_empty_place_means_the_lanes_end():
    game = three_lanes().use("ann", "Jab", accuracy=1).set("a1", ailments=["paralysis"]).end_round()
    game.step(swap=[[1, 1], [2, 1]]).step(swap=[[3, 3], [2, 3]])
    assert queues(game) == [["b1", "a2"], ["a1", "b2"], ["c1", "b3"]]
    assert (game["a1"].hp, game["a1"].hits, game.ailments("a1")) == (11, 1, ["paralysis"])


def test_s7_swaps_per_round():
    game, step = three_lanes(rules={"swaps_per_round": 1}).end_round(), {"swap": [[1, 1], [1, 2]]}
    assert "house rule" in game.step(**step).refused(**step)
    assert queues(game.next_round().end_round().step(**step))[0] == ["a1", "a2"]


@pytest.mark.parametrize(
    ("victory", "winner"),
    [
        (None, None),
        ({"defeat_count": 1}, "players"),
        ({"defeat": "next"}, None),
        ({"defeat": "foe", "defeat_count": 2}, "players"),
    ],
)
def test_s8_any_listed_condition_wins(victory, winner):
    game = smash(star(["ann"], ["foe", "next"], **({"victory": victory} if victory else {})))
    assert game.battle.winner == winner
    assert game.set("next", hp=0).battle.winner == "players"


def test_s8_surviving_wins_as_the_last_round_ends():
    game = star(["ann"], ["foe"], victory={"survive_rounds": 2}).next_round()
    assert (game.battle.winner, game.end_round().battle.winner) == (None, "players")


@pytest.mark.parametrize(("wave", "winner"), [({"round": 3}, None), ({"every": 2}, "players")])
def test_s8_only_a_one_off_wave_holds_back_clearing(wave, winner):
    game = star(["ann"], ["foe"], waves=[wave | {"lane": 1, "enemies": [mon("late")]}])
    assert smash(game).battle.winner == winner


def test_s8_a_repeating_wave_joins_in_each_pause_before_its_round():
    game = star(["ann"], ["foe"], waves=[{"round": 2, "every": 2, "lane": 1, "enemies": ["Ekans"]}])
    lengths = []
    for _ in range(3):
        lengths.append(len(queues(game.end_round())[0]))
        game.next_round()
    assert (lengths, queues(game)) == ([2, 2, 3], [["foe", "ekans", "ekans-2"]])


def test_s8_an_objective_in_words_waits_for_the_storytellers_call():
    game = smash(star(["ann"], ["foe"], victory={"objective": "Reach the door"}))
    assert (game.battle.winner, game.step(call="players").battle.winner) == (None, "players")


def test_s9_a_knock_out_includes_the_bench():
    game = star(["ann", "sub"], ["foe"]).set("ann", hp=0)
    assert (game.battle.winner, game.set("sub", hp=0).battle.winner) == (None, "enemies")


def test_s9_only_a_damaging_move_breaks_through_an_empty_lane():
    game = with_empty_lane(mon("foe", "Charm"), defeat={"empty_lane": True}).until("foe")
    game.refused(by="foe", use="Charm")
    assert (game.use("foe", "Struggle").rolls(), game.battle.winner) == ([], "enemies")


def test_s9_otherwise_an_empty_lane_leaves_only_what_reach_gives():
    assert "No foe" in with_empty_lane().until("foe").refused(by="foe", use="Jab")
    assert with_empty_lane(rules={"reach": "adjacent"}).until("foe").use("foe", "Jab", accuracy=1)["ann"].hp == 11


@pytest.mark.parametrize(
    ("victory", "winner"), [({"clear_lanes": True}, "players"), ({"survive_rounds": 1}, "enemies")]
)
def test_s9_victory_stands_over_defeat_but_the_wiped_out_have_not_survived(victory, winner):
    game = star([mon("ann", hp=1)], [mon("foe", hp=1)], weather="hail", victory=victory)
    assert game.end_round().battle.winner == winner


def test_s10_victory_leads_into_an_ordinary_battle_with_wounds_kept():
    party = [mon("ann", hp=8, will=2, ailments=["poison"]), "amy"]
    game = smash(star(party, ["foe"], [], boss=[mon("don", dexterity=5)]))
    assert (game.battle.winner, game.lanes, game.turn) == (None, [], "don")
    assert (game["ann"].hp, game["ann"].will, game.ailments("ann"), game["ann"].actions) == (8, 2, ["poison"], 0)
    game.step(initiative={"amy": 6}).use("amy", "Jab", "don", accuracy=1, react="evade", evade=1)
    assert game.use("don", "Jab", "ann").needed == 2
    assert smash(game).battle.winner == "players"


def test_s10_real_dice_for_initiative_are_asked_for_in_the_boss_fight():
    data = star_data(["ann"], ["foe"], boss=[mon("don")], seats={"players": {"dice": "real"}})
    session = Session.begin(encounter_from(data), seed=1)
    session.do(UseMove("ann", "Smash"))
    session.answer(1)
    session.answer(12)
    assert (session.question.kind, type(session.battle), session.battle.winner) == ("initiative", BossBattle, None)
