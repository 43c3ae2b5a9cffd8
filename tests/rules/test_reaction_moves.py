"""Reactions and Late Reactions, which replace Priority in 3.0."""

from random import Random

import pytest

from game.ai.smart.player import Smart
from game.modes.commands import UseMove
from game.rules.questions import Reaction, ReactionChoice, Roll
from game.rules.reactions import reaction_options
from tests.support.scripts import attack, duel, mon, star, unite

MOVES = {
    "Dash": attack(priority=1),
    "Blitz": attack(priority=2),
    "Blur": attack(priority=6),
    "Startle": attack(priority=1, effects=[{"do": "inflict", "what": "flinch"}]),
    "Late": attack(priority=-1),
    "Last": attack(priority=-2),
}


def quick(key, **changes):
    return mon(key, *MOVES, **changes)


def face_off(ann=None, bob=None, edition=3):
    return duel(ann or quick("ann"), bob or quick("bob"), edition=edition, moves=MOVES)


def strikers(game):
    return [roll["by"] for roll in game.rolls("damage")]


@pytest.mark.parametrize(("move", "order"), [("Dash", ["bob", "ann"]), ("Late", ["ann", "bob"])])
def test_the_order_round_the_main_action(move, order):
    game = face_off().use("ann", "Jab", react={"use": move}, accuracy=[1, 1])
    assert (strikers(game), game["bob"].actions) == (order, 1)
    assert game.passes("ann").turn == "bob"
    assert "no Reaction moves" in face_off(edition=2).refused(by="ann", use="Jab", react={"use": move})


def test_late_reactions_go_lowest_first():
    game = unite(["ann"], [quick("bob"), quick("cal")], at="center", edition=3, moves=MOVES)
    game.use("ann", "Sweep", react=[{"use": "Last"}, {"by": "cal", "use": "Late"}], accuracy=[1, 1, 1])
    assert strikers(game) == ["ann", "cal", "bob"]


def test_a_reaction_climbs_the_ladder():
    game = face_off().set("bob", actions=2).use("ann", "Jab", react={"use": "Dash"}, accuracy=[1, 2])
    assert ([roll["needed"] for roll in game.rolls("accuracy")], game["ann"].hp) == ([1, 3], 12)


@pytest.mark.parametrize(("hp", "move"), [(1, "Dash"), (12, "Startle")])
def test_a_reaction_can_stop_the_attack(hp, move):
    game = face_off(quick("ann", hp=hp)).use("ann", "Jab", react={"use": move}, accuracy=[3, 1])
    assert (game["bob"].hp, game.ailments("ann")) == (12, [])


def test_the_fainted_make_no_late_reaction():
    game = face_off(bob=quick("bob", hp=1)).use("ann", "Jab", react={"use": "Late"}, accuracy=[1, 6])
    assert game["ann"].hp == 12


@pytest.mark.parametrize(
    ("first", "answer", "allowed"),
    [
        ("Dash", "Dash", False),
        ("Dash", "Blitz", True),
        ("Blur", "Late", True),
        ("Blitz", "", True),
        ("Blur", "", False),
    ],
)
def test_what_answers_a_reaction(first, answer, allowed):
    react = {"use": answer} if answer else "evade"
    assert (face_off().attempt({"by": "bob", "use": first, "react": react}) is None) == allowed
    assert face_off().attempt({"by": "ann", "use": first, "react": react}) is None


def test_an_attacker_evades_the_answer_to_its_attack():
    game = face_off().use("ann", "Jab", react=[{"use": "Dash"}, {"by": "ann", "evade": True}], accuracy=[1, 1], evade=1)
    assert (game["ann"].hp, game["bob"].hp, game["ann"].actions) == (12, 11, 2)


@pytest.mark.parametrize("edition", [2, 3])
def test_between_turns_it_keeps_its_own_turn_and_spends_its_reaction(edition):
    game = face_off(edition=edition).use("bob", "Dash", accuracy=1)
    game.refused(by="bob", use="Blitz")
    assert (game.attempt({"by": "ann", "use": "Jab", "react": "evade"}) is None) == (edition == 2)
    assert game.passes("ann").turn == ("ann" if edition == 2 else "bob")


@pytest.mark.parametrize("edition", [2, 3])
def test_on_its_own_turn_a_late_reaction_is_an_ordinary_move(edition):
    assert face_off(edition=edition).use("ann", "Late", accuracy=1)["bob"].hp == (12 if edition == 2 else 11)


def test_a_late_reaction_between_turns_follows_an_action():
    game = star([quick("ann"), quick("bea")], ["foe"], ["fry"], edition=3, moves=MOVES)
    game.refused(by="bea", use="Late")
    game.use("ann", "Jab").use("bea", "Jab").use("ann", "Late", accuracy=1).refused(by="ann", use="Last")


def test_a_badge_wearer_makes_none():
    game = star(["ann"], [quick("foe")], edition=3, moves=MOVES)
    assert "Royale Badge" in game.refused(by="ann", use="Jab", react={"use": "Dash"})
    game.refused(by="foe", use="Dash")


def test_one_question_holds_them_all_and_none_is_put_to_a_bystander():
    asked = []

    def listen(battle, question, throws):
        asked.append(question)
        return int(isinstance(question, Roll)), ()

    game = unite(["ann"], [quick("bob"), quick("cal")], at="center", edition=3, moves=MOVES)
    game.session.do(UseMove("ann", "Jab", "bob"), responder=listen)
    [question] = [one for one in asked if isinstance(one, ReactionChoice)]
    offered = {Reaction("evade"), Reaction("clash", "Jab"), Reaction("early", "Dash"), Reaction("late", "Late")}
    assert question.by == "bob" and offered <= set(question.options)


def test_in_a_unite_turn_that_is_still_open():
    assert face_off().use("ann", "Jab").use("bob", "Late", accuracy=1)["ann"].hp == 11
    game = face_off().use("ann", "Jab", react="evade", accuracy=1)
    game.refused(by="bob", use="Late")
    game.refused(by="bob", use="Dash")


@pytest.mark.parametrize("edition", [2, 3])
def test_a_reaction_stirs_no_wild(edition):
    game = duel(bob=quick("bob"), wild={"center": ["imp"]}, edition=edition, moves=MOVES)
    assert game.use("bob", "Dash", "ann").turn == ("imp" if edition == 2 else "ann")


def test_the_smart_player_strikes_first_to_knock_out():
    game = face_off(quick("ann", hp=1), mon("bob", "Dash", skills={"evasion": 0, "clash": 0}))
    options = reaction_options(game.battle, game["bob"], game["ann"], game["ann"].moves[0])
    answer = Smart().react(game.battle, ReactionChoice("bob", options, "ann", "Jab", 3, False), Random(0))
    assert options[answer] == Reaction("early", "Dash")
