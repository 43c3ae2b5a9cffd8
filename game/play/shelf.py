"""The user's saves: starting one, listing them, and opening one that no other window is writing."""

import copy
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from secrets import token_hex

from game.content.paths import saves_folder
from game.content.problems import FileError, Problem
from game.play.save_file import SUFFIX, WRITE_ERRORS, SaveFile, beside
from game.play.session import Session
from game.play.summary import Summary


@dataclass(frozen=True, slots=True)
class Shelved:
    path: Path
    saved: datetime
    summary: Summary | None  # None if it cannot be read


def _new_path() -> Path:
    return saves_folder() / f"{datetime.now():%Y%m%d-%H%M%S}-{token_hex(3)}{SUFFIX}"


def _last_written(path: Path) -> float:
    log = beside(path, "-wal")
    # Merely reading a save can leave an empty log beside it.
    return max(path.stat().st_mtime, log.stat().st_mtime if log.exists() and log.stat().st_size else 0)


def shelved_battles() -> list[Shelved]:
    """Newest first."""
    found = []
    for path in saves_folder().glob(f"*{SUFFIX}"):
        with suppress(OSError):
            written = _last_written(path)
            try:
                with closing(SaveFile.open(path)) as save:
                    summary = save.fact("summary")
            except FileError:
                summary = None
            found.append(Shelved(path, datetime.fromtimestamp(written), summary))
    return sorted(found, key=lambda shelved: shelved.saved, reverse=True)


class Autosave:
    """Holds a session's save against other running copies, until it is closed."""

    def __init__(self, session: Session) -> None:
        self.session = session

    @classmethod
    def start(cls, session: Session) -> "Autosave":
        """If the file cannot be made, `history.save_fault` says why, and every decision tries again."""
        session.save_to(SaveFile.create(_new_path(), session.art))
        return cls(session)

    @classmethod
    def resume(cls, path: Path) -> "Autosave":
        """A save that is in use, or cannot be written, goes on as a copy."""
        save = SaveFile.open(path)
        try:
            Session.resume(save)  # A damaged save is refused here, before anything is written to it.
            try:
                save.prepare_to_write()
            except WRITE_ERRORS:
                save.go_on_as(_new_path())
            session = Session.resume(save)
        except FileError:
            save.close()
            raise
        if save.path != path:
            session.history.flush({})
        return cls(session)

    def close(self) -> None:
        history = self.session.history
        if history.save_fault:
            history.flush({})
        if history.save:
            history.save.seal()


def write_save(session: Session, path: Path) -> None:
    """Write the whole battle to a file of the user's choice, replacing a save there only once it is complete.

    The session goes on saving where it did before.
    """
    try:
        fault = _obstacle(path) or _write_copy(session, path)
    except OSError as error:
        fault = f"cannot write this save ({error.strerror}); choose another name"
    if fault:
        raise FileError(Problem(str(path), 1, fault))


def _obstacle(path: Path) -> str | None:
    if not path.parent.is_dir():
        return f"there is no folder {path.parent}; make it first"
    if path.exists() and not path.is_file():
        return "this is a folder or a device; name a file"
    if path.exists() and path.stat().st_size:
        SaveFile.open(path).close()  # refuses a newer save, or another program's file
    return None


def _write_copy(session: Session, path: Path) -> str | None:
    own = session.history.save
    if own and own.path.resolve() == path.resolve() and not session.history.save_fault:
        return None
    twin, save = copy.copy(session), SaveFile.create(path, session.art)
    twin.history = session.history.detached()
    twin.save_to(save)
    save.seal()
    fault = twin.history.save_fault
    return fault and f"cannot write this save ({fault}); close any game that has it open, or choose another folder"
