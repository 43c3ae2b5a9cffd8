"""Resuming, undoing, settings, hints, the replay and the report."""

from random import Random

import pygame
import pytest

from game.content.paths import user_folder
from game.modes.commands import Call
from game.play.report import plain
from game.play.settings import load_settings
from game.ui.compositor import Compositor
from game.ui.table.cues import Strike
from tests.support.gallery import GALLERY, rule
from tests.support.monkey import mash
from tests.support.player import Player, written
from tests.support.tables import ACE, lane, match


def test_every_unfinished_battle_is_on_the_start_screen_and_resumes_in_mid_attack(player):
    player.start(match(title="First")).press("escape", "b")
    player.start(lane(title="Second", rules={"first": "enemies"})).press("1").settle()
    later = Player().settle()
    try:
        assert {spot.label for spot in later.spots("Resume: ")} == {"Resume: First", "Resume: Second"}
        later.click("Resume: Second").settle()
        assert later.says("Second, where you left it. Round 1")
        assert later.says("Ash: react?")
        later.press("u")
        assert (later.session.question, later.battle.fighters["brute"].actions) == (None, 0)
    finally:
        later.close()


def test_undo_takes_back_the_computers_answer_too_and_cannot_fish_for_dice(player):
    player.start(lane(seats={"enemies": "greedy"})).press("1").settle()
    after = player.battle.fighters["brute"].hp, player.session.question
    player.press("u")
    assert (player.battle.turn, player.battle.fighters["brute"].actions) == ("ace", 0)
    player.press("r")
    assert (player.battle.fighters["brute"].hp, player.session.question) == after
    player.press("u", "1").settle()
    assert (player.battle.fighters["brute"].hp, player.session.question) == after


def test_what_is_not_legal_says_why(player):
    player.start(match()).press("g")
    assert player.says("Points are scored in a goal of the other team.")
    assert player.says("No foe is in reach.")


def test_a_term_explains_itself_on_hover_and_on_focus(player):
    player.start(lane()).point("Sheet: zubat").settle()
    assert player.says("Badge: Moves need this many successes")
    player.press("left")
    assert player.says("Electric special move on one foe")


def test_the_first_battle_gives_each_hint_once(player):
    player.app.settings.hints_seen = []
    player.start(lane())
    assert player.says("Pick a card to attack")
    player.press("1").settle()
    assert not player.says("Pick a card to attack")
    assert load_settings()[0].hints_seen == ["attack"]


def test_a_suggestion_gives_its_reason_and_can_be_followed(player):
    player.start(lane()).press("m", "a")
    assert player.says(player.app.sitting.advice[0][:30])
    player.press("return")
    ace = player.battle.fighters["ace"]
    assert ace.actions > 0 or ace.will < ace.sheet.max_will


def test_settings_are_remembered(player):
    player.press("s").click("Interface scale -", "Safe margin +", "Animation speed +", "Reduced motion: On", "Volume -")
    stored, fault = load_settings()
    assert (stored.interface_scale, stored.safe_margin, stored.animation_speed) == (90, 5, 150)
    assert (stored.reduced_motion, stored.volume, fault) == (True, 50, None)
    assert player.canvas().area.x / player.canvas().whole.width == pytest.approx(0.05)


@pytest.mark.parametrize("content", [b"{", b"[]", b"\xff\xfe\x00", b'{"volume": "loud"}', b'{"volume": 7000}'])
def test_damaged_settings_give_the_defaults(content):
    user_folder().mkdir(parents=True, exist_ok=True)
    (user_folder() / "settings.json").write_bytes(content)
    settings, fault = load_settings()
    assert settings.volume == 60
    assert "settings.json:1:" in fault


def test_a_bad_file_is_explained_on_screen_and_leaves_the_battle_as_it_was(player):
    player.start(lane()).open(written(lane(weather="sandstrom")))
    assert player.says("did you mean sandstorm?")
    assert player.says("encounter.yaml:")
    player.press("escape")
    assert player.says("Ash's turn")


def test_a_save_that_cannot_be_written_is_a_warning_and_play_goes_on(player, tmp_path, monkeypatch):
    file = written(lane())
    (tmp_path / "taken").write_text("a file where the folder should be")
    monkeypatch.setenv("ROYALE_HOME", str(tmp_path / "taken"))
    player.start(file).press("1").settle()
    assert player.says("Not saving:")
    assert player.battle.turn == "brute"


def test_the_replay_steps_through_the_battle_and_changes_nothing(player):
    player.start(lane()).press("1").settle()
    rule(player, Call("players"))
    cursor, hurt = player.session.history.cursor, player.battle.fighters["brute"]
    health = f"{hurt.hp}/{hurt.sheet.max_hp}"
    player.press("v")
    assert player.says("Step 0 of 2") and health not in player.words()
    player.press("right").settle()
    assert health in player.words()
    player.press("escape")
    assert (player.scene, player.session.history.cursor) == ("ResultScene", cursor)


def test_the_report_gives_what_to_copy_back_and_keeps_names_as_text(player):
    tricky = ACE | {"name": "R&D|<b>*x*", "hp": 3, "will": 2, "ailments": ["poison"]}
    player.start(lane(title="../../Lab", trainers=[{"name": "Ash", "team": [tricky]}]))
    assert "R&D|<b>*x*" in player.words()
    rule(player, Call("players")).press("m")
    (report,) = (user_folder() / "reports").iterdir()
    assert report.name.endswith("-lab.md")
    assert r"| R\&D\|\<b\>\*x\* | Ash | 3/9 | 2/4 | Poisoned | 0 | 0 |" in report.read_text("utf-8")


def test_markdown_that_would_start_a_list_or_a_link_stays_text():
    assert [plain(text) for text in ("- a", "1. a", "http://a", "[a](b)")] == [
        r"\- a",
        r"1\. a",
        r"http:\//a",
        r"\[a\](b)",
    ]


def test_a_users_own_picture_takes_the_figures_place(player):
    picture = pygame.Surface((16, 16))
    picture.fill("#ff00ff")
    pygame.image.save(picture, written({}).with_name("mine.png"))
    player.start(lane(trainers=[{"team": [ACE | {"sprite": "mine.png"}]}]))
    x, y = player.app.sitting.motions["single"].spots["ace"].centre
    colour = player.picture().get_at((player.canvas().px(x), player.canvas().px(y)))
    assert colour[:3] == pytest.approx((255, 0, 255), abs=5)


def test_an_attack_rolls_then_strikes_then_hurts_within_a_second_and_a_half(player):
    player.start(lane()).press("1")
    stage, start, order = player.app.sitting.table_stage, player.app.now, []
    while stage.busy:
        if stage.beat and stage.beat.event not in order:
            order.append(stage.beat.event)
        player.tick()
    kinds = [type(event).__name__ for event in order]
    assert kinds.index("Rolled") < kinds.index(Strike.__name__) < kinds.index("Hurt")
    assert player.app.now - start < 1.5  # on the test's own clock


@pytest.mark.parametrize("screen", ["3 lanes", "targets"])
def test_repainting_only_what_changed_gives_the_same_picture_as_painting_it_all(player, screen):
    GALLERY[screen](player).press("1")
    for _ in range(25):
        player.tick(0.09)
        fresh = pygame.Surface(player.canvas().pixels)
        Compositor().show(player.canvas(), fresh)
        assert pygame.image.tobytes(fresh, "RGB") == pygame.image.tobytes(player.picture(), "RGB")


def test_an_idle_board_asks_for_no_more_frames(player):
    player.start("aeos-island")
    canvas = player.canvas()
    assert not player.tick()
    assert player.canvas() is canvas


@pytest.mark.parametrize("screen", ["3 lanes", "real dice", "boss", "crowd", "curtain", "wilds between rounds"])
def test_random_input_never_breaks_the_game(player, screen):
    GALLERY[screen](player).resize((640, 400))
    assert mash(player, Random(screen), 150) > 5
