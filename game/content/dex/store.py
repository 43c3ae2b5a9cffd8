"""The installed dataset: one SQLite file, so that a new one takes the old one's place in a single step."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.content.paths import user_folder
from game.content.problems import FileError, Problem

_FORMAT = 1
_TABLES = f"""
    PRAGMA user_version = {_FORMAT};
    PRAGMA journal_mode = OFF;
    CREATE TABLE records (
        edition INTEGER, kind TEXT, key TEXT, name TEXT, content TEXT, types TEXT, image TEXT, special INTEGER
    );
    CREATE INDEX records_by_kind ON records (edition, kind);
    CREATE TABLE pictures (image TEXT PRIMARY KEY, content BLOB NOT NULL);
"""


class Row(NamedTuple):
    key: str
    name: str
    content: str  # the record, as JSON
    # What a list of species needs, without reading each one's record.
    types: str = ""  # with a space between
    image: str = ""  # its picture, if one is installed
    special: bool = False


def store_path() -> Path:
    return user_folder() / "pokedex.sqlite"


@dataclass(frozen=True)
class Store:
    """No connection is kept, because Windows cannot replace an open file."""

    path: Path

    def rows(self, edition: int, kind: str) -> dict[str, Row]:
        query = "SELECT key, name, content, types, image, special FROM records WHERE edition = ? AND kind = ?"
        with self._reading() as db:
            return {row[0]: Row._make(row) for row in db.execute(query, (edition, kind))}

    def picture(self, image: str) -> bytes:
        with self._reading() as db:
            row = db.execute("SELECT content FROM pictures WHERE image = ?", (image,)).fetchone()
        return row[0] if row else b""

    def counts(self) -> dict[int, dict[str, int]]:
        """How many entries of each kind each edition has."""
        counts: dict[int, dict[str, int]] = {}
        with self._reading() as db:
            for edition, kind, count in db.execute("SELECT edition, kind, count(*) FROM records GROUP BY 1, 2"):
                counts.setdefault(edition, {})[kind] = count
        return counts

    def damaged(self, cause: object) -> FileError:
        remedy = "run `royale dex install` again, or delete this file"
        return FileError(Problem(str(self.path), 1, f"the installed Pokédex cannot be read ({cause}); {remedy}"))

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(f"{self.path.resolve().as_uri()}?mode=ro", uri=True)) as db:
                if db.execute("PRAGMA user_version").fetchone()[0] != _FORMAT:
                    raise self.damaged("this version of the game did not write it")
                yield db
        except sqlite3.Error as error:
            raise self.damaged(error) from None


class Draft:
    """A store that is being written."""

    def __init__(self, path: Path) -> None:
        self._db = sqlite3.connect(path)
        self._db.executescript(_TABLES)

    def add_row(self, edition: int, kind: str, row: Row) -> None:
        self._db.execute("INSERT INTO records VALUES (?, ?, ?, ?, ?, ?, ?, ?)", (edition, kind, *row))

    def add_picture(self, image: str, content: bytes) -> None:
        self._db.execute("INSERT INTO pictures VALUES (?, ?)", (image, content))

    def commit(self) -> None:
        self._db.commit()

    def close(self) -> None:
        self._db.close()
