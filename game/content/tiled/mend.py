"""Hands pytmx a plain tree that it reads rightly: flat layers, embedded tilesets, and checked numbers."""

from dataclasses import dataclass
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.content.tiled import limits
from game.content.tiled.document import Node, finite
from game.content.tiled.images import Images
from game.content.tiled.layers import Layer, flatten, has_readable_tiles
from game.content.tiled.library import pytmx
from game.content.tiled.objects import complete, shape_of
from game.content.tiled.tilesets import Tileset, read_tileset


@dataclass(frozen=True, slots=True)
class Parsed:
    root: Node
    tmx: Any  # pytmx.TiledMap
    tilesets: list[Tileset]
    layers: list[tuple[Layer, Any]]  # back to front, each with pytmx's reading of it; None for an image layer
    images: Images


def parse(root: Node) -> Parsed:
    images = Images()
    tilesets = [read_tileset(entry, images) for entry in root.children("tileset")]
    layers = [layer for layer in flatten(root) if layer.node.tag != "layer" or has_readable_tiles(layer)]
    plain = Element("map", _whole(root, "width", "height", "tilewidth", "tileheight", least=1))
    for index, layer in enumerate(layers):
        if layer.node.tag == "layer":
            size = _whole(layer.node, "width", "height", least=1)
            SubElement(plain, "layer", size, name=str(index)).extend(layer.node.children("data"))
        elif layer.node.tag == "objectgroup":
            group = SubElement(plain, "objectgroup", name=str(index))
            for node in layer.node.children("object"):
                node.spend(limits.OBJECTS)
                complete(node, root, tilesets, images)
                group.append(_plain_object(node, layer))
    plain.extend([_plain_tileset(tileset) for tileset in tilesets])
    tmx = pytmx().TiledMap(invert_y=False, load_all=False)
    tmx.filename = ""
    tmx.parse_xml(plain)
    return Parsed(root, tmx, tilesets, [(layer, tmx.layernames.get(str(i))) for i, layer in enumerate(layers)], images)


def _whole(node: Node, *keys: str, least: int = 0) -> dict[str, str]:
    return {key: str(node.whole(key, least=least)) for key in keys}


def _plain_object(node: Node, layer: Layer) -> Element:
    numbers = {key: node.number(key) for key in ("x", "y", "width", "height", "rotation")}
    numbers["x"] += layer.offset[0]
    numbers["y"] += layer.offset[1]
    plain = Element("object", {key: str(value) for key, value in numbers.items()} | _whole(node, "gid"))
    shape = shape_of(node)
    if shape is not None and shape.tag in ("polygon", "polyline"):
        pairs = [pair.split(",") for pair in shape.get("points", "").split()]
        shape.spend(limits.POINTS, len(pairs))
        if pairs and all(len(pair) == 2 and None not in map(finite, pair) for pair in pairs):
            plain.append(shape)
        else:
            shape.fault(f"the points of this {shape.tag} are damaged; delete it and draw it again in Tiled")
            SubElement(plain, shape.tag, points="0,0")
    return plain


def _plain_tileset(tileset: Tileset) -> Element:
    plain = Element("tileset", firstgid=str(tileset.first_gid))
    if tileset.sheet:
        plain.attrib |= _whole(tileset.node, "tilewidth", "tileheight", least=1)
        plain.attrib |= _whole(tileset.node, "margin", "spacing")
        # pytmx adds the margin to the sheet's size, and so can find a column too many.
        width, height = (str(side - tileset.node.whole("margin")) for side in tileset.sheet.size)
        SubElement(plain, "image", source=tileset.sheet.name, width=width, height=height)
    return plain
