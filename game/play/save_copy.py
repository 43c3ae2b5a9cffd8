"""Writing a whole battle to a file of the user's choice."""

import copy
from pathlib import Path

from game.content.problems import FileError, Problem
from game.play.backups import forget_backups
from game.play.save_file import SaveFile
from game.play.session import Session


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
    if not (fault := twin.history.save_fault):
        forget_backups(path)  # they are of whatever was there before
    return fault and f"cannot write this save ({fault}); close any game that has it open, or choose another folder"
