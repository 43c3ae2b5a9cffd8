"""The encounter under construction: its undo history, its file, and the copy that outlives a crash."""

import json
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from hashlib import sha256
from os import fsencode
from pathlib import Path

from game.content.catalogue import own_encounters_folder
from game.content.paths import ENCOUNTERS, user_folder
from game.content.problems import FileError
from game.play.drafting.crowds import is_star
from game.play.drafting.files import free_path, holds_other_than, write_whole
from game.play.drafting.forms import as_written, read_encounter, source_of
from game.play.tuning.source import Data, put_edition
from game.rules.editions import USUAL_EDITION

UNTITLED = "New battle"


def blank() -> Data:
    return {"title": UNTITLED, "mode": "star", "trainers": [], "lanes": [{}, {}, {}]}


def _text(data: Data, path: Path) -> str:
    return source_of(as_written(data)).text(path.parent)


def _checked(data: Data) -> Data:
    """Raises on what is not a draft."""
    if not (data["title"].strip() and data["lanes" if is_star(data) else "teams"] and as_written(data)):
        raise ValueError("it is empty")
    return data


class Draft:
    def __init__(self, path: Path | None, edition: int = USUAL_EDITION) -> None:
        """Work that was left unsaved comes back, and one undo from it is the file as it stands."""
        self.path = path and path.absolute()
        self._saved = read_encounter(path) if path else blank()
        if not path:
            put_edition(self._saved, edition)
        self._began_as = self._saved  # differs only if the file changed while a draft of it lay waiting
        self._history, self.cursor = [self._saved], 0
        self.autosave_fault = ""
        if (recovered := self._recover()) and recovered != self._saved:
            self._history.append(recovered)
            self.cursor = 1

    @property
    def data(self) -> Data:
        """For reading only. It is another object after each change."""
        return self._history[self.cursor]

    @property
    def is_changed(self) -> bool:
        return self.data != self._saved

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self._history) - 1

    def edit(self, change: Callable[..., object], *details: object) -> None:
        """Let `change` alter a copy of the data, as one step."""
        data = deepcopy(self.data)
        change(data, *details)
        self.become(data)

    def become(self, data: Data) -> None:
        if data != self.data:
            self._history[self.cursor + 1 :] = [data]
            self.step(1)

    def step(self, steps: int) -> None:
        """Undo with -1, and redo with 1."""
        self.cursor = max(0, min(len(self._history) - 1, self.cursor + steps))
        self._autosave()

    @property
    def own_path(self) -> Path | None:
        """Its file, unless it has none yet or that is one of the game's."""
        return None if self.path is None or self.path.resolve().is_relative_to(ENCOUNTERS.resolve()) else self.path

    @property
    def would_lose_handwriting(self) -> bool:
        path = self.own_path
        return path is not None and holds_other_than(path, _text(self._began_as, path))

    def save(self, *, as_copy: bool = False) -> Path:
        path = (None if as_copy else self.own_path) or free_path(own_encounters_folder(), self.data["title"])
        write_whole(path, _text(self.data, path))
        self._saved = self._began_as = self.data
        self._autosave()
        self.path = path
        return path

    @property
    def _autosave_path(self) -> Path:
        name = sha256(fsencode(self.path.resolve())).hexdigest()[:16] if self.path else "new"
        return user_folder() / "drafts" / f"{name}.json"

    def _autosave(self) -> None:
        """As JSON, because half an encounter is not one that the loader would read."""
        self.autosave_fault = ""
        if not self.is_changed:
            with suppress(OSError):
                self._autosave_path.unlink()
            return
        try:
            write_whole(self._autosave_path, json.dumps({"format": 1, "data": self.data, "began_as": self._began_as}))
        except FileError as error:
            self.autosave_fault = f"Unsaved work would not survive a crash: {error.problems[0].message}."

    def _recover(self) -> Data | None:
        path = self._autosave_path
        try:
            kept = json.loads(path.read_bytes())
            data, self._began_as = _checked(kept["data"]), _checked(kept["began_as"])
            return data
        except (FileNotFoundError, NotADirectoryError):
            return None
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            with suppress(OSError):
                path = path.replace(path.with_suffix(".damaged"))
            self.autosave_fault = f"Your unsaved work could not be read back. Its file is {path}"
            return None
