"""A party that is kept for many encounters: a file of `sheets`, each with its `trainer`."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count, zip_longest
from pathlib import Path

from game.content.document import read_yaml
from game.content.encounter.entries import SheetFile
from game.content.names import key_of
from game.content.paths import user_folder
from game.play.drafting.files import file_stem, holds_other_than, write_whole
from game.play.drafting.forms import in_order, spelt_out
from game.play.tuning.source import Data, Source


def parties_folder() -> Path:
    return user_folder() / "parties"


def party_path(name: str) -> Path:
    return parties_folder() / f"{file_stem(name)}.yaml"


def kept_parties() -> list[Path]:
    return sorted(path for pattern in ("*.yaml", "*.yml") for path in parties_folder().glob(pattern))


def party_name(path: Path) -> str:
    return path.stem.replace("-", " ").capitalize()


def as_sheets(members: list[Data], names: Sequence[str | None] = ()) -> dict[str, Data]:
    """Each under a name of its own: the one given, or one made from its nickname or species."""
    sheets: dict[str, Data] = {}
    taken = {key_of(name) for name in names if name}
    for member, given in zip_longest(members, names):
        name = given or ""
        if not given or given in sheets:
            stem = file_stem(member.get("name") or member.get("species", ""))
            numbered = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
            name = next(one for one in numbered if key_of(one) not in taken)
            taken.add(key_of(name))
        sheets[name] = member
    return sheets


@dataclass(frozen=True, slots=True)
class Party:
    path: Path
    data: Data  # `edition`, `sheets`, and any Pokédex entries and includes that they need

    @classmethod
    def read(cls, path: Path) -> "Party":
        return cls(path.absolute(), spelt_out(SheetFile, *read_yaml(path)))

    @property
    def sheets(self) -> dict[str, Data]:
        return dict(self.data.get("sheets", {}))

    @property
    def text(self) -> str:
        sheets = {name: in_order(sheet) for name, sheet in self.sheets.items()}
        first = {key: self.data[key] for key in ("edition", "include", "sheets") if key in self.data}
        return Source(first | self.data | {"sheets": sheets}, self.path).text(self.path.parent)

    @property
    def is_hand_written(self) -> bool:
        """Of one that was just read: whether writing it would lose comments or a layout."""
        return holds_other_than(self.path, self.text)

    def write(self) -> None:
        write_whole(self.path, self.text)
