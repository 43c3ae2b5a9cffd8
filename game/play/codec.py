"""Moments as JSON. What never changes (sheets, the map, waves) is stored once, under the hash of its JSON."""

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
from game.rules.fighter import Recruit
from game.rules.sheet import Sheet

_SHARED_FIELDS: dict[str, Any] = {"zone_map": ZoneMap, "waves": tuple[Wave, ...], "boss": tuple[Recruit, ...]}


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
        exclude = dict.fromkeys(_SHARED_FIELDS, True) | {"fighters": {"__all__": {"sheet"}}}
        kind, data = _tagged(battle, exclude=exclude)
        for name, field_type in _SHARED_FIELDS.items():
            if hasattr(battle, name):
                data[name] = self._share(getattr(battle, name), field_type)
        for key, fighter in battle.fighters.items():
            data["fighters"][key]["sheet"] = self._share(fighter.sheet, Sheet)
        return [kind, data]

    def _load_battle(self, tagged: Any) -> Any:
        data = tagged[1]
        for name in _SHARED_FIELDS.keys() & data.keys():
            data[name] = self._shared(data[name], _SHARED_FIELDS[name])
        for fighter in data["fighters"].values():
            fighter["sheet"] = self._shared(fighter["sheet"], Sheet)
        return _untagged(tagged)

    def _share(self, value: object, kind: Any) -> str:
        if id(value) not in self._keys:
            content = adapter(kind).dump_json(value)
            key = sha256(content).hexdigest()[:20]
            self._keys[id(value)], self.unsaved[key] = (value, key), content
        return self._keys[id(value)][1]

    def _shared(self, key: str, kind: Any) -> object:
        if key not in self._loaded:
            value = self._loaded[key] = adapter(kind).validate_json(self._fetch(key))
            self._keys[id(value)] = (value, key)
        return self._loaded[key]
