"""The user's saves: listing, naming and deleting them."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from secrets import token_hex

from game.content.paths import saves_folder, user_folder
from game.content.problems import FileError, Problem
from game.play.backups import Backups, backups_of, forget_backups
from game.play.save_file import SIDE_FILES, SUFFIX, WRITE_ERRORS, SaveFile, beside
from game.play.session import Session
from game.play.summary import Summary

DAYS_KEPT_ASIDE = 30


@dataclass(frozen=True, slots=True)
class Shelved:
    path: Path
    saved: datetime
    summary: Summary | None  # None if it cannot be read
    name: str = ""
    kept: bool = False  # a named copy, which playing on from does not change

    @property
    def title(self) -> str:
        return self.name or (self.summary["title"] if self.summary else self.path.name)

    @property
    def is_over(self) -> bool:
        return bool(self.summary and self.summary["over"])


def new_path() -> Path:
    return saves_folder() / f"{datetime.now():%Y%m%d-%H%M%S}-{token_hex(3)}{SUFFIX}"


def is_shelved(path: Path) -> bool:
    return path.resolve().parent == saves_folder().resolve()


def _last_written(path: Path) -> float:
    log = beside(path, "-wal")
    # Merely reading a save can leave an empty log beside it.
    return max(path.stat().st_mtime, log.stat().st_mtime if log.exists() and log.stat().st_size else 0)


def _shelved(path: Path) -> Shelved:
    saved = datetime.fromtimestamp(_last_written(path))
    for source in (path, *backups_of(path)):
        with suppress(FileError), closing(SaveFile.open(source)) as save:
            return Shelved(path, saved, save.fact("summary"), *save.label())
    return Shelved(path, saved, None)


def shelved_battles() -> list[Shelved]:
    """Newest first."""
    found = []
    for path in saves_folder().glob(f"*{SUFFIX}"):
        with suppress(OSError):
            found.append(_shelved(path))
    return sorted(found, key=lambda shelved: shelved.saved, reverse=True)


@contextmanager
def _changing(path: Path, what: str) -> Iterator[None]:
    try:
        yield
    except WRITE_ERRORS as error:
        remedy = "close any game that has it open, and check that its folder can be written"
        raise FileError(Problem(str(path), 1, f"cannot {what} this save ({error}); {remedy}")) from None


def keep_copy(session: Session, name: str) -> Path:
    path, save = new_path(), session.history.save
    assert save is not None
    with _changing(path, "write"):
        if session.history.save_fault:
            raise OSError(session.history.save_fault)
        save.copy_to(path)
    rename(path, name, kept=True)
    return path


def rename(path: Path, name: str, **more: object) -> None:
    """The name is kept inside the save, so that it may hold any text."""
    with _changing(path, "rename"), closing(SaveFile.open(path)) as save:
        save.prepare_to_write()
        save.note(name=name.strip(), **more)
        save.seal()
    Backups().make(path)


def _aside(path: Path) -> Path:
    return user_folder() / "deleted" / path.name


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    for ending in ("", *SIDE_FILES):
        if beside(source, ending).exists():
            beside(source, ending).replace(beside(target, ending))


def put_aside(path: Path) -> Path:
    """Take a save off the shelf. It is only truly gone once it has lain aside for a month."""
    _move(path, _aside(path))
    for old in _aside(path).parent.iterdir():
        if old.name.startswith(path.name):
            old.touch()
        elif old.stat().st_mtime < time.time() - DAYS_KEPT_ASIDE * 24 * 3600:
            old.unlink()
    forget_backups(path)
    return _aside(path)


def delete(path: Path) -> None:
    with _changing(path, "delete"):
        with suppress(FileError), closing(SaveFile.open(path)) as save:
            save.prepare_to_write()  # fails while a game is playing it
            save.seal()
        put_aside(path)


def bring_back(path: Path) -> None:
    with _changing(path, "bring back"):
        _move(_aside(path), path)
