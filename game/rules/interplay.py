"""What traits do to the choice of a move, to its aim, and to its chance dice."""

from game.rules.battle import Battle
from game.rules.conditions import Scene
from game.rules.fighter import Fighter
from game.rules.modifiers import in_force, size, tell
from game.rules.moves import Move
from game.rules.table import Table

_CHANCY = frozenset({"chance_dice", "chance_against", "no_chance", "no_chance_against"})


def bar_refusal(battle: Battle, fighter: Fighter, move: Move) -> str | None:
    for scene in in_force(battle, fighter, "bar", None, move):
        return f"{move.name} is barred by {scene.rule.trait.name}."
    return None


def is_untargetable(battle: Battle, user: Fighter, target: Fighter, move: Move) -> bool:
    return bool(in_force(battle, target, "untargetable", user, move))


def drawn_by(battle: Battle, user: Fighter, target: Fighter, move: Move) -> Scene | None:
    """The clause whose owner takes this move in its target's place."""
    if move.target not in ("foe", "random_foe") or "undrawn" in move.keywords:
        return None
    if scenes := in_force(battle, user, "draw", target, move):
        scenes = [scene for scene in scenes if scene.owner.hp]
    return scenes[0] if scenes and all(scene.owner is not target for scene in scenes) else None


def chance_dice(battle: Battle, table: Table, user: Fighter, subject: Fighter, move: Move, dice: int) -> int:
    """The chance dice for an effect of the user's on the subject. With 0, there is no roll."""
    if _CHANCY.isdisjoint(user.hooks) and _CHANCY.isdisjoint(subject.hooks):
        return dice
    against = subject is not user
    if tell(table, in_force(battle, user, "no_chance", subject, move)):
        return 0
    warded = against and "passes_wards" not in user.states
    if warded and tell(table, in_force(battle, subject, "no_chance_against", user, move)):
        return 0
    scenes = in_force(battle, user, "chance_dice", subject, move)
    if against:
        scenes += in_force(battle, subject, "chance_against", user, move)
    dice += sum(map(size, scenes))
    tell(table, scenes)
    return max(0, dice)
