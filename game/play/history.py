"""Every moment of a battle and a cursor into them: undo, redo and the autosave."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from game.content.problems import FileError
from game.play.moment import Entry, Moment
from game.play.save_file import WRITE_ERRORS, SaveFile
from game.rules.events import RoundStarted

_KEPT_IN_MEMORY = 40


class History:
    def __init__(self, save: SaveFile | None = None) -> None:
        self.save = save
        self.save_fault: str | None = None
        self.on_saved: Callable[[Path], None] | None = None
        self.cursor: int = save.fact("cursor") if save else -1
        self._by_person = save.deciders() if save else []
        self._saved = len(self._by_person)  # moments before this one are in the save
        self._cache: dict[int, Moment] = {}
        self._facts: dict[str, object] = {}

    def __len__(self) -> int:
        return len(self._by_person)

    def __getitem__(self, number: int) -> Moment:
        if number not in self._cache:
            assert self.save is not None
            self._forget_saved()
            self._cache[number] = self.save.moment(number)
        return self._cache[number]

    @property
    def now(self) -> Moment:
        return self[self.cursor]

    def is_by_person(self, number: int) -> bool:
        return self._by_person[number]

    def fact(self, name: str) -> Any:
        """One that was given to `flush`, now or before the battle was resumed; or None."""
        return self._facts.get(name, self.save and self.save.fact_if_any(name))

    def entries(self, number: int) -> tuple[Entry, ...]:
        return self._cache[number].entries if number in self._cache or not self.save else self.save.entries(number)

    def entries_backwards(self, last: int) -> Iterator[Entry]:
        for number in range(last, -1, -1):
            yield from reversed(self.entries(number))

    def opens_round(self, number: int) -> bool:
        return any(isinstance(entry.event, RoundStarted) for entry in self.entries(number))

    def push(self, moment: Moment) -> None:
        self.cursor += 1
        for number in range(self.cursor, len(self)):
            self._cache.pop(number, None)
        self._by_person[self.cursor :] = [moment.by_person]
        self._cache[self.cursor] = moment
        self._saved = min(self._saved, self.cursor)

    def undo_target(self) -> int | None:
        """Just before the last decision of a person, taking with it what the computer has done since."""
        if self.cursor == 0:
            return None
        if not any(self._by_person):
            return self.cursor - 1
        return next((number - 1 for number in range(self.cursor, 0, -1) if self._by_person[number]), self.cursor - 1)

    def redo_target(self) -> int | None:
        if self.cursor == len(self) - 1:
            return None
        if not any(self._by_person):
            return self.cursor + 1
        return next(
            (number - 1 for number in range(self.cursor + 2, len(self)) if self._by_person[number]), len(self) - 1
        )

    def attach(self, save: SaveFile) -> None:
        """Save to a new, empty file from now on."""
        self._cache = {number: self[number] for number in range(len(self))}
        self.save, self._saved = save, 0

    def detached(self) -> "History":
        """A copy in memory, with no save."""
        twin = History()
        twin.cursor, twin._by_person = self.cursor, self._by_person.copy()
        twin._cache = {number: self[number] for number in range(len(self))}
        return twin

    def flush(self, facts: dict[str, object]) -> None:
        """Write what is new. If that fails, play goes on, and the next flush tries it all again."""
        if self.save is None:
            return
        self._facts |= facts
        try:
            unsaved = [self._cache[number] for number in range(self._saved, len(self))]
            self.save.write(self._saved, unsaved, self._facts | {"cursor": self.cursor})
        except (*WRITE_ERRORS, FileError) as error:
            self.save_fault = str(error)
        else:
            self._saved, self.save_fault = len(self), None
            self._forget_saved()
            if self.on_saved:
                self.on_saved(self.save.path)

    def _forget_saved(self) -> None:
        if len(self._cache) > 2 * _KEPT_IN_MEMORY:
            self._cache = {
                number: moment
                for number, moment in self._cache.items()
                if number >= self._saved or abs(number - self.cursor) < _KEPT_IN_MEMORY / 2
            }
