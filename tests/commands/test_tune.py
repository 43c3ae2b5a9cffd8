import json

import pytest

from game.cli import main
from game.play.tuning import trials
from tests.support.short_trials import shorten_trials

FIGHT = """\
title: "[bold]Ambush[/red]"
mode: star
trainers: [{team: Pikachu}]
lanes: [{enemies: [{species: Rattata, name: "[/]Nibbles"}]}]
"""


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "fight.yaml").write_text(FIGHT)


@pytest.fixture
def royale(capsys):
    def royale(*arguments, status=0):
        assert main(arguments) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return royale


def test_the_written_file_replays_the_confirmation_and_a_seed_repeats_it(royale, monkeypatch):
    shorten_trials(monkeypatch)
    tune = ("tune", "fight.yaml", "--target", "Hard", "--seed", "3", "--json")
    found = json.loads(royale(*tune, "-o", "out.yaml"))
    assert found["target"] == 0.45
    assert found["after"]["win_rate"]["rate"] < found["before"]["win_rate"]["rate"]
    count, seed = str(found["after"]["battles"]), str(found["confirmation_seed"])
    replayed = json.loads(royale("simulate", "out.yaml", "-n", count, "--seed", seed, "--json"))
    assert {key: replayed[key] for key in found["after"]} == found["after"]
    assert json.loads(royale(*tune)) == found | {"output": None}
    assert "note" not in royale("check", "out.yaml")


def test_the_report_shows_names_as_written(royale, monkeypatch):
    shorten_trials(monkeypatch)
    report = royale("tune", "fight.yaml", "--target", "40%", "--seed", "3")
    for words in ("[bold]Ambush[/red]", "Lane 1: [/]Nibbles(1): ", "Before", "After", "--seed 3 -o"):
        assert words in report


def test_real_workers_give_the_same_whatever_their_number(royale, monkeypatch):
    monkeypatch.setattr(trials, "MOST_BATTLES", 8)
    tune = ("tune", "fight.yaml", "--target", "95", "--seed", "1", "--json", "--jobs")
    monkeypatch.setattr("game.play.tuning.search._AIM", 1)  # no search, which would start dozens of workers
    assert royale(*tune, "1") == royale(*tune, "2")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("fight.yaml", "-o", "fight.yaml"), "already exists"),
        (("fight.yaml", "-o", "nowhere/out.yaml"), "no such folder"),
        (("missing.yaml",), "no such file"),
        (("story.yaml",), "story.yaml:1: only the Storyteller"),
        (("old.royale",), "this is a save"),
    ],
)
def test_a_request_that_cannot_be_met_is_refused_before_any_battle(royale, tmp_path, arguments, words):
    (tmp_path / "story.yaml").write_text(FIGHT + "victory: {objective: Escape}")
    royale("script", "fight.yaml", "--save", "old.royale")
    assert words in royale("tune", *arguments, "--target", "fair", status=1)


@pytest.mark.parametrize("target", ["0", "100", "0.5", "brutal", ""])
def test_a_target_that_is_not_one_is_wrong_usage(capsys, target):
    with pytest.raises(SystemExit, match="2"):
        main(["tune", "fight.yaml", "--target", target])
    assert "easy, fair, hard, or a win rate" in capsys.readouterr().err
