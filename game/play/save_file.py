"""A battle's save: one SQLite file, written in one small transaction for each decision."""

import json
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from game.content.encounter.loading import Art
from game.content.problems import FileError, Problem
from game.content.scenery import Scenery
from game.play.codec import Codec, adapter, dump_entries, load_entries
from game.play.moment import Entry, Moment

FORMAT = 1
SUFFIX = ".royale"
_APPLICATION = 0x524F594C
_SQLITE_HEADER = b"SQLite format 3\0"
_TABLES = """
    CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE shared (key TEXT PRIMARY KEY, content BLOB NOT NULL);
    CREATE TABLE pictures (key TEXT PRIMARY KEY, content BLOB NOT NULL);
    CREATE TABLE moments (
        number INTEGER PRIMARY KEY, by_person INTEGER NOT NULL, entries TEXT NOT NULL, state BLOB NOT NULL
    );
"""


def is_save(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return path.suffix == SUFFIX or file.read(len(_SQLITE_HEADER)) == _SQLITE_HEADER
    except OSError:
        return False


class SaveFile:
    """Reading raises FileError. Writing raises sqlite3.Error, and leaves the file as it was."""

    def __init__(self, path: Path, connection: sqlite3.Connection) -> None:
        self.path = path
        self._db = connection
        self._codec = Codec(
            lambda key: self._db.execute("SELECT content FROM shared WHERE key = ?", (key,)).fetchone()[0]
        )

    @classmethod
    def create(cls, path: Path, art: Art) -> Self:
        save = cls(path, sqlite3.connect(path))
        save.prepare_to_write()
        db = save._db
        db.executescript(f"BEGIN; PRAGMA application_id = {_APPLICATION}; PRAGMA user_version = {FORMAT}; {_TABLES}")
        with db:
            db.executemany("INSERT INTO pictures VALUES (?, ?)", art.pictures.items())
            if art.scenery:
                db.execute("INSERT INTO shared VALUES ('scenery', ?)", (adapter(Scenery).dump_json(art.scenery),))
        return save

    @classmethod
    def open(cls, path: Path) -> Self:
        with _reading(path):
            save = cls(path, sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True))
            marks = [save._db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("application_id", "user_version")]
        if marks[0] == _APPLICATION and marks[1] <= FORMAT:
            return save
        save._db.close()
        newer = "a newer Royale Battles wrote this save; upgrade to open it"
        other = "this is not a Royale Battles save; open an encounter or a save that the game wrote"
        raise FileError(Problem(str(path), 1, newer if marks[0] == _APPLICATION else other))

    def prepare_to_write(self) -> None:
        # A write-ahead log commits atomically without waiting for the disk.
        self._db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;")

    def write(self, first: int, moments: list[Moment], facts: dict[str, object]) -> None:
        """Replace the history from `first` on."""
        rows = [
            (
                number,
                moment.by_person,
                dump_entries(moment.entries),
                zlib.compress(self._codec.dump(moment).encode(), 1),
            )
            for number, moment in enumerate(moments, first)
        ]
        with self._db as db:
            db.executemany("INSERT OR IGNORE INTO shared VALUES (?, ?)", self._codec.unsaved.items())
            db.execute("DELETE FROM moments WHERE number >= ?", (first,))
            db.executemany("INSERT INTO moments VALUES (?, ?, ?, ?)", rows)
            db.executemany("REPLACE INTO facts VALUES (?, ?)", [(key, json.dumps(one)) for key, one in facts.items()])
        self._codec.unsaved.clear()

    def fact(self, name: str) -> Any:
        with _reading(self.path):
            return json.loads(self._db.execute("SELECT value FROM facts WHERE name = ?", (name,)).fetchone()[0])

    def deciders(self) -> list[bool]:
        """For each moment, whether a person's decision led to it."""
        with _reading(self.path):
            return [bool(row[0]) for row in self._db.execute("SELECT by_person FROM moments ORDER BY number")]

    def moment(self, number: int) -> Moment:
        with _reading(self.path):
            query = "SELECT state, entries, by_person FROM moments WHERE number = ?"
            state, entries, by_person = self._db.execute(query, (number,)).fetchone()
            return self._codec.load(zlib.decompress(state).decode(), entries, bool(by_person))

    def entries(self, number: int) -> tuple[Entry, ...]:
        with _reading(self.path):
            return load_entries(
                self._db.execute("SELECT entries FROM moments WHERE number = ?", (number,)).fetchone()[0]
            )

    def art(self) -> Art:
        with _reading(self.path):
            scenery = self._db.execute("SELECT content FROM shared WHERE key = 'scenery'").fetchone()
            pictures = dict(self._db.execute("SELECT key, content FROM pictures"))
            return Art(scenery and adapter(Scenery).validate_json(scenery[0]), pictures)

    def copy_to(self, path: Path) -> None:
        with _reading(self.path):
            copy = sqlite3.connect(path)
            self._db.backup(copy)
            copy.close()

    def close(self) -> None:
        self._db.close()

    def seal(self) -> None:
        """Close it as a single file that can be read even from a read-only folder."""
        self._db.execute("PRAGMA journal_mode = DELETE")
        self.close()


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, zlib.error, ValueError, TypeError, LookupError) as error:
        cause = str(error).splitlines()[0]
        raise FileError(Problem(str(path), 1, f"this save cannot be read ({cause}); restore it from a copy")) from None
