"""Earlier copies of a save, to fall back on if it is damaged."""

import time
from contextlib import closing, suppress
from hashlib import sha256
from pathlib import Path
from threading import Thread

from game.content.paths import user_folder
from game.content.problems import FileError
from game.play.save_file import SUFFIX, WRITE_ERRORS, SaveFile

KEPT = 3
_REST = 100  # times as long as a copy took, so that a huge save is not copied over and over
_LEAST_REST = 1.0


def backups_of(path: Path) -> list[Path]:
    """Where they would be, newest first."""
    name = sha256(bytes(path.resolve())).hexdigest()[:16]
    return [user_folder() / "backups" / f"{name}-{age}{SUFFIX}" for age in range(1, KEPT + 1)]


def forget_backups(path: Path) -> None:
    for backup in backups_of(path):
        with suppress(OSError):
            backup.unlink()


class Backups:
    """Copies on a thread of its own, so that no frame waits for the disk."""

    def __init__(self) -> None:
        self._worker: Thread | None = None
        self._due = 0.0

    def offer(self, path: Path) -> None:
        """The save has changed."""
        if time.monotonic() >= self._due and not (self._worker and self._worker.is_alive()):
            self._worker = Thread(target=self._copy, args=(path, backups_of(path)))
            self._worker.start()

    def wait(self) -> None:
        if self._worker:
            self._worker.join()

    def make(self, path: Path) -> None:
        self.wait()
        self._copy(path, backups_of(path))

    def _copy(self, path: Path, places: list[Path]) -> None:
        start, fresh = time.monotonic(), places[0].with_suffix(".new")
        # A backup that fails costs nothing but itself, and a damaged one must not push a sound one out.
        with suppress(FileError, *WRITE_ERRORS):
            with closing(SaveFile.open(path)) as save:
                save.verify()
                save.copy_to(fresh)
            for older, newer in reversed(list(zip(places, [fresh, *places], strict=False))):
                if newer.exists():
                    newer.replace(older)
        end = time.monotonic()
        self._due = end + max(_LEAST_REST, _REST * (end - start))
