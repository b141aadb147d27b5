"""Reads a move's notation."""

import re
from functools import cache, lru_cache
from typing import Final

from santa_maria_burgundy.core.errors import BadInput, MalformedMove
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.santa_maria import moves
from santa_maria_burgundy.santa_maria.components import ComponentSet
from santa_maria_burgundy.santa_maria.goods import NOTHING, parse_goods
from santa_maria_burgundy.santa_maria.grid import parse_cell
from santa_maria_burgundy.santa_maria.tiles import Tile

_PLACEMENT: Final = re.compile(r"(hall|expand) (\S+) at (\S+) turn ([0-3])(?: pay (.+))?")
_LINE: Final = re.compile(r"line (row|column) ([1-6]) (white|blue) ([1-6])(?: pay (.+))?")
_SHIP: Final = re.compile(r"ship dock ([1-4])(?: to ([1-4]))? pay (.+)")
_TRADE: Final = re.compile(r"trade (.+) for (.+)")
_LONGEST: Final = 200


@cache
def _fixed_moves() -> dict[str, Move]:
    fixed: list[Move] = [moves.CONQUER, moves.PRAY, moves.SKIP, moves.END]
    fixed += [*moves.ACTIVATE, *moves.RETIRE, *moves.PLACE_MONK, *moves.PLACE_ROAD]
    fixed += [*moves.REST_DIE, *moves.SELL, *moves.BUY]
    fixed += [move for row in moves.SHIFT_DIE for move in row]
    return {move.notation: move for move in fixed}


def parse_move(notation: str, components: ComponentSet) -> Move:
    words = " ".join(notation.lower().split())
    move = _fixed_moves().get(words)
    if move is None and len(words) <= _LONGEST:
        try:
            move = _compose(words, components)
        except BadInput as error:
            raise MalformedMove(
                "{text} is not a Santa Maria move: {cause}", text=repr(notation[:80]), cause=error
            ) from None
    if move is None:
        raise MalformedMove(
            "{text} is not a Santa Maria move; one looks like 'line column 5 white 3'",
            text=repr(notation[:80]),
        )
    return move


@lru_cache(maxsize=4096)
def _compose(words: str, components: ComponentSet) -> Move | None:
    verb, _, rest = words.partition(" ")
    if verb == "board" and rest in [board.name for board in components.a_boards]:
        return moves.ChooseBoard(rest)
    if verb == "gain":
        return moves.Gain(parse_goods(rest))
    if words.startswith("step pay "):
        return moves.ExtraStep(parse_goods(rest.removeprefix("pay ")))
    found = _TRADE.fullmatch(words)
    if found is not None:
        return moves.Trade(parse_goods(found.group(1)), parse_goods(found.group(2)))
    found = _SHIP.fullmatch(words)
    if found is not None:
        offer, dock = int(found.group(1)), int(found.group(2) or found.group(1))
        return moves.Ship(offer - 1, dock - 1, parse_goods(found.group(3)))
    found = _LINE.fullmatch(words)
    if found is not None:
        return _use_die(found)
    found = _PLACEMENT.fullmatch(words)
    return None if found is None else _placement(found, components)


def _use_die(found: re.Match[str]) -> Move:
    pay = parse_goods(found.group(5)) if found.group(5) else NOTHING
    if pay not in moves.DIE_PAYMENTS:
        raise BadInput("only the Botanist's one wood, grain or gold is written after a die")
    colour = moves.COLOURS.index(found.group(3))
    column = found.group(1) == "column"
    return moves.UseDie(colour, int(found.group(4)), int(found.group(2)), column, pay)


def _placement(found: re.Match[str], components: ComponentSet) -> Move | None:
    cell, rotation = parse_cell(found.group(3)), int(found.group(4))
    if found.group(1) == "hall":
        hall = _tile(found.group(2), components.halls)
        return None if found.group(5) else moves.Draft(hall, cell, rotation)
    tile = _tile(found.group(2), components.doubles + components.triples)
    pay = parse_goods(found.group(5)) if found.group(5) else tile.cost
    return moves.Expand(tile, cell, rotation, pay)


def _tile(name: str, tiles: tuple[Tile, ...]) -> Tile:
    for tile in tiles:
        if tile.name == name:
            return tile
    raise BadInput("the set has no such tile as {name}", name=repr(name))
