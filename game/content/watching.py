"""Reading users' files within a limit, and noticing when one that was read is saved again."""

import os
from collections.abc import Callable
from contextvars import ContextVar
from pathlib import Path
from typing import Generic, TypeVar

from game.content.problems import FileError

T = TypeVar("T")
_Stamp = tuple[int, int, int] | None
_LOOK_SECONDS = 0.25
_looked_at: ContextVar[dict[Path, _Stamp] | None] = ContextVar("looked_at", default=None)


def is_file(path: Path) -> bool:
    if (stamps := _looked_at.get()) is not None and path not in stamps:
        stamps[path] = _stamp(path)
    return os.path.isfile(path)  # noqa: PTH113 - Path.is_file raises on a name that is too long


def read_bytes(path: Path, most: int) -> bytes:
    """Raises OSError, whose `strerror` gives the reason. A pipe or a device, which may never end, is not read."""
    if not is_file(path):
        raise OSError(0, "it is not a file" if _stamp(path) else "there is no such file")
    with path.open("rb") as file:
        content = file.read(most + 1)
    if len(content) > most:
        raise TooLarge(0, f"it is over {most // 1_000_000} MB")
    return content


class TooLarge(OSError):
    pass


def _stamp(path: Path) -> _Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


class Watched(Generic[T]):
    """What `load` gives, loaded again whenever a file that it read, or looked for in vain, changes."""

    def __init__(self, load: Callable[[], T]) -> None:
        self.value: T | None = None  # from the last loading that worked
        self.error: FileError | None = None  # from the latest loading
        self._load = load
        self._next_look = 0.0
        self._stamps: dict[Path, _Stamp] = {}  # as they were when read
        self._seen: dict[Path, _Stamp] = {}  # at the last look
        self._reload()

    def refresh(self, now: float) -> bool:
        """Call it on every frame; it says whether it has loaded again."""
        if now < self._next_look:
            return False
        self._next_look = now + _LOOK_SECONDS
        before, self._seen = self._seen, {path: _stamp(path) for path in self._stamps}
        # An editor may still be writing, so a change must have stood for two looks.
        if self._seen == self._stamps or self._seen != before:
            return False
        self._reload()
        return True

    def _reload(self) -> None:
        self._stamps, self._seen = {}, {}
        token = _looked_at.set(self._stamps)
        try:
            self.value, self.error = self._load(), None
        except FileError as error:
            self.error = error
        finally:
            _looked_at.reset(token)
