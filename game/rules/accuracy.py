"""The accuracy roll, and what makes it a critical."""

from collections.abc import Sequence

from game.rules.battle import Battle
from game.rules.conditions import Scene
from game.rules.dice import Penalties, prepare
from game.rules.fighter import Fighter
from game.rules.modifiers import in_force, size, total
from game.rules.moves import Move
from game.rules.questions import Roll
from game.rules.stats import attribute, attribute_against, change, pain
from game.rules.weather import CLEAR, RAINY, SUNNY, weather_at

CRITICAL_MARGIN = 3
SHIELD_STREAK_PENALTY = 2
_PAINLESS_ATTRIBUTES = ("vitality", "will")


_AIMING = frozenset({"accuracy_dice", "accuracy", "no_reduced_accuracy", "keen", "sees_in_fog"})


def accuracy_roll(battle: Battle, user: Fighter, move: Move, needed: int, targets: Sequence[Fighter] = ()) -> Roll:
    return explained_accuracy(battle, user, move, needed, targets)[0]


def explained_accuracy(
    battle: Battle, user: Fighter, move: Move, needed: int, targets: Sequence[Fighter]
) -> tuple[Roll, list[Scene]]:
    """The roll, and the clauses that have changed it."""
    attributes, skills, marks = move.accuracy_attributes, move.accuracy_skills, user.marks
    if marks and "aimed" in marks and marks["aimed"].detail == move.name:
        return Roll("accuracy", user.id, 0, move.name, needed, kept=marks["aimed"].count), []
    best, dice = "", -1
    for name in attributes:
        if (score := attribute(user, name)) > dice:
            best, dice = name, score
    if skills:
        known, skill = user.sheet.skills, 0
        for name in skills:
            if known[name] > skill:
                skill = known[name]
        dice += skill + user.sheet.rank.skill_dice

    weather = weather_at(battle, user) if battle.places or battle.weather else CLEAR
    penalties: Penalties = ()
    if move.reduced_accuracy and not ("sure_in_rain" in move.keywords and weather in RAINY):
        penalties += (("low accuracy", move.reduced_accuracy),)
    if "worse_in_sun" in move.keywords and weather in SUNNY:
        penalties += (("sun", 1),)
    if weather.accuracy_penalty:
        penalties += (("fog", weather.accuracy_penalty),)
    if user.shield_streak and "shield" in move.keywords:
        penalties += (("shielding again", SHIELD_STREAK_PENALTY * user.shield_streak),)
    if user.raises or user.falls or user.boosts:
        aim = change(user, "accuracy")
        if aim > 0:
            dice += aim
        elif aim:
            penalties += (("lowered accuracy", -aim),)

    reasons: list[Scene] = []
    for target in targets:
        if "accuracy_against" in target.hooks:
            reasons += in_force(battle, target, "accuracy_against", user, move)
        unaware = "unaware" in target.hooks and len(targets) == 1 and target.side != user.side
        if unaware and (gap := attribute_against(user, best, True) - attribute(user, best)):
            dice += gap
            reasons += in_force(battle, target, "unaware", user, move)
    if reasons or (user.hooks and not _AIMING.isdisjoint(user.hooks)):
        more, penalties = _under_traits(battle, user, move, targets, penalties, reasons)
        dice = max(0, dice + more)

    sure = 0
    if marks:
        for name in ("helped", "aided", "spurred"):
            if name in marks:
                dice += marks[name].count
        if move.damaging and "locked_on" in marks:
            sure = marks["locked_on"].count
        if "sighted" in marks:
            sure += marks["sighted"].count
    painless = best in _PAINLESS_ATTRIBUTES
    if "painless_aim" in user.hooks and not painless and pain(user):
        numbing = in_force(battle, user, "painless_aim", targets[0] if targets else None, move)
        painless, reasons = bool(numbing), reasons + numbing
    roll = prepare(
        user, "accuracy", dice, move.name, needed, action=True, painless=painless, penalties=penalties, sure=sure
    )
    return roll, reasons


def _under_traits(
    battle: Battle, user: Fighter, move: Move, targets: Sequence[Fighter], penalties: Penalties, reasons: list[Scene]
) -> tuple[int, Penalties]:
    """The dice that traits add, and the penalties that they leave. The clauses that counted are added to `reasons`."""
    other = targets[0] if targets else None
    reasons += in_force(battle, user, "accuracy_dice", other, move) + in_force(battle, user, "accuracy", other, move)
    dice, imposed = 0, ["lowered accuracy"]
    for scene in reasons:
        if (amount := size(scene)) > 0 or scene.rule.clause.hook == "accuracy_dice":
            dice += amount
        elif amount:
            penalties += ((scene.rule.trait.name, -amount),)
            imposed.append(scene.rule.trait.name)
    for hook, causes in (("no_reduced_accuracy", ["low accuracy", "sun"]), ("sees_in_fog", ["fog"]), ("keen", imposed)):
        waivers = in_force(battle, user, hook, other, move) if penalties else []
        if waivers and (kept := tuple(one for one in penalties if one[0] not in causes)) != penalties:
            penalties = kept
            reasons += waivers
    return dice, penalties


def is_critical(battle: Battle, user: Fighter, target: Fighter, move: Move, margin: int) -> bool:
    """Whether a hit with this many successes to spare is a critical."""
    if move.category == "support" or move.set_damage or "lucky" in target.marks:
        return False
    if "always_critical" in move.keywords or "sure_critical" in user.marks:
        return True
    if "critical" in user.hooks and in_force(battle, user, "critical", target, move):
        return True
    if "critical_margin" in user.hooks:
        margin -= total(battle, user, "critical_margin", target, move)
    return margin >= CRITICAL_MARGIN - ("high_critical" in move.keywords or "focused" in user.marks)
