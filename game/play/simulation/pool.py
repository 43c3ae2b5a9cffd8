"""Many battles at once, in worker processes, without ever making the caller wait."""

import os
import pickle
import subprocess
import sys
from threading import Event, Lock, Thread
from time import monotonic

from game.modes.contest import Contest
from game.play.simulation.playout import Levels
from game.play.simulation.tally import Tally

_BATCH_SECONDS = 0.1
# Not multiprocessing, which would run the parent's main module again in each worker, and with it pygame.
_WORKER = "import sys; sys.path[:] = sys.argv[1:]; from game.play.simulation.worker import main; main()"


class SimulationError(Exception):
    """A worker failed, so the tally is short."""


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Simulation:
    """`count` battles from this position. The final tally follows from the seed, whatever `jobs` is."""

    def __init__(
        self, battle: Contest, count: int, seed: int, levels: Levels | None = None, jobs: int | None = None
    ) -> None:
        self.count = count
        self.error: SimulationError | None = None  # set, with `done`, if a worker fails
        self._job = pickle.dumps((battle, dict(levels or {}), seed))
        self._jobs = max(1, min(jobs or core_count(), core_count(), count))
        self._tally = Tally.of(battle)
        self._handed_out = 0
        self._started = False
        self._workers: list[subprocess.Popen[bytes]] = []
        self._lock = Lock()
        self._over = Event()
        if count <= 0:
            self._over.set()

    def start(self) -> None:
        if not (self._started or self.done):
            self._started = True
            for _ in range(self._jobs):
                Thread(target=self._attend, name="simulation", daemon=True).start()

    def poll(self) -> Tally:
        """The results so far, for reading only. It is the same object until more battles come in."""
        return self._tally

    @property
    def done(self) -> bool:
        """Whether the tally is final: all are played, or it was cancelled, or it failed."""
        return self._over.is_set()

    def wait(self, seconds: float | None = None) -> Tally:
        """Start if need be, and block until it is done or the time is up. Raises `error`, if there is one."""
        self.start()
        self._over.wait(seconds)
        if self.error:
            raise self.error
        return self._tally

    def cancel(self) -> None:
        """Stop the workers, and keep what has come in."""
        self._stop(None)

    def _stop(self, error: SimulationError | None) -> None:
        with self._lock:
            if not self.done:
                self.error = error
                self._over.set()
            for worker in self._workers:
                worker.kill()

    def _attend(self) -> None:
        """Run one worker, from a thread of its own."""
        try:
            # Leaving the block closes the worker's pipes, which ends it.
            with _spawn() as worker:
                with self._lock:
                    self._workers.append(worker)
                self._feed(worker)
        except SimulationError as error:
            self._stop(error)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            self._stop(SimulationError(f"a worker process stopped ({error})"))

    def _feed(self, worker: subprocess.Popen[bytes]) -> None:
        assert worker.stdin and worker.stdout
        worker.stdin.write(self._job)
        size = 1
        while numbers := self._next_batch(size):
            began = monotonic()
            pickle.dump(numbers, worker.stdin)
            worker.stdin.flush()
            reply = pickle.load(worker.stdout)
            if not isinstance(reply, Tally):
                raise SimulationError(f"a battle failed:\n{reply}")
            self._take(reply)
            size = size * 2 if monotonic() - began < _BATCH_SECONDS else max(1, size // 2)

    def _next_batch(self, size: int) -> range:
        with self._lock:
            first = self._handed_out
            if not self.done:
                self._handed_out = min(self.count, first + size)
            return range(first, self._handed_out)

    def _take(self, batch: Tally) -> None:
        with self._lock:
            if not self.done:
                self._tally = self._tally + batch
                if self._tally.battles == self.count:
                    self._over.set()


def _spawn() -> subprocess.Popen[bytes]:
    """Apart from the terminal, so that Ctrl-C reaches only the parent."""
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS
    return subprocess.Popen(
        [sys.executable, "-c", _WORKER, *sys.path],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        start_new_session=True,
        creationflags=flags,
    )
