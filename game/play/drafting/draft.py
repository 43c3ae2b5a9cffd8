"""The encounter under construction: its undo history, its file, and the copy that outlives a crash."""

import json
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from game.content.catalogue import own_encounters_folder
from game.content.document import read_content
from game.content.paths import ENCOUNTERS
from game.content.problems import FileError
from game.play.drafting import draft_files
from game.play.drafting.crowds import is_star
from game.play.drafting.files import free_path, holds_other_than, write_whole
from game.play.drafting.forms import as_written, read_encounter, source_of
from game.play.tuning.source import Data, put_edition
from game.rules.editions import USUAL_EDITION

UNTITLED = "New battle"


def blank(edition: int = USUAL_EDITION) -> Data:
    return _opened_in(edition, {"title": UNTITLED, "mode": "star", "trainers": [], "lanes": [{}, {}, {}]})


def _opened_in(edition: int, data: Data) -> Data:
    """Unless it names its own."""
    data = deepcopy(data)
    if "edition" not in data:
        put_edition(data, edition)
    return data


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()


def _text(data: Data, path: Path) -> str:
    return source_of(as_written(data)).text(path.parent)


def _checked(data: Data) -> Data:
    """Raises on what is not a draft."""
    if not (data["title"].strip() and data["lanes" if is_star(data) else "teams"] and as_written(data)):
        raise ValueError("it is empty")
    return data


class _Version(NamedTuple):
    """The encounter's file, at one time."""

    data: Data
    digest: str


class Draft:
    def __init__(self, path: Path | None, edition: int = USUAL_EDITION) -> None:
        """Work that was left unsaved comes back, and one undo from it is the file as it stands."""
        self.path, self.edition = path and path.absolute(), edition
        self._on_disk = _Version(read_encounter(path), _digest(read_content(path))) if path else _Version(blank(), "")
        self._began_as = self._on_disk  # differs only if the file changed while a draft of it lay waiting
        self._saved = _opened_in(edition, self._on_disk.data)
        self._history, self.cursor = [self._saved], 0
        self.autosave_fault = ""
        self._autosave_path: Path | None = None
        waiting = draft_files.waiting(self.path)
        while waiting and not self.cursor:
            self._recover(waiting.pop(0))
        self.others_waiting = len(waiting)  # drafts that other copies of the game have left

    @property
    def file_has_changed(self) -> bool:
        """Since the work that came back was begun."""
        return self._began_as.digest != self._on_disk.digest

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
            if not self.cursor:
                self._began_as = self._on_disk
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
        return path is not None and holds_other_than(path, _text(self._began_as.data, path))

    def save(self, *, as_copy: bool = False) -> Path:
        path = (None if as_copy else self.own_path) or free_path(own_encounters_folder(), self.data["title"])
        text = _text(self.data, path)
        write_whole(path, text)
        self._saved = self.data
        self._began_as = self._on_disk = _Version(self.data, _digest(text.encode()))
        self._autosave()
        self.path = path
        return path

    def _autosave(self) -> None:
        """As JSON, because half an encounter is not one that the loader would read."""
        self.autosave_fault = ""
        if not self.is_changed:
            if self._autosave_path:
                draft_files.discard(self._autosave_path)
            self._autosave_path = None
            return
        path = self._autosave_path = self._autosave_path or draft_files.new_file(self.path)
        draft_files.claim(path)
        kept = {"format": 1, "data": self.data, "began_as": self._began_as.data, "digest": self._began_as.digest}
        try:
            write_whole(path, json.dumps(kept))
        except FileError as error:
            self.autosave_fault = f"Unsaved work would not survive a crash: {error.problems[0].message}."

    def _recover(self, path: Path) -> None:
        if not draft_files.claim(path):
            return
        try:
            kept = json.loads(path.read_bytes())
            data = _checked(kept["data"])
            began_as = _Version(_checked(kept["began_as"]), kept.get("digest", self._on_disk.digest))
        except FileNotFoundError:
            data = self._saved  # another copy has just finished with it
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            with suppress(OSError):
                damaged = path.replace(path.with_suffix(".damaged"))
                draft_files.discard(path)
                path = damaged
            self.autosave_fault = f"Your unsaved work could not be read back. Its file is {path}"
            return
        if data == self._saved:
            draft_files.discard(path)
            return
        self._history.append(data)
        self.cursor, self._began_as, self._autosave_path = 1, began_as, path
