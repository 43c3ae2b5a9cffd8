"""Keeping the party's HP, Will and lasting ailments for its next battle."""

from copy import copy
from dataclasses import dataclass, field, replace
from hashlib import sha256
from pathlib import Path
from typing import Any

from game.content.dex.homebrew import pokedex_in_use
from game.content.document import is_file, parse_yaml, read_content
from game.content.editing import CannotEdit, Value, with_value
from game.content.encounter.entries import SheetFile
from game.content.encounter.pokemon_entry import PokemonEntry
from game.content.names import key_of, loose_key, match
from game.content.paths import ENCOUNTERS
from game.content.picture_files import header_of
from game.content.problems import FileError, Problem
from game.content.schema import validate
from game.content.writing import write_atomically
from game.play.drafting.files import free_path, holds_other_than
from game.play.drafting.party import Party, as_sheets, kept_parties, parties_folder
from game.play.session import Session
from game.rules.ailments import AILMENTS, BURNS, POISONS
from game.rules.fighter import Fighter
from game.rules.sheet import ATTRIBUTES

_LASTING = (*BURNS, *POISONS, "paralysis", "frozen", "sleep")


def lasting_ailments(fighter: Fighter) -> list[str]:
    return [name for name in AILMENTS if name in _LASTING and name in fighter.ailments and not fighter.fainted]


def _as_itself(fighter: Fighter) -> Fighter:
    """A borrowed shape ends with the battle, and so does an evolution (U14). The damage taken and Will spent stay."""
    itself = copy(fighter)
    itself.sheet = own = replace(fighter.listed_sheet or fighter.sheet, item=(fighter.own_sheet or fighter.sheet).item)
    itself.hp = fighter.hp and max(1, fighter.hp + own.max_hp - fighter.sheet.max_hp)
    itself.will = max(0, fighter.will + own.max_will - fighter.sheet.max_will)
    return itself


def _condition(fighter: Fighter) -> dict[str, tuple[Value, bool]]:
    """Each value, and whether a fresh Pokémon has it too."""
    ailments = lasting_ailments(fighter)
    return {
        "hp": (fighter.hp, fighter.hp >= fighter.sheet.max_hp),
        "will": (min(fighter.will, fighter.sheet.max_will), fighter.will >= fighter.sheet.max_will),
        "ailments": (ailments, not ailments),
    }


@dataclass
class Keeping:
    """What is about to be written. Nothing is, until `write`."""

    party: list[Fighter]
    files: dict[str, Path] = field(default_factory=dict)  # by id: where its condition goes
    reason: str = ""  # why a new party file is needed
    _contents: dict[Path, bytes] = field(default_factory=dict)

    @classmethod
    def plan(cls, session: Session) -> "Keeping":
        battle = session.battle
        keeping = cls(
            [
                _as_itself(fighter)
                for fighter in battle.fighters.values()
                if fighter.side != battle.badged_side and not fighter.removed
                if fighter.side == battle.sides[0] or not session.seat_of(fighter).computer
            ]
        )
        for fighter in keeping.party:
            reason = keeping._edit(fighter, session.origins.sheets.get(fighter.id))
            keeping.reason = keeping.reason or reason
        if keeping.reason:
            keeping._add_new_party(session)
        return keeping

    def write(self) -> None:
        for path, content in self._contents.items():
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(path, content)
            except OSError as error:
                message = f"cannot write here ({error.strerror}); check that the file is not read-only, and try again"
                raise FileError(Problem(str(path), 1, message)) from None

    def _edit(self, fighter: Fighter, origin: list[str] | None) -> str:
        """Plan the change to its own sheet, or say why there can be none."""
        if origin is None or Path(origin[0]).is_relative_to(ENCOUNTERS):
            return f"{fighter.name} has no sheet of its own"
        path, name = Path(origin[0]), origin[1]
        if not is_file(path):
            return f"{path.name} has moved"
        try:
            content = self._contents.get(path) or read_content(path)
            data, place = parse_yaml(content, path)
            table = data.get(match("sheets", data)) if isinstance(data, dict) else None
            sheets = validate(SheetFile, {"sheets": table}, place).sheets
            if not isinstance(table, dict) or name not in table or not _describes(sheets.get(name), fighter):
                return f"{path.name} no longer has {fighter.name}"
            if any(key_of(other.sheet or "") == key_of(name) for other in sheets.values()):
                return f"other sheets are based on {name}"
            for key, (value, fresh) in _condition(fighter).items():
                content = with_value(content, name, key, value, needless=fresh and not sheets[name].sheet)
        except FileError:
            return f"{path.name} cannot be read"
        except CannotEdit:
            return f"{name} cannot be changed alone in {path.name}"
        self._contents[path], self.files[fighter.id] = content, path
        return ""

    def _add_new_party(self, session: Session) -> None:
        """All of the party goes in, so that the one file is enough for the next battle."""
        entries = [self._entry(fighter, session) for fighter in self.party]
        data = {"edition": session.battle.edition, "sheets": as_sheets(entries), **session.origins.homebrew}
        path = free_path(parties_folder(), f"After {session.battle.title}")
        text = Party(path, data).text
        path = next((kept for kept in kept_parties() if not holds_other_than(kept, text)), path)
        self._contents[path] = text.encode()
        self.files = {fighter.id: self.files.get(fighter.id, path) for fighter in self.party}

    def _entry(self, fighter: Fighter, session: Session) -> dict[str, Any]:
        sheet = fighter.sheet
        entry: dict[str, Any] = {
            "species": sheet.species,
            "rank": sheet.rank.name,
            "attributes": {name: one for name, one in sheet.attributes.items() if name in ATTRIBUTES or one != 1},
            "skills": {name: value for name, value in sheet.skills.items() if value},
            "moves": [move.name for move in sheet.moves],
            "ability": sheet.ability.name if sheet.ability else "none",
            "gender": sheet.gender,
            "trainer": session.seat_of(fighter).name,
        }
        entry |= {"name": fighter.name} if fighter.name != sheet.species else {}
        entry |= {"item": sheet.item.name} if sheet.item else {}
        picture, installed = (
            session.art.pictures.get(sheet.picture),
            pokedex_in_use(sheet.rank.edition).picture(sheet.species),
        )
        if picture and not (installed and installed.content == picture) and (header := header_of(picture)):
            path = parties_folder() / "sprites" / f"{sha256(picture).hexdigest()[:16]}{header.suffix}"
            self._contents[path], entry["sprite"] = picture, str(path.absolute())
        return entry | {key: value for key, (value, fresh) in _condition(fighter).items() if not fresh}


def _describes(entry: PokemonEntry | None, fighter: Fighter) -> bool:
    """The file may have changed since the battle began, and a name may have passed to another Pokémon."""
    if entry is None or entry.species is None:
        return entry is not None
    known = pokedex_in_use(fighter.sheet.rank.edition).species.find(entry.species)
    return loose_key(fighter.sheet.species) in (loose_key(entry.species), loose_key(known.name) if known else None)
