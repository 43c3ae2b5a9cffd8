"""Looking things up in the Pokédex: the starter one, under the installed dataset, under the user's homebrew."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Literal, TypeVar

from game.content.dex.dataset import Dataset, Picture
from game.content.dex.entries import DexFile, SpeciesEntry
from game.content.dex.move_entries import MoveEntry
from game.content.dex.numbers import NUMBER_KEYS
from game.content.dex.search import Named
from game.content.dex.shipped import FIRST_EDITION, reading_of, starter_names
from game.content.dex.store import Row, Store, store_path
from game.content.dex.table import Table, table_of
from game.content.dex.trait_entries import TraitEntry
from game.content.names import key_of
from game.content.problems import FileError, Problem, nearest
from game.content.schema import M, validate
from game.rules.moves import Move
from game.rules.sheet import Species
from game.rules.traits import Trait

_MOST_FORMS = 6

T = TypeVar("T")


@dataclass(frozen=True)
class Pokedex:
    species: Table[Species]
    moves: Table[Move]
    abilities: Table[Trait]
    items: Table[Trait]
    dataset: Dataset | None = None
    own: frozenset[str] = field(default=frozenset(), compare=False)  # the keys of the homebrew species
    notes: tuple[Problem, ...] = ()

    def with_entries(self, entries: DexFile) -> "Pokedex":
        return replace(
            self,
            species=self.species | table_of(entries.species, lambda name, entry: entry.species(name)),
            moves=self.moves | table_of(entries.moves, lambda name, entry: entry.move(name)),
            abilities=self.abilities | table_of(entries.abilities, lambda name, entry: entry.trait(name)),
            items=self.items | table_of(entries.items, lambda name, entry: entry.trait(name)),
            own=self.own | set(map(key_of, entries.species)),
        )

    @cached_property
    def listing(self) -> list[Named]:
        """Every species from A to Z, without making those of the dataset."""
        rows = self.dataset.rows["species"] if self.dataset else {}
        return [
            (name, tuple(rows[key].types.split()) if key in rows and key not in self.own else self.species[key].types)
            for key, name in sorted(self.species.names.items())
        ]

    def is_special(self, species: str) -> bool:
        """A legendary, or a form that is not met in the wild."""
        row = self._row(species)
        return bool(row and row.special)

    def picture(self, species: str) -> Picture | None:
        row = self._row(species)
        return self.dataset.picture(row.image) if self.dataset and row and row.image else None

    def add_picture(self, species: str, pictures: dict[str, bytes]) -> str:
        """Put its picture among a battle's, and return the key for its sheet."""
        if (picture := self.picture(species)) is None:
            return ""
        pictures[picture.key] = picture.content
        return picture.key

    def _row(self, species: str) -> Row | None:
        return self.dataset.rows["species"].get(key_of(species)) if self.dataset else None

    def lack(self, kind: Literal["species", "moves"], name: str) -> str:
        """That there is no such entry, and how to get it."""
        table = self.species if kind == "species" else self.moves
        close = table.forms_of(name)[:_MOST_FORMS] if kind == "species" else []
        close = close or list(filter(None, [nearest(name, table.names.values())]))
        remedy = f"define yours under {kind}:"
        if not self.dataset:
            remedy = f"run `royale dex install` for the full Pokédex, or {remedy}"
        if close:
            remedy = f"did you mean {' or '.join(close)}? If not, {remedy}"
        elif self.dataset:
            remedy = f"check its spelling, or {remedy}"
        return f"the Pokédex has no {'move' if kind == 'moves' else kind} called {name}; {remedy}"

    def with_dataset(self, dataset: Dataset) -> "Pokedex":
        return replace(
            self,
            species=self.species | dataset.species(),
            moves=self.moves | dataset.moves(),
            abilities=self.abilities | dataset.traits("abilities"),
            items=self.items | dataset.traits("items"),
            dataset=dataset,
        )


def _starter_table(kind: str, edition: int, model: type[M], make: Callable[[M, str], T]) -> Table[T]:
    names = starter_names(kind, edition)

    def entry(key: str) -> T:
        reading = reading_of(kind, key, edition, NUMBER_KEYS)
        assert reading is not None
        return make(validate(model, reading.data, reading.place), names[key])

    return Table(names, entry)


def starter_pokedex(edition: int = FIRST_EDITION) -> Pokedex:
    return _starter(edition)


@cache
def _starter(edition: int) -> Pokedex:
    return Pokedex(
        _starter_table("species", edition, SpeciesEntry, SpeciesEntry.species),
        _starter_table("moves", edition, MoveEntry, MoveEntry.move),
        _starter_table("abilities", edition, TraitEntry, TraitEntry.trait),
        _starter_table("items", edition, TraitEntry, TraitEntry.trait),
    )


def installed_pokedex(edition: int = 2, path: Path | None = None) -> Pokedex:
    """The starter Pokédex, with the dataset if it is installed."""
    path = path or store_path()
    return _installed(edition, path, stamp(path))


def stamp(path: Path) -> tuple[int, int, int] | None:
    """It changes when the file does, so that a running game sees a new install."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


@lru_cache(maxsize=4)
def _installed(edition: int, path: Path, version: object) -> Pokedex:
    if version is None:
        return starter_pokedex(edition)
    try:
        dataset = Dataset.open(Store(path), edition)
    except FileError as error:
        # A battle that needs only the starter species can still be played.
        return replace(starter_pokedex(edition), notes=error.problems)
    return starter_pokedex(edition).with_dataset(dataset) if dataset.rows["species"] else starter_pokedex(edition)
