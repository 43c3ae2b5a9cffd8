"""The shipped encounters, and the figures that the start screen shows for them."""

import json

import pytest

from game.content import catalogue
from game.content.backdrops import BACKDROPS
from game.content.catalogue import BALANCE_FILE, listings, own_encounters_folder
from game.content.encounter.loading import load_encounter, shipped_encounters
from tests.benchmarks.encounters import digest

FIGURES = json.loads(BALANCE_FILE.read_bytes())


@pytest.mark.parametrize("name", shipped_encounters())
def test_the_figures_are_those_of_the_file_as_it_is(name):
    path = shipped_encounters()[name]
    assert FIGURES.get(path.name, {}).get("digest") == digest(path), f"run python -m tests.benchmarks.encounters {name}"


def test_the_digest_ignores_line_ends_and_nothing_else(tmp_path):
    digests = []
    for content in (b"a\nb\n", b"a\r\nb\r\n", b"a\nc\n"):
        (tmp_path / "file").write_bytes(content)
        digests.append(digest(tmp_path / "file"))
    assert digests[0] == digests[1] != digests[2]


def test_each_fits_its_card_and_every_backdrop_is_shown():
    encounters = [load_encounter(path) for path in shipped_encounters().values()]
    assert all(len(one.battle.title) <= 26 and 0 < len(one.description) <= 110 for one in encounters)
    assert {getattr(one.battle, "backdrop", None) for one in encounters} >= set(BACKDROPS)


def test_shipped_ones_are_listed_in_the_order_of_their_figures_before_the_users_own():
    own_encounters_folder().mkdir()
    (own_encounters_folder() / "team-rocket.yaml").write_text("mode: star\ntitle: Mine")
    *shipped, own = listings()
    assert [one.path.name for one in shipped] == list(FIGURES)
    assert [one.balance.win_rate for one in shipped] == [one["win_rate"] for one in FIGURES.values()]
    assert round(shipped[0].balance.minutes) <= 5
    assert (own.title, own.balance) == ("Mine", None)


@pytest.mark.parametrize("content", ["", "[]", '{"team-rocket.yaml": {"win_rate": "high"}}'])
def test_damaged_figures_leave_the_encounters_listed(tmp_path, monkeypatch, content):
    (tmp_path / "balance.json").write_text(content)
    monkeypatch.setattr(catalogue, "BALANCE_FILE", tmp_path / "balance.json")
    assert [one.balance for one in listings()] == [None] * len(shipped_encounters())
