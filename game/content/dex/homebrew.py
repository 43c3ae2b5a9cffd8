"""The user's own Pokédex entries: those in the homebrew folder, and the checks that any such file gets."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from pathlib import Path

from game.content.dex.entries import DexFile
from game.content.dex.pokedex import Pokedex, installed_pokedex, stamp
from game.content.dex.records import RECORDS
from game.content.dex.store import store_path
from game.content.document import Place, is_file, read_yaml
from game.content.names import key_of
from game.content.paths import user_folder
from game.content.problems import MOST_PROBLEMS, FileError, Problem
from game.content.schema import validate

Files = Sequence[tuple[DexFile, Place]]


def homebrew_folder() -> Path:
    return user_folder() / "homebrew"


def pokedex_in_use(edition: int = 2) -> Pokedex:
    """What every encounter starts from. A faulty homebrew file raises FileError."""
    found = homebrew_folder().glob("[!.]*")
    paths = sorted(path for path in found if path.suffix.lower() in (".yaml", ".yml") and is_file(path))
    if not paths:
        return installed_pokedex(edition)
    return _with_folder(edition, tuple(paths), tuple(map(stamp, (*paths, store_path()))))


@lru_cache(maxsize=2)
def _with_folder(edition: int, paths: tuple[Path, ...], versions: object) -> Pokedex:
    problems: list[Problem] = []
    files = []
    for path in paths:
        try:
            data, place = read_yaml(path, problems)
            files.append((validate(DexFile, data, place, problems), place))
        except FileError as error:
            problems += error.problems
    dex = with_files(installed_pokedex(edition), files, problems)
    if problems := [*problems, *clashes(files, tuple(RECORDS))]:
        raise FileError(*problems)
    return dex


def with_files(dex: Pokedex, files: Files, problems: list[Problem]) -> Pokedex:
    """A later file's entry replaces an earlier one's."""
    for file, _ in files:
        dex = dex.with_entries(file)
    problems += islice((fault for file, place in files for fault in _unknown_names(dex, file, place)), MOST_PROBLEMS)
    return dex


def clashes(files: Files, tables: Sequence[str]) -> Iterator[Problem]:
    """Between two files of equal standing neither may win, unless they agree."""
    for table in tables:
        firsts: dict[str, tuple[Path, object]] = {}
        for file, place in files:
            for name, entry in getattr(file, table).items():
                other, first = firsts.setdefault(key_of(name), (place.file, entry))
                if other != place.file and (table == "sheets" or first != entry):
                    yield place[table][name].problem(f"{other.name} also has {name} under {table}:; rename one")


def _unknown_names(dex: Pokedex, file: DexFile, place: Place) -> Iterator[Problem]:
    for name, species in file.species.items():
        at = place["species"][name]
        for index, stage in enumerate(species.evolves_to):
            # A species that replaces one of ours may keep a next stage that only the full Pokédex has.
            if not dex.species.find(stage) and dex.dataset:
                yield at["evolves_to"][index].problem(dex.lack("species", stage))
        for rank, moves in species.moves.items():
            for index, move in enumerate(moves):
                if key_of(move) not in dex.moves:
                    yield at["moves"][rank][index].problem(dex.lack("moves", move))
