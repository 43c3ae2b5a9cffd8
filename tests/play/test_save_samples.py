"""A save of each format must always open.

To make the sample of a new format, or remake that of one not yet released, run this in tests/play/samples:

    royale script fight.yaml --save format-1.royale
"""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from game.modes.commands import Pass
from game.play.autosave import Autosave
from game.play.save_file import FORMAT

SAMPLES = Path(__file__).parent / "samples"


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_a_sample_opens_undoes_and_plays_on(tmp_path, number):
    path = Path(shutil.copy(SAMPLES / f"format-{number}.royale", tmp_path))
    with closing(Autosave.resume(path)) as autosave:
        session = autosave.session
        assert (session.battle.fighters["rattata"].hits, session.battle.turn) == (1, "rattata")
        session.undo()
        assert (session.battle.fighters["rattata"].hits, session.battle.turn) == (0, "charmander")
        session.do(Pass("charmander"))
        assert (session.battle.turn, session.history.save_fault) == ("rattata", None)
