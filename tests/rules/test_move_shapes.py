"""The keys, keywords and variants that decide what an attack is, when it falls and whom it reaches."""

import pytest

from game.ai.odds import attack_odds
from game.modes.commands import Override
from game.rules.stats import find_move
from tests.support.readings import facing, helps, hits, landed, then
from tests.support.scripts import attack, duel, mon, star, support, unite


@pytest.mark.parametrize(
    ("move", "ann", "bob", "dice"),
    [
        ("Acrobatics", {"item": "Pebble", "strength": 6}, {}, 3),
        ("Eruption", {"hp": 2, "strength": 9}, {}, 3),
        ("Wring Out", {"strength": 9}, {"hp": 9}, 5),
        ("Facade", {"ailments": ["poison"]}, {}, 5),
        ("Venoshock", {}, {"ailments": ["bad_poison"]}, 4),
        ("Crush Grip", {}, {}, 8),
        ("Heavy Slam", {"species": "Onix"}, {}, 5),
        ("Super Fang", {}, {"hp": 7}, 8),
        ("Final Gambit", {"hp": 7}, {}, 12),
        ("Trump Card", {"will": 2}, {}, 3),
        ("Trump Card", {"will": 0}, {}, 10),
        ("Bolt Beak", {}, {}, 4),
    ],
)
def test_bonuses(move, ann, bob, dice):
    assert facing(hits(move), ann, bob).use("ann", move, accuracy=2).dice("damage") == [dice]


@pytest.mark.parametrize(
    ("move", "dice"), [("Power Trip", 3), ("Punishment", 6), ("Darkest Lariat", 3), ("Spectral Thief", 5)]
)
def test_moves_that_heed_raised_stats(move, dice):
    game = facing(hits(move)).do(Override("ann", changes={"strength": 1, "special": 1}))
    game.do(Override("bob", changes={"strength": 3, "defense": 2})).use("ann", move, accuracy=1)
    assert game.dice("damage") == [dice]
    assert game["ann"].raises["strength"] == (3 if move == "Spectral Thief" else 1)


@pytest.mark.parametrize(
    ("first", "accuracy", "second", "dice"),
    [("Fusion Flare", 1, "Fusion Bolt", 6), ("Jab", 0, "Stomping Tantrum", 4), ("Jab", 1, "Stomping Tantrum", 2)],
)
def test_bonuses_from_an_earlier_move(first, accuracy, second, dice):
    game = facing(hits("Fusion Flare") | hits(second)).use("ann", first, accuracy=accuracy)
    assert then(game, "ann", second).dice("damage") == [dice]


def test_a_foe_that_has_had_its_turn_gives_no_bonus():
    assert facing(hits("Bolt Beak")).passes("ann").use("bob", "Bolt Beak", accuracy=1).dice("damage") == [2]


def test_the_foes_pool_is_returned():
    game = facing(hits("Metal Burst", power=0, damage=""), bob={"strength": 6})
    assert then(then(game, "bob", "Jab", accuracy=0), "ann", "Metal Burst").dice("damage") == [7]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("Dream Eater", "sleeping"),
        ("Zippy Zap", "evolution"),
        ("Belch", "berry"),
        ("Last Resort", "every other move"),
        ("Poltergeist", "no item"),
        ("Aurora Veil", "only in hail"),
        ("Recycle", "spent item"),
        ("Encore", "no move"),
    ],
)
def test_requirements(move, reason):
    assert reason in facing(hits(move)).refused(by="ann", use=move)


def test_requirements_are_met_in_play():
    moves = hits("Last Resort") | hits("Belch") | hits("Poltergeist") | helps("Stuff Cheeks")
    game = facing(moves, {"moves": list(moves), "item": "Tart Berry"})
    for by, move in (("ann", "Stuff Cheeks"), ("ann", "Belch"), ("bob", "Poltergeist")):
        then(game, by, move, accuracy=3)
    assert (game["ann"].sheet.item, game["ann"].raises) == (None, {"defense": 2})
    game.until("ann")
    assert "every other move" in game.refused(by="ann", use="Last Resort")
    alone = facing(hits("Last Resort"), {"moves": ["Jab", "Last Resort"]}).use("ann", "Jab")
    assert then(alone, "ann", "Last Resort")["bob"].hp == 11


@pytest.mark.parametrize(
    ("move", "kind", "types", "hp"),
    [
        ("Flying Press", "Fighting", "Grass", 10),
        ("Flying Press", "Fighting", "Ghost", 12),
        ("Freeze Dry", "Ice", "Water", 10),
        ("Sunsteel Strike", "Normal", "Ghost", 11),
        ("Thousand Arrows", "Ground", "Flying", 11),
    ],
)
def test_matchups(move, kind, types, hp):
    assert landed(hits(move, type=kind), bob={"types": types}, damage=1)["bob"].hp == hp


def test_an_unstoppable_move_passes_shields_screens_and_abilities_and_cannot_be_clashed():
    abilities = {"Wall": {"modifiers": [{"of": "immune"}]}}
    game = facing(hits("Moongeist Beam"), bob={"knows": ["Reflect", "Protect"], "ability": "Wall"}, abilities=abilities)
    then(game, "bob", "Reflect").passes("bob").use("ann", "Jab").passes("ann")
    then(game, "bob", "Protect").passes("bob")
    assert "Clashed" in game.refused(by="ann", use="Moongeist Beam", rolls={"accuracy": 2}, react={"clash": "Jab"})
    assert game.use("ann", "Moongeist Beam", accuracy=2, damage=2)["bob"].hp == 10


def test_ignores_substitute():
    moves = {"Slip": attack(keywords=["ignores_substitute"])}
    game = facing(moves, {"knows": ["Substitute"]}).use("ann", "Substitute", accuracy=1)
    assert then(game, "bob", "Slip", damage=2)["ann"].hp == 8


def test_set_damage_plus_is_certain_in_the_odds_too():
    game = facing(hits("Fissure"), {"dexterity": 9})
    odds = attack_odds(game.battle, game["ann"], find_move(game["ann"], "Fissure"), game["bob"])
    assert odds.knockout == odds.hit > 0
    assert game.use("ann", "Fissure", accuracy=6)["bob"].hp == 0


@pytest.mark.parametrize(("weather", "dice", "hp"), [("none", 3, 11), ("rain", 5, 10), ("sun", 5, 12)])
def test_a_variant_changes_the_type(weather, dice, hp):
    game = facing(hits("Weather Ball", type="Normal"), bob={"types": "Fire"}, weather=weather)
    game.use("ann", "Weather Ball", accuracy=1, damage=1)
    assert (game.dice("damage"), game["bob"].hp) == ([dice], hp)


@pytest.mark.parametrize(("weather", "least"), [("none", 3), ("hail", 1), ("sun", 4)])
def test_a_variant_changes_the_accuracy(weather, least):
    def hurt(accuracy):
        return facing(hits("Blizzard"), weather=weather).use("ann", "Blizzard", accuracy=accuracy)["bob"].hp < 12

    assert (hurt(least - 1), hurt(least)) == (False, True)


def test_a_variant_takes_the_better_attribute():
    assert landed(hits("Photon Geyser"), {"special": 6}).dice("damage") == [5]


def test_a_variant_is_chosen_for_each_target():
    moves = hits("Sparkling Aria", target="area")
    game = unite([mon("ann", *moves)], [mon("bob", ailments=["burn2"]), "cat"], at="center", moves=moves)
    game.use("ann", "Sparkling Aria", accuracy=1)
    assert (game["bob"].hp, game.ailments("bob"), game["cat"].hp) == (12, [], 11)


def test_either_side():
    moves = hits("Pollen Puff")
    game = star([mon("ann", *moves), mon("amy", hp=9)], ["foe"], ["other"], moves=moves)
    assert game.use("ann", "Pollen Puff", "amy", accuracy=1)["amy"].hp == 10


@pytest.mark.parametrize(
    ("moves", "ann", "hp"),
    [
        (hits("Multi-Attack"), {"types": "Water"}, 10),
        (hits("Techno Blast"), {"species": "Dummy Normal", "item": "Douse Drive"}, 11),
        (
            {"Trick": attack(variants=[{"when": "species Dummy Normal and holding Jug", "type": "Water"}])},
            {"item": "Jug"},
            10,
        ),
    ],
)
def test_a_type_from_the_user(moves, ann, hp):
    assert landed(moves, ann, {"types": "Fire"}, damage=1)["bob"].hp == hp


def test_a_variant_follows_a_mark():
    moves = {"Starve": support({"do": "mark", "what": "hangry"}, target="user")} | hits("Aura Wheel")
    assert then(landed(moves, bob={"types": "Ghost"}), "ann", "Aura Wheel", damage=1)["bob"].hp == 10


def test_a_terrain_makes_a_heal_complete():
    game = facing(helps("Floral Healing"), {"hp": 2, "will": 4}, weather="grassy_terrain")
    assert game.use("ann", "Floral Healing", accuracy=2)["ann"].hp == 7


def test_missing_beauty_is_social():
    game = facing(helps("Lovely Kiss", "foe"), {"beauty": 1})
    assert "Evaded" in game.refused(by="ann", use="Lovely Kiss", rolls={"accuracy": 1}, react="evade")
    assert game.use("ann", "Lovely Kiss", accuracy=1).dice("accuracy") == [7]


def test_an_effect_at_a_miss():
    assert facing(hits("Jump Kick")).use("ann", "Jump Kick", accuracy=0, damage=3)["ann"].hp == 9
    assert landed(hits("Jump Kick"))["ann"].hp == 12


def test_effects_while_charging():
    assert facing(hits("Skull Bash")).use("ann", "Skull Bash")["ann"].raises == {"defense": 1}
    assert then(facing(hits("Focus Punch")).use("ann", "Focus Punch"), "bob", "Jab").ailments("ann") == ["flinch"]
    assert then(facing(hits("Beak Blast")).use("ann", "Beak Blast"), "bob", "Ray").ailments("bob") == []
    game = then(facing(hits("Beak Blast")).use("ann", "Beak Blast"), "bob", "Jab")
    assert game.ailments("bob") == ["burn2"]
    assert "searing" not in then(game, "ann", "Beak Blast").end_round()["ann"].marks


def test_vanishes_and_finds_target():
    game = facing(hits("Dive") | hits("Snipe Shot")).use("ann", "Dive").passes("ann")
    assert "out of reach" in game.refused(by="bob", use="Jab")
    assert game.use("bob", "Snipe Shot", accuracy=1)["ann"].hp == 11


def test_repeatable_grows_until_another_action():
    game = landed(hits("Echoed Voice"))
    assert then(game, "ann", "Echoed Voice").dice("damage") == [3]
    then(game, "bob", "Jab", react="evade")
    assert then(game, "ann", "Echoed Voice").dice("damage") == [2]


def test_awaits_contact():
    game = then(facing(hits("Shell Trap")).use("ann", "Shell Trap"), "bob", "Ray")
    assert game["bob"].hp == 12
    assert then(game, "bob", "Jab", accuracy=[2, 1])["bob"].hp == 11
    assert facing(hits("Shell Trap")).use("ann", "Shell Trap").end_round(accuracy=3)["bob"].hp == 12


def test_a_delayed_move_waits_a_round_and_falls_on_whoever_stands_in():
    moves = hits("Future Sight")
    game = star([mon("ann", *moves)], ["foe", "next"], moves=moves).use("ann", "Future Sight").next_round(accuracy=3)
    assert game["foe"].hp == 12
    assert game.set("foe", hp=0).end_round(accuracy=1)["next"].hp == 11


def test_a_delayed_move_follows_its_target_and_passes_cover():
    moves = hits("Future Sight", category="special", damage="special")
    game = unite([mon("ann", *moves)], ["bob", "cat"], at="center", moves=moves).use("ann", "Future Sight", "bob")
    then(game.next_round(), "cat", "Cover an Ally").set("bob", zone="right-base").end_round(accuracy=1)
    assert game.dice("damage") == [2]


def test_draws_move():
    game = duel(mon("ann", "Sleep Talk", ailments=["sleep"])).use("ann", "Sleep Talk", accuracy=1)
    assert ("becomes Jab" in game.log, game["bob"].hp) == (True, 11)


def test_bide_pays_back_two_blows_double():
    game = duel(mon("ann", "Bide")).use("ann", "Bide", accuracy=1)
    then(game, "bob", "Jab", damage=2).next_round()
    assert "fail" in game.refused(by="ann", use="Bide")
    then(then(game, "bob", "Jab", damage=1), "ann", "Bide")
    assert (game.dice("damage"), game["ann"].marks) == ([7], {})


def test_an_ally_of_the_wrong_type_is_refused_for_that():
    moves = helps("Gear Up", "ally")
    assert "Steel or Electric" in unite([mon("ann", *moves), "amy"], moves=moves).refused(by="ann", use="Gear Up")
