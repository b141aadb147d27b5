"""Builds a component set from its file's tables. docs/components.md describes the format."""

import re
import tomllib
from collections.abc import Sequence
from functools import cache
from typing import Any, Final

from santa_maria_burgundy.core import bits
from santa_maria_burgundy.core.errors import BadInput, at_place
from santa_maria_burgundy.core.resources import resource
from santa_maria_burgundy.santa_maria import spaces
from santa_maria_burgundy.santa_maria.colony import EMPTY_COLONY
from santa_maria_burgundy.santa_maria.components import (
    YEARS,
    ColonyBoard,
    ComponentSet,
    Tracks,
)
from santa_maria_burgundy.santa_maria.effects import Effect, parse_effects
from santa_maria_burgundy.santa_maria.goods import Goods, parse_cost
from santa_maria_burgundy.santa_maria.grid import parse_cell
from santa_maria_burgundy.santa_maria.tiles import (
    ROAD,
    SPOTS,
    TOWN_HALL,
    Face,
    Shipment,
    Tile,
    parse_face,
)

STANDARD: Final = "standard-1"
BUILT_IN_SETS: Final[tuple[str, ...]] = (STANDARD,)

AWARD_TABLES: Final[tuple[str, ...]] = ("solo", "two-players", "three-players", "four-players")
YEAR_KEYS: Final[tuple[str, ...]] = ("year-1", "year-2", "year-3")
NUMBERED: Final[tuple[str, ...]] = ("1", "2", "3", "4")
"""The keys of the docks and of the mission stations."""
_LONGEST_NAME: Final = 60

Table = dict[str, Any]


@cache
def built_in_set(name: str) -> ComponentSet:
    """One of `BUILT_IN_SETS`."""
    text = resource("santa_maria", f"{name}.toml").read_text(encoding="utf-8")
    return parse_components(tomllib.loads(text))


def parse_components(file: Table) -> ComponentSet:
    """From tables of the right shape, which `storage` makes of a typed file. Raises `BadInput`."""
    with at_place("name"):
        if not 0 < len(file["name"]) <= _LONGEST_NAME:
            raise BadInput("it needs 1 to {most} characters", most=_LONGEST_NAME)
    with at_place("road-tile.face"):
        road = _parse_road(file["road-tile"]["face"])
    printed = {"printed": file["printed"]}
    pieces = ComponentSet(file["name"], _board("b", printed, 0), road, _tracks(file))
    if all(spot.mask & pieces.b_board.colony.developed for spot in SPOTS[2]):
        with at_place("printed"):
            raise BadInput("it leaves no room for a town hall tile")
    pieces.a_boards = tuple(
        [_board(name, printed | {f"boards.{name}": own}, 1) for name, own in file["boards"].items()]
    )
    pieces.halls = _tiles(file, "halls", 1)
    pieces.doubles = _tiles(file, "doubles", 0)
    pieces.triples = _tiles(file, "triples", 0)
    pieces.starting_shipments = _shipments(file, "starting-shipments")
    pieces.shipments = _shipments(file, "shipments")
    _check_names([tile.name for tile in pieces.halls + pieces.doubles + pieces.triples])
    _check_names([shipment.name for shipment in pieces.starting_shipments + pieces.shipments])
    pieces.docks = _rewards(file, "docks", "income")
    pieces.stations = _rewards(file, "stations", "reward")
    pieces.scholar_points = _by_space(file["scholars"], spaces.SCHOLARS, "points")
    pieces.bishop_caps = _by_space(file["bishops"], spaces.BISHOPS, "cap")
    pieces.statuses = _statuses(file, "")
    pieces.source = file
    return pieces


def _statuses(table: Table, prefix: str) -> dict[str, str]:
    """By the path of each entry, such as `docks.3`."""
    found = {}
    for key, inner in table.items():
        if isinstance(inner, dict):
            found.update(_statuses(inner, f"{prefix}{key}."))
        elif key == "status":
            found[prefix.removesuffix(".")] = inner
    return found


def _parse_road(text: str) -> Face:
    face = parse_face(text)
    if face.kind != ROAD:
        raise BadInput("it must be a road, such as 'road 1'")
    return face


def _parse_listed_cost(text: str) -> Goods:
    """In a shipment's cost, a comma or an `and` can only mean a plus."""
    return parse_cost(re.sub(r"(?:, *)?\band\b|,", "+", text.lower()))


def _check_halls(found: int, needed: int) -> None:
    if found != needed:
        raise BadInput("it has {found} town halls, but needs {needed}", found=found, needed=needed)


def _check_names(names: list[str]) -> None:
    for name in names:
        if names.count(name) > 1:
            raise BadInput("two pieces are called {name}", name=name)


def _board(name: str, layers: dict[str, Table], halls: int) -> ColonyBoard:
    """The layers go by their paths. A later one's cell replaces an earlier one's."""
    faces: dict[int, Face] = {}
    statuses: dict[int, str] = {}
    for path, layer in layers.items():
        for key, entry in layer.items():
            with at_place(path):
                cell = parse_cell(key.replace("-", ""))
            with at_place(f"{path}.{key}.face"):
                faces[cell], statuses[cell] = parse_face(entry["face"]), entry["status"]
    colony = EMPTY_COLONY.built(list(faces.items()))
    with at_place(list(layers)[-1]):
        _check_halls(bits.count(colony.kinds[TOWN_HALL]), halls)
    return ColonyBoard(name, colony, statuses)


def _tiles(file: Table, section: str, halls: int) -> tuple[Tile, ...]:
    tiles = []
    for name, entry in file[section].items():
        with at_place(f"{section}.{name}.faces"):
            faces = tuple([parse_face(face) for face in entry["faces"]])
        with at_place(f"{section}.{name}"):
            _check_halls(len([face for face in faces if face.kind == TOWN_HALL]), halls)
        tiles.append(Tile(name, faces, entry["status"]))
    return tuple(tiles)


def _shipments(file: Table, section: str) -> tuple[Shipment, ...]:
    shipments = []
    for name, entry in file[section].items():
        with at_place(f"{section}.{name}.cost"):
            cost = _parse_listed_cost(entry["cost"])
        shipments.append(Shipment(name, cost, entry["points"], entry["status"]))
    return tuple(shipments)


def _rewards(file: Table, section: str, field: str) -> tuple[tuple[Effect, ...], ...]:
    rewards = []
    for key in NUMBERED:
        with at_place(f"{section}.{key}.{field}"):
            rewards.append(parse_effects(file[section][key][field]))
    return tuple(rewards)


def _by_space(section: Table, numbers: Sequence[int], field: str) -> dict[int, int]:
    """A bishop without a cap is left out."""
    values = {space: section[spaces.NAMES[space]][field] for space in numbers}
    return {space: value for space, value in values.items() if isinstance(value, int)}


def _tracks(file: Table) -> Tracks:
    awards = {
        index + 1: tuple([_prizes(file, key, year, max(index, 1)) for year in YEAR_KEYS])
        for index, key in enumerate(AWARD_TABLES)
    }
    return Tracks(
        _symbols(file, "conquistador", "gold"),
        _symbols(file, "conquistador", "trees", YEARS),
        file["conquistador"]["last"]["space"],
        awards,
        _symbols(file, "religion", "monks", spaces.MONKS),
        file["religion"]["last"]["space"],
    )


def _symbols(file: Table, track: str, key: str, count: int | None = None) -> tuple[int, ...]:
    symbols, last = file[track][key]["spaces"], file[track]["last"]["space"]
    with at_place(f"{track}.{key}.spaces"):
        _check_length(symbols, count or len(symbols))
        if symbols != sorted(set(symbols)):
            raise BadInput("each space must be higher than the one before")
        if symbols and symbols[-1] > last:
            raise BadInput("must be at most {limit}, not {value}", limit=last, value=symbols[-1])
    return tuple(symbols)


def _prizes(file: Table, players: str, year: str, places: int) -> tuple[int, ...]:
    prizes = file["awards"][players][year]["points"]
    with at_place(f"awards.{players}.{year}.points"):
        _check_length(prizes, places)
        if prizes != sorted(prizes, reverse=True):
            raise BadInput("they must run from first place down, highest first")
    return tuple(prizes)


def _check_length(entries: list[int], needed: int) -> None:
    if len(entries) != needed:
        raise BadInput("it lists {found}, but needs {needed}", found=len(entries), needed=needed)
