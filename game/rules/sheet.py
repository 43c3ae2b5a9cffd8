"""Ranks, species, and the sheet of one Pokémon."""

from dataclasses import dataclass, field
from typing import Literal

from game.rules.moves import Move
from game.rules.traits import Hooks, Rule, Trait, by_hook, rules_of

ATTRIBUTES = ("strength", "dexterity", "vitality", "special", "insight")
SOCIAL_ATTRIBUTES = ("tough", "cool", "beauty", "clever", "cute")
SKILLS = (
    "brawl", "channel", "clash", "evasion", "alert", "athletic",
    "nature", "stealth", "allure", "etiquette", "intimidate", "perform",
)  # fmt: skip
SOCIAL_LIMIT = 5
MISSING_POINTS = ("missing_beauty", "missing_cool")  # what a social attribute lacks of its limit

Gender = Literal["female", "male", "none"]
UNSAVED = {"exclude": True}  # the metadata of a field that is worked out from the others


@dataclass(frozen=True, slots=True)
class Rank:
    name: str
    level: int
    attribute_points: int
    social_points: int
    skill_points: int
    skill_limit: int
    most_targets: int
    bonus: int = 0  # to HP, Will, initiative and defenses
    over_limit: int = 0
    skill_dice: int = 0  # on rolls that use a skill
    beyond_insight: int = 2  # its Will, and the moves that it knows
    confusion: int = 1  # the successes that confusion takes
    edition: int = 2


RANKS = {
    rank.name: rank
    for rank in (
        Rank("Starter", 1, 0, 0, 5, 1, 2),
        Rank("Beginner", 2, 2, 2, 9, 2, 2),
        Rank("Amateur", 3, 4, 4, 12, 3, 3),
        Rank("Ace", 4, 6, 6, 14, 4, 5),
        Rank("Pro", 5, 8, 8, 15, 5, 6),
        Rank("Master", 6, 8, 14, 15, 5, 6, bonus=2, skill_dice=2),
        Rank("Champion", 7, 14, 14, 16, 5, 6, bonus=2, skill_dice=2, over_limit=2),
    )
}


@dataclass(frozen=True, slots=True)
class Species:
    name: str
    types: tuple[str, ...]
    base_hp: int
    base: dict[str, int]
    limits: dict[str, int]
    weight: float
    abilities: tuple[str, ...]
    learnset: dict[str, str]  # move: the rank that learns it
    usual_rank: str
    gender: Gender | None = None  # where the whole species has the same
    evolves_to: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Sheet:
    species: str
    types: tuple[str, ...]
    rank: Rank
    attributes: dict[str, int]  # social ones included
    skills: dict[str, int]
    moves: tuple[Move, ...]
    max_hp: int
    max_will: int
    weight: float
    gender: Gender
    ability: Trait | None = None
    item: Trait | None = None
    picture: str = ""  # the key of the user's own picture
    loyalty: int = 2
    happiness: int = 2
    limits: dict[str, int] = field(default_factory=dict)  # its species'
    unevolved: bool = False
    next_stage: "Sheet | None" = None
    rules: list[Rule] = field(default_factory=list, repr=False, compare=False, metadata=UNSAVED)
    hooks: Hooks = field(default_factory=dict, repr=False, compare=False, metadata=UNSAVED)

    def __post_init__(self) -> None:
        object.__setattr__(self, "rules", rules_of(self.ability, "ability") + rules_of(self.item, "item"))
        object.__setattr__(self, "hooks", by_hook(self.rules))
