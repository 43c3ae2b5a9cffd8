"""The measures that are about something named: a weather, a type, an ailment."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from game.rules.ailments import AILMENTS
from game.rules.battle import Battle
from game.rules.fighter import Fighter
from game.rules.marks import MARKS
from game.rules.measures.measure import WOULD_FAIL
from game.rules.measures.recent import last_blows
from game.rules.type_chart import TYPES, matchup
from game.rules.weather import WEATHERS, terrain_at, weather_at

_KEYS = {weather: key for key, weather in WEATHERS.items()}


@dataclass(frozen=True, slots=True)
class Topic:
    found: Callable[[Battle, Fighter, Fighter], Iterable[str | None]]  # the battle, the user, the target
    choices: Iterable[str] | None  # None for any name
    otherwise: str = WOULD_FAIL

    def holds(self, wanted: frozenset[str], battle: Battle, user: Fighter, target: Fighter) -> bool:
        return not wanted.isdisjoint(self.found(battle, user, target))


TOPICS = {
    "weather": Topic(
        lambda battle, user, _: [_KEYS.get(weather_at(battle, user))],
        [key for key, weather in WEATHERS.items() if not weather.terrain],
        "It works only in {}.",
    ),
    "terrain": Topic(
        lambda battle, user, _: [_KEYS.get(terrain_at(battle, user))],
        [key for key, weather in WEATHERS.items() if weather.terrain],
        "It works only on {}.",
    ),
    "target_type": Topic(lambda _, __, target: target.types, TYPES, "It works only on the type {}."),
    "has": Topic(lambda _, user, __: user.ailments, AILMENTS),
    "target_has": Topic(lambda _, __, target: target.ailments, AILMENTS),
    "marked": Topic(lambda _, user, __: user.marks, MARKS),
    "target_marked": Topic(lambda _, __, target: target.marks, MARKS),
    "holding": Topic(lambda _, user, __: [user.sheet.item.name] if user.sheet.item else [], None, "It needs {}."),
    "target_ability": Topic(lambda _, __, target: [target.sheet.ability.name] if target.sheet.ability else [], None),
    "species": Topic(lambda _, user, __: [user.sheet.species, user.sheet.species.partition(" (")[0]], None),
    "type": Topic(lambda _, user, __: user.types, TYPES, "It works only for the type {}."),
    "target_weak_to": Topic(
        lambda _, __, target: [name for name in TYPES if (matchup(name, target.types) or 0) > 0], TYPES
    ),
    "used_last_round": Topic(lambda _, user, __: user.used_last_round, None),
    "opened_with": Topic(lambda _, user, __: user.used if user.actions == 1 else (), None),
    "nth_hit": Topic(
        lambda _, user, __: [str(user.marks["nth_hit"].count)] if "nth_hit" in user.marks else [], list("2345")
    ),
    "last_blow_was": Topic(
        lambda _, user, target: [blow.category for blow in last_blows(user, target)],
        ("physical", "special"),
        "It answers only a foe whose last blow on it this round was {}.",
    ),
    "anyone_used": Topic(lambda battle, _, __: [name for one in battle.active() for name in one.used], None),
}
