"""Matching names as people type them."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """The name without case, accents, spaces or punctuation."""
    spelt_out = name.replace("♀", "f").replace("♂", "m")
    return "".join(letter for letter in unicodedata.normalize("NFKD", spelt_out).casefold() if letter.isalnum())


def match(name: str, known: Iterable[str]) -> str | None:
    """The one of `known` that `name` means. The exact spelling wins."""
    wanted = fold(name)
    alike = [candidate for candidate in known if candidate == name or (wanted and fold(candidate) == wanted)]
    return name if name in alike else next(iter(alike), None)


def key_of(name: str) -> str:
    """A key that all spellings of the name share, even if it has no letters."""
    return fold(name) or name
