"""Checking plain data against a schema, with every fault worded for the person who typed it."""

from collections.abc import Callable, Iterable, Sized
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    WrapValidator,
)
from pydantic import model_validator as validates_model
from pydantic_core import ErrorDetails

from game.content.document import Place
from game.content.names import match
from game.content.problems import FileError, Problem, suggestion

M = TypeVar("M", bound=BaseModel)


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, str_strip_whitespace=True)
    # Keys of the format that this version does not play, each with what to do instead.
    not_yet: ClassVar[dict[str, str]] = {}

    @classmethod
    def from_text(cls, text: str) -> object:
        """The mapping that a bare word stands for, in models that have a short form."""
        return text

    @validates_model(mode="before")
    @classmethod
    def _tidy_keys(cls, data: object, info: ValidationInfo) -> object:
        if isinstance(data, str):
            data = cls.from_text(data)
        if not isinstance(data, dict):
            return data
        known = [field.alias or name for name, field in cls.model_fields.items()]
        tidy: dict[str, object] = {}
        for key, value in data.items():
            name = key if key in known else match(key, known)
            if name in tidy:
                raise ValueError(f"{name} is given twice; keep just one")
            if name is None and info.context is not None:
                later = cls.not_yet.get(key.lower())
                remedy = f"is not supported yet; {later}" if later else f"is not a key here; {suggestion(key, known)}"
                info.context[key] = f"{key} {remedy}"
            # A key with nothing after it is as good as left out.
            if value is not None or name is None:
                tidy[name or key] = value
        return tidy


def one_of(known: Iterable[str], what: str, aliases: dict[str, str] | None = None) -> BeforeValidator:
    """Accept any spelling of one of these words."""
    spellings = {word: word for word in known} | (aliases or {})

    def check(value: object) -> str:
        if not isinstance(value, str):
            raise ValueError(f"write one {what} here, as a word")
        if (found := match(value, spellings)) is None:
            raise ValueError(
                f"there is no {what} called {value}; {suggestion(value, dict.fromkeys(spellings.values()))}"
            )
        return spellings[found]

    return BeforeValidator(check)


def without_repeats() -> WrapValidator:
    """Refuse a mapping in which two spellings turn out to be one key."""

    def check(value: object, validate_mapping: Callable[[object], Sized]) -> object:
        result = validate_mapping(value)
        if isinstance(value, dict) and len(result) < len(value):
            raise ValueError("two keys here are spellings of the same one; keep just one")
        return result

    return WrapValidator(check)


def _as_list(value: object) -> object:
    return value if isinstance(value, list) else [value]


def _one_line(text: str) -> str:
    return " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())


# One value may stand for a list of one.
ONE_OR_MORE = BeforeValidator(_as_list)
Text = Annotated[str, Field(max_length=500), AfterValidator(_one_line)]
Name = Annotated[str, Field(min_length=1, max_length=100), AfterValidator(_one_line)]
Count = Annotated[int, Field(ge=0, le=9999)]
Positive = Annotated[int, Field(ge=1, le=9999)]


def validate(model: type[M], data: object, place: Place) -> M:
    unknown_keys: dict[str, str] = {}
    try:
        return model.model_validate(data, context=unknown_keys)
    except ValidationError as error:
        raise FileError(*(_problem(fault, place, unknown_keys) for fault in error.errors())) from None


def _problem(fault: ErrorDetails, place: Place, unknown_keys: dict[str, str]) -> Problem:
    for part in fault["loc"]:
        place = place[part]
    key = next((part for part in reversed(fault["loc"]) if isinstance(part, str) and part != "[key]"), "this file")
    if fault["type"] == "extra_forbidden":
        return place.problem(unknown_keys[key])
    return place.problem(_wording(fault["type"], key, fault["input"], fault.get("ctx", {})) or f"{key}: {fault['msg']}")


def _wording(kind: str, key: str, given: object, context: dict[str, Any]) -> str | None:
    shown = (
        given
        if isinstance(given, str)
        else {"list": "a list", "dict": "a mapping"}.get(type(given).__name__, "nothing")
    )
    match kind:
        case "value_error":
            return str(context["error"])
        case "missing":
            return f"{key} is missing; add it"
        case "int_parsing" | "int_type" | "int_parsing_size":
            return f"{key} takes a whole number, not {shown}; write one, such as 2"
        case "bool_parsing" | "bool_type":
            return f"{key} is a switch, not {shown}; write true or false"
        case "string_type":
            return f"{key} takes text, not {shown}; if it holds a colon or a bracket, put it in quotes"
        case "list_type" | "tuple_type":
            return f"{key} takes a list, not {shown}; write [one, two], or one item a line after a dash"
        case "dict_type" | "model_type":
            return f"{key} takes keys and values, not {shown}; write it as `key: value` lines"
        case "greater_than_equal":
            return f"{key} cannot be {given}; make it {context['ge']} or more"
        case "less_than_equal":
            return f"{key} cannot be {given}; make it {context['le']} or less"
        case "too_short" | "string_too_short":
            return f"{key} is too short; give at least {context['min_length']}"
        case "too_long" | "string_too_long":
            return f"{key} is too long; keep it to {context['max_length']} at most"
    return None
