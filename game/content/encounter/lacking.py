"""Why the Pokédex lacks a name: a slip of the finger, or the other edition."""

from os.path import commonprefix
from typing import Literal

from game.content.dex.pokedex import Pokedex, installed_pokedex
from game.content.dex.shipped import reading_of
from game.content.names import key_of
from game.rules.editions import EDITIONS, Edition

TraitKind = Literal["abilities", "items"]
TRAIT_WORDS: dict[TraitKind, str] = {"abilities": "ability", "items": "item"}
_SHORTEST_SLIP = 4  # a shorter name is one letter from too many words


def lack(dex: Pokedex, edition: Edition, kind: Literal["species", "moves"], name: str) -> str:
    for other in EDITIONS.values():
        if other is not edition and getattr(installed_pokedex(other.number), kind).find(name):
            remedy = f"write edition: {other.number}, or define yours under {kind}:"
            return f"{name} is in {other.label}'s Pokédex, but not in {edition.label}'s; {remedy}"
    return dex.lack(kind, name)


def mistyped(dex: Pokedex, kind: TraitKind, name: str) -> str | None:
    """The known name that is one slip away, unless this is a real one of a Pokédex that is not in use."""
    key = key_of(name)
    names: dict[str, str] = getattr(dex, kind).names
    meant = next((shown for known, shown in names.items() if _one_slip_apart(key, known)), None)
    if meant is None or len(key) < _SHORTEST_SLIP:
        return None
    real = (reading_of(kind, key, one, ()) or key in getattr(installed_pokedex(one), kind) for one in EDITIONS)
    return None if any(real) else meant


def _one_slip_apart(one: str, other: str) -> bool:
    """A letter is wrong, missing, extra, or swapped with the next."""
    same = len(commonprefix([one, other]))  # noqa: RUF071 - these are words, not paths
    one, other = one[same:], other[same:]
    return other in (one[1:], other[:1] + one, other[:1] + one[1:], one[1::-1] + one[2:])
