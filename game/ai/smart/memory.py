"""Bounded stores for what has been worked out. No decision depends on what they hold."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import TypeVar, cast

V = TypeVar("V")
F = TypeVar("F", bound=Callable[..., object])
_MOST_ENTRIES = 8000
_MOST_CALLS = 32_000

_clearers: list[Callable[[], None]] = []


class Memory(OrderedDict[Hashable, V]):
    def __init__(self) -> None:
        _clearers.append(self.clear)

    def keep(self, key: Hashable, value: V) -> V:
        """The oldest entry makes room. Freeing them all at once would hold up a frame."""
        if len(self) >= _MOST_ENTRIES:
            self.popitem(last=False)
        self[key] = value
        return value


def remembered(function: F) -> F:
    cached = lru_cache(maxsize=_MOST_CALLS)(function)
    _clearers.append(cached.cache_clear)
    return cast(F, cached)


def forget() -> None:
    """For the start of a battle on screen: what earlier ones left would lengthen the garbage collector's pauses."""
    for clear in _clearers:
        clear()
