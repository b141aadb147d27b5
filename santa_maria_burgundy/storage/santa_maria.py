"""Santa Maria's deals, boards and component sets as they stand in files."""

import json
from collections.abc import Iterable, Sized
from copy import deepcopy
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator

from santa_maria_burgundy.core.errors import BadInput, at_place
from santa_maria_burgundy.core.game import Board, Components
from santa_maria_burgundy.play.luck.santa_maria import STACKS, SantaMariaLuck, bag_of
from santa_maria_burgundy.play.luck.slots import Known, Luck, slots_in
from santa_maria_burgundy.santa_maria.component_file import (
    BUILT_IN_SETS,
    built_in_set,
    parse_components,
)
from santa_maria_burgundy.santa_maria.components import YEARS, ColonyBoard, ComponentSet
from santa_maria_burgundy.santa_maria.deal import (
    DICE_PER_SEAT,
)
from santa_maria_burgundy.santa_maria.game import GAME
from santa_maria_burgundy.santa_maria.grid import cell_name, parse_cell
from santa_maria_burgundy.santa_maria.tiles import parse_face
from santa_maria_burgundy.storage.component_schema import SECTIONS, tidy_components
from santa_maria_burgundy.storage.game_files import CodeWords, GameFiles, Json
from santa_maria_burgundy.storage.schema import Face, Id, Name, Schema, plain, shown, validated
from santa_maria_burgundy.storage.setups import load_components


class _Layout(Schema):
    name: Id
    cells: dict[Id, Annotated[Name, AfterValidator(plain)]]


class _Year(Schema):
    white: list[Face | None]
    blue: list[list[Face | None]]


class _Deal(Schema):
    boards: tuple[Id | None, ...] = ()
    scholars: list[Id | None]
    bishops: list[Id | None]
    hall_scholars: tuple[Id | None, ...] = ()
    starting_shipments: list[Id | None]
    shipments: list[Id | None]
    doubles: list[Id | None]
    triples: list[Id | None]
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


def _drawn(key: str, names: Iterable[str | None], bag: list[str]) -> list[str | None]:
    """The names as the set spells them, each of which may be taken out of the bag once."""
    drawn: list[str | None] = []
    for typed in names:
        name = typed and "-".join(typed.replace("_", " ").split())
        with at_place(key):
            if name is not None and name in drawn:
                raise BadInput("{name} is dealt twice", name=name)
            if name is not None and name not in bag:
                raise BadInput("{name} is none of {names}", name=shown(name), names=", ".join(bag))
        drawn.append(name)
    return drawn


def _check_roll(key: str, year: _Year, seats: int) -> None:
    _check_length(f"{key}.white", year.white, seats * DICE_PER_SEAT)
    _check_length(f"{key}.blue", year.blue, seats)
    for seat, dice in enumerate(year.blue):
        _check_length(f"{key}.blue[{seat}]", dice, DICE_PER_SEAT)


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

    open_ended = frozenset(("years", *STACKS))

    def luck_from_json(self, data: Json, luck: Luck) -> Known:
        assert isinstance(luck, SantaMariaLuck)
        typed = validated(_Deal, data)
        tree = typed.model_dump()
        if len(typed.years) > YEARS:
            _check_length("years", typed.years, YEARS)
        for key, length in luck.lengths.items():
            gone = tree["scholars"] if key == "hall_scholars" else ()
            bag = [name for name in luck.pieces[bag_of(key)] if name not in gone]
            tree[key] = _drawn(key, tree[key], bag)
            if key not in STACKS or len(tree[key]) > length:
                _check_length(key, tree[key], length)
        for index, year in enumerate(typed.years):
            _check_roll(f"years[{index}]", year, luck.setup.seats)
        return dict(slots_in(tree))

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
