"""An encounter's data in its two forms: as a person writes it, and spelt one way only, for editing."""

from copy import deepcopy
from pathlib import Path

from game.content.catalogue import own_encounters_folder
from game.content.dex.entries import DexFile
from game.content.document import Place, parse_yaml, read_yaml
from game.content.encounter.entries import SheetFile
from game.content.encounter.loading import model_for
from game.content.names import match
from game.content.schema import validate
from game.play.drafting.crowds import OWN_KITS, crowds, entries
from game.play.tuning.source import LONGEST_TITLE, Data, Source

DEX_TABLES = tuple(DexFile.model_fields)
_KEPT_AS_TYPED = (*DEX_TABLES, "script")
_ORDER = (
    "title", "description", "mode", "edition", "backdrop", "map", "rounds", "goal_limit", "fog", "weather", "include",
    "sheets", "trainers", "teams", "lanes", "wild", "waves", "boss", "victory", "defeat", "rules", "seats",
)  # fmt: skip
_HOLDER_ORDER = ("name", "player", "round", "every", "lane", "zone")
_POKEMON_ORDER = ("sheet", "species", "name", "id", "trainer", "rank", "badge")


def read_encounter(path: Path) -> Data:
    typed, place = read_yaml(path)
    title = "".join(filter(str.isprintable, path.stem)).strip()[:LONGEST_TITLE] or "Battle"
    return {"title": title} | spelt_out(model_for(typed, place), typed, place)


def editable(source: Source) -> Data:
    typed, place = parsed(source)
    return spelt_out(model_for(typed, place), typed, place)


def spelt_out(model: type[SheetFile], typed: object, place: Place) -> Data:
    """Every key in the schema's spelling, every number a number, every Pokémon a mapping, and every path whole."""
    validate(model, typed, place)  # while a fault can still be given its line
    assert isinstance(typed, dict)
    typed, place = parsed(Source(typed, place.file.absolute()))
    data = validate(model, typed, place).model_dump(exclude_unset=True, exclude=set(_KEPT_AS_TYPED))
    assert isinstance(typed, dict)
    return data | {key: typed[found] for key in _KEPT_AS_TYPED if (found := match(key, typed))}


def source_of(data: Data) -> Source:
    """A draft's paths are whole, so it matters little where it is said to be."""
    return Source(data, own_encounters_folder() / "draft.yaml")


def parsed(source: Source) -> tuple[object, Place]:
    """As if it had been read from a file."""
    return parse_yaml(source.text(None).encode(), source.path)


def as_written(data: Data) -> Data:
    """In short forms, in the usual order, and without what is empty."""
    data = deepcopy(data)
    data.pop(OWN_KITS, None)
    for crowd in crowds(data):
        listed: list[Data | str] = entries(data, crowd)  # type: ignore[assignment]
        listed[:] = map(_short, entries(data, crowd))
    for key in ("trainers", "lanes", "waves"):
        data[key] = [_sorted(holder, _HOLDER_ORDER) for holder in data.get(key, ())]
    data["teams"] = {side: _sorted(team, _HOLDER_ORDER) for side, team in data.get("teams", {}).items()}
    data["sheets"] = {name: in_order(sheet) for name, sheet in data.get("sheets", {}).items()}
    data["seats"] = {name: _short_seat(seat) for name, seat in data.get("seats", {}).items()}
    return {key: value for key, value in _sorted(data, _ORDER).items() if value not in ("", [], {}, None)}


def in_order(entry: Data) -> Data:
    return _sorted(entry, _POKEMON_ORDER)


def _sorted(data: Data, order: tuple[str, ...]) -> Data:
    return {key: data[key] for key in order if key in data} | data


def _short(entry: Data) -> Data | str:
    if entry.keys() == {"species"}:
        return str(entry["species"])
    return f"{entry['species']}({entry['badge']})" if entry.keys() == {"species", "badge"} else in_order(entry)


def _short_seat(seat: Data) -> Data | str:
    return str(*seat.values()) if seat.keys() in ({"player"}, {"level"}) else seat
