"""The house rule that gives named moves, abilities and items to the Storyteller."""

from collections.abc import Iterable
from dataclasses import replace

from game.content.dex.pokedex import Pokedex
from game.content.dex.table import Table, table_of
from game.content.names import key_of
from game.rules.moves import Move
from game.rules.traits import Trait

_NUMBERS = (
    "type", "category", "target", "power", "accuracy_attributes", "accuracy_skills", "damage_attribute",
    "reduced_accuracy", "priority", "hits", "set_damage", "will_cost",
)  # fmt: skip
_NO_TEXT = "Play this by your house rule."


def switched_off(dex: Pokedex, names: Iterable[str]) -> Pokedex:
    keys = set(map(key_of, names))
    if not keys:
        return dex

    def traits(table: Table[Trait]) -> Table[Trait]:
        named = {table.names[key]: table[key] for key in keys if key in table}
        return table | table_of(named, lambda name, trait: Trait(name, trait.text or _NO_TEXT))

    moves = {dex.moves.names[key]: dex.moves[key] for key in keys if key in dex.moves}
    return replace(
        dex, moves=dex.moves | table_of(moves, _numbers_only), abilities=traits(dex.abilities), items=traits(dex.items)
    )


def _numbers_only(name: str, move: Move) -> Move:
    numbers = {key: getattr(move, key) for key in _NUMBERS}
    by_hand = " ".join(dict.fromkeys(filter(None, (move.text, move.by_hand)))) or _NO_TEXT
    return Move(name, **numbers, text=move.text, by_hand=by_hand)
