"""A position as the JSON that `royale script` prints."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from game.modes.contest import Contest
from game.modes.star.boss import BossBattle
from game.modes.star.state import StarBattle
from game.modes.unite.fog import event_view, is_seen, team_view
from game.modes.unite.state import UniteBattle
from game.play.moment import Entry
from game.play.narration import narrate
from game.rules.ailments import AILMENTS
from game.rules.events import Event, Rolled
from game.rules.fighter import Fighter
from game.rules.questions import Roll

_WITH_REQUIREMENT = ("accuracy", "evade", "clash")


def events_seen(entries: Iterable[Entry], team: str | None) -> list[Event]:
    return [event for entry in entries if (event := event_view(entry.event, entry.hidden_from, team))]


def position(battle: Contest, turn: str | None, entries: Iterable[Entry], team: str | None) -> dict[str, Any]:
    view, events = team_view(battle, team), events_seen(entries, team)
    seen = {key: fighter for key, fighter in battle.fighters.items() if is_seen(battle, team, fighter)}
    rolls = [event.roll for event in events if isinstance(event, Rolled) and event.who in seen]
    data: dict[str, Any] = {
        "round": view.round,
        "phase": view.phase,
        "turn": turn if turn in view.fighters else None,
        "winner": view.winner,
        "rolls": [_roll(roll) for roll in rolls if roll.kind != "initiative"],
        "pokemon": {key: _pokemon(view, fighter) for key, fighter in seen.items()},
    }
    if isinstance(view, StarBattle):
        lanes = [] if isinstance(view, BossBattle) else view.lanes
        data["lanes"] = [{"player": lane.player, "enemies": lane.enemies} for lane in lanes]
    elif isinstance(view, UniteBattle):
        dropped: Counter[str] = Counter()
        for pile in view.piles:
            dropped[pile.zone] += pile.points
        data |= {"score": view.score, "goals": view.goals, "dropped": dict(dropped)}
    return data | {"log": [line for event in events if (line := narrate(event, battle))]}


def _roll(roll: Roll) -> dict[str, Any]:
    needed = {"needed": roll.needed} if roll.kind in _WITH_REQUIREMENT else {}
    return {"kind": roll.kind, "by": roll.by, "dice": roll.dice} | needed


def _pokemon(battle: Contest, fighter: Fighter) -> dict[str, Any]:
    data = {
        "hp": fighter.hp,
        "max_hp": fighter.sheet.max_hp,
        "will": fighter.will,
        "actions": fighter.actions,
        "hits": fighter.hits,
        "fainted": fighter.fainted,
        "ailments": [name for name in AILMENTS if name in fighter.ailments],
    }
    return data | {"zone": fighter.zone, "points": fighter.points} if isinstance(battle, UniteBattle) else data
