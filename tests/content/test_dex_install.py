"""Installing the dataset from a folder, a zip and a local server."""

import json
import os
import struct
import zipfile

import pytest

from game.content.dex import install as installing
from game.content.dex import sources
from game.content.dex.pokedex import installed_pokedex, starter_pokedex
from game.content.dex.store import store_path
from game.content.problems import FileError
from tests.support.made_up_dex import as_folder, as_zip, dataset, install_from, png, serving, species

NEW = dataset(species("Lagoon"))


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")


@pytest.fixture
def refused(tmp_path, royale_home):
    """Installs over an earlier install, and gives the error, having checked that nothing changed."""
    install_from(as_folder(dataset(), tmp_path / "old"))
    before = store_path().read_bytes()

    def attempt(source, watch=lambda _: None, error=FileError):
        if isinstance(source, dict):
            source = as_zip(source)
        if isinstance(source, bytes):
            (tmp_path / "new.zip").write_bytes(source)
            source = tmp_path / "new.zip"
        with pytest.raises(error) as caught:
            install_from(source, watch)
        assert list(royale_home.iterdir()) == [store_path()]
        assert store_path().read_bytes() == before
        return str(caught.value)

    return attempt


@pytest.mark.parametrize("form", ["folder", "folder above", "zip", "zip with no top folder", "zip from a Mac"])
def test_each_form_of_the_dataset_installs(tmp_path, form):
    source = tmp_path / "Pokémon data #1.zip"
    if form.startswith("folder"):
        folder = as_folder(NEW, tmp_path / "Data")
        source = folder if form == "folder" else tmp_path
    else:
        litter = {"v2.0/Pokedex/._0.json": b"\0\5", "__MACOSX/v2.0/Pokedex/._0.json": b"\0\5"} if "Mac" in form else {}
        source.write_bytes(as_zip(NEW | litter, "" if "no top" in form else "Data/"))
    installed = install_from(source)
    assert installed.counts == {2: {"species": 2, "moves": 1, "abilities": 1, "items": 1}}
    assert (installed.pictures, installed.notes) == (1, [])
    assert installed_pokedex().species["lagoon"].base_hp == 3


def test_a_new_install_replaces_the_old_in_a_running_game(tmp_path):
    assert installed_pokedex() is starter_pokedex()
    install_from(as_folder(NEW, tmp_path / "first"))
    assert "lagoon" in installed_pokedex().species
    install_from(as_folder(dataset(species("Tarn")), tmp_path / "second"))
    assert {"lagoon", "tarn", "pikachu"} & installed_pokedex().species.keys() == {"tarn", "pikachu"}


def test_each_edition_has_its_own_entries(tmp_path):
    install_from(as_folder(NEW | dataset(species("Tarn", RecommendedRank="Rookie"), edition=3), tmp_path))
    assert "tarn" not in installed_pokedex(2).species and "lagoon" not in installed_pokedex(3).species
    assert installed_pokedex(3).species["tarn"].usual_rank == "Rookie"


def test_only_what_is_needed_is_kept_and_no_path_is_followed(tmp_path, royale_home):
    strays = {"../stray.json": b"{}", "v2.0/Natures/0.json": b"?", "images/BoxSprites/unused.png": png(8, "red")}
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "data.zip").write_bytes(as_zip(dataset(species("Tarn", Image="../x.png")) | strays, ""))
    assert install_from(tmp_path / "in" / "data.zip").pictures == 1
    assert [path.name for path in (*tmp_path.rglob("*"), *royale_home.rglob("*"))] == [
        "in",
        "data.zip",
        "pokedex.sqlite",
    ]
    assert png(8, "red") not in store_path().read_bytes()


def test_the_best_sound_picture_is_taken(tmp_path):
    vast = png(8)[:16] + struct.pack(">II", 30_000, 30_000) + png(8)[24:]
    pictures = {
        "images/HomeSprites/puddle.png": png(32),
        "images/HomeSprites/lagoon.png": png(32)[:60],
        "images/ShuffleTokens/lagoon.png": png(16),
        "images/BoxSprites/lagoon.png": png(8),
        "images/HomeSprites/tarn.png": vast,
    }
    files = dataset(species("Lagoon"), species("Tarn"), species("Lagoon (Icy Form)")) | pictures
    installed = install_from(as_folder(files, tmp_path))
    dex = installed_pokedex()
    assert dex.picture("Puddle").content == png(32)
    assert dex.picture("Lagoon").content == dex.picture("Lagoon (Icy Form)").content == png(16)
    assert dex.picture("Tarn") is None
    assert [os.path.basename(note.file) for note in installed.notes] == ["lagoon.png", "tarn.png"]  # noqa: PTH119


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (b'{\n"Name": "Tarn",\n"Type1" Water}', "9.json:3: this is not valid JSON"),
        (b"\xff\xfe\xfd", "not valid JSON"),
        (b"[" * 100_000, "not valid JSON"),
        (b"[]", "this entry cannot be read"),
        (json.dumps(species("Tarn", BaseHP="many")).encode(), "BaseHP cannot be read"),
        (json.dumps(species("Tarn", Type1="Cosmic")).encode(), "no type called Cosmic"),
        (json.dumps(species("Tarn", Strength=9)).encode(), "strength is over its limit"),
        (json.dumps(species("PUDDLE")).encode(), "also called PUDDLE"),
        (b" " * 2_000_000, "over 1 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_faulty_entry_stops_the_install(refused, content, fault):
    assert fault in refused(NEW | {"v2.0/Pokedex/9.json": content})


def test_what_is_not_the_dataset_is_refused(refused, tmp_path):
    assert "no such folder or file" in refused(tmp_path / "nowhere")
    assert "no such folder or file" in refused("")
    assert "not a whole zip" in refused(as_zip(NEW)[:-30])
    assert "the dataset is not here" in refused({"README.md": b"hello"})
    assert "v2.0/Moves is missing" in refused({name: file for name, file in NEW.items() if "Moves" not in name})
    assert "several datasets" in refused({f"{top}/{name}": file for top in "ab" for name, file in NEW.items()})
    assert "unusual method" in refused(as_zip(NEW, method=zipfile.ZIP_BZIP2))
    assert "cannot be read" in refused(as_zip(NEW, method=zipfile.ZIP_STORED).replace(b"Lagoon", b"Lagoom"))


@pytest.mark.parametrize("limit", ["MOST_FILES", "MOST_RECORDS_BYTES", "MOST_PICTURES_BYTES"])
def test_too_much_is_refused(refused, monkeypatch, limit):
    monkeypatch.setattr(installing, limit, 2)
    assert " over " in refused(NEW)


def test_an_interruption_at_any_point_leaves_the_old_install(refused, tmp_path):
    steps = []
    install_from(tmp_path / "old", steps.append)
    assert len(steps) > 4
    for last in steps:

        def interrupt(progress, last=last):
            if progress.stage == last.stage and progress.done == last.done:
                raise KeyboardInterrupt

        refused(NEW, interrupt, KeyboardInterrupt)


def test_what_a_killed_install_left_is_swept_away(tmp_path, royale_home):
    for name in ("installing-old", "installing-now"):
        as_folder({"download.zip": b"PK"}, royale_home / name)
    os.utime(royale_home / "installing-old", (0, 0))
    install_from(as_folder(NEW, tmp_path))
    assert sorted(path.name for path in royale_home.iterdir()) == ["installing-now", "pokedex.sqlite"]


def test_a_home_that_cannot_be_written_is_reported(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("ROYALE_HOME", str(tmp_path / "file" / "home"))
    with pytest.raises(FileError, match="cannot write here"):
        install_from(as_folder(NEW, tmp_path / "data"))


@pytest.mark.parametrize("path", ["whole", "no-length", "redirect"])
def test_a_download_installs_and_reports_its_progress(path, royale_home):
    content, steps = as_zip(NEW), []
    with serving(content) as server:
        install_from(f"{server}/{path}", steps.append)
    last = [step for step in steps if step.in_bytes][-1]
    assert (last.done, last.total) == (len(content), len(content) if path == "whole" else None)
    assert "lagoon" in installed_pokedex().species
    assert list(royale_home.iterdir()) == [store_path()]


@pytest.mark.parametrize(
    ("path", "fault"),
    [
        ("cut", "cut off"),
        ("cut-no-length", "cut off"),
        ("cut-chunked", "the download failed"),
        ("stall", "fell silent"),
        ("missing", "answered 404"),
        ("loop", "answered 302"),
        ("a space", "the download failed"),
    ],
)
def test_a_bad_download_changes_nothing(refused, monkeypatch, path, fault):
    monkeypatch.setattr(sources, "PATIENCE", 0.2 if path == "stall" else 20)
    with serving(as_zip(NEW)) as server:
        assert fault in refused(f"{server}/{path}")


def test_a_download_has_a_limit(refused, monkeypatch):
    monkeypatch.setattr(sources, "MOST_DOWNLOAD_BYTES", 100)
    with serving(as_zip(NEW)) as server:
        assert "is it the dataset's zip?" in refused(f"{server}/no-length")
