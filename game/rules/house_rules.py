"""The rules that a table may change."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class HouseRules:
    hit_limit: int = 3
    special_defense: Literal["vitality", "insight"] = "vitality"
    reach: Literal["lane", "adjacent", "any"] = "lane"
    pain_at_one_hp: int = 2
    first: Literal["players", "enemies"] = "players"
    swaps_per_round: int | None = None
    move_range: int = 2
    turns_per_round: int = 5
    goals_in_order: bool = False
    knockout_points: int = 0
    evolve_at: tuple[int, ...] = ()
    by_hand: tuple[str, ...] = ()  # the moves, abilities and items whose automation is off
