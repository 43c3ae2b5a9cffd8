"""Casts an original stand-in figure for a species, and dresses it in that species' colours and ornament."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import yaml

from game.content.figure_paint import pin, recolour
from game.content.names import fold, without_form
from game.content.paths import ASSETS

_FOLDER = ASSETS / "figures"
_SIZE = 256
_PLAIN_TYPE = "Normal"


@dataclass(frozen=True, slots=True)
class Figure:
    svg: bytes
    # Centre x, centre y and radius, as fractions of the picture: the crop that map tokens show.
    face: tuple[float, float, float]


@dataclass(frozen=True, slots=True)
class _Costume:
    """A colour left out stays as drawn; an ornament left out is that of the first type."""

    figure: str
    coat: str | None = None
    trim: str | None = None
    ornament: str | None = None


@cache
def figure_for(species: str, types: tuple[str, ...]) -> Figure:
    """Any name and any types get a figure, and the same one on every machine."""
    known = tuple(kind for kind in types if kind in _table("types")) or (_PLAIN_TYPE,)
    costume = _cast(species, known)
    body = _table("bodies")[costume.figure]
    svg = _drawing("bodies", costume.figure)
    svg = recolour(svg, [(body[part], new) for part, new in (("coat", costume.coat), ("trim", costume.trim)) if new])
    svg = pin(svg, _drawing("ornaments", (costume.ornament or known[0]).lower()), *body["anchor"])
    x, y, radius = body["face"]
    return Figure(svg.encode(), (x / _SIZE, y / _SIZE, radius / _SIZE))


def _cast(species: str, types: tuple[str, ...]) -> _Costume:
    name = fold(species)
    if name in _costumes():
        return _costumes()[name]
    first, last = _table("types")[types[0]], _table("types")[types[-1]]
    costume = _Costume(
        figure=_pick([figure for kind in types for figure in _table("types")[kind]["figures"]], name, "figure"),
        coat=_pick(first["coats"], name, "coat"),
        trim=_pick(last["trims"], name, "trim"),
    )
    # "Meowth (Alolan Form)" is still a cat, in the colours of its own types.
    base = fold(without_form(species))
    return replace(costume, figure=_figures().get(base, costume.figure))


def _pick(options: Sequence[str], name: str, purpose: str) -> str:
    # hash() is salted per process, so a replay would show other figures.
    digest = hashlib.sha256(f"{purpose}:{name}".encode()).digest()
    return options[int.from_bytes(digest[:4]) % len(options)]


@cache
def _costumes() -> dict[str, _Costume]:
    return {fold(species): _Costume(**row) for species, row in _table("cast").items()}


@cache
def _figures() -> dict[str, str]:
    kin = {fold(species): figure for figure, names in _table("kin").items() for species in names}
    return kin | {name: costume.figure for name, costume in _costumes().items()}


@cache
def _table(name: str) -> dict[str, Any]:
    table: dict[str, Any] = yaml.load((_FOLDER / f"{name}.yaml").read_bytes(), yaml.CSafeLoader)
    return table


def _drawing(folder: str, name: str) -> str:
    return (_FOLDER / folder / f"{name}.svg").read_text(encoding="utf-8")
