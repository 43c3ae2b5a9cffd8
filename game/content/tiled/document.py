"""Tiled's XML files as trees whose elements know their file and line."""

import math
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import cast
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.content.problems import FileError, Problem
from game.content.tiled import limits
from game.content.watching import TooLarge, read_bytes

Colour = tuple[int, int, int, int]

_FORMATS = {"map": "Tiled map files (*.tmx)", "tileset": "Tiled tileset files (*.tsx)", "template": "XML (*.tx)"}
_LARGEST_NUMBER = 2**32


class OverLimit(FileError):
    """Unlike other faults, it ends the reading."""


class Node(Element):
    file: Path
    line: int
    problems: list[Problem]  # one list for a map and every file that it draws on
    spent: limits.Spent  # likewise

    def spend(self, limit: limits.Limit, amount: int = 1) -> None:
        self.spent[limit] += amount
        if self.spent[limit] > limit.most:
            raise OverLimit(Problem(str(self.file), self.line, limit.message))

    def fault(self, message: str) -> None:
        self.problems.append(Problem(str(self.file), self.line, message))

    def children(self, path: str = "*") -> Iterator["Node"]:
        return cast(Iterator[Node], self.iterfind(path))

    def child(self, path: str) -> "Node | None":
        return next(self.children(path), None)

    def beside(self, key: str) -> Path:
        """The file that an attribute names."""
        return Path(os.path.normpath(self.file.parent / self.get(key, "")))

    def number(self, key: str, default: float = 0.0) -> float:
        value = finite(self.get(key, str(default)))
        if value is None:
            self.fault(f'{key}="{self.get(key)}" is not a usable number; write one such as 12 or 12.5')
        return default if value is None else value

    def whole(self, key: str, default: int = 0, least: int = 0) -> int:
        value = finite(self.get(key, str(default)))
        if value is None or value < least or not value.is_integer():
            self.fault(f'<{self.tag}> has {key}="{self.get(key, "")}"; write a whole number of {least} or more')
            return max(default, least)
        return int(value)

    def colour(self, key: str) -> Colour | None:
        text = self.get(key, "").removeprefix("#")
        if re.fullmatch(r"([0-9a-fA-F]{2}){3,4}", text):
            alpha, red, green, blue = bytes.fromhex(text.rjust(8, "f"))
            return red, green, blue, alpha
        if text:
            self.fault(f'{key}="{self.get(key)}" is not a colour; write one such as #17629e')
        return None


def finite(text: str) -> float | None:
    try:
        value = float(text)
    except ValueError:
        return None
    return value if math.isfinite(value) and abs(value) < _LARGEST_NUMBER else None


def open_map(path: Path) -> Node:
    try:
        return _parse(path, "map", [], limits.Spent())
    except OSError as error:
        raise FileError(Problem(str(path), 1, f"cannot read this map ({error.strerror}); check its path")) from None


def open_linked(node: Node, key: str, tag: str) -> Node | None:
    """The tileset or template that an attribute names, or None with a fault."""
    try:
        return _parse(node.beside(key), tag, node.problems, node.spent)
    except OSError as error:
        node.fault(
            f'cannot read the {tag} "{node.get(key)}" ({error.strerror}); '
            f"put it at {node.beside(key)}, or open the map in Tiled and locate the file"
        )
    except OverLimit:
        raise
    except FileError as error:
        node.problems.extend(error.problems)
    return None


def _parse(path: Path, tag: str, problems: list[Problem], spent: limits.Spent) -> Node:
    try:
        data = read_bytes(path, limits.MOST_FILE_BYTES)
    except TooLarge as error:
        remedy = "in Tiled, set Map > Map Properties > Tile Layer Format to zlib, or make the map smaller"
        raise OverLimit(Problem(str(path), 1, f"cannot read this {tag} ({error.strerror}); {remedy}")) from None
    remedy = f"in Tiled, use File > Save As and choose {_FORMATS[tag]}"
    if data.lstrip().startswith(b"{"):
        raise FileError(Problem(str(path), 1, f"this {tag} is saved as JSON, which the game does not read; {remedy}"))
    parser = expat.ParserCreate()
    builder = TreeBuilder(element_factory=Node)
    depth = 0

    def refuse(message: str) -> None:
        raise OverLimit(Problem(str(path), parser.CurrentLineNumber, f"{message}; save the {tag} again from Tiled"))

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        node = cast(Node, builder.start(name, attributes))
        node.file, node.line, node.problems, node.spent = path, parser.CurrentLineNumber, problems, spent
        node.spend(limits.ELEMENTS)
        if (depth := depth + 1) > limits.MOST_DEPTH:
            refuse(f"this is nested over {limits.MOST_DEPTH} deep, so it needs fewer groups within groups")

    def end(name: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(name)

    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.EntityDeclHandler = lambda *_: refuse("an XML entity is defined here, which Tiled never does")
    parser.CharacterDataHandler = builder.data
    try:
        parser.Parse(data, True)
    except (expat.ExpatError, LookupError, ValueError) as error:
        reason = str(error).partition(": line")[0]
        message = f"this is not well-formed XML ({reason}); mend this line, or save the {tag} again from Tiled"
        raise FileError(Problem(str(path), parser.ErrorLineNumber, message)) from None
    root = cast(Node, builder.close())
    if root.tag != tag:
        remedy = "give the .tmx file that uses it" if tag == "map" and root.tag in _FORMATS else remedy
        raise FileError(Problem(str(path), root.line, f"this file holds a <{root.tag}>, not a Tiled {tag}; {remedy}"))
    root.spend(limits.TEXT, len(data))
    return root
