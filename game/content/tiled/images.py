"""The picture files that a map uses: their contents and true sizes."""

import re
import struct
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from game.content.tiled.document import Node, finite

_PNG = b"\x89PNG\r\n\x1a\n"
_PIXEL_FORMATS = (_PNG, b"\xff\xd8", b"GIF8", b"BM", b"RIFF")


@dataclass(frozen=True, slots=True)
class Image:
    name: str
    data: bytes
    size: tuple[int, int]
    clear: str | None


class Images:
    def __init__(self) -> None:
        self._names: dict[Path, str] = {}

    def load(self, node: Node) -> Image | None:
        """The picture of an <image> element, or None with a fault."""
        source, path = node.get("source"), node.beside("source")
        if not source:
            node.fault("this picture is embedded in the map; save it as a file and choose that file in Tiled")
            return None
        try:
            data = path.read_bytes()
        except OSError as error:
            node.fault(
                f'cannot read the picture "{source}" ({error.strerror}); '
                f"put it at {path}, or open the map in Tiled and locate the file"
            )
            return None
        svg = None if data.startswith(_PIXEL_FORMATS) else _svg_root(data)
        if svg is None and not data.startswith(_PIXEL_FORMATS):
            node.fault(f'"{source}" is not a picture that the game reads; save it as PNG, JPEG or SVG')
            return None
        # Tiled goes by the file, so the size noted in the map is stale once the picture has been replaced.
        size = (_png_size(data) if svg is None else _svg_size(svg)) or (node.whole("width"), node.whole("height"))
        if not all(size):
            node.fault(f'the map does not give the size of "{source}"; open the map in Tiled and save it again')
            return None
        name = self._names.setdefault(path, f"{len(self._names)}-{path.stem}{'.pixels' if svg is None else '.svg'}")
        clear = node.colour("trans")
        return Image(name, data, size, f"#{bytes(clear[:3]).hex()}" if clear else None)


def _png_size(data: bytes) -> tuple[int, int] | None:
    return struct.unpack(">II", data[16:24]) if data.startswith(_PNG) and len(data) >= 24 else None


def _svg_root(data: bytes) -> ElementTree.Element | None:
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError, ValueError):
        return None
    return root if re.fullmatch(r"(\{.*\})?svg", root.tag) else None


def _svg_size(root: ElementTree.Element) -> tuple[int, int] | None:
    width, height = (finite(root.get(key, "").removesuffix("px")) for key in ("width", "height"))
    return (round(width), round(height)) if width and height and min(width, height) >= 1 else None
