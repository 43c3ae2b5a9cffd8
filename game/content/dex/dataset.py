"""The installed dataset's records as the engine's species, moves and traits, with our readings laid over them."""

from collections.abc import Container
from dataclasses import dataclass, replace
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple, TypeVar

from pydantic import ValidationError

from game.content.dex.move_entries import MoveEntry
from game.content.dex.numbers import NUMBER_KEYS, plain_numbers
from game.content.dex.records import RECORDS, Kind, MoveRecord, Record, RuleRecord, SpeciesRecord
from game.content.dex.shipped import FIRST_EDITION, Reading, digests, reading_of
from game.content.dex.store import Row, Store
from game.content.dex.table import Table
from game.content.dex.trait_entries import TraitEntry
from game.content.names import key_of
from game.content.problems import FileError
from game.content.schema import validate
from game.rules.maneuvers import MANEUVERS
from game.rules.moves import Move
from game.rules.sheet import ATTRIBUTES, Gender, Species
from game.rules.traits import Trait

_PICTURES_KEPT = 128
_OTHER_CURSES = ("cursenonghost", "cursenonghostuser")
_GENDERS: dict[str, Gender] = {"F": "female", "M": "male", "N": "none"}
_MANEUVERS = {key_of(maneuver.name): maneuver for maneuver in MANEUVERS}

R = TypeVar("R", bound=Record)


class Picture(NamedTuple):
    key: str  # what a sheet and a save know it by
    content: bytes


def variant_for(types: tuple[str, ...], move: str, known: Container[str]) -> str:
    """The key of the move that a Pokémon of these types means: only a Ghost's Curse is the one called Curse."""
    others = _OTHER_CURSES if move == "curse" and "Ghost" not in types else ()
    return next((key for key in others if key in known), move)


def picture_of(content: bytes) -> Picture:
    return Picture(sha256(content).hexdigest(), content)


@dataclass(frozen=True, eq=False)
class Dataset:
    store: Store
    edition: int
    rows: dict[Kind, dict[str, Row]]

    @classmethod
    def open(cls, store: Store, edition: int) -> "Dataset":
        return cls(store, edition, {kind: store.rows(edition, kind) for kind in RECORDS})

    def species(self) -> Table[Species]:
        return Table(self._names("species"), self._species)

    def moves(self) -> Table[Move]:
        return Table(self._names("moves"), self._move)

    def traits(self, kind: Kind) -> Table[Trait]:
        return Table(self._names(kind), lambda key: self._trait(kind, key))

    def picture(self, image: str) -> Picture | None:
        return _picture(self, image)

    def _names(self, kind: Kind) -> dict[str, str]:
        return {key: row.name for key, row in self.rows[kind].items()}

    def _record(self, kind: Kind, key: str, model: type[R]) -> R:
        try:
            record = RECORDS[kind].model_validate_json(self.rows[kind][key].content)
        except ValidationError:
            raise self.store.damaged(f"{self.rows[kind][key].name} is damaged") from None
        assert isinstance(record, model)
        return record

    def _species(self, key: str) -> Species:
        record = self._record("species", key, SpeciesRecord)
        learnset: dict[str, str] = {}
        for learnt in record.moves:
            learnset.setdefault(self._learnt_move(learnt.name, record.types), learnt.learned)
        abilities = (record.ability1, record.ability2, record.hidden_ability, record.event_abilities)
        return Species(
            name=record.name,
            types=record.types,
            base_hp=record.base_hp,
            base={name: getattr(record, name) for name in ATTRIBUTES},
            limits={name: getattr(record, f"max_{name}") for name in ATTRIBUTES},
            weight=record.kilograms,
            abilities=tuple(dict.fromkeys(filter(None, abilities))),
            learnset=learnset,
            usual_rank=record.recommended_rank,
            gender=_GENDERS.get(record.gender_type),
            evolves_to=record.next_stages,
        )

    def _learnt_move(self, name: str, types: tuple[str, ...]) -> str:
        """Learnsets misspell some moves, and name some that have no file."""
        row = self.rows["moves"].get(variant_for(types, key_of(name), self.rows["moves"]))
        return row.name if row else name

    def _read_in(self, kind: str, key: str, digest: str) -> int | None:
        """The latest edition, up to its own, in which this very thing was read."""
        editions = range(self.edition, FIRST_EDITION - 1, -1)
        return next((one for one in editions if digests(one).get(kind, {}).get(key) == digest), None)

    def _reading(self, kind: Kind, key: str, record: RuleRecord) -> Reading | None:
        edition = self._read_in(kind, key, record.digest)
        return reading_of(kind, key, edition, NUMBER_KEYS) if edition else None

    def _move(self, key: str) -> Move:
        if key in _MANEUVERS:
            return _MANEUVERS[key]
        record = self._record("moves", key, MoveRecord)
        keys, unread = plain_numbers(record)
        reading = self._reading("moves", key, record)
        if reading:
            written, is_starter = reading.data, reading.is_starter
            if is_starter:
                # A starter entry repeats the numbers, and may rule on them. That holds until the dataset's change.
                if self._read_in("numbers", key, record.numbers_digest) == self._read_in("moves", key, record.digest):
                    keys, unread = {}, {}
                else:
                    written = {name: value for name, value in written.items() if name not in keys}
            if unread.keys() <= written.keys():
                move = validate(MoveEntry, keys | written, reading.place).move(record.name)
                return move if is_starter or move.text else replace(move, text=record.rule)
        pools = [f"Its {name} is: {words}." for name, words in unread.items()]
        added = [f"Its damage adds: {record.damage2}."] if record.damage2 else []
        by_hand = " ".join(filter(None, (record.text, *pools, *added))) or "The Pokédex gives it no text."
        return replace(MoveEntry.model_validate(keys).move(record.name), text=record.text, by_hand=by_hand)

    def _trait(self, kind: Kind, key: str) -> Trait:
        record = self._record(kind, key, RuleRecord)
        if (reading := self._reading(kind, key, record)) is None:
            return Trait(record.name, record.text)
        trait = validate(TraitEntry, reading.data, reading.place).trait(record.name)
        return replace(trait, text=trait.text or record.text)


@lru_cache(maxsize=_PICTURES_KEPT)
def _picture(dataset: Dataset, image: str) -> Picture | None:
    """A species can do without: the store may be damaged, or have just been replaced."""
    try:
        content = dataset.store.picture(image)
    except FileError:
        return None
    return picture_of(content) if content else None
