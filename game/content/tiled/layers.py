"""A map's layers in drawing order, with what their groups hand down to them."""

import zlib
from base64 import b64decode
from collections.abc import Iterator
from dataclasses import dataclass
from struct import error as struct_error

from game.content.tiled import limits
from game.content.tiled.document import Node
from game.content.tiled.library import pytmx
from game.modes.zone_map import Point

_LAYER_FORMAT = "in Tiled, set Map > Map Properties > Tile Layer Format to CSV"


@dataclass(frozen=True, slots=True)
class Layer:
    node: Node
    offset: Point = (0.0, 0.0)
    visible: bool = True
    tint: tuple[float, ...] = (1.0, 1.0, 1.0, 1.0)  # opacity is part of its alpha

    @property
    def title(self) -> str:
        return f'layer "{self.node.get("name", "")}"'


def flatten(root: Node) -> Iterator[Layer]:
    waiting = [Layer(root)]
    while waiting:
        layer = waiting.pop()
        if layer.node is root or layer.node.tag == "group":
            nodes = [
                node for node in layer.node.children() if node.tag in ("group", "layer", "imagelayer", "objectgroup")
            ]
            waiting.extend(_inside(layer, node) for node in reversed(nodes))
        else:
            yield layer


def _inside(group: Layer, node: Node) -> Layer:
    node.spend(limits.LAYERS)
    red, green, blue, alpha = node.colour("tintcolor") or (255, 255, 255, 255)
    own = red, green, blue, alpha * min(max(node.number("opacity", 1), 0), 1)
    layer = Layer(
        node,
        (group.offset[0] + node.number("offsetx"), group.offset[1] + node.number("offsety")),
        group.visible and node.get("visible") != "0",
        tuple(outer * inner / 255 for outer, inner in zip(group.tint, own, strict=True)),
    )
    if layer.visible and node.get("mode", "normal") != "normal":
        node.fault(f"{layer.title} has a blend mode, which the game does not draw; in Tiled, set its Mode to Normal")
    return layer


def has_readable_tiles(layer: Layer) -> bool:
    """Whether pytmx can read a tile layer; a fault says why not."""
    data = layer.node.child("data")
    if data is not None and data.child("chunk") is not None:
        return False  # reported once, as the map's Infinite setting
    if data is not None and data.get("compression") == "zstd":
        data.fault(f"{layer.title} is stored as Zstandard (zstd), which the game does not read; {_LAYER_FORMAT}")
        return False
    wanted = layer.node.whole("width", least=1) * layer.node.whole("height", least=1)
    layer.node.spend(limits.CELLS, wanted)
    if data is not None and "encoding" not in data.attrib:
        # pytmx does not read the format that has an element for each cell.
        data.attrib, data.text = {"encoding": "csv"}, ",".join(tile.get("gid", "0") for tile in data)
        del data[:]
    gids = [] if data is None else _unpack(data, wanted)
    if len(gids) != wanted or min(gids) < 0:
        (layer.node if data is None else data).fault(
            f"the tiles of {layer.title} are damaged: it should list {wanted} of them; "
            "restore an earlier copy of the map, or delete the layer"
        )
        return False
    return True


def _unpack(data: Node, wanted: int) -> list[int]:
    try:
        if data.get("compression"):
            # pytmx would inflate all of it, however far that runs past the layer's size.
            inflater = zlib.decompressobj(zlib.MAX_WBITS | 32)
            inflater.decompress(b64decode(data.text or ""), 4 * wanted + 1)
            if not inflater.eof or inflater.unused_data:
                return []
        return list(pytmx().unpack_gids((data.text or "").strip(), data.get("encoding"), data.get("compression")) or [])
    except (ValueError, OSError, EOFError, zlib.error, struct_error):
        return []
