"""Looking things up in the Pokédex."""

from dataclasses import dataclass, field
from functools import cache

from game.content.dex.entries import DexFile
from game.content.document import read_yaml
from game.content.names import fold
from game.content.paths import ASSETS
from game.content.schema import validate
from game.rules.moves import Move
from game.rules.sheet import Species, Trait


@dataclass(frozen=True)
class Pokedex:
    """Each table is keyed by the folded name."""

    species: dict[str, Species] = field(default_factory=dict)
    moves: dict[str, Move] = field(default_factory=dict)
    abilities: dict[str, Trait] = field(default_factory=dict)
    items: dict[str, Trait] = field(default_factory=dict)

    def with_entries(self, entries: DexFile) -> "Pokedex":
        return Pokedex(
            self.species | {fold(name): entry.species(name) for name, entry in entries.species.items()},
            self.moves | {fold(name): entry.move(name) for name, entry in entries.moves.items()},
            self.abilities | {fold(name): entry.trait(name) for name, entry in entries.abilities.items()},
            self.items | {fold(name): entry.trait(name) for name, entry in entries.items.items()},
        )


@cache
def starter_pokedex() -> Pokedex:
    pokedex = Pokedex()
    for path in sorted((ASSETS / "dex").glob("*.yaml")):
        pokedex = pokedex.with_entries(validate(DexFile, *read_yaml(path)))
    return pokedex
