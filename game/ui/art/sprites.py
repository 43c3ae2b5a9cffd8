"""A Pokémon's picture: standing, or cropped to a token."""

import io
from dataclasses import dataclass, field

import pygame

from game.content.figures import figure_for
from game.rules.sheet import Sheet
from game.ui.art.blitting import in_screen_order
from game.ui.art.cache import cached
from game.ui.art.pictures import fitted
from game.ui.art.shapes import icon
from game.ui.style import OUTLINE, SIDE_COLOURS, SIDE_SHAPES, TEXT

_TOKEN_GROUND = {"circle": "#ddd0ff", "diamond": "#ffe0bf", "hexagon": "#d5f5c4"}
_WHOLE = (0.5, 0.5, 0.5)


@dataclass(frozen=True, slots=True)
class Look:
    species: str
    types: tuple[str, ...]
    picture: str = ""
    content: bytes = field(default=b"", compare=False, repr=False)


def look_of(sheet: Sheet, pictures: dict[str, bytes]) -> Look:
    return Look(sheet.species, sheet.types, sheet.picture, pictures.get(sheet.picture, b""))


@cached
def _picture(look: Look, size: int) -> pygame.Surface:
    if look.content:
        return fitted(look.content, size)
    drawing = io.BytesIO(figure_for(look.species, look.types).svg)
    return in_screen_order(pygame.image.load_sized_svg(drawing, (size, size)))


@cached
def standing(look: Look, size: int, shaded: bool) -> pygame.Surface:
    """With a pale rim, because the dark outline vanishes on a dark scene. One that waits in a queue is shaded."""
    rim = max(1, size // 90)
    picture = _picture(look, max(1, size - 2 * rim))
    silhouette = picture.copy()
    silhouette.fill(("#8f86d6" if shaded else TEXT) + "00", special_flags=pygame.BLEND_RGB_ADD)
    silhouette.fill("#8f86d6" if shaded else TEXT, special_flags=pygame.BLEND_RGB_MIN)
    result = pygame.Surface((size, size), pygame.SRCALPHA)
    for angle in range(0, 360, 45):
        shift = pygame.Vector2(rim, 0).rotate(angle)
        result.blit(silhouette, (rim + round(shift.x), rim + round(shift.y)))
    if shaded:
        picture = picture.copy()
        picture.fill("#b4aed2", special_flags=pygame.BLEND_RGB_MULT)
    result.blit(picture, (rim, rim))
    return result


@cached
def token(look: Look, side: str, size: int, ring: str) -> pygame.Surface:
    """The face, in its side's shape and colour."""
    shape = SIDE_SHAPES[side]
    # A diamond fills only half of its square, so it is drawn larger to weigh the same.
    size = round(size * 1.14) if shape == "diamond" else size
    x, y, radius = _WHOLE if look.content else figure_for(look.species, look.types).face
    inner = round(size * 0.8)
    whole = _picture(look, max(1, round(inner * (0.42 if shape == "diamond" else 0.48) / radius)))
    face = icon(shape, inner, _TOKEN_GROUND[shape], "", 0).copy()
    face.blit(whole, (inner / 2 - x * whole.width, inner / 2 - y * whole.height))
    face.blit(icon(shape, inner, "#ffffff", "", 0), (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    result = icon(shape, size, ring or SIDE_COLOURS[side][0], OUTLINE, 6).copy()
    for layer in (face, icon(shape, inner, "", OUTLINE, 4)):
        result.blit(layer, layer.get_rect(center=result.get_rect().center))
    return result


@cached
def resized(picture: pygame.Surface, size: int) -> pygame.Surface:
    return pygame.transform.smoothscale(picture, (size, size))
