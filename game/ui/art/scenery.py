"""Paints a map's picture at any size."""

import io
import math
import re
from dataclasses import replace

import pygame

from game.content.scenery import WHOLE, Scenery, Stamp

_NO_BACKGROUND = "#14112b"
_UNREADABLE = "#ff00ff"
_WHITE = (255, 255, 255, 255)
_LONGEST_SIDE = 6144
_FURTHEST = 2**22  # keeps Rects, and the part of a huge picture that is enlarged, within bounds

Size = tuple[int, int]


def paint_scenery(surface: pygame.Surface, scenery: Scenery, scale: float, offset: tuple[float, float]) -> None:
    """Fills the surface with the background, and draws the picture so that map point p lands at p * scale + offset."""
    surface.fill(scenery.background or _NO_BACKGROUND)
    press = _Press(scenery.images)
    view = surface.get_clip()
    for stamp in scenery.stamps:
        left, top, width, height = stamp.box
        # Rounding edges rather than sizes makes neighbouring tiles meet at any scale.
        x0, x1 = (math.floor(x * scale + offset[0] + 0.5) for x in (left, left + width))
        y0, y1 = (math.floor(y * scale + offset[1] + 0.5) for y in (top, top + height))
        if x1 <= x0 or y1 <= y0 or max(-x0, -y0, x1, y1) > _FURTHEST:
            continue
        place = pygame.Rect(x0, y0, x1 - x0, y1 - y0)
        if view.colliderect(place.inflate(place.h, place.w) if stamp.turn else place):
            _blit(surface, press, stamp, place)


def _blit(surface: pygame.Surface, press: "_Press", stamp: Stamp, place: pygame.Rect) -> None:
    zoom = math.ceil(max(place.size) / _LONGEST_SIDE)
    picture = press.picture(stamp, (max(place.w // zoom, 1), max(place.h // zoom, 1)))
    if zoom > 1:
        # At full size it would not fit in memory, so only the part in view is enlarged.
        whole = pygame.Rect(0, 0, picture.width * zoom, picture.height * zoom).move_to(center=place.center)
        view = surface.get_clip().move(-whole.x, -whole.y)
        part = picture.get_rect().clip(view.x // zoom, view.y // zoom, view.w // zoom + 2, view.h // zoom + 2)
        if not part:
            return
        place = pygame.Rect([length * zoom for length in part]).move(whole.topleft)
        picture = pygame.transform.smoothscale(picture.subsurface(part), place.size)
    surface.blit(picture, picture.get_rect(center=place.center), special_flags=pygame.BLEND_PREMULTIPLIED)


class _Press:
    """Makes each stamp's picture once for each size."""

    def __init__(self, images: dict[str, bytes]) -> None:
        self._images = images
        self._sheets: dict[tuple[str, str | None, Size | None], pygame.Surface] = {}
        self._pictures: dict[tuple[Stamp, Size], pygame.Surface] = {}

    def picture(self, stamp: Stamp, size: Size) -> pygame.Surface:
        key = replace(stamp, box=WHOLE), size
        if key not in self._pictures:
            self._pictures[key] = self._make(stamp, size)
        return self._pictures[key]

    def _make(self, stamp: Stamp, size: Size) -> pygame.Surface:
        if stamp.turn % 90:
            size = 2 * size[0], 2 * size[1]  # turning blurs, and halving it afterwards hides that
        picture = self._cut(stamp, (size[1], size[0]) if stamp.transposed else size)
        if stamp.transposed:
            picture = pygame.transform.flip(pygame.transform.rotate(picture, -90), True, False)
        if stamp.flip_x or stamp.flip_y:
            picture = pygame.transform.flip(picture, stamp.flip_x, stamp.flip_y)
        if stamp.tint != _WHITE:
            picture = picture.copy()
            picture.fill(pygame.Color(stamp.tint).premul_alpha(), special_flags=pygame.BLEND_RGBA_MULT)
        if stamp.turn % 90:
            return pygame.transform.rotozoom(picture, -stamp.turn, 0.5)
        return pygame.transform.rotate(picture, -stamp.turn) if stamp.turn else picture

    def _cut(self, stamp: Stamp, size: Size) -> pygame.Surface:
        sheet = self._sheet(stamp, size)
        left, top, width, height = stamp.part
        x0, x1 = (round(x * sheet.width) for x in (left, left + width))
        y0, y1 = (round(y * sheet.height) for y in (top, top + height))
        part = pygame.Rect(x0, y0, max(x1 - x0, 1), max(y1 - y0, 1)).clamp(sheet.get_rect()).clip(sheet.get_rect())
        picture = sheet.subsurface(part)
        return picture if picture.size == size else pygame.transform.smoothscale(picture, size)

    def _sheet(self, stamp: Stamp, size: Size) -> pygame.Surface:
        wanted = None
        if stamp.image.endswith(".svg"):
            width, height = (min(round(size[axis] / stamp.part[2 + axis]), _LONGEST_SIDE) for axis in (0, 1))
            wanted = width, height
        key = stamp.image, stamp.clear, wanted
        if key not in self._sheets:
            self._sheets[key] = _load(self._images[stamp.image], wanted, stamp.clear)
        return self._sheets[key]


def _load(data: bytes, svg_size: Size | None, clear: str | None) -> pygame.Surface:
    try:
        if svg_size:
            image = pygame.image.load_sized_svg(io.BytesIO(_stretched(data, svg_size)), svg_size)
        else:
            image = pygame.image.load(io.BytesIO(data))
    except pygame.error:
        image = pygame.Surface((1, 1))
        image.fill(_UNREADABLE)
    if clear:
        image.set_colorkey(clear)
    # A plain copy into pygame's own pixel order, which blits ten times faster; convert() would need a display.
    image.set_alpha(None)
    sheet = pygame.Surface(image.size, pygame.SRCALPHA)
    sheet.blit(image, (0, 0))
    return sheet.premul_alpha()  # or scaling would smear the colour of clear pixels into the edges


def _stretched(svg: bytes, size: Size) -> bytes:
    """The same drawing at exactly this size; by itself pygame keeps the proportions, and misses it."""
    tag = re.search(rb"<svg\s[^>]*>", svg)
    if tag is None:
        return svg
    attributes = {key: value for key, _, value in re.findall(rb"""([\w:-]+)\s*=\s*(["'])(.*?)\2""", tag[0], re.DOTALL)}
    if b"viewBox" not in attributes:
        sides = b" ".join(attributes.get(key, b"").removesuffix(b"px") for key in (b"width", b"height"))
        if not re.fullmatch(rb"[\d.]+ [\d.]+", sides):
            return svg
        attributes[b"viewBox"] = b"0 0 " + sides
    attributes |= {b"width": b"%d" % size[0], b"height": b"%d" % size[1], b"preserveAspectRatio": b"none"}
    root = b"<svg %s>" % b" ".join(b'%s="%s"' % pair for pair in attributes.items())
    return svg[: tag.start()] + root + svg[tag.end() :]
