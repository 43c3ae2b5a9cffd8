"""S8: the ways to win a Star Battle."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Victory:
    """Any one of these wins."""

    clear_lanes: bool = False
    defeat_count: int = 0
    defeat: str = ""
    survive_rounds: int = 0
    objective: str = ""


CLEAR_LANES = Victory(clear_lanes=True)
