"""Matching names as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_SAME_WORDS = {
    "alolan": "alola",
    "galarian": "galar",
    "hisuian": "hisui",
    "paldean": "paldea",
    "female": "f",
    "male": "m",
    "crowned": "crown",
} | dict.fromkeys(("form", "forme", "mode", "style", "breed", "mask"), "")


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


def words_of(name: str) -> list[str]:
    """The folded words that tell one name from another: `Raichu (Alolan Form)` gives raichu and alola."""
    words = map(fold, re.split(r"[\s()_,-]+", name))
    return [same for word in words if (same := _SAME_WORDS.get(word, word))]


def loose_key(name: str) -> str:
    """A key that `Alolan Raichu`, `raichu-alola` and `Raichu (Alolan Form)` share."""
    return " ".join(sorted(words_of(name)))


def without_form(name: str) -> str:
    return name.partition("(")[0].strip() or name


def form_of(name: str) -> str:
    """`Raichu (Alolan Form)` gives Alolan."""
    return " ".join(re.sub(r"[()]|\bForm\b", " ", name.removeprefix(without_form(name))).split())
