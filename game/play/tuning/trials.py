"""Playing a candidate just often enough to tell which side of the target it lies on."""

from collections.abc import Callable
from random import Random

from game.modes.contest import Contest
from game.play.simulation import Tally

Play = Callable[[Contest, int, int], Tally]  # a battle, how many times, and the seed

# Effort is counted in turns and not in seconds, so that a seed gives the same answer on any computer.
TURNS_A_TRIAL = 40_000
MOST_BATTLES = 600
_FEWEST_BATTLES = 8
_FIRST_LOOK = 40
_CONFIRMING = 2  # this and the next, in trials
_WHOLE_SEARCH = 6
_CLEAR_BY = 0.04  # an interval that is looked at again and again misleads more often than it says


class Trials:
    def __init__(self, play: Play, seed: int, target: float) -> None:
        self._run, self.target = play, target
        self._spent = 0
        # Every candidate meets the same seeds, from this one up. Each confirmation takes a new one from below it.
        self._first_seed = Random(seed).randrange(100, 10**9)
        self.fresh_seed = self._first_seed - 1
        self._first_look = _FIRST_LOOK

    @property
    def is_spent(self) -> bool:
        return self._spent > _WHOLE_SEARCH * TURNS_A_TRIAL

    def baseline(self, battle: Contest) -> Tally:
        """The encounter as it is. Its first few battles show how many this one can afford."""
        pilot = self._play(battle, _FEWEST_BATTLES, self._first_seed - 1)
        self._first_look = min(_FIRST_LOOK, max(_FEWEST_BATTLES, _affordable(pilot) // 4))
        return self.settle(battle, pilot + self._play(battle, 2 * self._first_look, self._first_seed))

    def glance(self, battle: Contest) -> Tally:
        return self._play(battle, self._first_look, self._first_seed)

    def settle(self, battle: Contest, tally: Tally) -> Tally:
        """Play on until the target is well outside the interval, or the effort is spent."""
        seed = self._first_seed
        while self.may_be_on_target(tally, _CLEAR_BY):
            count = min(3 * tally.battles, _affordable(tally) - tally.battles)
            if count * 4 < tally.battles:
                break
            seed += 1
            tally = tally + self._play(battle, count, seed)
        return tally

    def may_be_on_target(self, tally: Tally, margin: float = 0) -> bool:
        low, high = tally.interval
        return low - margin <= self.target <= high + margin

    def confirm(self, battle: Contest, seen: Tally) -> Tally:
        count = max(4 * _FEWEST_BATTLES, min(1000, _CONFIRMING * _affordable(seen)))
        self.fresh_seed -= 1
        return self._play(battle, count, self.fresh_seed)

    def _play(self, battle: Contest, count: int, seed: int) -> Tally:
        tally = self._run(battle, count, seed)
        self._spent += _effort(tally)
        return tally


def _effort(tally: Tally) -> int:
    """A round costs time even if everyone passes in it."""
    return max(1, tally.turns + sum(rounds * count for rounds, count in tally.rounds.items()))


def _affordable(tally: Tally) -> int:
    return min(MOST_BATTLES, TURNS_A_TRIAL * tally.battles // _effort(tally))
