"""A party file's own edition and lines, and names that the Pokédex lacks."""

import json

import pytest

from game.content.dex.entries import DexFile
from game.content.dex.pokedex import starter_pokedex
from game.content.encounter import lacking
from game.content.encounter.loading import load_encounter
from game.content.importing import import_sheets
from game.content.problems import FileError
from tests.support.exports import foundry
from tests.support.scripts import encounter_from, star_data

FIGHT = "mode: star\ninclude: party.yaml\ntrainers: [{team: {sheet: Zip}}]\nlanes: [{enemies: Zubat}]\n"


def load(folder, party, fight=FIGHT, edition=2):
    (folder / "party.yaml").write_text(party)
    (folder / "fight.yaml").write_text(fight)
    return load_encounter(folder / "fight.yaml", edition)


def with_pikachu(**keys):
    return encounter_from(star_data([{"species": "Pikachu"} | keys], [{"species": "Zubat"}]))


@pytest.mark.parametrize("stated", [False, True])
@pytest.mark.parametrize(("own", "played", "rank"), [(3, 3, "Ace"), (3, 2, "Pro"), (2, 3, "Advanced"), (2, 2, "Ace")])
def test_a_rank_is_read_in_its_files_edition(tmp_path, own, played, rank, stated):
    party = f"edition: {own}\nsheets: {{Zip: {{species: Pikachu, rank: Ace}}}}"
    encounter = load(tmp_path, party, FIGHT + f"edition: {played}" * stated, played)
    assert encounter.battle.fighters["pikachu"].sheet.rank.name == rank
    assert [(note.line, note.message.endswith(rank)) for note in encounter.notes] == [(2, True)] * (own != played)


def test_an_import_names_its_edition(tmp_path):
    (tmp_path / "zip.json").write_text(json.dumps(foundry()))
    assert "edition: 3" in import_sheets([tmp_path / "zip.json"], edition=3).text().splitlines()


def test_a_note_points_at_the_sheets_own_line(tmp_path):
    (note,) = load(tmp_path, "sheets:\n  Zip:\n    species: Pikachu\n    moves: [Water Gun]").notes
    assert (note.file, note.line) == (str(tmp_path / "party.yaml"), 4)


@pytest.mark.parametrize("written", ["Statik", "Sttaic", "Statc", "Staticc"])
def test_a_slip_in_an_ability_is_a_fault(written):
    with pytest.raises(FileError, match=r"did you mean Static\?"):
        with_pikachu(ability=written)


def test_a_slip_in_an_item_is_a_fault():
    with pytest.raises(FileError, match=r"did you mean Oran Berry\?"):
        with_pikachu(item="Oran Bery")


def test_a_name_far_from_any_is_played_by_hand():
    sheet = with_pikachu(ability="Moon Gazer", item="Orange Beret").battle.fighters["pikachu"].sheet
    assert (sheet.ability.name, sheet.item.name) == ("Moon Gazer", "Orange Beret")


def test_what_only_the_other_edition_has_is_said_to_be_there(monkeypatch):
    third = starter_pokedex(3).with_entries(
        DexFile.model_validate({"species": {"Sprig": {"types": "Grass", "hp": 3, "base": [1] * 5, "limits": [3] * 5}}})
    )
    monkeypatch.setattr(lacking, "installed_pokedex", lambda _: third)
    with pytest.raises(FileError, match=r"Sprig is in Pokerole 3\.0's Pokédex.*write edition: 3"):
        with_pikachu(species="Sprig")
