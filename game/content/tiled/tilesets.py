"""A map's tilesets, whether embedded or in files of their own."""

from dataclasses import dataclass, field

from game.content.tiled import limits
from game.content.tiled.document import Node, open_linked
from game.content.tiled.images import Image, Images
from game.modes.zone_map import Point


@dataclass(frozen=True, slots=True)
class Tileset:
    first_gid: int
    node: Node  # from the tileset's own file, if it has one
    sheet: Image | None = None
    tiles: dict[int, Node] = field(default_factory=dict)
    pictures: dict[int, Image] = field(default_factory=dict)  # of a collection of images
    broken: bool = False  # its fault is reported, so its tiles need none


def read_tileset(entry: Node, images: Images) -> Tileset:
    entry.spend(limits.TILESETS)
    first_gid = entry.whole("firstgid", 1, least=1)
    node = open_linked(entry, "source", "tileset") if "source" in entry.attrib else entry
    if node is None:
        return Tileset(first_gid, entry, broken=True)
    faults, title = len(node.problems), f'tileset "{node.get("name", "")}"'
    tiles = {tile.whole("id"): tile for tile in node.children("tile")}
    found = {number: images.load(image, title) for number, tile in tiles.items() for image in tile.children("image")}
    pictures = {number: image for number, image in found.items() if image}
    sheet = next((images.load(image, title) for image in node.children("image")), None)
    return Tileset(first_gid, node, sheet, tiles, pictures, broken=len(node.problems) > faults)


def tileset_of(gid: int, tilesets: list[Tileset]) -> Tileset | None:
    return max((each for each in tilesets if each.first_gid <= gid), key=lambda each: each.first_gid, default=None)


def anchor_of(tileset: Node) -> Point:
    """The point of a tile object that its position names, in fractions of its size."""
    alignment = tileset.get("objectalignment", "unspecified")
    if alignment == "unspecified":
        return 0.0, 1.0
    across = 0.0 if "left" in alignment else 1.0 if "right" in alignment else 0.5
    return across, 0.0 if "top" in alignment else 1.0 if "bottom" in alignment else 0.5
