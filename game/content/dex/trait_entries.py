"""How an ability or an item is written in YAML."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Self, get_args

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from game.content.dex.move_entries import EffectEntry, effects_of
from game.content.names import match
from game.content.problems import suggestion
from game.content.schema import ONE_OR_MORE, Count, Model, Name, Text, one_of
from game.rules.ailments import AILMENTS
from game.rules.conditions import CONDITIONS
from game.rules.effects import VOCABULARY
from game.rules.hooks import HARMS, MODIFIERS, MOMENTS, MOVE_MOMENTS, OTHER_STATS, STATES
from game.rules.marks import LABELS
from game.rules.moves import Category, Keyword
from game.rules.sheet import ATTRIBUTES
from game.rules.stats import CHANGEABLE
from game.rules.traits import GROUPS, STANDING, Clause, Receiver, Remedy, Scope, Span, Test, Trait, read_test, spelt_out
from game.rules.triggers import REPEAT
from game.rules.type_chart import TYPELESS, TYPES
from game.rules.weather import WEATHERS

_ANY_NAME = ("",)
_NUMBER = tuple(map(str, range(101)))
_AILMENTS = (*AILMENTS, *GROUPS)
_HARMS = (*HARMS, "any_burn", "any_poison")
_MOVE_TYPES = (*TYPES, TYPELESS)
# What each word's `what` may hold. A word that is not here takes none.
_NEEDED: dict[str, Iterable[str]] = {
    "stat": (*CHANGEABLE, *OTHER_STATS),
    "state": STATES,
    **dict.fromkeys(("types", "main_type", "defends_as", "resists_as"), TYPES),
    "move_type": _MOVE_TYPES,
    "category": ("physical", "special"),
    "keyword": get_args(Keyword),
    "ignores": _ANY_NAME,
    **dict.fromkeys(("ward", "inflicts_anyway", "worsens"), _AILMENTS),
}
_OPTIONAL: dict[str, Iterable[str]] = {
    **dict.fromkeys(("stat_ward", "stat_inverted", "stat_replaced", "stat_amplified", "stat_mirror"), CHANGEABLE),
    **dict.fromkeys(("lowered", "risen"), CHANGEABLE),
    **dict.fromkeys(MOVE_MOMENTS, _MOVE_TYPES),
    **dict.fromkeys(("harm", "harmless", "buffer", "endure", "damaged", "fainting"), _HARMS),
    "afflicted": _AILMENTS,
    "ate": ("healing", "other"),
    "declared": (*TYPES, *CHANGEABLE),
}
_TESTED: dict[str, Iterable[str]] = {
    **dict.fromkeys(("hp_percent", "out_for", "power_up_to", "rank_from"), _NUMBER),
    **dict.fromkeys(("species", "ability", "beside", "move", "named"), _ANY_NAME),
    **dict.fromkeys(("ailing", "self_inflicted"), _AILMENTS),
    "state": STATES,
    "type": TYPES,
    **dict.fromkeys(("highest", "highest_limit", "strikes_with", "aims_with"), ATTRIBUTES),
    "marked": LABELS,
    "weather": WEATHERS,
    "move_type": _MOVE_TYPES,
    "category": get_args(Category),
    "keyword": get_args(Keyword),
    "does": VOCABULARY,
    "raised": (*CHANGEABLE, *_NUMBER),
}
_MAY_TEST: dict[str, Iterable[str]] = {
    "holding": _ANY_NAME,
    "fired": (*get_args(Span), *_NUMBER),
    "listed_first": get_args(Category),
}
_SINGLE = ("move_type", "category")
_UNCONDITIONAL = ("ignores", "keen", "unaware")
_STAT_ECHOES = ("change", "boost")
_ECHOES = {
    "inflict": ("afflicted",),
    "become_type": (*MOVE_MOMENTS, "declared"),
    **dict.fromkeys(_STAT_ECHOES, ("lowered", "risen", "declared")),
    REPEAT: ("used",),
}


def _objects(
    word: str, given: Iterable[str], needed: dict[str, Iterable[str]], optional: dict[str, Iterable[str]]
) -> tuple[str, ...]:
    names, known = tuple(given), needed.get(word) or optional.get(word)
    if not names and word in needed:
        raise ValueError(f"{word} needs to be told of what; add it")
    if names and known is None:
        raise ValueError(f"{word} takes nothing more; remove {names[0]}")
    if len(names) > 1 and (known is _NUMBER or (needed is _NEEDED and word in _SINGLE)):
        raise ValueError(f"{word} takes just one; remove {names[1]}")
    if known is None or known is _ANY_NAME:
        return names
    for name in names:
        if match(name, known) is None:
            remedy = "write a number from 0 to 100" if known is _NUMBER else suggestion(name, known)
            raise ValueError(f"{word} cannot be of {name}; {remedy}")
    return spelt_out(match(name, known) or "" for name in names)


def _test(text: str) -> Test:
    test = read_test(text)
    if (word := match(test.word, CONDITIONS)) is None:
        raise ValueError(f"there is no condition called {test.word or text}; {suggestion(test.word, CONDITIONS)}")
    what = _objects(word, test.what, _TESTED, _MAY_TEST)
    if word == "raised" and [one.isdigit() for one in what] != [False, True]:
        raise ValueError("raised takes a stat and a number; write it as raised dexterity/1")
    return Test(word, what, test.negated, test.of_other)


def _checked(text: str) -> str:
    _test(text)
    return text


def _as_effect(value: object) -> object:
    return {"do": value} if isinstance(value, str) else value


class ClauseEntry(Model):
    what: Annotated[list[Name], ONE_OR_MORE] = []
    when: Annotated[list[Annotated[Text, AfterValidator(_checked)]], ONE_OR_MORE] = []
    per: Annotated[str, one_of([word for word in CONDITIONS if word not in _TESTED], "count")] = ""
    share: Annotated[int, Field(ge=1, le=99)] = 1
    most: Annotated[int, Field(ge=1, le=99)] = 99
    scope: Annotated[Scope, one_of(get_args(Scope), "scope")] = "self"
    times: Count = 0
    each: Annotated[Span, one_of(get_args(Span), "span")] = "battle"

    def _clause(self, hook: str) -> Clause:
        what, when = _objects(hook, self.what, _NEEDED, _OPTIONAL), tuple(map(_test, self.when))
        return Clause(hook, 0, what, when, self.per, self.share, self.most, self.scope, self.times, self.each)


class ModifierEntry(ClauseEntry):
    of: Annotated[str, one_of(MODIFIERS, "modifier")]
    amount: Annotated[int, Field(ge=-100, le=100)] = 0

    @classmethod
    def from_text(cls, text: str) -> object:
        return {"of": text}

    @model_validator(mode="after")
    def _check(self) -> Self:
        if ("{amount" in MODIFIERS[self.of] or self.of == "reaction") != bool(self.amount):
            fault = "takes no amount; remove it" if self.amount else "needs an amount; add one, such as amount: 1"
            raise ValueError(f"{self.of} {fault}")
        if (self.when or self.times) and self.of in _UNCONDITIONAL:
            raise ValueError(f"{self.of} always holds; remove {'when' if self.when else 'times'}")
        if self.times and self.of in STANDING:
            raise ValueError(f"{self.of} holds for as long as its conditions do; remove times")
        self.clause()
        return self

    def clause(self) -> Clause:
        return replace(self._clause(self.of), amount=self.amount)


class TriggerEntry(ClauseEntry):
    at: Annotated[str, one_of(MOMENTS, "moment")]
    effects: Annotated[list[Annotated[EffectEntry, BeforeValidator(_as_effect)]], ONE_OR_MORE] = []
    echo: Annotated[str, one_of(_ECHOES, "echo")] = ""
    amount: Annotated[int, Field(ge=-10, le=10)] = 0
    to: Annotated[Receiver, one_of(get_args(Receiver), "receiver")] = "self"
    chance: Annotated[int, Field(ge=0, le=20)] = 0
    unless_loyal: Annotated[int, Field(ge=0, le=5)] = 0
    by_lot: bool = False
    by_hand: bool = False

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not (self.effects or self.echo or self.by_hand or self.times):
            raise ValueError("this trigger does nothing; add effects, or by_hand: true")
        if self.at == "declared" and self.echo and not self.what:
            raise ValueError("a declared echo needs choices; list them under what")
        if (self.echo in _STAT_ECHOES) != bool(self.amount):
            raise ValueError("an echo of change or boost needs an amount, and nothing else does; add or remove it")
        choices = CHANGEABLE if self.amount else TYPES
        if self.at == "declared" and self.echo and (odd := [one for one in self.what if not match(one, choices)]):
            raise ValueError(f"{self.echo} cannot be of {odd[0]}; {suggestion(odd[0], choices)}")
        if self.by_lot and not self.effects:
            raise ValueError("by_lot has nothing to draw from; add effects")
        if self.echo and self.at not in _ECHOES[self.echo]:
            raise ValueError(f"{self.at} has nothing for {self.echo} to echo; use {' or '.join(_ECHOES[self.echo])}")
        self.clause()
        return self

    def clause(self) -> Clause:
        return replace(
            self._clause(self.at),
            amount=self.amount,
            effects=effects_of(self.effects),
            echo=self.echo,
            to=self.to,
            chance=self.chance,
            unless_loyal=self.unless_loyal,
            by_lot=self.by_lot,
            by_hand=self.by_hand,
        )


class RemedyEntry(Model):
    heals: Count = 0
    cures: Annotated[list[Annotated[str, one_of(_AILMENTS, "ailment")]], ONE_OR_MORE] = []
    rationed: bool = False
    uncapped: bool = False
    last_heal: bool = False
    revives: bool = False

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not self.heals and (self.rationed or self.revives or not self.cures):
            raise ValueError("this remedy heals nothing; add heals, such as heals: 2")
        return self

    def remedy(self) -> Remedy:
        return Remedy(self.heals, spelt_out(self.cures), self.rationed, self.uncapped, self.last_heal, self.revives)


class TraitEntry(Model):
    text: Text = ""
    modifiers: Annotated[list[ModifierEntry], ONE_OR_MORE] = []
    triggers: Annotated[list[TriggerEntry], ONE_OR_MORE] = []
    remedy: RemedyEntry | None = None
    by_hand: Text = ""
    no_battle_effect: bool = False
    unique: bool = False
    permanent: bool = False

    @classmethod
    def from_text(cls, text: str) -> object:
        return {"text": text}

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.no_battle_effect and (self.modifiers or self.triggers or self.remedy or self.by_hand):
            raise ValueError("it has an effect, and also no_battle_effect; remove one of them")
        return self

    def trait(self, name: str) -> Trait:
        return Trait(
            name,
            self.text,
            tuple(entry.clause() for entry in self.modifiers),
            tuple(entry.clause() for entry in self.triggers),
            self.remedy.remedy() if self.remedy else None,
            self.by_hand,
            self.no_battle_effect,
            self.unique,
            self.permanent,
        )
