"""Checking plain data against a schema, with every fault worded for the person who typed it."""

from collections.abc import Callable, Iterable, Sized
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    field_validator,
    model_validator,
)
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails, PydanticUseDefault

from game.content.document import Place
from game.content.names import key_of, match
from game.content.problems import FileError, Problem, nearest, suggestion

M = TypeVar("M", bound=BaseModel)
_JOINERS = "\u200c\u200d"  # invisible, but part of Persian words and of some emoji
_FORGIVING = "forgiving"  # the context of a second reading, which skips the faults that the first has reported


@dataclass(frozen=True, slots=True)
class _Fault:
    """Stands in for a value, so that validation fails at that very key with this message."""

    message: str


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, str_strip_whitespace=True)
    # Keys of the format that are not played here, each with the reason and the remedy.
    refused: ClassVar[dict[str, str]] = {}
    # Keys for which null is the word none. For any other, it is as good as leaving the key out.
    null_is_none: ClassVar[tuple[str, ...]] = ()

    @classmethod
    def from_text(cls, text: str) -> object:
        """The mapping that a bare word stands for, in models that have a short form."""
        return text

    @classmethod
    def expand(cls, data: dict[str, object]) -> dict[str, object]:
        """The mapping with any shorthand in its values written out."""
        return data

    @model_validator(mode="before")
    @classmethod
    def _tidy_keys(cls, data: object, info: ValidationInfo) -> object:
        if isinstance(data, str) and data:
            data = cls.from_text(data)
        if not isinstance(data, dict):
            return data
        fields = {field.alias or name: field for name, field in cls.model_fields.items()}
        tidy: dict[str, object] = {}
        for key, value in data.items():
            name = key if key in fields else match(key, fields)
            if name is None and info.context == _FORGIVING:
                word, colon, rest = key.partition(":")
                if close := nearest(word, fields):
                    tidy.setdefault(close, rest if colon else value)
            elif name is None:
                tidy[key] = _Fault(cls._unknown_key(key, value, fields))
            elif name in tidy:
                tidy[name] = _Fault(f"{name} is given twice, once as {key}; keep just one")
            elif value == "":
                if not _may_be_blank(fields[name]):
                    tidy[name] = _Fault(_blank(key))
            elif value is not None or name in cls.null_is_none:
                tidy[name] = "none" if value is None else value
        return cls.expand(tidy)

    @classmethod
    def _unknown_key(cls, key: str, value: object, known: Iterable[str]) -> str:
        if reason := match(key, cls.refused):
            return f"{key} {cls.refused[reason]}"
        if value == "" and ":" in key:
            return f"{key} is read as one word; put a space after the colon"
        cut = "if a comma cut it from the value before, put a list in [brackets] and text in quotes"
        return f"{key} is not a key here; {suggestion(key, known, cut if value == '' else '')}"

    @field_validator("*", mode="wrap")
    @classmethod
    def _forgive(cls, value: object, check: ValidatorFunctionWrapHandler, info: ValidationInfo) -> object:
        try:
            return check(value)
        except ValidationError:
            # Skipping a whole table, such as `sheets`, would make faults of everything that names its entries.
            parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
            small = not any(isinstance(part, dict | list) for part in parts)
            field = cls.model_fields[info.field_name or ""]
            if info.context == _FORGIVING and small and not field.is_required():
                raise PydanticUseDefault from None
            if info.context == _FORGIVING and field.annotation is int:
                return check(1)
            raise


def _may_be_blank(field: FieldInfo) -> bool:
    """Whether empty and left out are the same, as for `waves:`, but not for `moves:`."""
    return field.default in ("", [], {}) or isinstance(field.default, BaseModel)


def _blank(key: str) -> str:
    return f"{key} has nothing after it; give it a value (in quotes, if it starts with #), or remove it"


@dataclass(frozen=True, eq=False)
class OneOf:
    spellings: dict[str, str]
    what: str

    def __call__(self, value: object) -> str:
        if not isinstance(value, str):
            raise ValueError(f"this is not a word; write one {self.what} here")
        if (found := value if value in self.spellings else match(value, self.spellings)) is None:
            raise ValueError(f"there is no {self.what} called {value}; {suggestion(value, self.spellings.values())}")
        return self.spellings[found]


def one_of(known: Iterable[str], what: str, aliases: dict[str, str] | None = None) -> BeforeValidator:
    """Accept any spelling of one of these words."""
    return BeforeValidator(OneOf({word: word for word in known} | (aliases or {}), what))


def without_repeats() -> WrapValidator:
    """Refuse a mapping in which two spellings turn out to be one key."""

    def check(value: object, validate_mapping: Callable[[object], Sized]) -> object:
        result = validate_mapping(value)
        if isinstance(value, dict):
            seen: dict[str, str] = {}
            for key in value:
                if (first := seen.setdefault(key_of(key), key)) != key:
                    raise ValueError(f"{first} and {key} are spellings of one name; keep just one, or rename it")
            if len(result) < len(value):
                raise ValueError("two keys here mean the same; keep just one")
        return result

    return WrapValidator(check)


def _as_list(value: object) -> object:
    if isinstance(value, str) and "," in value:
        raise ValueError(f"a list needs brackets; write [{value}]")
    return value if isinstance(value, list) else [value]


def one_line(text: str) -> str:
    return " ".join("".join(one if one.isprintable() or one in _JOINERS else " " for one in text).split())


# One value may stand for a list of one.
ONE_OR_MORE = BeforeValidator(_as_list)
Text = Annotated[str, Field(max_length=500), AfterValidator(one_line)]
Name = Annotated[str, Field(min_length=1, max_length=100), AfterValidator(one_line)]
Count = Annotated[int, Field(ge=0, le=9999)]
Positive = Annotated[int, Field(ge=1, le=9999)]


def validate(model: type[M], data: object, place: Place, problems: list[Problem] | None = None) -> M:
    """Given `problems`, add the faults to it and return what can still be read, so that more can be looked for."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        found = [_problem(fault, place) for fault in _without_echoes(error.errors())]
    if problems is not None:
        with suppress(ValidationError):
            rest = model.model_validate(data, context=_FORGIVING)
            problems += found
            return rest
    raise FileError(*found)


def _without_echoes(faults: list[ErrorDetails]) -> list[ErrorDetails]:
    """A misspelt key is one fault, not also a missing key."""
    unknown: dict[object, list[str]] = {}
    for fault in faults:
        if fault["type"] == "extra_forbidden":
            unknown.setdefault(fault["loc"][:-1], []).append(str(fault["loc"][-1]))
    return [
        fault
        for fault in faults
        if fault["type"] != "missing" or not nearest(str(fault["loc"][-1]), unknown.get(fault["loc"][:-1], ()))
    ]


def _problem(fault: ErrorDetails, place: Place) -> Problem:
    for part in fault["loc"]:
        place = place[part]
    key = next((part for part in reversed(fault["loc"]) if isinstance(part, str) and part != "[key]"), "this file")
    given = fault["input"]
    if isinstance(given, _Fault):
        return place.problem(given.message)
    if given == "":
        return place.problem(_blank(f"an item of {key}" if fault["loc"][-1:] != (key,) else key))
    key = f"each entry of {key}" if fault["loc"] and isinstance(fault["loc"][-1], int) else key
    wording = _wording(fault["type"], key, given, fault.get("ctx", {}))
    return place.problem(wording or f"{key} cannot be read ({fault['msg']}); retype it")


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
        case "float_parsing" | "float_type":
            return f"{key} takes a number, not {shown}; write one with no unit, such as 6.5"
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
