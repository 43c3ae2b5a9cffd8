"""Carrying out an order: its candidates are simulated in the background until one has the wanted win rate."""

from game.modes.contest import Contest
from game.play.drafting.forms import as_written, source_of
from game.play.drafting.review import Review
from game.play.generating.calibration import calibrate
from game.play.generating.orders import Candidates, Order
from game.play.simulation import Simulation
from game.play.tuning.levels import seat_levels
from game.play.tuning.search import refusal
from game.play.tuning.source import Data
from game.play.tuning.targets import Target

_USUAL_PROBES = 11
_QUICK_MATCH = 12  # Pokémon of the party times rounds; a longer match gets fewer battles


class Generation:
    """The result follows from the order. Raises FileError if the draft has faults of its own."""

    def __init__(self, review: Review, order: Order) -> None:
        self._candidates, self._seed = Candidates(review, order), order.seed
        first = source_of(as_written(self._candidates[0])).load()
        self._levels = seat_levels(first)
        self.target = Target.of(order.difficulty, first.battle)
        self.result: Data | None = None
        self.rate = 0.0  # of the result, in its trials
        self.simulation: Simulation | None = None
        self._probed = 0
        length = len(review.cast.party) * getattr(first.battle, "rounds", 1)
        self._probes = calibrate(len(self._candidates), self.target.rate, min(1, (_QUICK_MATCH / length) ** 0.5))
        if refusal(first.battle):
            # With only the Storyteller to judge the victory, the horde is sized as if its lanes were to be cleared.
            self._victory: Data = {"victory": {"clear_lanes": True}}
        else:
            self._victory = {}
        self._go_on(None)

    @property
    def share(self) -> float:
        """Roughly how much is done."""
        playing = self.simulation.poll().battles / self.simulation.count if self.simulation else 0
        return min(1, (self._probed + playing) / _USUAL_PROBES)

    def advance(self, seconds: float | None = 0) -> Data | None:
        """Wait so long for the battles under way, and give the result once there is one. Raises SimulationError."""
        if simulation := self.simulation:
            simulation.wait(seconds)
            if simulation.done:
                tally = simulation.wait()
                self._probed += 1
                self._go_on(tally.wins[tally.sides[0]])
        return self.result

    def cancel(self) -> None:
        if self.simulation:
            self.simulation.cancel()
        self.simulation = None

    def _go_on(self, wins: int | None) -> None:
        try:
            rung, count = next(self._probes) if wins is None else self._probes.send(wins)
        except StopIteration as found:
            rung, self.rate = found.value
            self.simulation, self.result = None, self._candidates[rung]
        else:
            self.simulation = Simulation(self._battle(rung), count, self._seed * 100 + self._probed, self._levels)

    def _battle(self, rung: int) -> Contest:
        return source_of(as_written(self._candidates[rung] | self._victory)).load().battle
