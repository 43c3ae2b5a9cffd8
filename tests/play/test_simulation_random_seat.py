"""The random seat draws tickets instead of listing its options, so it is held to the list here."""

from collections import Counter
from random import Random

import pytest

from game.ai.at_random import AtRandom
from game.modes.commands import Pass, UseMove
from game.modes.options import turn_commands, walk_to
from game.modes.unite.fog import team_view
from game.modes.unite.state import Pile
from tests.support.random_play import decide, random_session
from tests.support.scripts import attack, duel, mon, star, unite
from tests.support.traits import book, gifted, of


def assert_uniform(battle, draws_each):
    fighter, random = battle.fighters[battle.turn], Random(1)
    legal = turn_commands(battle)
    if fighter.side == "wild" and len(legal) > 1:
        legal.remove(Pass(fighter.id))
    drawn = Counter(repr(AtRandom().turn(battle, fighter, random)) for _ in range(draws_each * len(legal)))
    assert drawn.keys() == set(map(repr, legal))
    assert max(abs(count - draws_each) for count in drawn.values()) < 5 * draws_each**0.5


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("mode", ["star", "unite"])
def test_it_picks_every_legal_option_and_no_other(mode, seed):
    random = Random(seed)
    session = random_session(random, mode, 4)
    for _ in range(25):
        if session.battle.winner:
            break
        if session.battle.turn and not session.question:
            assert_uniform(session.battle, 15)
        decide(session, random)


def test_a_move_with_many_uses_gets_its_fair_share():
    game = unite([mon("ann", "Flurry"), "bea"], ["bob", "cal", "dan"], at="center", moves={"Flurry": attack(hits=5)})
    game.until("ann").set("ann", actions=2)
    assert UseMove("ann", "Flurry", "dan", 3) in turn_commands(game.battle)
    assert_uniform(game.battle, 300)


def test_a_tireless_pokemon_may_draw_a_move_that_it_has_used():
    game = duel(gifted("ann", "Knack"), **book(of("state", what="tireless")))
    game.use("ann", "Jab", accuracy=0).passes("ann").until("ann")
    assert UseMove("ann", "Jab", "bob") in turn_commands(game.battle)
    assert_uniform(game.battle, 15)


@pytest.mark.parametrize("seed", range(3))
def test_it_decides_the_same_in_fog_without_its_teams_view(seed):
    random = Random(seed)
    session = random_session(random, "unite", 4)
    compared = 0
    while compared < 60 and not session.battle.winner:
        battle = session.battle.copy()
        battle.fog = True
        if battle.turn and not session.question and (fighter := battle.fighters[battle.turn]).side != "wild":
            view = team_view(battle, fighter.side)
            seen = AtRandom().turn(view, view.fighters[fighter.id], Random(compared))
            assert AtRandom().turn(battle, fighter, Random(compared)) == seen
            compared += 1
        decide(session, random)
    assert compared


def test_a_walk_goes_out_of_its_way_only_for_points_that_the_team_sees():
    def route(fog):
        battle = unite(fog=fog).set("ann", zone="top-nest").battle.copy()
        battle.piles = (Pile("right-top-outer", 2),)
        return walk_to(battle, battle.fighters["ann"], "top-plaza").path

    assert (route(False), route(True)) == (("right-top-outer", "top-plaza"), ("left-top-outer", "top-plaza"))


def test_an_attack_into_an_empty_lane_can_be_picked():
    game = star(["ann"], [mon("foe", badge=1)], [mon("idle", badge=1)], defeat={"empty_lane": True}).until("idle")
    assert UseMove("idle", "Jab") in turn_commands(game.battle)
    assert_uniform(game.battle, 100)
