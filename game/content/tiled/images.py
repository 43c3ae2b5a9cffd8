"""The picture files that a map uses: their contents and true sizes."""

from dataclasses import dataclass
from pathlib import Path

from game.content.picture_files import Header, header_of
from game.content.tiled import limits
from game.content.tiled.document import Node
from game.content.watching import TooLarge, read_bytes


@dataclass(frozen=True, slots=True)
class Image:
    name: str
    data: bytes
    size: tuple[int, int]
    clear: str | None


class Images:
    def __init__(self) -> None:
        self._files: dict[Path, tuple[str, bytes, Header]] = {}

    def load(self, node: Node, owner: str) -> Image | None:
        """The picture of an <image> element, or None with a fault."""
        if not node.get("source"):
            node.fault(f"the picture of {owner} is embedded in the map; save it as a file and choose that in Tiled")
            return None
        path, title = node.beside("source"), f'the picture "{node.get("source")}" of {owner}'
        if path not in self._files and not self._read(node, path, title):
            return None
        name, data, header = self._files[path]
        # Tiled goes by the file, so the size noted in the map is stale once the picture has been replaced.
        size = header.size or (node.whole("width"), node.whole("height"))
        if not all(size):
            node.fault(f"the map does not give the size of {title}; open the map in Tiled and save it again")
            return None
        clear = node.colour("trans")
        return Image(name, data, size, f"#{bytes(clear[:3]).hex()}" if clear else None)

    def _read(self, node: Node, path: Path, title: str) -> bool:
        try:
            data = read_bytes(path, limits.MOST_PICTURE_BYTES)
        except OSError as error:
            missing = f"put it at {path}, or open the map in Tiled and locate the file"
            remedy = limits.PICTURES.remedy if isinstance(error, TooLarge) else missing
            node.fault(f"cannot read {title} ({error.strerror}); {remedy}")
            return False
        node.spend(limits.PICTURES, len(data))
        if (header := header_of(data)) is None:
            node.fault(f"{title} is not one that the game reads; save it as PNG, JPEG or SVG")
            return False
        node.spend(limits.PIXELS, header.pixels)
        self._files[path] = f"{len(self._files)}-{path.stem}{header.suffix}", data, header
        return True
