"""How a file, a save and the tools follow the edition."""

import json
from random import Random

import pytest

from game.content.dex.pokedex import starter_pokedex
from game.content.encounter.loading import load_encounter, shipped_encounters
from game.content.reinforcements import reinforcement
from game.play.autosave import Autosave
from game.play.generating.themes import Theme
from game.play.tuning.source import Source
from game.rules.editions import EDITIONS
from tests.support.scripts import duel, encounter_from, mon, star_data


@pytest.mark.parametrize(
    ("edition", "written", "read"),
    [(3, "Beginner", "Rookie"), (3, "Pro", "Expert"), (2, "Advanced", "Ace"), (3, "Ace", "Ace"), (2, "Ace", "Ace")],
)
def test_a_rank_of_the_other_edition_is_read_as_its_equal(edition, written, read):
    encounter = encounter_from(
        star_data([{"species": "Pikachu", "rank": written}], [{"species": "Zubat"}], edition=edition)
    )
    assert encounter.battle.fighters["pikachu"].sheet.rank is EDITIONS[edition].ranks[read]
    assert any(f"its equal, {read}" in note.message for note in encounter.notes) == (written != read)


def test_a_generated_build_knows_one_more_move():
    party = [{"species": "Pikachu", "rank": "Standard"}]
    sheet = encounter_from(star_data(party, [{"species": "Zubat"}], edition=3)).battle.fighters["pikachu"].sheet
    assert (len(sheet.moves), sum(sheet.skills.values())) == (sheet.attributes["insight"] + 3, 14)


@pytest.mark.parametrize("name", shipped_encounters())
def test_every_shipped_encounter_opens_in_3(name):
    encounter = load_encounter(shipped_encounters()[name], 3)
    assert encounter.battle.edition == 3
    assert {fighter.sheet.rank.edition for fighter in encounter.battle.fighters.values()} == {3}
    assert [note.message for note in encounter.notes] == []


def test_a_file_that_is_opened_in_3_keeps_its_aces_points_and_can_be_tuned(tmp_path):
    path = tmp_path / "old.yaml"
    path.write_text(json.dumps(star_data([{"species": "Pikachu", "rank": "Ace"}], [{"species": "Zubat"}])))
    battle = load_encounter(path, 3).battle
    assert battle.fighters["pikachu"].sheet.rank.name == "Advanced"
    assert Source.read(path).set_up_as(battle).load().battle.edition == 3


def test_newcomers_are_of_the_battles_edition():
    battle, dex = load_encounter(shipped_encounters()["team-rocket"], 3).battle, starter_pokedex(3)
    for species in Theme("Any").kinds(dex, EDITIONS[3].ranks["Rookie"], 3, Random(1)):
        assert reinforcement(dex, battle, {}, species.name, 0).sheet.rank.edition == 3


def test_a_save_keeps_the_edition_and_who_has_reacted():
    game = duel(bob=mon("bob", "Quick Attack"), edition=3).use("bob", "Quick Attack")
    autosave = Autosave.start(game.session)
    path = game.session.history.save.path
    autosave.close()
    resumed = Autosave.resume(path)
    assert (resumed.session.battle.edition, resumed.session.battle.reacted) == (3, ("bob",))
    resumed.close()
