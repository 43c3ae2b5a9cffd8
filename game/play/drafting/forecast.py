"""The draft's win rate, simulated in the background whenever it has changed and come to rest."""

from game.content.catalogue import BALANCE_SEED
from game.play.drafting.review import Review
from game.play.simulation import Simulation, Tally
from game.play.tuning.levels import seat_levels
from game.play.tuning.search import refusal

BATTLES = 300
_REST_SECONDS = 0.4
_KEPT = 50


class Forecast:
    def __init__(self) -> None:
        self.simulation: Simulation | None = None
        self.refusal: str | None = None  # why a battle that can be played has no win rate
        self._review: Review | None = None
        self._key = ""
        self._start_at = 0.0
        self._finished: dict[str, Simulation] = {}  # so that an undo shows its figure at once

    @property
    def tally(self) -> Tally | None:
        return self.simulation.poll() if self.simulation else None

    def follow(self, review: Review, now: float) -> None:
        if review is not self._review:
            self._take_up(review, now)
        if self.simulation and now >= self._start_at:
            self.simulation.start()

    def pause(self) -> None:
        """Free the cores. The next `follow` starts again, unless it had finished."""
        if simulation := self.simulation:
            simulation.cancel()
            if simulation.poll().battles == simulation.count:
                self._finished = dict(list(self._finished.items())[-_KEPT:]) | {self._key: simulation}
        self._review, self._key = None, ""

    def _take_up(self, review: Review, now: float) -> None:
        encounter = review.encounter
        settings = {key: value for key, value in review.data.items() if key not in ("title", "description", "backdrop")}
        key = repr((settings, [member.entry for member in review.cast.members.values()]))
        if key != self._key:
            self.pause()
            self.simulation, self._start_at = self._finished.get(key), now + _REST_SECONDS
            self.refusal = refusal(encounter.battle) if encounter else None
            if encounter and not (self.simulation or self.refusal):
                self.simulation = Simulation(encounter.battle, BATTLES, BALANCE_SEED, seat_levels(encounter))
        self._review, self._key = review, key
