"""Bringing a party into a draft, and keeping the draft's party."""

from pathlib import Path

from game.content.builds import rank_beside
from game.content.encounter.entries import SheetFile
from game.content.names import key_of, match
from game.play.drafting.cast import Cast, library
from game.play.drafting.crowds import entries, entry_at, is_star
from game.play.drafting.edits import seat_party, set_value, tidy
from game.play.drafting.forms import DEX_TABLES, parsed, source_of, spelt_out
from game.play.drafting.healing import full_health
from game.play.drafting.party import Party, as_sheets, parties_folder
from game.play.drafting.sheet_edits import cap_condition
from game.play.tuning.source import Data
from game.rules.editions import EDITIONS, edition_of
from game.rules.sheet import Rank

_OF_THIS_BATTLE = frozenset({"id", "sheet"})


def step_party_rank(data: Data, cast: Cast, steps: int) -> None:
    for member in cast.party:
        entry_at(data, member.slot)["rank"] = rank_beside(member.sheet.rank, steps).name
    cap_condition(data, Cast(data))


def party_in_use(data: Data) -> Path | None:
    paths = (Path(written).resolve() for written in data.get("include", ()))
    return next((path for path in paths if path.parent == parties_folder().resolve()), None)


def differs_from_kept(cast: Cast) -> bool:
    """Whether this battle has changed a Pokémon of the kept party that it uses, or added one."""
    own = (entry_at(cast.data, member.slot).keys() for member in cast.party)
    return party_in_use(cast.data) is not None and any(keys - _OF_THIS_BATTLE for keys in own)


def use_party(data: Data, cast: Cast, party: Party) -> None:
    """It replaces the party, and stays in its own file, so that a change there reaches every encounter."""
    for member in cast.party:
        entries(data, member.slot.crowd).clear()
    for lane in data.get("lanes", ()):
        lane.pop("player", None)
    tidy(data)
    _include(data, cast, party)
    sheets = library(data)[0].sheets
    # A sheet with no species is there for others to build on.
    members = [name for name, sheet in party.sheets.items() if sheet.keys() & {"species", "sheet"}]
    trainers = [sheets[key_of(name)].entry.trainer if key_of(name) in sheets else None for name in members]
    seat_party(
        data, [(one if is_star(data) else None, {"sheet": name}) for one, name in zip(trainers, members, strict=True)]
    )


def party_of(cast: Cast, path: Path, older: Party | None) -> Party:
    """The draft's party as that file would hold it. Those that came from there keep their sheets' names."""
    data, members, names = cast.data, [], []
    kept: Data = {"edition": cast.edition.number} | (older.data if older else {})
    for member in cast.party:
        sheet = {key: value for key, value in member.entry.items() if key not in _OF_THIS_BATTLE}
        sheet = {key: value for key, value in sheet.items() if full_health(member).get(key) != value}
        name = match(member.entry.get("sheet", ""), kept.get("sheets", ()))
        sheet["rank"] = _rank_in(kept["edition"], member.sheet.rank, name and kept["sheets"][name].get("rank"))
        if is_star(data):
            number = member.slot.crowd.key
            trainer = data["trainers"][number]
            shares = len(trainer["team"]) > 1
            set_value(sheet, ("trainer",), trainer.get("name") or (f"Trainer {number + 1}" if shares else None))
        members.append(sheet)
        names.append(name)
    for holder in (*(Party.read(place.file).data for place in cast.casting.files[:-1]), data):
        for table in DEX_TABLES:
            set_value(kept, (table,), (kept.get(table) or {}) | (holder.get(table) or {}), {})
    return Party(path, kept | {"sheets": as_sheets(members, names)})


def _rank_in(edition: int, rank: Rank, written: str | None) -> str:
    """Two ranks may have one equal, so the one that is written stays unless it has been changed."""
    if written and edition_of(rank).rank(written, edition) == rank:
        return written
    return EDITIONS[edition].rank(rank.name, rank.edition).name


def link_party(data: Data, cast: Cast, party: Party) -> None:
    """The party has just been written from this draft, which now only names its sheets."""
    for member, name in zip(cast.party, party.sheets, strict=True):
        entry = entry_at(data, member.slot)
        entry.clear()
        entry |= {"sheet": name} | ({"id": member.entry["id"]} if "id" in member.entry else {})
    _include(data, cast, party)


def add_imported(data: Data, imported: Data) -> None:
    """Imported sheets join the party, with the Pokédex entries that they need."""
    found = spelt_out(SheetFile, *parsed(source_of(imported)))
    for table in found.keys() & DEX_TABLES:
        data[table] = (data.get(table) or {}) | found[table]
    seat_party(data, [(sheet.get("trainer"), sheet) for sheet in found["sheets"].values()])


def _include(data: Data, cast: Cast, party: Party) -> None:
    """In place of the party that was in use. Whoever else was based on a sheet that goes is written out in full."""
    old = party_in_use(data)
    for slot, member in cast.members.items():
        sheet = cast.casting.sheets.get(key_of(member.entry.get("sheet", "")))
        if sheet and not slot.crowd.is_party and (sheet.place.file.resolve() == old or match(sheet.name, party.sheets)):
            entries(data, slot.crowd)[slot.place] = {key: one for key, one in member.entry.items() if key != "sheet"}
    others = [one for one in data.get("include", ()) if Path(one).resolve() not in (old, party.path.resolve())]
    data["include"] = [*others, party.path.resolve().as_posix()]
    own = {name: sheet for name, sheet in data.get("sheets", {}).items() if not match(name, party.sheets)}
    set_value(data, ("sheets",), own, {})
