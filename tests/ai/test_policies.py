"""The computer's simple players."""

from random import Random

import pytest

from game.ai.at_random import AtRandom
from game.ai.greedy import Greedy
from game.modes.commands import Cure, Score, UseMove, Walk
from game.rules.questions import EVADE, NO_REACTION, ReactionChoice
from tests.support.scripts import duel, mon, unite


def choice(game, policy=None, seed=0):
    return (policy or Greedy()).turn(game.battle, game[game.turn], Random(seed))


def test_greedy_takes_the_most_damage():
    assert choice(duel()) == UseMove("ann", "Smash", "bob")


def test_greedy_scores_before_it_fights():
    assert choice(unite(at="right-base").set("ann", points=2)) == Score("ann")


def test_greedy_tries_to_wake():
    assert choice(duel(mon("ann", ailments=["sleep"]))) == Cure("ann", "sleep")


def test_greedy_walks_to_the_nearest_foe():
    assert choice(unite(wild={"left-top-inner": ["rat"]})) == Walk("ann", ("left-top-inner",))


@pytest.mark.parametrize("policy", [Greedy(), AtRandom()])
def test_u6_the_computers_wild_acts_even_when_it_can_do_no_harm(policy):
    game = unite([mon("ann", types="Ghost")], wild={"left-base": [mon("rat", moves=["Tackle"])]}).use("ann", "Jab")
    assert {type(choice(game, policy, seed)) for seed in range(20)} == {UseMove}


def test_greedy_leaves_a_wild_that_it_can_never_hit():
    clumsy = mon("ann", dexterity=1, skills={"brawl": 1, "channel": 1})
    game = unite([clumsy], wild={"left-base": [mon("ox", badge=4)], "left-top-inner": [mon("rat", badge=1)]})
    assert choice(game.until("ann")) == Walk("ann", ("left-top-inner",))


@pytest.mark.parametrize(("needed", "answer"), [(3, 1), (4, 0)])
def test_greedy_reacts_when_that_is_likelier_than_not(needed, answer):
    question = ReactionChoice("bob", (NO_REACTION, EVADE), "ann", "Jab", needed, False)
    assert Greedy().react(duel().battle, question, Random(0)) == answer
