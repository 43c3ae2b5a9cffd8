"""The odds agree with the engine, played through every roll that it can ask for."""

from fractions import Fraction
from itertools import product
from math import comb

import pytest

from game.ai.odds import attack_odds, reaction_chance, successes
from game.modes.commands import Adjust, Override, UseMove
from game.play.moment import Answer, fingerprint, run_step
from game.rules.events import Hurt, Outcome
from game.rules.questions import EVADE, FACE_ROLLS, Reaction, ReactionChoice, Roll
from game.rules.stats import find_move
from tests.support.scripts import duel, mon, star


def branches(battle, command, reaction=None, answers=(), chance=Fraction(1)):
    """Every way that the step can go, with its chance."""
    run = run_step(battle, command, answers, lambda *_: None)
    question = run.question
    if question is None:
        yield chance, run
        return
    if not isinstance(question, Roll):
        ways = {question.options.index(reaction) if reaction else 0: 1}
    elif question.kind in FACE_ROLLS:
        ways = dict.fromkeys(question.answers, Fraction(1, 6))
    elif question.kind in ("chance", "recoil"):
        ways = {0: 1}
    else:
        ways = {count: Fraction(comb(question.dice, count), 2**question.dice) for count in question.answers}
    for value, share in ways.items():
        yield from branches(battle, command, reaction, (*answers, Answer(fingerprint(question), value)), chance * share)


def outcomes(run):
    return {entry.event.kind for entry in run.entries if isinstance(entry.event, Outcome)}


def assert_odds_agree(game, name, target):
    battle = game.battle
    odds = attack_odds(battle, game["ann"], find_move(game["ann"], name), game[target])
    hit = knockout = damage = 0
    for chance, run in branches(battle, UseMove("ann", name, target)):
        blows = [entry.event for entry in run.entries if isinstance(entry.event, Hurt) and entry.event.who == target]
        rolled = bool(run.answers)
        hit += chance * (rolled and "miss" not in outcomes(run))
        knockout += chance * run.battle.fighters[target].fainted
        damage += chance * sum(min(blow.amount, game[target].hp) for blow in blows)
    assert (odds.hit, odds.knockout, odds.damage) == pytest.approx((hit, knockout, damage), abs=1e-12)


MOVES = [
    "Jab",
    "Slam",
    "Karate Chop",
    "Dragon Rage",
    "Magnitude",
    "False Swipe",
    "Rollout",
    "Ember",
    "Charm",
    "Endeavor",
]


@pytest.mark.parametrize("move", MOVES)
@pytest.mark.parametrize(
    ("types", "weather", "hp"), [("Normal", "none", 12), ("Grass Bug", "rain", 6), ("Ghost Rock", "typhoon", 1)]
)
def test_attack_odds(move, types, weather, hp):
    game = duel(mon("ann", moves=[move], hp=hp), mon("bob", types=types, hp=3), weather=weather)
    assert_odds_agree(game, move, "bob")


@pytest.mark.parametrize("hits", [0, 3])
def test_attack_odds_against_a_badge_with_the_storytellers_gifts(hits):
    game = star([mon("ann", ailments=["confused"])], [mon("foe", badge=2), "next"]).do(Override("foe", hits=hits))
    assert_odds_agree(game.do(Adjust(extra_dice=1, extra_successes=1)), "Jab", "foe")


@pytest.mark.parametrize("guard", ["Protect", "Endure", "Reflect", "Substitute"])
def test_attack_odds_against_a_guard(guard):
    game = duel(bob=mon("bob", guard, hp=3)).passes("ann").use("bob", guard, accuracy=3).passes("bob")
    assert_odds_agree(game, "Jab", "bob")


@pytest.mark.parametrize(("reaction", "outcome"), [(EVADE, "evaded"), (Reaction("clash", "Jab"), "clashed")])
def test_reaction_odds(reaction, outcome):
    battle, command = duel(bob=mon("bob", hp=6, strength=5)).battle, UseMove("ann", "Jab")
    asked = run_step(battle, command, (), lambda _, question, __: (2, ()) if isinstance(question, Roll) else None)
    assert isinstance(asked.question, ReactionChoice)
    exact = sum(
        chance for chance, run in branches(battle, command, reaction, asked.answers) if outcome in outcomes(run)
    )
    assert reaction_chance(asked.battle, asked.question, reaction) == pytest.approx(exact)


@pytest.mark.parametrize("rerolls", [0, 1, 2])
def test_rerolls_give_failed_dice_a_second_chance(rerolls):
    totals = [sum(coins[:4]) + sum(coins[4:][: 4 - sum(coins[:4])]) for coins in product((0, 1), repeat=4 + rerolls)]
    assert successes(4, rerolls) == pytest.approx([totals.count(count) / len(totals) for count in range(5)])
