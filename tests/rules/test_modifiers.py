"""Each thing that a trait's modifier can change, and each state that it can give."""

import pytest

from game.modes.commands import Override
from game.rules.hooks import MODIFIERS, STATES
from game.rules.questions import EVADE, Reaction
from game.rules.reactions import reaction_refusal, reaction_roll
from game.rules.stats import attribute, find_move
from game.rules.weather import is_grounded
from tests.support.scripts import attack, star, support, unite
from tests.support.traits import at, book, do, gifted, of, pair


def hp(game):
    return game["bob"].hp


def aim(game):
    return game.dice("accuracy")


def pools(game):
    return game.dice("damage")


def chances(game):
    return game.dice("chance")


def ills(game):
    return game.ailments("bob")


def strengths(game):
    return attribute(game["ann"], "strength"), attribute(game["bob"], "strength")


def strike(observe, expected, move="Jab", **more):
    rolls = {kind: more.pop(kind) for kind in ("accuracy", "damage", "chance") if kind in more}
    return move, {"accuracy": 1, "damage": 2} | rolls, more, observe, expected


GRASS, WATER, GHOST = ({"types": name} for name in ("Grass", "Water", "Ghost"))
# Ann's modifier, and what her move then does. With none, Jab rolls 6 dice, then 2, and leaves Bob 10 HP.
ON_ANN = {
    "stat": (of("stat", 2, "strength"), strike(pools, [4])),
    "types": (of("types", what="Fire"), strike(pools, [3], "Flame")),
    "main_type": (
        of("main_type", what="Fire"),
        strike(lambda game: game["ann"].types, ("Fire", "Bug"), ann={"types": "Rock Bug"}),
    ),
    "move_type": (of("move_type", what="Fire"), strike(hp, 9, bob=GRASS)),
    "category": (of("category", what="special"), strike(pools, [4], ann={"special": 5})),
    "priority": (of("priority", 1), strike(lambda game: find_move(game["ann"], "Jab").priority, 1)),
    "keyword": (of("keyword", what="ignores_defense"), strike(pools, [5])),
    "reaction": (of("reaction", 2), strike(lambda game: find_move(game["ann"], "Jab").priority, 2)),
    "power": (of("power", 3), strike(pools, [5])),
    "reduced_accuracy": (of("reduced_accuracy", -2), strike(hp, 10, "Wild")),
    "painless_aim": (of("painless_aim"), strike(hp, 11, ann={"hp": 6})),
    "accuracy_dice": (of("accuracy_dice", 2), strike(aim, [8])),
    "accuracy": (of("accuracy", -1), strike(hp, 12)),
    "no_reduced_accuracy": (of("no_reduced_accuracy"), strike(hp, 10, "Wild")),
    "keen": (of("keen"), strike(hp, 10, quirk=of("accuracy_against", -1))),
    "sees_in_fog": (of("sees_in_fog"), strike(hp, 10, weather="fog")),
    "critical": (of("critical"), strike(pools, [4])),
    "critical_margin": (of("critical_margin", -1), strike(pools, [4], accuracy=3)),
    "damage_dice": (of("damage_dice", 1), strike(pools, [3])),
    "critical_dice": (of("critical_dice", 1), strike(pools, [5], accuracy=4)),
    "painless": (of("painless"), strike(hp, 10, ann={"hp": 6}, accuracy=2)),
    "rolls_twice": (of("rolls_twice"), strike(hp, 10, damage=[0, 2])),
    "unaware": (of("unaware"), strike(pools, [2], quirk=of("stat", 2, "defense"))),
    "damage": (of("damage", 1), strike(hp, 9)),
    "matchup": (of("matchup", 1, when="resisted"), strike(hp, 10, "Flame", bob=WATER)),
    "chance_dice": (of("chance_dice", 2), strike(chances, [4], "Sting")),
    "no_chance": (of("no_chance"), strike(chances, [], "Sting")),
    "inflicts_anyway": (
        of("inflicts_anyway", what="any_poison"),
        strike(ills, ["poison"], "Venom", bob={"types": "Steel"}),
    ),
    "worsens": (of("worsens", what="poison"), strike(ills, ["bad_poison"], "Venom")),
}
ON_BOB = {
    "accuracy_against": (of("accuracy_against", -1), strike(hp, 12)),
    "damage_dice_against": (of("damage_dice_against", 1), strike(pools, [3])),
    "no_critical_dice": (of("no_critical_dice"), strike(pools, [2], accuracy=4)),
    "damage_taken": (of("damage_taken", -1), strike(hp, 11)),
    "matchup_taken": (of("matchup_taken", -1, per="super_effective"), strike(hp, 10, "Flame", bob=GRASS)),
    "defends_as": (of("defends_as", what=["Grass", "Bug"]), strike(hp, 8, "Flame")),
    "resists_as": (of("resists_as", what="Water"), strike(hp, 11, "Flame")),
    "immune": (of("immune"), strike(ills, [], "Venom")),
    "no_damage": (of("no_damage"), strike(lambda game: (hp(game), ills(game)), (12, ["poison"]), "Sting", chance=1)),
    "bounce": (of("bounce"), strike(strengths, (2, 3), "Glower")),
    "chance_against": (of("chance_against", -1), strike(chances, [1], "Sting")),
    "no_chance_against": (of("no_chance_against"), strike(chances, [], "Sting")),
    "harm": (of("harm", 2, "attack"), strike(hp, 8)),
    "harmless": (of("harmless", what="attack"), strike(hp, 12)),
    "buffer": (of("buffer", times=1), strike(hp, 11)),
    "endure": (of("endure", times=1), strike(hp, 1, "Smash", damage=15)),
    "ooze": (of("ooze"), strike(lambda game: game["ann"].hp, 11, "Sip")),
    "ward": (of("ward", what="any_poison"), strike(ills, [], "Venom")),
    "stat_ward": (of("stat_ward", when="lowering"), strike(strengths, (3, 3), "Glower")),
    "stat_inverted": (of("stat_inverted"), strike(strengths, (3, 4), "Glower")),
    "stat_amplified": (of("stat_amplified", 1), strike(strengths, (3, 1), "Glower")),
    "stat_mirror": (of("stat_mirror"), strike(strengths, (2, 3), "Glower")),
}


@pytest.mark.parametrize("word", ON_ANN | ON_BOB)
def test_a_modifier_changes_the_move_and_the_log_names_it(word):
    trait, (move, rolls, setting, observe, expected) = (ON_ANN | ON_BOB)[word]
    game = pair(**{"knack" if word in ON_ANN else "quirk": trait}, **setting)
    game.use("ann", move, **rolls)
    assert observe(game) == expected
    assert ("Ann's Knack" if word in ON_ANN else "Bob's Quirk") in " ".join([game.log, *game["ann"].standing])


def test_modifier_ignores():
    cowing = of("stat", -1, "strength", scope="foes")
    assert strengths(pair(None, cowing)) == (2, 3)
    assert strengths(pair(of("ignores", what="Quirk"), cowing)) == (3, 3)


def test_modifier_bar():
    game = pair(None, of("bar", when="move_type Fire", scope="near"))
    assert game.refused(by="ann", use="Flame") == "Flame is barred by Quirk."
    game.use("ann", "Jab")


def test_modifier_untargetable():
    game = pair(None, of("untargetable", when="melee"))
    game.refused(by="ann", use="Jab")
    assert hp(game.use("ann", "Ray", accuracy=1)) == 11


def test_modifier_draw():
    right = [gifted("bob"), gifted("cat", "Knack")]
    game = unite([gifted("ann")], right, at="center", **book(of("draw", when="move_type Fire", scope="others")))
    game.use("ann", "Flame", "bob", accuracy=1, damage=2)
    assert (hp(game), game["cat"].hp, "Cat's Knack" in game.log) == (12, 10, True)


def test_modifier_berry_healing():
    game = pair(None, of("berry_healing", 100), bob={"item": "Oran Berry", "hp": 7})
    assert hp(game.use("ann", "Jab", accuracy=1, damage=2)) == 7


def test_modifier_waking():
    game = pair(of("waking", -3), ann={"ailments": ["sleep"]})
    assert game.step(by="ann", cure="sleep", rolls={"cure": 2}).ailments("ann") == []


def test_a_limited_modifier_runs_out():
    game = pair(None, of("harmless", times=1))
    assert hp(game.use("ann", "Flurry", times=2, accuracy=[1, 2], damage=[2, 2])) == 10


def test_a_standing_modifier_comes_and_goes_with_its_condition_and_stacks_on_a_move():
    game = pair(None, of("stat", 2, "strength", when="half_hp")).do(Override("bob", changes={"strength": 1}))
    assert strengths(game.use("ann", "Smash", accuracy=1, damage=6)) == (3, 6)
    assert "Bob's Quirk: +2 strength." in game.log
    assert strengths(game.set("bob", hp=12)) == (3, 4)


def state(name, **more):
    return of("state", what=name, **more)


def test_state_airborne_and_state_grounded():
    game = pair(state("airborne"), state("grounded"), bob={"types": "Flying"})
    assert (is_grounded(game["ann"]), is_grounded(game["bob"])) == (False, True)


def test_state_no_weather():
    game = pair(state("no_weather"), weather="hail").end_round()
    assert (game["ann"].hp, hp(game)) == (12, 11)


def test_state_stills_weather():
    game = pair(state("stills_weather"), moves={"Pray": support(do("weather", "hail"), target="battlefield")})
    assert hp(game.use("ann", "Pray", accuracy=1).end_round()) == 12


def test_state_no_ability():
    strong = of("stat", 1, "strength")
    assert strengths(pair(strong, state("no_ability", scope="foes"))) == (3, 3)
    assert strengths(pair(strong | {"permanent": True}, state("no_ability", scope="foes"))) == (4, 3)


def test_state_no_item_and_state_no_berries():
    assert aim(pair(state("no_item"), ann={"item": "Wide Lens"}).use("ann", "Jab")) == [6]
    assert aim(pair(state("no_berries"), ann={"item": "Wide Lens"}).use("ann", "Jab")) == [7]
    game = pair(None, state("no_berries"), bob={"item": "Lum Berry"})
    assert ills(game.use("ann", "Venom", accuracy=1)) == ["poison"]


def test_state_no_healing():
    assert pair(state("no_healing"), ann={"hp": 9}).use("ann", "Sip", accuracy=1, damage=2)["ann"].hp == 9


def test_state_no_evade_and_state_no_clash():
    game = pair(None, state(["no_evade", "no_clash"]))
    assert "cannot Evade" in game.refused(by="ann", use="Jab", react="evade")
    assert "cannot Clash" in game.refused(by="ann", use="Jab", react={"clash": "Jab"})


def test_state_anchored():
    game = star([gifted("ann", "none", "Roar")], [gifted("bob", "Quirk"), "cat"], **book(None, state("anchored")))
    assert game.use("ann", "Roar", accuracy=3).end_round().lanes == [("ann", ["bob", "cat"])]


def test_state_sticky_and_state_passes_wards():
    setting = {"bob": {"item": "Charcoal"}, "moves": {"Swat": support(do("remove_item"))}}
    assert pair(None, state("sticky"), **setting).use("ann", "Swat", accuracy=1)["bob"].sheet.item
    assert not pair(state("passes_wards"), state("sticky"), **setting).use("ann", "Swat", accuracy=1)["bob"].sheet.item
    game = pair(state("passes_wards"), of("ward", what="poison"))
    assert ills(game.use("ann", "Venom", accuracy=1)) == ["poison"]


def test_state_blocked_and_state_half_will_last_while_their_maker_is_near():
    game = pair(state(["blocked", "half_will"], scope="foes"))
    assert (ills(game), game["bob"].will) == (["blocked"], 2)
    game.walk("ann", "bottom-plaza")
    assert (ills(game), game["bob"].will) == ([], 5)


def test_state_dozing():
    game = pair(of("damage_dice", 1, when="other ailing sleep"), state("dozing"))
    assert pools(game.use("ann", "Jab", accuracy=1)) == [3]
    game.passes("ann").use("bob", "Jab")


def test_state_unhindered():
    assert aim(pair(state("unhindered"), ann={"ailments": ["paralysis"]}).until("ann").use("ann", "Jab")) == [6]


def test_state_passes_safeguard():
    game = pair(None, state("passes_safeguard"), moves={"Veil": support(do("screen", "safeguard"), target="user")})
    game.use("ann", "Veil", accuracy=1).passes("ann").use("bob", "Venom", accuracy=1)
    assert game.ailments("ann") == ["poison"]


@pytest.mark.parametrize(
    ("knack", "quirk"), [(None, state("first")), (state("last"), None), (state("reversed", scope="field"), None)]
)
def test_state_first_state_last_and_state_reversed(knack, quirk):
    left, right = gifted("ann", "Knack"), gifted("bob", "Quirk")
    for game in (star([left], [right], **book(knack, quirk)), pair(knack, quirk).next_round()):
        assert game.battle.turn_order() == ["bob", "ann"]
        assert game.turn == "bob"


def test_modifier_stat_replaced():
    assert strengths(pair(None, of("stat_replaced", 2, when="lowering")).use("ann", "Glower", accuracy=1)) == (3, 5)


def test_a_reaction_that_is_given_keeps_a_higher_or_a_late_one():
    game = pair(of("reaction", 1), moves={"Fast": attack(priority=3), "Slow": attack(priority=-2)})
    fast, slow = (find_move(game["ann"], name) for name in ("Fast", "Slow"))
    assert (fast.priority, slow.priority, slow.also_late) == (3, 1, 2)


def test_a_move_with_no_accuracy_roll_is_a_sure_reaction():
    game = pair(of("reaction", 1), moves={"Sure": support(do("heal", amount=1), target="user", accuracy="")}, edition=3)
    roll = reaction_roll(game.battle, game["ann"], Reaction("early", "Sure"), 1, 1, game["bob"])
    assert (roll.dice, roll.needed) == (0, 0)


def test_state_no_terrain():
    game = pair(state("no_terrain"), moves={"Zap": attack(type="Electric")}, weather="electric_terrain")
    assert pools(game.use("ann", "Zap", accuracy=1)) == [2]
    assert pools(game.passes("ann").use("bob", "Zap", accuracy=1)) == [3]


@pytest.mark.parametrize(("knack", "left"), [(None, 11), (state("no_hazards"), 12), (state("airborne"), 12)])
def test_state_no_hazards(knack, left):
    moves = {"Tacks": support(do("hazard", "spikes", 1), target="battlefield")}
    game = star(["ann", gifted("amy", "Knack")], [gifted("bob", "none", "Tacks")], **book(knack, moves=moves))
    game.until("bob").use("bob", "Tacks", accuracy=1).end_round().step(send="amy", lane=1).next_round()
    assert game["amy"].hp == left


def test_state_no_immunity():
    game = pair(None, state("no_immunity"), bob={"types": "Ghost Steel"}).use("ann", "Venom", accuracy=1)
    assert ills(game) == ["poison"]
    game = pair(None, state("no_immunity"), bob=GHOST, moves={"Slap": attack(type="Normal")})
    assert hp(game.use("ann", "Slap", accuracy=1, damage=2)) == 10


@pytest.mark.parametrize(("knack", "left"), [(None, 11), (state("no_contact"), 12)])
def test_state_no_contact(knack, left):
    thorns = at("hit", do("harm", amount=1), when="melee", to="other")
    assert pair(knack, thorns).use("ann", "Jab", accuracy=1)["ann"].hp == left


def test_state_no_charging():
    game = pair(state("no_charging"), moves={"Wind Up": attack(keywords="charge")})
    assert hp(game.use("ann", "Wind Up", accuracy=1, damage=2)) == 10


def test_state_nimble():
    game = pair(None, state("nimble"))
    game["bob"].evades = 1
    assert reaction_refusal(game.battle, game["bob"], game["ann"], find_move(game["ann"], "Jab"), EVADE) is None


def test_state_inescapable():
    assert "No foe can Evade" in pair(state("inescapable")).refused(
        by="ann", use="Jab", rolls={"accuracy": 1}, react="evade"
    )


def test_an_effect_on_all_foes_is_bounced():
    net = support(do("change", "strength", -1, to="foes"), target="battlefield")
    assert strengths(pair(None, of("bounce"), moves={"Net": net}).use("ann", "Net", accuracy=1)) == (2, 3)


def test_state_tireless():
    game = pair(state("tireless")).use("ann", "Jab", accuracy=1, damage=2).passes("ann").until("ann")
    assert hp(game.use("ann", "Jab", accuracy=2, damage=2)) == 8


def test_one_that_passes_wards_gets_past_what_marks_put_in_its_way():
    blaze = {"modifiers": of("keyword", what="ignores_abilities")["modifiers"] + state("passes_wards")["modifiers"]}
    game = pair(
        blaze,
        moves={"Quake": attack(type="Ground"), "Coat": support(do("mark", ["reflecting", "floating"]), target="user")},
    )
    game.until("bob").use("bob", "Coat", accuracy=1).passes("bob").use("ann", "Venom", accuracy=1)
    game.passes("ann").until("ann")
    assert (ills(game), hp(game.use("ann", "Quake", accuracy=2, damage=2))) == (["poison"], 10)


def test_every_word_has_a_test():
    tested = " ".join(f"{name}_" for name in globals() if name.startswith("test_"))
    assert [word for word in MODIFIERS if word not in ON_ANN | ON_BOB and f"_modifier_{word}_" not in tested] == [
        "state"
    ]
    assert [word for word in STATES if f"_state_{word}_" not in tested] == []
