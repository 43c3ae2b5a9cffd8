"""Keeping a file from other running copies of the game."""

import sqlite3
from pathlib import Path


def take_lock(path: Path) -> sqlite3.Connection:
    """SQLite's own lock works on every system, and dies with the process. Closing the connection lets it go."""
    lock = sqlite3.connect(path, timeout=0)
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE;")
    except sqlite3.Error:
        lock.close()
        raise
    return lock
