"""The Storyteller's word, between steps and in the middle of an attack."""

from dataclasses import replace

import pytest

from game.modes.commands import Adjust, Call, EndRound, Join, NextRound, Override, Pass, PlayOn, Remove, UseMove
from game.play.session import Refused, Session
from tests.support.scripts import duel, encounter_from, mon, star, star_data, unite


def test_an_override_is_not_damage_or_an_action():
    game = star(["ann"], ["foe"]).passes("ann").set("foe", hp=3)
    assert (game["foe"].hits, game.passes("foe").battle.phase) == (0, "between")


def test_an_override_replaces_the_ailments_and_heeds_no_immunity():
    game = duel(mon("ann", types="Fire", ailments=["poison"])).set("ann", ailments=["sleep", "burn2"])
    assert game.ailments("ann") == ["burn2", "sleep"]


@pytest.mark.parametrize("values", [{"hp": 13}, {"actions": 6}, {"points": 1}, {"zone": "center"}, {"hits": 1}])
def test_an_override_keeps_within_what_the_pokemon_has(values):
    assert star(["ann"], ["foe"]).refused(set="ann", **values)


def test_an_override_can_faint_and_revive():
    game = star(["ann"], ["foe", "next"]).set("foe", hits=4)
    assert (game.lanes, game.battle.defeated) == ([("ann", ["next"])], 1)
    assert (game.set("foe", hp=2).lanes, game.battle.defeated) == ([("ann", ["next", "foe"])], 0)


def test_an_override_can_allow_a_move_again():
    game = duel().use("ann", "Jab").passes("ann", "bob").do(Override("ann", allow="Jab"))
    assert game.use("ann", "Jab").needed == 2


def test_adjust_gives_to_the_next_roll_only():
    game = duel().do(Adjust(extra_dice=2, extra_successes=1)).use("ann", "Jab")
    assert [roll["dice"] for roll in game.rolls()] == [8, 2]


def test_adjust_changes_house_rules_at_once():
    game = star(["ann"], ["foe", "next"]).use("ann", "Jab", accuracy=1)
    game.do(Adjust(rules=replace(game.battle.rules, hit_limit=0, first="enemies")))
    assert (game["foe"].fainted, game.turn) == (True, "next")


def test_adjust_sets_the_score_goals_and_length_of_a_match():
    game = unite().do(Adjust(rounds=1, score={"right": 4}, goals={"left-base": 4})).end_round()
    assert (game.battle.winner, game.battle.goals["left-base"]) == ("right", 4)


def test_join_brings_a_latecomer_in_without_moving_the_turn():
    game = unite().passes("ann")
    game.do(Join(game.recruit("late", badge=0), "left", zone="center"))
    assert (game["late"].zone, game.turn, len(game.battle.order)) == ("center", "bob", 3)
    game = star(["ann"], ["foe"])
    assert game.do(Join(game.recruit("late"), "enemies", lane=0)).lanes == [("ann", ["foe", "late"])]


def test_remove_is_no_defeat_and_pays_no_points():
    game = star(["ann"], ["foe", "next"], victory={"defeat_count": 1}).do(Remove("foe"))
    assert (game.battle.winner, game.lanes) == (None, [("ann", ["next"])])
    assert unite(wild={"left-base": ["rat"]}).do(Remove("rat"))["ann"].points == 0


def test_the_last_of_a_side_cannot_be_removed():
    with pytest.raises(Refused, match="last of its side"):
        unite().do(Remove("ann"))


def test_end_round_plays_the_rounds_end():
    game = duel(weather="hail").do(EndRound())
    assert (game.battle.phase, game["ann"].hp) == ("between", 11)


def test_call_ends_the_battle_and_play_on_takes_it_up_again():
    game = duel().passes("ann").do(Call("right"))
    assert "over" in game.refused(by="bob", use="Jab")
    assert game.do(PlayOn()).turn == "bob"


def test_play_on_after_a_victory_or_the_last_round():
    game = star(["ann"], ["foe"]).set("foe", hp=0).do(PlayOn())
    assert (game.battle.winner, game.turn) == (None, "ann")
    game = unite(rounds=1).end_round().do(PlayOn()).next_round()
    assert (game.battle.round, game.end_round().battle.winner) == (2, "draw")


def test_a_round_cannot_be_ended_while_its_opening_checks_are_rolled():
    data = star_data([mon("ann", ailments=["confused"])], ["foe"], seats={"players": {"dice": "real"}})
    session = Session.begin(encounter_from(data), seed=1)
    session.answer(0)
    session.do(EndRound())
    session.do(NextRound())
    assert session.refusal(EndRound())


@pytest.fixture
def mid_attack():
    """Ann's Jab has hit, and the table waits for her two damage dice."""
    data = star_data(["ann"], ["foe", "next"], seats={"players": {"dice": "real"}})
    session = Session.begin(encounter_from(data), seed=1)
    session.do(UseMove("ann", "Jab"))
    session.answer(1)
    return session


@pytest.mark.parametrize(("aside", "dice"), [(Override("foe", changes={"defense": -2}), 4), (Adjust(extra_dice=1), 3)])
def test_an_aside_changes_the_open_roll_and_can_be_undone(mid_attack, aside, dice):
    mid_attack.do(aside)
    assert (mid_attack.question.kind, mid_attack.question.dice) == ("damage", dice)
    mid_attack.undo()
    assert mid_attack.question.dice == 2


@pytest.mark.parametrize("aside", [Remove("foe"), Override("foe", hp=0)])
def test_an_attack_on_a_target_taken_away_harms_nobody_else(mid_attack, aside):
    mid_attack.do(aside)
    mid_attack.answer(2)
    assert (mid_attack.battle.turn, mid_attack.battle.fighters["next"].hp) == ("next", 12)


def test_a_latecomer_can_join_in_mid_attack(mid_attack):
    game = star(["ann"], ["foe"])
    mid_attack.do(Join(game.recruit("late"), "enemies", lane=0))
    mid_attack.answer(2)
    assert (mid_attack.battle.lanes[0].enemies, mid_attack.battle.fighters["foe"].hp) == (["foe", "next", "late"], 10)


@pytest.mark.parametrize(("ruling", "phase"), [(EndRound(), "between"), (Call("draw"), "over")])
def test_ending_the_round_or_battle_drops_the_open_attack(mid_attack, ruling, phase):
    assert mid_attack.refusal(Pass("ann"))
    mid_attack.do(ruling)
    assert (mid_attack.question, mid_attack.battle.phase, mid_attack.battle.fighters["foe"].hp) == (None, phase, 12)


@pytest.mark.parametrize("passers", [(), ("ann",)])
def test_a_latecomer_opens_a_lane_and_the_turn_stays(passers):
    game = star(["ann"], ["bob"]).passes(*passers)
    turn = game.turn
    game.do(Join(game.recruit("amy", badge=0), "players", lane=1))
    assert (game.lanes, game.turn) == ([("ann", ["bob"]), ("amy", [])], turn)
    assert game.session.refusal(Join(game.recruit("abe", badge=0), "players", lane=3))


def test_an_override_logs_the_change_in_hp_and_not_what_is_left():
    assert "HP -2." in star(["ann"], ["bob"]).set("bob", hp=10).log
