"""Backups, named saves, and unexpected errors."""

import pygame
import pytest

from game.ai.greedy import Greedy
from game.content.paths import saves_folder, user_folder
from game.play import backups, moment
from game.play.shelf import shelved_battles
from tests.support.player import Player
from tests.support.tables import lane


def leave_after_an_attack(player):
    player.start(lane(title="Mine")).press("1").settle()
    battle, path = player.battle, player.session.history.save.path
    player.press("escape", "b").settle()
    return battle, path


def cut_short(content):
    return content[: len(content) // 2]


def scrambled(content):
    return content[:4096] + bytes(byte ^ 0x55 if at % 97 == 0 else byte for at, byte in enumerate(content[4096:]))


@pytest.mark.parametrize("damage", [cut_short, scrambled, lambda _: b"", lambda _: b"not a save"])
def test_a_damaged_save_falls_back_to_its_backup_with_a_notice(player, damage):
    battle, path = leave_after_an_attack(player)
    damaged = damage(path.read_bytes())
    path.write_bytes(damaged)
    player.app.show_start()
    player.settle().click("Resume: Mine")
    assert player.says("goes on from its backup")
    assert player.battle.fighters["brute"].hp == battle.fighters["brute"].hp
    assert (user_folder() / "deleted" / path.name).read_bytes() == damaged
    player.press("return", "u")
    assert player.battle.fighters["ace"].actions == 0
    assert [save.title for save in shelved_battles()] == ["Mine"]


def test_a_damaged_backup_falls_back_to_the_one_before(player):
    _, path = leave_after_an_attack(player)
    for file in (path, backups.backups_of(path)[0]):
        file.write_bytes(cut_short(file.read_bytes()))
    player.open(path)
    assert player.says("goes on from its backup")
    assert player.battle.title == "Mine"


def test_a_damaged_save_never_pushes_a_sound_backup_out(player):
    _, path = leave_after_an_attack(player)
    sound = backups.backups_of(path)[0].read_bytes()
    path.write_bytes(scrambled(path.read_bytes()))
    backups.Backups().make(path)
    assert backups.backups_of(path)[0].read_bytes() == sound


def test_a_named_copy_stays_as_it_was_when_play_goes_on_from_it(player):
    player.start(lane()).press("escape", "n", *"../a:b", "return")
    player.press("1").settle().press("escape", "b").settle()
    for _ in range(2):
        player.press("a").click("Open: ../a:b")
        assert player.battle.fighters["ace"].actions == 0
        player.press("return", "1").settle().press("escape", "b").settle()
    assert sorted(save.kept for save in shelved_battles()) == [False, False, False, True]
    assert {path.suffix for path in saves_folder().iterdir()} == {".royale"}


def test_a_damaged_named_copy_is_made_good_from_its_backup(player):
    player.start(lane()).press("escape", "n", "x", "return", "escape", "b").settle()
    (path,) = [save.path for save in shelved_battles() if save.kept]
    path.write_bytes(cut_short(path.read_bytes()))
    assert player.press("a").click("Open: x").says("goes on from its backup")
    assert [save.path for save in shelved_battles() if save.kept and save.summary] == [path]


def test_a_save_is_renamed_and_deleted_and_brought_back(player):
    leave_after_an_attack(player)
    player.press("a").click("Rename: Mine").press(*"mint", "return")
    assert [save.title for save in shelved_battles()] == ["mint"]
    player.click("Delete: mint")
    assert not shelved_battles()
    player.press("u", "escape").click("Resume: mint")
    assert player.battle.fighters["ace"].actions == 1


def test_a_save_that_another_copy_is_playing_cannot_be_deleted(player):
    player.start(lane(title="Mine"))
    other = Player().settle()
    try:
        other.press("a").click("Delete: Mine")
        assert other.says("close any game that has it open")
    finally:
        other.close()
    assert len(shelved_battles()) == 1


def fail(*_):
    raise ZeroDivisionError("oops")


def press_as_the_loop_would(player, key):
    window = player.app.panes[0].window
    pygame.event.post(pygame.Event(pygame.KEYDOWN, window=window, key=pygame.key.key_code(key), unicode=key))
    for _ in range(30):
        player.app.safely(lambda: player.tick(0.5))


def test_an_error_in_the_rules_keeps_the_battle_and_writes_a_report_that_repeats_it(player, monkeypatch):
    before = player.start(lane()).battle
    with monkeypatch.context() as patch:
        patch.setattr(moment, "step", fail)
        press_as_the_loop_would(player, "1")
        assert player.says("Something went wrong") and player.says("ZeroDivisionError: oops")
        assert player.battle is before
        (report,) = (user_folder() / "errors").glob("*.txt")
        assert "UseMove(by='ace'" in report.read_text("utf-8") and "in fail" in report.read_text("utf-8")
        player.press("return").open(report.with_suffix(".royale"))
        with pytest.raises(ZeroDivisionError):
            player.press("1")
    player.press("1").settle()
    assert player.battle.fighters["ace"].actions == 1


def test_a_computer_player_that_fails_hands_its_seat_to_a_person(player, monkeypatch):
    player.start(lane(seats={"enemies": "greedy"}))
    monkeypatch.setattr(Greedy, "turn", fail)
    press_as_the_loop_would(player, "p")
    assert player.says("its seats are now a person's")
    player.press("return", "return").settle()
    assert player.battle.turn == "brute" and player.spots("Pass")


def test_a_battle_that_cannot_be_drawn_waits_on_the_start_screen(player, monkeypatch):
    player.start(lane(title="Mine"))
    monkeypatch.setattr("game.ui.scenes.table.draw_dock", fail)
    press_as_the_loop_would(player, "z")
    assert player.scene == "StartScene" and player.says("The battle is saved")
    assert [save.title for save in shelved_battles()] == ["Mine"]
