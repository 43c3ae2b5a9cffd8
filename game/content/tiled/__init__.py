"""Reads a Tiled map as a board and its picture."""

from game.content.tiled.reader import read_map

__all__ = ["read_map"]
