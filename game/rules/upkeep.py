"""What befalls the Pokémon on the field as a round starts and as it ends."""

from dataclasses import replace

from game.rules.ailments import (
    BURNS,
    ICE_BREAKERS,
    POISONS,
    cure,
    degree_held,
    inflict,
    resist_for_the_round,
)
from game.rules.battle import Battle
from game.rules.commitments import end_rampage
from game.rules.damage import attack_dice, base_damage
from game.rules.dice import prepare, roll_plain, roll_pool, throw
from game.rules.effects.field import end_unheld_screens
from game.rules.events import Cured, Note
from game.rules.fighter import Condition, Fighter
from game.rules.health import drain, heal_within, hurt
from game.rules.marks import LABELS
from game.rules.stats import attribute, known_moves
from game.rules.table import Table
from game.rules.triggers import happen
from game.rules.weather import WEATHERS, effects_around, stands_on, weather_at, weather_rules
from game.rules.will import collapse_exhausted

_STRAINED_UP_TO = 4
_SUCCESSES_TO_BEAR = 2
_STRAIN_DAMAGE = 2


def start_round(battle: Battle, table: Table) -> None:
    fighting = battle.active()
    for fighter in fighting:
        if fighter.marks.pop("drowsy", None):
            inflict(battle, table, fighter, "sleep")
        if fighter.ailments:
            resist_for_the_round(battle, table, fighter)
        if battle.weather or battle.places:
            _bear_weather(battle, table, fighter)
    happen(battle, table, fighting, "round_start")


def _bear_weather(battle: Battle, table: Table, fighter: Fighter) -> None:
    weather = weather_rules(battle, fighter)
    if not (weather.strains and fighter.hp) or weather.boosts in fighter.types:
        return
    dice, cause = attribute(fighter, weather.strains), f"the {weather.label.lower()}"
    painless = weather.strains == "vitality"
    if dice <= _STRAINED_UP_TO:
        net = throw(battle, table, lambda: prepare(fighter, "cure", dice, cause, _SUCCESSES_TO_BEAR, painless=painless))
        if net < _SUCCESSES_TO_BEAR:
            hurt(battle, table, fighter, _STRAIN_DAMAGE, cause, kind="weather")


def end_round(battle: Battle, table: Table) -> None:
    """Everything after the Low Priority moves. Whoever faints here is left for the battle type to settle."""
    fighting = battle.active()
    for stage in (_weather, _burn, _poison, _lingering_damage, _healing, _break_ice, end_rampage):
        # Most have nothing on them, and then only what is around them can touch them.
        everyone = stage in (_weather, _healing) and (battle.weather or battle.places)
        for fighter in fighting:
            if (everyone or fighter.ailments or fighter.marks) and fighter.hp:
                stage(battle, table, fighter)
    happen(battle, table, fighting, "round_end")
    happen(battle, table, fighting, "expiring")
    if battle.exhausted and not battle.rule_set.exhaustion_waits:
        collapse_exhausted(battle, table)
    _tick_durations(battle, table, [fighter for fighter in fighting if fighter.hp])


def _weather(battle: Battle, table: Table, fighter: Fighter) -> None:
    weather = weather_at(battle, fighter)
    if weather.hurts_all_but and not any(own in weather.hurts_all_but for own in fighter.types):
        hurt(battle, table, fighter, 1, f"the {weather.label.lower()}", kind="weather")
    if weather.ignites and roll_plain(battle, table, fighter, "chance", weather.ignites, "the flames"):
        held = degree_held(fighter, BURNS)
        inflict(battle, table, fighter, BURNS[min(2, BURNS.index(held) + 1)] if held else BURNS[0])


def _burn(battle: Battle, table: Table, fighter: Fighter) -> None:
    if fighter.ailments and (burn := degree_held(fighter, BURNS)):
        _suffer(battle, table, fighter, burn, BURNS.index(burn) + 1, "its burn")


def _poison(battle: Battle, table: Table, fighter: Fighter) -> None:
    if fighter.ailments and (poison := degree_held(fighter, POISONS)):
        _suffer(battle, table, fighter, poison, battle.rule_set.poison_damage, "poison")


def _suffer(battle: Battle, table: Table, fighter: Fighter, ailment: str, damage: int, cause: str) -> None:
    held = fighter.ailments[ailment]
    if ailment in (BURNS[-1], POISONS[-1]) and battle.rule_set.festering:
        fighter.ailments[ailment] = replace(held, grown=held.grown + battle.rule_set.festering)
    hurt(battle, table, fighter, damage + held.grown, cause, held.source, kind=ailment)


def _lingering_damage(battle: Battle, table: Table, fighter: Fighter) -> None:
    for name in ("trapped", "seeded"):
        mark = fighter.marks.get(name)
        if mark and fighter.hp and (damage := roll_plain(battle, table, fighter, "damage", mark.count, mark.detail)):
            lost = hurt(battle, table, fighter, damage, mark.detail, mark.source, kind="lingering")
            if name == "seeded" and (sower := battle.fighters[mark.source]) in battle.in_reach(fighter):
                drain(battle, table, sower, fighter, lost)


def _healing(battle: Battle, table: Table, fighter: Fighter) -> None:
    if stands_on(battle, fighter, "grassy_terrain"):
        made = effects_around(battle, fighter).get("terrain")
        if made is None or battle.fighters[made.source].side == fighter.side:
            heal_within(table, fighter, 1)


def _break_ice(battle: Battle, table: Table, fighter: Fighter) -> None:
    """A frozen Pokémon turns its best move on the ice."""
    ice = fighter.ailments.get("frozen")
    if ice is None:
        return
    ice_hp, ice_defense = weather_rules(battle, fighter).ice
    attacks = [move for move in known_moves(fighter) if move.damaging]
    cracked = ice_hp
    if not any(move.type in ICE_BREAKERS or "thaws" in move.keywords for move in attacks):
        best = max(attack_dice(battle, fighter, fighter, move) for move in attacks)
        dice = max(battle.rule_set.least_damage_dice, best - ice_defense)
        cracked = ice.count + base_damage(roll_pool(battle, table, fighter, "damage", dice, "the ice"), 0)
    if cracked >= ice_hp:
        cure(table, fighter, "frozen")
    elif "frozen" in fighter.ailments:
        fighter.ailments["frozen"] = replace(ice, count=cracked)
        table.emit(Note(fighter.id, f"The ice round {fighter.name} has {ice_hp - cracked} HP left."))


def _tick_durations(battle: Battle, table: Table, fighting: list[Fighter]) -> None:
    for fighter in fighting:
        fighter.rounds_out += fighter.ready
        if fighter.ailments:
            for ailment in _tick(fighter.ailments):
                table.emit(Cured(fighter.id, ailment))
        if fighter.marks:
            _tick(fighter.marks)
    for place, effects in list(battle.places.items()):
        for key, ended in _tick(effects).items():
            label = WEATHERS[ended.detail].label if ended.detail in WEATHERS else LABELS.get(key, ended.detail)
            table.emit(Note("", f"{label} ends.", place))
        if not effects:
            del battle.places[place]
    for fighter in fighting:
        if fighter.marks or battle.places:
            end_unheld_screens(battle, table, fighter)


def _tick(conditions: dict[str, Condition]) -> dict[str, Condition]:
    """Count a round off each, and return those that end."""
    ended = {}
    for key, held in list(conditions.items()):
        if held.rounds == 1:
            ended[key] = conditions.pop(key)
        elif held.rounds:
            conditions[key] = Condition(held.rounds - 1, held.count, held.source, held.detail, held.grown)
    return ended
