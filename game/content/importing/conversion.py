"""One foreign Pokémon as a sheet of ours, with a note for all that changes on the way."""

from typing import Any

from pydantic import ValidationError

from game.content.dex.entries import DexFile
from game.content.dex.move_entries import MoveEntry
from game.content.dex.pokedex import Pokedex
from game.content.encounter.casting import make_sheet
from game.content.encounter.pokemon_entry import PokemonEntry
from game.content.importing.foreign import Foreign, ForeignMove, NotAPokemon
from game.content.names import fold, match
from game.content.schema import one_line
from game.rules.ailments import AILMENTS
from game.rules.editions import Edition
from game.rules.maneuvers import MANEUVERS
from game.rules.sheet import ATTRIBUTES, SKILLS, SOCIAL_ATTRIBUTES, Species
from game.rules.type_chart import TYPES

_MOST_SCORE = 12
_MOST_MOVES = 20
_LONGEST_TEXT = 500
_GENDERS = {"male": "male", "m": "male", "female": "female", "f": "female", "genderless": "none"}
_AILMENTS = {fold(name): name for name in AILMENTS} | {
    "1stdegreeburn": "burn1",
    "2nddegreeburn": "burn2",
    "3rddegreeburn": "burn3",
    "badlypoisoned": "bad_poison",
    "frozensolid": "frozen",
    "confusion": "confused",
    "infatuated": "love",
    "inlove": "love",
}
_WITH_A_CAUSE = ("love", "disabled", "flinch", "blocked")  # they mean nothing without their foe, move or turn
_EVERYONES_MOVES = [*(move.name for move in MANEUVERS), "Struggle (Physical)", "Struggle (Special)"]


class Conversion:
    def __init__(self, foreign: Foreign, dex: Pokedex, edition: Edition) -> None:
        self.notes: list[str] = []
        self.species: dict[str, Any] = {}  # entries for what the Pokédex lacks
        self.moves: dict[str, Any] = {}
        self._foreign, self._dex, self._edition, self._ranks = foreign, dex, edition, edition.ranks
        self._left_behind = [*foreign.left_behind, *(f"the item {name}" for name in foreign.items[1:])]
        self._remedy = "" if dex.dataset else "run `royale dex install` for the full Pokédex, then import it again"
        self.sheet = self._sheet()
        if self._remedy and (self.species or self.moves):
            self.notes.append(f"for all of its rules, {self._remedy}")
        if self._left_behind:
            self.notes.append(f"not carried over: {', '.join(self._left_behind)}")

    def _sheet(self) -> dict[str, Any]:
        foreign = self._foreign
        attributes, skills = self._attributes(), self._skills()
        rank = self._rank(skills)
        moves = self._known_moves()
        species = self._species(attributes, rank, moves)
        sheet: dict[str, Any] = {
            "species": species.name,
            "name": None if fold(foreign.nickname) == fold(species.name) else foreign.nickname or None,
            "rank": rank,
            "attributes": {key: one for key, one in attributes.items() if key in ATTRIBUTES or one != 1},
            "skills": skills,
            "moves": moves or None,
            "ability": foreign.ability or None,
            "item": next(iter(foreign.items), None),
            "gender": _GENDERS.get(fold(foreign.gender)),
        }
        fresh = make_sheet(
            self._dex, species, self._ranks[rank], False, PokemonEntry.model_construct(attributes=attributes)
        )
        fainted = any(fold(name) == "fainted" for name in foreign.ailments)
        sheet["hp"] = self._current("HP", 0 if fainted else foreign.hp, fresh.max_hp)
        if sheet["hp"] == 0:
            self.notes.append("it arrives fainted; remove hp: to heal it")
        sheet["will"] = self._current("Will", foreign.will, fresh.max_will)
        sheet["ailments"] = self._ailments() or None
        return {key: value for key, value in sheet.items() if value is not None}

    def _within(self, name: str, value: int, least: int) -> int:
        kept = min(max(value, least), _MOST_SCORE)
        if kept != value:
            self.notes.append(f"its {name} of {value} became {kept}, the nearest that is played")
        return kept

    def _attributes(self) -> dict[str, int]:
        given = self._foreign.attributes
        return {name: self._within(name, given[name], 1) for name in (*ATTRIBUTES, *SOCIAL_ATTRIBUTES) if name in given}

    def _skills(self) -> dict[str, int]:
        skills: dict[str, int] = {}
        for written, value in self._foreign.skills.items():
            name = "allure" if fold(written) == "charm" else match(written, SKILLS)
            if value and name:
                skills[name] = self._within(name, max(value, skills.get(name, value)), 0)
            elif value:
                self._left_behind.append(f"the skill {written} {value}")
        return skills

    def _our_rank(self, written: str) -> str | None:
        name = match(written, [*self._ranks, *self._edition.equals])
        return name and self._edition.rank(name, 3 if self._foreign.third_edition else 2).name

    def _rank(self, skills: dict[str, int]) -> str:
        written = self._foreign.rank
        if rank := self._our_rank(written):
            if fold(rank) != fold(written):
                other = "third" if self._edition.number == 2 else "second"
                self.notes.append(f"the {other} edition's rank {written.title()} became {rank}, the nearest by points")
            return rank
        spent = sum(skills.values())
        rank = None if spent else self._our_rank(self._foreign.usual_rank)
        rank = rank or next(
            (name for name, one in self._ranks.items() if one.skill_points >= spent), [*self._ranks][-1]
        )
        fault = f"there is no rank called {written}" if written else "it has no rank"
        self.notes.append(f"{fault}, so it is given {rank}; change rank: if that is wrong")
        return rank

    def _known_moves(self) -> list[str]:
        own = [move for move in self._foreign.moves if not match(move.name, _EVERYONES_MOVES)]
        names = list(dict.fromkeys(filter(None, map(self._move, own))))
        self._left_behind += [f"the move {name}" for name in names[_MOST_MOVES:]]
        if not names:
            self.notes.append("it has no learned move, so it gets the best of its learnset; write moves: to choose")
        return names[:_MOST_MOVES]

    def _move(self, move: ForeignMove) -> str | None:
        """Its name here, or None if it cannot be played."""
        if known := self._dex.moves.find(move.name):
            return known.name
        if carried := match(move.name, self.moves):
            return carried
        entry = {key: value for key, value in move.entry.items() if value and (key, value) != ("target", "foe")}
        if "accuracy" in entry:
            entry["accuracy"] = str(entry["accuracy"]).replace("charm", "allure")
        if effect := one_line(move.effect)[:_LONGEST_TEXT].strip(" -"):
            entry["by_hand"] = effect
        try:
            MoveEntry.model_validate(entry)
        except ValidationError:
            entry = {}
        if not entry or not fold(move.name):
            fault = f"the Pokédex has no move called {move.name}, and the file's numbers for it cannot be played"
            self.notes.append(f"{fault}, so it is left out; {self._remedy or 'define it under moves:'}")
            return None
        self.moves[move.name] = entry
        return move.name

    def _species(self, attributes: dict[str, int], rank: str, moves: list[str]) -> Species:
        foreign = self._foreign
        types = list(dict.fromkeys(filter(None, (match(name, TYPES) for name in foreign.types))))
        species = self._dex.species.find(foreign.species) or self._carry_species(types, attributes, rank, moves)
        if types and set(types) != set(species.types):
            self.notes.append(f"its types are the Pokédex's {'/'.join(species.types)}, not {'/'.join(types)}")
        if foreign.base_hp and foreign.base_hp != species.base_hp:
            self.notes.append(f"its base HP is the Pokédex's {species.base_hp}, not {foreign.base_hp}")
        if self.moves:
            carried = f"the Pokédex lacks {', '.join(self.moves)}: the numbers are the file's"
            self.notes.append(f"{carried}, and the effects are played by hand")
        return species

    def _carry_species(self, types: list[str], attributes: dict[str, int], rank: str, moves: list[str]) -> Species:
        foreign, name = self._foreign, self._foreign.species
        if not moves:
            ranks = ((move, self._our_rank(move.rank)) for move in foreign.learnset)
            reached = [move for move, at in ranks if at and self._ranks[at].level <= self._ranks[rank].level]
            moves = list(dict.fromkeys(filter(None, map(self._move, reached))))
        base = [min(max(foreign.base.get(key, _MOST_SCORE), 1), attributes.get(key, 0)) for key in ATTRIBUTES]
        limits = [min(max(foreign.limits.get(key, 0), attributes.get(key, 0)), _MOST_SCORE) for key in ATTRIBUTES]
        entry: dict[str, Any] = {"types": types, "hp": foreign.base_hp, "base": base, "limits": limits}
        entry |= {"weight": foreign.weight} if foreign.weight else {}
        entry |= {"abilities": [foreign.ability]} if foreign.ability else {}
        entry["moves"] = {rank: moves}
        try:
            species = DexFile.model_validate({"species": {name: entry}}).species[name].species(name)
            as_written = PokemonEntry.model_validate({"species": name}).species
        except ValidationError:
            as_written = None
        if as_written != name or not fold(name):
            raise NotAPokemon(f"this file does not describe its species, and {self._dex.lack('species', name)}")
        self.species[name] = entry
        self.notes.append(f"the Pokédex lacks {name}, so the species is the file's")
        return species

    def _current(self, what: str, value: int | None, most: int) -> int | None:
        """None for one that is full, so that it stays full when the sheet is trained."""
        if value is not None and value > most:
            self.notes.append(f"its {what} of {value} became {most}, the most that it has by these rules")
        return None if value is None or value >= most else max(value, 0)

    def _ailments(self) -> list[str]:
        found = set()
        for written in self._foreign.ailments:
            ailment = _AILMENTS.get(fold(written))
            if ailment and ailment not in _WITH_A_CAUSE:
                found.add(ailment)
            elif fold(written) not in ("", "healthy", "fainted"):
                self._left_behind.append(f"the ailment {written}")
        return [name for name in AILMENTS if name in found]
