import os
import runpy
import subprocess
import sys
import wave
from array import array
from collections.abc import Iterator
from pathlib import Path

import pygame
import pytest

from game.content.paths import ASSETS
from game.ui.sound import Speaker

SOUNDS = ASSETS / "sounds"
MAKE = runpy.run_path(str(SOUNDS / "make.py"))
NAMES = sorted(path.stem for path in SOUNDS.glob("*.wav"))


def samples(path: Path) -> list[int]:
    with wave.open(str(path)) as file:
        assert file.getparams()[:3] == (1, 2, 22050)
        return list(array("h", file.readframes(file.getnframes())))


@pytest.fixture
def device(monkeypatch: pytest.MonkeyPatch) -> Iterator[None]:
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


def test_the_committed_sounds_are_what_the_script_makes(tmp_path: Path) -> None:
    MAKE["write"](tmp_path)
    assert sorted(path.stem for path in tmp_path.iterdir()) == NAMES
    for made in tmp_path.iterdir():
        # Maths libraries may round the last bit differently.
        assert all(abs(a - b) <= 1 for a, b in zip(samples(made), samples(SOUNDS / made.name), strict=True)), made.name


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_is_level_and_neither_clicks_nor_clips(name: str) -> None:
    heard = [sample / 32768 for sample in samples(SOUNDS / f"{name}.wav")]
    assert heard[0] == heard[-1] == 0
    assert max(map(abs, heard[:3] + heard[-20:])) < 0.01
    assert max(map(abs, heard)) < 0.71
    assert MAKE["loudness"](heard) == pytest.approx(0.11 * MAKE["QUIETER"].get(name, 1), rel=0.05)


@pytest.mark.usefixtures("device")
def test_the_mixer_opens_on_the_first_audible_sound() -> None:
    speaker = Speaker(0)
    speaker.play("victory")
    assert not pygame.mixer.get_init()
    speaker.volume = 0.5
    speaker.play("victory")
    playing = pygame.mixer.Channel(0).get_sound()
    assert playing and playing.get_volume() == 0.5


@pytest.mark.usefixtures("device")
def test_a_repeated_sound_restarts_instead_of_piling_up() -> None:
    speaker = Speaker(1)
    for _ in range(3):
        speaker.play("victory")
    playing = pygame.mixer.Channel(0).get_sound()
    assert playing and playing.get_num_channels() == 1


@pytest.mark.parametrize("driver", ["no-such-driver", "alsa"])
def test_no_sound_device_is_silent(driver: str) -> None:
    code = "from game.ui.sound import Speaker; s = Speaker(1); s.play('hit'); s.play('hit')"
    absent = {"SDL_AUDIODRIVER": driver, "AUDIODEV": "no-such-device", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    done = subprocess.run([sys.executable, "-c", code], env=os.environ | absent, cwd=ASSETS.parent, capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
