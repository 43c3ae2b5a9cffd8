"""The encounters on offer, each read just far enough to be listed."""

from dataclasses import dataclass
from pathlib import Path

from game.content.document import read_yaml
from game.content.names import match
from game.content.paths import ENCOUNTERS, user_folder
from game.content.problems import FileError


@dataclass(frozen=True, slots=True)
class Listing:
    path: Path
    title: str


def own_encounters_folder() -> Path:
    return user_folder() / "encounters"


def listings() -> list[Listing]:
    """The shipped ones, then the user's own. A file of sheets alone is not an encounter; a faulty one is listed."""
    found = []
    for folder in (ENCOUNTERS, own_encounters_folder()):
        own = []
        for path in sorted(path for pattern in ("*.yaml", "*.yml") for path in folder.glob(pattern)):
            try:
                data = read_yaml(path)[0]
            except FileError:
                data = None
            if not isinstance(data, dict):
                own.append((True, Listing(path, path.stem)))
            elif match("mode", data) or not match("sheets", data):
                title = data.get(match("title", data))
                own.append((data.get("mode") != "star", Listing(path, title if isinstance(title, str) else path.stem)))
        found += [listing for _, listing in sorted(own, key=lambda pair: pair[0])]
    return found
