"""A Pokémon's numbers as they stand now."""

from game.rules.battle import Battle
from game.rules.cloning import clone
from game.rules.editions import EDITIONS
from game.rules.fighter import Fighter
from game.rules.maneuvers import STRUGGLE
from game.rules.moves import Move
from game.rules.sheet import ATTRIBUTES, SOCIAL_LIMIT
from game.rules.weather import effects_around, weather_rules

CHANGEABLE = (*ATTRIBUTES, "defense", "special_defense", "accuracy")
MAX_CHANGE = 3
PARALYSIS_DEXTERITY = 2


def change(fighter: Fighter, stat: str) -> int:
    return fighter.raises.get(stat, 0) - fighter.falls.get(stat, 0) + fighter.boosts.get(stat, 0)


def is_changed(fighter: Fighter) -> bool:
    return bool(fighter.raises or fighter.falls or fighter.boosts)


def attribute(fighter: Fighter, name: str) -> int:
    if name not in fighter.sheet.attributes:
        if name == "will":
            return fighter.sheet.max_will
        return SOCIAL_LIMIT - fighter.sheet.attributes[name.removeprefix("missing_")]
    value = fighter.sheet.attributes[name]
    if (fighter.raises or fighter.falls or fighter.boosts) and (shift := change(fighter, name)):
        value = max(1, min(10, value + shift))
    if name == "dexterity" and "paralysis" in fighter.ailments and "unhindered" not in fighter.states:
        return max(0, value - PARALYSIS_DEXTERITY)
    return value


def attribute_against(fighter: Fighter, name: str, unaware: bool) -> int:
    """As it counts against one that may be `unaware` of its stat changes."""
    if not unaware:
        return attribute(fighter, name)
    plain = clone(fighter)
    plain.raises = plain.falls = plain.boosts = {}
    return attribute(plain, name)


def without_raises(fighter: Fighter) -> Fighter:
    """A twin, for reading only."""
    lowly = clone(fighter)
    lowly.raises, lowly.boosts = {}, {stat: amount for stat, amount in fighter.boosts.items() if amount < 0}
    return lowly


def pool(fighter: Fighter, attribute_name: str, skill: str) -> int:
    return attribute(fighter, attribute_name) + fighter.sheet.skills[skill] + fighter.sheet.rank.skill_dice


def defense_source(battle: Battle, fighter: Fighter, stat: str) -> str:
    usual = "vitality" if stat == "defense" else battle.rules.special_defense
    if battle.places:
        around = effects_around(battle, fighter)
        if "wonder_room" in around:
            return "insight"
        if "swapped_room" in around:
            return "insight" if usual == "vitality" else "vitality"
    return usual


def defense(battle: Battle, fighter: Fighter, stat: str, *, unchanged: bool = False) -> int:
    source = defense_source(battle, fighter, stat)
    value = fighter.sheet.attributes[source] if unchanged else attribute(fighter, source) + change(fighter, stat)
    if fighter.marks and (shifted := fighter.marks.get(f"shifted_{stat}")):
        value += shifted.count
    if battle.places or battle.weather:
        guarded_type, guarded_stat = weather_rules(battle, fighter).guards
        value += guarded_stat == stat and guarded_type in fighter.types
    return max(0, value + fighter.sheet.rank.bonus)


def pain(fighter: Fighter) -> int:
    if fighter.hp > 1 and fighter.hp > fighter.sheet.max_hp // 2:
        return 0
    return max(0, (fighter.pain_at_one_hp if fighter.hp <= 1 else 1) - fighter.pain_ignored)


def is_confused(fighter: Fighter) -> bool:
    return "confused" in fighter.ailments and "resists_confused" not in fighter.marks


def known_moves(fighter: Fighter) -> tuple[Move, ...]:
    """Its own moves, then the maneuvers."""
    return (*fighter.moves, _struggle(fighter), *EDITIONS[fighter.sheet.rank.edition].maneuvers.values())


def _struggle(fighter: Fighter) -> Move:
    """The Struggle that suits it."""
    skills = fighter.sheet.skills
    lead = attribute(fighter, "special") - attribute(fighter, "strength") or skills["channel"] - skills["brawl"]
    return fighter.struggles[lead > 0]


def find_move(fighter: Fighter, name: str) -> Move | None:
    for move in fighter.moves:
        if move.name == name:
            return move
    return _struggle(fighter) if name == STRUGGLE.name else EDITIONS[fighter.sheet.rank.edition].maneuvers.get(name)
