"""The marks, shields, hazards and field effects that the readings are written in."""

import pytest

from game.rules.stats import attribute, defense
from tests.support.readings import facing, helps, hits, landed, then
from tests.support.scripts import attack, mon, star, support, unite

QUAKE = {"Quake": attack(type="Ground")}


@pytest.mark.parametrize(
    ("shield", "move", "dice", "hp", "attacker"),
    [
        ("Baneful Bunker", "Jab", 2, 10, (12, ["poison"], {})),
        ("King's Shield", "Jab", 2, 10, (12, [], {"strength": 2})),
        ("King's Shield", "Ray", 2, 10, (12, [], {})),
        ("Obstruct", "Jab", 2, 10, (12, [], {"defense": 2})),
        ("Spiky Shield", "Jab", 5, 12, (10, [], {})),
        ("Mat Block", "Jab", 2, 10, (12, [], {})),
        ("Wide Guard", "Ray", 5, 12, (12, [], {})),
        ("Crafty Shield", "Jab", 5, 10, (12, [], {})),
    ],
)
def test_a_shield_as_a_reaction(shield, move, dice, hp, attacker):
    game = facing(helps(shield), {"strength": 6, "special": 6})
    game.use("ann", move, accuracy=[1, 1], damage=[2, 2], react={"shield": shield})
    assert (game.dice("damage")[0], game["bob"].hp) == (dice, hp)
    assert (game["ann"].hp, game.ailments("ann"), game["ann"].falls) == attacker
    assert bool(game["bob"].marks) == (shield == "Crafty Shield")


@pytest.mark.parametrize(
    ("shield", "falls"), [("Crafty Shield", [0, 0]), ("Wide Guard", [0, 1]), ("Magic Coat", [1, 0])]
)
def test_a_support_move_against_a_shield(shield, falls):
    game = then(landed(helps(shield), bob={"knows": ["Sand Attack"]}), "bob", "Sand Attack")
    assert [len(game[key].falls) for key in ("bob", "ann")] == falls
    assert bool(game["ann"].marks) == (shield == "Wide Guard")


def test_a_shield_is_broken():
    game = facing(hits("Phantom Force"), bob={"knows": ["Endure"]}).use("ann", "Phantom Force")
    assert then(then(game, "bob", "Endure"), "ann", "Phantom Force")["bob"].marks == {}


@pytest.mark.parametrize(("move", "hp"), [("Aqua Ring", 11), ("Life Dew", 11), ("Ingrain", 12), ("Wish", 10)])
def test_healing_over_five_rounds(move, hp):
    game = landed(helps(move), {"hp": 7})
    assert game["ann"].hp == 7
    for _ in range(5):
        game.next_round()
    assert game["ann"].hp == hp


def test_heal_block():
    game = landed(helps("Heal Block", "area"), bob={"hp": 8, "knows": ["Recover"]})
    assert then(game, "bob", "Recover")["bob"].hp == 8


def test_haunted_while_asleep():
    game = landed(helps("Nightmare", "foe"), bob={"ailments": ["sleep"]}).next_round()
    assert game["bob"].hp == 10
    assert game.set("bob", ailments=[]).next_round().set("bob", ailments=["sleep"]).next_round()["bob"].hp == 10


def test_perishing_is_not_put_off_by_a_second_song():
    game = landed(helps("Perish Song", "area")).next_round().use("ann", "Perish Song", accuracy=1).next_round()
    assert game["bob"].hp == 12
    assert (game.end_round()["ann"].hp, game["bob"].hp) == (0, 0)


def test_bonded():
    game = then(landed(helps("Destiny Bond")), "bob", "Smash", damage=12)
    assert (game["ann"].hp, game["bob"].hp) == (0, 0)


def test_halted():
    game = facing(hits("Roar Of Time")).use("ann", "Roar Of Time", accuracy=2).passes("ann")
    assert "next round" in game.refused(by="bob", use="Jab")
    assert then(game.next_round(), "bob", "Jab")["ann"].hp == 11


def test_silenced():
    game = landed(hits("Throat Chop"), bob={"knows": ["Growl"]}).passes("ann")
    assert "barred" in game.refused(by="bob", use="Growl")


@pytest.mark.parametrize(
    ("lure", "move", "struck"),
    [("Follow Me", "Sand Attack", "ann"), ("Rage Powder", "Jab", "ann"), ("Rage Powder", "Sand Attack", "amy")],
)
def test_a_move_is_drawn(lure, move, struck):
    moves = helps(lure) | hits("Snipe Shot")
    game = unite([mon("ann", lure), "amy"], [mon("bob", "Sand Attack", "Snipe Shot")], at="center", moves=moves)
    then(game.use("ann", lure, accuracy=1), "bob", move, "amy")
    assert [key for key in ("ann", "amy") if game[key].falls or game[key].hp < 12] == [struck]
    assert "on Amy" in then(game, "bob", "Snipe Shot", "amy").log


@pytest.mark.parametrize(
    ("moves", "by"),
    [(helps("Electrify", "foe"), "bob"), (hits("Plasma Fists"), "ann"), (helps("Ion Deluge", "battlefield"), "bob")],
)
def test_an_attack_turns_electric(moves, by):
    game = landed(moves | {"Slap": attack(type="Normal")}, {"types": "Ground"}, {"types": "Ground"})
    assert "immune" in then(game, by, "Slap").log
    assert ("immune" in then(game.next_round(), by, "Slap").log) == ("Electrify" not in moves)


@pytest.mark.parametrize(("move", "dice", "hp"), [("Powder", [5, 2], 12), ("Tar Shot", [2, 2], 8)])
def test_fire_on_a_coated_foe(move, dice, hp):
    fires = {name: attack(type="Fire") for name in ("Flame", "Flare")}
    game = landed(helps(move, "foe") | fires, bob={"types": "Water"})
    assert [then(game, "ann", name, damage=1).dice("damage")[0] for name in fires] == dice
    assert game["bob"].hp == hp


def test_all_seeing():
    moves = helps("Miracle Eye") | {"Mind": attack(type="Psychic")}
    game = landed(moves, bob={"types": "Dark", "knows": ["Sand Attack", "Double Team"]})
    assert then(game, "bob", "Sand Attack")["ann"].falls == {}
    then(then(game, "bob", "Double Team"), "ann", "Jab", react="evade").passes("ann", "bob")
    assert "already Evaded" in game.refused(by="ann", use="Mind", rolls={"accuracy": 3}, react="evade")
    assert game.use("ann", "Mind", accuracy=3)["bob"].hp == 10


def test_lifted():
    game = landed(helps("Telekinesis", "foe") | QUAKE).passes("ann", "bob")
    assert "Evade" in game.refused(by="ann", use="Jab", rolls={"accuracy": 2}, react="evade")
    assert game.use("ann", "Quake", accuracy=2)["bob"].hp == 12


@pytest.mark.parametrize(("moves", "hp"), [(helps("Roost"), [11, 11]), (helps("Gravity", "battlefield"), [11, 10])])
def test_a_flier_is_brought_down(moves, hp):
    game = landed(moves | QUAKE | {"Shake": attack(type="Ground")}, {"types": "Flying"})
    first = then(game, "bob", "Quake")["ann"].hp
    assert [first, then(then(game, "ann", "Jab"), "bob", "Shake")["ann"].hp] == hp


@pytest.mark.parametrize(
    ("moves", "dice"),
    [
        (helps("Gastro Acid", "foe"), 3),
        (helps("Magic Room", "battlefield"), 4),
        ({"Ban": support({"do": "mark", "what": "embargoed"})}, 4),
        (hits("Core Enforcer"), 5),
    ],
)
def test_an_ability_or_an_item_is_barred(moves, dice):
    own = {
        "abilities": {"Brawn": {"modifiers": [{"of": "damage_dice", "amount": 2}]}},
        "items": {"Club": {"modifiers": [{"of": "damage_dice", "amount": 1}]}},
    }
    game = facing(moves, bob={"ability": "Brawn", "item": "Club"}, **own).use("ann", next(iter(moves)), accuracy=1)
    assert then(game, "bob", "Jab").dice("damage") == [dice]


def test_tailwind_does_not_stack_with_a_rise_and_ends():
    game = landed(helps("Tailwind", "battlefield"), {"knows": ["Dragon Dance"]})
    assert attribute(then(game, "ann", "Dragon Dance")["ann"], "dexterity") == 5
    for _ in range(4):
        game.next_round()
    assert attribute(game["ann"], "dexterity") == 4


@pytest.mark.parametrize(
    ("moves", "order"),
    [
        (helps("After You", "ally"), ["amy", "ann", "bob"]),
        (helps("Trick Room", "battlefield"), ["bob", "amy", "ann"]),
    ],
)
def test_the_order_of_the_next_round(moves, order):
    team = [mon("ann", *moves), "amy"]
    for game in (unite(team, at="center", moves=moves), star(team, ["bob"], [], moves=moves)):
        assert game.use("ann", next(iter(moves)), accuracy=1).next_round().battle.turn_order() == order


def test_quashed_goes_last():
    game = then(facing(helps("Quash", "foe")), "bob", "Quash").next_round()
    assert game.battle.turn_order() == ["bob", "ann"]


def test_wonder_room():
    game = landed(helps("Wonder Room", "battlefield"), bob={"insight": 1})
    assert [defense(game.battle, game["bob"], stat) for stat in ("defense", "special_defense")] == [1, 1]


def test_the_pledges_leave_their_fields():
    assert then(landed(hits("Water Pledge"), {"knows": ["Ember"]}), "ann", "Ember").dice("chance") == [3]
    game = landed(hits("Fire Pledge"), bob={"types": "Grass"}).end_round(damage=[1, 1])
    assert (game["ann"].hp, game["bob"].hp) == (11, 9)


def test_an_uproar_wakes_and_keeps_awake():
    game = landed(hits("Uproar") | helps("Spore", "foe"), bob={"ailments": ["sleep"]})
    assert then(game, "ann", "Spore").ailments("bob") == []
    assert then(game.next_round(), "ann", "Spore").ailments("bob") == ["sleep"]


def test_aurora_veil_lasts_as_long_as_the_hail():
    game = facing(helps("Aurora Veil", "allies"), {"knows": ["Hail"], "types": "Ice"}).use("ann", "Hail", accuracy=1)
    assert then(then(game.next_round(), "ann", "Aurora Veil"), "bob", "Ray", damage=2)["ann"].hp == 11
    assert "aurora_veil" in game.next_round().next_round()["ann"].marks
    assert game.next_round()["ann"].marks == {}


@pytest.mark.parametrize(("move", "dice"), [("Brick Break", 4), ("Psychic Fangs", 2)])
def test_screens_are_broken_in_every_lane(move, dice):
    game = star([mon("ann", move)], [mon("foe", "Reflect")], moves=hits(move))
    then(then(game, "foe", "Reflect"), "ann", move, damage=2)
    assert (game.dice("damage"), game["foe"].hp, game.battle.screens(game["foe"])) == ([dice], 10, {})


@pytest.mark.parametrize(
    ("move", "types", "chance", "arrival"),
    [
        ("Spikes", "Normal", 0, (11, [], {})),
        ("Spikes", "Flying", 0, (12, [], {})),
        ("Sticky Web", "Normal", 0, (12, [], {"dexterity": 1})),
        ("Toxic Spikes", "Normal", 0, (12, ["poison"], {})),
        ("Toxic Spikes", "Normal", 1, (12, ["bad_poison"], {})),
    ],
)
def test_hazards(move, types, chance, arrival):
    moves = helps(move, "battlefield")
    game = star([mon("ann", move)], ["foe", mon("next", types=types)], moves=moves).use("ann", move, accuracy=1)
    then(game, "ann", "Smash", damage=12, chance=chance)
    assert (game["next"].hp, game.ailments("next"), game["next"].falls) == arrival


def laid(move):
    """Bob has a screen, a hazard, a terrain and a tailwind, and Ann has answered with the move."""
    moves = helps(move, "battlefield") | helps("Spikes", "battlefield") | helps("Tailwind", "battlefield")
    game = facing(moves, bob={"knows": ["Reflect", "Grassy Terrain"]})
    for own in ("Reflect", "Spikes", "Grassy Terrain", "Tailwind"):
        then(game, "bob", own)
    return then(game, "ann", move)


def test_clear_field():
    game = laid("Defog")
    assert (game.battle.places["center"], list(game["bob"].marks)) == ({}, ["tailwind"])


def test_swap_sides():
    game = laid("Court Change")
    assert [held.source for held in game.battle.places["center"].values()] == ["ann", "ann"]
    assert (sorted(game["ann"].marks), game["bob"].marks) == (["reflect", "tailwind"], {})
    assert [attribute(game[key], "dexterity") for key in ("ann", "bob")] == [5, 3]


def test_a_hazard_is_turned_back():
    game = then(landed(helps("Magic Coat") | helps("Spikes", "battlefield")), "bob", "Spikes")
    assert [held.source for held in game.battle.places["center"].values()] == ["ann"]


@pytest.mark.parametrize(("ability", "marks"), [("Plain", ["suppressed"]), ("Comatose", [])])
def test_some_abilities_are_spared(ability, marks):
    game = then(facing(hits("Core Enforcer"), bob={"ability": ability}, abilities={ability: "Words."}), "bob", "Jab")
    assert list(then(game, "ann", "Core Enforcer")["bob"].marks) == marks
