"""One kind of Pokédex entry by name. An entry is made when it is first asked for, so a big table opens at once."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, cached_property
from typing import TypeVar

from game.content.names import key_of, loose_key, words_of

T = TypeVar("T")
R = TypeVar("R")


class Table(Mapping[str, T]):
    """Keyed by the folded name."""

    def __init__(self, names: dict[str, str], make: Callable[[str], T]) -> None:
        self.names = names  # by key, as they are shown
        self._makers: dict[str, Callable[[str], T]] = dict.fromkeys(names, cache(make))

    def __getitem__(self, key: str) -> T:
        return self._makers[key](key)

    def __contains__(self, key: object) -> bool:
        return key in self.names

    def __iter__(self) -> Iterator[str]:
        return iter(self.names)

    def __len__(self) -> int:
        return len(self.names)

    def __or__(self, over: "Table[T]") -> "Table[T]":
        if not over:
            return self
        both = Table(self.names | over.names, self.__getitem__)
        both._makers = self._makers | over._makers
        return both

    def find(self, name: str) -> T | None:
        """The entry that a person means by this name."""
        key = key_of(name)
        return self.get(key if key in self else self._loose_keys.get(loose_key(name), ""))

    def forms_of(self, name: str) -> list[str]:
        """Lycanroc is only there as its three forms."""
        wanted = words_of(name)
        return [other for other in self.names.values() if wanted and words_of(other)[: len(wanted)] == wanted]

    @cached_property
    def _loose_keys(self) -> dict[str, str]:
        keys: dict[str, str] = {}
        for key, name in self.names.items():
            loose = loose_key(name)
            keys[loose] = "" if loose in keys else key  # what could mean two means neither
        return keys


def table_of(entries: Mapping[str, R], make: Callable[[str, R], T]) -> Table[T]:
    """`make` is given an entry's name, and what is written under it."""
    names = {key_of(name): name for name in entries}
    return Table(names, lambda key: make(names[key], entries[names[key]]))
