"""A move as it is at the moment of its use: some change with the weather, the target or the user."""

from dataclasses import fields, replace

from game.rules.battle import Battle
from game.rules.fighter import Fighter
from game.rules.measures import MEASURES
from game.rules.moves import Move, Variant
from game.rules.type_chart import TYPELESS

_REPLACED = [part.name for part in fields(Variant) if part.name not in ("when", "keywords")]


def as_used(battle: Battle, user: Fighter, target: Fighter, move: Move) -> Move:
    for variant in move.variants:
        if MEASURES[variant.when].of(battle, user, target):
            move = _varied(move, variant)
            break
    if move.set_damage_plus:
        more = MEASURES[move.set_damage_plus].of(battle, user, target)
        move = replace(move, set_damage=move.set_damage + more, set_damage_plus="")
    if "own_type" in move.keywords:
        own = user.types[: 2 if "prefers_second" in move.keywords else 1]
        move = replace(move, type=own[-1] if own else TYPELESS)
    return move


def _varied(move: Move, variant: Variant) -> Move:
    changes = {name: value for name in _REPLACED if (value := getattr(variant, name)) is not None}
    return replace(move, keywords=move.keywords | variant.keywords, variants=(), **changes)
