"""An encounter's file as plain data, which can be changed, tried out, and written to any folder."""

import os
import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import asdict, dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

from game.content.document import is_file, read_yaml
from game.content.encounter.loading import Encounter, load_encounter
from game.content.names import match
from game.content.problems import FileError, Problem
from game.content.writing import yaml_text
from game.modes.contest import Contest
from game.modes.star.state import StarBattle
from game.modes.unite.state import UniteBattle
from game.rules.editions import EDITIONS, USUAL_EDITION

Data = dict[str, Any]
LONGEST_TITLE = 100


def get(data: Data, key: str) -> Any:
    """Under any spelling of the key."""
    return data.get(match(key, data) or key)


def put(data: Data, key: str, value: object) -> None:
    data[match(key, data) or key] = value


def listed(value: object) -> list[Any]:
    """One value may stand for a list of one."""
    return value if isinstance(value, list) else [value] if value else []


def put_edition(data: Data, number: int) -> None:
    """The ranks that are written here become their equals."""
    old, new = int(float(get(data, "edition") or USUAL_EDITION)), EDITIONS[number]
    if old == number:
        return
    put(data, "edition", number)
    for entry in _pokemon(data):
        if isinstance(entry, dict) and (rank := match(get(entry, "rank") or "", [*new.ranks, *new.equals])):
            put(entry, "rank", new.rank(rank, written_for=old).name)


@dataclass(frozen=True, slots=True)
class Source:
    data: Data
    path: Path  # of the file that it came from, where its relative paths start

    @classmethod
    def read(cls, path: Path) -> Self:
        """Without its script, which holds only for the cast that it was written for."""
        # One without a title has its file's name, which may hold what a title may not.
        title = "".join(filter(str.isprintable, load_encounter(path).battle.title)).strip()[:LONGEST_TITLE] or "Battle"
        data = read_yaml(path)[0]
        assert isinstance(data, dict)
        data.pop(match("script", data), None)
        data.pop(match("title", data), None)
        return cls({"title": title} | data, path.absolute())

    def copy(self) -> Self:
        return type(self)(deepcopy(self.data), self.path)

    def set_up_as(self, battle: Contest) -> Self:
        """With whatever the setup screen has changed in this battle written in."""
        source = self.copy()
        put_edition(source.data, battle.edition)
        written = source.load().battle
        if _cast(written) != _cast(battle):
            raise FileError(Problem(str(self.path), 1, "this file has changed since it was opened; open it again"))
        data = source.data
        if battle.weather != written.weather:
            put(data, "weather", battle.weather or "clear")
        rules = get(data, "rules") or {}
        for name, value in asdict(battle.rules).items():
            if value != getattr(written.rules, name):
                put(rules, name, value)
                put(data, "rules", rules)
        if isinstance(battle, UniteBattle):
            for name in ("rounds", "goal_limit", "fog"):
                if getattr(battle, name) != getattr(written, name):
                    put(data, name, getattr(battle, name))
        elif isinstance(battle, StarBattle) and isinstance(written, StarBattle) and battle.lanes != written.lanes:
            for entry, lane in zip(get(data, "lanes"), battle.lanes, strict=True):
                put(entry, "player", lane.player or "none")
        return source

    def load(self) -> Encounter:
        """Through a real file and the one loader, so that what is tried is what a saved file gives."""
        with TemporaryDirectory(prefix="royale-") as folder:
            path = Path(folder) / "tuned.yaml"
            path.write_text(self.text(None), "utf-8")
            return load_encounter(path)

    def text(self, folder: Path | None) -> str:
        """As a file in that folder must have it; or, with None, anywhere."""
        data = deepcopy(self.data)

        def moved(written: str) -> str:
            return _path_from(folder, self._path_to(written))

        if includes := listed(get(data, "include")):
            put(data, "include", [moved(written) for written in includes])
        if (name := get(data, "map")) and is_file(self._path_to(name)):
            put(data, "map", moved(name))
        for entry in _pokemon(data):
            if isinstance(entry, dict) and (sprite := get(entry, "sprite")):
                put(entry, "sprite", moved(sprite))
        return yaml_text(_unquoted(data))

    def _path_to(self, written: str) -> Path:
        return self.path.parent / written.strip().replace("\\", "/")


def _cast(battle: Contest) -> object:
    return [(key, fighter.sheet, fighter.badge) for key, fighter in battle.fighters.items()], battle.waves


def _path_from(folder: Path | None, file: Path) -> str:
    file = file.parent.resolve() / file.name
    try:
        return (Path(os.path.relpath(file, folder.resolve())) if folder else file).as_posix()
    except ValueError:  # on another drive
        return file.as_posix()


def _pokemon(data: Data) -> Iterator[object]:
    yield from (get(data, "sheets") or {}).values()
    yield from listed(get(data, "boss"))
    for crowd in (get(data, "wild") or {}).values():
        yield from listed(crowd)
    holders = [*(get(data, "teams") or {}).values()]
    holders += [holder for key in ("trainers", "lanes", "waves") for holder in listed(get(data, key))]
    for holder in filter(None, holders):
        for key in ("team", "enemies", "wild"):
            yield from listed(get(holder, key))


def _unquoted(data: object) -> object:
    """The reader keeps every scalar as text, and the writer would put quotes round those that look like more."""
    if isinstance(data, dict):
        return {key: _unquoted(value) for key, value in data.items()}
    if isinstance(data, list):
        return [_unquoted(item) for item in data]
    if isinstance(data, str) and re.fullmatch(r"0|[1-9][0-9]{0,17}", data):
        return int(data)
    return data == "true" if data in ("true", "false") else data
