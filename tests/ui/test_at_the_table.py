"""What a Storyteller meets in an evening: late players, secrets, and changes of mind."""

import io

import pygame
import pytest

from game.modes.commands import EndRound, Override, Remove
from game.ui.art.pictures import fitted
from tests.support.gallery import rule, unite
from tests.support.player import written
from tests.support.tables import ACE, BRUTE, lane, match

TABLE = 1


def with_rivals_view(player, **more):
    player.press("f2").start(match(fog=True, **more))
    return player.press("t").click("This window shows: Orange", "Close").settle()


def test_a_match_goes_on_while_the_second_window_shows_the_rivals_view(player):
    wild = {"left-base": [{"species": "Snorlax", "id": "far", "badge": 1, "moves": ["Harden"]}]}
    with_rivals_view(player, wild=wild, seats={"right": "person", "wild": "person"})
    for key in "1np":  # an attack, no reaction to the answer, and Done
        player.press(key, pane=TABLE).settle()
    assert (player.battle.fighters["far"].hits, player.battle.turn) == (1, "brute")
    rule(player, EndRound()).press("return").settle()
    assert player.battle.round == 2


def test_a_resumed_match_keeps_the_rivals_view(player):
    with_rivals_view(player).press("escape", "b").settle().press("r")
    assert player.spots("Sheet: brute") and not player.spots("Sheet: ace")


def test_under_fog_a_team_undoes_only_its_own_decision(player):
    player.press("f2").start(match(fog=True, wild={"center": ["Grimer(3)"]}))
    rule(player, Remove("grimer")).press("u", pane=TABLE)
    assert player.battle.fighters["grimer"].removed and player.says("not this team's", TABLE)
    player.press("p", pane=TABLE).settle().press("u", pane=TABLE)
    assert player.battle.turn == "ace"
    player.press("p", pane=TABLE).settle().click("Walk: right-top-inner").press("u", pane=TABLE)
    assert player.battle.fighters["brute"].zone == "right-top-inner"


def test_nothing_is_undone_before_a_person_has_decided(player):
    player.start(lane(rules={"first": "enemies"}, seats={"enemies": "greedy"})).press("u")
    assert player.says("There is nothing to undo.")


def test_steps_of_one_value_are_one_ruling(player):
    before = player.start(lane()).battle.fighters["brute"].hp
    player.click("Sheet: brute", "HP -", "HP -", "HP -", "Will -", "Close").settle()
    assert player.battle.fighters["brute"].hp == before - 3
    assert sum("The Storyteller" in line for line in player.words()) == 2
    assert player.press("u", "u").battle.fighters["brute"].hp == before


def test_a_change_to_hidden_hp_does_not_give_it_away(player):
    player.app.change_setting("hide_enemy_sheets", True)
    rule(player.start(lane()), Override("brute", hp=7))
    (line,) = [line for line in player.words() if "The Storyteller" in line]
    assert "7" not in line


def test_an_effect_to_play_by_hand_waits_through_a_resume(player):
    player.start(lane(rules={"by_hand": ["Thunder Shock"]})).press("1").settle().press("n").settle()
    assert player.spots("Done")
    assert player.press("escape", "b").settle().press("r").settle().says("By hand: Pikachu's Thunder Shock")


def test_a_hidden_foes_effect_to_play_by_hand_is_for_the_storyteller_alone(player):
    player.app.change_setting("hide_enemy_sheets", True)
    player.press("f2").start(lane(rules={"by_hand": ["Tackle"], "first": "enemies"}))
    player.press("1").settle().press("n").settle()
    assert player.says("By hand") and not player.says("By hand", TABLE)
    assert not player.press("l", pane=TABLE).says("By hand", TABLE)


def test_a_late_player_gets_a_seat_and_a_lane(player):
    player.start(lane()).press("t").click("Bring in a Pokémon…", "A new player").press(*"May", "return")
    player.press(*"eevee", "return").settle()
    late = player.battle.fighters[player.battle.lanes[1].player]
    assert (late.name, player.session.seat_of(late).name) == ("Eevee", "May")


def test_setup_gives_each_of_a_team_its_own_seat(player):
    player.open(written(unite(2))).click("The Violet City Voltorbs: a seat for each Pokémon", "Fennekin: Real dice")
    player.press("return").settle()
    assert [player.session.seat_of(one).real_dice for one in player.battle.team("left")] == [False, True]


def test_a_named_enemy_is_counted_in_figures(player):
    assert player.start(lane(victory={"defeat": "brute"})).says("0/1")


def test_the_last_attacks_dice_leave_the_tray_before_real_dice_are_asked_for(player):
    player.start(lane(rules={"first": "enemies"}, seats={"enemies": "person", "Ash": {"dice": "real"}}))
    player.press("1").settle().press("n").settle()
    assert player.says("a hit!")
    assert not player.press("1").settle().says("a hit!")


def test_a_card_gives_the_best_knock_out_odds_among_its_targets(player):
    teams = {"left": {"team": [ACE]}, "right": {"team": [BRUTE, BRUTE | {"id": "weak", "hp": 1}]}}
    player.start(match(teams=teams))
    rule(player, Override("brute", zone="left-base"), Override("weak", zone="left-base"))
    shown = player.words()[player.words().index("KO") - 1]
    words = player.press("1").words()
    odds = [words[at - 1] for at, word in enumerate(words) if word == "KO"]
    assert shown == odds[1] != odds[0]


def test_a_trainer_uses_the_bag_between_rounds(player):
    player.start(lane(trainers=[{"name": "Ash", "bag": ["Potion"], "team": [ACE | {"hp": 2}]}]))
    rule(player, EndRound()).press("b")
    player.click(player.spots("Potion for Pikachu")[0].label).settle()
    assert player.battle.errands == ("players:Ash",)


@pytest.mark.parametrize("name", ["flat.png", "flat.jpg"])
def test_a_picture_on_a_flat_background_loses_it(name):
    picture, file = pygame.Surface((200, 200)), io.BytesIO()
    picture.fill("white")
    pygame.draw.circle(picture, "red", (100, 100), 60)
    pygame.draw.circle(picture, "white", (100, 100), 20)
    pygame.image.save(picture, file, name)
    figure = fitted(file.getvalue(), 120)
    assert (figure.get_at((10, 10)).a, figure.get_at((60, 60)).a > 250, figure.get_at((60, 20)).a > 250) == (0, 1, 1)
