"""The community dataset's JSON files, as far as the game reads them. Its flags are partial, so none is read."""

from hashlib import sha256
from typing import Annotated, Literal, Self

from pydantic import AliasPath, BaseModel, ConfigDict, Field, model_validator
from pydantic.alias_generators import to_pascal

from game.content.dex.entries import RankName, Score
from game.content.names import fold, without_form
from game.content.schema import Name, Positive, one_of
from game.rules.sheet import ATTRIBUTES
from game.rules.type_chart import TYPES

EDITIONS = (2, 3)
Kind = Literal["species", "moves", "abilities", "items"]

_NOT_GROWTH = ("Mega", "Form")
_Word = Annotated[str, Field(max_length=100)]
_Prose = Annotated[str, Field(max_length=2000)]


def digest(*parts: object) -> str:
    """Short, and the same however a text is spaced."""
    return sha256(" ".join(" | ".join(map(str, parts)).split()).encode()).hexdigest()[:8]


class _Part(BaseModel):
    model_config = ConfigDict(
        alias_generator=to_pascal, populate_by_name=True, frozen=True, defer_build=True, str_strip_whitespace=True
    )


class Record(_Part):
    name: Name


class _Learnt(_Part):
    name: Name
    learned: RankName


class _Evolution(_Part):
    origin: _Word = Field("", alias="From")
    to: _Word = ""
    kind: _Word = ""


class SpeciesRecord(Record):
    type1: Annotated[str, one_of(TYPES, "type")]
    type2: Annotated[str, one_of((*TYPES, ""), "type", {"None": ""})] = ""
    base_hp: Positive = Field(alias="BaseHP")
    strength: Score
    dexterity: Score
    vitality: Score
    special: Score
    insight: Score
    max_strength: Score
    max_dexterity: Score
    max_vitality: Score
    max_special: Score
    max_insight: Score
    kilograms: float = Field(20, ge=0, le=100_000, validation_alias=AliasPath("Weight", "Kilograms"))
    ability1: _Word = ""
    ability2: _Word = ""
    hidden_ability: _Word = ""
    event_abilities: _Word = ""
    recommended_rank: RankName = "Starter"
    gender_type: _Word = ""
    legendary: bool = False
    evolutions: Annotated[list[_Evolution], Field(max_length=100)] = []
    image: _Word = ""
    moves: Annotated[list[_Learnt], Field(max_length=2000)]

    @model_validator(mode="after")
    def _check(self) -> Self:
        if over := [name for name in ATTRIBUTES if getattr(self, name) > getattr(self, f"max_{name}")]:
            raise ValueError(f"its {over[0]} is over its limit")
        return self

    @property
    def types(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, (self.type1, self.type2))))

    @property
    def is_special(self) -> bool:
        """A legendary, or a form that is not met in the wild."""
        changed = any(step.origin and step.kind in _NOT_GROWTH for step in self.evolutions)
        return self.legendary or changed or not self.kilograms

    @property
    def next_stages(self) -> tuple[str, ...]:
        grown = (step.to for step in self.evolutions if step.to and step.kind not in _NOT_GROWTH)
        return tuple(name for name in grown if without_form(name) != without_form(self.name))


class RuleRecord(Record):
    """An entry whose text is a rule. An ability is no more than this."""

    effect: _Prose = ""
    description: _Prose = ""

    @property
    def rule(self) -> str:
        """The dataset writes a dash for no effect."""
        return " ".join(self.effect.split()) if fold(self.effect) else ""

    @property
    def text(self) -> str:
        return self.rule or " ".join(self.description.split())

    @property
    def digest(self) -> str:
        return digest(self.effect)


class MoveRecord(RuleRecord):
    type: _Word
    category: _Word
    target: _Word = ""
    power: int | _Word = 0
    accuracy1: _Word = ""
    accuracy2: _Word = ""
    damage1: _Word = ""
    damage2: _Word = ""

    @property
    def numbers_digest(self) -> str:
        return digest(self.type, self.category, self.target, self.power, self.accuracy1, self.accuracy2, self.damage1)


class ItemRecord(RuleRecord):
    """An item's rule is spread over its description and these."""

    health_restored: int = 0
    cures: _Word | list[_Word] = ""
    boost: _Word = ""
    value: int = 0
    for_types: _Word = ""

    @property
    def text(self) -> str:
        cures = self.cures if isinstance(self.cures, str) else ", ".join(self.cures)
        facts = {"HP restored": self.health_restored, "Cures": cures, f"{self.boost} boost": self.value}
        return " ".join([super().text, *(f"{label}: {value}." for label, value in facts.items() if value)])

    @property
    def digest(self) -> str:
        return digest(self.text, self.for_types)


RECORDS: dict[Kind, type[Record]] = {
    "species": SpeciesRecord,
    "moves": MoveRecord,
    "abilities": RuleRecord,
    "items": ItemRecord,
}
