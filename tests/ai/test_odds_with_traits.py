"""The odds stay exact under abilities and items."""

import pytest

from game.ai.odds import attack_odds
from game.modes.commands import UseMove
from game.rules.events import Hurt, Outcome, Used
from game.rules.stats import find_move
from tests.ai.test_odds import branches
from tests.support.traits import at, do, of, pair

CASES = {
    "more dice in a pinch": (of("damage_dice", 1, when="other half_hp"), None),
    "a surer aim": (of("accuracy_dice", 1), of("accuracy_against", -1)),
    "easier criticals": (of("critical_margin", -2), None),
    "no critical dice": (of("critical"), of("no_critical_dice")),
    "the better of two": (of("rolls_twice"), None),
    "flat changes": (of("damage", 1, times=1), of("damage_taken", -1, when="not half_hp")),
    "a first hit shrugged off": (None, of("harmless", times=1)),
    "a shell": (None, of("buffer", times=2)),
    "hanging on": (of("damage", 3), of("endure", times=1)),
    "no damage": (None, of("no_damage")),
    "a changed move": (of("move_type", what="Fighting"), None),
    "a change before the move": (at("using", do("boost", "strength", 1)), None),
    "a Loyalty roll": (at("using", do("balk"), unless_loyal=1), None),
    "an answer to each hit": (None, at("hit", do("boost", "defense", 2))),
}


@pytest.mark.parametrize(("move", "times"), [("Jab", 1), ("Flurry", 2)])
@pytest.mark.parametrize("case", CASES)
def test_attack_odds(case, move, times):
    # Small pools, since every roll is played out.
    ann = {"dexterity": 3, "skills": {"brawl": 0}, "strength": 2}
    game = pair(*CASES[case], ann=ann, bob={"hp": 7}).set("bob", actions=5)
    odds = attack_odds(game.battle, game["ann"], find_move(game["ann"], move), game["bob"], times=times)
    hit = knockout = damage = 0
    for chance, run in branches(game.battle, UseMove("ann", move, "bob", times)):
        events = [entry.event for entry in run.entries]
        missed = any(isinstance(event, Outcome) and event.kind == "miss" for event in events)
        hit += chance * (any(isinstance(event, Used) for event in events) and not missed)
        knockout += chance * run.battle.fighters["bob"].fainted
        damage += chance * (7 - min([7, *(event.hp for event in events if isinstance(event, Hurt))]))
    assert (odds.hit, odds.knockout, odds.damage) == pytest.approx((hit, knockout, damage), abs=1e-12)
