"""The marks that Shield moves leave, and what each keeps out."""

from dataclasses import dataclass

from game.rules.fighter import Fighter
from game.rules.moves import Move
from game.rules.stats import find_move

SHIELD_STRENGTH = 3
VULNERABLE_DAMAGE = 2


@dataclass(frozen=True, slots=True)
class Guard:
    dice: int = 0  # off an attack's pool
    damage: int = 0
    stops_set_damage: bool = False
    stops_support: bool = False
    stops_effects: bool = False  # those that an attack adds
    reactions_only: bool = False  # it meets no move but a Reaction or a Late Reaction
    priority_only: bool = False  # of attacks, it meets only those with Priority
    lasts: bool = False  # otherwise the first move that it meets uses it up

    def meets(self, move: Move) -> bool:
        if self.reactions_only and not move.priority:
            return False
        if not move.damaging:
            return self.stops_support
        return bool(self.dice or self.damage or self.stops_effects) and (move.priority > 0 or not self.priority_only)


GUARDS = {
    "protected": Guard(damage=SHIELD_STRENGTH, stops_set_damage=True, stops_support=True),
    "walled": Guard(damage=SHIELD_STRENGTH, stops_set_damage=True),
    "spiky": Guard(damage=SHIELD_STRENGTH),
    "warded": Guard(stops_support=True),
    "quick_guard": Guard(dice=SHIELD_STRENGTH, stops_support=True, priority_only=True, lasts=True),
    **dict.fromkeys(("braced", "bunkered", "obstructing", "regal"), Guard(dice=SHIELD_STRENGTH)),
    "impervious": Guard(damage=SHIELD_STRENGTH, stops_support=True, stops_effects=True),
    "unswayed": Guard(stops_support=True, stops_effects=True),
    "vigilant": Guard(damage=SHIELD_STRENGTH, stops_support=True, stops_effects=True, reactions_only=True, lasts=True),
    **dict.fromkeys(
        ("barricaded", "crowned", "fenced", "scorching", "silken", "venomous"), Guard(damage=SHIELD_STRENGTH)
    ),
}


def guards_against(target: Fighter, move: Move) -> dict[str, Guard]:
    if "pierces_shields" in move.keywords:
        return {}
    return {name: GUARDS[name] for name in target.marks if name in GUARDS and GUARDS[name].meets(move)}


def dice_guarded(target: Fighter, move: Move) -> int:
    """Two shields are no better than the stronger."""
    return max((guard.dice for guard in guards_against(target, move).values()), default=0)


def damage_guarded(target: Fighter, move: Move, damage: int) -> int:
    guards = guards_against(target, move).values()
    if move.set_damage and any(guard.stops_set_damage for guard in guards):
        return damage
    return max((guard.damage for guard in guards), default=0)


def is_vulnerable(target: Fighter, move: Move) -> bool:
    """Such an attack does more damage, and allows no reaction."""
    marks = target.marks
    if not (marks and move.damaging):
        return False
    if "unguarded" in marks or ("minimized" in marks and "tramples" in move.keywords):
        return True
    charged = find_move(target, marks["charging"].detail) if "charging" in marks else None
    return charged is not None and "vulnerable" in charged.keywords and move.name in charged.hidden_but_from


def lower_guards(target: Fighter, move: Move) -> None:
    for name, guard in guards_against(target, move).items():
        if not guard.lasts:
            del target.marks[name]
