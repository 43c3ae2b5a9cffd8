"""A Pokémon as another tool describes it, in terms that do not depend on the tool."""

import re
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from game.content.schema import one_line

Words = Annotated[str, AfterValidator(one_line)]
Label = Annotated[str, AfterValidator(lambda text: one_line(text)[:100].strip())]
Number = Annotated[int, Field(ge=-9999, le=9999)]
_HIDDEN = re.compile(r"(\[Hidden Ability\]|\(HA\))$", re.IGNORECASE)


class NotAPokemon(Exception):
    """The export is sound, but is of something else. The message has the remedy."""


class Export(BaseModel):
    """Part of an export. Other keys are the tool's own business, and a null or a blank is a key left out."""

    model_config = ConfigDict(coerce_numbers_to_str=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _drop_blanks(cls, data: object) -> object:
        return {key: one for key, one in data.items() if one not in (None, "")} if isinstance(data, dict) else data


@dataclass(frozen=True, slots=True)
class ForeignMove:
    name: str
    entry: dict[str, object]  # as under `moves:`, not yet checked
    effect: str
    rank: str = ""


@dataclass(slots=True)
class Foreign:
    species: str
    nickname: str
    rank: str
    third_edition: bool  # whose ladder of ranks it uses
    attributes: dict[str, int]
    skills: dict[str, int]
    moves: list[ForeignMove]
    ability: str
    items: list[str]  # the first is held
    gender: str
    hp: int | None
    will: int | None
    ailments: list[str]
    # What is needed if the Pokédex lacks the species.
    types: list[str]
    base_hp: int | None
    base: dict[str, int]
    limits: dict[str, int]
    weight: float | None = None
    usual_rank: str = ""
    learnset: list[ForeignMove] = field(default_factory=list)
    left_behind: list[str] = field(default_factory=list)


def ability_name(written: str) -> str:
    return _HIDDEN.sub("", written).strip()
