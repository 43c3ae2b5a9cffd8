"""What a move is: numbers, keywords and effects, all of them data."""

from dataclasses import dataclass
from typing import Literal

Category = Literal["physical", "special", "support"]
Target = Literal["user", "ally", "allies", "foe", "random_foe", "all_foes", "area", "battlefield"]
Keyword = Literal[
    "always_critical",
    "charge",
    "copies_attack",
    "copies_move",
    "drain",
    "foe_attribute",
    "high_critical",
    "hits_defense",
    "ignores_changes",
    "ignores_defense",
    "lethal",
    "maneuver",
    "never_fail",
    "once_a_battle",
    "pierces_shields",
    "rampage",
    "ranged",
    "recharge",
    "recoil",
    "rolled_power",
    "sacrifice",
    "shield",
    "solar",
    "sound",
    "spares",
    "spares_at_own_hp",
    "sure_in_rain",
    "switcher",
    "worse_in_sun",
]
AGAINST_FOES = frozenset({"foe", "random_foe", "all_foes", "area"})


@dataclass(frozen=True, slots=True)
class Effect:
    do: str  # a word of the vocabulary in effects.py
    what: str = ""
    amount: int = 0
    rounds: int = 0
    chance: int = 0  # chance dice; 0 is certain
    on_user: bool = False
    when: str = ""  # a measure that must not be 0


@dataclass(frozen=True, slots=True)
class Bonus:
    """Extra damage dice for each unit of a measure."""

    per: str
    dice: int = 1
    most: int = 99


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

    @property
    def damaging(self) -> bool:
        return self.category != "support"

    @property
    def ranged(self) -> bool:
        return self.category == "special" or "ranged" in self.keywords
