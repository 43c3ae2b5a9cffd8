import shutil
from pathlib import Path

import pytest

from game.content.encounter.loading import load_encounter
from game.content.watching import Watched
from game.ui.scenes.map_preview import MapPreviewScene
from tests.ui.test_layout import SIZES, faults


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(Path(__file__).parents[1] / "content/samples/river", tmp_path / "river")


def save(player, path, old, new):
    path.write_text(path.read_text().replace(old, new))
    for _ in range(3):
        player.tick(1)


def test_the_preview_follows_every_save(player, folder):
    player.app.show(MapPreviewScene(player.app, folder / "river.tmx"))
    player.tick()
    assert player.says("Ready to play")
    assert player.says("6 zones, 7 links and 3 goals")
    save(player, folder / "river.tmx", "710,480 900,750", "710,480 600,750.5")
    assert player.says("in no zone")
    assert player.spots("Fault 1")
    for size in SIZES[:2]:
        player.resize(size)
        assert faults(player.canvas()) == []
    save(player, folder / "goal.tx", '"left"', '"purple"')
    assert player.press("f").says('goal.tx, line 1: zone "west-camp" has goal "purple"')
    player.press("escape")
    save(player, folder / "river.tmx", "</map>", "")
    assert player.says("not well-formed")
    assert player.press("escape").scene == "StartScene"


def test_a_file_that_was_missing_is_watched_too(folder):
    teams = "teams: {left: {team: Eevee}, right: {team: Onix}}"
    (folder / "fight.yaml").write_text(f"mode: unite\nmap: river.tmx\n{teams}")
    (folder / "stones.svg").rename(folder / "away")
    watched = Watched(lambda: load_encounter(folder / "fight.yaml"))
    assert "stones.svg" in str(watched.error)
    assert [watched.refresh(now) for now in (1, 2)] == [False, False]
    (folder / "away").rename(folder / "stones.svg")
    assert [watched.refresh(now) for now in (3, 4, 5)] == [False, True, False]
    assert (watched.error, len(watched.value.battle.zone_map.zones)) == (None, 6)
