"""The Pokédex files that come with the game: the starter entries, and our readings of the dataset's texts."""

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.content.document import Place, read_yaml
from game.content.names import key_of
from game.content.paths import ASSETS

STARTER_FOLDER = ASSETS / "dex"
READINGS_FOLDER = STARTER_FOLDER / "readings"


class Shipped(NamedTuple):
    """An entry as it is written. It is checked when it is first used."""

    name: str
    data: object
    place: Place


@cache
def _tables(path: Path) -> dict[str, dict[str, Shipped]]:
    data, place = read_yaml(path)
    assert isinstance(data, dict)
    return {
        kind: {key_of(name): Shipped(name, entry, place[kind][name]) for name, entry in (entries or {}).items()}
        for kind, entries in data.items()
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
