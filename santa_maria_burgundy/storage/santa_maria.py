"""Santa Maria's deals, boards and component sets as they stand in files."""

import json
from collections.abc import Iterable, Mapping, Sized
from copy import deepcopy
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import AfterValidator

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.game import Board, Components, Deal, Setup
from santa_maria_burgundy.santa_maria import spaces
from santa_maria_burgundy.santa_maria.component_file import (
    BUILT_IN_SETS,
    built_in_set,
    parse_components,
)
from santa_maria_burgundy.santa_maria.components import YEARS, ColonyBoard, ComponentSet
from santa_maria_burgundy.santa_maria.deal import (
    DICE_PER_SEAT,
    REVEALED,
    Opening,
    Roll,
    SantaMariaDeal,
)
from santa_maria_burgundy.santa_maria.game import GAME
from santa_maria_burgundy.santa_maria.grid import cell_name, parse_cell
from santa_maria_burgundy.santa_maria.tiles import Shipment, Tile, parse_face
from santa_maria_burgundy.santa_maria.variant import Variant
from santa_maria_burgundy.storage.component_schema import SECTIONS, tidy_components
from santa_maria_burgundy.storage.game_files import CodeWords, GameFiles, Json
from santa_maria_burgundy.storage.schema import Face, Id, Name, Schema, plain, shown, validated
from santa_maria_burgundy.storage.setups import load_components

T = TypeVar("T")
Piece = TypeVar("Piece", Tile, Shipment, ColonyBoard)


class _Layout(Schema):
    name: Id
    cells: dict[Id, Annotated[Name, AfterValidator(plain)]]


class _Year(Schema):
    white: list[Face]
    blue: list[list[Face]]


class _Deal(Schema):
    boards: tuple[Id, ...] = ()
    scholars: list[Id]
    bishops: list[Id]
    hall_scholars: tuple[Id, ...] = ()
    starting_shipments: list[Id]
    shipments: list[Id]
    doubles: list[Id]
    triples: list[Id]
    years: list[_Year]


def read_components(id_or_path: str | Path) -> ComponentSet:
    """A built-in set by its id, or a file read afresh. Raises `BadInput`."""
    components = load_components(GAME, id_or_path)
    assert isinstance(components, ComponentSet)
    return components


def _check_length(key: str, entries: Sized, needed: int) -> None:
    if len(entries) != needed:
        error = BadInput("it lists {found}, but needs {needed}", found=len(entries), needed=needed)
        raise error.within("{place}", place=key)


def _drawn(key: str, names: Iterable[str], bag: Mapping[str, T], needed: int) -> tuple[T, ...]:
    """The named pieces, each taken out of the bag once."""
    left = dict(bag)
    drawn = []
    for name in ["-".join(name.replace("_", " ").split()) for name in names]:
        if name in left:
            drawn.append(left.pop(name))
            continue
        if name in bag:
            error = BadInput("{name} is dealt twice", name=name)
        else:
            error = BadInput("{name} is none of {names}", name=shown(name), names=", ".join(bag))
        raise error.within("{place}", place=key)
    _check_length(key, drawn, needed)
    return tuple(drawn)


def _by_name(pieces: Iterable[Piece]) -> dict[str, Piece]:
    return {piece.name: piece for piece in pieces}


def _stack(key: str, names: list[str], pieces: tuple[Piece, ...]) -> tuple[Piece, ...]:
    return _drawn(key, names, _by_name(pieces), len(pieces))


def _spaces_by_name(numbers: Iterable[int]) -> dict[str, int]:
    return {spaces.NAMES[space]: space for space in numbers}


def _opening(typed: _Deal, variant: Variant) -> Opening:
    pieces = variant.components
    scholars = _drawn("scholars", typed.scholars, _spaces_by_name(spaces.SCHOLARS), REVEALED)
    others = _spaces_by_name(scholar for scholar in spaces.SCHOLARS if scholar not in scholars)
    halls = len(pieces.halls) if variant.advanced else 0
    return Opening(
        _drawn("boards", typed.boards, _by_name(variant.spare_boards), variant.dealt_boards),
        _stack("starting_shipments", typed.starting_shipments, pieces.starting_shipments),
        scholars,
        _drawn("bishops", typed.bishops, _spaces_by_name(spaces.BISHOPS), REVEALED),
        _drawn("hall_scholars", typed.hall_scholars, others, halls),
    )


def _roll(key: str, year: _Year, seats: int) -> Roll:
    _check_length(f"{key}.white", year.white, seats * DICE_PER_SEAT)
    _check_length(f"{key}.blue", year.blue, seats)
    for seat, dice in enumerate(year.blue):
        _check_length(f"{key}.blue[{seat}]", dice, DICE_PER_SEAT)
    return Roll(tuple(year.white), tuple(tuple(dice) for dice in year.blue))


class SantaMariaFiles(GameFiles):
    components_keys = SECTIONS
    code_words = CodeWords(
        boards=(None, "a1", "a2", "a3", "a4"),
        components=("standard-1",),
        defaults={"setup": "advanced", "blue_dice": "own", "hide_scores": False},
        options=(
            ("setup", "standard"),
            ("setup", "choose"),
            ("blue_dice", "shared"),
            ("hide_scores", True),
        ),
    )

    def deal_to_json(self, deal: Deal, setup: Setup) -> Json:
        assert isinstance(deal, SantaMariaDeal)
        opening = deal.opening
        lists: Json = {
            "boards": [board.name for board in opening.boards],
            "scholars": list(_spaces_by_name(opening.scholars)),
            "bishops": list(_spaces_by_name(opening.bishops)),
            "hall_scholars": list(_spaces_by_name(opening.hall_scholars)),
            "starting_shipments": list(_by_name(opening.offers)),
            "shipments": list(_by_name(deal.shipments)),
            "doubles": list(_by_name(deal.doubles)),
            "triples": list(_by_name(deal.triples)),
            "years": [
                {"white": list(roll.white), "blue": [list(dice) for dice in roll.blue]}
                for roll in deal.rolls
            ],
        }
        return {key: entries for key, entries in lists.items() if entries}

    def deal_from_json(self, data: Json, setup: Setup) -> SantaMariaDeal:
        typed = validated(_Deal, data)
        variant = Variant(setup)
        pieces = variant.components
        _check_length("years", typed.years, YEARS)
        return SantaMariaDeal(
            _opening(typed, variant),
            _stack("doubles", typed.doubles, pieces.doubles),
            _stack("triples", typed.triples, pieces.triples),
            _stack("shipments", typed.shipments, pieces.shipments),
            tuple(_roll(f"years[{i}]", year, setup.seats) for i, year in enumerate(typed.years)),
        )

    def board_to_json(self, board: Board) -> Json:
        assert isinstance(board, ColonyBoard)
        faces = enumerate(board.colony.faces)
        cells = {cell_name(cell): str(face) for cell, face in faces if face is not None}
        return {"name": board.name, "cells": cells}

    def board_from_json(self, data: Json, components: Components | None) -> ColonyBoard:
        """The set's own board: a layout is only checked against it."""
        typed = validated(_Layout, data)
        board = GAME.boards(components).get(typed.name)
        cells = {parse_cell(cell): parse_face(face) for cell, face in typed.cells.items()}
        if isinstance(board, ColonyBoard) and cells == {
            cell: board.colony.faces[cell] for cell in board.statuses
        }:
            return board
        raise BadInput(
            "the component set has no board {name} with these cells; "
            "a board of your own belongs in a component set",
            name=shown(typed.name),
        )

    def built_in_components(self) -> dict[str, Components]:
        return {name: built_in_set(name) for name in BUILT_IN_SETS}

    def components_to_json(self, components: Components) -> Json:
        assert isinstance(components, ComponentSet)
        assert isinstance(components.source, dict)
        copy: Json = json.loads(json.dumps(components.source))  # Quicker than deepcopy.
        return copy

    def components_from_json(self, data: Json) -> ComponentSet:
        """An unchanged copy of a built-in set is that set; its name alone proves nothing."""
        for known in map(built_in_set, BUILT_IN_SETS):
            # As text, because the order of the entries decides what a seed deals.
            if known.source == data and json.dumps(known.source) == json.dumps(data):
                return known
        components = parse_components(tidy_components(data))
        components.source = deepcopy(data)
        return components


FILES = SantaMariaFiles()
