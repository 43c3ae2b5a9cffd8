"""Reads a map from start to end, and reports all its faults together."""

from pathlib import Path

from game.content.problems import FileError
from game.content.scenery import Scenery
from game.content.tiled.board import read_board
from game.content.tiled.document import Node, open_map
from game.content.tiled.mend import parse
from game.content.tiled.picture import read_picture
from game.modes.zone_map import ZoneMap


def read_map(path: Path) -> tuple[ZoneMap, Scenery]:
    """Raises FileError with everything that is wrong with the map."""
    root = open_map(path)
    _check_settings(root)
    parsed = parse(root)
    board, scenery = read_board(parsed), read_picture(parsed)
    if root.problems:
        raise FileError(*root.problems)
    return board, scenery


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
