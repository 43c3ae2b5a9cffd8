"""A bounded store for what has been worked out."""

from collections.abc import Hashable
from typing import TypeVar

V = TypeVar("V")
MOST_REMEMBERED = 8000


class Memory(dict[Hashable, V]):
    def keep(self, key: Hashable, value: V) -> V:
        """The oldest entry makes room. Freeing them all at once would hold up a frame."""
        if len(self) >= MOST_REMEMBERED:
            del self[next(iter(self))]
        self[key] = value
        return value
