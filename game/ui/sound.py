"""Plays the game's sounds, if there is anything to play them on."""

import io
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

import pygame

from game.content.sounds import read_sound


class Speaker:
    def __init__(self, volume: float) -> None:
        self.volume = volume
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._no_device = False

    def play(self, name: str) -> None:
        if self.volume <= 0 or not self._open():
            return
        if name not in self._sounds:
            self._sounds[name] = pygame.mixer.Sound(file=io.BytesIO(read_sound(name)))
        sound = self._sounds[name]
        sound.stop()  # at high speed, copies of one sound would pile up into a loud one
        sound.set_volume(min(self.volume, 1))
        sound.play()

    def _open(self) -> bool:
        if not self._no_device and not pygame.mixer.get_init():
            self._sounds.clear()  # sounds die with the mixer that loaded them
            try:
                with _hushed():
                    pygame.mixer.init()
            except (pygame.error, NotImplementedError):
                self._no_device = True
        return not self._no_device


@contextmanager
def _hushed() -> Iterator[None]:
    """ALSA complains of a missing device straight to the process's standard error."""
    with ExitStack() as undo:
        with suppress(OSError):  # a windowed program may have no standard error
            kept = os.dup(2)
            undo.callback(os.close, kept)
            undo.callback(os.dup2, kept, 2)
            null = os.open(os.devnull, os.O_WRONLY)
            os.dup2(null, 2)
            os.close(null)
        yield
