from contextlib import closing

import pytest

from game.cli import main
from game.content.editing import CannotEdit, with_value
from game.content.encounter.loading import load_encounter, locate
from game.content.problems import FileError
from game.play.condition import Keeping
from game.play.drafting.party import kept_parties
from game.play.save_file import SaveFile
from game.play.script import open_script, play_script
from game.play.session import Session
from game.rules.reshaping import put_on

PARTY = """\
# Our party
sheets:
  zip:   # Mira's
    species: Pikachu
    will: 1  # tired
    moves:
      - Hum

  shell: {species: Squirtle, hp: 2, ailments: poison}
moves:
  Hum: {type: Normal, category: support}
"""
AFTER = PARTY.replace("# tired\n", "# tired\n    hp: 2\n    ailments: [burn1]\n").replace(
    ", hp: 2, ailments: poison", ""
)
FIGHT = """\
mode: star
include: party.yaml
trainers: [{name: Mira, team: [{sheet: zip}, {sheet: shell}]}]
lanes: [{enemies: Zubat}]
script:
  - {set: pikachu, hp: 2, ailments: [burn1, confused]}
  - {set: squirtle, hp: MAX, ailments: []}
"""


@pytest.fixture
def played(tmp_path):
    def played(party=PARTY, fight=FIGHT, encoding="utf-8"):
        (tmp_path / "party.yaml").write_bytes(party.encode(encoding))
        (tmp_path / "fight.yaml").write_text(fight.replace("MAX", "1"))
        most = load_encounter(tmp_path / "fight.yaml").battle.fighters["squirtle"].sheet.max_hp
        (tmp_path / "fight.yaml").write_text(fight.replace("MAX", str(most)))
        encounter = load_encounter(tmp_path / "fight.yaml")
        session = open_script(encounter)
        assert not any(refused for _, refused in play_script(session, encounter))
        return session

    return played


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_only_the_condition_changes(played, tmp_path, encoding, newline):
    party, after = (text.replace("Our", "Öur 🎲").replace("\n", newline) for text in (PARTY, AFTER))
    keeping = Keeping.plan(played(party, encoding=encoding))
    assert (tmp_path / "party.yaml").read_bytes() == party.encode(encoding)
    keeping.write()
    assert (tmp_path / "party.yaml").read_bytes() == after.encode(encoding)
    assert kept_parties() == []


def test_a_save_whose_files_have_moved_makes_a_new_party(played, tmp_path):
    played()
    assert main(["script", str(tmp_path / "fight.yaml"), "--save", str(tmp_path / "fight.royale")]) == 0
    with closing(SaveFile.open(tmp_path / "fight.royale")) as save:
        session = Session.resume(save)
    assert set(Keeping.plan(session).files.values()) == {tmp_path / "party.yaml"}
    (tmp_path / "party.yaml").unlink()
    for _ in range(2):
        Keeping.plan(session).write()
    (party,) = kept_parties()
    team = "[{sheet: pikachu}, {sheet: squirtle}]"
    fight = f"mode: star\ninclude: '{party}'\ntrainers: [{{team: {team}}}]\nlanes: [{{enemies: Zubat}}]"
    (tmp_path / "next.yaml").write_text(fight)
    fighter = load_encounter(tmp_path / "next.yaml").battle.fighters["pikachu"]
    assert fighter.sheet == session.battle.fighters["pikachu"].sheet
    assert (fighter.hp, fighter.will, [*fighter.ailments]) == (2, 1, ["burn1"])


@pytest.mark.parametrize(
    ("fight", "later", "reason"),
    [
        (FIGHT.replace("Zubat", "{sheet: zip}"), PARTY, "no sheet of its own"),
        (FIGHT.replace("sheet: zip", "sheet: zip, rank: Master"), PARTY, "no sheet of its own"),
        (FIGHT, PARTY.replace("Pikachu", "Eevee"), "no longer has"),
        (FIGHT, PARTY.replace("sheets:", "sheets:\n  twin: {sheet: zip}"), "based on zip"),
        (FIGHT, PARTY + "[", "cannot be read"),
    ],
    ids=["shared", "overridden", "replaced", "a base", "broken"],
)
def test_a_sheet_that_is_not_its_own_is_left_alone(played, tmp_path, fight, later, reason):
    session = played(fight=fight)
    (tmp_path / "party.yaml").write_text(later)
    keeping = Keeping.plan(session)
    keeping.write()
    assert reason in keeping.reason
    assert "burn1" not in (tmp_path / "party.yaml").read_text()
    assert "burn1" in keeping.files["pikachu"].read_text()


@pytest.mark.parametrize("name", ["team-rocket", "aeos-island"])
def test_a_shipped_encounter_is_never_written_to(name):
    keeping = Keeping.plan(Session.begin(load_encounter(locate(name))))
    keeping.write()
    assert [*set(keeping.files.values())] == kept_parties()


def test_a_failed_write_leaves_the_file_as_it_was(played, tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    keeping = Keeping.plan(played())
    monkeypatch.setattr("os.fsync", disk_full)
    with pytest.raises(FileError, match="No space left"):
        keeping.write()
    assert (tmp_path / "party.yaml").read_text() == PARTY
    assert sorted(path.name for path in tmp_path.iterdir()) == ["fight.yaml", "party.yaml"]


@pytest.mark.parametrize(
    ("before", "key", "value", "needless", "after"),
    [
        ("a: Eevee # x", "hp", 1, False, "a: {species: Eevee, hp: 1} # x"),
        ("a: {HP: '3', species: Eevee}", "hp", 5, True, "a: {HP: 5, species: Eevee}"),
        ("a:\n    hp: 3\n    species: Eevee", "hp", 5, True, "a:\n    species: Eevee"),
        ("a:\n    species: Eevee\n    hp: 3 # ouch", "hp", 5, True, "a:\n    species: Eevee\n    hp: 5 # ouch"),
        ("a:\n    ailments:\n    - sleep\n  b: x", "ailments", ["frozen"], False, "a:\n    ailments: [frozen]\n  b: x"),
        ("b: &b {hp: 1}\n  a: {<<: *b, id: a}", "hp", 5, True, "b: &b {hp: 1}\n  a: {<<: *b, id: a, hp: 5}"),
    ],
)
def test_edits_in_every_layout(before, key, value, needless, after):
    edited = with_value(f"sheets:\n  {before}".encode(), "a", key, value, needless=needless)
    assert edited.decode() == f"sheets:\n  {after}"


def test_an_edit_never_reaches_another_sheet_through_an_anchor():
    with pytest.raises(CannotEdit):
        with_value(b"sheets:\n  a: &a {species: Eevee}\n  b: *a", "a", "hp", 1, needless=False)


MATCH = """\
mode: unite
edition: 3
include: party.yaml
rules: {evolve_at: [1]}
teams: {left: {team: [{sheet: coil}, Squirtle]}, right: {team: [Zubat]}}
seats: {right: computer}
"""


def test_an_evolution_is_for_the_match_only(tmp_path):
    (tmp_path / "party.yaml").write_text("sheets:\n  coil: {species: Ekans}\n")
    (tmp_path / "match.yaml").write_text(MATCH)
    session = Session.begin(load_encounter(tmp_path / "match.yaml"), 1)
    fighter = session.battle.fighters["ekans"]
    own = fighter.sheet
    put_on(session.battle, fighter, own.next_stage)
    fighter.hp, fighter.will = fighter.sheet.max_hp - 2, fighter.sheet.max_will
    assert fighter.sheet.max_hp > own.max_hp
    Keeping.plan(session).write()
    assert f"{{species: Ekans, hp: {own.max_hp - 2}}}" in (tmp_path / "party.yaml").read_text()
    new = kept_parties()[0].read_text()  # for Squirtle, which has no sheet
    assert new.startswith("edition: 3\n")
    assert "Arbok" not in new
