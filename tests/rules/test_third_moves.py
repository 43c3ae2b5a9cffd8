"""The words that Pokerole 3.0's moves add, each played from a shipped reading with fixed dice.

They are data, so all but the Reactions play the same under either edition's rules.
"""

import pytest

from game.ai.odds import attack_odds
from game.content.dex.numbers import NUMBER_KEYS
from game.content.dex.shipped import reading_of, starter_entries
from game.content.names import key_of
from game.rules.effects import Hit, apply_effects
from game.rules.move_forms import as_used
from game.rules.reshaping import reshape_for_good
from game.rules.stat_changes import change_stat
from game.rules.stats import change, defense, find_move
from game.rules.traits import Trait
from tests.support.readings import facing, landed, then
from tests.support.scripts import attack, mon, star, support, unite

_KEPT_PLAIN = ("type", "power", "accuracy", "reduced_accuracy", "text")
TWO_HITS = {"Flurry": attack(hits=2)}
STING = {"Sting": attack(effects=[{"do": "inflict", "what": "paralysis"}])}
GLARE = {"Stare": support({"do": "inflict", "what": "paralysis"})}


class Silence:
    """A table that keeps no log, and draws the last of any lot."""

    def ask(self, question):
        return len(question.options) - 1

    def emit(self, event):
        pass


def _read(name):
    data = reading_of("moves", key_of(name), 3, NUMBER_KEYS).data
    return {key: value for key, value in data.items() if key not in _KEPT_PLAIN}


def hits(name, **numbers):
    """A starter entry says for itself whether it has a damage attribute."""
    unsaid = {"damage": ""} if key_of(name) in starter_entries("moves") else {}
    return {name: attack(**unsaid) | _read(name) | numbers}


def helps(name, target="user", **numbers):
    return {name: support(target=target) | _read(name) | numbers}


def damage_dice(moves, ann=(), bob=()):
    return landed(moves, ann, bob, damage=0).dice("damage")


def lanes(moves, ann=(), foe=()):
    """Ann and Amy against a foe each, with Sub on the bench and a second foe in Ann's lane."""
    party = [mon("ann", *moves, **dict(ann)), mon("amy", *moves), mon("sub", *moves)]
    return star(party, [mon("foe", *moves, **dict(foe)), mon("next", *moves)], [mon("other", *moves)], moves=moves)


def crowd(moves, **bob):
    left, right = [mon("ann", *moves), mon("amy", *moves)], [mon("bob", *moves, **bob), mon("ben", *moves)]
    return unite(left, right, at="center", moves=moves)


@pytest.mark.parametrize(
    ("name", "ann", "bob", "dice"),
    [
        ("Accelerock", {"dexterity": 5}, {}, 4),
        ("Accelerock", {"strength": 6, "dexterity": 5}, {}, 5),
        ("Foul Play", {}, {"special": 6}, 5),
        ("Return", {"happiness": 4}, {}, 6),
        ("Frustration", {"happiness": 4}, {}, 3),
        ("Crush Grip", {}, {"hp": 7}, 5),
        ("Collision Course", {}, {"types": "Rock"}, 6),
        ("Collision Course", {}, {"types": "Fire"}, 2),
        ("Ruination", {}, {"hp": 5}, 12 + 2),
        ("Endeavor", {"hp": 8}, {}, 4 + 2),
        ("Night Shade", {"rank": "Starter"}, {}, 1 + 2),
        ("Night Shade", {"rank": "Amateur"}, {}, 4 + 2),
        ("Night Shade", {"rank": "Champion"}, {}, 10 + 2),
        ("Final Gambit", {"types": "Fighting"}, {"hp": 7}, 7 + 1 + 2),
    ],
)
def test_a_pool_that_is_measured(name, ann, bob, dice):
    assert damage_dice(hits(name), ann, bob) == [dice]


def test_a_variant_may_change_the_accuracy_pool():
    game = landed(hits("Shell Side Arm"), {"strength": 5, "skills": {"brawl": 1}}, damage=0, chance=0)
    assert (game.dice("accuracy"), game.dice("damage")) == ([6], [4])


def test_missing_cool_is_rolled_and_brings_snow():
    cold = helps("Chilly Reception", "battlefield", accuracy="missing_cool + perform")
    game = landed(cold | hits("Weather Ball"), {"cool": 1})
    assert game.dice("accuracy") == [7]
    assert as_used(game.battle, game["ann"], game["bob"], find_move(game["ann"], "Weather Ball")).type == "Ice"


def test_a_move_takes_its_users_second_type():
    game = landed(hits("Ivy Cudgel"), {"types": "Grass Water"}, {"types": "Fire"}, damage=1)
    assert game["bob"].hp == 10


def test_the_first_action_of_the_round_hits_harder():
    assert damage_dice(hits("Bolt Beak")) == [4]
    game = facing(hits("Bolt Beak")).use("ann", "Jab", accuracy=0)
    assert then(game, "ann", "Bolt Beak", damage=0).dice("damage") == [2]


def test_blows_given_and_taken_this_round_add_dice():
    game = facing(hits("Assurance") | hits("Rage Fist")).use("ann", "Jab", accuracy=1, damage=1)
    assert then(game, "bob", "Rage Fist", damage=0).dice("damage") == [4]
    assert then(game, "ann", "Assurance", damage=0).dice("damage") == [4]
    assert damage_dice(hits("Assurance")) == [2]


@pytest.mark.parametrize(("name", "dice"), [("Rage Fist", 6), ("Revenge", 4)])
def test_any_loss_of_hp_counts_as_being_hurt(name, dice):
    game = facing(hits(name)).use("ann", "Jab", accuracy=1, react={"clash": "Kick"}, clash=1)
    then(game, "bob", "Ray", damage=1)
    assert then(game, "ann", name, damage=0).dice("damage") == [dice]


def test_a_lowered_stat_adds_dice_for_the_round():
    game = landed(helps("Screech", "foe") | hits("Lash Out"))
    assert then(game, "bob", "Lash Out", damage=0).dice("damage") == [5]
    assert then(game.next_round(), "bob", "Lash Out", damage=0).dice("damage") == [2]


def test_fallen_allies_add_dice():
    moves = hits("Last Respects") | hits("Retaliate")
    game = lanes(moves, {"loyalty": 4}).set("amy", hp=0)
    assert then(game, "ann", "Last Respects", damage=0).dice("damage") == [4]
    assert then(game, "ann", "Retaliate", damage=0).dice("damage") == [6]


def test_only_the_last_blow_is_returned():
    game = facing(hits("Counter", priority=0, power=0) | hits("Comeuppance", power=0))
    game.use("ann", "Jab", accuracy=1, damage=1)
    assert then(game, "bob", "Counter", damage=0).dice("damage") == [4]
    game.next_round().use("ann", "Jab", accuracy=1, damage=1)
    then(game, "ann", "Ray", damage=1).passes("ann")
    assert "last blow on it this round was physical" in game.refused(by="bob", use="Counter")
    assert game.use("bob", "Comeuppance", accuracy=1, damage=0).dice("damage") == [4 - 3]


@pytest.mark.parametrize(
    ("name", "refused"), [("Sucker Punch", ["Stare"]), ("Shell Trap", ["Stare", "Ray"]), ("Counter", ["Stare", "Ray"])]
)
def test_some_moves_need_what_they_answer(name, refused):
    game = facing(hits(name) | GLARE, edition=3)
    assert game.refused(by="ann", use=name)
    for move in refused:
        assert game.refused(by="ann", use=move, react={"use": name}, rolls={"accuracy": 1})
    assert game.use("ann", "Jab", react={"use": name}, accuracy=[1, 1], damage=[1, 1])["ann"].hp == 11


def test_avalanche_gains_by_the_blow_that_it_answers():
    game = facing(hits("Avalanche"), edition=3)
    assert game.use("ann", "Jab", react={"use": "Avalanche"}, accuracy=[1, 1], damage=[1, 1]).dice("damage") == [2, 4]
    assert then(game, "ann", "Avalanche", damage=1).dice("damage") == [2]


@pytest.mark.parametrize(("move", "hp"), [("Mach Punch", 12), ("Jab", 11)])
def test_upper_hand_stops_only_a_reaction(move, hp):
    game = facing(hits("Upper Hand") | hits("Mach Punch"), edition=3)
    assert game.use("ann", move, react={"use": "Upper Hand"}, accuracy=[1, 1])["bob"].hp == hp


def test_a_variant_may_make_a_move_a_reaction():
    step = {"by": "ann", "use": "Jab", "react": {"use": "Grassy Glide"}, "rolls": {"accuracy": [1, 1]}}
    assert "not a Reaction" in facing(hits("Grassy Glide"), edition=3).refused(**step)
    assert facing(hits("Grassy Glide"), edition=3, weather="grassy_terrain").step(**step)["ann"].hp == 11


def test_magic_coat_answers_the_move_that_it_turns_back():
    game = facing(helps("Magic Coat") | GLARE, edition=3)
    game.use("ann", "Stare", react={"use": "Magic Coat"}, accuracy=[1, 1])
    assert (game.ailments("ann"), game.ailments("bob")) == (["paralysis"], [])


def test_electrify_changes_the_attack_that_it_answers():
    game = facing(helps("Electrify", "foe"), bob={"types": "Ground"}, edition=3)
    assert game.use("ann", "Jab", react={"use": "Electrify"}, accuracy=[1, 1])["bob"].hp == 12
    assert then(game, "ann", "Kick", damage=1)["bob"].hp == 11


def test_each_hit_of_a_chain_has_its_number():
    game = facing(hits("Triple Axel"))
    odds = attack_odds(game.battle, game["ann"], game["ann"].moves[-1], game["bob"], times=3)
    game.use("ann", "Triple Axel", times=3, accuracy=[1, 3, 5], damage=[0, 0, 0])
    assert (game.dice("damage"), game["bob"].hp, odds.needed) == ([2, 3, 4], 9, 5)
    assert "nth_hit" not in game["ann"].marks


def test_a_move_that_cannot_be_used_two_rounds_running():
    game = landed(hits("Blood Moon"), damage=0).next_round()
    assert game.refused(by="ann", use="Blood Moon")
    assert game.next_round().use("ann", "Blood Moon", accuracy=1, damage=1)["bob"].hp == 10


def test_encore_needs_a_round_to_repeat():
    game = facing(helps("Encore", "foe"))
    assert "no move last round" in game.refused(by="ann", use="Encore")
    then(game, "bob", "Jab", damage=0).next_round().use("ann", "Encore", accuracy=1)
    assert "same order" in game.log


def test_last_resort_needs_hits_and_not_only_tries():
    game = facing(hits("Last Resort"))
    reshape_for_good(game.battle, game["ann"], moves=(game["ann"].moves[0], game["ann"].moves[-1]))
    game.use("ann", "Jab", accuracy=0).next_round()
    assert "landed" in game.refused(by="ann", use="Last Resort")
    game.use("ann", "Jab", accuracy=1, damage=1)
    assert then(game, "ann", "Last Resort", damage=1)["bob"].hp == 10


def test_belch_needs_a_berry_eaten_this_round():
    game = landed(helps("Stuff Cheeks") | hits("Belch"), {"item": "Odd Berry"})
    assert (game["ann"].sheet.item.name, change(game["ann"], "defense")) == ("Odd Berry", 2)
    assert then(game, "ann", "Belch", damage=1)["bob"].hp == 11
    assert "eaten this round" in game.next_round().refused(by="ann", use="Belch")


def test_only_a_ghost_is_barred_from_the_other_curse():
    assert facing(helps("Curse (Non-Ghost)"), {"types": "Ghost"}).refused(by="ann", use="Curse (Non-Ghost)")


def test_powder_does_nothing_to_grass():
    assert landed(helps("Spore", "foe"), bob={"types": "Grass"}).ailments("bob") == []
    assert landed(helps("Spore", "foe")).ailments("bob") == ["sleep"]


@pytest.mark.parametrize(("types", "hurt"), [("Normal", "ann"), ("Grass", "amy")])
def test_rage_powder_draws_all_but_grass(types, hurt):
    game = crowd(helps("Rage Powder"), types=types).use("ann", "Rage Powder", accuracy=1)
    then(game, "bob", "Jab", "amy", damage=1)
    assert [key for key in ("ann", "amy") if game[key].hp < 12] == [hurt]


@pytest.mark.parametrize(
    ("name", "tag"),
    [
        ("Bite", "bite"),
        ("Cut", "cutter"),
        ("Mach Punch", "fist"),
        ("Seed Bomb", "projectile"),
        ("Gust", "wind"),
        ("Glaciate", "unique"),
    ],
)
def test_an_ability_can_ask_for_a_tag(name, tag):
    keen = {"Keen": {"modifiers": [{"of": "damage_dice", "amount": 2, "when": f"keyword {tag}"}]}}
    game = facing(hits(name, effects=[]), {"ability": "Keen"}, abilities=keen)
    assert game.use("ann", name, accuracy=1, damage=0).dice("damage") == [4]


def test_one_out_of_range_is_vulnerable_to_the_moves_listed():
    game = facing(hits("Fly") | hits("Gust")).use("ann", "Fly").passes("ann")
    assert game.refused(by="bob", use="Jab")
    assert game.use("bob", "Gust", accuracy=1, damage=1)["ann"].hp == 12 - 3


def test_minimize_is_trampled():
    game = landed(helps("Minimize") | hits("Stomp")).passes("ann")
    assert "vulnerable" in game.refused(by="bob", use="Stomp", react="evade", rolls={"accuracy": 1})
    assert game.use("bob", "Stomp", accuracy=1, damage=1, chance=0)["ann"].hp == 9
    assert then(game, "bob", "Jab", damage=1)["ann"].hp == 8


def test_glaive_rush_leaves_its_user_open_to_one_attack():
    game = then(landed(hits("Glaive Rush"), damage=0), "bob", "Jab", damage=1)
    assert game["ann"].hp == 9
    assert then(game, "bob", "Kick", damage=1)["ann"].hp == 8


def test_rain_spares_a_charge():
    assert facing(hits("Electro Shot"), weather="rain").use("ann", "Electro Shot", accuracy=1, damage=1)["bob"].hp == 11
    assert "charging" in facing(hits("Electro Shot")).use("ann", "Electro Shot")["ann"].marks


def test_the_sun_does_not_dampen_steam():
    game = facing(hits("Hydro Steam", type="Water"), weather="sun")
    assert game.use("ann", "Hydro Steam", accuracy=1, damage=2, chance=0)["bob"].hp == 10


def test_a_hot_drink_melts_the_ice():
    assert facing(hits("Matcha Gotcha"), {"ailments": ["frozen"]}).end_round(damage=0).ailments("ann") == []


def test_future_sight_strikes_as_the_next_round_starts():
    game = facing(hits("Future Sight")).use("ann", "Future Sight").end_round()
    assert game["bob"].hp == 12
    assert game.next_round(accuracy=1, damage=2)["bob"].hp == 10


def test_a_move_may_leave_its_user_out_or_take_it_in():
    game = crowd(helps("Coaching", "allies")).use("ann", "Coaching", accuracy=1)
    assert [change(game[key], "strength") for key in ("ann", "amy")] == [0, 1]
    assert landed(helps("Lunar Blessing", "ally"), {"hp": 7})["ann"].hp == 12


@pytest.mark.parametrize(
    ("name", "ailments", "falls"),
    [
        ("Baneful Bunker", ["poison"], {}),
        ("Burning Bulwark", ["burn1"], {}),
        ("King's Shield", [], {"strength": 2}),
        ("Obstruct", [], {"defense": 2}),
        ("Silk Trap", [], {"dexterity": 2}),
        ("Mat Block", [], {}),
    ],
)
def test_a_shield_takes_three_damage_off_and_answers_only_melee(name, ailments, falls):
    sharp = {"Stab": attack(power=6), "Beam": attack(power=6, category="special", damage="special")}
    game = then(landed(helps(name) | sharp), "bob", "Stab", damage=4)
    assert (game["ann"].hp, game.ailments("bob"), game["bob"].falls) == (11, ailments, falls)
    game = then(landed(helps(name) | sharp), "bob", "Beam", damage=4)
    assert (game["ann"].hp, game.ailments("bob"), game["bob"].falls) == (11, [], {})


@pytest.mark.parametrize(("name", "hp"), [("Protect", 12), ("Crafty Shield", 10)])
def test_a_shield_may_stop_an_attacks_added_effects(name, hp):
    game = then(landed(helps(name) | STING | GLARE), "bob", "Sting", damage=2)
    assert (game["ann"].hp, game.ailments("ann")) == (hp, [])
    assert then(game, "bob", "Stare").ailments("ann") == ["paralysis"]


def test_quick_guard_meets_only_reactions():
    quick = {"Dart": STING["Sting"] | {"priority": 1}}
    game = then(landed(helps("Quick Guard") | quick | GLARE), "bob", "Dart", damage=2)
    assert (game["ann"].hp, game.ailments("ann")) == (12, [])
    assert then(game, "bob", "Stare").ailments("ann") == ["paralysis"]


def test_aurora_veil_outlasts_the_snow():
    game = landed(helps("Snowscape", "battlefield") | helps("Aurora Veil") | helps("Rain Dance"))
    then(then(game, "ann", "Aurora Veil"), "ann", "Rain Dance").next_round()
    assert then(game, "bob", "Jab", damage=2)["ann"].hp == 11


def test_safeguard_keeps_off_even_a_flinch_until_it_is_broken():
    scare = {"Boo": support({"do": "inflict", "what": "flinch"})}
    game = then(landed(helps("Safeguard") | scare | GLARE | hits("Brick Break")), "bob", "Boo")
    assert game.ailments("ann") == []
    assert then(game, "bob", "Brick Break", damage=0).dice("damage") == [4]
    assert then(game, "bob", "Stare").ailments("ann") == ["paralysis"]


@pytest.mark.parametrize(
    ("name", "types", "hp", "ailments", "falls"),
    [
        ("Stealth Rock", "Fire", 10, [], {}),
        ("Stealth Rock", "Steel", 12, [], {}),
        ("Toxic Spikes", "Normal", 12, ["poison"], {}),
        ("Toxic Spikes", "Flying", 12, [], {}),
        ("Spider Web", "Normal", 12, ["blocked"], {}),
    ],
)
def test_a_hazard_meets_whoever_comes_in(name, types, hp, ailments, falls):
    moves = helps(name, "battlefield")
    game = star([mon("ann", name)], ["foe", mon("next", types=types)], moves=moves).use("ann", name, accuracy=1)
    assert game.ailments("foe") == []
    game.step(set="foe", hp=0, rolls={"chance": 0})
    assert (game["next"].hp, game.ailments("next"), game["next"].falls) == (hp, ailments, falls)


def test_grass_pledge_slows_both_sides_until_it_is_tidied_away():
    moves = hits("Grass Pledge") | helps("Tidy Up", "battlefield") | helps("Teleport")
    game = lanes(moves).use("ann", "Grass Pledge", accuracy=1, damage=0)
    then(game, "amy", "Teleport", replace="sub")
    assert game["sub"].falls == {"dexterity": 1}
    then(game, "ann", "Tidy Up").set("foe", hp=0)
    assert game["next"].falls == {}


def test_a_terrain_is_needed_and_ended():
    game = facing(hits("Steel Roller") | helps("Misty Terrain"))
    assert game.refused(by="ann", use="Steel Roller")
    then(game.use("ann", "Misty Terrain", accuracy=1), "ann", "Steel Roller", damage=0)
    assert "Misty Terrain is swept away" in game.log


@pytest.mark.parametrize(
    ("name", "type_", "weak"), [("Mud Sport", "Electric", "Water"), ("Water Sport", "Fire", "Bug")]
)
def test_a_sport_ends_a_weakness(name, type_, weak):
    game = landed(helps(name) | {"Bolt": attack(type=type_, power=2)}, {"strength": 5}, {"types": weak})
    assert then(game, "ann", "Bolt", damage=2)["bob"].hp == 10


def test_fire_pledge_burns_the_grounded():
    game = landed(hits("Fire Pledge"), bob={"types": "Flying"}, damage=0).end_round(damage=2)
    assert (game.dice("damage"), game["ann"].hp, game["bob"].hp) == ([2], 10, 11)


def test_gravity_hinders_a_leap():
    game = landed(helps("Gravity", "battlefield") | hits("Jump Kick", effects=[]))
    assert then(game, "bob", "Jump Kick", accuracy=2)["ann"].hp == 12
    assert "grounded" in game["bob"].states


@pytest.mark.parametrize(("rule", "special_defense"), [("vitality", 5), ("insight", 3)])
def test_wonder_room_swaps_what_defenses_come_from(rule, special_defense):
    game = facing(helps("Wonder Room", "battlefield"), {"insight": 5}, rules={"special_defense": rule})
    game.use("ann", "Wonder Room", accuracy=1)
    assert [defense(game.battle, game["ann"], stat) for stat in ("defense", "special_defense")] == [5, special_defense]


def test_what_stays_is_not_shed_by_leaving():
    moves = helps("Soak", "foe") | hits("Throat Chop") | helps("Memento", "foe") | helps("Screech", "foe")
    game = landed(moves | helps("Worry Seed", "foe") | helps("Taunt", "foe"))
    for name in ("Throat Chop", "Worry Seed", "Taunt", "Memento"):
        then(game, "ann", name, **({"damage": 0} if name == "Throat Chop" else {}))
    bob = game["bob"]
    bob.falls["accuracy"] = 1
    bob.leave_field()
    assert (bob.types, bob.sheet.ability.name, list(bob.marks)) == (("Water",), "Insomnia", ["silenced"])
    assert bob.falls == dict.fromkeys(("strength", "dexterity", "special", "defense", "special_defense"), 2)


def test_ruination_works_once_on_a_target():
    game = landed(hits("Ruination"), damage=0).next_round()
    assert game.refused(by="ann", use="Ruination")


@pytest.mark.parametrize("unique", [False, True])
def test_core_enforcer_spares_a_unique_ability(unique):
    game = facing(hits("Core Enforcer"))
    reshape_for_good(game.battle, game["ann"], ability=Trait("Knack", no_battle_effect=True, unique=unique))
    then(game.use("ann", "Jab", accuracy=1, damage=1), "bob", "Core Enforcer", damage=0)
    assert ("suppressed" in game["ann"].marks) != unique


def test_quash_holds_one_target_at_a_time():
    game = crowd(helps("Quash", "foe")).use("ann", "Quash", "bob", accuracy=1).next_round()
    then(game, "ann", "Quash", "ben")
    assert ["quashed" in game[key].marks for key in ("bob", "ben")] == [False, True]


def test_lent_rises_come_back_when_the_taker_faints():
    game = lanes(helps("Baton Pass") | helps("Swords Dance")).use("ann", "Baton Pass", accuracy=1, replace="sub")
    ann = game["ann"]
    change_stat(game.battle, Silence(), ann, "strength", 1, ann)
    assert ann.raises == {}
    game["sub"].hp = 0
    change_stat(game.battle, Silence(), ann, "strength", 1, ann)
    assert ann.raises == {"strength": 1}


def test_acupressure_may_raise_evasion():
    game = facing(helps("Acupressure"))
    hit = Hit(game.battle, Silence(), game["ann"], game["ann"], game["ann"].moves[-1], 1)
    apply_effects(hit, on_user=False)
    assert then(game, "bob", "Jab", react="evade", evade=1).dice("evade") == [7]


def test_mystical_power_raises_the_lowest_stat_under_six():
    assert landed(helps("Mystical Power"), {"insight": 2})["ann"].raises == {"insight": 2}
    strong = dict.fromkeys(("strength", "dexterity", "vitality", "special", "insight"), 6)
    assert landed(helps("Mystical Power"), strong)["ann"].raises == {}


def test_conversion_keeps_the_second_type():
    first, second = landed(helps("Conversion"), {"types": "Normal Flying"})["ann"].types
    assert first not in ("Normal", "Flying") and second == "Flying"


def test_transform_is_kept():
    moves = helps("Transform")
    game = unite([mon("ann", "Transform")], [mon("bob", types="Fire")], at="center", moves=moves)
    ann = game.use("ann", "Transform", accuracy=1)["ann"]
    assert (ann.types, ann.moves[-1].name) == (("Fire",), "Transform")


def test_pain_split_moves_hp_and_spares_the_last():
    assert "half HP" in facing(helps("Pain Split", "foe")).refused(by="ann", use="Pain Split")
    game = facing(helps("Pain Split", "foe"), {"hp": 6}, {"hp": 3}).use("ann", "Pain Split", accuracy=2)
    assert (game["ann"].hp, game["ann"].will, game["bob"].hp) == (8, 4, 1)


def test_eerie_spell_costs_will_once():
    game = landed(hits("Eerie Spell"), damage=0).next_round().use("ann", "Eerie Spell", accuracy=1, damage=0)
    assert game["bob"].will == 2


def test_flame_burst_splashes_with_fire():
    game = crowd(hits("Flame Burst"), types="Grass").use("ann", "Flame Burst", "ben", accuracy=1, damage=[0, 1])
    assert game["bob"].hp == 10


def test_bide_pays_back_two_moves_twice_over():
    game = landed(helps("Bide") | TWO_HITS).passes("ann")
    assert game.refused(by="bob", use="Jab", react="evade", rolls={"accuracy": 1})
    game.use("bob", "Flurry", times=2, accuracy=[1, 2], damage=[1, 1])
    then(game, "bob", "Jab", damage=[2, 5])
    assert (game.dice("damage"), game["bob"].hp, game["ann"].marks) == ([2, 8], 7, {})


def test_helping_hand_keeps_its_damage_dice_for_an_attack():
    game = crowd(helps("Helping Hand") | GLARE).use("ann", "Helping Hand", "amy", accuracy=1)
    assert then(game, "amy", "Stare", "bob").dice("accuracy") == [8]
    then(game, "amy", "Jab", "bob", damage=0)
    assert (game.dice("accuracy"), game.dice("damage"), game["amy"].marks) == ([6], [4], {})


def test_lock_on_serves_a_support_move():
    game = then(landed(helps("Lock-On") | GLARE), "ann", "Stare", accuracy=0)
    assert (game.ailments("bob"), game["ann"].marks) == (["paralysis"], {})


def test_a_binding_move_hampers_evades():
    game = then(landed(hits("Wrap"), damage=0), "ann", "Jab", react="evade", evade=2)
    assert game.dice("evade") == [5]


@pytest.mark.parametrize(("name", "target"), [("Sweet Scent", "foe"), ("Miracle Eye", "user")])
def test_a_foe_can_no_longer_evade(name, target):
    game = landed(helps(name, target)).passes("ann").until("ann")
    assert game.refused(by="ann", use="Jab", react="evade", rolls={"accuracy": 2})


def test_taunt_leaves_maneuvers():
    game = landed(helps("Taunt", "foe") | GLARE).passes("ann")
    assert "barred" in game.refused(by="bob", use="Stare")
    assert game.use("bob", "Grapple", accuracy=1, resist=0).ailments("ann") == ["blocked"]


def test_imprison_bars_every_foe_from_the_users_moves():
    game = crowd(helps("Imprison")).use("ann", "Imprison", accuracy=1).passes("ann").until("bob")
    assert "barred" in game.refused(by="bob", use="Jab", target="amy")
    assert game.use("bob", "Struggle", "amy", accuracy=1)["amy"].hp == 11


@pytest.mark.parametrize(("moves", "lost"), [(helps("Shelter"), 1), (hits("Spacial Rend", power=0), 5)])
def test_a_foes_accuracy_is_cut(moves, lost):
    game = landed(moves)
    assert then(game, "bob", "Jab", accuracy=lost)["ann"].hp == 12
    assert then(game.next_round(), "bob", "Jab", accuracy=lost + 1, damage=1)["ann"].hp == 11


def test_victory_dance_adds_a_die_to_melee():
    game = landed(helps("Victory Dance"))
    assert [then(game, "ann", name, damage=0).dice("damage") for name in ("Jab", "Ray")] == [[4], [2]]


def test_skull_bash_guards_only_while_it_charges():
    game = facing(hits("Skull Bash")).use("ann", "Skull Bash")
    assert then(game, "bob", "Jab", damage=0).dice("damage") == [1]
    assert then(then(game, "ann", "Skull Bash", damage=0), "bob", "Kick", damage=0).dice("damage") == [2]


def test_powder_blows_up_on_a_fire_move():
    game = then(landed(helps("Powder", "foe") | {"Flame": attack(type="Fire", power=4)}), "bob", "Flame", damage=[0, 3])
    assert (game.dice("damage"), game["bob"].hp, game["bob"].marks) == ([4, 4], 9, {})


def test_magma_storm_burns_as_fire():
    game = landed(hits("Magma Storm"), bob={"types": "Grass"}, damage=0).end_round(damage=2)
    assert (game.dice("damage"), game["bob"].hp) == ([3], 12 - 1 - 3)


def test_a_nightmare_hurts_with_each_failed_waking():
    game = landed(helps("Nightmare", "foe"), bob={"ailments": ["sleep"]}).passes("ann")
    assert game.step(by="bob", cure="sleep", rolls={"cure": 3})["bob"].hp == 11
    assert game.passes("bob").until("bob").step(by="bob", cure="sleep", rolls={"cure": 2})["bob"].hp == 11


def test_psychic_noise_stops_healing():
    game = landed(hits("Psychic Noise") | helps("Recover"), damage=2)
    assert then(game, "bob", "Recover")["bob"].hp == 10


def test_a_unique_move_cannot_be_copied():
    game = then(landed(hits("Astral Barrage") | helps("Copycat", "foe"), damage=0), "bob", "Copycat")
    assert "nothing to copy" in game.log
