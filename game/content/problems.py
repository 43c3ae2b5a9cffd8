"""Faults in a user's file, each with its place and its remedy."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


@dataclass(frozen=True, slots=True)
class Problem:
    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


class FileError(Exception):
    """Everything that is wrong with a file, reported at once."""

    def __init__(self, *problems: Problem) -> None:
        self.problems = tuple(sorted(dict.fromkeys(problems), key=lambda problem: (problem.file, problem.line)))
        super().__init__("\n".join(map(str, self.problems)))


def suggestion(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """The remedy for an unknown word: the nearest known one, else `otherwise`, else the whole list."""
    by_lower = {name.lower(): name for name in known}
    if close := get_close_matches(word.lower(), by_lower, n=1, cutoff=0.7):
        return f"did you mean {by_lower[close[0]]}?"
    return otherwise or f"use one of: {', '.join(by_lower.values())}"


class Unavailable(Exception):
    """Something that a command needs and this computer lacks."""
