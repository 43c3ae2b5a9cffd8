"""Reads a Tiled map as a board and its picture."""

from game.content.tiled.reader import Survey, is_map_file, read_map, survey_map

__all__ = ["Survey", "is_map_file", "read_map", "survey_map"]
