"""Burgundy's boards as drafts, which may have any number of spaces of each colour."""

import re
from itertools import cycle, islice
from typing import Final

from santa_maria_burgundy.burgundy.duchy import (
    BEGINNER_BOARDS,
    ROW_LENGTHS,
    Duchy,
    built_in_duchies,
    read_space,
)
from santa_maria_burgundy.burgundy.game import GAME
from santa_maria_burgundy.burgundy.tiles import COLOURS
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.storage.burgundy import FILES
from santa_maria_burgundy.storage.game_files import Json
from santa_maria_burgundy.storage.library.drafts import Drafts, Problem
from santa_maria_burgundy.storage.schema import plain

Space = tuple[int, int]
"""A colour and a die number."""

_WORD: Final = re.compile(r"\b[csamkb][1-6]\b")


def _model() -> Duchy:
    return built_in_duchies()[BEGINNER_BOARDS[0]]


def needed(colour: int) -> int:
    return _model().colours.count(colour)


def spaces_of(draft: Json) -> list[Space]:
    words = " ".join(draft["rows"]).split() if "rows" in draft else [c[0] for c in draft["cells"]]
    return [read_space(word) for word in words]


def with_spaces(draft: Json, spaces: list[Space]) -> Json:
    letters = {read_space(word)[0]: word[0] for word in _model().spaces()}
    words = (f"{letters[colour]}{number}" for colour, number in spaces)
    if "rows" in draft:
        return draft | {"rows": [" ".join(islice(words, length)) for length in ROW_LENGTHS]}
    return draft | {"cells": [[next(words), x, y] for _, x, y in draft["cells"]]}


def ground_of(draft: Json) -> Duchy:
    """A legal board with the draft's cells and rivers, but other spaces."""
    return _apart(draft)[0]


def _apart(typed: Json) -> tuple[Duchy, list[Space]]:
    """The rules check the shape, with a legal board's spaces standing in for those typed."""
    found: list[Space] = []
    stand_ins = cycle(_model().spaces())

    def swap(word: re.Match[str]) -> str:
        found.append(read_space(word[0]))
        return next(stand_ins)

    def swapped(value: object) -> object:
        if isinstance(value, list):
            return [swapped(inner) for inner in value]
        return _WORD.sub(swap, plain(value)) if isinstance(value, str) else value

    layout = {key: swapped(typed[key]) for key in ("rows", "cells") if key in typed}
    try:
        return FILES.board_from_json(typed | layout, None), found
    except BadInput:
        FILES.board_from_json(typed, None)  # Its error quotes what was typed.
        raise


class BurgundyDrafts(Drafts):
    def built_in(self, name: str) -> Json:
        return FILES.board_to_json(GAME.boards()[name])

    def tidy(self, typed: Json) -> Json:
        ground, spaces = _apart(typed)
        return with_spaces(FILES.board_to_json(ground), spaces)

    def problems(self, draft: Json) -> list[Problem]:
        colours = [colour for colour, _ in spaces_of(draft)]
        return [
            Problem((name,), _miscount(colours.count(colour), needed(colour)))
            for colour, name in enumerate(COLOURS)
            if colours.count(colour) != needed(colour)
        ]


def _miscount(found: int, wanted: int) -> BadInput:
    if found > wanted:
        return BadInput("{count} too many", count=found - wanted)
    return BadInput("{count} too few", count=wanted - found)


DRAFTS = BurgundyDrafts()
