"""The effects on stats, types, HP and items that the readings are written in."""

import pytest

from game.modes.commands import Override
from game.rules.stats import attribute, defense, pain
from tests.support.readings import facing, helps, hits, landed, then
from tests.support.scripts import mon, star, unite


def test_several_changes_share_one_chance_roll():
    game = landed(hits("Ancient Power"), chance=1)
    assert (len(game["ann"].raises), game.dice("chance")) == (5, [1])
    assert landed(hits("Ancient Power"), chance=0)["ann"].raises == {}


def test_a_group_is_asked_the_condition_one_by_one():
    game = landed(helps("Flower Shield", "battlefield"), bob={"types": "Grass"})
    assert (game["ann"].raises, game["bob"].raises) == ({}, {"defense": 1})
    moves = helps("Magnetic Flux", "allies")
    game = unite([mon("ann", *moves), "amy"], at="center", moves=moves).use("ann", "Magnetic Flux", accuracy=1)
    assert (len(game["ann"].raises), game["amy"].raises) == (2, {})


@pytest.mark.parametrize(("move", "benched"), [("Heal Bell", []), ("Sparkly Swirl", ["poison"])])
def test_the_party_includes_the_bench_and_allies_do_not(move, benched):
    moves = hits(move) if benched else helps(move)
    party = [mon(key, move, ailments=["poison"], species="Pikachu") for key in ("ann", "amy", "sub")]
    game = star(party, ["foe"], ["other"], moves=moves).use("ann", move, accuracy=2)
    assert [game.ailments(key) for key in ("ann", "amy", "sub")] == [[], [], benched]


@pytest.mark.parametrize(
    ("moves", "blocked"),
    [
        (helps("Spider Web", "battlefield"), ["bob"]),
        (helps("No Retreat"), ["ann"]),
        (hits("Jaw Lock"), ["ann", "bob"]),
        (helps("Fairy Lock", "battlefield"), []),
    ],
)
def test_who_is_still_blocked_next_round(moves, blocked):
    game = landed(moves).next_round()
    assert [key for key in ("ann", "bob") if game.ailments(key)] == blocked


def test_deepen_stacks_up_to_three():
    game = facing(hits("Mist Ball"))
    falls = [game.use("ann", "Mist Ball", accuracy=1, chance=1).next_round()["bob"].falls["special"] for _ in range(4)]
    assert falls == [1, 2, 3, 3]


def test_a_random_rise_takes_the_place_of_the_last():
    game = landed(helps("Acupressure")).next_round()
    assert game["ann"].raises == {"strength": 1}
    assert "already" not in game.use("ann", "Acupressure", accuracy=1).log


@pytest.mark.parametrize(
    ("move", "ann", "bob"),
    [
        ("Heart Swap", ({"special": 2}, {"defense": 1}), ({"insight": 1}, {})),
        ("Topsy-Turvy", ({"insight": 1}, {}), ({"defense": 1}, {"special": 2})),
        ("Snatch", ({"insight": 1, "special": 2}, {"defense": 1}), ({}, {})),
    ],
)
def test_stat_changes_change_hands(move, ann, bob):
    game = facing(helps(move, "foe")).do(Override("ann", changes={"insight": 1}))
    game.do(Override("bob", changes={"special": 2, "defense": -1})).use("ann", move, accuracy=1)
    assert [(game[key].raises, game[key].falls) for key in ("ann", "bob")] == [ann, bob]


@pytest.mark.parametrize(
    ("move", "ann", "bob"),
    [
        ("Power Swap", (8, 3), (2, 6)),
        ("Power Split", (5, 3), (5, 6)),
        ("Guard Swap", (2, 6), (8, 3)),
        ("Guard Split", (2, 4), (8, 4)),
        ("Power Trick", (3, 2), (8, 6)),
    ],
)
def test_scores_change_hands_until_a_faint(move, ann, bob):
    def scores():
        return [
            (attribute(game[key], "strength"), defense(game.battle, game[key], "defense")) for key in ("ann", "bob")
        ]

    game = landed(
        helps(move, "user" if move == "Power Trick" else "foe"), {"strength": 2}, {"strength": 8, "vitality": 6}
    )
    assert scores() == [ann, bob]
    game.set("ann", hp=0).set("bob", hp=0)
    assert scores() == [(2, 3), (8, 6)]


@pytest.mark.parametrize(
    ("moves", "key", "types"),
    [
        (helps("Magic Powder", "foe"), "bob", ("Psychic",)),
        (helps("Reflect Type"), "ann", ("Water",)),
        (helps("Conversion"), "ann", ("Normal",)),
        (hits("Burn Up", type="Fire"), "ann", ("Typeless",)),
    ],
)
def test_new_types(moves, key, types):
    assert landed(moves, {"types": "Fire"}, {"types": "Water"})[key].types == types


def test_an_added_type_takes_the_place_of_the_last():
    game = landed(helps("Forest's Curse", "foe") | helps("Trick-Or-Treat", "foe"))
    assert game["bob"].types == ("Normal", "Grass")
    assert then(game, "ann", "Trick-Or-Treat")["bob"].types == ("Normal", "Ghost")


def test_burning_out_outlasts_a_faint():
    game = landed(hits("Burn Up", type="Fire"), {"types": "Fire", "strength": 5}).set("ann", hp=0).next_round()
    assert then(game.set("ann", zone="center"), "ann", "Burn Up").dice("damage") == [2]


def test_lighten():
    assert landed(helps("Autotomize"))["ann"].weight == 10


@pytest.mark.parametrize(("move", "kept"), [("Mimic", "Ember"), ("Sketch", "Ember")])
def test_a_learnt_move(move, kept):
    game = then(then(facing(helps(move, "foe"), bob={"knows": ["Ember"]}), "bob", "Ember"), "ann", move)
    assert game["ann"].moves[-1].name == "Ember"
    assert game.set("ann", hp=0)["ann"].moves[-1].name == kept


def test_transform():
    game = facing(helps("Transform"), bob={"knows": ["Ember"], "strength": 7, "ability": "Static"})
    ann = game.do(Override("bob", changes={"defense": 2})).use("ann", "Transform", accuracy=1)["ann"]
    assert (attribute(ann, "strength"), ann.raises, ann.moves[-1].name) == (7, {"defense": 2}, "Ember")
    assert (ann.sheet.ability.name, game.set("ann", hp=0)["ann"].sheet.ability) == ("Static", None)


@pytest.mark.parametrize(
    ("move", "abilities"),
    [
        ("Role Play", ["Two", "Two"]),
        ("Entrainment", ["One", "One"]),
        ("Skill Swap", ["Two", "One"]),
        ("Worry Seed", ["One", "Insomnia"]),
    ],
)
def test_abilities_change_hands(move, abilities):
    game = facing(helps(move, "foe"), {"ability": "One"}, {"ability": "Two"}, abilities={"One": "A.", "Two": "B."})
    game.use("ann", move, accuracy=1)
    assert [game[key].sheet.ability.name for key in ("ann", "bob")] == abilities


def test_a_given_ability_works():
    game = landed(helps("Simple Beam", "foe"), {"knows": ["Leer"]})
    assert then(game, "ann", "Leer")["bob"].falls == {"defense": 2}


@pytest.mark.parametrize(
    ("move", "before", "after"),
    [
        ("Knock Off", [None, "Jug"], [None, None]),
        ("Covet", [None, "Jug"], ["Jug", None]),
        ("Covet", ["Cup", "Jug"], ["Cup", "Jug"]),
        ("Bug Bite", [None, "Tart Berry"], [None, None]),
        ("Bug Bite", [None, "Jug"], [None, "Jug"]),
        ("Trick", ["Cup", "Jug"], ["Jug", "Cup"]),
        ("Bestow", ["Cup", None], [None, "Cup"]),
        ("Incinerate", [None, "Tart Berry"], [None, None]),
        ("Teatime", [None, "Tart Berry"], [None, None]),
    ],
)
def test_items_change_hands(move, before, after):
    starter = move in ("Knock Off", "Covet", "Bug Bite")
    ann, bob = ({"item": item or "none", "knows": [move] * starter} for item in before)
    game = facing({} if starter else hits(move), ann, bob).use("ann", move, accuracy=1)
    assert [item and item.name for item in (game[key].sheet.item for key in ("ann", "bob"))] == after


def test_a_spent_item_is_restored():
    game = landed(helps("Stuff Cheeks") | helps("Recycle"), {"item": "Tart Berry"})
    assert then(game, "ann", "Recycle")["ann"].sheet.item.name == "Tart Berry"


@pytest.mark.parametrize(
    ("moves", "ann", "bob", "hp"),
    [
        (helps("Belly Drum"), {}, {}, 6),
        (helps("Strength Sap", "foe"), {"hp": 7}, {}, 9),
        (helps("Strength Sap", "foe"), {"hp": 7}, {"strength": 9}, 10),
        (helps("Purify", "foe"), {"hp": 7}, {"ailments": ["poison"]}, 8),
    ],
)
def test_the_users_hp(moves, ann, bob, hp):
    assert landed(moves, ann, bob)["ann"].hp == hp


def test_a_heal_from_the_worst_wound():
    moves = hits("Parabolic Charge", target="area", power=6)
    game = unite([mon("ann", *moves, hp=7)], ["bob", "cat"], at="center", moves=moves)
    assert game.use("ann", "Parabolic Charge", accuracy=1, damage=[4, 2])["ann"].hp == 9


def test_restore_passes_the_rounds_cap():
    moves = helps("Healing Wish", "ally")
    game = unite([mon("ann", *moves), mon("amy", hp=1, ailments=["burn1"])], at="center", moves=moves)
    game.use("ann", "Healing Wish", accuracy=1)
    assert (game["ann"].hp, game["amy"].hp, game.ailments("amy")) == (0, 12, [])


def test_a_scar_is_not_healed():
    game = facing(hits("Shadow Force"), bob={"knows": ["Recover"], "hp": 11}).use("ann", "Shadow Force")
    assert then(then(game, "ann", "Shadow Force", damage=2), "bob", "Recover")["bob"].hp == 10


def test_splash_reaches_two_other_foes():
    game = unite([mon("ann", "Flame Burst"), "amy"], ["bob", "cat", "dan", "eve"], at="center")
    game.use("ann", "Flame Burst", "cat", accuracy=1, damage=[0, 1, 1])
    assert [game[key].hp for key in ("amy", "bob", "cat", "dan", "eve")] == [12, 11, 11, 11, 12]


def test_a_rise_for_a_knockout():
    assert landed(hits("Fell Stinger"), bob={"hp": 1})["ann"].raises == {"strength": 2}
    assert landed(hits("Fell Stinger"))["ann"].raises == {}


def test_ailments_and_pain_are_passed_on():
    game = landed(helps("Psycho Shift", "foe"), {"ailments": ["burn2"]})
    assert (game.ailments("ann"), game.ailments("bob")) == ([], ["burn2"])
    game = facing(helps("Pain Split", "foe"), {"hp": 5}).use("ann", "Pain Split", accuracy=2)
    assert (pain(game["ann"]), then(game, "bob", "Jab")["ann"].hp) == (0, 5)


def test_rises_are_handed_over_and_never_regained():
    moves = helps("Baton Pass")
    game = star([mon("ann", *moves, "Harden"), "sub"], ["foe"], moves=moves).use("ann", "Harden", accuracy=1)
    then(game, "ann", "Baton Pass", replace="sub")
    assert game["sub"].raises == {"defense": 1}
    game.end_round().step(send="ann", lane=1).step(next_round=True)
    assert game.use("ann", "Harden", accuracy=1)["ann"].raises == {}


def test_an_immune_member_of_a_group_is_left_out():
    moves, deaf = helps("Heal Bell"), {"Deaf": {"modifiers": [{"of": "immune", "when": "keyword sound"}]}}
    team = [mon(key, *moves, ailments=["poison"], ability="Deaf") for key in ("ann", "amy")]
    game = unite(team, moves=moves, abilities=deaf).use("ann", "Heal Bell", accuracy=1)
    assert (game.ailments("ann"), game.ailments("amy")) == ([], ["poison"])


def test_a_foe_that_an_ability_hides_is_refused_for_that():
    game = facing({}, bob={"ability": "Veil"}, abilities={"Veil": {"modifiers": [{"of": "untargetable"}]}})
    assert "Veil bars Jab" in game.refused(by="ann", use="Jab")
