"""`royale`, `royale play` and `royale screenshot`."""

import os
import subprocess
import sys

import pygame
import pytest

from game.cli import main
from tests.support.player import written
from tests.support.tables import lane


@pytest.mark.skipif(sys.platform != "linux", reason="only on Linux does the display come from the environment")
def test_no_display_is_a_clear_message():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    run = subprocess.run([sys.executable, "-m", "game"], env=environment, capture_output=True, text=True, timeout=60)
    assert run.returncode == 1
    assert "there is no display" in run.stderr and "Traceback" not in run.stderr


def test_play_reports_a_bad_file_on_the_terminal(capsys):
    assert main(["play", str(written(lane(weather="drizzle")))]) == 1
    assert "encounter.yaml:" in capsys.readouterr().err


def test_a_screenshot_has_the_size_asked_for_and_shows_the_position_after_the_script(tmp_path):
    pictures = []
    for script in ([], [], [{"by": "ace", "use": "Thunder Shock", "rolls": {"accuracy": 2, "damage": 1}}]):
        assert (
            main(["screenshot", str(written(lane(script=script))), "-o", str(tmp_path / "a.png"), "--size", "800x450"])
            == 0
        )
        picture = pygame.image.load(tmp_path / "a.png")
        assert picture.size == (800, 450)
        pictures.append(pygame.image.tobytes(picture, "RGB"))
    assert pictures[0] == pictures[1] != pictures[2]


@pytest.mark.parametrize("output", ["missing/a.png", "a.yaml"])
def test_a_screenshot_that_cannot_be_written_is_an_error(tmp_path, capsys, output):
    assert main(["screenshot", "team-rocket", "-o", str(tmp_path / output)]) == 1
    assert capsys.readouterr().err.startswith(f"{tmp_path / output}:1: ")


def test_a_sprite_that_is_not_a_picture_is_named_with_its_line(tmp_path, capsys):
    file = written(lane(trainers=[{"team": [{"species": "Pikachu", "sprite": "notes.png"}]}]))
    file.with_name("notes.png").write_text("not a picture")
    assert main(["screenshot", str(file), "-o", str(tmp_path / "a.png")]) == 1
    assert "encounter.yaml:6: this is not a picture" in capsys.readouterr().err
