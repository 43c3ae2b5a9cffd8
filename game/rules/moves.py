"""What a move is: numbers, keywords and effects, all of them data."""

from dataclasses import dataclass
from typing import Literal

Category = Literal["physical", "special", "support"]
Target = Literal["user", "ally", "allies", "foe", "random_foe", "all_foes", "area", "battlefield"]
Keyword = Literal[
    "always_critical",
    "at_round_start",
    "awaits_contact",
    "bite",
    "charge",
    "copies_attack",
    "copies_move",
    "cutter",
    "drain",
    "draws_move",
    "either_side",
    "finds_target",
    "fist",
    "foe_attribute",
    "high_critical",
    "hits_defense",
    "ignores_abilities",
    "ignores_changes",
    "ignores_cover",
    "ignores_defense",
    "ignores_evasion",
    "ignores_immunity",
    "ignores_raises",
    "ignores_screens",
    "ignores_substitute",
    "instant_in_rain",
    "lethal",
    "maneuver",
    "never_fail",
    "others_only",
    "own_type",
    "pierces_shields",
    "powder",
    "prefers_second",
    "projectile",
    "rampage",
    "ranged",
    "recharge",
    "recoil",
    "repeatable",
    "rolled_power",
    "sacrifice",
    "self_too",
    "shield",
    "solar",
    "sound",
    "spares",
    "spares_at_own_hp",
    "sure_in_rain",
    "switcher",
    "thaws",
    "tramples",
    "unclashable",
    "undampened",
    "undrawn",
    "unique",
    "vanishes",
    "vulnerable",
    "wind",
    "worse_in_sun",
]
Group = Literal["allies", "foes", "everyone", "party"]
Moment = Literal["land", "miss", "charge"]
AGAINST_FOES = frozenset({"foe", "random_foe", "all_foes", "area"})


@dataclass(frozen=True, slots=True)
class Effect:
    do: str  # a word of the vocabulary in effects/
    what: str = ""
    amount: int = 0
    rounds: int = 0
    chance: int = 0  # chance dice; 0 is certain
    on_user: bool = False  # applied once for the whole move, to its user or its `group`
    when: str = ""  # a measure that must not be 0
    per: str = ""  # a measure that multiplies the amount
    group: Group | None = None
    at: Moment = "land"
    shares_roll: bool = False  # its chance dice are those of the effect before it
    stays: bool = False  # it outlasts its bearer's leaving the field


@dataclass(frozen=True, slots=True)
class Bonus:
    """Damage dice gained, or lost, for each unit of a measure."""

    per: str
    dice: int = 1
    most: int = 99


@dataclass(frozen=True, slots=True)
class Variant:
    """What is different about a move while a measure is not 0. None leaves a part as it is."""

    when: str
    keywords: frozenset[Keyword] = frozenset()  # besides its own
    type: str | None = None
    category: Category | None = None
    target: Target | None = None
    power: int | None = None
    damage_attribute: str | None = None
    reduced_accuracy: int | None = None
    accuracy_attributes: tuple[str, ...] | None = None
    accuracy_skills: tuple[str, ...] | None = None
    priority: int | None = None
    effects: tuple[Effect, ...] | None = None


@dataclass(frozen=True, slots=True)
class Move:
    name: str
    type: str
    category: Category
    target: Target = "foe"
    power: int = 0
    accuracy_attributes: tuple[str, ...] = ()  # the best of these; with none, there is no roll
    accuracy_skills: tuple[str, ...] = ()
    damage_attribute: str = ""
    reduced_accuracy: int = 0
    priority: int = 0  # negative for Low Priority
    hits: int = 1
    set_damage: int = 0
    will_cost: int = 0
    keywords: frozenset[Keyword] = frozenset()
    bonuses: tuple[Bonus, ...] = ()
    effects: tuple[Effect, ...] = ()
    requires: str = ""  # a measure that must not be 0
    hidden_but_from: tuple[str, ...] = ()  # while it charges, only these moves reach its user
    text: str = ""
    by_hand: str = ""  # what the engine leaves to the Storyteller
    by_hand_when: str = ""  # a measure without which that cannot matter
    delay: int = 0  # it strikes this many rounds later, at the round's end
    uses: int = 0  # how often it can land in one battle; 0 is without limit
    set_damage_plus: str = ""  # a measure
    second_type: str = ""
    harder_on: str = ""  # a type that takes 2 more damage
    variants: tuple[Variant, ...] = ()
    no_battle_effect: bool = False
    also_late: int = 0  # a Reaction that may be used as this Late Reaction instead

    @property
    def damaging(self) -> bool:
        return self.category != "support"

    @property
    def ranged(self) -> bool:
        return self.category == "special" or "ranged" in self.keywords
