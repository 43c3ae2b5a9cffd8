"""The accuracy roll, and what makes it a critical."""

from functools import partial

from game.rules.battle import Battle
from game.rules.dice import Penalties, prepare
from game.rules.fighter import Fighter
from game.rules.moves import Move
from game.rules.questions import Roll
from game.rules.stats import attribute, change
from game.rules.weather import RAINY, SUNNY, weather_at

CRITICAL_MARGIN = 3
SHIELD_STREAK_PENALTY = 2
_PAINLESS_ATTRIBUTES = ("vitality", "will")


def accuracy_roll(battle: Battle, user: Fighter, move: Move, needed: int) -> Roll:
    attributes, skills, marks = move.accuracy_attributes, move.accuracy_skills, user.marks
    best = attributes[0] if len(attributes) == 1 else max(attributes, key=partial(attribute, user))
    dice = attribute(user, best)
    if skills:
        known = user.sheet.skills
        dice += (known[skills[0]] if len(skills) == 1 else max(map(known.__getitem__, skills))) + user.sheet.rank.bonus

    weather = weather_at(battle, user)
    penalties: Penalties = ()
    if move.reduced_accuracy and not ("sure_in_rain" in move.keywords and weather in RAINY):
        penalties += (("low accuracy", move.reduced_accuracy),)
    if "worse_in_sun" in move.keywords and weather in SUNNY:
        penalties += (("sun", 1),)
    if weather.accuracy_penalty:
        penalties += (("fog", weather.accuracy_penalty),)
    if user.shield_streak and "shield" in move.keywords:
        penalties += (("shielding again", SHIELD_STREAK_PENALTY * user.shield_streak),)
    if user.raises or user.falls:
        aim = change(user, "accuracy")
        dice += max(0, aim)
        if aim < 0:
            penalties += (("lowered accuracy", -aim),)

    sure = 0
    if marks:
        for name in ("helped", "aided"):
            if name in marks:
                dice += marks[name].count
        if move.damaging and "locked_on" in marks:
            sure = marks["locked_on"].count
    painless = best in _PAINLESS_ATTRIBUTES
    return prepare(
        user, "accuracy", dice, move.name, needed, action=True, painless=painless, penalties=penalties, sure=sure
    )


def is_critical(user: Fighter, target: Fighter, move: Move, margin: int) -> bool:
    """Whether a hit with this many successes to spare is a critical."""
    if move.category == "support" or move.set_damage or "lucky" in target.marks:
        return False
    if "always_critical" in move.keywords or "sure_critical" in user.marks:
        return True
    return margin >= CRITICAL_MARGIN - ("high_critical" in move.keywords or "focused" in user.marks)
