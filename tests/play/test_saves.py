import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from game.content.encounter.loading import load_encounter, locate
from game.content.paths import ASSETS, MAPS, saves_folder
from game.content.problems import FileError
from game.modes.commands import NextRound, UseMove
from game.play.autosave import Autosave
from game.play.position import position
from game.play.save_copy import write_save
from game.play.save_file import FORMAT, SaveFile
from game.play.session import Session
from game.play.shelf import shelved_battles


def begin(name="team-rocket", **seat):
    encounter = load_encounter(locate(str(name)))
    seats = {key: replace(one, **(seat or {"computer": True})) for key, one in encounter.seats.items()}
    return Session.begin(replace(encounter, seats=seats), seed=1)


def play(session, decisions):
    for _ in range(decisions):
        if not session.play_automatic():
            session.do(NextRound(), by_person=False)
    return session


def seen(session):
    entries = session.history.entries_backwards(session.history.cursor)
    return position(session.battle, session.battle.turn, entries, None), session.question, session.seats, session.seed


def on_disk(path):
    with closing(SaveFile.open(path)) as save:
        return seen(Session.resume(save))


@pytest.fixture
def saved(tmp_path):
    write_save(play(begin(), 5), tmp_path / "fight.royale")
    return tmp_path / "fight.royale"


@pytest.fixture
def autosaved():
    with closing(Autosave.start(begin())) as autosave:
        yield autosave.session


@pytest.mark.parametrize("name", ["team-rocket", "aeos-island"])
def test_every_decision_is_on_disk(name):
    with closing(Autosave.start(begin(name))) as autosave:
        session = autosave.session
        for _ in range(12):
            assert seen(play(session, 1)) == on_disk(session.history.save.path)
    assert [path.suffix for path in saves_folder().iterdir()] == [".royale"]


def test_a_resumed_battle_goes_on_as_if_never_stopped(saved):
    with closing(Autosave.resume(saved)) as autosave:
        play(autosave.session, 5)
    assert on_disk(saved) == seen(play(begin(), 10))


def test_resume_in_mid_attack_with_undo_and_redo():
    with closing(Autosave.start(begin(computer=False, real_dice=True))) as autosave:
        session = autosave.session
        opening = seen(session)
        session.do(UseMove("pikachu", "Thunder Shock"))
        session.answer(2)
        asked = seen(session)
    with closing(Autosave.resume(shelved_battles()[0].path)) as autosave:
        session = autosave.session
        assert session.question is not None
        assert seen(session) == asked
        session.undo()
        session.undo()
        assert seen(session) == opening
    with closing(Autosave.resume(shelved_battles()[0].path)) as autosave:
        autosave.session.redo()
        autosave.session.redo()
        assert seen(autosave.session) == asked


def test_undo_reaches_moments_that_have_left_memory():
    with closing(Autosave.start(begin("aeos-island"))) as autosave:
        session = autosave.session
        opening = seen(session)
        play(session, 100)
        for _ in range(100):
            session.undo()
        assert seen(session) == opening


def test_a_save_outlives_its_encounter_map_and_sprite(tmp_path):
    shutil.copytree(ASSETS / "tiles", tmp_path / "mine/assets/tiles")
    folder = shutil.copytree(MAPS, tmp_path / "mine/maps")
    (folder / "face.svg").write_text("<svg/>")
    teams = "{left: {team: {species: Eevee, sprite: face.svg}}, right: {team: Zubat}}"
    (folder / "fight.yaml").write_text(f"mode: unite\nmap: aeos-island.tmx\nteams: {teams}")
    session = play(begin(folder / "fight.yaml"), 2)
    write_save(session, tmp_path / "fight.royale")
    shutil.rmtree(folder.parent)
    with closing(Autosave.resume(tmp_path / "fight.royale")) as autosave:
        assert autosave.session.art == session.art
        assert list(session.art.pictures.values()) == [b"<svg/>"]
        assert seen(play(autosave.session, 2)) == seen(play(session, 2))


def test_a_process_that_dies_loses_nothing_and_leaves_no_lock(saved):
    program = """
import os, pathlib, sys
from game.play.autosave import Autosave
session = Autosave.resume(pathlib.Path(sys.argv[1])).session
session.play_automatic()
os._exit(0)
"""
    subprocess.run([sys.executable, "-c", program, saved], cwd=Path(__file__).parents[2], check=True)
    files = (saved, saved.with_name(saved.name + "-wal"))
    before = [file.read_bytes() for file in files]
    assert on_disk(saved) == seen(play(begin(), 6))
    assert [file.read_bytes() for file in files] == before
    with closing(Autosave.resume(saved)) as autosave:
        assert autosave.session.history.save.path == saved


def test_play_goes_on_with_a_full_disk_and_is_saved_once_there_is_room(autosaved):
    resource = pytest.importorskip("resource")
    path, before, limits = autosaved.history.save.path, seen(autosaved), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        play(autosaved, 3).undo()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert autosaved.history.save_fault
    assert on_disk(path) == before
    assert seen(play(autosaved, 1)) == on_disk(path)
    assert autosaved.history.save_fault is None


@pytest.mark.parametrize("more", [0, 1])
def test_a_folder_that_cannot_be_made_at_first_is_tried_again(more):
    saves_folder().write_text("in the way")
    with closing(Autosave.start(begin())) as autosave:
        assert play(autosave.session, 2).history.save_fault
        saves_folder().unlink()
        last = seen(play(autosave.session, more))
    assert on_disk(shelved_battles()[0].path) == last


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be deleted there")
def test_a_save_deleted_in_mid_battle_comes_back(autosaved):
    play(autosaved, 2)
    shutil.rmtree(saves_folder())
    assert seen(play(autosaved, 1)) == on_disk(autosaved.history.save.path)


def test_a_second_window_plays_on_a_copy(saved):
    with closing(Autosave.resume(saved)) as first, closing(Autosave.resume(saved)) as second:
        play(first.session, 1)
        second.session.undo()
        assert on_disk(saved) == seen(first.session)
        assert on_disk(shelved_battles()[0].path) == seen(second.session) != seen(first.session)


def test_a_save_in_use_is_not_replaced(autosaved):
    with pytest.raises(FileError, match="close any game"):
        write_save(play(begin(), 3), autosaved.history.save.path)
    assert on_disk(autosaved.history.save.path) == seen(autosaved)


def test_the_autosave_goes_on_after_a_named_save(autosaved, tmp_path):
    write_save(autosaved, tmp_path / "named.royale")
    assert seen(play(autosaved, 1)) == on_disk(autosaved.history.save.path) != on_disk(tmp_path / "named.royale")


def test_a_newer_format_is_refused_untouched(saved):
    with closing(sqlite3.connect(saved)) as db:
        db.execute(f"PRAGMA user_version = {FORMAT + 1}")
    before = saved.read_bytes()
    for touch in (Autosave.resume, lambda path: write_save(begin(), path)):
        with pytest.raises(FileError, match="newer"):
            touch(saved)
    assert saved.read_bytes() == before


def test_damage_is_an_error_or_harmless_but_never_another_battle(saved):
    whole, expected, refused = saved.read_bytes(), on_disk(saved), 0
    holed = [whole[:at] + b"\x55" * 8 + whole[at + 8 :] for at in range(0, len(whole), 509)]
    for content in (b"", b"text", whole[: len(whole) // 2], *holed):
        saved.write_bytes(content)
        try:
            assert on_disk(saved) == expected
        except FileError:
            refused += 1
    assert refused > 3


def test_the_shelf_lists_a_damaged_save_too(autosaved):
    (saves_folder() / "broken.royale").write_text("not a save")
    titles = {one.summary and one.summary["title"] for one in shelved_battles()}
    assert titles == {None, "Team Rocket ambush"}
