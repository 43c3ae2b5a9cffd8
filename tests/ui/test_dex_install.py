"""The install overlay and the picker, at the real game loop."""

import pygame
import pytest

from game.content.dex.homebrew import homebrew_folder
from game.content.dex.pokedex import installed_pokedex
from game.content.dex.store import store_path
from game.play.save_file import SaveFile
from game.ui.overlays.dex_install import DexInstallOverlay
from tests.support.gallery import GALLERY
from tests.support.made_up_dex import as_folder, as_zip, dataset, install_from, png, serving, species
from tests.ui.test_layout import SIZES, faults


@pytest.fixture
def overlay(player, monkeypatch, tmp_path):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: tmp_path)
    (tmp_path / "Pokerole-Data-master.zip").write_bytes(as_zip(dataset()))
    player.app.open(overlay := DexInstallOverlay(player.app))
    player.resize(player.size)
    return overlay


def finish(player, overlay):
    if job := overlay.job:
        job.join(20)
    player.tick()


def assert_whole(player):
    for size in SIZES:
        player.resize(size)
        assert faults(player.canvas()) == []


def test_a_copy_in_downloads_installs_by_mouse_alone(player, overlay):
    assert player.says("Not installed")
    player.click("Use the copy in Downloads")
    assert_whole(player)
    finish(player.click("Install"), overlay)
    assert player.says("Edition 2: 1 species") and "puddle" in installed_pokedex().species
    assert_whole(player)
    assert not player.press("return").app.overlays


def test_a_dropped_folder_installs(player, overlay, tmp_path):
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(as_folder(dataset(), tmp_path / "data"))))
    player.tick()
    finish(player.press("return"), overlay)
    assert "puddle" in installed_pokedex().species


def test_a_fault_is_shown_and_the_typed_source_is_kept(player, overlay):
    finish(player.press(*"nowherez", "backspace", "return"), overlay)
    assert player.says("nowhere:1: there is no such folder or file")
    assert player.press("return").says("nowhere|")


@pytest.mark.parametrize("way_out", ["Cancel", "Close"])
def test_a_stalled_download_can_be_called_off_at_once(player, overlay, monkeypatch, royale_home, way_out):
    with serving(as_zip(dataset())) as server:
        monkeypatch.setenv("ROYALE_DEX_SOURCE", f"{server}/stall-no-length")
        player.click("Download")
        job = overlay.job
        while not job.progress.done:
            job.join(0.01)
        player.tick(1)
        assert player.says("Downloading")
        assert_whole(player)
        player.click(way_out)
        assert not player.says("Downloading")
    job.join(20)
    assert not store_path().exists() and not list(royale_home.glob("installing*"))


def test_big_pictures_come_a_few_to_a_frame(player, tmp_path, monkeypatch):
    monkeypatch.setattr("game.ui.overlays.picker._PICTURE_BYTES_A_FRAME", 1)
    install_from(as_folder(dataset(*(species(f"Puddle {kind}", Image="puddle.png") for kind in "ABC")), tmp_path))
    GALLERY["picker"](player).press(*"puddle")
    player.press("backspace", *"x", "backspace")
    before = pygame.image.tobytes(player.picture(), "RGB")
    assert len(player.spots("Puddle")) == 4
    assert pygame.image.tobytes(player.settle().picture(), "RGB") != before


def test_a_spoilt_homebrew_file_does_not_stop_the_battle(player):
    GALLERY["picker"](player).press("escape")
    as_folder({"mine.yaml": b"moves: ["}, homebrew_folder())
    assert player.press("1").spots("Bulbasaur")
    assert "mine.yaml:1" in player.app.message[0]


def test_a_reinforcement_brings_its_picture_into_the_save(player, tmp_path):
    files = dataset(species("Puddle (Galarian Form)")) | {"images/BoxSprites/puddle (galarian form).png": png(9)}
    install_from(as_folder(files, tmp_path))
    GALLERY["picker"](player)
    player.press(*"galarian", "space", *"pud")
    assert [spot.label for spot in player.spots("Puddle")] == ["Puddle (Galarian Form)"]
    assert_whole(player)
    player.press("return").settle()
    sheet = player.battle.fighters["puddle (galarian form)"].sheet
    store_path().unlink()
    save = SaveFile.open(player.session.history.save.path)
    assert save.art().pictures[sheet.picture] == png(9)
    save.close()
