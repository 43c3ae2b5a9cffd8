"""What an object inherits from its template and its tile, which pytmx does not apply."""

from dataclasses import replace

from game.content.tiled.document import Node, open_linked
from game.content.tiled.images import Images
from game.content.tiled.tilesets import Tileset, read_tileset, tileset_of

SHAPES = ("ellipse", "point", "polygon", "polyline", "capsule", "text")

_TILE_BITS = (1 << 28) - 1  # the bits above are flips
_SPARE_GIDS = 1 << 20


def complete(node: Node, root: Node, tilesets: list[Tileset], images: Images) -> None:
    """Writes into an object all that it inherits, with its class under `type`."""
    _unify_class(node)
    template = open_linked(node, "template", "template") if "template" in node.attrib else None
    if template is not None and (model := template.child("object")) is not None:
        _unify_class(model)
        if "gid" in model.attrib and "gid" not in node.attrib and (entry := template.child("tileset")) is not None:
            shift = _first_gid_in_map(entry, root, tilesets, images) - entry.whole("firstgid", 1)
            model.set("gid", str(model.whole("gid") + shift))
        node.attrib = {key: value for key, value in model.items() if key not in ("x", "y")} | node.attrib
        if shape_of(node) is None and (shape := shape_of(model)) is not None:
            node.append(shape)
        _inherit_properties(node, model)
    gid = node.whole("gid") & _TILE_BITS
    if (tileset := tileset_of(gid, tilesets)) and (tile := tileset.tiles.get(gid - tileset.first_gid)) is not None:
        node.attrib.setdefault("type", tile.get("type") or tile.get("class", ""))
        _inherit_properties(node, tile)


def shape_of(node: Node) -> Node | None:
    return next((child for child in node.children() if child.tag in SHAPES), None)


def _unify_class(node: Node) -> None:
    # Tiled 1.9 alone writes `class`.
    if kind := node.attrib.pop("class", "") or node.attrib.pop("type", ""):
        node.set("type", kind)


def _inherit_properties(node: Node, model: Node) -> None:
    # The last property of a name wins, so inherited ones go first.
    node[:0] = model.findall("properties")


def _first_gid_in_map(entry: Node, root: Node, tilesets: list[Tileset], images: Images) -> int:
    """A template numbers its tile by its own list of tilesets, not the map's."""
    path = entry.beside("source").resolve()
    for tileset in tilesets:
        if tileset.node.file != root.file and tileset.node.file.resolve() == path:
            return tileset.first_gid
    first_gid = max((tileset.first_gid for tileset in tilesets), default=1) + _SPARE_GIDS
    tilesets.append(replace(read_tileset(entry, images), first_gid=first_gid))
    return first_gid
