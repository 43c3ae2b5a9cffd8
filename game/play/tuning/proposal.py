"""What the tuner found, and saving it as an encounter."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from game.content.encounter.loading import Encounter
from game.content.problems import FileError, Problem
from game.modes.unite.state import UniteBattle
from game.play.drafting.files import free_path
from game.play.simulation import Tally
from game.play.tuning.changes import Change
from game.play.tuning.source import LONGEST_TITLE, Source
from game.play.tuning.targets import NAMES, Target

Outcome = Literal["reached", "out_of_reach", "missed"]

_EARLIER_TARGET = re.compile(rf" \(({'|'.join(NAMES)}|\d+%)\)$")


@dataclass(frozen=True, kw_only=True)
class Tuned(Encounter):
    """It has no file yet, so it carries what its file would hold, and can be tuned again."""

    source: Source


@dataclass(frozen=True, slots=True)
class Proposal:
    target: Target
    outcome: Outcome
    changes: list[Change]
    before: Tally
    after: Tally  # on seeds that the search never saw
    seed: int  # of `after`
    encounter: Tuned

    @property
    def verdict(self) -> str:
        if self.outcome == "reached":
            return f"These changes make it {self.target}." if self.changes else f"It is {self.target} as it stands."
        nearest = "These changes come nearest." if self.changes else "No change brings it nearer."
        if self.outcome == "missed":
            return f"Nothing that was tried makes it {self.target}. {nearest}"
        unite = isinstance(self.encounter.battle, UniteBattle)
        limits = (
            "by the rivals' ranks and numbers"
            if unite
            else "within the advice for badge wearers and the limits on numbers"
        )
        return f"It cannot be made {self.target} {limits}. {nearest}"

    def write(self, path: Path) -> None:
        """To a file that does not exist yet."""
        lines = [f"Tuned towards a win rate of {self.target.percent}%.", *map(str, self.changes)]
        text = "".join(f"# {' '.join(line.split())}\n" for line in lines) + self.encounter.source.text(path.parent)
        try:
            with path.open("x", encoding="utf-8") as file:
                file.write(text)
        except OSError as error:
            raise _cannot_write(path, error) from None

    def save_in(self, folder: Path) -> Path:
        """Under the first free name that its title gives."""
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise _cannot_write(folder, error) from None
        path = free_path(folder, self.encounter.battle.title)
        self.write(path)
        return path


def retitled(source: Source, target: Target) -> Source:
    """So that it can be told from the original in a list."""
    suffix = f" ({target.label})"
    title = _EARLIER_TARGET.sub("", source.data["title"])[: LONGEST_TITLE - len(suffix)]
    return Source(source.data | {"title": title + suffix}, source.path)


def _cannot_write(path: Path, error: OSError) -> FileError:
    return FileError(Problem(str(path), 1, f"cannot write here ({error.strerror}); choose another name or folder"))
