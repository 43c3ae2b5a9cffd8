import json

import pytest

from game.cli import main

STAR = """\
mode: star
trainers: [{team: [Pikachu]}]
lanes: [{enemies: [Rattata(1)]}]
script:
  - {by: pikachu, use: Thunder Shock, rolls: {accuracy: 30}}
  - {by: Pikachu, use: thundershock, rolls: {accuracy: 1, damage: 2}}
  - {undo: true}
  - {redo: true}
"""


@pytest.fixture
def script(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "fight.yaml").write_text(STAR)

    def script(*arguments):
        assert main(["script", *arguments]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return script


def test_a_line_for_the_opening_and_for_each_step(script):
    lines = script("fight.yaml")
    assert [line["step"] for line in lines] == [0, 1, 2, 3, 4]
    assert [bool(line["refused"]) for line in lines] == [False, True, False, False, False]
    assert [line["pokemon"]["rattata"]["hits"] for line in lines] == [0, 0, 1, 0, 1]
    assert [roll["kind"] for roll in lines[2]["rolls"]] == ["accuracy", "damage", "chance"]


def test_a_save_prints_its_position_as_step_0(script):
    last = script("fight.yaml", "--save", "out")[-1]
    assert script("out") == [last | {"step": 0, "log": [], "rolls": []}]


def test_saving_onto_the_input_or_copying_it_leaves_it_as_it_was(script, tmp_path):
    script("fight.yaml", "--save", "out")
    before = (tmp_path / "out").read_bytes()
    assert script("out", "--save", "out") == script("out", "--save", "copy") == script("copy")
    assert (tmp_path / "out").read_bytes() == before
    assert sorted(path.name for path in tmp_path.iterdir()) == ["copy", "fight.yaml", "out"]


def test_an_older_save_is_replaced(script):
    script("team-rocket", "--save", "out")
    script("fight.yaml", "--save", "out")
    assert list(script("out")[0]["pokemon"]) == ["pikachu", "rattata"]


@pytest.mark.parametrize(("out", "words"), [("fight.yaml", "would be lost"), (".", "folder"), ("no/out", "no folder")])
def test_a_bad_place_for_the_save(script, tmp_path, capsys, out, words):
    assert main(["script", "fight.yaml", "--save", out]) == 1
    assert words in capsys.readouterr().err
    assert (tmp_path / "fight.yaml").read_text() == STAR


def test_a_view_under_fog_leaves_out_the_unseen(script, tmp_path):
    (tmp_path / "fog.yaml").write_text("mode: unite\nfog: true\nteams: {left: {team: Eevee}, right: {team: Zubat}}")
    assert list(script("fog.yaml", "--view", "right")[0]["pokemon"]) == ["zubat"]
