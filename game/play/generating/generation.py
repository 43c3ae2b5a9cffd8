"""Carrying out an order: its candidates are simulated in the background until one has the wanted win rate."""

from collections.abc import Generator
from dataclasses import replace

from game.content.encounter.loading import Encounter
from game.play.drafting.crowds import is_star
from game.play.drafting.forms import as_written, source_of
from game.play.drafting.review import Review
from game.play.generating.calibration import calibrate
from game.play.generating.orders import Candidates, Order
from game.play.simulation import Simulation
from game.play.tuning.levels import seat_levels
from game.play.tuning.search import refusal
from game.play.tuning.source import Data
from game.play.tuning.targets import Target

_DRAWS = 3  # of species; where one enemy more is a cliff, others may land nearer
_NEAR = 0.05
_THIN = 0.06  # what it counts against a horde to have fewer than two to a lane
_WORTH_A_WORKER = 30
_HALFWAY = 6  # probes
_QUICK_MATCH = 12  # Pokémon of the party times rounds; a longer match gets fewer battles


class Generation:
    """The result follows from the order. Raises FileError if the draft has faults of its own."""

    def __init__(self, review: Review, order: Order) -> None:
        self.target = Target.of(order.difficulty, review.bare_battle)
        self.result: Data | None = None
        self.rate = 0.0  # of the result, in its trials
        self._simulation: Simulation | None = None
        self._seed, self._probed = order.seed, 0
        self._search = self._draws(review, order)
        self._go_on(None)

    @property
    def share(self) -> float:
        """Roughly how much is done."""
        playing = self._simulation.poll().battles / self._simulation.count if self._simulation else 0
        return float(1 - 0.5 ** ((self._probed + playing) / _HALFWAY))

    def advance(self, seconds: float | None = 0) -> Data | None:
        """Wait so long for the battles under way, and give the result once there is one. Raises SimulationError."""
        if simulation := self._simulation:
            simulation.wait(seconds)
            if simulation.done:
                tally = simulation.wait()
                self._probed += 1
                self._go_on(tally.wins[tally.sides[0]])
        return self.result

    def cancel(self) -> None:
        if self._simulation:
            self._simulation.cancel()
        self._simulation = None

    def _draws(self, review: Review, order: Order) -> Generator[tuple[Data, int], int, tuple[Data, float]]:
        length = 1 if is_star(review.data) else len(review.cast.party) * review.data.get("rounds", 10)
        effort = min(1, (_QUICK_MATCH / length) ** 0.5)
        found: list[tuple[float, Data, float]] = []
        ranks_down = 0
        while not found or (len(found) < _DRAWS * effort and found[-1][0] > _NEAR / effort):
            candidates = Candidates(review, replace(order, seed=order.seed * _DRAWS + len(found)), ranks_down)
            data, rate = yield from calibrate(candidates.at, len(candidates), self.target.rate, effort)
            queues = [len(lane["enemies"]) for lane in data.get("lanes", ())]
            is_thin = sum(queues) < 2 * len(queues)
            ranks_down += is_thin
            found.append((abs(rate - self.target.rate) + _THIN * is_thin, data, rate))
        return min(found, key=lambda one: one[0])[1:]

    def _go_on(self, wins: int | None) -> None:
        try:
            data, count = next(self._search) if wins is None else self._search.send(wins)
        except StopIteration as found:
            self._simulation, (self.result, self.rate) = None, found.value
        else:
            trial = _trial_of(data)
            # A few short battles take less time than starting a worker on every core.
            jobs = 1 + count // _WORTH_A_WORKER if is_star(data) else None
            seed = self._seed * 100 + self._probed
            self._simulation = Simulation(trial.battle, count, seed, seat_levels(trial), jobs)


def _trial_of(data: Data) -> Encounter:
    """Where only the Storyteller can judge the victory, the horde is sized as if its lanes were to be cleared."""
    encounter = source_of(as_written(data)).load()
    if refusal(encounter.battle):
        return source_of(as_written(data | {"victory": {"clear_lanes": True}})).load()
    return encounter
