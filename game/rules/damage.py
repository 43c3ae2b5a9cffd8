"""The arithmetic of damage. Nothing here changes the battle."""

from dataclasses import replace

from game.rules.battle import Battle
from game.rules.conditions import Scene
from game.rules.dice import prepare
from game.rules.fighter import Fighter
from game.rules.guards import VULNERABLE_DAMAGE, damage_guarded, dice_guarded, is_vulnerable
from game.rules.measures import MEASURES
from game.rules.modifiers import in_force, size, total
from game.rules.moves import Move
from game.rules.questions import Roll
from game.rules.stats import attribute, attribute_against, defense, is_changed, pain, without_raises
from game.rules.type_chart import matchup
from game.rules.weather import WEATHERS, effects_around, is_screened, terrain_at, weather_at, weather_rules

CRITICAL_DICE = 2
HARDER_BY = 2
_SCREEN_AGAINST = {"physical": "reflect", "special": "light_screen"}
_MATCHING = frozenset({"defends_as", "resists_as", "matchup_taken", "immune"})
_ON_STRIKER = frozenset({"damage_dice", "critical_dice", "painless", "unaware", "damage", "rolls_twice", "matchup"})
_ON_STRUCK = frozenset({"damage_dice_against", "no_critical_dice", "unaware", "damage_taken", *_MATCHING})


def effectiveness(battle: Battle, user: Fighter, target: Fighter, move: Move) -> int | None:
    """The target's weaknesses less its resistances to the move, or None if it is immune."""
    if "matchup" in user.hooks or (target.hooks and not _MATCHING.isdisjoint(target.hooks)):
        return _explained_edge(battle, user, target, move)[0]
    by_types = _by_types if move.second_type or move.harder_on else _by_one_type
    return by_types(battle, user, target, move, target.types)


def _explained_edge(battle: Battle, user: Fighter, target: Fighter, move: Move) -> tuple[int | None, list[Scene]]:
    if "no_immunity" not in target.states and (immunities := in_force(battle, target, "immune", user, move)):
        return None, immunities
    reasons = in_force(battle, target, "defends_as", user, move)
    edge = _by_types(battle, user, target, move, reasons[0].rule.clause.what if reasons else target.types)
    for scene in in_force(battle, target, "resists_as", user, move):
        lent = _by_types(battle, user, target, move, tuple(set(scene.rule.clause.what) - set(target.types)))
        if edge is not None and (lent is None or lent < 0):
            edge = lent and edge + lent
            reasons.append(scene)
    if edge is None:
        return None, reasons
    shifts = in_force(battle, user, "matchup", target, move, amount=edge)
    shifts += in_force(battle, target, "matchup_taken", user, move, amount=edge)
    return edge + sum(map(size, shifts)), reasons + shifts


def _by_types(battle: Battle, user: Fighter, target: Fighter, move: Move, types: tuple[str, ...]) -> int | None:
    if not (move.second_type or move.harder_on):
        return _by_one_type(battle, user, target, move, types)
    edge = HARDER_BY * (move.harder_on in types)
    for own in filter(None, (move.type, move.second_type)):
        if (part := _by_one_type(battle, user, target, replace(move, type=own), types)) is None:
            return None
        edge += part
    return edge


def _by_one_type(battle: Battle, user: Fighter, target: Fighter, move: Move, types: tuple[str, ...]) -> int | None:
    if "ignores_immunity" in move.keywords or "no_immunity" in target.states:
        return matchup(move.type, tuple(own for own in types if matchup(move.type, (own,)) is not None))
    marks = target.marks
    if move.type == "Ground" and "grounded" in target.states:
        types = _without(types, "Flying")
    if marks:
        if move.type == "Ground" and "grounded" in marks:
            types = _without(types, "Flying")
        elif (
            move.type == "Ground"
            and "floating" in marks
            and "grounded" not in target.states
            and "passes_wards" not in user.states
        ):
            return None
        if "exposed" in marks and marks["exposed"].source == user.id:
            if move.type in ("Normal", "Fighting"):
                types = _without(types, "Ghost")
            elif move.type == "Ghost":
                types = _without(types, "Normal")
    if move.type == "Psychic" and "all_seeing" in user.marks:
        types = _without(types, "Dark")
    if move.type in ("Electric", "Ice", "Rock") and weather_at(battle, target) is WEATHERS["strong_winds"]:
        types = _without(types, "Flying")
    return matchup(move.type, types)


def _without(types: tuple[str, ...], ignored: str) -> tuple[str, ...]:
    return tuple(own for own in types if own != ignored)


def spared_by(battle: Battle, user: Fighter, target: Fighter, move: Move, edge: int) -> list[Scene]:
    """The clauses by which the target takes no damage from a move that it is not immune to."""
    return in_force(battle, target, "no_damage", user, move, amount=edge) if "no_damage" in target.hooks else []


def damage_reasons(battle: Battle, user: Fighter, target: Fighter, move: Move, critical: bool) -> list[Scene]:
    """The clauses that change this hit's damage, for the log."""
    if _ON_STRIKER.isdisjoint(user.hooks) and _ON_STRUCK.isdisjoint(target.hooks):
        return []
    matched = "matchup" in user.hooks or not _MATCHING.isdisjoint(target.hooks)
    edge, reasons = (
        _explained_edge(battle, user, target, move) if matched else (effectiveness(battle, user, target, move), [])
    )
    if edge is None:
        return reasons
    hooks = [(user, "damage"), (target, "damage_taken")]
    if not move.set_damage:
        hooks += [(user, "damage_dice"), (target, "damage_dice_against"), (user, "rolls_twice")]
        hooks += [(user, "critical_dice"), (target, "no_critical_dice")] * critical
        hooks += [(user, "painless")] * bool(pain(user))
        hooks += [(one, "unaware") for one, two in ((user, target), (target, user)) if is_changed(two)]
    for bearer, hook in hooks:
        if hook in bearer.hooks:
            reasons += in_force(battle, bearer, hook, target if bearer is user else user, move, amount=edge)
    return reasons


def _shift(battle: Battle, user: Fighter, target: Fighter, move: Move, own: str, against: str) -> int:
    """The sum of one of the user's modifiers and one of the target's."""
    edge, shift = effectiveness(battle, user, target, move) or 0, 0
    if own in user.hooks:
        shift += total(battle, user, own, target, move, "", edge)
    if against in target.hooks:
        shift += total(battle, target, against, user, move, "", edge)
    return shift


def _power_in_weather(battle: Battle, user: Fighter, move: Move) -> int:
    terrain = terrain_at(battle, user)
    sapped = move.type == terrain.saps or f"sapped {move.type}" in effects_around(battle, user)
    weather = weather_rules(battle, user)
    return (
        (0 if sapped else move.power)
        + weather.boost_dice * (move.type == weather.boosts)
        + (move.type == terrain.boosts)
    )


def attack_dice(battle: Battle, user: Fighter, target: Fighter, move: Move) -> int:
    """The damage pool before criticals and defenses."""
    dice = 0
    for bonus in move.bonuses:
        dice += max(-bonus.most, min(bonus.most, bonus.dice * MEASURES[bonus.per].of(battle, user, target)))
    # A move with no attribute names its own pool, to which the user's type adds nothing.
    if move.damage_attribute:
        striker = target if "foe_attribute" in move.keywords else user
        if "unaware" in target.hooks and striker is not target:
            dice += attribute_against(striker, move.damage_attribute, True)
        else:
            dice += attribute(striker, move.damage_attribute)
        dice += move.type in user.types
    dice += _power_in_weather(battle, user, move) if battle.places or battle.weather else move.power
    if marks := user.marks:
        for name in ("helped", "cheered"):
            if name in marks:
                dice += marks[name].count
        if "charged" in marks and move.type == "Electric":
            dice += marks["charged"].count
    if "damage_dice" in user.hooks or "damage_dice_against" in target.hooks:
        dice += _shift(battle, user, target, move, "damage_dice", "damage_dice_against")
    return dice


def defense_dice(battle: Battle, target: Fighter, move: Move, unaware: bool = False) -> int:
    keywords, marks = move.keywords, target.marks
    dice = 0
    if "ignores_defense" not in keywords:
        stat = "defense" if move.category == "physical" or "hits_defense" in keywords else "special_defense"
        met = without_raises(target) if "ignores_raises" in keywords else target
        dice = defense(battle, met, stat, unchanged=unaware or "ignores_changes" in keywords)
        if "covered" in marks and move.ranged and keywords.isdisjoint(("sound", "ignores_cover")):
            dice += marks["covered"].count
    return dice + dice_guarded(target, move) if marks else dice


def damage_roll(battle: Battle, user: Fighter, target: Fighter, move: Move, critical: bool) -> Roll:
    hooks = user.hooks
    dice = attack_dice(battle, user, target, move) - defense_dice(battle, target, move, "unaware" in hooks)
    critical = critical and not (user.ailments and is_disarmed_by_love(battle, user, target))
    if critical and not (
        "no_critical_dice" in target.hooks and in_force(battle, target, "no_critical_dice", user, move)
    ):
        dice += CRITICAL_DICE + (total(battle, user, "critical_dice", target, move) if "critical_dice" in hooks else 0)
    painless = "painless" in hooks and bool(in_force(battle, user, "painless", target, move))
    return prepare(
        user, "damage", dice if dice > 0 else battle.rule_set.least_damage_dice, move.name, painless=painless
    )


def rolls_twice(battle: Battle, user: Fighter, target: Fighter, move: Move) -> bool:
    return "rolls_twice" in user.hooks and bool(in_force(battle, user, "rolls_twice", target, move))


def base_damage(net: int, edge: int) -> int:
    """The damage table: `net` successes against weaknesses less resistances."""
    return max(0, net + edge) if net else int(edge >= 0)


def final_damage(battle: Battle, user: Fighter, target: Fighter, move: Move, damage: int, hold_back: bool) -> int:
    """What is left after halving and flat reductions."""
    if hold_back or (user.ailments and _is_smitten_with(battle, user, target)):
        damage //= 2
    if "damage" in user.hooks or "damage_taken" in target.hooks:
        damage += _shift(battle, user, target, move, "damage", "damage_taken")
    if target.marks:
        damage += VULNERABLE_DAMAGE * is_vulnerable(target, move)
        damage -= damage_guarded(target, move, damage)
    if battle.places or battle.weather:
        damage -= move.type == weather_at(battle, target).dampens and "undampened" not in move.keywords
    if battle.screens(target) and move.keywords.isdisjoint(("sound", "ignores_screens")):
        damage -= is_screened(battle, target, _SCREEN_AGAINST[move.category])
        damage -= is_screened(battle, target, "aurora_veil")
    return max(0, damage)


def hp_floor(user: Fighter, target: Fighter, move: Move) -> int:
    """The HP below which this move cannot take the target."""
    if "spares_at_own_hp" in move.keywords:
        return user.hp
    return int("spares" in move.keywords or ("enduring" in target.marks and "pierces_shields" not in move.keywords))


def hits_substitute(target: Fighter, move: Move) -> bool:
    return "substitute" in target.marks and "sound" not in move.keywords and "ignores_substitute" not in move.keywords


def is_disarmed_by_love(battle: Battle, user: Fighter, target: Fighter) -> bool:
    """Whether its moves have no added effects or critical dice against this one."""
    return battle.rule_set.deep_love and target is not user and _is_smitten_with(battle, user, target)


def _is_smitten_with(battle: Battle, user: Fighter, target: Fighter) -> bool:
    love = user.ailments.get("love")
    if love is None or "resists_love" in user.marks:
        return False
    return target.side == battle.fighters[love.source].side if love.source else target.side != user.side
