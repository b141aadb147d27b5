"""What all schemas share: forgiving spelling, and pydantic's findings as one-line errors."""

import difflib
import json
import reprlib
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, Final, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails, PydanticCustomError, PydanticKnownError

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.storage.files import unique_keys

LONGEST_TEXT: Final = 200
"""Of a name or a move."""

_BRIEF = reprlib.Repr()
_BRIEF.maxstring = 80
_BRIEF.maxlevel = 2


def shown(value: object) -> str:
    """A value from a file, quoted and cut short enough for a message."""
    return _BRIEF.repr(value)


def _as_typed(value: object) -> str:
    return json.dumps(value) if value is None or isinstance(value, bool) else shown(value)


def plain(text: str) -> str:
    """An id or a key without its letter case, stray spaces and full-width letters."""
    return " ".join(unicodedata.normalize("NFKC", text).lower().split())


def plain_if_text(value: object) -> object:
    return plain(value) if isinstance(value, str) else value


def plain_keys(table: Mapping[Any, Any]) -> dict[str, Any]:
    return unique_keys([(plain(str(key)), value) for key, value in table.items()])


def closest(word: str, known: Iterable[str]) -> str | None:
    """What a mistyped word probably stands for."""
    return next(iter(difflib.get_close_matches(word[:80], list(known), n=1)), None)


def _not_a_truth_value(value: object) -> object:
    if isinstance(value, bool):
        raise PydanticKnownError("int_type")
    return value


def encodable(text: str) -> str:
    """JSON can spell half a character, which neither SQLite nor Qt's translator accepts."""
    return text.encode(errors="replace").decode()


def _one_line(text: str) -> str:
    return " ".join(text.splitlines())


def _not_too_long(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise PydanticKnownError("string_too_long", {"max_length": LONGEST_TEXT})
    return text


Text = Annotated[str, AfterValidator(encodable)]
Name = Annotated[Text, AfterValidator(_not_too_long), AfterValidator(_one_line)]
Id = Annotated[str, AfterValidator(plain)]
Integer = Annotated[int, BeforeValidator(_not_a_truth_value)]
Face = Annotated[int, Field(ge=1, le=6), BeforeValidator(_not_a_truth_value)]


def _refuse_unknown(keys: Iterable[str], known: Sequence[str]) -> None:
    for key in keys:
        if key not in known:
            raise PydanticCustomError("unknown_key", "unknown key", {"key": key, "known": known})


def exactly_keys(names: Sequence[str], table: object) -> object:
    """A validator for a table whose entries are alike, and have these names."""
    if isinstance(table, dict):
        _refuse_unknown(table, names)
        for name in names:
            if name not in table:
                raise PydanticCustomError("missing_key", "missing key", {"key": name})
    return table


class Schema(BaseModel):
    """Keys may be in any letter case. An unknown key is refused, so that a typo is noticed."""

    model_config = ConfigDict(defer_build=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: object) -> object:
        if not isinstance(data, dict):
            return data
        known = [field.alias or name for name, field in cls.model_fields.items()]
        table = plain_keys(data)
        _refuse_unknown(table, known)
        return table


SchemaT = TypeVar("SchemaT", bound=BaseModel)


def validated(schema: type[SchemaT], data: object) -> SchemaT:
    """The data as a schema, or a `BadInput` for its first mistake, such as `seats[0].name: …`."""
    try:
        return schema.model_validate(data)
    except ValidationError as error:
        finding = error.errors(include_url=False)[0]
    steps = finding["loc"][:-1] if finding["type"] == "missing" else finding["loc"]
    place = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in steps)
    cause = _cause(finding)
    raise cause.within("{place}", place=place.removeprefix(".")) if place else cause


def _cause(finding: ErrorDetails) -> BadInput:
    context = finding.get("ctx", {})
    value = _as_typed(finding["input"])
    match finding["type"].split("_"):
        case ["missing"]:
            return BadInput("{key} is missing", key=shown(finding["loc"][-1]))
        case ["missing", "key"]:
            return BadInput("{key} is missing", key=shown(context["key"]))
        case ["literal", "error"]:
            names = context["expected"].replace("'", "").replace(" or ", ", ")
            return BadInput("{name} is none of {names}", name=value, names=names)
        case ["unknown", "key"]:
            return _unknown_key(context["key"], context["known"])
        case ["int", *_]:
            return BadInput("expected a whole number, not {value}", value=value)
        case ["string", "type" | "unicode"]:
            return BadInput("expected text in quotes, not {value}", value=value)
        case ["string", "too", "long"]:
            return BadInput("takes at most {limit} characters", limit=context["max_length"])
        case ["bool", *_]:
            return BadInput("expected true or false, not {value}", value=value)
        case ["list" | "tuple", "type"]:
            return BadInput("expected a list, not {value}", value=value)
        case ["dict" | "model", "type"]:
            return BadInput("expected an object with named keys, not {value}", value=value)
        case ["datetime", *_]:
            return BadInput("expected a date like 2026-01-31T20:15:00Z, not {value}", value=value)
        case ["date", *_]:
            return BadInput("expected a date like 2026-01-31, not {value}", value=value)
        case ["greater", "than", "equal"]:
            return BadInput(
                "must be at least {limit}, not {value}", limit=context["ge"], value=value
            )
        case ["less", "than", "equal"]:
            return BadInput(
                "must be at most {limit}, not {value}", limit=context["le"], value=value
            )
        case ["too", "short" | "long"]:
            return _wrong_length(context)
    return BadInput("{value} cannot be used: {cause}", value=value, cause=finding["msg"])


def _wrong_length(context: dict[str, Any]) -> BadInput:
    found = context["actual_length"]
    if "min_length" in context:
        limit = context["min_length"]
        return BadInput("needs at least {limit} entries, not {found}", limit=limit, found=found)
    limit = context["max_length"]
    return BadInput("takes at most {limit} entries, not {found}", limit=limit, found=found)


def _unknown_key(key: str, known: list[str]) -> BadInput:
    if meant := closest(key, known):
        return BadInput(
            "unknown key {key}; did you mean {meant}?", key=shown(key), meant=repr(meant)
        )
    return BadInput("unknown key {key}; the keys are {keys}", key=shown(key), keys=", ".join(known))
