"""Each condition of a trait's clause, once where it holds and once where it does not."""

from dataclasses import replace
from functools import cache

import pytest

from game.rules.conditions import CONDITIONS, Scene, holds
from game.rules.fighter import Condition
from game.rules.stats import find_move
from game.rules.traits import Trait, modifier, rules_of
from tests.support.scripts import unite
from tests.support.traits import book, gifted

RULE = rules_of(Trait("Knack", modifiers=(modifier("damage", 1),)), "sealed")[0]


@cache
def battle():
    """Ann is all that a condition can ask for. Bob, her foe, is none of it."""
    ann = gifted("ann", "Knack", "Quick Attack", types="Fire", strength=5, item="Oran Berry", gender="female")
    left = [ann, gifted("amy", "Quirk", gender="male"), gifted("abe")]
    game = unite(left, [gifted("bob", gender="female")], at="center", weather="rain", **book()).set("abe", hp=0)
    ann, bob = game["ann"], game["bob"]
    ann.hp, ann.actions, ann.rounds_out, ann.stood_in, ann.streak = 5, 1, 1, True, ("Jab",)
    ann.sheet = replace(ann.sheet, unevolved=True, limits=ann.sheet.limits | {"insight": 12})
    ann.ailments["poison"], ann.raises["insight"], ann.fired = Condition(source="ann"), 1, (RULE.key,)
    ann.marks["sealed"] = Condition(0, 2, "bob", "Jab")
    bob.rounds_out, bob.healed, bob.states = 1, 3, ("airborne", "no_weather")
    bob.sheet = replace(bob.sheet, gender="female", attributes=bob.sheet.attributes | {"insight": 9})
    ann.sheet = replace(ann.sheet, rank=replace(ann.sheet.rank, level=3))
    ann.falls["special"], ann.missed, bob.will = 1, True, 0
    return game.battle


def is_met(text, bearer="ann", other="bob", move="Jab", amount=0):
    fighters = battle().fighters
    rule = RULE._replace(clause=modifier("damage", 1, when=text))
    return holds(Scene(battle(), fighters[bearer], rule, fighters[other], find_move(fighters["ann"], move), amount))


ANN_NOT_BOB = [
    *("half_hp", "not full_hp", "hp_percent 50", "can_heal", "stronger", "ailing any_poison", "type Fire/Ice"),
    *("species Fire", "unevolved", "highest_limit insight", "ability Knack", "holding Berry", "marked sealed"),
    *("grounded", "acted", "mourning", "stood_in", "not goes_later", "weather rain", "fainted_allies", "beside Quirk"),
    *("raised insight/1", "repeats", "listed", "count", "by_source", "fired 1", "not faces_other_gender"),
    *("self_inflicted any_major", "not state airborne", "has_will", "has_falls", "missed", "rank_from 3"),
    "not highest insight",
]
# A move for which it holds, and one for which it does not.
MOVES = {
    "move Jab": ("Jab", "Kick"),
    "named Attack": ("Quick Attack", "Jab"),
    "move_type Fire": ("Flame", "Jab"),
    "category special": ("Ray", "Jab"),
    "attack": ("Jab", "Venom"),
    "melee": ("Jab", "Ray"),
    "keyword drain": ("Sip", "Jab"),
    "does inflict": ("Venom", "Glower"),
    "power_up_to 2": ("Jab", "Smash"),
    "power": ("Jab", "Venom"),
    "owner_knows": ("Jab", "Grapple"),
    "reduced_accuracy": ("Wild", "Jab"),
    "has_chance": ("Sting", "Venom"),
    "successive": ("Flurry", "Jab"),
    "multi_hit": ("Flurry", "Jab"),
    "priority": ("Quick Attack", "Jab"),
    "own_type": ("Flame", "Jab"),
    "changes_move": ("Kick", "Jab"),
    "strikes_with strength": ("Jab", "Ray"),
    "aims_with insight": ("Venom", "Jab"),
    "listed_first physical": ("Jab", "Kick"),
    "resists": ("Flame", "Jab"),
}
CASES = {
    **{text: ({}, {"bearer": "bob", "other": "ann"}) for text in ANN_NOT_BOB},
    **{text: ({"move": yes}, {"move": no}) for text, (yes, no) in MOVES.items()},
    "out_for 1": ({}, {"bearer": "amy"}),
    "faces_own_gender": ({}, {"bearer": "amy"}),
    "foe": ({}, {"other": "amy"}),
    "ally": ({"other": "amy"}, {"other": "ann"}),
    "another": ({}, {"other": "ann"}),
    "oneself": ({"other": "ann"}, {}),
    "by_owner": ({"other": "ann"}, {}),
    "same_gender": ({}, {"other": "amy"}),
    "opposite_gender": ({"other": "amy"}, {}),
    "fell_to_half": ({"amount": 2}, {"amount": 1}),
    "super_effective": ({"amount": 1}, {"amount": -1}),
    "resisted": ({"amount": -1}, {"amount": 1}),
    "lowering": ({"amount": -1}, {"amount": 1}),
    "amount": ({"amount": 1}, {}),
    "other full_hp": ({}, {"other": "ann"}),
}


@pytest.mark.parametrize("text", CASES)
def test_a_condition(text):
    assert [is_met(text, **scene) for scene in CASES[text]] == [True, False]


def test_every_condition_has_a_test():
    assert CONDITIONS.keys() == {modifier("damage", when=text).when[0].word for text in CASES}
