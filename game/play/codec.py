"""Moments as JSON. What lasts (sheets, the map, waves, the long fainted) is stored once, under the hash of its JSON."""

import json
from collections.abc import Callable, Iterator
from functools import cache
from hashlib import sha256
from typing import Any

from pydantic import TypeAdapter

from game.modes.commands import Command
from game.modes.contest import Contest
from game.modes.engine import MODES
from game.modes.recruiting import Wave
from game.modes.seats import Seat
from game.modes.zone_map import ZoneMap
from game.play.moment import Answer, Entry, Moment
from game.rules.events import Event
from game.rules.fighter import Fighter, Recruit
from game.rules.sheet import Sheet
from game.rules.wiring import rewire

_SHARED_FIELDS: dict[str, Any] = {"zone_map": ZoneMap, "waves": tuple[Wave, ...], "boss": tuple[Recruit, ...]}
_SHEETS = ("sheet", "own_sheet", "listed_sheet")
_BLOCK = 16  # fighters are stored in runs of this many, so that a run of retired ones costs a moment one key


@cache
def adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _family(base: Any) -> Iterator[type]:
    for child in base.__subclasses__():
        yield child
        yield from _family(child)


# A slots dataclass replaces its first definition, so of two classes with one name the later is the real one.
_KINDS: dict[str, type] = {kind.__name__: kind for kind in (*_family(Event), *_family(Command), *MODES)}


def _tagged(value: Any, **options: Any) -> Any:
    if value is None:
        return None
    return [type(value).__name__, adapter(value.__class__).dump_python(value, mode="json", **options)]


def _untagged(data: Any) -> Any:
    return data and adapter(_KINDS[data[0]]).validate_python(data[1])


def dump_entries(entries: tuple[Entry, ...]) -> str:
    return json.dumps([[_tagged(entry.event), entry.hidden_from] for entry in entries])


def load_entries(text: str) -> tuple[Entry, ...]:
    return tuple(Entry(_untagged(event), tuple(hidden_from)) for event, hidden_from in json.loads(text))


class Codec:
    def __init__(self, fetch: Callable[[str], bytes]) -> None:
        self._fetch = fetch
        self._keys: dict[int, tuple[object, str]] = {}  # by id(); the object is kept so that its id stays its own
        self._block_keys: dict[tuple[Fighter, ...], str] = {}
        self._loaded: dict[str, object] = {}
        self.unsaved: dict[str, bytes] = {}

    def dump(self, moment: Moment) -> str:
        answers = [[one.fingerprint, one.value, one.faces, _tagged(one.aside)] for one in moment.answers]
        seats = adapter(dict[str, Seat]).dump_python(moment.seats, mode="json")
        battle = self.dump_battle(moment.battle)
        return json.dumps(
            {
                "battle": battle,
                "seats": seats,
                "command": _tagged(moment.command),
                "answers": answers,
                "told": moment.told,
            }
        )

    def load(self, text: str, entries: str, by_person: bool) -> Moment:
        data = json.loads(text)
        answers = (Answer(mark, value, tuple(faces), _untagged(aside)) for mark, value, faces, aside in data["answers"])
        return Moment(
            self._load_battle(data["battle"]),
            adapter(dict[str, Seat]).validate_python(data["seats"]),
            load_entries(entries),
            by_person,
            _untagged(data["command"]),
            tuple(answers),
            data["told"],
        )

    def dump_battle(self, battle: Contest) -> Any:
        kind, data = _tagged(battle, exclude={*_SHARED_FIELDS, "fighters"})
        for name, field_type in _SHARED_FIELDS.items():
            if hasattr(battle, name):
                data[name] = self._share(getattr(battle, name), field_type)
        fighters = tuple(battle.fighters.values())
        data["fighters"] = [self._dump_block(fighters[at : at + _BLOCK]) for at in range(0, len(fighters), _BLOCK)]
        return [kind, data]

    def _load_battle(self, tagged: Any) -> Any:
        data = tagged[1]
        for name in _SHARED_FIELDS.keys() & data.keys():
            data[name] = self._shared(data[name], _SHARED_FIELDS[name])
        blocks, data["fighters"] = data["fighters"], {}
        battle = _untagged(tagged)
        battle.fighters = {fighter.id: fighter for block in blocks for fighter in self._load_block(block)}
        if battle.round:
            rewire(battle, battle.active())
        return battle

    def _dump_block(self, block: tuple[Fighter, ...]) -> Any:
        """The fighters themselves; or, if all are retired, the key under which they are stored."""
        if key := self._block_keys.get(block):
            return key
        data = adapter(tuple[Fighter, ...]).dump_python(block, mode="json", exclude={"__all__": {*_SHEETS}})
        for entry, fighter in zip(data, block, strict=True):
            entry |= {name: self._share(sheet, Sheet) for name in _SHEETS if (sheet := getattr(fighter, name))}
        if not all(fighter.is_retired for fighter in block):
            return data
        key = self._block_keys[block] = self._store(json.dumps(data).encode())
        return key

    def _load_block(self, data: Any) -> Any:
        if isinstance(data, str):
            if data not in self._loaded:
                block = self._loaded[data] = self._load_block(json.loads(self._fetch(data)))
                self._block_keys[block] = data
            return self._loaded[data]
        for entry in data:
            entry |= {name: self._shared(entry[name], Sheet) for name in _SHEETS if name in entry}
        return adapter(tuple[Fighter, ...]).validate_python(data)

    def _store(self, content: bytes) -> str:
        key = sha256(content).hexdigest()[:20]
        self.unsaved[key] = content
        return key

    def _share(self, value: object, kind: Any) -> str:
        if id(value) not in self._keys:
            self._keys[id(value)] = (value, self._store(adapter(kind).dump_json(value)))
        return self._keys[id(value)][1]

    def _shared(self, key: str, kind: Any) -> object:
        if key not in self._loaded:
            value = self._loaded[key] = adapter(kind).validate_json(self._fetch(key))
            self._keys[id(value)] = (value, key)
        return self._loaded[key]
