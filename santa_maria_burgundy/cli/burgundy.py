"""A Burgundy position as text."""

from collections.abc import Iterator
from itertools import islice
from typing import Final

from santa_maria_burgundy.burgundy import goods
from santa_maria_burgundy.burgundy.deal import PHASE_LETTERS, ROUNDS_PER_PHASE
from santa_maria_burgundy.burgundy.duchy import CELLS, ROW_LENGTHS
from santa_maria_burgundy.burgundy.islands import Islands
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.solo_state import SoloState
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import BLACK_DEPOT
from santa_maria_burgundy.cli.output import listed
from santa_maria_burgundy.core.bits import cells_in

_CELL_WIDTH: Final = 12


def describe(state: BurgundyState, names: list[str]) -> Iterator[str]:
    if state.round >= 0:
        yield (
            f"Phase {PHASE_LETTERS[state.phase]}, round {state.round % ROUNDS_PER_PHASE + 1}. "
            f"Turn order: {listed(names[seat] for seat in state.round_order)}"
        )
        yield ""
        for depot in range(1, 7):
            cargo = listed(goods.listed(state.depot_goods[depot]))
            yield f"Depot {depot}      {listed(state.depots[depot])}; goods {cargo}"
        yield f"Black depot  {listed(state.depots[BLACK_DEPOT])}"
    for player, name in zip(state.players, names, strict=True):
        yield ""
        yield f"{name}, on board {player.duchy.name}"
        yield f"  dice {listed(player.dice)}; silver {player.silver}; workers {player.workers}"
        yield f"  storage {listed(player.storage)}"
        yield f"  goods {listed(goods.listed(player.hold))}; sold {goods.total(player.sold)}"
        duchy = player.duchy
        yield from _islands(player, duchy) if isinstance(duchy, Islands) else _duchy(player)
    if isinstance(state, SoloState):
        yield ""
        yield f"Counter {state.counter}, target {state.target}; {state.score(0)} of {CELLS} spaces"
        if state.removed is not None:
            yield f"The white die removed {state.removed} from depot {state.removed_from}"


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
