"""The Pokédex files that come with the game: the starter entries, and our readings of the dataset's texts."""

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from game.content.document import Place
from game.content.names import key_of
from game.content.paths import ASSETS

STARTER_FOLDER = ASSETS / "dex"
READINGS_FOLDER = STARTER_FOLDER / "readings"


class Shipped(NamedTuple):
    """An entry as it is written. It is checked when it is first used."""

    name: str
    place: Place

    @property
    def data(self) -> object:
        return self.place.plain()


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
def starter_entries(kind: str) -> dict[str, Shipped]:
    return _gathered(STARTER_FOLDER.glob("*.yaml"), kind)


@cache
def readings(kind: str, edition: int) -> dict[str, Shipped]:
    """Only those written for this edition."""
    return _gathered(READINGS_FOLDER.glob(f"{kind}-{edition}*.yaml"), kind)


def digests_path(edition: int) -> Path:
    return READINGS_FOLDER / f"digests-{edition}.json"


@cache
def digests(edition: int) -> dict[str, dict[str, str]]:
    """Of the texts that were read, by kind and then key. Those of the moves' numbers are under `numbers`."""
    path = digests_path(edition)
    found: dict[str, dict[str, str]] = json.loads(path.read_bytes()) if path.exists() else {}
    return found
