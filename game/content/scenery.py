"""A map's picture as plain data, complete in itself so that a save can carry it."""

from dataclasses import dataclass
from typing import ClassVar

Box = tuple[float, float, float, float]  # left, top, width, height

WHOLE: Box = (0.0, 0.0, 1.0, 1.0)


@dataclass(frozen=True, slots=True)
class Stamp:
    """One image, or part of one, on the map. It is transposed, then flipped, then fitted to its box, then turned."""

    image: str  # a key of Scenery.images
    box: Box  # in map pixels
    part: Box = WHOLE  # in fractions of the image
    transposed: bool = False
    flip_x: bool = False
    flip_y: bool = False
    turn: float = 0.0  # degrees clockwise, about the middle of the box
    tint: tuple[int, int, int, int] = (255, 255, 255, 255)  # multiplies red, green, blue and alpha
    clear: str | None = None  # a colour of the image that counts as transparent


@dataclass(frozen=True, slots=True)
class Scenery:
    # Pydantic would otherwise store bytes as UTF-8, which a PNG is not.
    __pydantic_config__: ClassVar[dict[str, str]] = {"ser_json_bytes": "base64", "val_json_bytes": "base64"}

    size: tuple[int, int]
    background: str | None  # "#rrggbb"
    stamps: tuple[Stamp, ...]  # back to front
    images: dict[str, bytes]  # the contents of each file, by a name that ends in ".svg" if it is one
