"""Real battles for the tuner, but few of them, and in this process."""

from game.play.simulation import play_series
from game.play.tuning import job, trials


class InProcess:
    def __init__(self, battle, count, seed, levels, jobs=None):
        self.tally = play_series(battle, levels, seed, range(count))

    def wait(self):
        return self.tally

    poll = cancel = wait


def shorten_trials(monkeypatch):
    monkeypatch.setattr(trials, "MOST_BATTLES", 24)
    monkeypatch.setattr(job, "Simulation", InProcess)
