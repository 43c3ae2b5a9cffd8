"""Each moment at which a trait can act, and each effect word for items, abilities and types."""

import pytest

from game.modes.commands import Declare
from game.modes.refusals import declarations
from game.rules.hooks import MOMENTS
from game.rules.stats import change
from game.rules.trait_effects import TRAIT_WORDS
from tests.support.scripts import attack, star, support, unite
from tests.support.traits import at, book, do, gifted, of, pair

WISER = do("boost", "insight", 1)


def jab(game, move="Jab", **rolls):
    return game.use("ann", move, **{"accuracy": 1, "damage": 2} | rolls)


def smash(game):
    return jab(game, "Smash", damage=12)


# Whose trait it is, and what sets it off.
SET_OFF = {
    "using": ("ann", lambda game: jab(game, accuracy=0)),
    "used": ("ann", lambda game: jab(game, accuracy=0)),
    "hitting": ("ann", lambda game: jab(game, "Glower")),
    "dealing": ("ann", jab),
    "knockout": ("ann", smash),
    "hit": ("bob", lambda game: jab(game, "Glower")),
    "critically_hit": ("bob", lambda game: jab(game, accuracy=4)),
    "hurt": ("bob", jab),
    "damaged": ("bob", lambda game: game.set("bob", ailments=["poison"]).end_round()),
    "afflicted": ("bob", lambda game: jab(game, "Venom")),
    "sleeping_on": (
        "ann",
        lambda game: game.set("ann", ailments=["sleep"]).step(by="ann", cure="sleep", rolls={"cure": 0}),
    ),
    "lowered": ("bob", lambda game: jab(game, "Glower")),
    "item_lost": ("bob", lambda game: jab(game, "Smash", damage=6)),
    "ate": ("bob", lambda game: jab(game, "Smash", damage=6)),
    "arriving": ("ann", lambda game: game.walk("ann", "bottom-plaza")),
    "round_start": ("ann", lambda game: game.next_round()),
    "round_end": ("ann", lambda game: game.end_round()),
    "declared": ("bob", lambda game: game.step(by="bob", declare="Quirk")),
}


@pytest.mark.parametrize("moment", SET_OFF)
def test_a_trigger_acts_once_at_its_moment_and_the_log_names_it(moment):
    owner, set_off = SET_OFF[moment]
    name = "Knack" if owner == "ann" else "Quirk"
    game = pair(**{name.lower(): at(moment, WISER)}, bob={"item": "Oran Berry"})
    before = change(game[owner], "insight")
    set_off(game)
    assert change(game[owner], "insight") == before + 1
    assert f"{owner.title()}'s {name} takes effect." in game.log


def test_moment_entering_comes_with_each_outing():
    game = star([gifted("ann", "Knack"), "amy"], ["bob"], **book(at("entering", WISER)))
    assert change(game["ann"], "insight") == 1
    assert change(game.step(send="amy", lane=1)["ann"], "insight") == 0
    assert change(game.step(send="ann", lane=1)["ann"], "insight") == 1


def test_moment_meeting_comes_once_for_each_foe():
    game = unite([gifted("ann", "Knack")], ["bob", "cat"], **book(at("meeting", WISER)))
    assert change(game["ann"], "insight") == 0
    game.set("bob", zone="left-top-inner").walk("ann", "left-top-inner").set("cat", zone="left-top-inner")
    assert change(game["ann"], "insight") == 2


def test_moment_fainting():
    assert smash(pair(None, at("fainting", do("harm", amount=2), to="other")))["ann"].hp == 10


def test_moment_any_time():
    game = pair(None, at("any_time", WISER, when="half_hp", times=1))
    assert change(jab(game)["bob"], "insight") == 0
    assert change(game.set("bob", hp=6)["bob"], "insight") == 1


def test_moment_expiring():
    game = jab(pair(moves={"Doom": support(do("mark", "perishing", rounds=2))}), "Doom")
    assert [game.end_round()["bob"].hp, game.next_round().end_round()["bob"].hp] == [12, 0]


def after(word, *args, knack=None, quirk=None, items=("Charcoal", "Sitrus Berry"), bob=None, rolls=None, **keys):
    """Ann has landed a move whose one effect is this word."""
    setting = {"ann": {"item": items[0], "hp": 8}, "bob": {"item": items[1]} | (bob or {})}
    game = pair(knack, quirk, moves={"Trick": support(do(word, *args, **keys), type="Ice")}, **setting)
    return game.use("ann", "Trick", accuracy=1, **rolls or {})


def held(game, what="item"):
    return tuple(trait and trait.name for trait in (getattr(game[key].sheet, what) for key in ("ann", "bob")))


ITEM_WORDS = {
    "steal_item": (("none", "Magnet"), ("Magnet", None)),
    "give_item": (("Magnet", "none"), (None, "Magnet")),
    "swap_items": (("Charcoal", "Magnet"), ("Magnet", "Charcoal")),
    "remove_item": (("Charcoal", "Magnet"), ("Charcoal", None)),
    "spend_item": (("Charcoal", "Magnet"), ("Charcoal", None)),
}
ABILITY_WORDS = {
    "copy_ability": ("Quirk", "Quirk"),
    "inherit_ability": ("Quirk", "Quirk"),
    "give_ability": ("Knack", "Knack"),
    "swap_abilities": ("Quirk", "Knack"),
}


@pytest.mark.parametrize("word", ITEM_WORDS)
def test_an_item_changes_hands(word):
    before, expected = ITEM_WORDS[word]
    assert held(after(word, items=before)) == expected


@pytest.mark.parametrize("word", ABILITY_WORDS)
def test_an_ability_changes_hands_unless_it_is_unique(word):
    assert held(after(word), "ability") == ABILITY_WORDS[word]
    unique = {"no_battle_effect": True, "unique": True}
    assert held(after(word, knack=unique, quirk=unique), "ability") == ("Knack", "Quirk")


def test_a_copied_ability_works_at_once_and_ends_on_leaving_while_a_stolen_item_stays():
    thief = at("meeting", do("copy_ability"), do("steal_item"), to="other", times=1)
    foe = gifted("bob", "Quirk", item="Magnet")
    game = star([gifted("ann", "Knack"), "amy"], [foe], **book(thief, of("stat", 1, "insight")))
    assert change(game["ann"], "insight") == 1
    game.step(send="amy", lane=1)
    assert (held(game, "ability")[0], held(game)) == ("Knack", ("Magnet", None))


def test_word_eat_berry_and_word_restore_item():
    game = after("eat_berry", items=("none", "Sitrus Berry"), knack=at("round_end", do("restore_item")))
    assert (game["ann"].hp, held(game)) == (11, (None, None))
    assert held(game.end_round()) == ("Sitrus Berry", None)


def test_word_become_type():
    assert [after("become_type", what)["bob"].types for what in ("Bug", "move")] == [("Bug",), ("Ice",)]


def test_word_boost_stacks_and_word_unboost_takes_it_back():
    knack = {"triggers": at("dealing", WISER)["triggers"] + at("round_end", do("unboost"))["triggers"]}
    game = pair(knack).use("ann", "Flurry", times=2, accuracy=[1, 2])
    assert [change(game["ann"], "insight"), change(game.end_round()["ann"], "insight")] == [2, 0]


def test_word_renew():
    game = pair(None, of("harmless", times=1) | at("round_end", do("renew")))
    assert jab(jab(game).next_round())["bob"].hp == 12


def test_word_harm_word_roll_damage_and_word_roll_heal():
    assert after("harm", amount=2)["bob"].hp == 10
    assert after("roll_damage", amount=3, rolls={"damage": 3})["bob"].hp == 9
    assert after("roll_heal", amount=2, bob={"hp": 8}, rolls={"damage": 2})["bob"].hp == 10


def test_word_cure_all():
    assert after("cure_all", bob={"ailments": ["burn2", "confused", "blocked"]}).ailments("bob") == ["blocked"]


def test_word_disable_too():
    game = pair(None, at("hurt", do("disable_too"), to="other"))
    jab(jab(game).next_round(), "Kick").next_round()
    assert "disabled" in game.refused(by="ann", use="Jab")
    assert "Disable" in game.refused(by="ann", use="Kick")
    jab(game, "Ray")


def test_word_hold_weather_follows_its_maker_and_the_higher_will_wins():
    sun, rain = (at("arriving", do("hold_weather", name)) for name in ("sun", "rain"))
    game = unite([gifted("ann", "Knack", insight=4)], [gifted("bob", "Quirk")], **book(sun, rain))

    def skies():
        return {zone: here["weather"].detail for zone, here in game.battle.places.items() if here}

    assert skies() == {"left-base": "sun", "right-base": "rain"}
    game.set("bob", zone="left-base").walk("ann", "left-top-inner").passes("ann").walk("bob", "left-top-inner")
    assert skies() == {"left-top-inner": "sun"}


def test_word_clear_screens():
    game = pair(
        None, at("hit", do("clear_screens"), to="other"), moves={"Wall": support(do("screen", "reflect", to="user"))}
    )
    assert "reflect" not in jab(game, "Wall")["ann"].marks
    assert "no longer guards" in game.log


def test_word_retreat_ignores_a_block():
    bob = gifted("bob", "Quirk", ailments=["blocked"])
    game = star([gifted("ann")], [bob, "cat"], **book(None, at("hurt", do("retreat"))))
    assert jab(game).lanes == [("ann", ["cat", "bob"])]


@pytest.mark.parametrize(("loyalty", "hp"), [(1, 12), (2, 10)])
def test_word_balk_unless_loyal(loyalty, hp):
    game = jab(pair(at("using", do("balk"), unless_loyal=2)), loyalty=loyalty)
    assert (game["bob"].hp, game["ann"].actions) == (hp, 1)


@pytest.mark.parametrize(
    ("what", "secret"),
    [("item", "holds Sitrus"), ("strongest_move", "knows Smash"), ("threats", "no move"), ("defenses", "Defense 3")],
)
def test_word_reveal(what, secret):
    assert secret in after("reveal", what).log


@pytest.mark.parametrize(("sixes", "ailments"), [(0, []), (1, ["paralysis"])])
def test_chance_dice_come_after_the_action(sixes, ailments):
    game = jab(pair(None, at("hit", do("inflict", "paralysis"), to="other", chance=3)), chance=sixes)
    assert (game.rolls()[-1], game.ailments("ann")) == ({"kind": "chance", "by": "bob", "dice": 3}, ailments)


def test_a_trigger_that_comes_to_nothing_is_not_logged():
    assert "Quirk" not in jab(pair(None, at("hit", do("clear_screens"), to="field"))).log


def test_by_lot_draws_one_effect():
    game = jab(pair(None, at("hit", do("inflict", ["poison", "sleep"]), to="other", by_lot=True)))
    assert game.ailments("ann") == ["poison"]


def test_echoes():
    assert jab(pair(None, at("afflicted", echo="inflict", to="other")), "Venom").ailments("ann") == ["poison"]
    assert jab(pair(at("using", echo="become_type")), "Flame").dice("damage") == [3]
    game = jab(pair(None, at("used", echo="use_move", scope="others")), damage=[2, 1])
    assert (game["ann"].hp, game["bob"].actions) == (11, 0)


def test_per_scales_an_effect():
    game = pair(at("dealing", do("heal", amount=1), per="amount", share=4), ann={"hp": 8})
    assert jab(game, "Smash", damage=9)["ann"].hp == 10


def test_a_declaration_offers_its_choices_while_it_has_uses_left():
    game = pair(at("declared", what=["Fire", "Ice"], echo="become_type", times=1, each="round"))
    assert declarations(game.battle, game["ann"]) == [Declare("ann", "Knack", "Fire"), Declare("ann", "Knack", "Ice")]
    assert game.step(by="ann", declare="Knack", choice="Ice")["ann"].types == ("Ice",)
    assert "cannot declare" in game.refused(by="ann", declare="Knack", choice="Fire")
    assert game.next_round().step(by="ann", declare="Knack", choice="Fire").turn == "ann"


def test_what_is_left_to_the_storyteller_is_shown_at_its_moment():
    game = pair(None, at("hurt", by_hand=True) | {"text": "It sheds its shell."})
    assert "By hand: Bob's Quirk. It sheds its shell." in jab(game).log


def test_triggers_that_set_each_other_off_come_to_an_end():
    spite = at("lowered", do("boost", "insight", -1), to="other")
    assert jab(pair(spite, spite), "Glower").turn == "ann"


def test_moment_risen_and_an_echo_of_the_change():
    envy = at("risen", scope="foes", to="owner", echo="change", amount=1, per="amount")
    game = pair(envy, envy, moves={"Flex": support(do("change", "strength", 2), target="user")})
    game.use("ann", "Flex", accuracy=1)
    assert [change(game[key], "strength") for key in ("ann", "bob")] == [2, 2]


def test_a_declaration_may_offer_stats():
    game = pair(at("declared", what=["special", "insight"], echo="boost", amount=2))
    assert change(game.step(by="ann", declare="Knack", choice="insight")["ann"], "insight") == 2


def test_a_hit_knows_how_effective_it_was():
    game = pair(None, at("hit", WISER, when="super_effective"), bob={"types": "Grass"})
    assert change(jab(game)["bob"], "insight") == 0
    assert change(jab(game.passes("ann").until("ann"), "Flame", accuracy=2)["bob"], "insight") == 1


def test_word_cure_one():
    game = pair(at("round_end", "cure_one"), ann={"ailments": ["poison", "paralysis"]})
    assert len(game.end_round().ailments("ann")) == 1


def test_word_copy_rises_takes_those_of_the_ally_that_has_most():
    knack = at("declared", "copy_rises", to="most_raised_ally")
    game = unite([gifted("ann", "Knack"), "amy", "abe"], ["bob"], **book(knack))
    game["amy"].raises["insight"], game["abe"].raises["strength"] = 1, 2
    game.step(by="ann", declare="Knack")
    assert [change(game["ann"], stat) for stat in ("insight", "strength")] == [0, 2]


def test_word_reset_falls():
    game = jab(pair(None, at("any_time", "reset_falls", when="has_falls")), "Glower")
    assert (change(game["bob"], "strength"), "restored" in game.log) == (0, True)


def test_word_spend_will_and_the_ally_that_is_most_hurt():
    knack = at("declared", do("heal", amount=3), do("spend_will", amount=1, to="user"), to="most_hurt_ally")
    game = unite([gifted("ann", "Knack"), "amy", "abe"], ["bob"], **book(knack))
    will = game["ann"].will
    assert game.step(by="ann", declare="Knack")["ann"].will == will
    game.set("amy", hp=10).set("abe", hp=7).step(by="ann", declare="Knack")
    assert (game["amy"].hp, game["abe"].hp, game["ann"].will) == (10, 10, will - 1)


def test_word_halve_will_rounds_up_and_does_not_stack():
    game = pair(at("round_end", "halve_will", to="foes"), bob={"will": 5})
    assert [game.end_round()["bob"].will, game.next_round().end_round()["bob"].will] == [2, 2]


def test_word_switcher():
    game = star([gifted("ann", "Knack")], ["bob", "bea"], **book(at("dealing", "switcher", to="other")))
    assert jab(game).lanes == [("ann", ["bea", "bob"])]


def test_the_move_that_is_disabled_is_the_one_that_hurt_up_to_a_limit():
    quirk = at("hurt", do("disable_too", amount=2), to="other")
    game = pair(None, quirk, moves={"Later": attack(priority=-1)}).use("ann", "Later").passes("ann").until("ann")
    game.use("ann", "Glower", accuracy=2).end_round(accuracy=1, damage=1)
    assert game["ann"].ailments["disabled"].detail == "Later"
    jab(jab(game.next_round().until("ann")).passes("ann").until("ann"), "Kick", accuracy=2)
    assert game["ann"].marks["sealed"].detail == "Later/Jab"


def test_every_word_has_a_test():
    tested = " ".join(f"{name}_" for name in globals() if name.startswith("test_"))
    assert [word for word in MOMENTS if word not in SET_OFF and f"_moment_{word}_" not in tested] == []
    words = TRAIT_WORDS.keys() - ITEM_WORDS.keys() - ABILITY_WORDS.keys()
    assert [word for word in words if f"_word_{word}_" not in tested] == []
