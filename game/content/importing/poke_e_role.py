"""A character of poke-e-role, the Owlbear Rodeo extension, as its Export button saves it."""

import re
from functools import cache
from typing import Any, cast

from pydantic import AliasChoices, Field, Json, create_model

from game.content.importing.foreign import Export, Foreign, ForeignMove, Label, NotAPokemon, Number, Words, ability_name
from game.content.names import fold
from game.rules.sheet import ATTRIBUTES, SKILLS, SOCIAL_ATTRIBUTES

# The first three letters name an attribute, so `spe` is Special.
_ATTRIBUTES = {name[:3]: name for name in (*ATTRIBUTES, *SOCIAL_ATTRIBUTES)}
_SKILLS = (*SKILLS, "charm", "crafts", "lore", "medicine", "magic")
_USUAL_BASE = dict.fromkeys(_ATTRIBUTES, 1) | dict.fromkeys(("str", "dex", "vit", "spe"), 2)


def _either(default: object, *keys: str) -> Any:
    return Field(default, validation_alias=AliasChoices(*keys))


class _Named(Export):
    name: Label = _either("", "name", "Name")
    custom_name: Label = _either("", "customName", "CustomName")
    active: bool = False


class _Move(_Named):
    type: Label = _either("Normal", "type", "Type")
    category: Label = _either("Physical", "category", "Category")
    power: Number | Label = _either(0, "power", "Power")
    attribute: Label = _either("str", "acc1", "Accuracy1")
    skill: Label = _either("none", "acc2", "Accuracy2")
    damage: Label = _either("", "dmg1", "Damage1")
    effect: Words = _either("", "desc", "Description", "Effect")


_NamedList = Json[list[_Named]] | list[_Named]


class _Character(Export):
    mode: Label = "Pokémon"
    species: Label = ""
    nickname: Label = _either("", "nickname", "name")
    rank: Label = ""
    ability: Label = ""
    gender: Label = ""
    type1: Label = _either("", "type1", "Type1")
    type2: Label = _either("", "type2", "Type2")
    weight: Label = ""
    hp: Number | None = _either(None, "hp-curr")
    will: Number | None = _either(None, "will-curr")
    base_hp: Number = _either(4, "hp-base")
    spare_hp: Number = _either(0, "temporary-hit-points")
    form: Label = _either("None", "active-transformation")
    moves: Json[list[_Move]] | list[_Move] = _either([], "moves-data")
    inventory: _NamedList = _either([], "inv-data")
    statuses: _NamedList = _either([], "status-list")
    effects: _NamedList = _either([], "effects-data")
    passives: _NamedList = _either([], "passives-data")


@cache
def _numbers() -> type[Export]:
    """Every attribute and skill, with the value that the tool gives one that is absent."""
    defaults = {f"{key}-base": base for key, base in _USUAL_BASE.items()} | {f"{key}-limit": 5 for key in _ATTRIBUTES}
    defaults |= {f"{key}-{part}": 0 for key in _ATTRIBUTES for part in ("rank", "buff", "debuff")}
    defaults |= {f"{skill}-{part}": 0 for skill in _SKILLS for part in ("base", "buff")}
    fields: dict[str, Any] = {key: (Number, default) for key, default in defaults.items()}
    return cast(type[Export], create_model("Numbers", __base__=Export, **fields))


def is_poke_e_role(data: dict[str, Any]) -> bool:
    return "moves-data" in data or {"species", "str-base"} <= data.keys() or {"identity", "stats"} <= data.keys()


def read_poke_e_role(data: dict[str, Any]) -> Foreign:
    if "identity" in data and "moves-data" not in data:
        raise NotAPokemon("an early poke-e-role wrote this; import it into poke-e-role, and export it again")
    sheet = _Character.model_validate(data)
    if "trainer" in fold(sheet.mode):
        raise NotAPokemon("this poke-e-role sheet is a trainer; select each Pokémon's token, and export that")
    if not sheet.species:
        raise NotAPokemon("this poke-e-role sheet has no species; fill it in there, and export it again")
    numbers = _numbers().model_validate(data).model_dump()
    left_behind = [f"the effect {one.name}" for one in (*sheet.effects, *sheet.passives) if one.name]
    left_behind += [f"the item {one.name}" for one in sheet.inventory if one.name and not one.active]
    left_behind += ["its stat changes"] * any(numbers[f"{key}-buff"] != numbers[f"{key}-debuff"] for key in _ATTRIBUTES)
    left_behind += ["its temporary HP"] * (sheet.spare_hp > 0)
    left_behind += [f"the rules of its {sheet.form} form"] * (sheet.form != "None")
    left_behind += ["any custom skills"] * (data.get("extra-skills-data") not in (None, "", "[]", []))
    kilograms = re.search(r"(\d+(?:\.\d+)?) ?kg", sheet.weight)
    return Foreign(
        species=sheet.species,
        nickname=sheet.nickname,
        rank=sheet.rank,
        third_edition=True,
        attributes={name: numbers[f"{key}-base"] + numbers[f"{key}-rank"] for key, name in _ATTRIBUTES.items()},
        skills={skill: numbers[f"{skill}-base"] + numbers[f"{skill}-buff"] for skill in _SKILLS},
        moves=[_move(move) for move in sheet.moves if move.name],
        ability=ability_name(sheet.ability),
        items=[one.name for one in sheet.inventory if one.name and one.active],
        gender=sheet.gender,
        hp=sheet.hp,
        will=sheet.will,
        ailments=[one.custom_name if one.name.startswith("Custom") else one.name for one in sheet.statuses],
        types=[sheet.type1, sheet.type2],
        base_hp=sheet.base_hp,
        base={name: numbers[f"{key}-base"] for key, name in _ATTRIBUTES.items()},
        limits={name: numbers[f"{key}-limit"] for key, name in _ATTRIBUTES.items()},
        weight=float(kilograms[1]) if kilograms else None,
        left_behind=left_behind,
    )


def _move(move: _Move) -> ForeignMove:
    attribute, damage = (_ATTRIBUTES.get(word.lower(), word.lower()) for word in (move.attribute, move.damage))
    entry: dict[str, object] = {
        "type": move.type,
        "category": "support" if move.category == "Status" else move.category.lower(),
        "power": int(move.power) if str(move.power).isdecimal() else move.power,
        "accuracy": attribute if fold(move.skill) == "none" else f"{attribute} + {move.skill.lower()}",
        "damage": damage,
    }
    return ForeignMove(move.name, entry, move.effect)
