"""Traits that reach others, in lanes and in zones; and every ability and item in random play."""

from random import Random

import pytest

from game.content.dex.pokedex import starter_pokedex
from game.modes.commands import Override
from game.modes.options import turn_commands
from game.modes.refusals import declarations
from game.play.codec import Codec
from game.play.moment import Moment
from game.play.session import Session
from game.rules.stats import attribute
from game.rules.wiring import refresh
from tests.support.full_dex import full_pokedex, install_dataset, needs_dataset
from tests.support.random_play import decide
from tests.support.scripts import encounter_from, mon, star, star_data, unite, unite_data
from tests.support.traits import at, book, do, gifted, of


def strengths(game, *keys):
    return [attribute(game[key], "strength") for key in keys]


def test_in_lanes_a_trait_reaches_the_foe_of_its_lane_and_every_ally():
    ann, amy = mon("ann", ability="Intimidate"), gifted("amy", "Knack")
    game = star([ann, amy, "abe"], ["bob", "bea"], ["cat"], **book(of("stat", 2, "strength", scope="allies")))
    assert strengths(game, "ann", "amy", "abe", "bob", "bea", "cat") == [5, 3, 3, 2, 3, 3]
    assert strengths(game.set("bob", hp=0), "bea") == [2]
    assert strengths(game.step(send="abe", lane=1), "ann", "abe", "bea") == [3, 5, 3]


def test_in_zones_it_reaches_its_zone_and_two_of_a_kind_apply_once():
    game = unite([mon(key, ability="Intimidate") for key in ("ann", "amy")], ["bob"]).set("bob", zone="left-base")
    assert strengths(game, "bob") == [2]
    assert strengths(game.walk("ann", "left-top-inner").passes("ann"), "bob") == [2]
    assert strengths(game.walk("amy", "left-top-inner"), "bob") == [3]


def test_a_state_can_depend_on_another():
    trap = of("state", what="blocked", when="grounded", scope="foes")
    game = unite([gifted("ann", "Knack")], [mon("bob", ability="Levitate"), "cat"], at="center", **book(trap))
    assert (game.ailments("bob"), game.ailments("cat")) == ([], ["blocked"])


def test_a_trait_feeds_on_a_move_that_its_type_is_immune_to():
    game = star([mon("ann", "Thunder Shock")], [mon("bob", ability="Lightning Rod", types="Ground")])
    assert attribute(game.use("ann", "Thunder Shock", accuracy=1)["bob"], "special") == 4


def test_under_fog_the_other_team_hears_nothing_of_an_unseen_trait_or_of_a_secret():
    knack = {"triggers": [*at("arriving", do("hold_weather", "sun"))["triggers"]]}
    game = unite([gifted("ann", "Knack"), mon("amy", ability="Forewarn")], ["bob"], fog=True, **book(knack))
    game.walk("ann", "left-top-inner")
    assert ("Knack" in game.log, game.line("right")["log"]) == (True, [])
    game.set("bob", zone="left-base")
    assert ["learns" in " ".join(game.line(team)["log"]) for team in ("left", "right")] == [True, False]


def test_one_felled_during_the_initiative_rolls_starts_at_its_base():
    encounter = encounter_from(unite_data(["ann"], ["bob"], seats={"left": {"player": "person", "dice": "real"}}))
    session = Session.begin(encounter, 1)
    assert session.question
    session.do(Override("ann", hp=0))
    while session.question:
        session.answer(6)
    assert (session.battle.fighters["ann"].zone, bool(turn_commands(session.battle))) == ("left-base", True)


class Deaf:
    def emit(self, event):
        pass


def made_of(battle):
    return [(one.states, one.boosts, one.types, one.moves, one.hooks.keys()) for one in battle.active()]


def reloaded(session):
    codec = Codec(lambda key: codec.unsaved[key])
    return Codec(codec.unsaved.__getitem__).load(codec.dump(Moment(session.battle, session.seats)), "[]", True).battle


def sweep(pokedex, mode, seed, decisions, edition=2):
    """Deal every ability and item out to crowds that fight at close quarters."""
    random = Random(f"{mode} {seed}")
    abilities, items, moves = (
        list(table.names.values()) for table in (pokedex.abilities, pokedex.items, pokedex.moves)
    )
    moves = [name for name in moves if not name.startswith("Curse")]
    random.shuffle(abilities)
    crowd = [
        mon(
            f"p{number}",
            ability=ability,
            item=items[number % len(items)],
            types=random.choice(["Fire", "Water", "Steel"]),
        )
        | {"moves": ["Jab", *random.sample(moves, 4)], "hp": random.randint(4, 12)}
        for number, ability in enumerate(abilities)
    ]
    for start in range(0, len(crowd), 16):
        some = (crowd + crowd)[start : start + 16]
        left, right = some[:8], some[8:]
        if mode == "star":
            data = star_data(left, *([one] for one in right), rules={"reach": "adjacent"})
        else:
            data = unite_data(left, right, fog=True)
        encounter = encounter_from(data | {"edition": edition, "seats": dict.fromkeys(encounter_sides(mode), "person")})
        for fighter in encounter.battle.active() if mode == "unite" else ():
            fighter.zone = random.choice(["center", "bottom-plaza"])
        session = Session.begin(encounter, seed)
        for _ in range(decisions):
            battle = session.battle
            if battle.winner:
                break
            free = [] if session.question else [one for who in battle.active() for one in declarations(battle, who)]
            if free and random.random() < 0.1:
                session.do(random.choice(free))
            else:
                decide(session, random, rulings=0.03)
            if not (session.question or session.battle.winner):
                twin = session.battle.copy()
                refresh(twin, Deaf(), twin.active())
                assert made_of(twin) == made_of(session.battle), "what stands on a Pokémon was out of date"
        if not (session.question or session.battle.winner):
            assert made_of(reloaded(session)) == made_of(session.battle)


def encounter_sides(mode):
    return ("players", "enemies") if mode == "star" else ("left", "right")


@pytest.mark.parametrize("edition", [2, 3])
@pytest.mark.parametrize("mode", ["star", "unite"])
def test_the_starter_abilities_and_items_play_without_a_fault(mode, edition):
    pokedex = starter_pokedex(edition)
    assert {trait.coverage for trait in pokedex.abilities.values()} == {"automatic", "no_battle_effect"}
    sweep(pokedex, mode, 0, 80, edition)


@needs_dataset
@pytest.mark.parametrize("edition", [2, 3])
@pytest.mark.parametrize("mode", ["star", "unite"])
def test_every_ability_and_item_plays_without_a_fault(mode, edition):
    install_dataset()
    sweep(full_pokedex(edition), mode, 0, 60, edition)
