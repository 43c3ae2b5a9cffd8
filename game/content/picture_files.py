"""What a picture file is and how large, from its header, so that a huge one is refused before it is decoded."""

import io
import re
from dataclasses import dataclass
from xml.etree import ElementTree

_SIGNATURES = {b"\x89PNG": ".png", b"\xff\xd8": ".jpg", b"GIF8": ".gif", b"BM": ".bmp", b"RIFF": ".webp"}
_PIXELS = re.compile(r"([1-9]\d{0,8}(?:\.\d*)?)(?:px)?")


@dataclass(frozen=True, slots=True)
class Header:
    suffix: str
    size: tuple[int, int] | None  # None for an SVG that gives none in pixels

    @property
    def is_drawing(self) -> bool:
        return self.suffix == ".svg"

    @property
    def pixels(self) -> int:
        """How many it takes to decode. A drawing is made at the size that is wanted."""
        return self.size[0] * self.size[1] if self.size and not self.is_drawing else 0


def header_of(content: bytes) -> Header | None:
    """None if it is no picture that the game reads."""
    suffix = next((suffix for start, suffix in _SIGNATURES.items() if content.startswith(start)), None)
    if suffix is None:
        return _svg_header(content)
    import imagesize  # slow to load, and the shipped art has no need of it

    width, height = imagesize.get(io.BytesIO(content), exif_rotation=False)
    return Header(suffix, (width, height)) if min(width, height) > 0 else None


def _svg_header(content: bytes) -> Header | None:
    try:
        root = ElementTree.fromstring(content)
    except (ElementTree.ParseError, LookupError, ValueError):
        return None
    if not re.fullmatch(r"(\{.*\})?svg", root.tag):
        return None
    width, height = (_PIXELS.fullmatch(root.get(key, "").strip()) for key in ("width", "height"))
    return Header(".svg", (round(float(width[1])), round(float(height[1]))) if width and height else None)
