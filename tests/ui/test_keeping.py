from game.modes.commands import Call
from tests.ui.test_layout import faults

FIGHT = """\
mode: star
sheets:
  zip: {species: Pikachu}  # Mira's
trainers: [{team: [{sheet: zip, hp: 2, ailments: sleep}]}]
lanes: [{enemies: Zubat}]
"""


def test_the_result_screen_writes_the_condition_back_only_when_told(player, tmp_path):
    path = tmp_path / "fight.yaml"
    path.write_text(FIGHT)
    player.start(path).app.sitting.do(Call("players"))
    assert player.settle().click("Keep condition").says("Asleep")
    assert faults(player.canvas()) == []
    player.press("escape")
    assert path.read_text() == FIGHT
    player.press("k", "return")
    assert path.read_text() == FIGHT.replace("Pikachu}", "Pikachu, hp: 2, ailments: [sleep]}")
