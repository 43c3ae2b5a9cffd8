import json

import pytest

from game.cli import main
from game.play.simulation import Simulation

STAR = """\
title: "[bold]Ambush[/red] :smile:"
mode: star
trainers: [{team: [{species: Pikachu, name: "[/]Sparky", ability: Static}]}]
lanes: [{enemies: [Rattata(1)]}]
rules: {by_hand: [Static]}
"""
UNITE = """\
mode: unite
rounds: 1
teams: {left: {name: "[/x]", team: [Pikachu]}, right: {team: [Eevee]}}
"""


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "200")
    (tmp_path / "star.yaml").write_text(STAR)
    (tmp_path / "unite.yaml").write_text(UNITE)


@pytest.fixture
def simulate(capsys):
    def simulate(*arguments, status=0):
        capsys.readouterr()
        assert main(["simulate", *arguments]) == status
        return capsys.readouterr().out

    return simulate


def test_json_is_all_that_is_printed_and_follows_from_the_seed(simulate):
    one, two = (
        simulate("star.yaml", "-n", "9", "--seed", "4", "--left", "random", "--json", "--jobs", j) for j in "12"
    )
    assert one == two
    report = json.loads(one)
    assert report["battles"] == sum(report["wins"].values()) == sum(report["rounds"]["counts"].values()) == 9
    assert report["levels"] == {"players": "random", "enemies": "smart"}
    assert (report["seed"], report["scores"], report["cancelled"]) == (4, None, False)
    assert report["turns"] > 0
    assert "Static" in report["by_hand"]


def test_the_table_shows_names_as_they_are_written(simulate):
    text = simulate("star.yaml", "-n", "3", "--seed", "1")
    assert "[bold]Ambush[/red] :smile:: 3 battles, seed 1" in text
    assert all(words in text for words in ("[/]Sparky", "95% interval", "Table time allows", "Static"))


def test_a_unite_match_reports_its_scores(simulate):
    text = simulate("unite.yaml", "-n", "2")
    assert all(words in text for words in ("Score of [/x]", "Margin for [/x]", "Pikachu ([/x])", "Draw"))


@pytest.mark.parametrize(("right", "wild"), [("random", "random"), ("greedy", "smart")])
def test_wilds_are_smart_unless_both_teams_are_random(simulate, right, wild):
    report = json.loads(simulate("unite.yaml", "-n", "1", "--left", "random", "--right", right, "--json"))
    assert report["levels"] == {"left": "random", "right": right, "wild": wild}


def test_a_save_is_played_on_from_where_it_stands(simulate):
    assert main(["script", "star.yaml", "--save", "star.royale"]) == 0
    assert json.loads(simulate("star.royale", "-n", "2", "--json"))["battles"] == 2


def test_ctrl_c_reports_what_has_come_in(simulate, monkeypatch):
    wait = Simulation.wait

    def interrupted(simulation, seconds=None):
        if wait(simulation, seconds).battles:
            raise KeyboardInterrupt
        return simulation.poll()

    monkeypatch.setattr(Simulation, "wait", interrupted)
    report = json.loads(simulate("star.yaml", "-n", "999999999", "--json", status=130))
    assert report["cancelled"]
    assert 0 < report["battles"] == sum(report["wins"].values())


@pytest.mark.parametrize("option", ["-n=0", "-n=-3", "-n=1.5", "--jobs=0", "--seed=x", "--left=genius"])
def test_a_bad_number_or_level_is_a_usage_error(option, capsys):
    with pytest.raises(SystemExit) as stopped:
        main(["simulate", "star.yaml", option])
    assert stopped.value.code == 2
    assert "usage:" in capsys.readouterr().err


def test_a_missing_file_prints_nothing_on_stdout(simulate):
    assert simulate("nowhere.yaml", "--json", status=1) == ""
