"""How a species, and a file of Pokédex entries, is written in YAML."""

from typing import Annotated, Self, get_args

from pydantic import Field, model_validator

from game.content.dex.move_entries import MoveEntry
from game.content.dex.trait_entries import TraitEntry
from game.content.schema import ONE_OR_MORE, Model, Name, Positive, one_of, without_repeats
from game.rules.sheet import ATTRIBUTES, Gender, Species
from game.rules.type_chart import TYPES

_RANKS_OF_BOTH = (
    "Starter", "Beginner", "Rookie", "Amateur", "Standard", "Advanced", "Expert", "Ace", "Pro", "Master", "Champion",
)  # fmt: skip

RankName = Annotated[str, one_of(_RANKS_OF_BOTH, "rank")]
GenderName = Annotated[Gender, one_of(get_args(Gender), "gender", {"genderless": "none", "f": "female", "m": "male"})]
Score = Annotated[int, Field(ge=1, le=12)]
FiveScores = Annotated[list[Score], Field(min_length=5, max_length=5)]


class SpeciesEntry(Model):
    types: Annotated[list[Annotated[str, one_of(TYPES, "type")]], Field(min_length=1, max_length=2), ONE_OR_MORE]
    hp: Positive
    base: FiveScores
    limits: FiveScores
    weight: Annotated[float, Field(ge=0, le=100_000)] = 20
    rank: RankName = "Beginner"
    gender: GenderName | None = None
    abilities: Annotated[list[Name], ONE_OR_MORE] = []
    evolves_to: Annotated[list[Name], Field(max_length=10), ONE_OR_MORE] = []
    moves: Annotated[dict[RankName, Annotated[list[Name], ONE_OR_MORE]], without_repeats()] = {}

    @model_validator(mode="after")
    def _check(self) -> Self:
        for name, base, limit in zip(ATTRIBUTES, self.base, self.limits, strict=True):
            if base > limit:
                raise ValueError(f"its base {name} of {base} is over its limit of {limit}; raise the limit")
        return self

    def species(self, name: str) -> Species:
        # A move listed at two ranks is learnt at the lower.
        learnset: dict[str, str] = {}
        for rank in _RANKS_OF_BOTH:
            for move in self.moves.get(rank, []):
                learnset.setdefault(move, rank)
        return Species(
            name=name,
            types=tuple(dict.fromkeys(self.types)),
            base_hp=self.hp,
            base=dict(zip(ATTRIBUTES, self.base, strict=True)),
            limits=dict(zip(ATTRIBUTES, self.limits, strict=True)),
            weight=self.weight,
            abilities=tuple(self.abilities),
            learnset=learnset,
            usual_rank=self.rank,
            gender=self.gender,
            evolves_to=tuple(self.evolves_to),
        )


class DexFile(Model):
    species: Annotated[dict[Name, SpeciesEntry], without_repeats()] = {}
    moves: Annotated[dict[Name, MoveEntry], without_repeats()] = {}
    abilities: Annotated[dict[Name, TraitEntry], without_repeats()] = {}
    items: Annotated[dict[Name, TraitEntry], without_repeats()] = {}
