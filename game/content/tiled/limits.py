"""The most that one map may hold. Past one of these, reading stops at once."""

from collections import Counter
from dataclasses import dataclass

MOST_DEPTH = 60
MOST_FILE_BYTES = 10_000_000
MOST_PICTURE_BYTES = 50_000_000


@dataclass(frozen=True, slots=True)
class Limit:
    most: int
    what: str
    remedy: str

    @property
    def message(self) -> str:
        return f"this map has over {self.most:,} {self.what}; {self.remedy}"


_FLATTEN = "in Tiled, use File > Export As Image, and put that picture in an image layer"
TEXT = Limit(2 * MOST_FILE_BYTES, "bytes of text, with its tilesets and templates", _FLATTEN)
ELEMENTS = Limit(200_000, "XML elements, with its tilesets and templates", _FLATTEN)
LAYERS = Limit(500, "layers", "in Tiled, merge some with Layer > Merge Layer Down")
TILESETS = Limit(200, "tilesets", "in Tiled, remove those that it does not use")
OBJECTS = Limit(20_000, "objects", _FLATTEN)
CELLS = Limit(500_000, "cells in its tile layers", _FLATTEN)
REPEATS = Limit(100_000, "repeats of pictures", "use larger pictures in the image layers that repeat")
ZONES = Limit(250, "zones", "remove some")
LINKS = Limit(1_000, "links", "remove some")
POINTS = Limit(50_000, "points in its polygons and polylines", "draw simpler shapes")
PICTURES = Limit(100_000_000, "bytes of pictures", "use smaller pictures, or JPEG files")
PIXELS = Limit(64_000_000, "pixels in its pictures", "scale them down (8000 × 8000 is the most for one alone)")

Spent = Counter[Limit]
