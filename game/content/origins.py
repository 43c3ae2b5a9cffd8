"""Where a battle's Pokémon were written. A save carries this, so that their condition can be written back."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from game.content.document import Place
from game.content.encounter.casting import Casting, Draft
from game.content.names import key_of

DEX_TABLES = ("species", "moves", "abilities", "items")
# An encounter that changes one of these fields another Pokémon than the sheet's, with other HP and Will.
_IDENTITY = ("species", "rank", "attributes")


@dataclass(frozen=True)
class Origins:
    """Plain data, as JSON holds it."""

    sheets: dict[str, list[str]] = field(default_factory=dict)  # by id: the file, and the sheet's name in it
    homebrew: dict[str, dict[str, Any]] = field(default_factory=dict)  # by table: the files' own Pokédex entries


def trace_origins(cast: dict[str, Draft], casting: Casting) -> Origins:
    """A sheet that several Pokémon share is a pattern, and holds the condition of none."""
    based = {key: key_of(draft.entry.sheet) for key, draft in cast.items() if draft.entry.sheet and not draft.faulty}
    users = Counter(based.values())
    sheets = {}
    for key, sheet in based.items():
        place, written = cast[key].place, casting.sheets[sheet]
        if users[sheet] == 1 and all(place[name] is place for name in _IDENTITY):
            sheets[key] = [str(written.place.file.absolute()), written.name]
    return Origins(sheets, {table: found for table in DEX_TABLES if (found := _entries(casting.files, table))})


def _entries(files: list[Place], table: str) -> dict[str, Any]:
    by_key: dict[str, tuple[str, Any]] = {}
    for file in files:
        if file[table] is not file and isinstance(entries := file[table].plain(), dict):
            by_key |= {key_of(name): (name, entry) for name, entry in entries.items()}
    return dict(by_key.values())
