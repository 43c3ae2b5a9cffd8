"""Unsaved work, with another copy of the game running or the file changed meanwhile."""

import subprocess
import sys

from game.play.drafting import edits
from game.play.drafting.draft import Draft

OTHER_COPY = """
from game.play.drafting.draft import Draft
draft = Draft(None)
draft.become(draft.data | {"title": "Theirs"})
print(flush=True)
input()
"""
FIGHT = "mode: star\ntrainers: [{team: Pikachu}]\nlanes: [{enemies: Zubat}]\n"


def test_two_running_copies_each_keep_their_work():
    with subprocess.Popen([sys.executable, "-c", OTHER_COPY], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        mine = Draft(None)
        assert not mine.is_changed
        mine.become(mine.data | {"title": "Mine"})
        other.kill()
    mine = Draft(None)
    assert (mine.data["title"], mine.others_waiting) == ("Mine", 1)
    mine.step(-1)
    assert Draft(None).data["title"] == "Theirs"


def test_a_file_that_changed_under_a_draft_is_pointed_out(user, tmp_path):
    (path := tmp_path / "fight.yaml").write_text(FIGHT)
    Draft(path).edit(edits.add_lane)
    assert not user.build(path).says("has been changed")
    path.write_text(FIGHT.replace("Pikachu", "Eevee"))
    assert user.build(path).says("fight.yaml has been changed")
    assert user.click("Use the file").bench.cast.party[0].name == "Eevee"
    user.bench.edit(edits.add_lane)
    assert not user.build(path).says("has been changed")
