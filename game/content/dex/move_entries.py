"""How a move is written in YAML."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Self, get_args

from pydantic import AfterValidator, Field, model_validator

from game.content.names import match
from game.content.problems import suggestion
from game.content.schema import ONE_OR_MORE, Count, Model, Name, Text, one_of
from game.rules.ailments import AILMENTS
from game.rules.effects import VOCABULARY
from game.rules.effects.field import HAZARDS
from game.rules.effects.identity import GIVEN_ABILITIES
from game.rules.marks import FIELDS, MARKS, SCREENS
from game.rules.measures import MEASURES, TOPICS
from game.rules.moves import Bonus, Category, Effect, Group, Keyword, Moment, Move, Target, Variant
from game.rules.sheet import ATTRIBUTES, MISSING_POINTS, SKILLS, SOCIAL_ATTRIBUTES
from game.rules.stats import CHANGEABLE
from game.rules.trait_effects import TRAIT_OBJECTS
from game.rules.type_chart import TYPELESS, TYPES
from game.rules.weather import WEATHERS

_STATS = (*ATTRIBUTES, "defense", "special_defense")
_OBJECTS: dict[str, Iterable[str]] = {
    "inflict": AILMENTS,
    "cure": AILMENTS,
    "change": CHANGEABLE,
    "mark": MARKS,
    "unmark": MARKS,
    "sole_mark": MARKS,
    "splash": (*TYPES, TYPELESS),
    "screen": SCREENS,
    "weather": WEATHERS,
    "sap": TYPES,
    "deepen": CHANGEABLE,
    "swap_stats": _STATS,
    "average_stats": _STATS,
    "field": FIELDS,
    "hazard": HAZARDS,
    "add_type": TYPES,
    "burn_out": TYPES,
    "roll_typed": TYPES,
    "set_ability": GIVEN_ABILITIES,
    **TRAIT_OBJECTS,
}
_USUAL_OBJECTS = {"hazard": "rocks", "splash": TYPELESS}
_SIGNED = ("change", "deepen", "boost")
_NEED_AN_AMOUNT = (*_SIGNED, "random_rise", "random_knack", "raise_lowest", "siphon", "lose_will")
_GROUPS = {group: group for group in get_args(Group)}


def _word(text: str, known: Iterable[str], what: str) -> str:
    if (found := match(text, known)) is None:
        raise ValueError(f"{what} cannot be {text or 'left out'}; {suggestion(text, known)}")
    return found


def _measure(phrase: str) -> str:
    """The phrase as the rules spell it."""
    for joint in (" or ", " and "):
        if len(parts := re.split(joint, phrase, flags=re.IGNORECASE)) > 1:
            return joint.join(_measure(part.strip()) for part in parts)
    if plain := match(phrase, MEASURES):
        return plain
    word, _, rest = phrase.partition(" ")
    if word.lower() == "not" and rest:
        return f"not {_measure(rest.strip())}"
    topic = match(word, TOPICS)
    if topic is None:
        raise ValueError(f"there is no measure called {phrase}; {suggestion(phrase, [*MEASURES, *TOPICS])}")
    names, known = [name.strip() for name in rest.split("/")], TOPICS[topic].choices
    if not all(names):
        raise ValueError(f"{topic} needs a name after it; add one, or several with / between them")
    return f"{topic} " + "/".join(names if known is None else [_word(name, known, topic) for name in names])


def _pools(accuracy: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """`tough/cute + perform` is the better of two attributes, plus a skill."""
    attributes, _, skills = accuracy.partition("+")
    rollable = (*ATTRIBUTES, *SOCIAL_ATTRIBUTES, "will", *MISSING_POINTS)
    return (
        tuple(_word(name.strip(), rollable, "the accuracy attribute") for name in attributes.split("/") if name),
        tuple(_word(name.strip(), SKILLS, "the accuracy skill") for name in skills.split("/") if name),
    )


def _pool(accuracy: str) -> str:
    _pools(accuracy)
    return accuracy


Pool = Annotated[str, AfterValidator(_pool)]
MeasureName = Annotated[str, Field(max_length=200), AfterValidator(_measure)]
TypeName = Annotated[str, one_of((*TYPES, TYPELESS), "type")]
CategoryName = Annotated[Category, one_of(get_args(Category), "category")]
TargetName = Annotated[Target, one_of(get_args(Target), "kind of target")]
Keywords = Annotated[list[Annotated[Keyword, one_of(get_args(Keyword), "keyword")]], ONE_OR_MORE]
DamageAttribute = Annotated[str, one_of((*ATTRIBUTES, *SOCIAL_ATTRIBUTES), "attribute")]
Power = Annotated[int, Field(ge=0, le=20)]
Reduction = Annotated[int, Field(ge=0, le=10)]
Priority = Annotated[int, Field(ge=-10, le=10)]


class EffectEntry(Model):
    do: Annotated[str, one_of(VOCABULARY, "effect")]
    what: Annotated[list[str], ONE_OR_MORE] = []
    amount: Annotated[int, Field(ge=-99, le=99)] = 0
    per: MeasureName = ""
    rounds: Count = 0
    chance: Annotated[int, Field(ge=0, le=20)] = 0
    to: Annotated[str, one_of(("target", "user", *_GROUPS), "receiver")] = "target"
    when: MeasureName = ""
    at: Annotated[Moment, one_of(get_args(Moment), "moment")] = "land"
    stays: bool = False

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not self.amount and (self.do in _NEED_AN_AMOUNT or self.per):
            raise ValueError(f"a {self.do} needs an amount; add one, such as amount: {-1 if self.do in _SIGNED else 1}")
        if self.do not in _SIGNED and self.amount < 0:
            raise ValueError(f"{self.do} cannot take a negative amount; drop the minus sign")
        if any(self.what) and self.do not in _OBJECTS:
            raise ValueError(f"{self.do} takes no `what`; remove it")
        self.effects()
        return self

    def effects(self) -> tuple[Effect, ...]:
        """One for each thing that it names. They share one roll of the chance dice."""
        on_user = self.to != "target" or self.at != "land"
        effect = Effect(self.do, "", self.amount, self.rounds, self.chance, on_user, self.when, self.per)
        effect = replace(effect, group=_GROUPS.get(self.to), at=self.at, stays=self.stays)
        if self.do not in _OBJECTS:
            return (effect,)
        names = self.what or [_USUAL_OBJECTS.get(self.do, "")]
        words = [_word(name, _OBJECTS[self.do], f"`what` for {self.do}") for name in names]
        return tuple(replace(effect, what=word, shares_roll=bool(at and self.chance)) for at, word in enumerate(words))


def effects_of(entries: Iterable[EffectEntry]) -> tuple[Effect, ...]:
    return tuple(effect for entry in entries for effect in entry.effects())


class BonusEntry(Model):
    per: MeasureName
    dice: Annotated[int, Field(ge=-20, le=20)] = 1
    most: Annotated[int, Field(ge=1, le=99)] = 99


class VariantEntry(Model):
    """Its keywords are added to the move's; whatever else it gives takes the place of the move's own."""

    when: MeasureName
    type: TypeName | None = None
    category: CategoryName | None = None
    target: TargetName | None = None
    power: Power | None = None
    damage: DamageAttribute | None = None
    reduced_accuracy: Reduction | None = None
    accuracy: Pool | None = None
    priority: Priority | None = None
    keywords: Keywords = []
    effects: Annotated[list[EffectEntry], ONE_OR_MORE] | None = None

    def variant(self) -> Variant:
        attributes, skills = (None, None) if self.accuracy is None else _pools(self.accuracy)
        return Variant(
            when=self.when,
            keywords=frozenset(self.keywords),
            type=self.type,
            category=self.category,
            target=self.target,
            power=self.power,
            damage_attribute=self.damage,
            reduced_accuracy=self.reduced_accuracy,
            accuracy_attributes=attributes,
            accuracy_skills=skills,
            priority=self.priority,
            effects=None if self.effects is None else effects_of(self.effects),
        )


class MoveEntry(Model):
    type: TypeName
    category: CategoryName
    target: TargetName = "foe"
    power: Power = 0
    accuracy: Pool = ""
    damage: DamageAttribute = ""
    reduced_accuracy: Reduction = 0
    priority: Priority = 0
    also_late: Annotated[int, Field(ge=0, le=10)] = 0
    delay: Annotated[int, Field(ge=0, le=10)] = 0
    hits: Annotated[int, Field(ge=1, le=5)] = 1
    set_damage: Count = 0
    set_damage_plus: MeasureName = ""
    second_type: Annotated[str, one_of(TYPES, "type")] = ""
    harder_on: Annotated[str, one_of(TYPES, "type")] = ""
    will_cost: Count = 0
    uses: Count = 0
    keywords: Keywords = []
    bonuses: Annotated[list[BonusEntry], ONE_OR_MORE] = []
    effects: Annotated[list[EffectEntry], ONE_OR_MORE] = []
    variants: Annotated[list[VariantEntry], ONE_OR_MORE] = []
    requires: MeasureName = ""
    hidden_but_from: list[Name] = []
    text: Text = ""
    by_hand: Text = ""
    by_hand_when: MeasureName = ""
    no_battle_effect: bool = False

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.by_hand_when and not self.by_hand:
            raise ValueError("by_hand_when needs a by_hand to show; add one, or remove it")
        if self.set_damage_plus and not self.set_damage:
            raise ValueError("set_damage_plus needs a set_damage to add to; add one, or remove it")
        return self

    def move(self, name: str) -> Move:
        attributes, skills = _pools(self.accuracy)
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
            also_late=self.also_late,
            hits=self.hits,
            set_damage=self.set_damage,
            will_cost=self.will_cost,
            keywords=frozenset(self.keywords),
            bonuses=tuple(Bonus(bonus.per, bonus.dice, bonus.most) for bonus in self.bonuses),
            effects=effects_of(self.effects),
            requires=self.requires,
            hidden_but_from=tuple(self.hidden_but_from),
            text=self.text,
            by_hand=self.by_hand,
            by_hand_when=self.by_hand_when,
            delay=self.delay,
            uses=self.uses,
            set_damage_plus=self.set_damage_plus,
            second_type=self.second_type,
            harder_on=self.harder_on,
            variants=tuple(variant.variant() for variant in self.variants),
            no_battle_effect=self.no_battle_effect,
        )
