"""How a move is written in YAML."""

from collections.abc import Iterable
from typing import Annotated, Self, get_args

from pydantic import Field, model_validator

from game.content.names import match
from game.content.problems import suggestion
from game.content.schema import ONE_OR_MORE, Count, Model, Name, Text, one_of
from game.rules.ailments import AILMENTS
from game.rules.effects import VOCABULARY
from game.rules.marks import MARKS, SCREENS
from game.rules.measures import MEASURES
from game.rules.moves import Bonus, Category, Effect, Keyword, Move, Target
from game.rules.sheet import ATTRIBUTES, SKILLS, SOCIAL_ATTRIBUTES
from game.rules.stats import CHANGEABLE
from game.rules.type_chart import TYPELESS, TYPES
from game.rules.weather import WEATHERS

MeasureName = Annotated[str, one_of(MEASURES, "measure")]

_OBJECTS: dict[str, Iterable[str]] = {
    "inflict": AILMENTS,
    "cure": AILMENTS,
    "change": CHANGEABLE,
    "mark": MARKS,
    "unmark": MARKS,
    "screen": SCREENS,
    "weather": WEATHERS,
    "sap": TYPES,
}


def _word(text: str, known: Iterable[str], what: str) -> str:
    if (found := match(text, known)) is None:
        raise ValueError(f"{what} cannot be {text or 'left out'}; {suggestion(text, known)}")
    return found


class EffectEntry(Model):
    do: Annotated[str, one_of(VOCABULARY, "effect")]
    what: str = ""
    amount: Annotated[int, Field(ge=-99, le=99)] = 0
    rounds: Count = 0
    chance: Annotated[int, Field(ge=0, le=20)] = 0
    to: Annotated[str, one_of(("target", "user"), "receiver")] = "target"
    when: MeasureName = ""

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.do == "change" and not self.amount:
            raise ValueError("a change needs an amount; add one, such as amount: -1")
        if self.do != "change" and self.amount < 0:
            raise ValueError(f"{self.do} cannot take a negative amount; drop the minus sign")
        if self.what and self.do not in _OBJECTS:
            raise ValueError(f"{self.do} takes no `what`; remove it")
        self.effect()
        return self

    def effect(self) -> Effect:
        what = _word(self.what, _OBJECTS[self.do], f"`what` for {self.do}") if self.do in _OBJECTS else ""
        return Effect(self.do, what, self.amount, self.rounds, self.chance, self.to == "user", self.when)


class BonusEntry(Model):
    per: MeasureName
    dice: Annotated[int, Field(ge=1, le=20)] = 1
    most: Annotated[int, Field(ge=1, le=99)] = 99


class MoveEntry(Model):
    type: Annotated[str, one_of((*TYPES, TYPELESS), "type")]
    category: Annotated[Category, one_of(get_args(Category), "category")]
    target: Annotated[Target, one_of(get_args(Target), "kind of target")] = "foe"
    power: Annotated[int, Field(ge=0, le=20)] = 0
    accuracy: str = ""
    damage: Annotated[str, one_of((*ATTRIBUTES, *SOCIAL_ATTRIBUTES), "attribute")] = ""
    reduced_accuracy: Annotated[int, Field(ge=0, le=10)] = 0
    priority: Annotated[int, Field(ge=-10, le=10)] = 0
    hits: Annotated[int, Field(ge=1, le=5)] = 1
    set_damage: Count = 0
    will_cost: Count = 0
    keywords: Annotated[list[Annotated[Keyword, one_of(get_args(Keyword), "keyword")]], ONE_OR_MORE] = []
    bonuses: Annotated[list[BonusEntry], ONE_OR_MORE] = []
    effects: Annotated[list[EffectEntry], ONE_OR_MORE] = []
    requires: MeasureName = ""
    hidden_but_from: list[Name] = []
    text: Text = ""
    by_hand: Text = ""
    by_hand_when: MeasureName = ""

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.by_hand_when and not self.by_hand:
            raise ValueError("by_hand_when needs a by_hand to show; add one, or remove it")
        self._pools()
        return self

    def _pools(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """`tough/cute + perform` is the better of two attributes, plus a skill."""
        attributes, _, skills = self.accuracy.partition("+")
        rollable = (*ATTRIBUTES, *SOCIAL_ATTRIBUTES, "will")
        return (
            tuple(_word(name.strip(), rollable, "the accuracy attribute") for name in attributes.split("/") if name),
            tuple(_word(name.strip(), SKILLS, "the accuracy skill") for name in skills.split("/") if name),
        )

    def move(self, name: str) -> Move:
        attributes, skills = self._pools()
        return Move(
            name=name,
            type=self.type,
            category=self.category,
            target=self.target,
            power=self.power,
            accuracy_attributes=attributes,
            accuracy_skills=skills,
            damage_attribute=self.damage,
            reduced_accuracy=self.reduced_accuracy,
            priority=self.priority,
            hits=self.hits,
            set_damage=self.set_damage,
            will_cost=self.will_cost,
            keywords=frozenset(self.keywords),
            bonuses=tuple(Bonus(bonus.per, bonus.dice, bonus.most) for bonus in self.bonuses),
            effects=tuple(effect.effect() for effect in self.effects),
            requires=self.requires,
            hidden_but_from=tuple(self.hidden_but_from),
            text=self.text,
            by_hand=self.by_hand,
            by_hand_when=self.by_hand_when,
        )
