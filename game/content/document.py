"""A YAML file as plain data, able to say on which line any part of it stands."""

from dataclasses import dataclass
from pathlib import Path

import yaml

from game.content.names import match
from game.content.problems import FileError, Problem

MOST_BYTES = 2_000_000
MOST_VALUES = 500_000
MOST_DEPTH = 30
_LOADER = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader
_NULL = "tag:yaml.org,2002:null"
_MERGE = "tag:yaml.org,2002:merge"


@dataclass(frozen=True, slots=True)
class Place:
    """A value's place in a file. Index it as you would the data."""

    file: Path
    node: yaml.Node
    line: int

    def __getitem__(self, key: str | int) -> "Place":
        """The part's place; or this place, for a part that was left out."""
        if isinstance(self.node, yaml.SequenceNode) and isinstance(key, int) and key < len(self.node.value):
            item = self.node.value[key]
            return Place(self.file, item, _line(item))
        if isinstance(self.node, yaml.MappingNode):
            pairs = {name.value: (name, value) for name, value in _pairs(self.node)}
            if (written := match(str(key), pairs)) is not None:
                return Place(self.file, pairs[written][1], _line(pairs[written][0]))
        return self

    def path_to(self, written: str) -> Path:
        """A path as written in this file, on any system."""
        return self.file.parent / Path(written.replace("\\", "/"))

    def problem(self, message: str) -> Problem:
        return Problem(str(self.file), self.line, message)


def read_yaml(path: Path) -> tuple[object, Place]:
    """Every scalar stays text, so that a nickname such as No or 007 survives; the schema makes numbers of it."""
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise _refuse(path, 1, f"cannot read this file ({error.strerror}); check its name and folder") from None
    if len(content) > MOST_BYTES:
        raise _refuse(path, 1, f"this file is over {MOST_BYTES // 1_000_000} MB; is it the right one?")
    return parse_yaml(content, path)


def parse_yaml(content: bytes, path: Path) -> tuple[object, Place]:
    try:
        _check_depth(content, path)
        root = yaml.compose(content, _LOADER)
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(path, content, error) from None
    except yaml.YAMLError as error:
        position = getattr(error, "position", 0)
        raise _refuse(path, content[:position].count(b"\n") + 1, "this is not UTF-8 text; save it as UTF-8") from None
    if root is None:
        raise _refuse(path, 1, "this file is empty; write what it should hold")
    reader = _Reader(path)
    data = reader.plain(root, 0)
    if reader.problems:
        raise FileError(*reader.problems)
    return data, Place(path, root, _line(root))


def _check_depth(content: bytes, path: Path) -> None:
    """The composer recurses without a limit, so the nesting is counted first."""
    depth = 0
    for event in yaml.parse(content, _LOADER):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MOST_DEPTH:
            line = event.start_mark.line + 1 if event.start_mark else 1
            raise _refuse(path, line, f"this is nested over {MOST_DEPTH} deep; flatten it")


class _Reader:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.problems: list[Problem] = []
        self.values = 0

    def plain(self, node: yaml.Node, depth: int) -> object:
        self.values += 1
        if self.values > MOST_VALUES or depth > MOST_DEPTH:
            raise _refuse(self.path, _line(node), "the aliases (*name) here multiply without end; write the values out")
        if isinstance(node, yaml.SequenceNode):
            return [self.plain(item, depth + 1) for item in node.value]
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, depth)
        return None if node.tag == _NULL else node.value

    def _mapping(self, node: yaml.MappingNode, depth: int) -> dict[str, object]:
        merged: dict[str, object] = {}
        own: dict[str, object] = {}
        seen: dict[str, int] = {}
        for key, value in node.value:
            data = self.plain(value, depth + 1)
            if key.tag == _MERGE:
                for source in reversed(data) if isinstance(data, list) else [data]:
                    if isinstance(source, dict):
                        merged |= source
                    else:
                        self._report(key, "<< merges a mapping; give it an alias of one")
            elif not isinstance(key, yaml.ScalarNode):
                self._report(key, "a key must be a plain word; put the text in quotes")
            elif key.value.casefold() in seen:
                self._report(key, f"{key.value} is already given on line {seen[key.value.casefold()]}; keep just one")
            else:
                seen[key.value.casefold()] = _line(key)
                own[key.value] = data
        return {key: value for key, value in merged.items() if key.casefold() not in seen} | own

    def _report(self, node: yaml.Node, message: str) -> None:
        self.problems.append(Problem(str(self.path), _line(node), message))


def _pairs(node: yaml.MappingNode) -> list[tuple[yaml.Node, yaml.Node]]:
    return [(key, value) for key, value in node.value if isinstance(key, yaml.ScalarNode)]


def _line(node: yaml.Node) -> int:
    return int(node.start_mark.line) + 1


def _refuse(path: Path, line: int, message: str) -> FileError:
    return FileError(Problem(str(path), line, message))


def _syntax_error(path: Path, content: bytes, error: yaml.MarkedYAMLError) -> FileError:
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    lines = content.splitlines()
    text = lines[line - 1] if line <= len(lines) else b""
    if b"\t" in text[: len(text) - len(text.lstrip())]:
        return _refuse(path, line, "this line is indented with a tab; indent with spaces")
    opened = f" ({error.context}, from line {error.context_mark.line + 1})" if error.context_mark else ""
    remedy = "check the indentation, brackets and quotes, and put text with a colon in quotes"
    return _refuse(path, min(line, max(1, len(lines))), f"this is not valid YAML: {error.problem}{opened}; {remedy}")
