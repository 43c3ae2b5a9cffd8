"""The Pokédex files that come with the game: the starter entries, and our readings of the dataset's texts."""

import json
from collections.abc import Container, Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from game.content.document import Place
from game.content.names import key_of
from game.content.paths import ASSETS

STARTER_FOLDER = ASSETS / "dex"
READINGS_FOLDER = STARTER_FOLDER / "readings"
FIRST_EDITION = 2


class Shipped(NamedTuple):
    """An entry as it is written. It is checked when it is first used."""

    name: str
    place: Place

    @property
    def data(self) -> object:
        return self.place.plain()


class Reading(NamedTuple):
    """An entry as one edition has it."""

    data: dict[str, object]
    place: Place  # of the latest edition's part
    is_starter: bool


@cache
def _tables(path: Path) -> dict[str, dict[str, Shipped]]:
    """Without the checks that a user's file gets, which take as long again. A test runs those."""
    root = yaml.compose(path.read_bytes(), yaml.CSafeLoader)
    assert root is not None
    return {
        kind.value: {
            key_of(name.value): Shipped(name.value, Place(path, entry, name.start_mark.line + 1))
            for name, entry in entries.value
        }
        for kind, entries in root.value
    }


def _gathered(paths: Iterable[Path], kind: str) -> dict[str, Shipped]:
    return {key: entry for path in sorted(paths) for key, entry in _tables(path).get(kind, {}).items()}


@cache
def starter_entries(kind: str, edition: int = FIRST_EDITION) -> dict[str, Shipped]:
    """Only those written for this edition."""
    folder = STARTER_FOLDER if edition == FIRST_EDITION else STARTER_FOLDER / f"edition-{edition}"
    return _gathered(folder.glob("*.yaml"), kind)


def starter_names(kind: str, edition: int) -> dict[str, str]:
    """By key. An edition has all of the earlier one's."""
    editions = range(FIRST_EDITION, edition + 1)
    return {key: entry.name for one in editions for key, entry in starter_entries(kind, one).items()}


@cache
def readings(kind: str, edition: int) -> dict[str, Shipped]:
    """Only those written for this edition."""
    return _gathered(READINGS_FOLDER.glob(f"{kind}-{edition}*.yaml"), kind)


def reading_of(kind: str, key: str, edition: int, numbers: Container[str] = ()) -> Reading | None:
    """Each edition's entry, laid key by key over the one before. A reading's `numbers` mend only its own edition's."""
    found = None
    for one in range(FIRST_EDITION, edition + 1):
        # The readings are many, so they are opened only for what the starter Pokédex lacks.
        starter = starter_entries(kind, one).get(key)
        below: dict[str, object] = found.data if found else {}
        if found and not found.is_starter:
            below = {name: value for name, value in below.items() if name not in numbers}
        is_starter = bool(starter or (found and found.is_starter))
        entry = starter or (None if is_starter else readings(kind, one).get(key))
        if entry:
            own = entry.data
            found = Reading(below | (own if isinstance(own, dict) else {"text": own}), entry.place, is_starter)
        elif found:
            found = found._replace(data=below)
    return found


def digests_path(edition: int) -> Path:
    return READINGS_FOLDER / f"digests-{edition}.json"


@cache
def digests(edition: int) -> dict[str, dict[str, str]]:
    """Of the texts that were read, by kind and then key. Those of the moves' numbers are under `numbers`."""
    path = digests_path(edition)
    found: dict[str, dict[str, str]] = json.loads(path.read_bytes()) if path.exists() else {}
    return found
