"""The user's saves: starting one, listing them, and opening one that no other window is writing."""

import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from secrets import token_hex

from game.content.paths import user_folder
from game.content.problems import FileError, Problem
from game.play.save_file import SUFFIX, SaveFile
from game.play.session import Session
from game.play.summary import Summary


@dataclass(frozen=True, slots=True)
class Shelved:
    path: Path
    saved: datetime
    summary: Summary | None  # None if it cannot be read


def saves_folder() -> Path:
    return user_folder() / "saves"


def _new_path() -> Path:
    saves_folder().mkdir(parents=True, exist_ok=True)
    return saves_folder() / f"{datetime.now():%Y%m%d-%H%M%S}-{token_hex(3)}{SUFFIX}"


def _beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def shelved_battles() -> list[Shelved]:
    """Newest first."""
    found = []
    for path in saves_folder().glob(f"*{SUFFIX}"):
        with suppress(OSError):
            written = max(one.stat().st_mtime for one in (path, _beside(path, "-wal")) if one is path or one.exists())
            try:
                with closing(SaveFile.open(path)) as save:
                    summary = save.fact("summary")
            except FileError:
                summary = None
            found.append(Shelved(path, datetime.fromtimestamp(written), summary))
    return sorted(found, key=lambda shelved: shelved.saved, reverse=True)


class Autosave:
    """Holds a session's save against other running copies, until it is closed."""

    def __init__(self, session: Session, lock: sqlite3.Connection | None) -> None:
        self.session = session
        self._lock = lock

    @classmethod
    def start(cls, session: Session) -> "Autosave":
        try:
            path = _new_path()
            lock = _take_lock(path)
            session.save_to(SaveFile.create(path, session.art))
        except (OSError, sqlite3.Error) as error:
            session.history.save_fault = str(error)
            return cls(session, None)
        return cls(session, lock)

    @classmethod
    def resume(cls, path: Path) -> "Autosave":
        """A save that is in use, or cannot be written, goes on as a copy."""
        save = SaveFile.open(path)
        session = Session.resume(save)
        try:
            lock = _take_lock(path)
            save.prepare_to_write()
        except sqlite3.Error:
            try:
                copy = _new_path()
            except OSError as error:
                save.close()
                raise FileError(Problem(str(path), 1, f"this save is in use or read-only ({error}); copy it")) from None
            with closing(save):
                save.copy_to(copy)
            return cls.resume(copy)
        return cls(session, lock)

    def close(self) -> None:
        if save := self.session.history.save:
            with suppress(sqlite3.Error):
                save.seal()
            if self._lock:
                self._lock.close()
                with suppress(OSError):
                    _beside(save.path, ".lock").unlink()


def _take_lock(path: Path) -> sqlite3.Connection:
    """SQLite's own lock works on every system, and dies with the process."""
    lock = sqlite3.connect(_beside(path, ".lock"), timeout=0)
    lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE;")
    return lock


def write_save(session: Session, path: Path) -> None:
    """Write the whole battle to a file of the user's choice, replacing what is there only once it is complete."""
    draft = _beside(path, f".{token_hex(3)}.part")
    try:
        save = SaveFile.create(draft, session.art)
        session.save_to(save)
        save.seal()
        if session.history.save_fault:
            raise OSError(session.history.save_fault)
        _beside(path, "-wal").unlink(missing_ok=True)
        draft.replace(path)
    except (OSError, sqlite3.Error) as error:
        with suppress(OSError):
            draft.unlink()
        raise FileError(Problem(str(path), 1, f"cannot write this save ({error}); check its folder")) from None
