"""Changes to who stands where. Each alters the data that it is given, and leaves no name pointing at nobody."""

from itertools import count, cycle
from typing import Any

from game.content.names import match
from game.modes.star.state import MOST_LANES
from game.modes.zone_map import ZoneMap
from game.play.drafting.cast import Cast
from game.play.drafting.crowds import LEFT, Crowd, Slot, crowds, entries, entry_at, is_star, keys_to, title_of
from game.play.tuning.source import Data

MOST_TRAINERS = 20


def set_value(data: Data, keys: tuple[Any, ...], value: object, usual: object = None) -> None:
    """The usual value needs no key."""
    holder: Any = data
    for key in keys[:-1]:
        holder = holder[key] if isinstance(key, int) else holder.setdefault(key, {})
    if value == usual:
        holder.pop(keys[-1], None)
    else:
        holder[keys[-1]] = value
    if len(keys) == 2 and not data[keys[0]]:
        del data[keys[0]]


def add(data: Data, cast: Cast, entry: Data, crowd: Crowd, place: int | None = None, zone: str = "") -> None:
    """`zone` is where the wilds of a new wave appear."""
    _pin_ids(data, cast)
    _insert(data, cast, entry, crowd, place, zone)


def _insert(data: Data, cast: Cast, entry: Data, crowd: Crowd, place: int | None, zone: str) -> None:
    trainers, listed = len(data.get("trainers", ())), open_crowd(data, crowd, zone)
    listed.insert(len(listed) if place is None else place, _dressed(entry, crowd, cast))
    if len(data.get("trainers", ())) > trainers:
        _tell_trainers_apart(data)
        _fit_lanes(data)


def _tell_trainers_apart(data: Data) -> None:
    """One with no name goes by its number, unless that is another's name."""
    for number, trainer in enumerate(data["trainers"]):
        titles = [title_of(data, Crowd("trainer", other)) for other in range(len(data["trainers"]))]
        if "name" not in trainer and match(titles.pop(number), titles):
            trainer["name"] = next(f"Trainer {free}" for free in count(1) if not match(f"Trainer {free}", titles))


def duplicate(data: Data, cast: Cast, slot: Slot) -> None:
    twin = {key: value for key, value in entry_at(data, slot).items() if key != "id"}
    if "id" in cast.members[slot].entry and "sheet" in twin:
        twin = {key: value for key, value in cast.members[slot].entry.items() if key not in ("id", "sheet")}
    add(data, cast, twin, slot.crowd, slot.place + 1)


def remove(data: Data, cast: Cast, slot: Slot) -> None:
    _pin_ids(data, cast)
    _forget(data, cast.members[slot].recruit.id)
    del entries(data, slot.crowd)[slot.place]
    tidy(data)


def empty(data: Data, cast: Cast, crowd: Crowd) -> None:
    _pin_ids(data, cast)
    for member in cast.of(crowd):
        _forget(data, member.recruit.id)
    entries(data, crowd).clear()
    tidy(data)


def move(data: Data, cast: Cast, slot: Slot, crowd: Crowd, place: int | None = None, zone: str = "") -> None:
    _pin_ids(data, cast)
    if (slot.crowd.is_party, slot.crowd.wears_badges) != (crowd.is_party, crowd.wears_badges):
        _forget(data, cast.members[slot].recruit.id)
    entry = entries(data, slot.crowd).pop(slot.place)
    if slot.crowd.is_party and not crowd.is_party and "sheet" not in entry:
        entry.pop("rank", None)
    _insert(data, cast, entry, crowd, place, zone)
    tidy(data)


def name_id(data: Data, cast: Cast, slot: Slot) -> str:
    """Write its id down, because a generated one passes to another as the lists change."""
    key = entry_at(data, slot)["id"] = cast.members[slot].recruit.id
    return key


def set_quarry(data: Data, cast: Cast, slot: Slot | None) -> None:
    set_victory(data, "defeat", slot and name_id(data, cast, slot))


def set_victory(data: Data, way: str, value: object) -> None:
    """With no other way to win, the lanes are to be cleared."""
    victory = {key: one for key, one in (victory_of(data) | {way: value}).items() if one}
    set_value(data, ("victory",), victory or {"clear_lanes": True}, {"clear_lanes": True})


def victory_of(data: Data) -> Data:
    return dict(data.get("victory") or {"clear_lanes": True})


def set_starter(data: Data, cast: Cast, lane: int, starter: Slot | str | None) -> None:
    """A Pokémon, "none", or None to leave it to the usual order."""
    _pin_ids(data, cast)
    if isinstance(starter, Slot):
        starter = name_id(data, cast, starter)
        _forget(data, starter)
    set_value(data, ("lanes", lane, "player"), starter)


def add_lane(data: Data) -> None:
    data["lanes"].append({})


def remove_lane(data: Data, cast: Cast, lane: int) -> None:
    """Its enemies and its waves go to its neighbour."""
    _pin_ids(data, cast)
    gone = data["lanes"].pop(lane)
    if gone.get("enemies"):
        open_crowd(data, Crowd("lane", max(0, lane - 1))).extend(gone["enemies"])
    for wave in data.get("waves", ()):
        wave["lane"] = max(1, wave["lane"] - (wave["lane"] > lane))


def repeat_wave(data: Data, number: int, first_round: int, every: int) -> None:
    data["waves"][number]["round"] = first_round
    set_value(data, ("waves", number, "every"), every, 0)


def set_map(data: Data, name: str, zone_map: ZoneMap) -> None:
    """Wilds whose zones the new map lacks are spread over those that it has."""
    data["map"] = name
    spare = cycle(open_ground(zone_map))
    for zone, wilds in data.pop("wild", {}).items():
        open_crowd(data, Crowd("zone", match(zone, zone_map.zones) or next(spare))).extend(wilds)
    for wave in data.get("waves", ()):
        wave["zone"] = match(wave["zone"], zone_map.zones) or next(spare)


def open_ground(zone_map: ZoneMap) -> list[str]:
    """The zones where wilds belong."""
    return [zone.id for zone in zone_map.zones.values() if not (zone.goal or zone.start)] or list(zone_map.zones)


def rename(data: Data, crowd: Crowd, old: str, name: str) -> None:
    set_value(data, (*keys_to(data, crowd)[:-1], "name"), name, "")
    if (seat := match(old, data.get("seats", ()))) and (wish := data["seats"].pop(seat)) and name:
        data["seats"][name] = wish


def seat_party(data: Data, party: list[tuple[str | None, Data]]) -> None:
    """Add these, each under its trainer's name, or with None as a player of its own."""
    for trainer, entry in party:
        if not is_star(data):
            open_crowd(data, LEFT).append(entry | {"trainer": trainer} if trainer else entry)
            continue
        names = [one.get("name", "") for one in data["trainers"]]
        known = trainer and match(trainer, names)
        if not known:
            data["trainers"].append({"name": trainer, "team": []} if trainer else {"team": []})
            _tell_trainers_apart(data)
        entry.pop("trainer", None)
        data["trainers"][names.index(known) if known else -1]["team"].append(entry)
        _fit_lanes(data)


def open_crowd(data: Data, crowd: Crowd, zone: str = "") -> list[Data]:
    """Its list, made if need be."""
    *way, last = keys_to(data, crowd)
    if crowd.kind in ("trainer", "wave") and crowd.key == len(data.setdefault(way[0], [])):
        where = {"lane": 1} if is_star(data) else {"zone": zone}
        data[way[0]].append({"round": 2 + crowd.key} | where if crowd.kind == "wave" else {})
    holder: Any = data
    for key in way:
        holder = holder[key] if isinstance(key, int) else holder.setdefault(key, {})
    listed: list[Data] = holder.setdefault(last, [])
    return listed


def tidy(data: Data) -> None:
    """A trainer, a wave or a zone with nobody left goes."""
    for crowd in reversed(crowds(data)):
        if crowd.kind in ("trainer", "wave", "zone") and not entries(data, crowd):
            del data[keys_to(data, crowd)[0]][crowd.key]
            if crowd.kind == "trainer":
                _tell_trainers_apart(data)
                _fit_lanes(data)


def clear_seats(data: Data, before: Cast) -> None:
    """The seat of a trainer who has just gone goes too."""
    if seats := data.get("seats"):
        left = _seat_names(Cast(data))
        for name in _seat_names(before):
            if not match(name, left):
                seats.pop(match(name, seats), None)


def set_seat(data: Data, name: str, wish: Data) -> None:
    """A trainer's number would pass to another, so the numbers become names."""
    for number, trainer in enumerate(data.get("trainers", ())):
        trainer["name"] = title_of(data, Crowd("trainer", number))
    set_value(data, ("seats", match(name, data.get("seats", ())) or name), wish)


def _seat_names(cast: Cast) -> list[str]:
    people = [
        (one.slot.crowd, one.entry) for one in cast.members.values() if one.slot.crowd.kind in ("trainer", "team")
    ]
    own = [(crowd.kind == "team" and entry.get("trainer")) or title_of(cast.data, crowd) for crowd, entry in people]
    return own + [crowd.key for crowd, _ in people if crowd.kind == "team"]


def _fit_lanes(data: Data) -> None:
    """S1: one for each player, for as long as the Storyteller has put nothing in them."""
    if not data.get("waves") and not any(any(lane.values()) for lane in data["lanes"]):
        data["lanes"] = [{} for _ in range(max(1, min(MOST_LANES, len(data["trainers"]))))]


def _dressed(entry: Data, crowd: Crowd, cast: Cast) -> Data:
    """With a badge only where one is worn, and with the party's rank if it joins the party."""
    entry = dict(entry)
    if not crowd.wears_badges:
        entry.pop("badge", None)
    elif "sheet" not in entry:
        entry.setdefault("badge", 1)
    if crowd.kind != "team":
        entry.pop("trainer", None)
    if crowd.is_party and "sheet" not in entry and any("rank" in member.entry for member in cast.party):
        entry.setdefault("rank", cast.party_rank.name)
    return entry


def _pin_ids(data: Data, cast: Cast) -> None:
    named = [lane.get("player", "") for lane in data.get("lanes", ())] + [victory_of(data).get("defeat", "")]
    for slot, member in cast.members.items():
        if "id" not in member.entry and match(member.recruit.id, named):
            name_id(data, cast, slot)


def _forget(data: Data, key: str) -> None:
    for lane in data.get("lanes", ()):
        if match(lane.get("player", ""), [key]):
            del lane["player"]
    if match(victory_of(data).get("defeat", ""), [key]):
        set_victory(data, "defeat", None)
