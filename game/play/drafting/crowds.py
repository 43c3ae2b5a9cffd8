"""Where the Pokémon stand in an encounter's data: teams, queues, waves, zones and the bosses."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from game.content.encounter.pokemon_entry import MOST_IN_LIST
from game.modes.star.state import MOST_LANES
from game.modes.unite.state import MOST_IN_TEAM, TEAMS
from game.play.tuning.source import Data

Kind = Literal["trainer", "team", "lane", "wave", "zone", "boss"]
OWN_KITS = "own_kits"  # in a draft only: the bags that trainers had in a Star Battle, for when it becomes one again


class Crowd(NamedTuple):
    """One list of Pokémon. A trainer or a wave numbered past the last is a new one."""

    kind: Kind
    key: Any = 0  # its number from 0, its side, or its zone

    @property
    def is_party(self) -> bool:
        return self.kind == "trainer" or self == LEFT

    @property
    def wears_badges(self) -> bool:
        return self.kind in ("lane", "wave", "zone")

    @property
    def capacity(self) -> int:
        return {"team": MOST_IN_TEAM, "boss": MOST_LANES}.get(self.kind, MOST_IN_LIST)


class Slot(NamedTuple):
    crowd: Crowd
    place: int


LEFT, RIGHT, BOSS = Crowd("team", TEAMS[0]), Crowd("team", TEAMS[1]), Crowd("boss")


def is_star(data: Data) -> bool:
    return bool(data["mode"] == "star")


def keys_to(data: Data, crowd: Crowd) -> tuple[Any, ...]:
    return {
        "trainer": ("trainers", crowd.key, "team"),
        "team": ("teams", crowd.key, "team"),
        "lane": ("lanes", crowd.key, "enemies"),
        "wave": ("waves", crowd.key, "enemies" if is_star(data) else "wild"),
        "zone": ("wild", crowd.key),
        "boss": ("boss",),
    }[crowd.kind]


def entries(data: Data, crowd: Crowd) -> list[Data]:
    found: Any = data
    try:
        for key in keys_to(data, crowd):
            found = found[key]
    except LookupError:
        return []
    assert isinstance(found, list)
    return found


def entry_at(data: Data, slot: Slot) -> Data:
    return entries(data, slot.crowd)[slot.place]


def crowds(data: Data) -> list[Crowd]:
    """In the order in which the loader gives out ids."""

    def numbered(kind: Kind) -> list[Crowd]:
        return [Crowd(kind, number) for number in range(len(data.get(f"{kind}s", ())))]

    if is_star(data):
        return [*numbered("trainer"), *numbered("lane"), *numbered("wave"), BOSS]
    return [LEFT, RIGHT, *(Crowd("zone", zone) for zone in data.get("wild", ())), *numbered("wave")]


def slots(data: Data) -> Iterator[Slot]:
    return (Slot(crowd, place) for crowd in crowds(data) for place in range(len(entries(data, crowd))))


def title_of(data: Data, crowd: Crowd) -> str:
    match crowd.kind:
        case "trainer" if crowd.key < len(data["trainers"]) and "name" in data["trainers"][crowd.key]:
            return str(data["trainers"][crowd.key]["name"])
        case "team":
            return str(data["teams"][crowd.key].get("name") or ("Violet" if crowd == LEFT else "Orange"))
        case "zone":
            return str(crowd.key)
    return "Boss" if crowd == BOSS else f"{crowd.kind.title()} {crowd.key + 1}"


def newcomers(data: Data, kind: Literal["trainer", "wave"]) -> Crowd:
    return Crowd(kind, len(data.get(f"{kind}s", ())))


def party_door(data: Data) -> Crowd:
    """Where a new player's Pokémon goes."""
    return newcomers(data, "trainer") if is_star(data) else LEFT
