"""What each screen may show: under fog, with hidden sheets, and in two windows."""

import pygame
import pytest

from game.modes.commands import EndRound, Override
from game.ui.still import still_picture
from tests.support.gallery import rule
from tests.support.tables import ACE, BRUTE, lane, match

TABLE = 1


def pixels(picture):
    return hash(pygame.image.tobytes(picture, "RGB"))


def fogged(**more):
    return match(fog=True, seats={}) | more


def test_u13_a_teams_screen_is_pixel_identical_wherever_an_unseen_foe_stands(player):
    player.start(fogged(wild={"center": ["Grimer(3)"]}))
    pictures, rivals = set(), set()
    for change in (
        Override("brute", zone="right-base"),
        Override("brute", zone="left-top-inner", hp=1, points=9, ailments=("poison",)),
        Override("grimer", zone="left-top-grove"),
        Override("grimer", hp=0),
        Override("brute", hp=0),
    ):
        rule(player, change)
        player.point("Walk: left-top-inner").settle()
        pictures.add(pixels(player.picture()))
        rivals.add(pixels(still_picture(player.session, (640, 360), "right")))
    assert len(pictures) == 1
    assert len(rivals) > 1
    rule(player, Override("brute", hp=3, zone="left-base")).point("Walk: left-top-inner").settle()
    assert pixels(player.picture()) not in pictures


def test_u13_an_unseen_fight_shows_in_no_frame_sound_or_line_of_the_log(player):
    def watch(wild):
        """Every frame and sound from the players' pass until their next turn."""
        teams = {"left": {"team": [ACE]}, "right": {"team": [BRUTE | {"moves": ["Harden"]}]}}
        player.start(fogged(wild=wild, teams=teams, seats={"right": "person"}))
        player.app.change_setting("two_windows", True)
        player.resize((640, 400))
        sounds, frames = [], []
        player.app.speaker.play = sounds.append
        player.press("p", pane=TABLE).settle()
        for key in ("1", "p"):
            player.press(key)
            for _ in range(12):
                player.tick(0.3)
                frames.append(pixels(player.picture(TABLE)))
        player.press("l", pane=TABLE)
        log = player.words(TABLE)
        player.app.change_setting("two_windows", False)
        return frames, list(sounds), log, sum(one.actions for one in player.battle.active())

    fight, stroll = watch({"right-base": [{"species": "Eevee", "moves": ["Growl"]}]}), watch({})
    assert (fight[3], stroll[3]) == (2, 1)
    assert fight[:3] == stroll[:3]


def test_u13_a_ghost_marks_where_a_foe_was_last_seen(player):
    player.start(fogged())
    rule(player, Override("brute", zone="left-base"))
    assert not player.spots("Ghost: brute")
    player.click("Walk: left-top-outer")
    player.tick(0.4), player.tick(0.4), player.tick(0.4)
    assert player.battle.last_seen["left"] == {"brute": "left-base"}
    assert [spot.tip for spot in player.spots("Ghost: brute")] == ["Snorlax was last seen here."]


def test_u13_undoing_a_move_that_revealed_something_is_the_storytellers_call(player):
    player.start(fogged()).click("Walk: left-top-inner").settle().press("u")
    assert player.says("That move revealed something.")
    assert player.battle.fighters["ace"].zone == "left-top-inner"
    player.press("t").click("Undo, though it revealed something")
    assert player.battle.fighters["ace"].zone == "left-base"


def test_u13_a_curtain_covers_each_hand_over_between_two_human_teams(player):
    player.start(match(fog=True))
    assert player.says("Over to Violet")
    player.press("return").settle().press("p").settle()
    assert player.words() == ["Over to Orange", "Everyone else, look away.", "Enter", "We are ready"]
    player.press("return").settle()
    assert player.spots("Walk: right-top-inner")
    assert player.says("Unseen")


@pytest.mark.parametrize("two_windows", [False, True])
def test_u13_there_is_no_curtain_against_the_computer_or_with_a_second_window(player, two_windows):
    player.app.change_setting("two_windows", two_windows)
    player.start(match(fog=True) if two_windows else fogged()).press("p").settle()
    assert not any(player.says("Over to", pane) for pane in range(len(player.app.panes)))


def test_u13_a_lone_window_never_waits_on_an_unseen_wild(player):
    player.start(
        fogged(wild={"right-base": ["Muk(1)"]}, seats={"right": "greedy", "wild": {"player": "person", "dice": "real"}})
    )
    player.press("p").settle()
    assert player.battle.fighters["muk"].actions == 1
    assert player.battle.turn == "ace"


def test_the_table_window_has_no_storyteller_controls_or_secrets(player):
    player.press("f2")
    player.app.change_setting("hide_enemy_sheets", True)
    player.resize((1280, 720))
    player.start(lane(waves=[{"round": 3, "lane": 1, "enemies": ["Koffing(4)"]}]))
    assert [pane.role for pane in player.app.panes] == ["storyteller", "table"]
    assert "KO" in player.words()
    assert "KO" not in player.words(TABLE)
    assert "Unhurt" in player.words(TABLE)
    player.press("t", pane=TABLE).click("Sheet: brute", pane=TABLE)
    assert player.says("keeps the rest of this sheet hidden", TABLE)
    assert not player.spots("HP +", TABLE) and not player.says("Tackle", TABLE)
    player.press("escape", "p", pane=TABLE).settle()
    assert player.spots("Tackle") and not player.says("Tackle", TABLE)
    rule(player, EndRound())
    assert player.says("Koffing (4)") and not player.says("Koffing", TABLE)
    assert player.spots("Add enemy") and not player.spots("Add enemy", TABLE)


def test_the_second_window_can_show_just_the_other_teams_view(player):
    player.press("f2").start(match(fog=True, wild={"center": ["Grimer(3)"]}))
    assert player.spots("Sheet: grimer") and not player.spots("Sheet: grimer", TABLE)
    player.press("t").click("This window shows: Orange", "Close").settle()
    assert not player.spots("Sheet: grimer") and not player.spots("Sheet: ace")
    assert player.spots("Sheet: brute")


@pytest.mark.parametrize("closed", [0, TABLE])
def test_closing_either_window_loses_nothing(player, closed):
    player.press("f2").start(lane()).press("1")
    player.post(pygame.WINDOWCLOSE, closed)
    player.settle()
    assert player.app.running
    assert ([pane.role for pane in player.app.panes], player.battle.turn) == (["single"], "brute")


def test_a_table_window_whose_display_is_gone_stays_an_ordinary_window(player):
    player.app.change_setting("display", 3)
    player.app.change_setting("fullscreen", True)
    player.press("f2").start(lane())
    assert [pane.filling for pane in player.app.panes] == [None, None]
    assert player.says("Ash's turn", TABLE)
