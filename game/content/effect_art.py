"""The shapes and recipes of moves, flourishes and weather, from assets/effects."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import yaml

from game.content.paths import ASSETS

Colours = tuple[str, str]  # the body, and its highlight

_FOLDER = ASSETS / "effects"
_BODY, _HIGHLIGHT = "#ff00ff", "#00ffff"  # stand-ins that the shapes are drawn in


@dataclass(frozen=True, slots=True)
class Layer:
    """Copies of one shape in one motion. Lengths are in figure widths, and angles in degrees clockwise."""

    shape: str
    motion: str
    colours: Colours
    size: float
    count: int = 1
    reach: float = 0  # how far the motion carries or spreads them
    x: float = 0
    y: float = 0
    angle: float = 0
    spin: float = 0
    aimed: bool = False  # the shape's top points the way it is going
    start: float = 0  # the part of the effect in which it shows
    stop: float = 1


@dataclass(frozen=True, slots=True)
class Effect:
    flight: tuple[Layer, ...]
    impact: tuple[Layer, ...]


@dataclass(frozen=True, slots=True)
class Scatter:
    """Copies of one shape strewn over the board."""

    shape: str
    colours: Colours
    count: int
    size: float  # pixels at 1080p
    angle: float = 0
    opacity: float = 0.7
    top: float = 0  # the share of the board's height left clear above them
    drift: tuple[float, float] = (0, 0)  # how far a gust carries them, in board heights


@dataclass(frozen=True, slots=True)
class Sky:
    tint: str
    rays: int
    scatter: tuple[Scatter, ...]


@cache
def effects(book: str) -> dict[str, Effect]:
    """The recipes in `moves` or `flourishes`."""
    return {
        name: Effect(*(tuple(Layer(**part) for part in _parts(entry, key)) for key in ("flight", "impact")))
        for name, entry in _read(book).items()
    }


@cache
def skies() -> dict[str, Sky]:
    return {
        name: Sky(entry["colours"][0], entry.get("rays", 0), tuple(Scatter(**p) for p in _parts(entry, "scatter")))
        for name, entry in _read("weather").items()
    }


def shape_svg(shape: str, colours: Colours, angle: float) -> bytes:
    """A shape painted and turned. Each fits a circle of radius 50, so that turning never crops it."""
    drawing = _drawing(shape).replace(_BODY, colours[0]).replace(_HIGHLIGHT, colours[1])
    return drawing.replace("<g ", f'<g transform="rotate({angle})" ', 1).encode()


@cache
def _drawing(shape: str) -> str:
    return (_FOLDER / "shapes" / f"{shape}.svg").read_text(encoding="utf-8")


def _read(book: str) -> Any:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)  # the first effect is read mid-animation
    return yaml.load((_FOLDER / f"{book}.yaml").read_bytes(), loader)


def _parts(entry: dict[str, Any], key: str) -> list[dict[str, Any]]:
    parts = ({"colours": entry["colours"], **part} for part in entry.get(key, ()))
    return [{k: tuple(v) if isinstance(v, list) else v for k, v in part.items()} for part in parts]
