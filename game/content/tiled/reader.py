"""Reads a map from start to end, and reports all its faults together."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.content.problems import FileError, Problem
from game.content.scenery import Scenery
from game.content.tiled.board import Sketch, read_board
from game.content.tiled.document import Node, open_map
from game.content.tiled.limits import MOST_FILE_BYTES
from game.content.tiled.mend import parse
from game.content.tiled.picture import read_picture
from game.content.watching import read_bytes
from game.modes.zone_map import ZoneMap

_SUFFIXES = (".tmx", ".tmj", ".xml", ".tsx", ".tx")


@dataclass(frozen=True)
class Survey:
    """All of a map that could be read, and its faults."""

    board: ZoneMap
    scenery: Scenery
    sketch: Sketch
    problems: tuple[Problem, ...]


def is_map_file(path: Path) -> bool:
    """Whether it is meant as a map, even in a form that is refused."""
    if path.suffix.lower() == ".json":
        with suppress(OSError):
            return b'"tilewidth"' in read_bytes(path, MOST_FILE_BYTES)
    return path.suffix.lower() in _SUFFIXES


def read_map(path: Path) -> tuple[ZoneMap, Scenery]:
    """Raises FileError with everything that is wrong with the map."""
    survey = survey_map(path)
    if survey.problems:
        raise FileError(*survey.problems)
    return survey.board, survey.scenery


def survey_map(path: Path) -> Survey:
    """Raises FileError only if nothing of the map can be read."""
    root, sketch = open_map(path), Sketch()
    _check_settings(root)
    parsed = parse(root)
    board, scenery = read_board(parsed, sketch), read_picture(parsed)
    return Survey(board, scenery, sketch, FileError(*root.problems).problems)


def _check_settings(root: Node) -> None:
    orientation = root.get("orientation", "orthogonal")
    if orientation != "orthogonal":
        root.fault(
            f"this map is {orientation}, which the game does not read; "
            "in Tiled, set Map > Map Properties > Orientation to Orthogonal"
        )
    if root.get("infinite") == "1" or root.child(".//chunk") is not None:
        root.fault(
            "this map is infinite, which the game does not read; in Tiled, untick Map > Map Properties > Infinite"
        )
