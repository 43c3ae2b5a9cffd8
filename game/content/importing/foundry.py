"""An actor of Foundry VTT's Pokérole system, as Export Data saves it."""

import html
import re
from typing import Any

from pydantic import AliasChoices, AliasPath, Field

from game.content.importing.foreign import Export, Foreign, ForeignMove, Label, NotAPokemon, Number, Words, ability_name
from game.rules.sheet import ATTRIBUTES

_FIRST_OF_THIRD_EDITION = (0, 5, 1)
_KEYWORDS = {
    "highCritical": "high_critical",
    "alwaysCrit": "always_critical",
    "lethal": "lethal",
    "physicalRanged": "ranged",
    "charge": "charge",
    "mustRecharge": "recharge",
    "soundBased": "sound",
    "neverFail": "never_fail",
    "recoil": "recoil",
    "rampage": "rampage",
    "resistedWithDefense": "hits_defense",
    "ignoreDefenses": "ignores_defense",
}
_HITS = {"doubleAction": 2, "tripleAction": 3, "successiveActions": 5}
_TARGETS = {"Self": "user", "One Ally": "ally", "All Allies": "allies", "User and Allies": "allies"}


class _Score(Export):
    value: Number = 0
    max: Number = 0


class _Pool(Export):
    value: Number | None = None
    max: Number = 0

    @property
    def current(self) -> int | None:
        """0 of 0 was never filled in."""
        return self.value if self.value or self.max else None


class _Change(Export):
    plus: Number = 0
    minus: Number = 0


class _Ailment(Export):
    type: Label = ""


class _ItemData(Export):
    learned: bool = False
    rank: Label = ""
    type: Label = "none"
    category: Label = "physical"
    target: Label = "Foe"
    power: Number = 0
    effect: Words = ""
    attribute: Label = Field("", validation_alias=AliasChoices("accAttr1", "accMod1"))
    skill: Label = Field("", validation_alias=AliasChoices("accSkill1", "accMod2"))
    damage: Label = Field("", validation_alias=AliasChoices("dmgMod1", "dmgMod"))
    other_attribute: Label = Field("", validation_alias="accAttr1var")
    other_skill: Label = Field("", validation_alias="accSkill1var")
    attributes: dict[str, Any] = {}


class _Item(Export):
    id: str = Field("", validation_alias="_id")
    name: Label = ""
    type: str = ""
    system: _ItemData = Field(default_factory=_ItemData.model_construct)


class _System(Export):
    species: Label = ""
    rank: Label = "none"
    usual_rank: Label = Field("", validation_alias="recommendedRank")
    gender: Label = ""
    hp: _Pool | None = None
    will: _Pool | None = None
    base_hp: Number | None = Field(None, validation_alias="baseHp")
    attributes: dict[str, _Score] = {}
    social: dict[str, _Score] = {}
    skills: dict[Label, _Score] = {}
    ailments: list[_Ailment] = []
    changes: dict[str, _Change] = Field({}, validation_alias="statChanges")
    ability: str = Field("", validation_alias="activeAbility")
    item: str = Field("", validation_alias="activeItem")
    type1: Label = ""
    type2: Label = ""
    third_type: bool = Field(False, validation_alias="hasThirdType")
    weight: float | None = Field(None, allow_inf_nan=False)


class _Actor(Export):
    name: Label = ""
    system: _System
    items: list[_Item] = []
    version: str | None = Field(
        None,
        validation_alias=AliasChoices(
            AliasPath("_stats", "systemVersion"),
            AliasPath("_stats", "exportSource", "systemVersion"),
            AliasPath("flags", "exportSource", "systemVersion"),
        ),
    )


def is_foundry(data: dict[str, Any]) -> bool:
    return "type" in data and "system" in data


def read_foundry(data: dict[str, Any]) -> Foreign:
    if data["type"] != "pokemon":
        kind = "a trainer" if data["type"] == "trainer" else "not a Pokémon"
        raise NotAPokemon(f"this Foundry export is {kind}; right-click each Pokémon under Actors, and use Export Data")
    actor = _Actor.model_validate(data)
    system = actor.system
    moves = [one for one in actor.items if one.type == "move" and one.name and not _is_maneuver(one.system)]
    items = _active_first(actor, "item", system.item)
    left_behind = [f"the effect {one.name}" for one in actor.items if one.type == "effect"]
    left_behind += [f"the item {name}" for name in items[1:]]
    left_behind += ["its stat changes"] * any(change.plus != change.minus for change in system.changes.values())
    left_behind += ["its third type"] * system.third_type
    version = tuple(int(part) for part in re.findall(r"\d{1,9}", actor.version or ""))
    scores = {name: score for name, score in system.attributes.items() if name in ATTRIBUTES}
    return Foreign(
        species=system.species or actor.name,
        nickname=actor.name,
        rank="" if system.rank.lower() == "none" else system.rank,
        # With no version, the skill that the third edition renamed tells them apart.
        third_edition=version >= _FIRST_OF_THIRD_EDITION if version else "charm" in system.skills,
        attributes={name: score.value for name, score in (scores | system.social).items()},
        skills={name: score.value for name, score in system.skills.items()},
        moves=[_move(one) for one in moves if one.system.learned],
        ability=ability_name(next(iter(_active_first(actor, "ability", system.ability)), "")),
        items=items[:1],
        gender=system.gender,
        hp=system.hp.current if system.hp else None,
        will=system.will.current if system.will else None,
        ailments=[ailment.type for ailment in system.ailments],
        types=[system.type1, system.type2],
        base_hp=system.base_hp,
        base={},  # Foundry keeps only the totals
        limits={name: score.max for name, score in scores.items()},
        weight=system.weight,
        usual_rank=system.usual_rank,
        learnset=[_move(one) for one in moves],
        left_behind=left_behind,
    )


def _is_maneuver(move: _ItemData) -> bool:
    return move.rank == "maneuver" or move.attributes.get("maneuver") is True


def _active_first(actor: _Actor, kind: str, active: str) -> list[str]:
    found = [one for one in actor.items if one.type == kind and one.name]
    return [one.name for one in sorted(found, key=lambda one: not active or one.id != active)]


def _move(item: _Item) -> ForeignMove:
    move, flags = item.system, item.system.attributes
    pools = ((move.attribute, move.other_attribute), (move.skill, move.other_skill))
    entry = {
        "type": "Typeless" if move.type == "none" else move.type.title(),
        "category": move.category,
        "target": "battlefield" if "Battlefield" in move.target else _TARGETS.get(move.target, move.target.lower()),
        "power": move.power,
        "accuracy": " + ".join(filter(None, ("/".join(filter(None, pool)) for pool in pools))),
        "damage": move.damage,
        "reduced_accuracy": abs(less) if isinstance(less := flags.get("accuracyReduction"), int) else 0,
        "priority": flags.get("priority"),
        "hits": max((hits for flag, hits in _HITS.items() if flags.get(flag) is True), default=0),
        "keywords": [keyword for flag, keyword in _KEYWORDS.items() if flags.get(flag) is True],
    }
    return ForeignMove(item.name, entry, html.unescape(re.sub(r"<[^<>]*>", " ", move.effect)), move.rank)
