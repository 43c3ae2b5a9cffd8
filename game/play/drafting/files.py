"""Naming and writing the user's own YAML files."""

import re
from itertools import count
from pathlib import Path

from game.content.problems import FileError, Problem
from game.content.writing import write_atomically

_LONGEST_STEM = 40
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def file_stem(title: str) -> str:
    """A name that every system accepts, whatever the title holds."""
    stem = "-".join(re.findall(r"[^\W_]+", title.lower().replace("'", "")))[:_LONGEST_STEM].strip("-") or "untitled"
    return f"{stem}-file" if _WINDOWS_DEVICE.fullmatch(stem) else stem


def free_path(folder: Path, title: str) -> Path:
    """The first name that the title gives and no file has."""
    stem, taken = file_stem(title), {path.name.casefold() for path in folder.glob("*")}
    names = (f"{stem}.yaml" if number == 1 else f"{stem}-{number}.yaml" for number in count(1))
    return folder / next(name for name in names if name.casefold() not in taken)


def write_whole(path: Path, text: str | bytes) -> None:
    """Whatever happens, the file holds either all of its old text or all of the new."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, text.encode() if isinstance(text, str) else text)
    except OSError as error:
        message = (
            f"cannot write here ({error.strerror}); check that the file and its folder are yours and the disk has room"
        )
        raise FileError(Problem(str(path), 1, message)) from None


def holds_other_than(path: Path, text: str) -> bool:
    """Whether the file has anything that writing it anew would lose, such as comments or an editor's changes."""
    try:
        return path.read_text("utf-8") != text
    except FileNotFoundError:
        return False
    except (OSError, UnicodeError):
        return True
