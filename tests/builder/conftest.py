import pytest

from game.play.drafting import forecast
from game.play.generating import calibration, generation
from game.play.simulation import play_series
from tests.builder.storyteller import Storyteller


class Instant:
    """Real battles, but in this process, and no more than `most` of them."""

    most, error, done = 6, None, True

    def __init__(self, battle, count, seed, levels, jobs=None):
        self.count, self._job, self._tally = min(count, self.most), (battle, levels, seed), None

    def poll(self, seconds=None):
        self._tally = self._tally or play_series(*self._job, range(self.count))
        return self._tally

    wait = poll

    def start(self):
        pass

    cancel = start


@pytest.fixture
def quick_trials(monkeypatch):
    monkeypatch.setattr(generation, "Simulation", Instant)
    monkeypatch.setattr(generation, "_DRAWS", 1)
    monkeypatch.setattr(calibration, "_GLANCE", 0)
    monkeypatch.setattr(calibration, "_FEWEST", 2)
    monkeypatch.setattr(calibration, "_CLOSE_LOOKS", 0)


@pytest.fixture
def user(monkeypatch, quick_trials):
    """The forecast never starts, unless a test lets it."""
    monkeypatch.setattr(forecast, "_REST_SECONDS", float("inf"))
    one = Storyteller((640, 400))
    yield one
    one.close()
