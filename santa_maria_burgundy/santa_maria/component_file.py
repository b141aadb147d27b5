"""Reads and checks a component set. docs/components.md describes the format."""

import re
import tomllib
from functools import cache
from typing import Final

from santa_maria_burgundy.core import bits
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.resources import resource
from santa_maria_burgundy.santa_maria import spaces
from santa_maria_burgundy.santa_maria.colony import EMPTY_COLONY
from santa_maria_burgundy.santa_maria.components import (
    DISPLAY,
    DOCKS,
    YEARS,
    ColonyBoard,
    ComponentSet,
    Tracks,
)
from santa_maria_burgundy.santa_maria.effects import Effect, parse_effects
from santa_maria_burgundy.santa_maria.entries import Entry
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

SECTIONS: Final[tuple[str, ...]] = (
    "name",
    "road-tile",
    "printed",
    "boards",
    "halls",
    "doubles",
    "triples",
    "starting-shipments",
    "shipments",
    "docks",
    "stations",
    "scholars",
    "bishops",
    "conquistador",
    "awards",
    "religion",
)
_AWARD_TABLES: Final[tuple[str, ...]] = ("solo", "two-players", "three-players", "four-players")
_YEAR_KEYS: Final[tuple[str, ...]] = ("year-1", "year-2", "year-3")
_FOUR_KEYS: Final[tuple[str, ...]] = ("1", "2", "3", "4")
_LONGEST_NAME: Final = 60


@cache
def built_in_set(name: str) -> ComponentSet:
    """One of `BUILT_IN_SETS`."""
    text = resource("santa_maria", f"{name}.toml").read_text(encoding="utf-8")
    return parse_components(tomllib.loads(text))


def parse_components(table: object) -> ComponentSet:
    """Build a set from a file's TOML or a record's JSON, or raise `BadInput`."""
    file = Entry("", table, {}).expect(SECTIONS)
    printed = file.table("printed")
    pieces = ComponentSet(
        file.parsed("name", _parse_name),
        _board("b", [printed], 0),
        file.marked("road-tile", "face").parsed("face", _parse_road),
        _tracks(file),
    )
    if all(spot.mask & pieces.b_board.colony.developed for spot in SPOTS[2]):
        raise printed.blame(BadInput("it leaves no room for a town hall tile"))
    pieces.a_boards = tuple(
        [_board(entry.name, [printed, entry], 1) for entry in file.table("boards").tables(4)]
    )
    pieces.halls = _tiles(file.table("halls"), 4, 2, 1)
    pieces.doubles = _tiles(file.table("doubles"), YEARS * DISPLAY, 2, 0)
    pieces.triples = _tiles(file.table("triples"), YEARS * DISPLAY, 3, 0)
    pieces.starting_shipments = _shipments(file.table("starting-shipments"), DOCKS)
    pieces.shipments = _shipments(file.table("shipments"), 30)
    _check_names([tile.name for tile in pieces.halls + pieces.doubles + pieces.triples])
    _check_names([shipment.name for shipment in pieces.starting_shipments + pieces.shipments])
    pieces.docks = _rewards(file.table("docks"), "income")
    pieces.stations = _rewards(file.table("stations"), "reward")
    pieces.scholar_points = _scholar_points(file.table("scholars"))
    pieces.bishop_caps = _bishop_caps(file.table("bishops"))
    pieces.statuses = file.statuses
    pieces.source = table
    return pieces


def _parse_name(text: str) -> str:
    name = " ".join(text.split())
    if not 0 < len(name) <= _LONGEST_NAME:
        raise BadInput("it needs 1 to {most} characters", most=_LONGEST_NAME)
    return name


def _parse_road(text: str) -> Face:
    face = parse_face(text)
    if face.kind != ROAD:
        raise BadInput("it must be a road, such as 'road 1'")
    return face


def _parse_listed_cost(text: str) -> Goods:
    """In a shipment's cost, a comma or an `and` can only mean a plus."""
    return parse_cost(re.sub(r"(?:, *)?\band\b|,", "+", text.lower()))


def _check_halls(entry: Entry, found: int, needed: int) -> None:
    if found != needed:
        raise entry.blame(
            BadInput("it has {found} town halls, but needs {needed}", found=found, needed=needed)
        )


def _check_names(names: list[str]) -> None:
    for name in names:
        if names.count(name) > 1:
            raise BadInput("two pieces are called {name}", name=name)


def _board(name: str, layers: list[Entry], halls: int) -> ColonyBoard:
    """A later layer's cell replaces an earlier one's."""
    faces: dict[int, Face] = {}
    statuses: dict[int, str] = {}
    for layer in layers:
        if not layer.values:
            raise layer.blame(BadInput("it has no cells"))
        for key in layer.values:
            try:
                cell = parse_cell(key.replace("-", ""))
            except BadInput as error:
                raise layer.blame(error) from None
            entry = layer.table(key)
            statuses[cell] = entry.status("face")
            faces[cell] = entry.parsed("face", parse_face)
    colony = EMPTY_COLONY.built(list(faces.items()))
    _check_halls(layers[-1], bits.count(colony.kinds[TOWN_HALL]), halls)
    return ColonyBoard(name, colony, statuses)


def _tiles(section: Entry, count: int, size: int, halls: int) -> tuple[Tile, ...]:
    tiles = []
    for entry in section.tables(count):
        status = entry.status("faces")
        faces = entry.parsed_list("faces", size, parse_face)
        _check_halls(entry, len([face for face in faces if face.kind == TOWN_HALL]), halls)
        tiles.append(Tile(entry.name, tuple(faces), status))
    return tuple(tiles)


def _shipments(section: Entry, count: int) -> tuple[Shipment, ...]:
    shipments = []
    for entry in section.tables(count):
        status = entry.status("cost", "points")
        cost = entry.parsed("cost", _parse_listed_cost)
        shipments.append(Shipment(entry.name, cost, entry.number("points", 0), status))
    return tuple(shipments)


def _rewards(section: Entry, field: str) -> tuple[tuple[Effect, ...], ...]:
    section.expect(_FOUR_KEYS)
    return tuple([section.marked(key, field).parsed(field, parse_effects) for key in _FOUR_KEYS])


def _scholar_points(section: Entry) -> dict[int, int]:
    section.expect([spaces.NAMES[scholar] for scholar in spaces.SCHOLARS])
    return {
        scholar: section.marked(spaces.NAMES[scholar], "points").number("points", 1, 3)
        for scholar in spaces.SCHOLARS
    }


def _bishop_caps(section: Entry) -> dict[int, int]:
    section.expect([spaces.NAMES[bishop] for bishop in spaces.BISHOPS])
    caps = {}
    for bishop in spaces.BISHOPS:
        entry = section.marked(spaces.NAMES[bishop], "cap")
        if str(entry.values["cap"]).strip().lower() != "none":
            caps[bishop] = entry.number("cap", 1)
    return caps


def _tracks(file: Entry) -> Tracks:
    conquistador = file.table("conquistador").expect(("gold", "trees", "last"))
    religion = file.table("religion").expect(("monks", "last"))
    last_conquistador = conquistador.marked("last", "space").number("space", 1, 30)
    last_religion = religion.marked("last", "space").number("space", 1, 30)
    return Tracks(
        _symbols(conquistador, "gold", -1, last_conquistador),
        _symbols(conquistador, "trees", YEARS, last_conquistador),
        last_conquistador,
        _awards(file.table("awards").expect(_AWARD_TABLES)),
        _symbols(religion, "monks", spaces.MONKS, last_religion),
        last_religion,
    )


def _symbols(track: Entry, key: str, count: int, last: int) -> tuple[int, ...]:
    entry = track.marked(key, "spaces")
    symbols = entry.numbers("spaces", count, 1, last)
    if list(symbols) != sorted(set(symbols)):
        raise entry.blame(BadInput("each space must be higher than the one before"), "spaces")
    return symbols


def _awards(section: Entry) -> dict[int, tuple[tuple[int, ...], ...]]:
    awards = {}
    for index, key in enumerate(_AWARD_TABLES):
        table = section.table(key).expect(_YEAR_KEYS)
        places = max(index, 1)
        awards[index + 1] = tuple(
            [_prizes(table.marked(year, "points"), places) for year in _YEAR_KEYS]
        )
    return awards


def _prizes(entry: Entry, places: int) -> tuple[int, ...]:
    prizes = entry.numbers("points", places, 0)
    if list(prizes) != sorted(prizes, reverse=True):
        raise entry.blame(BadInput("they must run from first place down, highest first"), "points")
    return prizes
