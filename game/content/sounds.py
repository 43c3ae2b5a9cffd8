"""The shipped sounds, which assets/sounds/make.py writes."""

from game.content.paths import ASSETS


def read_sound(name: str) -> bytes:
    return (ASSETS / "sounds" / f"{name}.wav").read_bytes()
