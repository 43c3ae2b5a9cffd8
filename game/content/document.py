"""A YAML file as plain data, able to say on which line any part of it stands."""

import re
from dataclasses import dataclass, field
from pathlib import Path

import yaml
from yaml.reader import Reader, ReaderError

from game.content.names import key_of
from game.content.problems import FileError, Problem
from game.content.watching import TooLarge, read_bytes
from game.content.watching import is_file as is_file

MOST_BYTES = 2_000_000
MOST_VALUES = 500_000
MOST_DEPTH = 30
_TOO_DEEP = f"this is nested over {MOST_DEPTH} deep; flatten it"
_LOADER = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader
_NULL = "tag:yaml.org,2002:null"
_MERGE = "tag:yaml.org,2002:merge"
_HARMLESS_TAGS = {f"tag:yaml.org,2002:{kind}" for kind in ("str", "int", "float", "bool", "null", "seq", "map")}
_FREE_TEXT = ("name", "id", "title", "description", "objective", "trainer", "text", "by_hand")
_CUT_BY_COMMENT = re.compile(r" (#\S+)")
_IDLE_TABS = re.compile(r"^[ \t]++(?=[#\r\n]|\Z)", re.MULTILINE)
# Slips that YAML stumbles over only further on, or words in its own terms.
_SLIPS = {
    r"```": "``` marks a code block in a chat or a page; delete these lines",
    r"[–—•*] ": "a list's items start with a plain dash; retype the first character as -",
    r"-[^\W\d]": "a dash needs a space after it; add one",
    r"(- )?[\w-]+:[^\s:/\\][^:]*$": "a key's colon needs a space after it; add one",
    r"(- )?[\w-]+: [^\s'\"\[{#&][^#,]*: ": "this line has a second colon; put the text in quotes, or start a new line",
}
_Pair = tuple[yaml.Node, yaml.Node]


@dataclass(frozen=True, slots=True)
class Place:
    """A value's place in a file. Index it as you would the data."""

    file: Path
    node: yaml.Node
    line: int
    # The keys of each mapping that has been looked into, shared by all the places of a file.
    _indexes: dict[yaml.Node, dict[str, _Pair]] = field(default_factory=dict, compare=False, repr=False)

    def __getitem__(self, key: str | int) -> "Place":
        """The part's place; or this place, for a part that was left out."""
        if isinstance(self.node, yaml.SequenceNode) and isinstance(key, int) and key < len(self.node.value):
            item = self.node.value[key]
            return Place(self.file, item, _line(item), self._indexes)
        if isinstance(self.node, yaml.MappingNode) and isinstance(key, str):
            if self.node not in self._indexes:
                self._indexes[self.node] = _index(self.node)
            index = self._indexes[self.node]
            if pair := index.get(key) or index.get(key_of(key)):
                return Place(self.file, pair[1], _line(pair[0]), self._indexes)
        return self

    def plain(self) -> object:
        """The value that stands here."""
        return _Reader(self.file, None).plain(self.node, 0)

    def path_to(self, written: str) -> Path:
        """A path as written in this file, on any system."""
        return self.file.parent / Path(written.replace("\\", "/"))

    def problem(self, message: str) -> Problem:
        return Problem(str(self.file), self.line, message)


def read_yaml(path: Path, problems: list[Problem] | None = None) -> tuple[object, Place]:
    """Every scalar stays text, so that a nickname such as No or 007 survives; the schema makes numbers of it.

    Faults that leave the rest readable are added to `problems` if it is given, and raised if not.
    """
    return parse_yaml(read_content(path), path, problems)


def read_content(path: Path) -> bytes:
    try:
        return read_bytes(path, MOST_BYTES)
    except TooLarge:
        raise _refuse(path, 1, f"this file is over {MOST_BYTES // 1_000_000} MB; is it the right one?") from None
    except OSError as error:
        raise _refuse(path, 1, f"cannot read this file ({error.strerror}); check its name and folder") from None


def decode(content: bytes, path: Path) -> tuple[str, str]:
    """The text, with any byte order mark, and the encoding that PyYAML finds it to be in."""
    try:
        reader = Reader(content)
        return reader.prefix(len(content)).rstrip("\0"), str(reader.encoding)
    except ReaderError as error:
        line = content[: error.position].count(b"\n") + 1
        raise _refuse(path, line, "this is not plain text; remove any odd character, and save it as UTF-8") from None


def parse_yaml(content: bytes, path: Path, problems: list[Problem] | None = None) -> tuple[object, Place]:
    # Text pasted from a web page has no-break spaces, which YAML would take for letters, not indentation.
    text = decode(content, path)[0].strip("\ufeff").replace("\xa0", " ")
    # A tab that indents nothing is harmless. Both keep the text's length, which editing in place relies on.
    text = _IDLE_TABS.sub(lambda found: " " * len(found[0]), text) if "\t" in text else text
    lines = text.splitlines()
    try:
        _check_events(text, path)
        root = yaml.compose(text, _LOADER)
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(path, lines, error) from None
    if root is None:
        raise _refuse(path, 1, "this file is empty; write what it should hold")
    reader = _Reader(path, lines)
    data = reader.plain(root, 0)
    if problems is not None:
        problems += reader.problems
    elif reader.problems:
        raise FileError(*reader.problems)
    return data, Place(path, root, _line(root))


def _check_events(text: str, path: Path) -> None:
    """The composer recurses without a limit and swallows tags, so these are looked for first."""
    depth = documents = 0
    for count, event in enumerate(yaml.parse(text, _LOADER)):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        documents += isinstance(event, yaml.DocumentStartEvent)
        tag = getattr(event, "tag", None)
        if depth > MOST_DEPTH:
            fault = _TOO_DEEP
        elif count > MOST_VALUES:
            fault = f"this file holds over {MOST_VALUES} values; split it up"
        elif documents > 1:
            fault = "--- starts a second document here; remove this line, or give what follows a file of its own"
        elif tag and tag not in _HARMLESS_TAGS:
            fault = "a word that starts with ! is a YAML tag; remove it, or put the text in quotes"
        else:
            continue
        raise _refuse(path, event.start_mark.line + 1 if event.start_mark else 1, fault)


class _Reader:
    def __init__(self, path: Path, lines: list[str] | None) -> None:
        self.path = path
        self.lines = lines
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
        # A blank stays empty text, so that the schema can tell it from a deliberate null. Null is a nickname.
        return None if node.tag == _NULL and node.value in ("null", "~") else node.value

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
                if key.value.casefold() in _FREE_TEXT:
                    self._check_comment(value)
        replaced = set(map(key_of, own)) if merged else ()
        return {key: value for key, value in merged.items() if key_of(key) not in replaced} | own

    def _check_comment(self, node: yaml.Node) -> None:
        """To YAML, `name: Grunt #2` is Grunt and a comment."""
        if self.lines and isinstance(node, yaml.ScalarNode) and node.value and not node.style:
            cut = _CUT_BY_COMMENT.match(self.lines[node.end_mark.line], node.end_mark.column)
            if cut:
                remedy = "put the whole text in quotes, or a space after the # if it is a comment"
                self._report(node, f"{cut[1]} would be dropped as a comment; {remedy}")

    def _report(self, node: yaml.Node, message: str) -> None:
        self.problems.append(Problem(str(self.path), _line(node), message))


def _index(node: yaml.MappingNode) -> dict[str, _Pair]:
    pairs = reversed(node.value)
    exact: dict[str, _Pair] = {key.value: (key, value) for key, value in pairs if isinstance(key, yaml.ScalarNode)}
    return {key_of(name): pair for name, pair in exact.items()} | exact


def _line(node: yaml.Node) -> int:
    return int(node.start_mark.line) + 1


def _refuse(path: Path, line: int, message: str) -> FileError:
    return FileError(Problem(str(path), line, message))


def _slip_near(path: Path, lines: list[str], line: int) -> FileError | None:
    for number in (line - 1, line):
        text = lines[number - 1].strip() if 1 <= number <= len(lines) else ""
        for pattern, message in _SLIPS.items():
            if re.match(pattern, text):
                return _refuse(path, number, message)
    return None


def _syntax_error(path: Path, lines: list[str], error: yaml.MarkedYAMLError) -> FileError:
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    tabbed = [number for number, text in enumerate(lines, 1) if re.match(r"[ -]*\t\s*[^\s#]", text)]
    if line in tabbed:
        message = "this line is indented with a tab; indent with spaces"
        return FileError(*(Problem(str(path), number, message) for number in tabbed))
    if "nesting depth" in str(error.problem):
        return _refuse(path, line, _TOO_DEEP)
    if slip := _slip_near(path, lines, line):
        return slip
    if "alias" in f"{error.problem} {error.context}":
        return _refuse(path, line, "a word that starts with * names an earlier &anchor; add that, or put it in quotes")
    opened = f" ({error.context}, from line {error.context_mark.line + 1})" if error.context_mark else ""
    remedy = "check the indentation, brackets and quotes, and put text with a colon in quotes"
    return _refuse(path, min(line, max(1, len(lines))), f"this is not valid YAML: {error.problem}{opened}; {remedy}")
