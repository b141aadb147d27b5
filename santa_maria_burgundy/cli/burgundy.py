"""A Burgundy position as text."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Final

from santa_maria_burgundy.burgundy import goods
from santa_maria_burgundy.burgundy.deal import PHASE_LETTERS, ROUNDS_PER_PHASE
from santa_maria_burgundy.burgundy.duchy import ROW_LENGTHS
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import BLACK_DEPOT

_CELL_WIDTH: Final = 12


def describe(state: BurgundyState, names: list[str]) -> Iterator[str]:
    if state.round >= 0:
        yield (
            f"Phase {PHASE_LETTERS[state.phase]}, round {state.round % ROUNDS_PER_PHASE + 1}. "
            f"Turn order: {_listed(names[seat] for seat in state.round_order)}"
        )
        yield ""
        for depot in range(1, 7):
            cargo = _listed(goods.listed(state.depot_goods[depot]))
            yield f"Depot {depot}      {_listed(state.depots[depot])}; goods {cargo}"
        yield f"Black depot  {_listed(state.depots[BLACK_DEPOT])}"
    for player, name in zip(state.players, names, strict=True):
        yield ""
        yield f"{name}, on board {player.duchy.name}"
        yield f"  dice {_listed(player.dice)}; silver {player.silver}; workers {player.workers}"
        yield f"  storage {_listed(player.storage)}"
        yield f"  goods {_listed(goods.listed(player.hold))}; sold {goods.total(player.sold)}"
        yield from _duchy(player)


def _listed(items: Iterable[object]) -> str:
    return ", ".join(map(str, items)) or "none"


def _duchy(player: Player) -> Iterator[str]:
    """A filled cell shows its tile; an empty one its number, colour letter and die."""
    spaces = " ".join(player.duchy.rows()).split()
    labels = (
        f"{cell}:{spaces[cell]}" if tile is None else f"[{tile.name[: _CELL_WIDTH - 2]}]"
        for cell, tile in enumerate(player.placed)
    )
    for length in ROW_LENGTHS:
        row = "".join(label.center(_CELL_WIDTH) for label in islice(labels, length))
        yield row.center(_CELL_WIDTH * max(ROW_LENGTHS)).rstrip()
