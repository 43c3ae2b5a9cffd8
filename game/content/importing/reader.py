"""Exported files in, one file of sheets out."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from game.content.dex.homebrew import pokedex_in_use
from game.content.importing.conversion import Conversion
from game.content.importing.foreign import Foreign, NotAPokemon
from game.content.importing.foundry import is_foundry, read_foundry
from game.content.importing.poke_e_role import is_poke_e_role, read_poke_e_role
from game.content.names import key_of, match
from game.content.problems import FileError, Problem
from game.content.schema import one_line
from game.content.tiled import is_map_file
from game.content.watching import read_bytes
from game.content.writing import yaml_text
from game.rules.editions import EDITIONS, USUAL_EDITION

MOST_EXPORT_BYTES = 5_000_000
_EXPORT_AGAIN = "export it again from Foundry VTT or poke-e-role"


@dataclass
class Imported:
    data: dict[str, dict[str, Any]] = field(default_factory=lambda: {"sheets": {}})  # as an included file holds it
    notes: list[Problem] = field(default_factory=list)  # what changed on the way, or stayed behind
    problems: list[Problem] = field(default_factory=list)  # of the files that gave no sheet
    edition: int = USUAL_EDITION

    def text(self) -> str:
        notes = "".join(f"# {one_line(note.message)}\n" for note in self.notes)
        return notes + yaml_text({"edition": self.edition, **self.data})


def is_sheet_file(path: Path) -> bool:
    """Whether it is meant for `import_sheets`, sound or not. An encounter or a map may be JSON too."""
    if path.suffix.lower() != ".json" or is_map_file(path):
        return False
    try:
        data = _read_json(path)
    except FileError:
        return True
    return not isinstance(data, dict) or is_poke_e_role(data) or not (match("mode", data) or match("sheets", data))


def import_sheets(paths: Iterable[Path], taken: Iterable[str] = (), edition: int = USUAL_EDITION) -> Imported:
    """`taken` are the names of sheets that are there already. One bad file does not stop the others."""
    imported, used = Imported(edition=edition), set(map(key_of, taken))
    for path in paths:
        try:
            conversion = _convert(path, edition)
        except FileError as error:
            imported.problems += error.problems
            continue
        stem = conversion.sheet.get("name") or conversion.sheet["species"]
        names = (stem if number == 1 else f"{stem[:90]} {number}" for number in count(1))
        name = next(one for one in names if key_of(one) not in used)
        used.add(key_of(name))
        imported.data["sheets"][name] = conversion.sheet
        notes = [*conversion.notes, *_add_entries(imported.data, conversion)]
        imported.notes += [Problem(str(path), 1, f"{name}: {note}") for note in dict.fromkeys(notes)]
    return imported


def _add_entries(data: dict[str, dict[str, Any]], conversion: Conversion) -> list[str]:
    """Files that describe the same species or move share one entry."""
    notes = []
    for table, entries in (("species", conversion.species), ("moves", conversion.moves)):
        for name, entry in entries.items():
            own = data.setdefault(table, {})
            first = own.setdefault(match(name, own) or name, entry)
            if any(first.get(key) != entry.get(key) for key in ("types", "hp", "type", "category", "power")):
                notes.append(f"an earlier file gives {name} other numbers; check its entry under {table}:")
            if table == "species":
                _widen(first, entry)
    return notes


def _widen(species: dict[str, Any], other: dict[str, Any]) -> None:
    species["hp"] = max(species["hp"], other["hp"])  # so that neither has more HP than it may
    species["base"] = list(map(min, species["base"], other["base"]))
    species["limits"] = list(map(max, species["limits"], other["limits"]))
    for rank, moves in other["moves"].items():
        species["moves"][rank] = list(dict.fromkeys([*species["moves"].get(rank, ()), *moves]))


def _convert(path: Path, edition: int) -> Conversion:
    try:
        return Conversion(_recognise(_read_json(path)), pokedex_in_use(edition), EDITIONS[edition])
    except NotAPokemon as error:
        raise FileError(Problem(str(path), 1, str(error))) from None
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(str(part) for part in fault["loc"] if "[" not in str(part))
        raise FileError(Problem(str(path), 1, f"{where} cannot be read ({fault['msg']}); {_EXPORT_AGAIN}")) from None


def _recognise(data: object) -> Foreign:
    if isinstance(data, dict) and is_foundry(data):
        return read_foundry(data)
    if isinstance(data, dict) and is_poke_e_role(data):
        return read_poke_e_role(data)
    raise NotAPokemon("this is not one Pokémon's sheet; export each Pokémon from Foundry VTT or poke-e-role")


def _read_json(path: Path) -> object:
    try:
        return json.loads(read_bytes(path, MOST_EXPORT_BYTES))
    except OSError as error:
        line, fault = 1, f"cannot read this file ({error.strerror}); give the path of one exported Pokémon"
    except json.JSONDecodeError as error:
        line, fault = error.lineno, f"this is not valid JSON ({error.msg}); {_EXPORT_AGAIN}"
    except ValueError:
        line, fault = 1, f"this is not JSON text; {_EXPORT_AGAIN}"
    except RecursionError:
        line, fault = 1, f"this is nested too deep to be a sheet; {_EXPORT_AGAIN}"
    raise FileError(Problem(str(path), line, fault))
