"""The Storyteller's tools, used from the board."""

import pygame
import pytest

from game.modes.commands import EndRound, Override
from game.play.position import events_seen
from game.rules.events import Note
from tests.support.gallery import rule
from tests.support.tables import ACE, BRUTE, lane, match


def brute(battle):
    return battle.fighters["brute"]


def sheet(*labels):
    return ("Sheet: brute", *labels)


def tools(*labels):
    return ("Menu", "Storyteller's tools", *labels)


RULINGS = {
    "hp": (lane, sheet("HP -"), lambda battle: brute(battle).sheet.max_hp - brute(battle).hp, 1),
    "will": (lane, sheet("Will -"), lambda battle: brute(battle).sheet.max_will - brute(battle).will, 1),
    "ailment": (lane, sheet("Asleep"), lambda battle: list(brute(battle).ailments), ["sleep"]),
    "stat": (lane, sheet("Defense -"), lambda battle: brute(battle).falls, {"defense": 1}),
    "actions": (lane, sheet("Actions used +"), lambda battle: brute(battle).actions, 1),
    "badge": (lane, sheet("Badge +"), lambda battle: brute(battle).badge, 2),
    "hits": (lane, sheet("Hits taken +"), lambda battle: brute(battle).hits, 1),
    "remove": (lane, sheet("Remove"), lambda battle: battle.lanes[0].enemies, ["zubat"]),
    "points": (match, sheet("Points +"), lambda battle: brute(battle).points, 1),
    "move": (match, sheet("Move", "Center"), lambda battle: brute(battle).zone, "center"),
    "weather": (lane, tools("Weather +"), lambda battle: battle.weather, "sun"),
    "dice": (lane, tools("Extra dice +"), lambda battle: battle.extra_dice, 1),
    "successes": (lane, tools("Extra successes -"), lambda battle: battle.extra_successes, -1),
    "house rule": (lane, tools("Attacks reach +"), lambda battle: battle.rules.reach, "adjacent"),
    "objective": (lane, tools("Objective…", "Survive rounds +"), lambda battle: battle.victory.survive_rounds, 1),
    "rounds": (match, tools("Rounds -"), lambda battle: battle.rounds, 9),
    "score": (match, tools("Score: Orange +"), lambda battle: battle.score["right"], 1),
    "goal": (match, tools("Goals…", "West top outer +"), lambda battle: battle.goals["left-top-outer"], 1),
    "latecomer": (match, tools("Bring in a Pokémon…", "For Violet", "Eevee"), lambda battle: len(battle.order), 3),
    "enemy": (lane, tools("Bring in a Pokémon…", "In lane 1", "Ekans"), lambda battle: len(battle.lanes[0].enemies), 3),
    "end the round": (match, tools("End the round"), lambda battle: battle.phase, "between"),
    "call": (lane, tools("Call it for the enemies"), lambda battle: battle.winner, "enemies"),
}


@pytest.mark.parametrize("name", RULINGS)
def test_each_ruling_takes_effect_is_logged_and_can_be_undone(player, name):
    encounter, clicks, read, expected = RULINGS[name]
    player.start(encounter())
    before = read(player.battle)
    player.click(*clicks)
    assert read(player.battle) == expected != before
    assert any(isinstance(event, Note) for event in events_seen(player.session.history.now.entries, None))
    player.app.close_all()
    player.press("space").settle().press("u")
    assert read(player.battle) == before


def test_a_ruling_in_mid_attack_keeps_the_question_open(player):
    player.start(lane(rules={"first": "enemies"})).press("1").settle()
    player.click("Sheet: ace", "HP -", "Close")
    assert player.says("Ash: react?")
    assert player.battle.fighters["ace"].hp == player.battle.fighters["ace"].sheet.max_hp - 1


def test_extra_dice_reach_the_real_roll_that_is_waiting(player):
    player.start(lane(seats={"Ash": {"dice": "real"}})).press("1").settle()
    dice = player.session.question.dice
    player.press("t").click("Extra dice -", "Close")
    assert player.says(f"Accuracy: {dice - 1} dice")


def test_a_used_move_can_be_allowed_again(player):
    player.start(lane()).press("1").settle().press("p").settle()
    assert player.spots("Thunder Shock")[0].refusal == "Thunder Shock has been used this round."
    player.click("Sheet: ace", "Move: Thunder Shock", "Close")
    assert player.spots("Thunder Shock")[0].refusal is None


def test_a_seat_handed_to_the_computer_plays_and_an_undo_takes_it_back(player):
    player.start(lane()).press("t").click("Ash +", "Ash +", "Close").settle()
    assert player.battle.fighters["ace"].actions > 0
    player.press("u", "u")
    assert (player.session.seats["players:Ash"].computer, player.battle.fighters["ace"].actions) == (False, 0)


def test_an_effect_that_is_not_automatic_waits_on_screen_for_the_storyteller(player):
    thrower = ACE | {"moves": ["Fling"], "item": "Quick Claw"}
    player.start(lane(seats={}, trainers=[{"team": [thrower]}], lanes=[{"enemies": [BRUTE]}])).press("1").settle()
    assert player.says("By hand: Pikachu's Fling.")
    assert player.battle.turn == "brute"
    player.press("return").settle()
    assert brute(player.battle).actions == 1


def test_an_objective_can_be_stated_in_words_called_and_played_on_from(player):
    player.start(lane()).press("t").click("Objective…", "State it in words…").press(*"go", "space", "u", "return")
    assert player.battle.victory.objective == "go u"
    player.press("escape").click("Call it for the players").settle()
    assert player.scene == "ResultScene"
    player.press("o").settle()
    assert (player.scene, player.battle.turn) == ("BattleScene", "ace")


def test_s7_enemies_are_added_and_swapped_on_the_board(player):
    two = lane(lanes=[{"enemies": ["Zubat(1)", "Ekans(2)"]}, {"enemies": ["Grimer(3)"]}])
    rule(player.start(two), EndRound())
    assert player.scene == "BetweenScene"
    player.click("Pick: zubat", "Swap with grimer").settle().click("Pick: ekans", "Move to lane 2").settle()
    player.press("1", *"kof", "3", "return")
    assert [lane.enemies for lane in player.battle.lanes] == [["grimer", "koffing"], ["zubat", "ekans"]]
    assert player.battle.fighters["koffing"].badge == 3


def test_u12_wilds_are_placed_on_the_map_and_one_input_restores_the_defeated(player):
    player.start(match(wild={"center": ["Grimer(3)"]}, seats={"right": "person", "wild": "person"}))
    rule(player, Override("grimer", hp=0), EndRound())
    player.click("Place: top-nest", "Badge: 4", "Ekans").settle().press("w")
    zones = {key: (player.battle.fighters[key].zone, player.battle.fighters[key].badge) for key in player.battle.wilds}
    assert zones == {"ekans": ("top-nest", 4), "grimer": ("center", 3)}


def test_a_right_click_opens_the_sheet_of_a_token_on_a_zone_that_can_be_walked_to(player):
    player.start(match(wild={"left-top-inner": ["Grimer(3)"]}))
    player.click("Walk: left-top-inner", button=pygame.BUTTON_RIGHT)
    assert player.says("Stench")
    assert player.battle.fighters["ace"].zone == "left-base"


def test_s10_victory_leads_into_the_boss_fight(player):
    player.start(lane(boss=["Gengar"])).press("t").click("Call it for the players").settle()
    assert player.says("BOSS FIGHT")
    assert player.spots("Sheet: gengar")
