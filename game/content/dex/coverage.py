"""Which moves, abilities and items the engine plays by itself."""

from game.content.dex.pokedex import Pokedex
from game.rules.moves import Move

GRADES = ("automatic", "assisted", "no_battle_effect")
Coverage = dict[str, dict[str, list[str]]]  # names from A to Z, by kind and then grade


def coverage(dex: Pokedex) -> Coverage:
    graded: dict[str, dict[str, str]] = {
        "moves": {dex.moves.names[key]: _grade(move) for key, move in dex.moves.items()},
        "abilities": {trait.name: trait.coverage for trait in dex.abilities.values()},
        "items": {trait.name: trait.coverage for trait in dex.items.values()},
    }
    return {
        kind: {grade: sorted(name for name, own in names.items() if own == grade) for grade in GRADES}
        for kind, names in graded.items()
    }


def _grade(move: Move) -> str:
    return "assisted" if move.by_hand else "no_battle_effect" if move.no_battle_effect else "automatic"
