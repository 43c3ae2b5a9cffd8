"""Turning a Pokémon as it is written into one that can fight."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from game.content.builds import (
    badge_notes,
    base_attributes,
    build_notes,
    generate_attributes,
    generate_moves,
    generate_skills,
    learnable,
)
from game.content.dex.dataset import picture_of, variant_for
from game.content.dex.pokedex import Pokedex
from game.content.dex.table import Table
from game.content.document import Place, is_file
from game.content.encounter.lacking import TRAIT_WORDS, TraitKind, lack, mistyped
from game.content.encounter.pokemon_entry import PokemonEntry
from game.content.names import fold, key_of, match
from game.content.problems import FileError, Problem, nearest, suggestion
from game.rules.editions import EDITIONS, USUAL_EDITION, Edition
from game.rules.fighter import Recruit
from game.rules.maneuvers import MANEUVERS
from game.rules.moves import Move
from game.rules.sheet import SKILLS, Gender, Rank, Sheet, Species
from game.rules.traits import Trait

MOST_PICTURE_BYTES = 10_000_000
MOST_PICTURES_BYTES = 100_000_000
MOST_SHEET_DEPTH = 20


class Written(NamedTuple):
    name: str
    entry: PokemonEntry
    place: Place


@dataclass(frozen=True, slots=True)
class Draft:
    """An entry with its sheet folded in, and the place of each key."""

    entry: PokemonEntry
    places: dict[str, Place]
    place: Place
    faulty: bool = False  # its sheet could not be found, and that has been reported

    def at(self, key: str) -> Place:
        return self.places.get(key, self.place)


def make_sheet(
    dex: Pokedex,
    species: Species,
    rank: Rank,
    frail: bool,
    entry: PokemonEntry | None = None,
    moves: list[Move] | None = None,
    picture: str = "",
) -> Sheet:
    """The sheet that the entry asks for, with whatever it leaves out generated."""
    entry = entry or PokemonEntry.model_construct()
    known = learnable(dex, species, rank) if moves is None else moves
    if entry.attributes is None:
        attributes = generate_attributes(species, rank, known, frail, len(moves or ()))
    else:
        attributes = base_attributes(species) | entry.attributes
    if moves is None:
        moves = generate_moves(species, known, attributes, rank)
    skills = generate_skills(rank, moves, frail) if entry.skills is None else dict.fromkeys(SKILLS, 0) | entry.skills
    ability = entry.ability or next(iter(species.abilities), "none")
    genders: tuple[Gender, Gender] = ("female", "male")
    sheet = Sheet(
        species=species.name,
        types=species.types,
        rank=rank,
        attributes=attributes,
        skills=skills,
        moves=tuple(moves),
        max_hp=species.base_hp + attributes["vitality"] + rank.bonus,
        max_will=attributes["insight"] + rank.beyond_insight + rank.bonus,
        weight=species.weight,
        gender=entry.gender or species.gender or genders[crc32((entry.name or species.name).encode()) % 2],
        ability=_trait(dex.abilities, ability),
        item=_trait(dex.items, entry.item or "none"),
        picture=picture,
        limits=species.limits,
        unevolved=bool(species.evolves_to),
    )
    if entry.happiness is not None:
        sheet = replace(sheet, happiness=entry.happiness)
    return sheet if entry.loyalty is None else replace(sheet, loyalty=entry.loyalty)


def _trait(table: Table[Trait], name: str) -> Trait | None:
    """One that the Pokédex lacks is left to the Storyteller."""
    return None if fold(name) == "none" else table.find(name) or Trait(name)


@dataclass
class Casting:
    dex: Pokedex
    sheets: dict[str, Written]  # by key_of(name)
    edition: Edition = EDITIONS[USUAL_EDITION]
    written_for: int | None = None  # the edition whose ranks the file uses, if it is opened in another
    stated_editions: dict[Path, int] = field(default_factory=dict)  # of the files that name theirs
    notes: list[Problem] = field(default_factory=list)
    pictures: dict[str, bytes] = field(default_factory=dict)
    picture_places: dict[str, Place] = field(default_factory=dict)
    used_sheets: set[str] = field(default_factory=set)
    files: list[Place] = field(default_factory=list)  # each file that was read, the encounter last
    _made: dict[tuple[str, str, bool, str], Sheet] = field(default_factory=dict)
    _picture_keys: dict[Path, str] = field(default_factory=dict)

    def draft(self, entry: PokemonEntry, place: Place) -> Draft:
        values: dict[str, Any] = {}
        places: dict[str, Place] = {}
        seen: list[str] = []
        layer, layer_place = entry, place
        while True:
            for key in layer.model_fields_set - values.keys():
                values[key], places[key] = getattr(layer, key), layer_place[key]
            if layer.sheet is None:
                return Draft(PokemonEntry.model_construct(**values), places, place)
            key, at = key_of(layer.sheet), layer_place["sheet"]
            if key not in self.sheets:
                known = [sheet.name for sheet in self.sheets.values()]
                remedy = suggestion(layer.sheet, known, "define it under sheets:, or include the file that does")
                raise FileError(at.problem(f"there is no sheet called {layer.sheet}; {remedy}"))
            if key in seen:
                raise FileError(at.problem(f"the sheet {layer.sheet} is based on itself; break the loop"))
            if len(seen) == MOST_SHEET_DEPTH:
                raise FileError(at.problem(f"over {MOST_SHEET_DEPTH} sheets are based on each other; merge some"))
            seen.append(key)
            self.used_sheets.add(key)
            _, layer, layer_place = self.sheets[key]

    def rank(self, draft: Draft) -> Rank | None:
        """The one that it gives, read in the edition of the file where it stands."""
        written_for = self.stated_editions.get(draft.at("rank").file, self.written_for)
        return self.edition.rank(draft.entry.rank, written_for) if draft.entry.rank else None

    def _note_equal_rank(self, draft: Draft, rank: Rank) -> None:
        """A file that names no edition is meant for both, and gets no note for being opened in the other."""
        written, place = draft.entry.rank, draft.at("rank")
        if written in (None, rank.name) or (self.written_for and place.file not in self.stated_editions):
            return
        cause = f"{self.edition.label} has no rank called {written}"
        if written in self.edition.ranks:
            cause = f"{place.file.name}'s {written} is {EDITIONS[self.stated_editions[place.file]].label}'s"
        self.notes.append(place.problem(f"{cause}, so it is read as its equal, {rank.name}"))

    def check(self, draft: Draft) -> None:
        """Raise if it names a species, a move, a trait or a picture that does not exist."""
        problems: list[Problem] = []
        self._moves(draft, self._species(draft, problems), problems)
        self._picture(draft, problems)
        self._traits(draft, problems)
        if problems:
            raise FileError(*problems)

    def stand_in(self, draft: Draft, rank: Rank) -> Recruit:
        """Holds a faulty Pokémon's place and id, so that the rest of the file can still be checked."""
        found = self.dex.species.find(draft.entry.species or "")
        key = key_of(found.name) if found else nearest(fold(draft.entry.species or ""), self.dex.species)
        species = self.dex.species[key or next(iter(self.dex.species))]
        sheet = make_sheet(self.dex, species, rank, frail=True)
        name = species.name if key else draft.entry.species or "?"
        return Recruit(draft.entry.id or "", name, replace(sheet, species=name))

    def recruit(self, draft: Draft, usual: Rank, outranked: Rank | None = None, seat: str = "") -> Recruit:
        """`outranked` is given for a badge wearer: the players' rank, which it should not pass."""
        entry, wearer = draft.entry, outranked is not None
        problems: list[Problem] = []
        species = self._species(draft, problems)
        moves = self._moves(draft, species, problems)
        picture = self._picture(draft, problems)
        self._traits(draft, problems)
        if entry.badge and not wearer:
            problems.append(draft.at("badge").problem("only enemies and wilds wear a badge; remove the level"))
        if problems or species is None:
            raise FileError(*problems)

        picture = picture or self.dex.add_picture(species.name, self.pictures)
        rank = self.rank(draft) or usual
        recipe = (repr(entry.model_copy(update={"id": None, "badge": None})), rank.name, wearer, picture)
        if recipe not in self._made:
            self._made[recipe] = make_sheet(self.dex, species, rank, wearer, entry, moves, picture)
        sheet, name = self._made[recipe], entry.name or species.name
        for key, value, most in (("hp", entry.hp, sheet.max_hp), ("will", entry.will, sheet.max_will)):
            if value is not None and value > most:
                raise FileError(draft.at(key).problem(f"{name}'s {key} is {most} at most; make it {most} or less"))

        badge = (entry.badge or 1) if wearer else 0
        notes = [*build_notes(self.dex, species, sheet)]
        notes += badge_notes(species, sheet, badge, outranked) if outranked else ()
        if entry.ability and sheet.ability and not match(sheet.ability.name, species.abilities):
            note = f"has the ability {sheet.ability.name}, which this Pokédex does not list for it"
            close = not self.dex.abilities.find(entry.ability) and nearest(entry.ability, species.abilities)
            notes.append(("ability", f"{note}; did you mean {close}?" if close else note))
        self._note_equal_rank(draft, rank)
        self.notes += [draft.at(key).problem(f"{name} {note}") for key, note in notes]
        return Recruit(entry.id or "", name, sheet, badge, seat, entry.hp, entry.will, tuple(entry.ailments or ()))

    def vet(self, kind: TraitKind, name: str, place: Place) -> list[Problem]:
        """A slip of the finger is a fault. Any other name that the Pokédex lacks is played by hand."""
        if fold(name) == "none" or getattr(self.dex, kind).find(name):
            return []
        lacking = f"the Pokédex has no {TRAIT_WORDS[kind]} called {name}"
        if meant := mistyped(self.dex, kind, name):
            return [place.problem(f"{lacking}; did you mean {meant}? If not, define yours under {kind}:")]
        if kind == "items":
            remedy = "define it under items:" if self.dex.dataset else "`royale dex install` brings the game's items"
            remedy = suggestion(name, self.dex.items.names.values(), remedy)
            self.notes.append(place.problem(f"{lacking}, so it is played by hand; {remedy}"))
        return []

    def _traits(self, draft: Draft, problems: list[Problem]) -> None:
        for kind, key in TRAIT_WORDS.items():
            if name := getattr(draft.entry, key):
                problems += self.vet(kind, name, draft.at(key))

    def _species(self, draft: Draft, problems: list[Problem]) -> Species | None:
        name = draft.entry.species
        if name is None:
            problems.append(draft.place.problem("this Pokémon has no species; add species: or sheet:"))
        elif species := self.dex.species.find(name):
            return species
        elif key_of(name) in self.sheets:
            problems.append(draft.at("species").problem(f"{name} is a sheet, not a species; write {{sheet: {name}}}"))
        else:
            problems.append(draft.at("species").problem(lack(self.dex, self.edition, "species", name)))
        return None

    def _moves(self, draft: Draft, species: Species | None, problems: list[Problem]) -> list[Move] | None:
        if draft.entry.moves is None:
            return None
        moves: list[Move] = []
        for index, name in enumerate(draft.entry.moves):
            move = self.dex.moves.get(variant_for(species.types if species else (), key_of(name), self.dex.moves))
            if move in MANEUVERS:
                continue
            if move in moves:
                problems.append(draft.at("moves")[index].problem(f"{name} is listed twice; keep just one"))
            elif move:
                moves.append(move)
            elif not match(name, (maneuver.name for maneuver in MANEUVERS)):
                problems.append(draft.at("moves")[index].problem(lack(self.dex, self.edition, "moves", name)))
        return moves

    def _picture(self, draft: Draft, problems: list[Problem]) -> str:
        if draft.entry.sprite is None:
            return ""
        place = draft.at("sprite")
        path = place.path_to(draft.entry.sprite)
        if path in self._picture_keys:
            return self._picture_keys[path]
        try:
            size = path.stat().st_size if is_file(path) else None
            content = path.read_bytes() if size is not None and size <= MOST_PICTURE_BYTES else b""
        except OSError:
            size = None
        if size is None:
            fault = f"cannot read {draft.entry.sprite}; give its path from this file's folder"
        elif size > MOST_PICTURE_BYTES:
            fault = f"{draft.entry.sprite} is over {MOST_PICTURE_BYTES // 1_000_000} MB; use a smaller picture"
        elif size + sum(len(self.pictures[key]) for key in self.picture_places) > MOST_PICTURES_BYTES:
            fault = f"the pictures come to over {MOST_PICTURES_BYTES // 1_000_000} MB; use smaller ones"
        else:
            key = self._picture_keys[path] = picture_of(content).key
            self.pictures[key], self.picture_places[key] = content, place
            return key
        problems.append(place.problem(fault))
        return ""
