"""Users' own pictures."""

import io
from pathlib import Path

import pygame

from game.content.encounter.loading import Encounter
from game.content.picture_files import header_of
from game.content.problems import FileError, Problem
from game.content.scenery import Scenery
from game.ui.art.shapes import panel

MOST_SPRITE_SIDE = 4096
_DRAWING_SIZE = (512, 512)
_LARGEST = 1024  # more than any figure is drawn at
_FLAT = 24  # how far a background may stray from one colour, as a JPEG's does
_PIXEL_ART = 128  # a picture no larger than this keeps its hard edges


def _load(content: bytes) -> pygame.Surface:
    header, file = header_of(content), io.BytesIO(content)
    drawing = header is not None and header.is_drawing
    return pygame.image.load_sized_svg(file, _DRAWING_SIZE) if drawing else pygame.image.load(file)


def decode(content: bytes) -> pygame.Surface:
    picture = _load(content)
    with_alpha = pygame.Surface(picture.get_size(), pygame.SRCALPHA)
    with_alpha.blit(picture, (0, 0))
    return with_alpha


def _without_ground(picture: pygame.Surface) -> pygame.Surface:
    """One with no transparency loses a flat background, or else its corners."""
    if max(picture.size) > _LARGEST:
        picture = pygame.transform.smoothscale_by(picture, _LARGEST / max(picture.size))
    box = picture.get_rect()
    corners = [(x, y) for x in (0, box.right - 1) for y in (0, box.bottom - 1)]
    if min(box.size) < 8 or any(picture.get_at(corner).a < 255 for corner in corners):
        return picture
    alike = pygame.mask.from_threshold(picture, picture.get_at((0, 0)), (_FLAT, _FLAT, _FLAT, 255))
    ground = alike.connected_component((0, 0))
    if all(map(ground.get_at, corners)) and ground.count() < 0.98 * box.width * box.height:
        return ground.to_surface(picture, setcolor=(0, 0, 0, 0), unsetcolor=None)
    picture.blit(panel(box.size, "#ffffff", "", min(box.size) // 5, 1, False), special_flags=pygame.BLEND_RGBA_MIN)
    return picture


def fitted(content: bytes, size: int) -> pygame.Surface:
    """The picture without its empty margin, standing on the bottom edge of a square, as a figure does."""
    picture = _without_ground(decode(content))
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
    faults = {key: _sprite_fault(encounter.art.pictures[key]) for key in encounter.picture_places}
    problems = [encounter.picture_places[key].problem(fault) for key, fault in faults.items() if fault]
    problems += damaged_pictures(encounter.art.scenery, path) if encounter.art.scenery else ()
    if problems:
        raise FileError(*problems)


def _sprite_fault(content: bytes) -> str | None:
    header = header_of(content)
    if header and header.pixels > MOST_SPRITE_SIDE**2:
        return f"this picture has more pixels than {MOST_SPRITE_SIDE} × {MOST_SPRITE_SIDE}; scale it down"
    if header is None or _is_damaged(content):
        return "this is not a picture, or it is damaged; use a PNG, JPEG or SVG file"
    return None


def damaged_pictures(scenery: Scenery, path: Path) -> list[Problem]:
    """The map's reader has seen only their headers, though all of an SVG."""
    return [
        Problem(str(path), 1, f'the map\'s picture "{name.partition("-")[2]}" is damaged; export it again')
        for name, content in scenery.images.items()
        if not name.endswith(".svg") and _is_damaged(content)
    ]


def _is_damaged(content: bytes) -> bool:
    try:
        _load(content)
    except pygame.error:
        return True
    return False
