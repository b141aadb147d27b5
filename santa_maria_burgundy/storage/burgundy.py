"""Burgundy's deals and duchies as they stand in files."""

from typing import Final

from pydantic import Field

from santa_maria_burgundy.burgundy.duchy import Duchy, duchy_from_rows
from santa_maria_burgundy.burgundy.islands import Islands, islands_from_cells
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.game import Board, Components
from santa_maria_burgundy.play.luck.burgundy import BurgundyLuck
from santa_maria_burgundy.play.luck.slots import Known, Luck
from santa_maria_burgundy.storage.burgundy_deal import known_in
from santa_maria_burgundy.storage.game_files import CodeWords, GameFiles, Json
from santa_maria_burgundy.storage.schema import (
    Id,
    Integer,
    Name,
    Schema,
    plain_keys,
    validated,
)

_MOST_RIVERS: Final = 200


class _BoardFile(Schema):
    name: Name
    rows: list[Id]


class _IslandsFile(Schema):
    name: Name
    cells: list[tuple[Id, float, float]]
    rivers: list[tuple[Integer, Integer]] = Field(max_length=_MOST_RIVERS)


def _board_name(typed: str) -> str:
    if not typed.strip():
        raise BadInput("the board's name is empty")
    return typed.strip()


class BurgundyFiles(GameFiles):
    board_keys = frozenset(("name", "rows", "cells", "rivers"))
    code_words = CodeWords(
        boards=(
            "solo-a",
            "solo-b",
            *(f"2011-{number}" for number in range(1, 10)),
            "2019-2",
            *(f"se-{number}" for number in (4, 8, *range(11, 23))),
            None,
        ),
        components=(None,),
        defaults={
            "edition": "2011",
            "tie_break": "fewest-empty",
            "jettison": False,
            "target": 50,
            "first_castle": "free",
            "expansions": (),
            "posts": "edition",
            "route_order": "dealt",
            "route_tiles": (),
            "boards": "free",
            "board_groups": (),
            "without_board_8": False,
        },
        options=(
            ("edition", "2019"),
            ("edition", "special"),
            ("tie_break", "most-empty"),
            ("jettison", True),
            *(("target", target) for target in (45, 46, 47, 48, 49, 51, 52, 53, 54, 55)),
            ("first_castle", "printed"),
            *(("expansions", name) for name in ("extra-tiles", "white-castles", "inns")),
            *(("expansions", name) for name in ("castle-link", "border-posts", "shields")),
            ("expansions", "trade-routes"),
            *(("posts", rule) for rule in ("lines", "chain")),
            ("route_order", "chosen"),
            *(("boards", way) for way in ("same", "deal", "random")),
            *(("board_groups", group) for group in ("11-18", "19-22")),
            ("without_board_8", True),
        ),
    )

    open_ended = frozenset(("phases", "rounds"))

    def luck_from_json(self, data: Json, luck: Luck) -> Known:
        assert isinstance(luck, BurgundyLuck)
        return known_in(data, luck)

    def board_to_json(self, board: Board) -> Json:
        assert isinstance(board, Duchy)
        if not isinstance(board, Islands):
            return {"name": board.name, "rows": board.rows()}
        cells = zip(board.spaces(), board.centres, strict=True)
        return {
            "name": board.name,
            "cells": [[space, x, y] for space, (x, y) in cells],
            "rivers": [list(river) for river in board.rivers],
        }

    def board_from_json(self, data: Json, components: Components | None) -> Duchy:
        if plain_keys(data).keys() & {"cells", "rivers"}:
            islands = validated(_IslandsFile, data)
            return islands_from_cells(_board_name(islands.name), islands.cells, islands.rivers)
        typed = validated(_BoardFile, data)
        return duchy_from_rows(_board_name(typed.name), typed.rows)


FILES = BurgundyFiles()
