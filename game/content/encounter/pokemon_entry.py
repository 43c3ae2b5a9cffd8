"""How one Pokémon is written in an encounter."""

import re
from typing import Annotated, ClassVar

from pydantic import Field

from game.content.dex.entries import GenderName, RankName, Score
from game.content.schema import ONE_OR_MORE, Count, Model, Name, one_of, without_repeats
from game.modes.rulings import MOST_BADGE
from game.rules.ailments import AILMENTS
from game.rules.sheet import ATTRIBUTES, SKILLS, SOCIAL_ATTRIBUTES

MOST_IN_LIST = 1000
_WITH_BADGE = re.compile(r"(?P<species>.+?)\s*\(\s*(?P<badge>-?\d+)\s*\)")
_AILMENT_WORDS = {label: name for name, label in AILMENTS.items()} | {
    "burn": "burn1",
    "burned": "burn1",
    "paralyzed": "paralysis",
    "confusion": "confused",
}

AilmentName = Annotated[str, one_of(AILMENTS, "ailment", _AILMENT_WORDS)]
Ailments = Annotated[list[AilmentName], ONE_OR_MORE]
AttributeName = Annotated[str, one_of((*ATTRIBUTES, *SOCIAL_ATTRIBUTES), "attribute")]
SkillName = Annotated[str, one_of(SKILLS, "skill", {"charm": "allure"})]


class PokemonEntry(Model):
    """A key that is None was left out."""

    null_is_none: ClassVar[tuple[str, ...]] = ("ability", "item")
    id: Name | None = None
    name: Name | None = None
    sheet: Name | None = None
    species: Name | None = None
    rank: RankName | None = None
    badge: Annotated[int, Field(ge=1, le=MOST_BADGE)] | None = None
    attributes: Annotated[dict[AttributeName, Score], without_repeats()] | None = None
    skills: Annotated[dict[SkillName, Annotated[int, Field(ge=0, le=12)]], without_repeats()] | None = None
    moves: Annotated[list[Name], Field(max_length=20), ONE_OR_MORE] | None = None
    ability: Name | None = None
    item: Name | None = None
    gender: GenderName | None = None
    loyalty: Annotated[int, Field(ge=0, le=5)] | None = None
    happiness: Annotated[int, Field(ge=0, le=5)] | None = None
    evolves_to: Name | None = None
    sprite: Annotated[str, Field(min_length=1)] | None = None
    trainer: Name | None = None
    hp: Count | None = None
    will: Count | None = None
    ailments: Ailments | None = None

    @classmethod
    def from_text(cls, text: str) -> object:
        return {"species": text}

    @classmethod
    def expand(cls, data: dict[str, object]) -> dict[str, object]:
        species = data.get("species")
        # The length is checked first, because the pattern is slow on a long run of spaces.
        found = isinstance(species, str) and len(species) < 200 and _WITH_BADGE.fullmatch(species.strip())
        if not found:
            return data
        if "badge" in data:
            raise ValueError(f"{species} already gives a badge level; remove badge:")
        return data | found.groupdict()


Crowd = Annotated[list[PokemonEntry], Field(max_length=MOST_IN_LIST), ONE_OR_MORE]
