"""What an ability, an item or a lasting effect is: modifiers and triggers, all of them data."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.rules.hooks import MODIFIERS
from game.rules.moves import Effect

Scope = Literal["self", "allies", "first_ally", "side", "foes", "others", "near", "field"]
Receiver = Literal[
    "self", "other", "owner", "foes", "allies", "near", "field", "random_foe", "most_hurt_ally", "most_raised_ally"
]
Span = Literal["battle", "outing", "round"]
Coverage = Literal["automatic", "assisted", "no_battle_effect"]

_BURNS, _POISONS = ("burn1", "burn2", "burn3"), ("poison", "bad_poison")
GROUPS = {
    "any_burn": _BURNS,
    "any_poison": _POISONS,
    "any_major": (*_BURNS, *_POISONS, "paralysis", "frozen", "sleep"),
    "any_status": (*_BURNS, *_POISONS, "paralysis", "frozen", "sleep", "confused", "love", "flinch", "disabled"),
}
# These are worked out when something changes, and kept on the Pokémon. Other modifiers are read as they apply.
ALTERING = ("move_type", "category", "priority", "reaction", "power", "reduced_accuracy", "keyword")
STANDING = frozenset({"stat", "state", "types", "main_type", *ALTERING})
# What a clause is looked at again for: others' coming and going, or what befalls its bearer.
_SOCIAL = frozenset(
    {"meeting", "arriving", "bounce", "faces_own_gender", "faces_other_gender", "beside", "fainted_allies"}
)
_WATCHFUL = frozenset(
    {"half_hp", "full_hp", "hp_percent", "ailing", "fired", "marked", "count", "raised", "out_for", "mourning"}
    | {"has_falls", "self_inflicted"}
)
NEGATIONS = {"no_ability": "ability", "no_item": "item", "no_berries": "item"}  # a state, and whose clauses it stops
# A modifier that reads any of these can differ from one move to the next, though its bearer's sheet and marks do not.
FICKLE = frozenset(
    {"half_hp", "full_hp", "hp_percent", "acted", "out_for", "mourning", "stood_in", "goes_later", "foe", "ally"}
    | {"fainted_allies", "faces_own_gender", "faces_other_gender", "beside", "repeats", "can_heal", "by_source"}
    | {"has_will", "missed"}
)


@dataclass(frozen=True, slots=True)
class Test:
    """One condition: `not other type Fire/Ice`."""

    word: str
    what: tuple[str, ...] = ()
    negated: bool = False
    of_other: bool = False


@dataclass(frozen=True, slots=True)
class Clause:
    """A modifier, whose `hook` is what it changes; or a trigger, whose `hook` is its moment."""

    hook: str
    amount: int = 0
    what: tuple[str, ...] = ()
    when: tuple[Test, ...] = ()
    per: str = ""  # a condition whose value multiplies the amounts
    share: int = 1  # and what that value is first divided by
    most: int = 99
    scope: Scope = "self"  # who bears it
    times: int = 0  # how often it works in each span; 0 is always
    each: Span = "battle"
    effects: tuple[Effect, ...] = ()
    echo: str = ""  # an effect word, done with the moment's own `what`
    to: Receiver = "self"
    chance: int = 0
    unless_loyal: int = 0  # the successes on a Loyalty roll that stop it
    by_lot: bool = False  # only one of the effects
    by_hand: bool = False


@dataclass(frozen=True, slots=True)
class Remedy:
    """What a medicine or a berry does."""

    heals: int = 0
    cures: tuple[str, ...] = ()
    rationed: bool = False  # each HP is a unit, and what is left over keeps
    uncapped: bool = False
    last_heal: bool = False  # nothing heals the patient again in this battle
    revives: bool = False


@dataclass(frozen=True, slots=True)
class Trait:
    """With nothing but a name and a text, it is left to the Storyteller."""

    name: str
    text: str = ""
    modifiers: tuple[Clause, ...] = ()
    triggers: tuple[Clause, ...] = ()
    remedy: Remedy | None = None
    by_hand: str = ""  # what is left to the Storyteller at no moment that can be named
    no_battle_effect: bool = False
    unique: bool = False  # never copied or swapped
    permanent: bool = False  # never replaced or negated

    @property
    def is_berry(self) -> bool:
        return self.name.lower().endswith("berry")

    @property
    def needs_notice(self) -> bool:
        return bool(self.by_hand) or not (self.modifiers or self.triggers or self.remedy or self.no_battle_effect)

    @property
    def coverage(self) -> Coverage:
        if self.needs_notice or any(clause.by_hand for clause in self.triggers):
            return "assisted"
        return "no_battle_effect" if self.no_battle_effect else "automatic"


class Rule(NamedTuple):
    """A clause as it lies on one Pokémon."""

    trait: Trait
    clause: Clause
    origin: str  # ability, item, or the key of a lasting effect
    key: str  # under which its uses are counted
    owner: str = ""  # whose it is, if not its bearer's


Hooks = dict[str, tuple[Rule, ...]]


def rules_of(trait: Trait | None, origin: str) -> list[Rule]:
    if trait is None:
        return []
    clauses = enumerate(trait.modifiers + trait.triggers)
    return [Rule(trait, clause, origin, f"{clause.each}:{trait.name}:{index}") for index, clause in clauses]


def by_hook(rules: Iterable[Rule]) -> Hooks:
    """So that a Pokémon pays one lookup for a hook that it lacks. A few more keys say what it has to be watched for."""
    hooks: Hooks = {}
    for rule in rules:
        clause = rule.clause
        words = {clause.hook, clause.per, *[test.word for test in clause.when]}
        if clause.scope != "self" and not rule.owner:
            keys = ["casts", "social", "heeding"] if clause.scope == "first_ally" else ["casts", "social"]
        else:
            keys = [clause.hook]
            if clause.hook in STANDING:
                keys += ["standing", "restless"] if clause.when or clause.per else ["standing"]
            if clause.hook in ALTERING:
                keys.append("altering")
            if clause.hook == "state" and not NEGATIONS.keys().isdisjoint(clause.what):
                keys.append("negating")
            if clause.hook == "any_time" or (clause.hook in STANDING and not _WATCHFUL.isdisjoint(words)):
                keys.append("watchful")
            if "repeats" in words or "changes_move" in words:
                keys.append("counting")
            if not _SOCIAL.isdisjoint(words):
                keys += ["social", "heeding"]
            if clause.hook in MODIFIERS and clause.hook not in STANDING and (clause.times or FICKLE & words):
                keys.append("fickle")
        for key in keys:
            hooks[key] = (*hooks.get(key, ()), rule)
    return hooks


def spelt_out(words: Iterable[str]) -> tuple[str, ...]:
    return tuple(one for word in words if word for one in GROUPS.get(word, (word,)))


def read_test(text: str) -> Test:
    words = text.split()
    negated = words[:1] == ["not"]
    of_other = words[negated : negated + 1] == ["other"]
    word, *rest = words[negated + of_other :] or [""]
    return Test(word, spelt_out(part.strip() for part in " ".join(rest).split("/")), negated, of_other)


def _tests(when: str) -> tuple[Test, ...]:
    return tuple(read_test(part) for part in when.split(",") if part)


def modifier(
    of: str, amount: int = 0, what: str = "", *, when: str = "", per: str = "", scope: Scope = "self", times: int = 0
) -> Clause:
    """The short way to write one in code: `modifier("damage_dice", 1, when="move_type Fire/Ice, half_hp")`."""
    return Clause(of, amount, spelt_out(what.split("/")), _tests(when), per, scope=scope, times=times, each="outing")


def trigger(
    at: str,
    *effects: Effect,
    what: str = "",
    when: str = "",
    per: str = "",
    scope: Scope = "self",
    to: Receiver = "self",
    chance: int = 0,
    times: int = 0,
    each: Span = "outing",
) -> Clause:
    whats = spelt_out(what.split("/"))
    return Clause(
        at, 0, whats, _tests(when), per, scope=scope, times=times, each=each, effects=effects, to=to, chance=chance
    )
