"""Who each entry of a draft turns out to be, even while the draft as a whole cannot be played."""

from dataclasses import dataclass

from game.content.document import Place
from game.content.encounter.casting import Casting, Draft
from game.content.encounter.entries import EncounterEntry
from game.content.encounter.loading import casting_of
from game.content.encounter.pokemon_entry import PokemonEntry
from game.content.encounter.roster import Roster
from game.content.problems import FileError
from game.content.schema import validate
from game.play.drafting.crowds import BOSS, Crowd, Slot, entries, entry_at, slots
from game.play.drafting.forms import DEX_TABLES, parsed, source_of
from game.play.tuning.source import Data
from game.rules.fighter import Recruit
from game.rules.sheet import Sheet, Species


@dataclass(frozen=True, slots=True)
class Member:
    slot: Slot
    recruit: Recruit
    entry: Data  # with its sheet folded in
    inherited: frozenset[str]  # the keys that its sheet has
    species: Species | None  # None if the Pokédex lacks it
    faults: tuple[str, ...]
    notes: tuple[str, ...]

    @property
    def name(self) -> str:
        return str(self.entry.get("name") or self.entry.get("species") or self.entry.get("sheet") or "?")

    @property
    def sheet(self) -> Sheet:
        return self.recruit.sheet


class Cast:
    def __init__(self, data: Data) -> None:
        self.data = data
        self.casting, place = library(data)
        self.dex, self.pictures = self.casting.dex, self.casting.pictures
        self.edition = self.casting.edition
        self._roster = Roster(self.casting, [])
        drafted = {slot: self._draft(entry_at(data, slot), place) for slot in slots(data)}
        self._roster.take_rank_from([draft for slot, (draft, _) in drafted.items() if slot.crowd.is_party])
        self.party_rank, self.lowest_rank = self._roster.players_rank, self._roster.lowest_rank
        self.members = {slot: self._member(slot, *pair) for slot, pair in drafted.items()}
        self.party = [member for slot, member in self.members.items() if slot.crowd.is_party]

    def of(self, crowd: Crowd) -> list[Member]:
        return [self.members[Slot(crowd, place)] for place in range(len(entries(self.data, crowd)))]

    def _faults(self) -> list[str]:
        found = [problem.message for problem in self._roster.problems]
        self._roster.problems.clear()
        return found

    def _draft(self, entry: Data, place: Place) -> tuple[Draft, list[str]]:
        return self._roster.drafts([PokemonEntry.model_construct(**entry)], place)[0], self._faults()

    def _keys_of_sheet(self, draft: Draft) -> frozenset[str]:
        if draft.faulty or not draft.entry.sheet:
            return frozenset()
        bare = PokemonEntry.model_construct(sheet=draft.entry.sheet)
        return frozenset(self.casting.draft(bare, draft.place).entry.model_fields_set)

    def _member(self, slot: Slot, draft: Draft, faults: list[str]) -> Member:
        entry = draft.entry.model_dump(exclude_unset=True, exclude_none=True)
        if rank := self.casting.rank(draft):
            entry["rank"] = rank.name  # its sheet's file may be of the other edition
        if "sprite" in entry:
            entry["sprite"] = str(draft.at("sprite").path_to(entry["sprite"]))
        # Its build is shown even when it is said to arrive with more than that build holds.
        fresh = Draft(
            draft.entry.model_copy(update={"hp": None, "will": None}), draft.places, draft.place, draft.faulty
        )
        self.casting.notes.clear()
        if slot.crowd.wears_badges:
            recruit = self._roster.wearers([fresh])[0]
        else:
            recruit = self._roster.ordinary([fresh], ranks_up=int(slot.crowd == BOSS))[0]
        species = self.dex.species.find(entry.get("species", ""))
        notes = tuple(note.message for note in self.casting.notes)
        return Member(slot, recruit, entry, self._keys_of_sheet(draft), species, (*faults, *self._faults()), notes)


def library(data: Data) -> tuple[Casting, Place]:
    """The Pokédex and the sheets that the draft can draw on. The loader reports an include that fails."""
    own = {key: data[key] for key in ("mode", "edition", "sheets", *DEX_TABLES) if data.get(key)}
    try:
        return _read_library(own | {"include": data.get("include", [])})
    except FileError:
        return _read_library(own)


def _read_library(data: Data) -> tuple[Casting, Place]:
    typed, place = parsed(source_of(data))
    return casting_of(validate(EncounterEntry, typed, place), place, []), place
