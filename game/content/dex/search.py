"""Finding species as one types."""

from collections.abc import Iterable
from functools import lru_cache

from game.content.names import fold, loose_key, words_of

Named = tuple[str, tuple[str, ...]]  # a species' name and types


def search_species(species: Iterable[Named], typed: str) -> list[Named]:
    """Those whose name holds the text, or each of whose words starts a word of the name or a type. Best first."""
    wanted, words, loose = fold(typed), words_of(typed), loose_key(typed)
    ranked = []
    for name, types in species:
        key, own_loose, own_words = _spellings(name, types)
        if wanted in key or (words and all(any(own.startswith(word) for own in own_words) for word in words)):
            ranked.append((wanted != key and loose != own_loose, not key.startswith(wanted), (name, types)))
    return [one[-1] for one in sorted(ranked, key=lambda one: one[:2])]


@lru_cache(maxsize=4096)
def _spellings(name: str, types: tuple[str, ...]) -> tuple[str, str, frozenset[str]]:
    return fold(name), loose_key(name), frozenset((*words_of(name), *map(fold, (*name.split(), *types))))
