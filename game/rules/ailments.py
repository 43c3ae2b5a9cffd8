"""Catching ailments, and being rid of them."""

from dataclasses import replace

from game.rules.battle import Battle
from game.rules.conditions import Scene
from game.rules.dice import prepare, roll_pool, throw
from game.rules.events import Afflicted, Cured, Note
from game.rules.fighter import Condition, Fighter
from game.rules.modifiers import cue, in_force, tell, total, touch
from game.rules.moves import AGAINST_FOES, Move
from game.rules.next_action import begin_action
from game.rules.questions import Roll
from game.rules.stats import attribute, pool
from game.rules.table import Table
from game.rules.weather import ground_rules, is_screened, stands_on, weather_at, weather_rules

AILMENTS = {
    "burn1": "Burn 1",
    "burn2": "Burn 2",
    "burn3": "Burn 3",
    "poison": "Poisoned",
    "bad_poison": "Badly poisoned",
    "paralysis": "Paralysed",
    "frozen": "Frozen",
    "sleep": "Asleep",
    "confused": "Confused",
    "love": "In love",
    "flinch": "Flinched",
    "disabled": "Disabled",
    "blocked": "Blocked",
}
BURNS = ("burn1", "burn2", "burn3")
POISONS = ("poison", "bad_poison")
ICE_BREAKERS = frozenset({"Fire", "Fighting", "Rock", "Steel"})
RESTING = "resting"

_IMMUNE_TYPES = {
    **dict.fromkeys(BURNS, ("Fire",)),
    **dict.fromkeys(POISONS, ("Poison", "Steel")),
    "paralysis": ("Electric",),
    "frozen": ("Ice",),
}
_WORSE = {"poison": "bad_poison", "burn1": "burn2", "burn2": "burn3"}
_ROUNDS = {"confused": 5, "flinch": 1}
_WARDED_OFF = frozenset({*BURNS, *POISONS, "paralysis", "frozen", "sleep", "confused"})
_CURED_BY_ROLLS = {"burn": BURNS, "sleep": ("sleep",)}
_SUCCESSES_TO_CURE = {"burn1": 4, "burn2": 6, "burn3": 8, "sleep": 5}
_SUCCESSES_TO_RESIST = 2


def degree_held(fighter: Fighter, degrees: tuple[str, ...]) -> str | None:
    for degree in degrees:
        if degree in fighter.ailments:
            return degree
    return None


def _wards(battle: Battle, fighter: Fighter, ailment: str, source: Fighter | None) -> list[Scene]:
    if "ward" not in fighter.hooks or (source and source is not fighter and "passes_wards" in source.states):
        return []
    return in_force(battle, fighter, "ward", source, what=ailment)


def _is_immune(battle: Battle, fighter: Fighter, ailment: str, source: Fighter | None) -> bool:
    for own in _IMMUNE_TYPES.get(ailment, ()):
        if own in fighter.types and "no_immunity" not in fighter.states:
            return True
    return "ward" in fighter.hooks and bool(_wards(battle, fighter, ailment, source))


def can_catch(battle: Battle, fighter: Fighter, ailment: str, source: Fighter | None = None) -> bool:
    weather = weather_rules(battle, fighter)
    if ailment in weather.prevents or (ailment == "flinch" and "flinched" in fighter.marks):
        return False
    forced = (
        source
        and "inflicts_anyway" in source.hooks
        and in_force(battle, source, "inflicts_anyway", fighter, what=ailment)
    )
    if not forced and _is_immune(battle, fighter, ailment, source):
        return False
    if ailment == "blocked":
        return not weather.scatters
    if ailment == "love" and source and {source.sheet.gender, fighter.sheet.gender} != {"female", "male"}:
        return False
    if ailment == "sleep" and stands_on(battle, fighter, "electric_terrain"):
        return False
    passes = source and "passes_safeguard" in source.states
    if ailment in _WARDED_OFF and not passes and is_screened(battle, fighter, "safeguard"):
        return False
    return not stands_on(battle, fighter, "misty_terrain") or bool(source and "passes_wards" in source.states)


def impose(fighter: Fighter, ailment: str, source: str = "", rounds: int = 0, detail: str = "") -> bool:
    """Give the ailment, immune or not, and say if that changed anything. Of two degrees, the higher is kept."""
    degrees = BURNS if ailment in BURNS else POISONS if ailment in POISONS else (ailment,)
    if held := degree_held(fighter, degrees):
        if degrees.index(held) >= degrees.index(ailment):
            return False
        # The first to inflict it keeps the credit (U7).
        fighter.ailments[ailment] = fighter.ailments.pop(held)
        return True
    if ailment == "disabled":
        detail = fighter.last_move
    fighter.ailments[ailment] = Condition(rounds or _ROUNDS.get(ailment, 0), source=source, detail=detail)
    return True


def _on_top(fighter: Fighter, ailment: str) -> str:
    """At least one degree above the burn or poison that it has."""
    for degrees in (BURNS, POISONS):
        if ailment in degrees and (held := degree_held(fighter, degrees)):
            return max(ailment, _WORSE.get(held, held), key=degrees.index)
    return ailment


def inflict(
    battle: Battle, table: Table, fighter: Fighter, ailment: str, source: Fighter | None = None, rounds: int = 0
) -> None:
    if source and "worsens" in source.hooks and (worse := _WORSE.get(ailment)):
        ailment = worse if tell(table, in_force(battle, source, "worsens", fighter, what=ailment)) else ailment
    if fighter.ailments and battle.rule_set.ailments_worsen:
        ailment = _on_top(fighter, ailment)
    if not can_catch(battle, fighter, ailment, source):
        tell(table, _wards(battle, fighter, ailment, source))
        table.emit(Note(fighter.id, f"{fighter.name} is not affected ({AILMENTS[ailment]})."))
    elif impose(fighter, ailment, source.id if source else "", rounds):
        if source and "inflicts_anyway" in source.hooks and _is_immune(battle, fighter, ailment, source):
            tell(table, in_force(battle, source, "inflicts_anyway", fighter, what=ailment))
        table.emit(Afflicted(fighter.id, ailment))
        if ailment == "flinch" and battle.rule_set.flinches_once:
            fighter.marks["flinched"] = Condition(rounds=1)
        if "afflicted" in fighter.hooks:
            cue(battle, fighter, "afflicted", source, what=ailment)
        if "watchful" in fighter.hooks:
            touch(battle, fighter)
    else:
        table.emit(Note(fighter.id, f"{fighter.name} has that already ({AILMENTS[ailment]})."))


def cure(table: Table, fighter: Fighter, ailment: str) -> None:
    if fighter.ailments.pop(ailment, None):
        table.emit(Cured(fighter.id, ailment))


def curable(fighter: Fighter, kind: str) -> str | None:
    """The ailment of this kind, burn or sleep, that its own rolls can end."""
    held = degree_held(fighter, _CURED_BY_ROLLS.get(kind, ()))
    return None if held is None or fighter.ailments[held].detail == RESTING else held


def cure_roll(battle: Battle, fighter: Fighter, ailment: str) -> Roll:
    asleep = ailment == "sleep"
    dice = attribute(fighter, "insight") if asleep else pool(fighter, "dexterity", "athletic")
    goal = _SUCCESSES_TO_CURE[ailment] - (0 if asleep else weather_at(battle, fighter).burn_relief)
    if asleep and "waking" in fighter.hooks:
        goal += total(battle, fighter, "waking")
    about = "waking up" if asleep else "putting out the burn"
    return prepare(fighter, "cure", dice, about, max(0, goal - fighter.ailments[ailment].count), action=True)


def try_to_cure(battle: Battle, table: Table, fighter: Fighter, ailment: str) -> None:
    """One action's roll towards the successes that end a burn or sleep."""
    fighter.actions += 1
    begin_action(battle, fighter)
    if fighter.hooks:
        tell(table, in_force(battle, fighter, "waking") if ailment == "sleep" else ())
        touch(battle, fighter)
    first = cure_roll(battle, fighter, ailment)
    net = throw(battle, table, lambda: cure_roll(battle, fighter, ailment) if ailment in fighter.ailments else first)
    missing = (first.needed or 0) - net
    if missing <= 0:
        cure(table, fighter, ailment)
        if ailment == "sleep" and battle.rule_set.wakes_groggy:
            fighter.marks["groggy"] = Condition(rounds=1)
    elif held := fighter.ailments.get(ailment):
        fighter.ailments[ailment] = replace(held, count=held.count + net)
        table.emit(Note(fighter.id, f"{fighter.name} is still {first.about}: {missing} more to go."))
        if ailment == "sleep":
            cue(battle, fighter, "sleeping_on")


def resist_for_the_round(battle: Battle, table: Table, fighter: Fighter) -> None:
    _resist(battle, table, fighter, "confused", _SUCCESSES_TO_RESIST, "round")
    if not battle.rule_set.deep_love:
        _resist(battle, table, fighter, "love", battle.rule_set.successes_against_love, "round")


def resist_for_the_move(battle: Battle, table: Table, fighter: Fighter, move: Move) -> None:
    """Where Love is resisted turn by turn, the roll is made only when it can matter."""
    if battle.rule_set.deep_love and move.target in AGAINST_FOES:
        _resist(battle, table, fighter, "love", battle.rule_set.successes_against_love, "turn")


def _resist(battle: Battle, table: Table, fighter: Fighter, ailment: str, needed: int, span: str) -> None:
    about = "confusion" if ailment == "confused" else ailment
    if ailment not in fighter.ailments:
        return
    if roll_pool(battle, table, fighter, "cure", attribute(fighter, "insight"), about, needed) >= needed:
        fighter.marks[f"resists_{ailment}"] = Condition(rounds=1, detail=span)
        table.emit(Note(fighter.id, f"{fighter.name} shakes off its {about} for this {span}."))


def is_held_by(fighter: Fighter, holder: Fighter) -> bool:
    return "blocked" in fighter.ailments and fighter.ailments["blocked"].source == holder.id


def let_go(battle: Battle, table: Table, holder: Fighter) -> None:
    held = battle.fighters[holder.marks.pop("grappling").source]
    table.emit(Note(holder.id, f"{holder.name} is no longer grappling."))
    if is_held_by(held, holder):
        cure(table, held, "blocked")


def end_empty_grapple(battle: Battle, table: Table, holder: Fighter) -> None:
    if "grappling" in holder.marks and not is_held_by(battle.fighters[holder.marks["grappling"].source], holder):
        let_go(battle, table, holder)


def end_lapsed(battle: Battle, table: Table, fighter: Fighter) -> None:
    """End what cannot last where it now stands. A Block with no duration needs its maker in reach."""
    if "sleep" in fighter.ailments and stands_on(battle, fighter, "electric_terrain"):
        cure(table, fighter, "sleep")
    if ground_rules(battle, fighter).cures:
        for ailment in list(fighter.ailments):
            cure(table, fighter, ailment)
    held = fighter.ailments.get("blocked")
    if held and held.source:
        out_of_reach = not held.rounds and battle.fighters.get(held.source) not in battle.in_reach(fighter)
        if out_of_reach or weather_at(battle, fighter).scatters:
            cure(table, fighter, "blocked")
