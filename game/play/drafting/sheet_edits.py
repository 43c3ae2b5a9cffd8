"""Changes to one Pokémon's sheet."""

from game.content.builds import base_attributes
from game.content.dex.pokedex import Pokedex
from game.content.encounter.casting import make_sheet
from game.play.drafting.cast import Cast, Member
from game.play.drafting.crowds import entry_at
from game.play.tuning.source import Data
from game.rules.sheet import Sheet, Species

BUILD = ("attributes", "skills", "moves")


def set_key(data: Data, member: Member, key: str, value: object) -> None:
    """None leaves the key out, and so, where a sheet supplies that key, the entry stops being based on it."""
    entry = entry_at(data, member.slot)
    if value is not None:
        entry[key] = value
    elif key in member.entry:
        if key in member.inherited:
            entry |= member.entry
            del entry["sheet"]
        del entry[key]


def set_score(data: Data, member: Member, name: str, value: int) -> None:
    """Of an attribute or a skill."""
    entry = _freeze(data, member)
    table = "skills" if name in member.sheet.skills else "attributes"
    entry[table][name] = value
    if member.species and value == base_attributes(member.species).get(name, 0):
        del entry[table][name]


def toggle_move(data: Data, member: Member, name: str) -> None:
    moves = _freeze(data, member)["moves"]
    moves[:] = [one for one in moves if one != name] if name in moves else [*moves, name]


def build_sensibly(data: Data, member: Member, dex: Pokedex) -> None:
    """A generated build needs no keys, unless there is a sheet's to override."""
    entry = entry_at(data, member.slot)
    for key in BUILD:
        entry.pop(key, None)
    if "sheet" in entry and (species := dex.species.find(entry.get("species") or member.entry["species"])):
        entry |= _build_of(species, make_sheet(dex, species, member.sheet.rank, member.slot.crowd.wears_badges))


def set_species(data: Data, member: Member, dex: Pokedex, name: str) -> None:
    entry, species = entry_at(data, member.slot), dex.species.find(name)
    assert species
    entry["species"] = name
    entry.pop("ability", None)
    if "sheet" not in member.entry or member.faults:
        entry.pop("sheet", None)
    elif "ability" in member.entry:
        entry["ability"] = next(iter(species.abilities), "none")
    build_sensibly(data, member, dex)


def cap_condition(data: Data, cast: Cast) -> None:
    """A smaller build cannot arrive with all the HP or Will that a larger one had."""
    for slot, member in cast.members.items():
        for key, most in (("hp", member.sheet.max_hp), ("will", member.sheet.max_will)):
            if not member.faults and member.entry.get(key, 0) > most:
                entry_at(data, slot)[key] = most


def _freeze(data: Data, member: Member) -> Data:
    """Write the whole build down, so that a change to one part does not generate the others anew."""
    assert member.species
    entry = entry_at(data, member.slot)
    entry |= _build_of(member.species, member.sheet)
    return entry


def _build_of(species: Species, sheet: Sheet) -> Data:
    base = base_attributes(species)
    return {
        "attributes": {name: value for name, value in sheet.attributes.items() if value != base[name]},
        "skills": {name: value for name, value in sheet.skills.items() if value},
        "moves": [move.name for move in sheet.moves],
    }
