"""Each weather and terrain."""

import pytest

from game.modes.commands import Adjust
from game.rules.weather import WEATHERS, terrain_at, weather_at
from tests.support.scripts import attack, duel, mon, star, support


def typed_hit(weather, kind, types="Normal", **changes):
    game = duel(
        mon("ann", "Hit"), mon("bob", types=types), weather=weather, moves={"Hit": attack(type=kind, **changes)}
    )
    return game.use("ann", "Hit", accuracy=1, damage=1 if changes else 2)


def landed(weather, effect, bob="bob", ann_hp=12, **changes):
    game = duel(mon("ann", "Trick", hp=ann_hp), bob, weather=weather, moves={"Trick": support(effect, **changes)})
    return game.use("ann", "Trick", accuracy=3)


@pytest.mark.parametrize(
    ("weather", "kind"),
    [
        ("sun", "Fire"),
        ("rain", "Water"),
        ("harsh_sun", "Fire"),
        ("typhoon", "Water"),
        ("strong_winds", "Flying"),
        ("electric_poles", "Electric"),
        ("electric_terrain", "Electric"),
        ("grassy_terrain", "Grass"),
        ("psychic_terrain", "Psychic"),
    ],
)
def test_a_favoured_type_gains_a_die(weather, kind):
    assert typed_hit(weather, kind).dice("damage") == [3]


@pytest.mark.parametrize(
    ("weather", "kind", "hp"),
    [("sun", "Water", 11), ("rain", "Fire", 11), ("harsh_sun", "Water", 12), ("typhoon", "Fire", 12)],
)
def test_an_opposed_type_is_dampened_or_fails(weather, kind, hp):
    assert typed_hit(weather, kind)["bob"].hp == hp


@pytest.mark.parametrize(
    ("weather", "types"), [("sandstorm", "Rock"), ("sandstorm", "Ground"), ("sandstorm", "Steel"), ("hail", "Ice")]
)
def test_storms_hurt_all_but_their_own(weather, types):
    game = duel(bob=mon("bob", types=types), weather=weather).end_round()
    assert (game["ann"].hp, game["bob"].hp) == (11, 12)


@pytest.mark.parametrize(
    ("weather", "types", "category"), [("sandstorm", "Rock", "special"), ("hail", "Ice", "physical")]
)
def test_storms_guard_their_own(weather, types, category):
    assert typed_hit(weather, "Typeless", types, category=category).dice("damage") == [1]


@pytest.mark.parametrize(
    ("weather", "ailment"),
    [
        ("sun", "frozen"),
        ("harsh_sun", "frozen"),
        ("typhoon", "burn2"),
        ("strong_winds", "blocked"),
        ("electric_terrain", "sleep"),
        ("misty_terrain", "poison"),
    ],
)
def test_some_ailments_cannot_be_caught(weather, ailment):
    assert landed(weather, {"do": "inflict", "what": ailment}).ailments("bob") == []


def test_terrain_does_not_touch_a_flier():
    game = landed("misty_terrain", {"do": "inflict", "what": "poison"}, mon("bob", types="Flying"))
    assert game.ailments("bob") == ["poison"]


@pytest.mark.parametrize(
    ("weather", "healed"), [("none", 3), ("sun", 5), ("rain", 1), ("sandstorm", 1), ("hail", 1), ("typhoon", 0)]
)
def test_sun_fed_heals(weather, healed):
    assert landed(weather, {"do": "sun_heal"}, ann_hp=4, target="user")["ann"].hp == 4 + healed


def test_harsh_sun_adds_two_burn_dice():
    assert duel(mon("ann", "Ember"), weather="harsh_sun").use("ann", "Ember", accuracy=1).dice("chance") == [3]


@pytest.mark.parametrize("strong", ["harsh_sun", "typhoon", "strong_winds"])
@pytest.mark.parametrize(("new", "starts"), [("sun", 0), ("rain", 0), ("sandstorm", 0), ("hail", 0), ("fog", 1)])
def test_the_strong_weathers_keep_out_the_four_mild_ones(strong, new, starts):
    game = landed(strong, {"do": "weather", "what": new}, target="battlefield")
    assert weather_at(game.battle, game["ann"]) is WEATHERS[new if starts else strong]


@pytest.mark.parametrize("kind", ["Electric", "Ice", "Rock"])
def test_strong_winds_cancel_a_fliers_weaknesses(kind):
    assert typed_hit("strong_winds", kind, "Flying")["bob"].hp == 10


@pytest.mark.parametrize("effect", [{"do": "screen", "what": "reflect"}, {"do": "hazard", "amount": 1}])
def test_strong_winds_scatter_new_screens_and_hazards(effect):
    assert "scatter" in landed("strong_winds", effect, target="user").log


def test_strong_winds_undo_standing_screens_hazards_and_blocks():
    game = star([mon("ann", "Reflect", "Stealth Rock", "Block")], ["foe", "next"])
    for move in ("Reflect", "Stealth Rock", "Block"):
        game.until("ann").use("ann", move, accuracy=3)
    assert game.do(Adjust(weather="strong_winds")).ailments("foe") == []
    assert game.set("foe", hp=0)["next"].hp == 12
    assert game.use("next", "Jab", accuracy=1, damage=2)["ann"].hp == 10


def test_fog_takes_an_accuracy_success():
    assert duel(weather="fog").use("ann", "Jab", accuracy=1)["bob"].hp == 12


def test_mud_halves_movement():
    assert "1 zone" in duel(weather="mud").refused(by="ann", move=["left-gate", "left-top-grove"])


def test_a_field_on_fire_burns_and_deepens_burns():
    game = duel(weather="on_fire").set("bob", ailments=["burn1"]).end_round(chance=[1, 1])
    assert (game.dice("chance"), game.ailments("ann"), game.ailments("bob")) == ([3, 3], ["burn1"], ["burn2"])


def test_electric_terrain_wakes_sleepers():
    game = duel(mon("ann", "Electric Terrain"), mon("bob", ailments=["sleep"]))
    assert game.use("ann", "Electric Terrain", accuracy=1).ailments("bob") == []


def test_grassy_terrain_costs_will_and_heals_the_users_side():
    game = duel(mon("ann", "Grassy Terrain", hp=8), mon("bob", hp=8)).use("ann", "Grassy Terrain", accuracy=1)
    game.end_round()
    assert (game["ann"].will, game["ann"].hp, game["bob"].hp) == (4, 9, 8)


def test_misty_terrain_takes_a_dragon_moves_power():
    assert typed_hit("misty_terrain", "Dragon").dice("damage") == []


def test_psychic_terrain_bars_priority():
    game = duel(bob=mon("bob", "Quick Attack"), weather="psychic_terrain")
    assert "Psychic Terrain" in game.refused(by="bob", use="Quick Attack")


def test_a_moves_weather_lasts_four_rounds_beside_a_terrain():
    game = landed("misty_terrain", {"do": "weather", "what": "rain"}, target="battlefield")
    seen = [weather_at(game.next_round().battle, game["ann"]).label for _ in range(4)]
    assert seen == ["Rain", "Rain", "Rain", "Clear"]
    assert terrain_at(game.battle, game["ann"]).label == "Misty Terrain"
