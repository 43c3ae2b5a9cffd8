"""The save that a battle at the table writes to, and opening one again: by itself, as a copy, or from a backup."""

from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import Self

from game.content.problems import FileError
from game.content.writing import write_atomically
from game.play.backups import Backups, backups_of
from game.play.save_file import WRITE_ERRORS, NewerSave, SaveFile
from game.play.session import Session
from game.play.shelf import is_shelved, new_path, put_aside


class Autosave:
    """Holds a session's save against other running copies, until it is closed."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.notice = ""  # what the user should know of how it was opened
        self._backups = Backups()
        session.history.on_saved = self._backups.offer

    @classmethod
    def start(cls, session: Session) -> Self:
        """If the file cannot be made, `history.save_fault` says why, and every decision tries again."""
        autosave = cls(session)
        session.save_to(SaveFile.create(new_path(), session.art))
        return autosave

    @classmethod
    def resume(cls, path: Path) -> Self:
        try:
            return cls(_take_up(path, as_copy=False))
        except NewerSave:
            raise
        except FileError:
            for backup in filter(Path.exists, backups_of(path)):
                with suppress(FileError, OSError):
                    return cls._fall_back(path, backup)
            raise

    @classmethod
    def _fall_back(cls, path: Path, backup: Path) -> Self:
        made = datetime.fromtimestamp(backup.stat().st_mtime)
        autosave = cls(_take_up(backup, as_copy=True))
        autosave.notice = f"The save is damaged, so the battle goes on from its backup of {made:%d %B, %H:%M:%S}."
        if is_shelved(path) and not autosave.session.history.save_fault:
            with closing(SaveFile.open(backup)) as save:
                named_copy = backup.read_bytes() if save.label()[1] else b""
            with suppress(OSError):
                autosave.notice += f"\nThe damaged file is now {put_aside(path)}"
                if named_copy:
                    write_atomically(path, named_copy)
        return autosave

    def close(self) -> None:
        history = self.session.history
        history.on_saved = None
        if history.save_fault:
            history.flush({})
        if history.save:
            self._backups.make(history.save.path)
            history.save.seal()


def _take_up(path: Path, *, as_copy: bool) -> Session:
    """A save that is in use, cannot be written, or was named to be kept goes on as a copy."""
    with closing(SaveFile.open(path)) as save:
        # A damaged save is refused here, before anything is written to it.
        save.verify()
        Session.resume(save)
        kept = save.label()[1]
    save = SaveFile.open(path)
    try:
        if not (as_copy or kept):
            try:
                save.prepare_to_write()
            except WRITE_ERRORS:
                as_copy = True
        if as_copy or kept:
            save.go_on_as(new_path())
        session = Session.resume(save)
    except FileError:
        save.close()
        raise
    if save.path != path:
        session.history.flush({"kept": False} | ({"name": ""} if kept else {}))
    return session
