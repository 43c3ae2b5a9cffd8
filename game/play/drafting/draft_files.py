"""The files of unsaved work. Each belongs to one running copy of the game, until that copy ends."""

import atexit
import sqlite3
from contextlib import suppress
from hashlib import sha256
from os import fsencode
from pathlib import Path
from secrets import token_hex

from game.content.dex.pokedex import stamp
from game.content.paths import user_folder
from game.play.locking import take_lock

_LOCKS: dict[Path, sqlite3.Connection] = {}  # by the draft's file


def _stem(encounter: Path | None) -> str:
    return sha256(fsencode(encounter.resolve())).hexdigest()[:16] if encounter else "new"


def new_file(encounter: Path | None) -> Path:
    return user_folder() / "drafts" / f"{_stem(encounter)}-{token_hex(4)}.json"


def waiting(encounter: Path | None) -> list[Path]:
    """Its drafts that no other copy has: this copy's own first, and then the newest."""
    found = (user_folder() / "drafts").glob(f"{_stem(encounter)}*.json")
    ordered = sorted(found, key=lambda path: (path in _LOCKS, (stamp(path) or (0, 0))[1]), reverse=True)
    return [path for path in ordered if path in _LOCKS or _is_free(path)]


def _is_free(path: Path) -> bool:
    free = claim(path)
    _let_go(path)
    return free


def claim(path: Path) -> bool:
    """False if another copy has it. A folder that takes no lock takes no draft either, which the write reports."""
    if path not in _LOCKS:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            _LOCKS[path] = take_lock(path.with_suffix(".lock"))
        except (OSError, sqlite3.Error) as error:
            return getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY
    return True


def discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink(missing_ok=True)
        path.with_suffix(".lock").unlink()
    _let_go(path)


def _let_go(path: Path) -> None:
    if lock := _LOCKS.pop(path, None):
        lock.close()


@atexit.register
def _let_all_go() -> None:
    for path in list(_LOCKS):
        _let_go(path)
