import pytest

from game.cli import main
from game.content.paths import MAPS

STAR = "mode: star\ntrainers: [{team: [Pikachu]}]\nlanes: [{enemies: [%s]}]\n"


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_shipped_encounters_and_maps_by_name(capsys):
    assert main(["check", "Team Rocket", "twin-coves", str(MAPS / "twin-coves.tmx")]) == 0
    out = capsys.readouterr().out
    assert "3 lanes, 3 player Pokémon, 7 enemies" in out
    assert "twin-coves.tmx: a map of" in out


def test_a_bad_file_fails_and_the_rest_are_still_checked(tmp_path, capsys):
    (tmp_path / "bad.yaml").write_text(STAR % "Zubta")
    assert main(["check", "bad.yaml", "team-rocket"]) == 1
    out, err = capsys.readouterr()
    assert err.startswith("bad.yaml:3: the Pokédex has no species called Zubta; did you mean Zubat?")
    assert out.startswith("team-rocket: ")


def test_a_note_is_not_a_failure(tmp_path, capsys):
    (tmp_path / "hard.yaml").write_text(STAR % "{species: Zubat, rank: Ace}")
    assert main(["check", "hard.yaml"]) == 0
    assert "hard.yaml:3: note: Zubat outranks the players" in capsys.readouterr().out


def test_a_sprite_must_be_a_picture(tmp_path, capsys):
    (tmp_path / "fight.yaml").write_text(STAR % "{species: Zubat, sprite: fight.yaml}")
    assert main(["check", "fight.yaml"]) == 1
    assert "fight.yaml:3: this is not a picture" in capsys.readouterr().err


@pytest.mark.parametrize(("name", "words"), [("gone.yaml", "no such file"), (".", "folder"), ("x" * 300, "no such")])
def test_what_is_not_a_file(capsys, name, words):
    assert main(["check", name]) == 1
    assert words in capsys.readouterr().err


def test_a_save_is_described_and_left_as_it_was(tmp_path, capsys):
    main(["script", "team-rocket", "--save", "fight.royale"])
    before = (tmp_path / "fight.royale").read_bytes()
    assert main(["check", "fight.royale"]) == 0
    assert "a save of Team Rocket ambush. Round 1" in capsys.readouterr().out
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [before]


def test_wrong_usage():
    with pytest.raises(SystemExit) as stop:
        main(["check"])
    assert stop.value.code == 2


def test_a_party_file_is_checked_by_itself(tmp_path, capsys):
    (tmp_path / "party.yaml").write_text("sheets:\n  a: Eevee\n  b: Zubat(2)\n  c: {rank: Ace}")
    assert main(["check", "party.yaml"]) == 0
    assert "with 3 sheets" in capsys.readouterr().out
    (tmp_path / "party.yaml").write_text("sheets:\n  a: Eevee\n  b: {sheet: a, hp: 99}")
    assert main(["check", "party.yaml"]) == 1
    assert "party.yaml:3: Eevee's hp is" in capsys.readouterr().err
