import subprocess
import sys

import pytest

from game.play.simulation import STORYTELLER, Simulation, SimulationError, play_series
from tests.support.scripts import encounter_from, mon, star_data

LEVELS = {"players": "greedy", "enemies": "random", STORYTELLER: "random"}
PATIENCE = 60


@pytest.fixture
def battle():
    return encounter_from(star_data(["ann"], [mon("foe", badge=2)])).battle


@pytest.mark.parametrize("jobs", [1, 2])
def test_the_result_is_the_same_whatever_the_jobs(battle, jobs):
    simulation = Simulation(battle, 25, 3, LEVELS, jobs)
    assert (simulation.poll().battles, simulation.done) == (0, False)
    assert simulation.wait(PATIENCE) == play_series(battle, LEVELS, 3, range(25))
    assert simulation.done


def test_cancelling_keeps_what_came_in_and_ends_the_workers(battle):
    simulation = Simulation(battle, 10**9, 3, LEVELS, 1)
    while not simulation.wait(0.01).battles:
        pass
    simulation.cancel()
    tally = simulation.poll()
    [worker] = simulation._workers
    worker.wait(PATIENCE)
    assert (simulation.done, simulation.error) == (True, None)
    assert simulation.poll() is tally


def test_a_failure_in_a_worker_is_reported(battle):
    simulation = Simulation(battle, 5, 3, {"players": "clairvoyant"}, 1)
    with pytest.raises(SimulationError, match="clairvoyant"):
        simulation.wait(PATIENCE)
    assert simulation.done


def test_a_worker_loads_no_pygame():
    check = "import sys, game.play.simulation.worker; print('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], capture_output=True, text=True).stdout == "False\n"


def test_a_worker_ends_when_its_parents_pipe_closes():
    work = "from game.play.simulation.worker import main; main()"
    ended = subprocess.run([sys.executable, "-c", work], input=b"", capture_output=True, timeout=PATIENCE)
    assert (ended.returncode, ended.stderr) == (0, b"")
