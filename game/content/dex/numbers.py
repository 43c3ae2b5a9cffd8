"""A dataset move's plain numbers, as the keys of a move entry."""

from collections.abc import Iterable
from typing import NamedTuple, get_args

from game.content.dex.records import MoveRecord
from game.content.names import fold, match
from game.rules.moves import Category, Target
from game.rules.sheet import ATTRIBUTES, SKILLS, SOCIAL_ATTRIBUTES
from game.rules.type_chart import TYPELESS, TYPES

NUMBER_KEYS = ("type", "category", "target", "power", "accuracy", "damage")

_MOST_POWER = 20
_RENAMED = {
    "self": "user",
    "oneally": "ally",
    "userandallies": "allies",
    "allallies": "allies",
    "allysbattlefield": "allies",
    "foesbattlefield": "battlefield",
    "battlefieldandarea": "area",
    "charm": "allure",
    "athletics": "athletic",
    "dex": "dexterity",
    "spec": "special",
}


class Numbers(NamedTuple):
    keys: dict[str, object]  # the nearest that can be played
    unread: dict[str, str]  # by key, what the dataset has there and we could not follow


def plain_numbers(record: MoveRecord) -> Numbers:
    unread: dict[str, str] = {}

    def words(key: str, written: str, known: Iterable[str], most: int = 1) -> list[str]:
        """`Tough/cute` is a choice of two."""
        parts = [_RENAMED.get(fold(part), part) for part in written.split("/") if written]
        found = [word for part in parts if (word := match(part, known))]
        if len(found) < len(parts) or len(found) > most:
            unread[key] = " + ".join(filter(None, (unread.get(key), written)))
        return found[:most]

    def word(key: str, written: str, known: Iterable[str], otherwise: str) -> str:
        return next(iter(words(key, written, known)), otherwise)

    attributes = words("accuracy", record.accuracy1, (*ATTRIBUTES, *SOCIAL_ATTRIBUTES, "will"), most=5)
    skills = words("accuracy", record.accuracy2, SKILLS, most=5)
    power = str(record.power or 0)
    playable = power in map(str, range(_MOST_POWER + 1))
    if not playable:
        unread["power"] = power
    keys: dict[str, object] = {
        "type": word("type", record.type or "?", (*TYPES, TYPELESS), TYPELESS),
        "category": word("category", record.category or "?", get_args(Category), "support"),
        "target": word("target", record.target, get_args(Target), "foe"),
        "power": power if playable else 0,
        "accuracy": " + ".join(filter(None, map("/".join, (attributes, skills)))) if attributes else "",
        "damage": word("damage", record.damage1, (*ATTRIBUTES, *SOCIAL_ATTRIBUTES), ""),
    }
    if skills and not attributes:
        unread["accuracy"] = f"{record.accuracy1} + {record.accuracy2}"
    return Numbers(keys, unread)
