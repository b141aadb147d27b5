"""A Burgundy position as text."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, Final

from santa_maria_burgundy.burgundy import goods
from santa_maria_burgundy.burgundy.deal import PHASE_LETTERS, ROUNDS_PER_PHASE
from santa_maria_burgundy.burgundy.duchy import ROW_LENGTHS
from santa_maria_burgundy.burgundy.islands import Islands
from santa_maria_burgundy.burgundy.open_table import bonus_tiles, coming_goods
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.tiles import BLACK_DEPOT
from santa_maria_burgundy.core.bits import cells_in
from santa_maria_burgundy.core.text import listed

if TYPE_CHECKING:
    from santa_maria_burgundy.burgundy.state import BurgundyState

_CELL_WIDTH: Final = 12


def describe(state: BurgundyState, names: list[str]) -> Iterator[str]:
    if state.round >= 0:
        yield (
            f"Phase {PHASE_LETTERS[state.phase]}, round {state.round % ROUNDS_PER_PHASE + 1}. "
            f"Turn order: {listed(names[seat] for seat in state.round_order)}"
        )
        if state.closing:
            yield "The phase is ending"
        white = state.deal.rolls[state.round].white
        yield f"White die {white}. Goods to come: {listed(coming_goods(state))}"
        yield ""
        for depot in range(1, 7):
            cargo = listed(goods.listed(state.depot_goods[depot]))
            yield f"Depot {depot}      {listed(state.depots[depot])}; goods {cargo}"
        yield f"Black depot  {listed(state.depots[BLACK_DEPOT])}"
        if state.seats > 1:
            track = [f"{names[seat]} on {state.players[seat].track}" for seat in state.track_order]
            yield f"Order track  {listed(track)}"
            left = [f"{name} {points[0]}" for name, points in bonus_tiles(state).items() if points]
            yield f"Next bonus   {listed(left)}"
    else:
        yield "Set-up: the first castles are being placed"
    for expansion in state.expansions:
        yield from expansion.table_lines(state)
    for player, name in zip(state.players, names, strict=True):
        yield ""
        yield f"{name}, on board {player.duchy.name}"
        yield f"  dice {listed(player.dice)}; silver {player.silver}; workers {player.workers}"
        yield f"  storage {listed(player.storage)}"
        yield f"  goods {listed(goods.listed(player.hold))}; sold {goods.total(player.sold)}"
        for expansion in state.expansions:
            yield from [f"  {line}" for line in expansion.seat_lines(state, player, names)]
        duchy = player.duchy
        yield from _islands(player, duchy) if isinstance(duchy, Islands) else _duchy(player)


def _labels(player: Player) -> list[str]:
    """A filled cell shows its tile; an empty one its number, colour letter and die."""
    spaces = player.duchy.spaces()
    return [
        f"{cell}:{spaces[cell]}" if tile is None else f"[{tile.name[: _CELL_WIDTH - 2]}]"
        for cell, tile in enumerate(player.placed)
    ]


def _islands(player: Player, board: Islands) -> Iterator[str]:
    """One island under the other, each in its own shape."""
    labels = _labels(player)
    for island in map(cells_in, board.islands()):
        left = min(board.centres[cell][0] for cell in island)
        rows: dict[float, str] = {}
        for cell in sorted(island, key=lambda cell: board.centres[cell][::-1]):
            x, y = board.centres[cell]
            before = rows.get(y, "").ljust(round((x - left) * _CELL_WIDTH))
            rows[y] = before + labels[cell].center(_CELL_WIDTH)
        yield ""
        yield from (row.rstrip() for row in rows.values())
    yield ""
    yield f"  rivers {listed(f'{one}-{other}' for one, other in board.rivers)}"


def _duchy(player: Player) -> Iterator[str]:
    labels = iter(_labels(player))
    for length in ROW_LENGTHS:
        row = "".join(label.center(_CELL_WIDTH) for label in islice(labels, length))
        yield row.center(_CELL_WIDTH * max(ROW_LENGTHS)).rstrip()
