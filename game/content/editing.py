"""Changing a few keys of a YAML file in place, so that its comments, layout and encoding stay as they are."""

import json
from pathlib import Path
from typing import Any

import yaml

from game.content.document import Place, decode, parse_yaml
from game.content.names import match
from game.content.problems import FileError

Value = int | list[str]


class CannotEdit(Exception):
    """The change would also alter something else, as it does through an &anchor, or lose a comment."""


def with_value(content: bytes, sheet: str, key: str, value: Value, *, needless: bool) -> bytes:
    """The file with that key of a sheet set. A `needless` value is the default, which is left out where it can be."""
    text, encoding = decode(content, Path())
    body = text.lstrip("\ufeff")
    expected, root = _parse(content)
    sheets = expected[match("sheets", expected)]
    node, newline = root["sheets"][sheet].node, "\r\n" if "\r\n" in body else "\n"
    if isinstance(sheets[sheet], str):
        sheets[sheet] = {"species": sheets[sheet]}
    entry = sheets[sheet]
    written = match(key, entry)
    if needless and written is None:
        return content

    shown = f"[{', '.join(value)}]" if isinstance(value, list) else str(value)
    pairs = node.value if isinstance(node, yaml.MappingNode) else []
    index = next((at for at, (name, _) in enumerate(pairs) if name.value == written), None)
    inherits = any(name.value == "<<" for name, _ in pairs)
    if needless and index is not None and not inherits and (span := _removal(body, node, index)):
        (start, end), new = span, ""
        del entry[written]
    else:
        entry[written or key] = value if isinstance(value, list) else shown
        if index is not None:
            start, end, new = _replacement(body, pairs[index][0], pairs[index][1], shown)
        else:
            start, end, new = _addition(body, node, f"{key}: {shown}", newline)

    edited = (text[: len(text) - len(body)] + body[:start] + new + body[end:]).encode(encoding)
    if "#" in body[start:end] or _parse(edited)[0] != expected:
        raise CannotEdit
    return edited


def _parse(content: bytes) -> tuple[Any, Place]:
    try:
        return parse_yaml(content, Path())
    except FileError:
        raise CannotEdit from None


def _is_block(node: yaml.Node) -> bool:
    if isinstance(node, yaml.CollectionNode):
        return not node.flow_style
    return getattr(node, "style", None) in ("|", ">")


def _end(node: yaml.Node) -> int:
    """A block list's own end lies at the start of whatever follows it."""
    last = node.value[-1] if isinstance(node, yaml.SequenceNode) and _is_block(node) else node
    return int(last.end_mark.index)


def _line_end(body: str, at: int) -> int:
    return at + len(body[at:].partition("\n")[0].rstrip("\r"))


def _replacement(body: str, key: yaml.Node, value: yaml.Node, shown: str) -> tuple[int, int, str]:
    if _is_block(value) or not (value.value or isinstance(value, yaml.CollectionNode)):
        return body.index(":", _end(key)) + 1, _end(value), f" {shown}"
    return value.start_mark.index, _end(value), shown


def _removal(body: str, mapping: yaml.Node, index: int) -> tuple[int, int] | None:
    key, value = mapping.value[index]
    if _is_block(mapping):
        start, end = len(body[: body.rfind("\n", 0, key.start_mark.index)].rstrip("\r")), _line_end(body, _end(value))
    elif index:
        start, end = _end(mapping.value[index - 1][1]), _end(value)
    else:
        return None
    return None if "#" in body[start:end] else (start, end)


def _addition(body: str, node: yaml.Node, pair: str, newline: str) -> tuple[int, int, str]:
    if isinstance(node, yaml.ScalarNode):
        species = node.value if node.value.replace(" ", "").isalnum() else json.dumps(node.value, ensure_ascii=False)
        return node.start_mark.index, _end(node), f"{{species: {species}, {pair}}}"
    # An alias's marks are those of its anchor, far away.
    inline = [(key, one) for key, one in node.value if not _is_block(one) and _end(one) > _end(key)]
    if not inline:
        raise CannotEdit
    key, last = inline[-1]
    if not _is_block(node):
        return _end(last), _end(last), f", {pair}"
    at = _line_end(body, _end(last))
    return at, at, f"{newline}{' ' * key.start_mark.column}{pair}"
