"""The encounters on offer, each read just far enough to be listed."""

import json
from dataclasses import dataclass
from pathlib import Path

from game.content.document import read_yaml
from game.content.names import match
from game.content.paths import ENCOUNTERS, user_folder
from game.content.problems import FileError

BALANCE_FILE = ENCOUNTERS / "balance.json"
# The balance overlay plays the same battles, so that it agrees with the start screen.
BALANCE_BATTLES, BALANCE_SEED = 1000, 1


@dataclass(frozen=True, slots=True)
class Balance:
    """How a shipped encounter went in simulation, with `smart` in every seat."""

    win_rate: float  # of the players or the left team, from 0 to 1
    rounds: float  # this and `minutes` are a battle's mean
    minutes: float
    battles: int


@dataclass(frozen=True, slots=True)
class Listing:
    path: Path
    title: str
    balance: Balance | None = None


def own_encounters_folder() -> Path:
    return user_folder() / "encounters"


def listings() -> list[Listing]:
    """The shipped ones in the order of their figures, then the user's own."""
    balances = _shipped_balances()
    places = {name: place for place, name in enumerate(balances)}
    shipped = sorted(_titles(ENCOUNTERS), key=lambda pair: places.get(pair[0].name, len(places)))
    return [
        *(Listing(path, title, balances.get(path.name)) for path, title in shipped),
        *(Listing(path, title) for path, title in _titles(own_encounters_folder())),
    ]


def _shipped_balances() -> dict[str, Balance]:
    """By file name. The encounters play without their figures, so a damaged file only leaves these out."""
    try:
        return {
            name: Balance(float(one["win_rate"]), float(one["rounds"]), float(one["minutes"]), int(one["battles"]))
            for name, one in json.loads(BALANCE_FILE.read_bytes()).items()
        }
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return {}


def _titles(folder: Path) -> list[tuple[Path, str]]:
    """Star Battles first. A file of sheets alone is not an encounter; a faulty one is listed."""
    found = []
    for path in sorted(path for pattern in ("*.yaml", "*.yml") for path in folder.glob(pattern)):
        try:
            data = read_yaml(path)[0]
        except FileError:
            data = None
        if not isinstance(data, dict):
            found.append((True, path, path.stem))
        elif match("mode", data) or not match("sheets", data):
            title = data.get(match("title", data))
            found.append((data.get("mode") != "star", path, title if isinstance(title, str) else path.stem))
    return [(path, title) for _, path, title in sorted(found)]
