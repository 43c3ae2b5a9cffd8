"""Users' own pictures."""

import io
from pathlib import Path

import pygame

from game.content.encounter.loading import Encounter
from game.content.problems import FileError, Problem
from game.content.scenery import Scenery
from game.ui.art.scenery import paint_scenery

_PIXEL_ART = 128  # a picture no larger than this keeps its hard edges


def decode(content: bytes) -> pygame.Surface:
    picture = pygame.image.load(io.BytesIO(content))
    with_alpha = pygame.Surface(picture.get_size(), pygame.SRCALPHA)
    with_alpha.blit(picture, (0, 0))
    return with_alpha


def fitted(content: bytes, size: int) -> pygame.Surface:
    """The picture without its empty margin, standing on the bottom edge of a square, as a figure does."""
    picture = decode(content)
    if (drawn := picture.get_bounding_rect()).size != (0, 0):
        picture = picture.subsurface(drawn)
    room = pygame.Rect(0, 0, size, size).inflate(-size // 12, -size // 12)
    if max(picture.get_size()) <= _PIXEL_ART:
        picture = pygame.transform.scale_by(picture, max(1, -(-size // max(picture.get_size()))))
    place = picture.get_rect().fit(room)
    place.size, place.bottom = (max(1, place.width), max(1, place.height)), room.bottom
    square = pygame.Surface((size, size), pygame.SRCALPHA)
    square.blit(pygame.transform.smoothscale(picture, place.size), place)
    return square


def check_pictures(encounter: Encounter, path: Path) -> None:
    problems = []
    for key, content in encounter.art.pictures.items():
        try:
            decode(content)
        except pygame.error:
            problems.append(encounter.picture_places[key].problem("this is not a picture; use a PNG, JPEG or SVG file"))
    if problems:
        raise FileError(*problems)
    if encounter.art.scenery:
        check_scenery(encounter.art.scenery, path)


def check_scenery(scenery: Scenery, path: Path) -> None:
    try:
        paint_scenery(pygame.Surface((32, 32)), scenery, 32 / max(scenery.size), (0, 0))
    except pygame.error as error:
        raise FileError(Problem(str(path), 1, f"a picture of the map is damaged ({error}); export it again")) from None
