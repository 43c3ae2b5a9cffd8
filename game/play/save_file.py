"""A battle's save: one SQLite file, written in one small transaction for each decision."""

import json
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from typing import Any, Self

from game.content.document import is_file
from game.content.encounter.loading import Art
from game.content.origins import Origins
from game.content.problems import FileError, Problem
from game.content.scenery import Scenery
from game.play.codec import Codec, adapter, dump_entries, load_entries
from game.play.locking import take_lock
from game.play.moment import Entry, Moment

FORMAT = 1
SUFFIX = ".royale"
_APPLICATION = 0x524F594C
_SQLITE_HEADER = b"SQLite format 3\0"
_PATIENCE = 0.5  # seconds to wait for another program that is reading the file
_VERIFIED = 500
SIDE_FILES = ("-wal", "-shm", "-journal")
_TABLES = """
    CREATE TABLE facts (name TEXT PRIMARY KEY, value BLOB NOT NULL);
    CREATE TABLE shared (key TEXT PRIMARY KEY, content BLOB NOT NULL);
    CREATE TABLE pictures (key TEXT PRIMARY KEY, content BLOB NOT NULL);
    CREATE TABLE moments (
        number INTEGER PRIMARY KEY, by_person INTEGER NOT NULL, entries BLOB NOT NULL, state BLOB NOT NULL
    );
"""
WRITE_ERRORS = (sqlite3.Error, OSError)


class NewerSave(FileError):
    """Sound, as far as we know, but not ours to touch."""


def is_save(path: Path) -> bool:
    if not is_file(path):
        return False
    try:
        with path.open("rb") as file:
            return path.suffix.lower() == SUFFIX or file.read(len(_SQLITE_HEADER)) == _SQLITE_HEADER
    except OSError:
        return False


def beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


class SaveFile:
    """Reading raises FileError. Writing raises one of WRITE_ERRORS, leaves the file as it was, and may be retried."""

    def __init__(self, path: Path, connection: sqlite3.Connection, *, in_memory: bool = False) -> None:
        self.path = path
        self._db = connection
        self._in_memory = in_memory  # until a write manages to put it at its path
        self._lock: sqlite3.Connection | None = None
        self._pictures: dict[str, bytes] = {}  # the battle's own, to which a reinforcement may add
        self._pictures_stored: set[str] = set()
        self._codec = Codec(lambda key: self._unpack("SELECT content FROM shared WHERE key = ?", key))
        self._packed: dict[int, tuple[Moment, bytes, bytes]] = {}  # by id(): kept for the retry of a failed write

    @classmethod
    def create(cls, path: Path, art: Art) -> Self:
        """Nothing is on disk until the first write, which replaces any file at the path."""
        db = sqlite3.connect(":memory:")
        db.executescript(f"PRAGMA application_id = {_APPLICATION}; PRAGMA user_version = {FORMAT}; {_TABLES}")
        with db:
            scenery = adapter(Scenery | None).dump_json(art.scenery)
            db.execute("INSERT INTO shared VALUES ('scenery', ?)", (_pack(scenery),))
        save = cls(path, db, in_memory=True)
        save._pictures = art.pictures
        return save

    @classmethod
    def open(cls, path: Path) -> Self:
        """Read-only, and as it stands now, whatever a running game goes on to write."""
        with _reading(path):
            db = _connect(path, "ro")
            try:
                db.execute("BEGIN")
                owner, version = (db.execute(f"PRAGMA {n}").fetchone()[0] for n in ("application_id", "user_version"))
            except sqlite3.Error:
                db.close()
                raise
        if owner == _APPLICATION and version <= FORMAT:
            return cls(path, db)
        db.close()
        newer = "a newer Royale Battles wrote this save; upgrade to open it"
        other = "this is not a Royale Battles save; open an encounter or a save that the game wrote"
        if owner == _APPLICATION:
            raise NewerSave(Problem(str(path), 1, newer))
        raise FileError(Problem(str(path), 1, other))

    def prepare_to_write(self) -> None:
        """Take the file from other running copies. If that fails, it can still be read."""
        self._hold()
        self._db.rollback()
        try:
            db = _connect_to_write(self.path)
        except WRITE_ERRORS:
            self._release()
            raise
        self._db.close()
        self._db = db

    def go_on_as(self, path: Path) -> None:
        """Leave the file as it is; the next write puts a copy at this path."""
        copy = sqlite3.connect(":memory:")
        with _reading(self.path):
            self._db.backup(copy)
        self.close()
        self.path, self._db, self._in_memory = path, copy, True

    def write(self, first: int, moments: list[Moment], facts: dict[str, object]) -> None:
        """Replace the history from `first` on."""
        if self._lock and not self._in_memory and not is_file(self.path):
            self.go_on_as(self.path)  # It was deleted in mid-battle, and SQLite would write on into nothing.
        self._packed = {id(moment): self._packed.get(id(moment)) or self._pack_moment(moment) for moment in moments}
        rows = [(at, moment.by_person, *self._packed[id(moment)][1:]) for at, moment in enumerate(moments, first)]
        shared = [(key, _pack(content)) for key, content in self._codec.unsaved.items()]
        pictures = [(key, _pack(self._pictures[key], 0)) for key in self._pictures.keys() - self._pictures_stored]
        with self._db as db:
            db.executemany("INSERT OR IGNORE INTO pictures VALUES (?, ?)", pictures)
            db.executemany("INSERT OR IGNORE INTO shared VALUES (?, ?)", shared)
            db.execute("DELETE FROM moments WHERE number >= ?", (first,))
            db.executemany("INSERT INTO moments VALUES (?, ?, ?, ?)", rows)
            self._note(facts)
        self._codec.unsaved.clear()
        self._pictures_stored = set(self._pictures)
        if self._in_memory:
            self._put_on_disk()
        self._packed.clear()

    def _note(self, facts: dict[str, object]) -> None:
        self._db.executemany("REPLACE INTO facts VALUES (?, ?)", [(k, _pack(json.dumps(v))) for k, v in facts.items()])

    def note(self, **facts: object) -> None:
        with self._db:
            self._note(facts)

    def label(self) -> tuple[str, bool]:
        """The name that the user gave it, if any, and whether it is a copy to be kept as it is."""
        return self.fact_if_any("name") or "", bool(self.fact_if_any("kept"))

    def fact_if_any(self, name: str) -> Any:
        with _reading(self.path):
            present = self._db.execute("SELECT 1 FROM facts WHERE name = ?", (name,)).fetchone()
        return present and self.fact(name)

    def fact(self, name: str) -> Any:
        with _reading(self.path):
            return json.loads(self._unpack("SELECT value FROM facts WHERE name = ?", name))

    def verify(self) -> None:
        """Check the sums of all that lasts, and of as many moments as anyone is likely to undo."""
        with _reading(self.path):
            for query in (
                "SELECT value FROM facts",
                "SELECT content FROM shared",
                f"SELECT entries, state FROM moments ORDER BY number DESC LIMIT {_VERIFIED}",
            ):
                for row in self._db.execute(query):
                    for packed in row:
                        zlib.decompress(packed)

    def copy_to(self, path: Path) -> None:
        """The copy appears whole, or not at all."""
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = beside(path, f".{token_hex(3)}.part")
        try:
            with closing(sqlite3.connect(draft)) as copy:
                self._db.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
            for ending in SIDE_FILES:
                beside(path, ending).unlink(missing_ok=True)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)

    def deciders(self) -> list[bool]:
        """For each moment, whether a person's decision led to it."""
        with _reading(self.path):
            rows = self._db.execute("SELECT number, by_person FROM moments ORDER BY number").fetchall()
            if [number for number, _ in rows] != list(range(len(rows))):
                raise LookupError("part of its history is missing")
            return [bool(by_person) for _, by_person in rows]

    def moment(self, number: int) -> Moment:
        with _reading(self.path):
            state, entries, by_person = self._row(
                "SELECT state, entries, by_person FROM moments WHERE number = ?", number
            )
            return self._codec.load(zlib.decompress(state).decode(), zlib.decompress(entries).decode(), bool(by_person))

    def entries(self, number: int) -> tuple[Entry, ...]:
        with _reading(self.path):
            return load_entries(self._unpack("SELECT entries FROM moments WHERE number = ?", number).decode())

    def art(self) -> Art:
        with _reading(self.path):
            scenery = self._unpack("SELECT content FROM shared WHERE key = ?", "scenery")
            pictures = {key: zlib.decompress(one) for key, one in self._db.execute("SELECT key, content FROM pictures")}
            self._pictures, self._pictures_stored = pictures, set(pictures)
            return Art(adapter(Scenery | None).validate_json(scenery), pictures)

    def keep_origins(self, origins: Origins) -> None:
        with self._db as db:
            db.execute("REPLACE INTO shared VALUES ('origins', ?)", (_pack(adapter(Origins).dump_json(origins)),))

    def origins(self) -> Origins:
        with _reading(self.path):
            content = self._unpack("SELECT content FROM shared WHERE key = ?", "origins")
            origins: Origins = adapter(Origins).validate_json(content)
            return origins

    def close(self) -> None:
        self._db.close()
        self._release()

    def seal(self) -> None:
        """Close it as a single file that can be read even from a read-only folder. If it stays two, nothing is lost."""
        with suppress(sqlite3.Error):
            self._db.execute("PRAGMA journal_mode = DELETE")
        self.close()

    def _pack_moment(self, moment: Moment) -> tuple[Moment, bytes, bytes]:
        return moment, _pack(dump_entries(moment.entries)), _pack(self._codec.dump(moment))

    def _row(self, query: str, key: str | int) -> Any:
        if (row := self._db.execute(query, (key,)).fetchone()) is None:
            raise LookupError("a part of it is missing")
        return row

    def _unpack(self, query: str, key: str | int) -> bytes:
        return zlib.decompress(self._row(query, key)[0])

    def _put_on_disk(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._hold()
        try:
            self.copy_to(self.path)
            self.prepare_to_write()
        except WRITE_ERRORS:
            self._release()
            raise
        self._in_memory = False

    def _hold(self) -> None:
        self._lock = self._lock or take_lock(self._lock_path())

    def _release(self) -> None:
        if self._lock:
            self._lock.close()
            self._lock = None
            with suppress(OSError):
                self._lock_path().unlink()

    def _lock_path(self) -> Path:
        return beside(self.path.resolve(), ".lock")


def _pack(content: str | bytes, level: int = 1) -> bytes:
    """zlib adds the checksum that SQLite lacks, so damage is never read as another battle."""
    return zlib.compress(content.encode() if isinstance(content, str) else content, level)


def _connect(path: Path, mode: str) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode={mode}", uri=True, timeout=_PATIENCE)


def _connect_to_write(path: Path) -> sqlite3.Connection:
    db = _connect(path, "rw")
    try:
        # A write-ahead log commits atomically without waiting for the disk.
        db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; BEGIN IMMEDIATE; COMMIT;")
    except sqlite3.Error:
        db.close()
        raise
    return db


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, zlib.error, ValueError, TypeError, LookupError) as error:
        cause = str(error).partition("\n")[0]
        raise FileError(Problem(str(path), 1, f"this save cannot be read ({cause}); restore it from a copy")) from None
