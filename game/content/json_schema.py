"""The JSON Schema with which editors complete and check encounters, made from the models that read them."""

import json
import re
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema

from game.content.dex.pokedex import starter_pokedex
from game.content.encounter.entries import MODES, SheetFile, StarEntry, UniteEntry
from game.content.encounter.pokemon_entry import PokemonEntry
from game.content.paths import ASSETS
from game.content.schema import ONE_OR_MORE, OneOf

SHIPPED_SCHEMA = ASSETS / "encounter.schema.json"
# An editor takes 007 for a number and No for a switch, where the game keeps them as text.
_TEXT = ["string", "number", "boolean"]


def schema_text() -> str:
    models = (StarEntry, UniteEntry, SheetFile)
    refs, shared = models_json_schema([(model, "validation") for model in models], schema_generator=_AsTyped)
    star, unite, party = (refs[model, "validation"] for model in models)
    schema = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A Royale Battles encounter, or a file that one includes",
        "type": "object",
        "properties": {"mode": _words(MODES, MODES)},
        "if": {"required": ["mode"]},
        "then": {"if": {"properties": {"mode": _words(["star"], ["star"])}}, "then": star, "else": unite},
        "else": party,
    }
    return json.dumps(schema | shared, indent=1, ensure_ascii=False) + "\n"


def _words(offered: Any, accepted: Any) -> JsonSchemaValue:
    """Completion offers the usual spellings, and the check allows any case and spacing."""

    def spelling(word: str) -> str:
        parts = re.findall(r"[^\W_]+", word)
        return "[ _-]?".join("".join(f"[{c.lower()}{c.upper()}]" if c.isalpha() else c for c in one) for one in parts)

    pattern = "|".join(dict.fromkeys(map(spelling, accepted)))
    return {"anyOf": [{"enum": [*offered]}, {"type": "string", "pattern": f"^({pattern})$"}]}


def _has_short_form(model: type[BaseModel]) -> bool:
    try:
        model.model_validate("word")
    except ValidationError as error:
        return all(fault["type"] != "model_type" or fault["loc"] for fault in error.errors())
    return True


class _AsTyped(GenerateJsonSchema):
    """Describes what may be typed, and not what it is turned into."""

    def sort(self, value: JsonSchemaValue, parent_key: str | None = None) -> JsonSchemaValue:
        return value

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def default_schema(self, schema: Any) -> JsonSchemaValue:
        # A key with a default may be left blank.
        inner = self.generate_inner(schema["schema"])
        return inner if {"type": "null"} in inner.get("anyOf", ()) else {"anyOf": [inner, {"type": "null"}]}

    def str_schema(self, schema: Any) -> JsonSchemaValue:
        return super().str_schema(schema) | {"type": _TEXT}

    def int_schema(self, schema: Any) -> JsonSchemaValue:
        return super().int_schema(schema) | {"type": ["integer", "string"], "pattern": r"^[-+]?\d+(\.0)?$"}

    def float_schema(self, schema: Any) -> JsonSchemaValue:
        return super().float_schema(schema) | {"type": ["number", "string"], "pattern": r"^[-+]?[\d.]+$"}

    def bool_schema(self, schema: Any) -> JsonSchemaValue:
        return _words([True, False], ["true", "false", "yes", "no", "on", "off"])

    def dict_schema(self, schema: Any) -> JsonSchemaValue:
        keys, values = (self.generate_inner(schema[part]) for part in ("keys_schema", "values_schema"))
        table = {"type": "object", "additionalProperties": values}
        if offered := keys.get("anyOf", [{}])[0].get("enum"):
            table |= {"propertyNames": keys, "properties": dict.fromkeys(offered, values)}
        return table

    def function_before_schema(self, schema: Any) -> JsonSchemaValue:
        function = schema["function"]["function"]
        if isinstance(function, OneOf):
            return _words(filter(None, dict.fromkeys(function.spellings.values())), function.spellings)
        inner = super().function_before_schema(schema)
        return {"anyOf": [inner, inner["items"]]} if function is ONE_OR_MORE.func else inner

    def model_schema(self, schema: Any) -> JsonSchemaValue:
        model, mapping = schema["cls"], super().model_schema(schema)
        mapping.pop("description", None)
        word: JsonSchemaValue = {"type": "string"}
        if model is PokemonEntry:
            word["examples"] = sorted(starter_pokedex().species.names.values())
            mapping["properties"]["species"]["examples"] = word["examples"]
        return {"anyOf": [mapping, word]} if _has_short_form(model) else mapping
