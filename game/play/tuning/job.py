"""A search in a thread of its own, so that the caller never waits for it."""

from dataclasses import replace
from pathlib import Path
from threading import Event, Lock, Thread

from game.content.encounter.loading import Encounter
from game.content.problems import FileError, Problem
from game.modes.contest import Contest
from game.play.simulation import Simulation, SimulationError, Tally
from game.play.tuning.levels import seat_levels
from game.play.tuning.proposal import Proposal, Tuned
from game.play.tuning.search import Search, refusal
from game.play.tuning.source import Source
from game.play.tuning.targets import Target


class _Cancelled(Exception):
    pass


class Tuning:
    """The proposal follows from the seed, whatever `jobs` is."""

    def __init__(self, encounter: Encounter, path: Path, target: Target, seed: int, jobs: int | None = None) -> None:
        """`encounter` is the file at `path` as loaded, with any changes from the setup screen."""
        self.encounter, self.path, self.target, self.seed, self.jobs = encounter, path, target, seed, jobs
        self.levels = seat_levels(encounter)
        self.stage, self.share = "Reading the encounter", 0.0
        # Once it is done, one of these two is set, unless it was cancelled.
        self.proposal: Proposal | None = None
        self.error: FileError | None = None
        self._played = 0
        self._simulation: Simulation | None = None
        self._lock = Lock()
        self._over = Event()

    def start(self) -> None:
        Thread(target=self._run, name="tuning", daemon=True).start()

    @property
    def done(self) -> bool:
        return self._over.is_set()

    @property
    def battles(self) -> int:
        """Played so far, over all candidates."""
        with self._lock:
            return self._played + (self._simulation.poll().battles if self._simulation else 0)

    def wait(self, seconds: float | None = None) -> bool:
        return self._over.wait(seconds)

    def cancel(self) -> None:
        with self._lock:
            self._over.set()
            if self._simulation:
                self._simulation.cancel()

    def _run(self) -> None:
        try:
            self.proposal = self._search()
        except _Cancelled:
            pass
        except FileError as error:
            self.error = error
        except (SimulationError, OSError) as error:
            self.error = self._fault(f"tuning failed with seed {self.seed}: {error}")
        finally:
            self._over.set()

    def _search(self) -> Proposal:
        encounter = self.encounter
        if reason := refusal(encounter.battle):
            raise self._fault(reason)
        source = encounter.source if isinstance(encounter, Tuned) else Source.read(self.path)
        found = Search(source.set_up_as(encounter.battle), self.target, self.seed, self._play, self._report).run()
        # A candidate is read from a passing file, but the party's condition must go back to its real sheets.
        fighters, party = encounter.battle.fighters, encounter.battle.sides[0]
        sheets = {
            key: at for key, at in encounter.origins.sheets.items() if key in fighters and fighters[key].side == party
        }
        tuned = replace(found.encounter, seats=dict(encounter.seats), origins=replace(encounter.origins, sheets=sheets))
        return replace(found, encounter=tuned)

    def _report(self, stage: str, share: float) -> None:
        self.stage, self.share = stage, max(self.share, share)

    def _play(self, battle: Contest, count: int, seed: int) -> Tally:
        simulation = Simulation(battle, count, seed, self.levels, self.jobs)
        with self._lock:
            if self.done:
                raise _Cancelled
            self._simulation = simulation
        tally = simulation.wait()
        with self._lock:
            if self.done:
                raise _Cancelled
            self._played, self._simulation = self._played + count, None
        return tally

    def _fault(self, message: str) -> FileError:
        return FileError(Problem(str(self.path), 1, message))
