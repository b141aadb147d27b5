"""The shape of a Santa Maria component file, as people type it. The rules check what it means."""

import re
from functools import partial
from typing import Annotated, Final, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from santa_maria_burgundy.core.errors import BadInput, at_place
from santa_maria_burgundy.santa_maria.component_file import AWARD_TABLES, NUMBERED, YEAR_KEYS
from santa_maria_burgundy.santa_maria.components import DISPLAY, DOCKS, YEARS
from santa_maria_burgundy.santa_maria.spaces import BISHOPS, NAMES, SCHOLARS
from santa_maria_burgundy.storage.files import unique_keys
from santa_maria_burgundy.storage.game_files import Json
from santa_maria_burgundy.storage.schema import (
    Integer,
    Name,
    Schema,
    exactly_keys,
    plain,
    plain_if_text,
    shown,
    validated,
)


def _count(entries: int) -> object:
    return Field(min_length=entries, max_length=entries)


def _keys(*names: str) -> BeforeValidator:
    return BeforeValidator(partial(exactly_keys, names))


def _no_cap(value: object) -> object:
    return None if plain_if_text(value) == "none" else value


_Words = Annotated[Name, AfterValidator(plain)]
_Whole = Annotated[Integer, BeforeValidator(plain_if_text)]
_Points = Annotated[_Whole, Field(ge=0, le=99)]
_Space = Annotated[_Whole, Field(ge=1, le=30)]


class _Entry(Schema):
    status: Annotated[Literal["published", "probable", "designed"], BeforeValidator(plain_if_text)]


class _Cell(_Entry):
    face: _Words


class _Double(_Entry):
    faces: Annotated[list[_Words], _count(2)]


class _Triple(_Entry):
    faces: Annotated[list[_Words], _count(3)]


class _Shipment(_Entry):
    cost: _Words
    points: _Points


class _Dock(_Entry):
    income: _Words


class _Station(_Entry):
    reward: _Words


class _Scholar(_Entry):
    points: Annotated[_Whole, Field(ge=1, le=3)]


class _Bishop(_Entry):
    cap: Annotated[Annotated[_Whole, Field(ge=1, le=99)] | None, BeforeValidator(_no_cap)]


class _Symbols(_Entry):
    spaces: list[_Space]


class _End(_Entry):
    space: _Space


class _Prizes(_Entry):
    points: list[_Points]


class _Conquistador(Schema):
    gold: _Symbols
    trees: _Symbols
    last: _End


class _Religion(Schema):
    monks: _Symbols
    last: _End


_Cells = Annotated[dict[str, _Cell], Field(min_length=1)]
_Years = Annotated[dict[str, _Prizes], _keys(*YEAR_KEYS)]


class _ComponentFile(Schema):
    name: Annotated[str, AfterValidator(lambda name: " ".join(name.split()))]
    road_tile: _Cell = Field(alias="road-tile")
    printed: _Cells
    boards: Annotated[dict[str, _Cells], _count(4)]
    halls: Annotated[dict[str, _Double], _count(4)]
    doubles: Annotated[dict[str, _Double], _count(YEARS * DISPLAY)]
    triples: Annotated[dict[str, _Triple], _count(YEARS * DISPLAY)]
    first: Annotated[dict[str, _Shipment], _count(DOCKS)] = Field(alias="starting-shipments")
    shipments: Annotated[dict[str, _Shipment], _count(30)]
    docks: Annotated[dict[str, _Dock], _keys(*NUMBERED)]
    stations: Annotated[dict[str, _Station], _keys(*NUMBERED)]
    scholars: Annotated[dict[str, _Scholar], _keys(*(NAMES[each] for each in SCHOLARS))]
    bishops: Annotated[dict[str, _Bishop], _keys(*(NAMES[each] for each in BISHOPS))]
    conquistador: _Conquistador
    awards: Annotated[dict[str, _Years], _keys(*AWARD_TABLES)]
    religion: _Religion


SECTIONS: Final = frozenset(each.alias or key for key, each in _ComponentFile.model_fields.items())


def tidy_components(typed: Json) -> Json:
    """With plain keys, words and numbers, or a `BadInput` for the first mistake in its shape."""
    tidy: Json = validated(_ComponentFile, _with_plain_keys(typed, "")).model_dump(by_alias=True)
    return tidy


def _with_plain_keys(value: object, path: str) -> object:
    if not isinstance(value, dict):
        return value
    with at_place(path):
        table = unique_keys([(_key(str(key)), inner) for key, inner in value.items()])
    return {
        key: _with_plain_keys(inner, f"{path}.{key}".removeprefix("."))
        for key, inner in table.items()
    }


def _key(written: str) -> str:
    """Spaces and `_` count as `-`."""
    key = "-".join(plain(written).replace("_", " ").split())
    if re.fullmatch(r"[a-z0-9][a-z0-9-]{0,29}", key) is None:
        raise BadInput(
            "{name} is not a name of up to 30 letters a-z, digits and hyphens", name=shown(written)
        )
    return key
