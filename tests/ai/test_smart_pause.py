"""What the smart player does between rounds, for a party and as the Storyteller."""

from dataclasses import replace
from random import Random

from game.ai.greedy import Greedy
from game.ai.smart.player import Smart
from game.modes.commands import Send
from game.play.deciders import computer_between_rounds
from game.rules.questions import ReplacementChoice
from tests.support.scripts import Game, mon, star, star_data, unite


def pause(game, side, policy=None):
    """Ends the round, and returns the commands of the pause, which are played."""
    game.end_round()
    commands = []
    while command := (policy or Smart()).between_rounds(game.battle, side, Random(0)):
        commands.append(command)
        game.do(command)
        assert len(commands) < 20
    return commands


def test_idle_enemies_cross_to_a_lane_with_a_player():
    game = star(["ann"], [], [], ["rat"])
    assert pause(game, "enemies", Greedy()) == []
    pause(game, "enemies")
    assert game.lanes == [("ann", ["rat"]), (None, []), (None, [])]


def test_a_long_queue_feeds_every_idle_player():
    game = star(["ann", "amy", "abe"], ["rat", "bat", "ox", "elk"], [], [])
    pause(game, "enemies")
    assert [len(enemies) for _, enemies in game.lanes] == [2, 1, 1]
    assert game.lanes[0][1][0] == "rat"


def test_the_limit_on_swaps_is_kept():
    assert len(pause(star(["ann"], [], [], ["rat"], rules={"swaps_per_round": 1}), "enemies")) == 1


def test_no_enemy_is_slipped_into_a_lane_where_it_would_win_unopposed():
    game = star(["ann", "amy", "abe"], ["rat", "bat"], [], [], defeat={"empty_lane": True}).set("amy", hp=0)
    assert pause(game, "enemies") == []


def test_an_outmatched_player_is_relieved():
    game = star([mon("ann", moves=["Jab"]), "amy"], ["rat"])
    assert pause(game, "players", Greedy()) == []
    assert pause(game, "players") == [Send("amy", 0)]


def test_a_replacement_waits_for_the_pause_unless_the_lane_must_be_held():
    def answers(empty_lane):
        battle = star(["ann", "amy"], ["rat"], defeat={"empty_lane": empty_lane}).set("ann", hp=0).battle
        question = ReplacementChoice("ann", ("", "amy"), 0)
        return [policy.replace(battle, question, Random(0)) for policy in (Smart(), Greedy())]

    assert (answers(False), answers(True)) == ([0, 1], [1, 1])


def test_beside_a_person_it_moves_only_its_own():
    weak = {"moves": ["Jab"]}
    trainers = [
        {"name": "Red", "team": [mon("ann", **weak), mon("abe")]},
        {"name": "Blue", "team": [mon("bea"), mon("ben")]},
    ]
    game = Game(star_data([], ["rat"], ["bat"]) | {"trainers": trainers}).set("bea", hp=0).end_round()
    seats = {key: replace(seat, computer=seat.name == "Blue") for key, seat in game.session.seats.items()}
    assert computer_between_rounds(0, game.battle, seats) == Send("ben", 1)
    assert computer_between_rounds(0, game.do(Send("ben", 1)).battle, seats) is None


def test_wilds_are_restocked_midway_between_the_teams():
    game = unite(wild={"left-top-grove": [mon("rat", badge=2)]}).set("rat", hp=0)
    game.set("ann", zone="left-top-outer").set("bob", zone="right-bottom-outer")
    assert pause(game, "wild", Greedy()) == []
    [spawn] = pause(game, "wild")
    assert (spawn.zone, spawn.recruit.badge, spawn.recruit.sheet) == ("center", 2, game["rat"].sheet)


def test_a_stocked_map_is_left_alone():
    assert pause(unite(wild={"center": ["rat", "bat"]}).set("rat", hp=0), "wild") == []
