"""What a Pokémon's clauses make of it for as long as they hold: its states, stats, types and moves."""

from dataclasses import replace
from typing import Any, TypeVar, cast

from game.rules.ailments import can_catch, cure, impose
from game.rules.battle import Battle
from game.rules.conditions import Scene, holds
from game.rules.events import Afflicted, Note
from game.rules.fighter import STRUGGLES, Fighter
from game.rules.modifiers import cue, in_force, size, wording
from game.rules.moves import Category, Keyword, Move, Variant
from game.rules.stat_changes import as_received
from game.rules.stats import CHANGEABLE
from game.rules.table import Table
from game.rules.traits import ALTERING, Rule

_HELD = "by a trait"
_Part = TypeVar("_Part", Move, Variant)


def restate(battle: Battle, table: Table, fighter: Fighter) -> None:
    """Work it all out afresh, and tell the table of what is new."""
    before, hooks = fighter.states, fighter.hooks
    lines = _ignored(battle, fighter) if "ignores" in hooks else []
    if not (lines or fighter.standing or fighter.boosts or ("standing" in hooks and _any_holds(battle, fighter))):
        return
    # Each stage's conditions may read what the stages before it have made.
    fighter.states, fighter.cast_types = (), ()
    for rule in hooks.get("state", ()):
        if not rule.clause.when:
            _add_states(fighter, rule)
    if "types" in hooks or "main_type" in hooks:
        lines += _cast_types(battle, fighter)
    if "state" in hooks:
        scenes, fighter.states = in_force(battle, fighter, "state"), ()
        for scene in scenes:
            _add_states(fighter, scene.rule)
            lines.append(wording(scene, 0))
    if "stat" in hooks or fighter.boosts:
        lines += _boost(battle, fighter)
    for line in lines:
        if line not in fighter.standing:
            table.emit(Note(fighter.id, line))
    fighter.standing = tuple(lines)
    if before or fighter.states:
        _follow_states(battle, table, fighter, before)


def _add_states(fighter: Fighter, rule: Rule) -> None:
    for word in rule.clause.what:
        if word not in fighter.states:
            fighter.states += (word,)


def _ignored(battle: Battle, fighter: Fighter) -> list[str]:
    laid = {rule.trait.name for rule in fighter.hooks.get("all", ())}
    scenes = in_force(battle, fighter, "ignores") if laid else []
    return [wording(scene, 0) for scene in scenes if not laid.isdisjoint(scene.rule.clause.what)]


def _any_holds(battle: Battle, fighter: Fighter) -> bool:
    for rule in fighter.hooks["standing"]:  # noqa: SIM110 - `any` takes three times as long
        if not rule.clause.when or holds(Scene(battle, fighter, rule)):
            return True
    return False


def _cast_types(battle: Battle, fighter: Fighter) -> list[str]:
    scenes = in_force(battle, fighter, "types") + in_force(battle, fighter, "main_type")
    for scene in scenes:
        kept = fighter.types[1:] if scene.rule.clause.hook == "main_type" else ()
        fighter.cast_types = tuple(dict.fromkeys(scene.rule.clause.what + kept))
    return [wording(scene, 0) for scene in scenes]


def _boost(battle: Battle, fighter: Fighter) -> list[str]:
    boosts: dict[str, int] = {}
    lines = []
    for gain in fighter.gains:
        boosts[gain.stat] = boosts.get(gain.stat, 0) + gain.amount
    for scene in in_force(battle, fighter, "stat"):
        if not (wanted := size(scene)):
            continue
        lines.append(line := wording(scene, wanted))
        for stat in scene.rule.clause.what:
            received = stat in CHANGEABLE
            amount, reasons = as_received(battle, fighter, stat, wanted, scene.owner) if received else (wanted, [])
            boosts[stat] = boosts.get(stat, 0) + amount
            for reason in reasons:
                lines.append(wording(reason, size(reason)))
            moment = "lowered" if amount < 0 else "risen"
            if moment in fighter.hooks and amount and received and line not in fighter.standing:
                cue(battle, fighter, moment, scene.owner, None, stat, amount)
    fighter.boosts = {stat: amount for stat, amount in boosts.items() if amount} if 0 in boosts.values() else boosts
    return list(dict.fromkeys(lines)) if len(lines) > 1 else lines


def _follow_states(battle: Battle, table: Table, fighter: Fighter, before: tuple[str, ...]) -> None:
    states, block = fighter.states, fighter.ailments.get("blocked")
    if "blocked" in states and can_catch(battle, fighter, "blocked"):
        if impose(fighter, "blocked", detail=_HELD):
            table.emit(Afflicted(fighter.id, "blocked"))
    elif block and block.detail == _HELD:
        cure(table, fighter, "blocked")
    if "half_will" not in states:
        fighter.release_will()
    elif "half_will" not in before:
        fighter.withheld_will = fighter.will - fighter.will // 2
        fighter.will //= 2


def alter_moves(battle: Battle, fighter: Fighter) -> None:
    fighter.moves, fighter.struggles = fighter.sheet.moves, STRUGGLES
    if "altering" in fighter.hooks:
        fighter.moves = tuple([altered(battle, fighter, move)[0] for move in fighter.moves])
        fighter.struggles = tuple([altered(battle, fighter, move)[0] for move in STRUGGLES])


def altered(battle: Battle, fighter: Fighter, move: Move) -> tuple[Move, list[Scene]]:
    """The move as this Pokémon uses it, and the clauses that make it so."""
    reasons = []
    for hook in ALTERING:
        for scene in in_force(battle, fighter, hook, None, move) if hook in fighter.hooks else ():
            reasons.append(scene)
            what = scene.rule.clause.what
            if hook == "move_type":
                move = replace(move, type=what[0])
            elif hook == "priority":
                move = replace(move, priority=move.priority + size(scene))
            elif hook == "reaction":
                move = _as_reaction(move, size(scene))
            elif hook in ("power", "reduced_accuracy"):
                move = _shifted(move, hook, size(scene))
            elif hook == "keyword":
                move = replace(move, keywords=move.keywords | set(cast(tuple[Keyword, ...], what)))
            else:
                attribute = move.damage_attribute and ("special" if what[0] == "special" else "strength")
                move = replace(move, category=cast(Category, what[0]), damage_attribute=attribute)
    return move, reasons


def _as_reaction(move: Move, speed: int) -> Move:
    """A negative speed is a Late Reaction. The move stays whatever kind of Reaction it was as well."""
    late = max(move.also_late, -move.priority, -speed)
    early = max(move.priority, speed, 0)
    return replace(move, priority=early or -late, also_late=late if early else 0)


def _shifted(move: Move, number: str, by: int) -> Move:
    def shift(part: _Part) -> _Part:
        value = getattr(part, number)
        changes: dict[str, Any] = {} if value is None else {number: max(0, value + by)}
        return replace(part, **changes)

    return replace(shift(move), variants=tuple(map(shift, move.variants)))


def alteration(battle: Battle, fighter: Fighter, move: Move) -> tuple[Move, list[Scene]]:
    """For a move about to be used: its own are altered already, and a borrowed one is altered now."""
    for own, written in zip(fighter.moves + fighter.struggles, fighter.sheet.moves + STRUGGLES, strict=True):
        if own.name == move.name and own.category == move.category:
            return move, altered(battle, fighter, written)[1]
    return altered(battle, fighter, move)
