"""The effects, marks and measures from which moves are written."""

import pytest

from game.modes.commands import Override
from game.rules.measures import MEASURES
from game.rules.stats import change
from tests.support.scripts import attack, duel, mon, star, support, unite


def after(move, ann=(), bob=(), **rolls):
    """Ann has landed the move, and it is Bob's turn."""
    game = duel(mon("ann", move, **dict(ann)), mon("bob", **dict(bob)))
    return game.use("ann", move, accuracy=3, **rolls).passes("ann")


def test_cure():
    game = after("Refresh", {"ailments": ["burn3", "bad_poison", "love"]})
    assert game.ailments("ann") == ["love"]


def test_change_on_the_user_and_only_when_its_condition_holds():
    assert after("Flame Charge")["ann"].raises == {"dexterity": 1}
    assert after("Captivate", {"gender": "male"}, {"gender": "male"})["bob"].falls == {}
    assert after("Captivate", {"gender": "male"}, {"gender": "female"})["bob"].falls == {"special": 2}


@pytest.mark.parametrize(("move", "changes"), [("Haze", (0, 0)), ("Clear Smog", (1, 0)), ("Psych Up", (2, 2))])
def test_reset_changes_and_copy_changes(move, changes):
    game = (
        duel(mon("ann", move)).do(Override("ann", changes={"insight": 1})).do(Override("bob", changes={"insight": 2}))
    )
    game.use("ann", move, accuracy=1)
    assert (change(game["ann"], "insight"), change(game["bob"], "insight")) == changes


@pytest.mark.parametrize(
    ("screen", "move", "hp"), [("Reflect", "Jab", 11), ("Reflect", "Ray", 10), ("Light Screen", "Ray", 11)]
)
def test_screens_take_one_off(screen, move, hp):
    assert after(screen).use("bob", move, accuracy=1, damage=2)["ann"].hp == hp


@pytest.mark.parametrize(("guard", "move"), [("Mist", "Charm"), ("Safeguard", "Toxic"), ("Substitute", "Toxic")])
def test_wards(guard, move):
    game = after(guard, bob={"moves": [move]}).use("bob", move, accuracy=3)
    assert (game["ann"].falls, game.ailments("ann")) == ({}, [])


def test_rest_sleeps_through_the_next_round_with_no_roll_to_wake():
    game = after("Rest").next_round()
    game.refused(by="ann", cure="sleep")
    assert game.end_round().ailments("ann") == []


def test_a_substitute_costs_hp_takes_the_hits_and_cannot_be_doubled():
    game = after("Substitute").next_round()
    assert "already" in game.refused(by="ann", use="Substitute")
    game.passes("ann").use("bob", "Smash", accuracy=1, damage=9)
    assert (game["ann"].hp, game["ann"].marks) == (10, {})


def test_faint_and_unmark():
    moves = {"Doom": support({"do": "faint"}), "Calm": support({"do": "unmark", "what": "focused"})}
    game = duel(mon("ann", "Focus Energy"), mon("bob", "Doom", "Calm"), moves=moves)
    game.use("ann", "Focus Energy", accuracy=1).passes("ann").use("bob", "Calm", accuracy=1)
    assert game["ann"].marks == {}
    assert game.passes("bob", "ann").use("bob", "Doom", accuracy=2)["ann"].fainted


def test_risk_half_hp_and_cursed():
    game = after("Curse", {"types": "Ghost"}, recoil=4)
    assert game["ann"].hp == 8
    assert game.use("bob", "Jab", accuracy=1)["ann"].hp == 8


def test_drain_will():
    assert after("Spite")["bob"].will == 1


def test_sap():
    assert after("Mud Sport", bob={"moves": ["Spark"]}).use("bob", "Spark", accuracy=1).dice("damage") == []


def test_a_hazard_hurts_foes_that_enter():
    game = star([mon("ann", "Stealth Rock"), "amy"], ["foe", "next"]).use("ann", "Stealth Rock", accuracy=1)
    game.set("foe", hp=0).step(send="amy", lane=1)
    assert (game["next"].hp, game["amy"].hp) == (11, 12)


def test_clear_hazards_frees_the_whole_side():
    game = unite([mon("ann", "Rapid Spin"), "amy"], [mon("bob", "Stealth Rock", "Leech Seed")], at="center")
    game.until("bob").use("bob", "Stealth Rock", accuracy=1).until("ann")
    game.until("bob").use("bob", "Leech Seed", "amy", accuracy=3).until("ann")
    assert game["amy"].marks and game.battle.places["center"]
    game.use("ann", "Rapid Spin", accuracy=1)
    assert not game["amy"].marks and not game.battle.places["center"]


@pytest.mark.parametrize("moves", [("Toxic", "Venom Drench"), ("Venom Drench", "Toxic")])
def test_drench_weakens_a_foe_poisoned_before_or_after(moves):
    game = duel(mon("ann", *moves)).use("ann", moves[0], accuracy=3).passes("ann", "bob")
    assert game["bob"].falls == {}
    assert game.use("ann", moves[1], accuracy=3)["bob"].falls == {"strength": 1, "special": 1, "dexterity": 1}


def test_avenge_spends_ally_fell():
    game = unite([mon("ann", "Retaliate"), "amy"], at="center").set("amy", hp=0)
    assert game.use("ann", "Retaliate", accuracy=1).dice("damage") == [7]
    assert game.next_round().use("ann", "Retaliate", accuracy=1).dice("damage") == [4]


def test_a_stockpile_is_needed_and_spent():
    game = duel(mon("ann", "Stockpile", "Swallow", hp=8))
    assert "Stockpile first" in game.refused(by="ann", use="Swallow")
    game.use("ann", "Stockpile", accuracy=1).next_round().use("ann", "Swallow", accuracy=1)
    assert (game["ann"].hp, game["ann"].marks, game["ann"].raises) == (10, {}, {})


@pytest.mark.parametrize(
    ("setup", "move", "accuracy", "first", "second"),
    [
        ("Charge", "Spark", 1, [4], [2]),
        ("Focus Energy", "Jab", 3, [4], [4]),
        ("Laser Focus", "Jab", 1, [4], [2]),
        ("Lock-On", "Jab", 0, [2], []),
    ],
)
def test_charged_focused_sure_critical_and_locked_on(setup, move, accuracy, first, second):
    game = after(setup, {"moves": [setup, move]})
    assert [game.next_round().use("ann", move, accuracy=accuracy).dice("damage") for _ in range(2)] == [first, second]


def test_helped():
    game = unite([mon("ann", "Helping Hand"), "amy"], at="center").use("ann", "Helping Hand", accuracy=1).passes("ann")
    assert [roll["dice"] for roll in game.use("amy", "Jab", accuracy=1).rolls()] == [8, 4]


def test_drowsy():
    game = after("Yawn")
    assert (game.ailments("bob"), game.next_round().ailments("bob")) == ([], ["sleep"])


def test_enduring():
    assert after("Endure").use("bob", "Smash", accuracy=1, damage=20)["ann"].hp == 1


@pytest.mark.parametrize(
    ("setup", "types", "move", "lost"),
    [("Foresight", "Ghost", "Tackle", 2), ("Smack Down", "Flying", "Drill Run", 2), ("Soak", "Ground", "Spark", 3)],
)
def test_exposed_grounded_and_a_new_type_end_an_immunity(setup, types, move, lost):
    game = after(setup, {"moves": [setup, move]}, {"types": types}).next_round()
    before = game["bob"].hp
    assert game.use("ann", move, accuracy=1, damage=2)["bob"].hp == before - lost


def test_floating():
    assert after("Magnet Rise", bob={"moves": ["Drill Run"]}).use("bob", "Drill Run", accuracy=1)["ann"].hp == 12


@pytest.mark.parametrize("setup", ["Foresight", "Sweet Scent"])
def test_exposed_and_lured_cannot_evade_the_latest_source(setup):
    game = unite([mon("ann", setup), mon("amy", setup)], at="center")
    game.use("ann", setup, accuracy=1).passes("ann").use("amy", setup, accuracy=1).next_round().passes("ann")
    assert "no longer Evade" in game.refused(by="amy", use="Jab", react="evade")


@pytest.mark.parametrize(("setup", "barred"), [("Imprison", "Jab"), ("Taunt", "Harden"), ("Torment", "Kick")])
def test_imprisoned_taunted_and_tormented(setup, barred):
    game = after(setup, bob={"moves": ["Jab", "Kick", "Harden", "Peck"]}).use(
        "bob", "Kick" if setup == "Torment" else "Peck"
    )
    game.next_round().passes("ann").refused(by="bob", use=barred)
    assert game.use("bob", "Peck")["bob"].actions == 1


def test_lucky_takes_no_criticals():
    assert after("Lucky Chant").use("bob", "Jab", accuracy=6).dice("damage") == [2]


def test_nimble():
    game = after("Double Team", bob={"moves": ["Jab", "Kick"]}).use("bob", "Jab", accuracy=1, react="evade", evade=1)
    assert game.passes("bob", "ann").use("bob", "Kick", accuracy=2, react="evade", evade=2)["ann"].hp == 12


def test_raging():
    assert after("Rage").use("bob", "Jab", accuracy=1)["ann"].raises == {"strength": 1}


def test_seeded_feeds_the_sower():
    game = after("Leech Seed", {"hp": 8}).end_round(damage=1)
    assert (game["ann"].hp, game["bob"].hp) == (9, 11)


def test_trapped():
    game = after("Wrap").end_round(damage=2)
    assert (game["bob"].hp, game.ailments("bob")) == (9, ["blocked"])


def test_the_last_hit_of_a_chain_is_the_last_declared():
    game = duel(mon("ann", "Roll"), moves={"Roll": attack(hits=5, bonuses=[{"per": "last_hit"}])})
    assert game.use("ann", "Roll", times=2, accuracy=[1, 2]).dice("damage") == [2, 3]


def test_every_measure_before_and_after_an_exchange():
    def measured():
        return {
            name: value for name, one in MEASURES.items() if (value := one.of(game.battle, game["ann"], game["bob"]))
        }

    ann = mon("ann", "Defense Curl", "Stockpile", dexterity=5, gender="male")
    game = unite([ann, "amy"], [mon("bob", gender="female")], at="center")
    always = {"rank": 2, "no_substitute": 1, "last_hit": 1, "target_not_grass": 1, "opposite_gender": 1}
    always |= {"can_pursue": 1, "on_map": 1, "unbroken": 1}
    always |= {"half_max_hp": 6, "will": 5, "target_bulk": 6, "target_strength": 3}
    always |= {"happiness": 2, "missing_happiness": 3, "rank_dice": 2, "target_max_hp": 12}
    at_first = {"dexterity_over_strength": 1, "target_hp_over_four": 8}
    at_first |= {"dexterity_lead": 2, "just_out": 1, "allies_in_reach": 1, "bystanders": 1}
    assert measured() == always | at_first | {"hp": 12, "target_hp": 12, "target_half_of_hp": 6}

    game.next_round().set("amy", hp=0).use("ann", "Defense Curl").passes("ann").use("bob", "Jab", accuracy=1)
    game.passes("bob").use("ann", "Stockpile", accuracy=2).passes("ann").use("bob", "Ray", accuracy=2)
    game.set("ann", ailments=["sleep", "paralysis"]).do(
        Override("bob", hp=6, ailments=("sleep",), changes={"dexterity": 1})
    )
    counts = {"missing_hp": 2, "physical_blow": 4, "special_blow": 3}
    counts |= {"hp": 10, "target_hp": 6, "target_half_of_hp": 3, "target_missing_hp": 6, "target_attack_pool": 5}
    counts |= {"raises": 2, "hp_gap": 2, "target_hp_over_four": 2, "acted": 2, "times_hurt": 2, "last_blow": 3}
    counts |= {"fallen_allies": 1, "vengeance": 2}
    true = (
        "hurt hurt_by_target dexterity_lag asleep stockpiled curled_up ally_fell target_half_hp target_ailing "
        "target_asleep target_has_moved target_attacked ailing target_raises target_had_turn target_acted "
        "target_dealt_damage"
    )
    assert measured() == dict.fromkeys(true.split(), 1) | always | counts


def test_target_weight():
    game = duel(mon("ann", "Low Kick"), mon("bob", species="Onix")).use("ann", "Low Kick", accuracy=1)
    assert game.dice("damage") == [5]


def test_what_is_not_automatic_is_shown_to_the_storyteller():
    assert "By hand" in duel(mon("ann", "Me First")).use("ann", "Me First", accuracy=1).log


@pytest.mark.parametrize(
    ("move", "own", "foes", "shown"),
    [
        ("Fling", "none", "Eviolite", False),
        ("Fling", "Eviolite", "none", True),
        ("Natural Gift", "Oran Berry", "none", True),
    ],
)
def test_an_effect_on_items_is_shown_only_if_the_item_is_held(move, own, foes, shown):
    game = duel(mon("ann", move, item=own), mon("bob", item=foes)).use("ann", move, accuracy=1)
    assert (f"By hand: Ann's {move}" in game.log) == shown


def test_natural_gift_needs_a_berry():
    assert "berry" in duel(mon("ann", "Natural Gift", item="Eviolite")).refused(by="ann", use="Natural Gift")


@pytest.mark.parametrize(
    ("move", "friends", "shown"),
    [
        ("Beat Up", [], False),
        ("Beat Up", ["cat"], True),
        ("Round", ["cat"], False),
        ("Round", [mon("cat", "Round")], True),
        ("Synchronoise", [], False),
        ("Synchronoise", ["cat"], True),
    ],
)
def test_an_effect_on_others_is_shown_only_if_they_are_there(move, friends, shown):
    game = unite([mon("ann", move), *friends], at="center").use("ann", move, "bob", accuracy=1)
    assert ("By hand" in game.log) == shown


def test_pursuit_is_shown_only_against_a_foe_that_can_leave():
    assert "By hand" in duel(mon("ann", "Pursuit")).use("ann", "Pursuit", accuracy=1).log
    assert "By hand" not in star([mon("ann", "Pursuit")], ["foe"]).use("ann", "Pursuit", accuracy=1).log


def test_an_effect_is_shown_if_it_matters_to_any_target():
    moves = {"Gale": attack(target="all_foes", by_hand="Drop it.", by_hand_when="target_has_item")}
    game = unite([mon("ann", "Gale")], [mon("bob", item="Eviolite"), "cat"], at="center", moves=moves)
    assert "Drop it." in game.use("ann", "Gale", accuracy=1).log


def test_sucker_punch_answers_an_attack_of_this_round():
    game = star([mon("ann", "Sucker Punch")], [mon("foe", "Harden")]).passes("ann").use("foe", "Harden")
    assert "attacked" in game.refused(by="ann", use="Sucker Punch")
    game.passes("ann").use("foe", "Jab").use("ann", "Sucker Punch").next_round()
    assert "attacked" in game.refused(by="ann", use="Sucker Punch")
