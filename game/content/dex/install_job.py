"""An install that runs beside the game's loop."""

from collections.abc import Callable
from threading import Event, Thread

from game.content.dex.install import Installed, install
from game.content.dex.sources import Progress
from game.content.problems import FileError


class _CancelledError(Exception):
    pass


class InstallJob(Thread):
    def __init__(self, source: str, decodes: Callable[[bytes], bool]) -> None:
        # A server that has fallen silent must not keep the game from closing.
        super().__init__(daemon=True)
        self.source, self._decodes = source, decodes
        self.progress = Progress("Starting", 0, None)
        self.outcome: Installed | FileError | None = None
        self._cancelled = Event()

    def cancel(self) -> None:
        self._cancelled.set()

    def run(self) -> None:
        try:
            self.outcome = install(self.source, self._watch, self._decodes)
        except FileError as error:
            self.outcome = error
        except _CancelledError:
            pass

    def _watch(self, progress: Progress) -> None:
        if self._cancelled.is_set():
            raise _CancelledError
        self.progress = progress
