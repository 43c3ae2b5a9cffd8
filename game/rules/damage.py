"""The arithmetic of damage. Nothing here changes the battle."""

from game.rules.battle import Battle
from game.rules.dice import prepare
from game.rules.fighter import Fighter
from game.rules.measures import MEASURES
from game.rules.moves import Move
from game.rules.questions import Roll
from game.rules.stats import attribute, defense
from game.rules.type_chart import matchup
from game.rules.weather import WEATHERS, effects_around, is_screened, terrain_at, weather_at

CRITICAL_DICE = 2
SHIELD_STRENGTH = 3
_SCREEN_AGAINST = {"physical": "reflect", "special": "light_screen"}


def effectiveness(battle: Battle, user: Fighter, target: Fighter, move: Move) -> int | None:
    """The target's weaknesses less its resistances to the move, or None if it is immune."""
    types, marks = target.types, target.marks
    if marks:
        if move.type == "Ground" and "grounded" in marks:
            types = _without(types, "Flying")
        elif move.type == "Ground" and "floating" in marks:
            return None
        if "exposed" in marks and marks["exposed"].source == user.id:
            if move.type in ("Normal", "Fighting"):
                types = _without(types, "Ghost")
            elif move.type == "Ghost":
                types = _without(types, "Normal")
    if move.type in ("Electric", "Ice", "Rock") and weather_at(battle, target) is WEATHERS["strong_winds"]:
        types = _without(types, "Flying")
    return matchup(move.type, types)


def _without(types: tuple[str, ...], ignored: str) -> tuple[str, ...]:
    return tuple(own for own in types if own != ignored)


def attack_dice(battle: Battle, user: Fighter, target: Fighter, move: Move) -> int:
    """The damage pool before criticals and defenses."""
    dice = sum(
        min(bonus.most, bonus.dice * MEASURES[bonus.per].of(battle, user, target)) for bonus in move.bonuses
    ) if move.bonuses else 0  # fmt: skip
    # A move with no attribute names its own pool, to which the user's type adds nothing.
    if move.damage_attribute:
        dice += attribute(target if "foe_attribute" in move.keywords else user, move.damage_attribute)
        dice += move.type in user.types
    terrain = terrain_at(battle, user)
    if move.type != terrain.saps and not (battle.places and f"sapped {move.type}" in effects_around(battle, user)):
        dice += move.power
    dice += (move.type == weather_at(battle, user).boosts) + (move.type == terrain.boosts)
    if marks := user.marks:
        if "helped" in marks:
            dice += marks["helped"].count
        if "charged" in marks and move.type == "Electric":
            dice += marks["charged"].count
    return dice


def defense_dice(battle: Battle, target: Fighter, move: Move) -> int:
    keywords, marks = move.keywords, target.marks
    dice = 0
    if "ignores_defense" not in keywords:
        stat = "defense" if move.category == "physical" or "hits_defense" in keywords else "special_defense"
        dice = defense(battle, target, stat, unchanged="ignores_changes" in keywords)
        if "covered" in marks and move.ranged and "sound" not in keywords:
            dice += marks["covered"].count
    if "quick_guard" in marks and move.priority > 0 and "pierces_shields" not in keywords:
        dice += SHIELD_STRENGTH
    return dice


def damage_roll(battle: Battle, user: Fighter, target: Fighter, move: Move, critical: bool) -> Roll:
    dice = attack_dice(battle, user, target, move) + CRITICAL_DICE * critical - defense_dice(battle, target, move)
    return prepare(user, "damage", dice if dice > 0 else 0, move.name)


def base_damage(net: int, edge: int) -> int:
    """The damage table: `net` successes against weaknesses less resistances."""
    return max(0, net + edge) if net else int(edge >= 0)


def is_protected(target: Fighter, move: Move) -> bool:
    return "protected" in target.marks and "pierces_shields" not in move.keywords


def final_damage(battle: Battle, user: Fighter, target: Fighter, move: Move, damage: int, hold_back: bool) -> int:
    """What is left after halving and flat reductions."""
    if hold_back or (user.ailments and _is_smitten_with(battle, user, target)):
        damage //= 2
    if is_protected(target, move):
        damage = 0 if move.set_damage else damage - SHIELD_STRENGTH
    damage -= move.type == weather_at(battle, target).dampens
    if "sound" not in move.keywords:
        damage -= is_screened(battle, target, _SCREEN_AGAINST[move.category])
    return max(0, damage)


def hp_floor(user: Fighter, target: Fighter, move: Move) -> int:
    """The HP below which this move cannot take the target."""
    if "spares_at_own_hp" in move.keywords:
        return user.hp
    return int("spares" in move.keywords or ("enduring" in target.marks and "pierces_shields" not in move.keywords))


def hits_substitute(target: Fighter, move: Move) -> bool:
    return "substitute" in target.marks and "sound" not in move.keywords


def _is_smitten_with(battle: Battle, user: Fighter, target: Fighter) -> bool:
    love = user.ailments.get("love")
    if love is None or "resists_love" in user.marks:
        return False
    return target.side == battle.fighters[love.source].side if love.source else target.side != user.side
