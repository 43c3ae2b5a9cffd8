"""The Storyteller's overrides. They set values: none is damage, movement or an action."""

from dataclasses import fields

from game.modes.commands import Adjust, Override
from game.modes.contest import Contest
from game.rules.ailments import AILMENTS, impose
from game.rules.badge import worn_out
from game.rules.events import Note
from game.rules.fighter import MAX_ACTIONS, Fighter
from game.rules.health import knock_out
from game.rules.stat_changes import drop_gains
from game.rules.stats import CHANGEABLE, MAX_CHANGE, find_move
from game.rules.table import Table
from game.rules.weather import CLEAR, WEATHERS

MOST_BADGE = 10
MOST_POINTS = 9999
MOST_GIFT = 10
_NUMBERS = {"hp": "HP", "will": "Will", "actions": "actions", "hits": "hits", "badge": "badge", "points": "points"}


def limits(battle: Contest, fighter: Fighter) -> dict[str, range]:
    """The numbers that can be set on this Pokémon, and to what."""
    sheet = fighter.sheet
    found = {"hp": range(sheet.max_hp + 1), "will": range(sheet.max_will + 1), "actions": range(MAX_ACTIONS + 1)}
    if fighter.badge:
        found |= {"hits": range(battle.rules.hit_limit + 2), "badge": range(1, MOST_BADGE + 1)}
    elif fighter.home:
        found["points"] = range(MOST_POINTS + 1)
    return found


def override_refusal(battle: Contest, fighter: Fighter, command: Override) -> str | None:
    allowed = limits(battle, fighter)
    for name, label in _NUMBERS.items():
        value = getattr(command, name)
        if value is not None and name not in allowed:
            return f"{fighter.name} has no {label} to set."
        if value is not None and value not in allowed[name]:
            return f"{fighter.name}'s {label} must be from {allowed[name][0]} to {allowed[name][-1]}."
    placed = command.zone is not None or command.lane is not None
    if fighter.fainted and not command.hp and (placed or command.points or command.ailments):
        return f"{fighter.name} has fainted: give it HP first."
    if unknown := set(command.ailments or ()) - AILMENTS.keys():
        return f"There is no ailment called {min(unknown)}."
    for stat, amount in (command.changes or {}).items():
        if stat not in CHANGEABLE or abs(amount) > MAX_CHANGE:
            return f"A stat change is at most {MAX_CHANGE} either way, on one of: {', '.join(CHANGEABLE)}."
    if command.allow is not None and find_move(fighter, command.allow) is None:
        return f"{fighter.name} does not know {command.allow}."
    return None


def override(battle: Contest, table: Table, fighter: Fighter, command: Override) -> None:
    was_conscious = not fighter.fainted
    said = []
    for name, label in _NUMBERS.items():
        if (value := getattr(command, name)) is not None:
            # A foe's HP and Will are not the table's to know.
            said.append(f"{label} {value - getattr(fighter, name):+}" if name in ("hp", "will") else f"{label} {value}")
            setattr(fighter, name, value)
    if command.ailments is not None:
        fighter.ailments = {name: held for name, held in fighter.ailments.items() if name in command.ailments}
        for ailment in command.ailments:
            impose(fighter, ailment)
        said.append(", ".join(AILMENTS[name] for name in fighter.ailments) or "no ailments")
    for stat, amount in (command.changes or {}).items():
        fighter.raises.pop(stat, None)
        fighter.falls.pop(stat, None)
        drop_gains(fighter, stat=stat)
        if amount:
            (fighter.raises if amount > 0 else fighter.falls)[stat] = abs(amount)
        said.append(f"{stat.replace('_', ' ')} {amount:+}")
    if command.allow is not None:
        fighter.used = tuple(name for name in fighter.used if name != command.allow)
        fighter.used_up = tuple(name for name in fighter.used_up if name != command.allow)
        said.append(f"may use {command.allow} again")
    if said:
        table.emit(Note(fighter.id, f"The Storyteller sets {fighter.name}: {'; '.join(said)}."))

    if not was_conscious and fighter.hp:
        fighter.hits = min(fighter.hits, battle.rules.hit_limit)
        battle.falls = tuple(fall for fall in battle.falls if fall.who != fighter.id)
    elif was_conscious and (fighter.fainted or worn_out(battle.rules, fighter.badge, fighter.hits)):
        knock_out(battle, fighter)


def adjust_refusal(command: Adjust) -> str | None:
    if command.weather and command.weather not in WEATHERS:
        return f"There is no weather called {command.weather}."
    if any(abs(gift or 0) > MOST_GIFT for gift in (command.extra_dice, command.extra_successes)):
        return f"A roll can gain or lose {MOST_GIFT} at most."
    return None


def adjust(battle: Contest, table: Table, command: Adjust) -> None:
    if command.weather is not None:
        battle.weather = command.weather
        weather = WEATHERS.get(command.weather, CLEAR)
        for effects in battle.places.values():
            effects.pop("terrain" if weather.terrain else "weather", None)
        announce(table, f"the weather to {weather.label}")
    if command.extra_dice is not None:
        battle.extra_dice = command.extra_dice
        announce(table, f"{command.extra_dice:+} dice on the next roll")
    if command.extra_successes is not None:
        battle.extra_successes = command.extra_successes
        announce(table, f"{command.extra_successes:+} successes on the next roll")
    if command.rules is not None:
        for rule in fields(command.rules):
            if (value := getattr(command.rules, rule.name)) != getattr(battle.rules, rule.name):
                announce(table, f"the house rule “{rule.name.replace('_', ' ')}” to {str(value).lower()}")
        battle.rules = command.rules
        apply_house_rules(battle)
        for fighter in battle.fighters.values():
            if fighter.hp and worn_out(battle.rules, fighter.badge, fighter.hits):
                knock_out(battle, fighter)


def apply_house_rules(battle: Contest) -> None:
    """Pain is reckoned from a Pokémon alone, so each carries the rule."""
    rule = battle.rules.pain_at_one_hp
    for fighter in [one for one in battle.fighters.values() if one.pain_at_one_hp != rule]:
        battle.to_change(fighter.id).pain_at_one_hp = rule


def announce(table: Table, change: str) -> None:
    table.emit(Note("", f"The Storyteller sets {change}."))
