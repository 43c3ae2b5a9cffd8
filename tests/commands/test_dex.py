"""`royale dex`"""

import json

import pytest

from game.cli import main
from game.content.dex.pokedex import starter_pokedex
from game.content.dex.store import store_path
from tests.support.made_up_dex import as_folder, dataset


def covered(capsys, *options):
    assert main(["dex", "coverage", "--json", *options]) == 0
    return json.loads(capsys.readouterr().out)


def test_coverage_sorts_the_starter_pokedex(capsys):
    found = covered(capsys)
    assert {kind: list(grades) for kind, grades in found.items()} == {
        kind: ["automatic", "assisted", "no_battle_effect"] for kind in ("moves", "abilities", "items")
    }
    listed = [name for names in found["moves"].values() for name in names]
    assert sorted(listed) == sorted(starter_pokedex().moves.names.values())
    assert main(["dex", "coverage"]) == 0
    assert "royale dex install" in capsys.readouterr().out


def test_an_install_shows_in_the_coverage_of_its_edition(capsys, tmp_path, monkeypatch):
    monkeypatch.setenv("ROYALE_DEX_SOURCE", str(as_folder(dataset(edition=3), tmp_path)))
    assert main(["dex", "install"]) == 0
    assert "Edition 3: 1 species" in capsys.readouterr().out
    assert "Drip" in covered(capsys, "--edition", "3")["moves"]["assisted"]
    assert "Drip" not in covered(capsys)["moves"]["assisted"]


def test_a_faulty_source_is_an_error_with_its_place(capsys, tmp_path):
    assert main(["dex", "install", str(tmp_path)]) == 1
    assert capsys.readouterr().err.startswith(f"{tmp_path}:1: the dataset is not here")
    assert not store_path().exists()


@pytest.mark.parametrize("arguments", [["dex"], ["dex", "coverage", "--edition", "4"]])
def test_wrong_usage_is_status_2(arguments):
    with pytest.raises(SystemExit) as caught:
        main(arguments)
    assert caught.value.code == 2
