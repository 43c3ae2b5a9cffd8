"""Whatever the battle, the smart player's every decision is legal, can be put in words, and changes nothing."""

from dataclasses import replace
from random import Random

import pytest

from game.ai.advice import advise, advise_reaction
from game.ai.smart.player import Smart
from game.content.encounter.loading import load_encounter, shipped_encounters
from game.modes.commands import NextRound
from game.modes.engine import refusal
from game.play.deciders import view_of
from game.play.session import Session
from game.rules.questions import ReactionChoice, ReplacementChoice
from tests.support.random_play import decide, random_ruling, random_session

MOST_IN_A_PAUSE = 60


def play_checked(session, random, decisions, rulings=0.05):
    """Smart plays most decisions; random ones and rulings lead it into positions that it would not reach."""
    smart = Smart()
    for key, seat in session.seats.items():
        session.reseat(key, replace(seat, computer=False), "")
    made = 0
    while made < decisions and not session.battle.winner:
        made += 1
        battle, question, fighter = session.battle, session.question, session.decider
        view = fighter and view_of(battle, fighter.side)
        if random.random() < rulings and not session.refusal(ruling := random_ruling(battle, random)):
            session.do(ruling)
        elif isinstance(question, ReactionChoice):
            answer, words = advise_reaction(view, question)
            assert_one_line(words)
            session.answer(answer)
        elif isinstance(question, ReplacementChoice):
            session.answer(smart.replace(view, question, random))
        elif question or random.random() < 0.1:
            decide(session, random)
        elif fighter:
            before = repr(battle.active()), repr(battle.places)
            command, words = advise(view, view.fighters[fighter.id], random)
            assert (repr(battle.active()), repr(battle.places)) == before
            assert refusal(battle, command) is None, command
            assert_one_line(words)
            session.do(command)
        else:
            play_pause(session, smart, random)
    return made


def assert_one_line(words):
    assert ": " in words and words.endswith(".") and "\n" not in words and len(words) < 160


def play_pause(session, smart, random):
    for _ in range(MOST_IN_A_PAUSE):
        battle = session.battle
        sides = (*battle.sides, battle.badged_side)
        wishes = (smart.between_rounds(view_of(battle, side), side, random) for side in sides)
        command = next(filter(None, wishes), NextRound())
        assert refusal(battle, command) is None, command
        session.do(command)
        if session.question or session.battle.phase != "between" or command == NextRound():
            return
    pytest.fail("The pause never ends.")


@pytest.mark.parametrize("mode", ["star", "unite"])
@pytest.mark.parametrize("size", [1, 2, 3, 5, 8])
def test_every_decision_is_legal(mode, size):
    randoms = [Random(f"{seed}/{mode}/{size}") for seed in range(2)]
    assert sum(play_checked(random_session(random, mode, size), random, 120) for random in randoms) > 5


@pytest.mark.parametrize("name", shipped_encounters())
def test_every_decision_is_legal_in_the_shipped_encounters(name):
    session = Session.begin(load_encounter(shipped_encounters()[name]), 0)
    assert play_checked(session, Random(name), 100, rulings=0) > 5
