"""The marks that Shield moves leave, and what each keeps out."""

from dataclasses import dataclass

from game.rules.fighter import Fighter
from game.rules.moves import Move

SHIELD_STRENGTH = 3


@dataclass(frozen=True, slots=True)
class Guard:
    dice: int = 0  # off an attack's pool
    damage: int = 0
    stops_set_damage: bool = False
    stops_support: bool = False
    priority_only: bool = False  # of attacks, it meets only those with Priority
    lasts: bool = False  # otherwise the first move that it meets uses it up

    def meets(self, move: Move) -> bool:
        if not move.damaging:
            return self.stops_support
        return bool(self.dice or self.damage) and (move.priority > 0 or not self.priority_only)


GUARDS = {
    "protected": Guard(damage=SHIELD_STRENGTH, stops_set_damage=True, stops_support=True),
    "walled": Guard(damage=SHIELD_STRENGTH, stops_set_damage=True),
    "spiky": Guard(damage=SHIELD_STRENGTH),
    "warded": Guard(stops_support=True),
    "quick_guard": Guard(dice=SHIELD_STRENGTH, stops_support=True, priority_only=True, lasts=True),
    **dict.fromkeys(("braced", "bunkered", "obstructing", "regal"), Guard(dice=SHIELD_STRENGTH)),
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


def lower_guards(target: Fighter, move: Move) -> None:
    for name, guard in guards_against(target, move).items():
        if not guard.lasts:
            del target.marks[name]
