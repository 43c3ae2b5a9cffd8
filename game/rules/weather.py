"""Weather and terrain: what each does, and which is in force where."""

from dataclasses import dataclass, replace

from game.rules.battle import EVERYWHERE, Battle
from game.rules.fighter import Condition, Fighter
from game.rules.marks import HELD_BY_WEATHER

MOVE_MADE_ROUNDS = 4
_NOTHING: dict[str, Condition] = {}


@dataclass(frozen=True, slots=True)
class Weather:
    label: str
    terrain: bool = False
    overpowering: bool = False
    mild: bool = False  # cannot start under an overpowering one
    scatters: bool = False  # hazards, screens and Blocks fail
    boosts: str = ""
    dampens: str = ""
    stops: str = ""
    saps: str = ""  # this type's moves lose their Power
    hurts_all_but: tuple[str, ...] = ()
    guards: tuple[str, str] = ("", "")  # a type, and its defense that rises
    prevents: tuple[str, ...] = ()
    burn_dice: int = 0
    burn_relief: int = 0
    sun_heal: int | None = None
    accuracy_penalty: int = 0
    ignites: int = 0
    boost_dice: int = 1
    freeze_dice: int = 0
    ice: tuple[int, int] = (5, 2)  # the HP and defenses of the ice round a frozen Pokémon
    strains: str = ""  # the attribute with which those not of the boosted type must bear it
    cures: bool = False
    bars_reactions: bool = False  # even as ordinary moves


CLEAR = Weather("Clear")
WEATHERS = {
    "sun": Weather("Sun", mild=True, boosts="Fire", dampens="Water", prevents=("frozen",), sun_heal=5),
    "rain": Weather("Rain", mild=True, boosts="Water", dampens="Fire", burn_relief=3, sun_heal=1),
    "sandstorm": Weather(
        "Sandstorm",
        mild=True,
        hurts_all_but=("Rock", "Ground", "Steel"),
        guards=("Rock", "special_defense"),
        sun_heal=1,
    ),
    "hail": Weather("Hail", mild=True, hurts_all_but=("Ice",), guards=("Ice", "defense"), sun_heal=1),
    "snow": Weather("Snow", mild=True, boosts="Ice", guards=("Ice", "defense"), sun_heal=1, freeze_dice=1, ice=(7, 3)),
    "harsh_sun": Weather(
        "Harsh Sun", overpowering=True, boosts="Fire", stops="Water", burn_dice=2, prevents=("frozen",), sun_heal=5
    ),
    "typhoon": Weather(
        "Typhoon", overpowering=True, boosts="Water", stops="Fire", prevents=("burn1", "burn2", "burn3"), sun_heal=0
    ),
    "strong_winds": Weather("Strong Winds", overpowering=True, scatters=True, boosts="Flying"),
    "fog": Weather("Fog", accuracy_penalty=1),
    "new_moon": Weather("New Moon"),
    "mud": Weather("Mud"),
    "on_fire": Weather("On Fire", ignites=3),
    "electric_poles": Weather("Electric Poles", boosts="Electric"),
    "electric_terrain": Weather("Electric Terrain", terrain=True, boosts="Electric"),
    "grassy_terrain": Weather("Grassy Terrain", terrain=True, boosts="Grass"),
    "misty_terrain": Weather("Misty Terrain", terrain=True, saps="Dragon"),
    "psychic_terrain": Weather("Psychic Terrain", terrain=True, boosts="Psychic"),
}
_SKIES = {name: one for name, one in WEATHERS.items() if not one.terrain}
_GROUNDS = {name: one for name, one in WEATHERS.items() if one.terrain}
SUNNY = (WEATHERS["sun"], WEATHERS["harsh_sun"])
RAINY = (WEATHERS["rain"], WEATHERS["typhoon"])
# By edition, then label. A weather is known by its row in `WEATHERS`, so these are read only for their rules.
_REVISED: dict[int, dict[str, Weather]] = {
    2: {},
    3: {
        weather.label: weather
        for weather in (
            replace(WEATHERS["rain"], prevents=("burn2", "burn3")),
            replace(WEATHERS["hail"], guards=("", ""), freeze_dice=1),
            replace(WEATHERS["harsh_sun"], boost_dice=2, strains="vitality"),
            replace(WEATHERS["typhoon"], boost_dice=2, strains="vitality"),
            replace(WEATHERS["strong_winds"], boost_dice=2, strains="dexterity"),
            replace(WEATHERS["misty_terrain"], cures=True),
            replace(WEATHERS["psychic_terrain"], bars_reactions=True),
        )
    },
}


def effects_around(battle: Battle, fighter: Fighter) -> dict[str, Condition]:
    """The lasting effects on its place, for reading only."""
    return battle.places.get(fighter.zone or EVERYWHERE, _NOTHING)


def weather_at(battle: Battle, fighter: Fighter) -> Weather:
    if not (battle.places or battle.weather) or "no_weather" in fighter.states:
        return CLEAR
    if battle.places and "weather" in (around := battle.places.get(fighter.zone or EVERYWHERE, _NOTHING)):
        return WEATHERS[around["weather"].detail]
    return _SKIES.get(battle.weather, CLEAR)


def terrain_at(battle: Battle, fighter: Fighter) -> Weather:
    if (battle.places or battle.weather) and "no_terrain" not in fighter.states:
        return _terrain_under(battle, fighter)
    return CLEAR


def weather_rules(battle: Battle, fighter: Fighter) -> Weather:
    """Its weather, as the edition has it."""
    if not (battle.places or battle.weather):
        return CLEAR
    weather = weather_at(battle, fighter)
    return _REVISED[battle.edition].get(weather.label, weather)


def ground_rules(battle: Battle, fighter: Fighter) -> Weather:
    """The terrain that it stands on, as the edition has it."""
    terrain = terrain_at(battle, fighter)
    return _REVISED[battle.edition].get(terrain.label, terrain) if terrain.terrain and is_grounded(fighter) else CLEAR


def stands_on(battle: Battle, fighter: Fighter, terrain: str) -> bool:
    return terrain_at(battle, fighter) is WEATHERS[terrain] and is_grounded(fighter)


def is_screened(battle: Battle, fighter: Fighter, screen: str) -> bool:
    if screen not in battle.screens(fighter):
        return False
    weather = weather_at(battle, fighter)
    if screen in HELD_BY_WEATHER and not battle.screens(fighter)[screen].rounds:
        return weather is WEATHERS[HELD_BY_WEATHER[screen]]
    return not weather.scatters


def is_grounded(fighter: Fighter) -> bool:
    marks, states = fighter.marks, fighter.states
    if "grounded" in marks or "grounded" in states:
        return True
    return not ("Flying" in fighter.types or "floating" in marks or "airborne" in states)


def _terrain_under(battle: Battle, fighter: Fighter) -> Weather:
    made = effects_around(battle, fighter).get("terrain")
    return WEATHERS[made.detail] if made else _GROUNDS.get(battle.weather, CLEAR)
