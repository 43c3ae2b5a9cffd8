"""How many inputs each decision takes. docs/table.md lists the same counts."""

import pytest

from game.modes.commands import Override
from tests.support.gallery import rule
from tests.support.tables import ACE, BRUTE, lane, match


def counted(player, act):
    before = player.inputs
    act()
    return player.inputs - before


@pytest.fixture(params=["keyboard", "mouse"])
def choose(request, player):
    def choose(*labels):
        for label in labels:
            if request.param == "mouse":
                player.click(label)
            else:
                player.press(next(spot.keys[0] for spot in player.spots(label) if spot.keys))

    return choose


def test_a_star_attack_is_one_input(player, choose):
    player.start(lane())
    assert counted(player, lambda: choose("Thunder Shock")) == 1
    assert (player.battle.fighters["ace"].used, player.battle.turn) == (("Thunder Shock",), "brute")


def test_a_pass_is_one_input(player, choose):
    player.start(lane())
    assert counted(player, lambda: choose("Pass")) == 1
    assert player.battle.turn == "brute"


@pytest.mark.parametrize(
    ("card", "spent"), [("Evade", (1, False)), ("Thunder Shock", (0, True)), ("Take it", (0, False))]
)
def test_a_reaction_adds_one_input_even_for_a_clash(player, choose, card, spent):
    player.start(lane(rules={"first": "enemies"})).press("1").settle()
    assert player.says("Ash: react?")
    assert counted(player, lambda: choose(card)) == 1
    ace = player.battle.fighters["ace"]
    assert (ace.evades, ace.clashed, player.session.question) == (*spent, None)


def test_a_two_zone_move_is_one_input(player, choose):
    player.start(match())
    assert counted(player, lambda: choose("Walk: left-top-outer")) == 1
    assert player.battle.fighters["ace"].zone == "left-top-outer"


def test_a_unite_attack_is_one_input_with_one_foe_and_two_with_several(player, choose):
    player.start(match(wild={"center": ["Grimer(1)"], "top-nest": ["Onix(1)", "Muk(1)"]}))
    rule(player, Override("ace", zone="center"))
    assert counted(player, lambda: choose("Thunder Shock")) == 1
    assert player.battle.fighters["grimer"].hits == 1
    player.press("u")
    rule(player, Override("ace", zone="top-nest"))
    assert counted(player, lambda: choose("Thunder Shock", "Muk (1)")) == 2
    assert (player.battle.fighters["muk"].hits, player.battle.fighters["onix"].hits) == (1, 0)


def test_a_key_typed_during_an_animation_skips_it_and_counts(player):
    player.start(lane()).press("1")
    assert player.app.sitting.table_stage.busy
    player.press("p")
    assert player.battle.turn == "ace"


def test_a_key_that_skips_the_computers_turn_does_not_answer_the_question_that_follows(player):
    player.start(lane(seats={"enemies": "greedy"})).press("p").press("1")
    assert player.session.question is not None
    assert player.battle.fighters["ace"].evades == 0


def test_a_turn_with_nothing_but_a_pass_passes_by_itself(player):
    player.start(lane(trainers=[{"team": [ACE]}]))
    rule(player, Override("ace", ailments=("frozen",)))
    assert player.battle.turn == "brute"


def test_a_reaction_that_cannot_work_is_not_offered(player):
    feeble = {"species": "Caterpie", "skills": {}, "moves": ["String Shot"], "attributes": {"dexterity": 1}}
    player.start(lane(trainers=[{"team": [feeble]}], lanes=[{"enemies": [BRUTE]}], rules={"first": "enemies"}))
    player.press("1")
    assert player.session.question is None
    assert player.battle.fighters["caterpie"].hp < player.battle.fighters["caterpie"].sheet.max_hp


@pytest.mark.parametrize(("steps", "evades"), [(1, 1), (2, 0)], ids=["evade at good odds", "never react"])
def test_a_standing_order_answers_for_its_seat(player, steps, evades):
    player.start(lane()).press("m").click(*["Reactions +"] * steps).press("escape", "p").settle()
    player.press("1")
    assert (player.session.question, player.battle.fighters["ace"].evades) == (None, evades)


def test_an_order_to_pass_lasts_until_the_round_ends(player):
    player.start(lane()).press("m").click("Pass for the rest of the round").settle()
    assert player.battle.turn == "brute"
    player.press("p").settle().press("return").settle()
    assert (player.battle.round, player.battle.turn) == (2, "ace")


def test_real_dice_take_one_key_a_roll_and_refuse_the_impossible(player):
    plain = {"species": "Pikachu", "attributes": {"dexterity": 3}, "skills": {"brawl": 3}, "moves": ["Tackle"]}
    player.start(
        lane(
            trainers=[{"name": "Ash", "team": [plain]}],
            lanes=[{"enemies": ["Zubat(2)"]}],
            seats={"Ash": {"dice": "real"}},
        )
    )
    player.press("1").settle()
    assert player.says("Accuracy: 6 dice, need 2.")
    player.press("7")
    assert player.says("Only 6 can be rolled, not 7.")
    assert player.session.question.kind == "accuracy"
    player.press("2").settle()
    assert player.says("Damage: 3 dice.")
    player.click("3")
    assert player.battle.fighters["zubat"].hp == 1
