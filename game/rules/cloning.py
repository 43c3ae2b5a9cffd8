"""Quick shallow copies of dataclasses, which every undo, look ahead and fogged view makes."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from typing import Any, TypeVar, cast

T = TypeVar("T")


def clone(original: T) -> T:
    """A twin that shares every field's value. Neither `__init__` nor `__post_init__` runs."""
    kind: type = type(original)
    twin: T = _cloner(kind)(original)
    return twin


@cache
def _cloner(kind: type) -> Callable[[Any], Any]:
    """Written out field by field, as `dataclass` writes an `__init__`, since `replace` is many times slower."""
    lines = [f"twin.{field.name} = original.{field.name}" for field in fields(kind)]
    names: dict[str, Any] = {"kind": kind}
    exec("\n    ".join(["def cloner(original):", "twin = object.__new__(kind)", *lines, "return twin"]), names)
    return cast(Callable[[Any], Any], names["cloner"])
