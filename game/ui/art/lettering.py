"""Measuring, fitting and rendering text. It is always plain text: nothing in it is markup."""

from functools import lru_cache

import pygame
import pygame.freetype

from game.content.fonts import FACES, font_file
from game.ui.art.cache import cached

ELLIPSIS = "…"
_RIGHT_TO_LEFT = {"arabic": "Arab", "hebrew": "Hebr"}


@lru_cache(maxsize=64)
def _font(face: str, size: int) -> pygame.font.Font:
    pygame.font.init()
    font = pygame.font.Font(font_file(face), size)
    if face in _RIGHT_TO_LEFT:
        font.set_direction(pygame.DIRECTION_RTL)
        font.set_script(_RIGHT_TO_LEFT[face])
    return font


@lru_cache(maxsize=len(FACES))
def _glyph_table(face: str) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(font_file(face), 12)


@lru_cache(maxsize=4096)
def _face_for(letter: str, face: str) -> str:
    """Fonts have no fallback of their own, so each letter goes to the first face that has it."""
    if letter.isascii():
        return face
    return next((one for one in FACES[FACES.index(face) :] if _glyph_table(one).get_metrics(letter)[0]), face)


def _runs(words: str, face: str) -> list[tuple[str, str]]:
    if words.isascii():
        return [(face, words)]
    runs: list[tuple[str, str]] = []
    for letter in words:
        own = runs[-1][0] if runs and letter == " " else _face_for(letter, face)
        if runs and runs[-1][0] == own:
            runs[-1] = (own, runs[-1][1] + letter)
        else:
            runs.append((own, letter))
    return runs


@lru_cache(maxsize=4096)
def width_of(words: str, face: str, size: int) -> int:
    return sum(_font(own, size).size(run)[0] for own, run in _runs(words, face))


@lru_cache(maxsize=2048)
def shorten(words: str, face: str, size: int, room: int) -> str:
    if width_of(words, face, size) <= room:
        return words
    fits, too_long = 0, len(words)
    while too_long - fits > 1:
        middle = (fits + too_long) // 2
        if width_of(words[:middle].rstrip() + ELLIPSIS, face, size) <= room:
            fits = middle
        else:
            too_long = middle
    return words[:fits].rstrip() + ELLIPSIS


@lru_cache(maxsize=1024)
def wrap(words: str, face: str, size: int, room: int) -> tuple[str, ...]:
    lines = []
    for paragraph in words.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and width_of(f"{line} {word}", face, size) > room:
                lines.append(line)
                line = ""
            line = f"{line} {word}" if line else word
            # A word that is too long by itself, such as a path, breaks where it must.
            while len(line) > 1 and width_of(line, face, size) > room:
                cut = max(1, len(shorten(line, face, size, room)) - 1)
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)


@cached
def lettering(words: str, face: str, size: int, colour: str, rim: str) -> pygame.Surface:
    """A strip whose middle is the middle of the capitals, whatever the face."""
    pad = max(1, size // 11) if rim else 0
    strip = pygame.Surface((width_of(words, face, size) + 2 * pad, round(size * 1.4) + 2 * pad), pygame.SRCALPHA)
    strip.fill((rim or colour) + "00")
    baseline = round(strip.height / 2 + size * 0.36)
    offsets = [pygame.Vector2(pad, 0).rotate(angle) for angle in range(0, 360, 30)] if rim else []
    for ink, shifts in ((rim, offsets), (colour, [pygame.Vector2()])):
        x = pad
        for own, run in _runs(words, face) if shifts else ():
            font = _font(own, size)
            if font.size(run)[0]:
                glyphs = font.render(run, True, ink)
                strip.fblits([(glyphs, (x + round(by.x), baseline - font.get_ascent() + round(by.y))) for by in shifts])
                x += glyphs.width
    return strip
