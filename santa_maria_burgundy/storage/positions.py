"""Reading a record's `position`. Its keys are the fields of the game's draft."""

from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Final, get_args, get_origin, get_type_hints

from pydantic import AfterValidator, BeforeValidator, Field, TypeAdapter, create_model

from santa_maria_burgundy.core.errors import BadInput, at_place
from santa_maria_burgundy.play.positions.composer import SETTING_UP, composer_of, starting_from
from santa_maria_burgundy.play.record import Origin, Record
from santa_maria_burgundy.storage.game_files import Json
from santa_maria_burgundy.storage.schema import Integer, Name, Schema, plain, plain_keys, validated
from santa_maria_burgundy.storage.variations import replayed

_LONGEST_LIST: Final = 100


class _SettingUp(Schema):
    setting_up: list[Name] = Field(max_length=_LONGEST_LIST)


def _as_id(text: str) -> str:
    return plain(text.replace("_", " ")).replace(" ", "-")


def _with_plain_keys(value: object) -> object:
    return plain_keys(value) if isinstance(value, dict) else value


@cache
def _schema_for(kind: Any) -> Any:
    """The same shape, read as forgivingly and refused as clearly as any other file."""
    inner = [_schema_for(each) for each in get_args(kind) if each is not NoneType]
    if get_origin(kind) is UnionType:
        return inner[0] | None
    if get_origin(kind) is list:
        return Annotated[list[inner[0]], Field(max_length=_LONGEST_LIST)]  # type: ignore[valid-type]
    if get_origin(kind) is dict:
        return Annotated[dict[str, inner[1]], BeforeValidator(_with_plain_keys)]  # type: ignore[valid-type]
    if not is_dataclass(kind):
        return Integer if kind is int else Annotated[Name, AfterValidator(_as_id)]
    hints, entries = get_type_hints(kind), dict[str, Any]()
    for each in fields(kind):
        required = each.default is MISSING and each.default_factory is MISSING
        entries[each.name] = _schema_for(hints[each.name]), ... if required else None
    return create_model("Position", __base__=Schema, **entries)


def origin_from_json(data: Json, record: Record, deal_is_given: bool) -> Record:
    """The record, starting from that position. A deal from a seed is bent to fit it."""
    if SETTING_UP in plain_keys(data):
        state = record.state()
        with at_place(SETTING_UP):
            moves = replayed(state, validated(_SettingUp, data).setting_up, awaited=record.awaited)
            if not state.setting_up:
                raise BadInput("these moves go beyond the set-up")
        return starting_from(record, Origin({SETTING_UP: list(map(str, moves))}, state))
    composer = composer_of(record)
    kind: Any = composer.draft_type
    typed = validated(_schema_for(kind), data)
    draft = _adapter(kind).validate_python(typed.model_dump(exclude_unset=True))
    composer.check_shape(draft)
    started, faults = composer.composed(draft, record.known if deal_is_given else None)
    for fault in faults:
        with at_place("" if fault.seat is None else f"seats[{fault.seat}]"):
            raise fault.error
    return started


_adapter = cache(TypeAdapter)
