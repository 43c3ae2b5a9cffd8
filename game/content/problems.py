"""Faults in a user's file, each with its place and its remedy."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from difflib import get_close_matches

MOST_PROBLEMS = 100  # a reader may stop looking after this many


@dataclass(frozen=True, slots=True)
class Problem:
    file: str
    line: int
    message: str

    def __str__(self) -> str:
        # A message quotes the file, whose text may hold line breaks.
        return f"{self.file}:{self.line}: {' '.join(self.message.split())}"

    def as_note(self) -> str:
        """For one that does not stop the file from being used."""
        return str(replace(self, message=f"note: {self.message}"))


class FileError(Exception):
    """Everything that is wrong with a file, reported at once."""

    def __init__(self, *problems: Problem) -> None:
        self.problems = tuple(sorted(dict.fromkeys(problems), key=lambda problem: (problem.file, problem.line)))
        super().__init__("\n".join(map(str, self.problems)))


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word of which this one looks like a misspelling."""
    by_lower = {name.lower(): name for name in known}
    return next((by_lower[close] for close in get_close_matches(word.lower(), by_lower, n=1, cutoff=0.7)), None)


def suggestion(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """The remedy for an unknown word: the nearest known one, else `otherwise`, else the whole list."""
    names = list(dict.fromkeys(filter(None, known)))
    if close := nearest(word, names):
        return f"did you mean {close}?"
    return otherwise or f"use one of: {', '.join(names)}"


class Unavailable(Exception):
    """Something that a command needs and this computer lacks."""
