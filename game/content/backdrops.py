"""The scenery behind a Star Battle: each theme's table and the SVG props that it names."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from game.content.paths import ASSETS
from game.content.problems import suggestion

BACKDROPS = ("hideout", "nest", "dungeon")

_SVG = re.compile(r'<svg[^>]*viewBox="0 0 (\d+) (\d+)"[^>]*>(.*)</svg>', re.DOTALL)


@dataclass(frozen=True, slots=True)
class Prop:
    """A drawing, measured in pixels of a 1080p screen. Its `currentColor` stands for the colour of a lane."""

    width: int
    height: int
    markup: str


@dataclass(frozen=True, slots=True)
class Paving:
    """One floor tile seen from above, and how it repeats."""

    size: tuple[float, float]
    stagger: tuple[float, float]  # in tiles: how far odd rows slide across, and odd columns along
    outline: tuple[tuple[float, float], ...]  # in tiles


@dataclass(frozen=True, slots=True)
class Backdrop:
    ground: str
    lane_colours: tuple[str, ...]
    rail_dashes: str
    paving: Paving
    wall: Prop
    skirting: Prop
    garland: Prop
    door: Prop
    lamp: Prop
    footlight: Prop
    landmark: Prop  # the one feature that appears only once
    divider: Prop  # between two features
    decals: tuple[Prop, ...]  # on the doors
    features: tuple[Prop, ...]  # on a wide stretch of wall
    fillers: tuple[Prop, ...]  # on a narrow one
    clutter: tuple[Prop, ...]  # on the ground


@cache
def load_backdrop(theme: str) -> Backdrop:
    if theme not in BACKDROPS:
        raise ValueError(f"there is no backdrop called {theme!r}; {suggestion(theme, BACKDROPS)}")
    folder = ASSETS / "backdrops" / theme
    table = yaml.safe_load((folder / "theme.yaml").read_bytes())
    paving = table["paving"]

    def props(key: str) -> tuple[Prop, ...]:
        return tuple(_prop(folder, name) for name in table[key])

    return Backdrop(
        ground=table["ground"],
        lane_colours=tuple(table["lane_colours"]),
        rail_dashes=table["rail_dashes"],
        paving=Paving(tuple(paving["size"]), tuple(paving["stagger"]), tuple(map(tuple, paving["outline"]))),
        wall=_prop(folder, "wall"),
        skirting=_prop(folder, "skirting"),
        garland=_prop(folder, "garland"),
        door=_prop(folder, "door"),
        lamp=_prop(folder, "lamp"),
        footlight=_prop(folder, "footlight"),
        landmark=_prop(folder, "landmark"),
        divider=_prop(folder, table["divider"]),
        decals=props("decals"),
        features=props("features"),
        fillers=props("fillers"),
        clutter=props("clutter"),
    )


def _prop(folder: Path, name: str) -> Prop:
    path = folder / f"{name}.svg"
    found = _SVG.search(path.read_text(encoding="utf-8"))
    if not found:
        raise ValueError(f'{path} needs a viewBox of the form "0 0 width height", in whole numbers')
    return Prop(int(found[1]), int(found[2]), found[3])
