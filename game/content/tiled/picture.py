"""Tile layers, image layers and tile objects as stamps, placed as Tiled places them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from game.content.scenery import Box, Scenery, Stamp
from game.content.tiled import limits
from game.content.tiled.document import Node
from game.content.tiled.images import Image
from game.content.tiled.layers import Layer
from game.content.tiled.mend import Parsed
from game.content.tiled.tilesets import anchor_of, tileset_of
from game.modes.zone_map import Point

_MOST_REPEATS = 20_000


@dataclass(frozen=True, slots=True)
class _Tile:
    image: Image
    part: Box
    size: Point
    offset: Point
    flips: tuple[bool, bool, bool]  # transposed, x, y
    tileset: Node


def read_picture(parsed: Parsed) -> Scenery:
    picture = _Picture(parsed)
    stamps = tuple(stamp for layer, read in parsed.layers if layer.visible for stamp in picture.stamps(layer, read))
    background = parsed.root.colour("backgroundcolor")
    return Scenery(picture.size, f"#{bytes(background[:3]).hex()}" if background else None, stamps, picture.used)


class _Picture:
    def __init__(self, parsed: Parsed) -> None:
        self._parsed = parsed
        self._cell: tuple[int, int] = parsed.tmx.tilewidth, parsed.tmx.tileheight
        self._tiles: dict[int, _Tile | None] = {}
        self.size = parsed.tmx.width * self._cell[0], parsed.tmx.height * self._cell[1]
        self.used: dict[str, bytes] = {}

    def stamps(self, layer: Layer, read: Any) -> Iterator[Stamp]:
        if layer.node.tag == "imagelayer":
            return self._image_layer(layer)
        return self._tile_layer(layer, read) if layer.node.tag == "layer" else self._tile_objects(layer, read)

    def _image_layer(self, layer: Layer) -> Iterator[Stamp]:
        node = layer.node.child("image")
        if node is None or (not node.get("source") and not len(node)):
            return
        if not (image := self._parsed.images.load(node, layer.title)):
            return
        lefts, tops = (
            _repeats(layer.offset[axis] + layer.node.number(name), image.size[axis], self.size[axis], layer, name)
            for axis, name in enumerate("xy")
        )
        if len(lefts) * len(tops) > _MOST_REPEATS:
            node.fault(f"the picture of {layer.title} is too small to repeat over the whole map; use a larger one")
            return
        node.spend(limits.REPEATS, len(lefts) * len(tops))
        self.used[image.name] = image.data
        for top in tops:
            for left in lefts:
                yield Stamp(image.name, (left, top, *image.size), tint=_tint(layer), clear=image.clear)

    def _tile_layer(self, layer: Layer, read: Any) -> Iterator[Stamp]:
        order = self._parsed.root.get("renderorder", "right-down")
        across, down = -1 if "left" in order else 1, -1 if "up" in order else 1
        tint = _tint(layer)
        cells = sorted((cell for cell in read if cell[2]), key=lambda cell: (cell[1] * down, cell[0] * across))
        for column, row, gid in cells:
            if tile := self._tile(gid, layer.node, layer.title):
                size = self._cell if tile.tileset.get("tilerendersize") == "grid" else tile.size
                left, top, width, height = _fit(tile, size)
                if tile.flips[0]:
                    size, width, height = size[::-1], height, width
                left += layer.offset[0] + column * self._cell[0]
                top += layer.offset[1] + (row + 1) * self._cell[1] - size[1]
                yield self._stamp(tile, (left, top, width, height), 0.0, tint)

    def _tile_objects(self, layer: Layer, read: Any) -> Iterator[Stamp]:
        objects = list(zip(layer.node.children("object"), read, strict=True))
        if layer.node.get("draworder") != "index":
            objects.sort(key=lambda pair: pair[1].y)
        for node, placed in objects:
            if placed.gid and node.get("visible") != "0" and (tile := self._tile(placed.gid, node, "this object")):
                size = placed.width or tile.size[0], placed.height or tile.size[1]
                left, top, width, height = _fit(tile, size)
                anchor = anchor_of(tile.tileset)
                # Tiled turns an object about its anchor, and a stamp turns about its middle.
                middle = complex(left + width / 2 - anchor[0] * size[0], top + height / 2 - anchor[1] * size[1])
                middle *= complex(math.cos(math.radians(placed.rotation)), math.sin(math.radians(placed.rotation)))
                box = placed.x + middle.real - width / 2, placed.y + middle.imag - height / 2, width, height
                yield self._stamp(tile, box, placed.rotation % 360, _tint(layer, node.number("opacity", 1)))

    def _stamp(self, tile: _Tile, box: Box, turn: float, tint: tuple[int, int, int, int]) -> Stamp:
        self.used[tile.image.name] = tile.image.data
        return Stamp(tile.image.name, box, tile.part, *tile.flips, turn, tint, tile.image.clear)

    def _tile(self, gid: int, user: Node, title: str) -> _Tile | None:
        if gid not in self._tiles:
            self._tiles[gid] = self._find_tile(gid, user, title)
        return self._tiles[gid]

    def _find_tile(self, gid: int, user: Node, title: str) -> _Tile | None:
        """`gid` is pytmx's own number for a tile with its flips."""
        tmx = self._parsed.tmx
        number = tmx.tiledgidmap.get(gid, 0)
        tileset = tileset_of(number, self._parsed.tilesets)
        if tileset and tileset.sheet and tmx.images[gid]:
            image, rect = tileset.sheet, tmx.images[gid][1]
        elif tileset and number - tileset.first_gid in tileset.pictures:
            image, node = tileset.pictures[number - tileset.first_gid], tileset.tiles[number - tileset.first_gid]
            size = node.whole("width", image.size[0], least=1), node.whole("height", image.size[1], least=1)
            rect = node.whole("x"), node.whole("y"), *size
        else:
            if not (tileset and tileset.broken):
                user.fault(f"{title} uses tile {number}, which is in no tileset; in Tiled, erase or replace that tile")
            return None
        flags = dict(tmx.gidmap[number])[gid]
        flips = bool(flags.flipped_diagonally), bool(flags.flipped_horizontally), bool(flags.flipped_vertically)
        part = rect[0] / image.size[0], rect[1] / image.size[1], rect[2] / image.size[0], rect[3] / image.size[1]
        shift = tileset.node.child("tileoffset")
        offset = (0.0, 0.0) if shift is None else (shift.number("x"), shift.number("y"))
        return _Tile(image, part, rect[2:], offset, flips, tileset.node)


def _repeats(start: float, step: int, extent: int, layer: Layer, axis: str) -> list[float]:
    if layer.node.get(f"repeat{axis}") != "1":
        return [start]
    first = -(-start % step)
    return [first + step * count for count in range(min(math.ceil((extent - first) / step), _MOST_REPEATS + 1))]


def _fit(tile: _Tile, room: Point) -> Box:
    """Where a tile lands in a room whose top left corner is the origin."""
    scale_x, scale_y = room[0] / tile.size[0], room[1] / tile.size[1]
    if tile.tileset.get("fillmode") == "preserve-aspect-fit":
        scale_x = scale_y = min(scale_x, scale_y)
    width, height = tile.size[0] * scale_x, tile.size[1] * scale_y
    left, top = (room[0] - width) / 2 + tile.offset[0] * scale_x, (room[1] - height) / 2 + tile.offset[1] * scale_y
    return left, top, width, height


def _tint(layer: Layer, opacity: float = 1.0) -> tuple[int, int, int, int]:
    red, green, blue, alpha = (round(255 * share) for share in layer.tint)
    return red, green, blue, round(alpha * min(max(opacity, 0), 1))
