"""Installing the community dataset. Until the last step nothing but a scratch folder is touched."""

import json
import shutil
import sqlite3
import struct
import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import ValidationError

from game.content.dex.records import EDITIONS, RECORDS, Kind, Record, SpeciesRecord
from game.content.dex.sources import Progress, SourceFile, Watcher, refusal, source_files
from game.content.dex.store import Draft, Row, store_path
from game.content.names import key_of, without_form
from game.content.problems import MOST_PROBLEMS, FileError, Problem

MOST_FILES = 20_000
MOST_RECORD_BYTES = 1_000_000
MOST_RECORDS_BYTES = 100_000_000
MOST_PICTURE_BYTES = 5_000_000
MOST_PICTURES_BYTES = 1_000_000_000
MOST_PICTURE_SIDE = 2048
_KINDS: dict[str, Kind] = {"Pokedex": "species", "Moves": "moves", "Abilities": "abilities", "Items": "items"}
_FOLDERS: dict[tuple[str, ...], tuple[int, Kind]] = {
    (f"v{edition}.0", folder): (edition, kind) for edition in EDITIONS for folder, kind in _KINDS.items()
}
_PICTURE_FOLDERS = ("HomeSprites", "ShuffleTokens", "BoxSprites")  # the best first
_PNG_HEAD = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
_SCRATCH = "installing-"
_ABANDONED_SECONDS = 3600

Records = dict[tuple[int, Kind], dict[str, Record]]


@dataclass
class Installed:
    counts: dict[int, dict[str, int]] = field(default_factory=dict)  # by edition, then kind
    pictures: int = 0
    notes: list[Problem] = field(default_factory=list)


def install(source: str, watch: Watcher, decodes: Callable[[bytes], bool]) -> Installed:
    """`decodes` says whether a picture can be drawn. A fault raises FileError, and leaves the old install whole."""
    path = store_path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        _sweep(path.parent)
        with TemporaryDirectory(prefix=_SCRATCH, dir=path.parent, ignore_cleanup_errors=True) as folder:
            scratch = Path(folder)
            with source_files(source, scratch, watch) as files, closing(Draft(scratch / path.name)) as draft:
                installed = _fill(draft, source, dataset_in(files, source), watch, decodes)
                draft.commit()
            watch(Progress("Finishing", 1, 1))
            (scratch / path.name).replace(path)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise refusal(
            str(path), f"cannot write here ({cause}); free some space, or check the folder's rights"
        ) from None
    return installed


def summary(counts: dict[int, dict[str, int]]) -> list[str]:
    return [
        f"Edition {edition}: " + ", ".join(f"{kinds.get(kind, 0):,} {kind}" for kind in RECORDS)
        for edition, kinds in sorted(counts.items())
    ]


def _sweep(folder: Path) -> None:
    """What an install left when it was killed."""
    for scratch in folder.glob(f"{_SCRATCH}*"):
        with suppress(OSError):
            if time.time() - scratch.stat().st_mtime > _ABANDONED_SECONDS:
                shutil.rmtree(scratch)


def dataset_in(files: list[SourceFile], source: str) -> dict[tuple[str, ...], SourceFile]:
    """The files by their path inside the dataset, whichever folder that lies in."""
    plain = [file for file in files if not any(part.startswith((".", "__MACOSX")) for part in file.parts[-3:])]
    roots = {file.parts[:-3] for file in plain if file.parts[-3:-1] in _FOLDERS and file.parts[-2] == "Pokedex"}
    if not roots:
        raise refusal(source, "the dataset is not here; give the folder or zip that holds v2.0/Pokedex or v3.0/Pokedex")
    root, *others = sorted(roots, key=len)
    if others and len(others[0]) == len(root):
        raise refusal(source, "there are several datasets here; give the folder or zip of just one")
    return {file.parts[-3:]: file for file in plain if file.parts[:-3] == root}


def read_records(files: dict[tuple[str, ...], SourceFile], source: str, watch: Watcher) -> Records:
    wanted = [
        (_FOLDERS[at[:2]], file)
        for at, file in files.items()
        if at[:2] in _FOLDERS and at[-1].lower().endswith(".json")
    ]
    if len(wanted) > MOST_FILES:
        raise refusal(source, f"this holds over {MOST_FILES} entries; is it the dataset?")
    records: Records = {}
    problems: list[Problem] = []
    size = 0
    for done, ((edition, kind), file) in enumerate(wanted):
        watch(Progress("Reading the entries", done, len(wanted)))
        content = file.read(MOST_RECORD_BYTES)
        if (size := size + len(content)) > MOST_RECORDS_BYTES:
            raise refusal(source, f"the entries come to over {MOST_RECORDS_BYTES // 1_000_000} MB; is it the dataset?")
        try:
            record = _record(kind, content, file.shown)
            if records.setdefault((edition, kind), {}).setdefault(key_of(record.name), record) is not record:
                raise refusal(file.shown, f"another file here is also called {record.name}; delete or rename one")
        except FileError as error:
            problems += error.problems
            if len(problems) >= MOST_PROBLEMS:
                break
    if problems:
        raise FileError(*problems)
    for edition in {edition for edition, _ in records} or EDITIONS:
        for folder in ("Pokedex", "Moves"):
            if (edition, _KINDS[folder]) not in records:
                raise refusal(source, f"v{edition}.0/{folder} is missing or empty; give the whole dataset")
    return records


def _record(kind: Kind, content: bytes, shown: str) -> Record:
    remedy = "mend or delete this file, and install again"
    try:
        return RECORDS[kind].model_validate(json.loads(content))
    except ValidationError as error:
        fault = error.errors()[0]
        where = " ".join(map(str, fault["loc"])) or "this entry"
        raise refusal(shown, f"{where} cannot be read ({fault['msg']}); {remedy}") from None
    except (ValueError, RecursionError) as error:
        message = f"this is not valid JSON ({getattr(error, 'msg', error)}); {remedy}"
        raise FileError(Problem(shown, getattr(error, "lineno", 1), message)) from None


def _fill(
    draft: Draft,
    source: str,
    files: dict[tuple[str, ...], SourceFile],
    watch: Watcher,
    decodes: Callable[[bytes], bool],
) -> Installed:
    records, installed = read_records(files, source, watch), Installed()
    species = [one for table in records.values() for one in table.values() if isinstance(one, SpeciesRecord)]
    images, pictured, size = dict.fromkeys(one.image for one in species), set(), 0
    for done, image in enumerate(images):
        watch(Progress("Checking the pictures", done, len(images)))
        if content := next(_sound_pictures(files, image, decodes, installed.notes), b""):
            if (size := size + len(content)) > MOST_PICTURES_BYTES:
                raise refusal(source, f"the pictures come to over {MOST_PICTURES_BYTES // 1_000_000} MB; use fewer")
            draft.add_picture(image, content)
            pictured.add(image)
    installed.pictures = len(pictured)
    image_of = {one.name: one.image for one in species if one.image in pictured}
    for (edition, kind), table in sorted(records.items()):
        installed.counts.setdefault(edition, {})[kind] = len(table)
        for key, record in table.items():
            row = Row(key, record.name, record.model_dump_json())
            if isinstance(record, SpeciesRecord):
                image = image_of.get(record.name) or image_of.get(without_form(record.name), "")
                row = row._replace(types=" ".join(record.types), image=image, special=record.is_special)
            draft.add_row(edition, kind, row)
    return installed


def _sound_pictures(
    files: dict[tuple[str, ...], SourceFile], image: str, decodes: Callable[[bytes], bool], notes: list[Problem]
) -> Iterator[bytes]:
    """The best first. A species can do without, so a bad one is only noted."""
    for folder in _PICTURE_FOLDERS:
        if file := files.get(("images", folder, image)):
            with suppress(FileError):
                content = file.read(MOST_PICTURE_BYTES)
                if _is_modest_png(content) and decodes(content):
                    yield content
            notes.append(Problem(file.shown, 1, "this picture is damaged or too big, and was left out"))


def _is_modest_png(content: bytes) -> bool:
    """A small file can claim a picture too big to decode."""
    sides = content[len(_PNG_HEAD) :][:8]
    return content.startswith(_PNG_HEAD) and len(sides) == 8 and max(struct.unpack(">II", sides)) <= MOST_PICTURE_SIDE
