"""A Santa Maria position as text."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Final

from santa_maria_burgundy.core.text import listed
from santa_maria_burgundy.santa_maria import spaces
from santa_maria_burgundy.santa_maria.goods import Goods
from santa_maria_burgundy.santa_maria.grid import CELLS, SIDE, cell_name
from santa_maria_burgundy.santa_maria.moves import COLOURS
from santa_maria_burgundy.santa_maria.player import ACTIVE, NO_SCHOLAR, Player
from santa_maria_burgundy.santa_maria.tiles import KINDS, ROAD, Face, Tile

if TYPE_CHECKING:
    from santa_maria_burgundy.santa_maria.state import SantaMariaState

_CELL_WIDTH: Final = 11


def describe(state: SantaMariaState, names: list[str]) -> Iterator[str]:
    yield f"Year {state.year}. Start player: {names[state.starter]}"
    yield ""
    yield from _shared_board(state)
    for player, name in zip(state.players, names, strict=True):
        yield ""
        yield f"{name}, on board {player.board.name}"
        yield from (f"  {line}" for line in _holdings(player))
        yield from (f"  {line}" for line in _colony(player))


def _shared_board(state: SantaMariaState) -> Iterator[str]:
    yield f"White dice   {listed(state.white)}"
    if state.variant.shared_blue:
        yield f"Blue dice    {listed(state.blue)}"
    yield f"Monk spaces  {listed(spaces.NAMES[space] for space in state.spaces)}"
    for dock, offer in enumerate(state.offers, start=1):
        terms = f"{offer.cost}, scoring {offer.points}" if offer else "empty"
        yield f"Offer {dock}      {terms}"
    for tile in state.doubles + state.triples:
        yield f"Tile {tile.name:<7} {_faces(tile)}"
    for hall in state.halls:
        yield f"Hall {hall.name:<7} {_faces(hall)}; with {spaces.NAMES[state.hall_scholar(hall)]}"
    if state.spare_boards:
        yield f"Boards       {listed(board.name for board in state.spare_boards)}"


def _holdings(player: Player) -> Iterator[str]:
    yield f"stock {str(Goods(player.stock)) or 'none'}; coins {player.coins}"
    yield f"blue dice {listed(player.blue)}; white dice used {player.white_used}"
    yield f"conquistador {player.conquistador}; religion {player.religion}"
    monks = (name for space, name in enumerate(spaces.NAMES) if player.monks >> space & 1)
    yield f"monks {listed(monks)}"
    if player.private_scholar != NO_SCHOLAR:
        yield f"own scholar {spaces.NAMES[player.private_scholar]}"
    yield f"shipments by dock {listed(player.dock_counts())}"
    if player.retired != ACTIVE:
        yield f"retired on space {player.retired + 1}"


def _colony(player: Player) -> Iterator[str]:
    """A grid of kinds, with a star on each blocked building, and then what the buildings do."""
    faces = player.colony.faces
    labels = [_label(face) + "*" * (player.blocked >> cell & 1) for cell, face in enumerate(faces)]
    yield _row("", [f"c{column + 1}" for column in range(SIDE)])
    for top in range(0, CELLS, SIDE):
        yield _row(f"r{top // SIDE + 1}", labels[top : top + SIDE])
    on_top = {die.cell: f"{COLOURS[die.colour]} {die.value}" for die in player.resting}
    for coins, cell in enumerate(player.coin_cells, start=1):
        on_top[cell] = str(Goods(coins=coins))
    for cell, face in enumerate(faces):
        if face is not None and face.kind != ROAD:
            yield f"{cell_name(cell)} {face}" + (f" [{on_top[cell]}]" if cell in on_top else "")


def _row(head: str, labels: list[str]) -> str:
    return head.ljust(2) + "".join([label.rjust(_CELL_WIDTH) for label in labels])


def _label(face: Face | None) -> str:
    if face is None:
        return "."
    return str(face) if face.kind == ROAD else KINDS[face.kind]


def _faces(tile: Tile) -> str:
    return " | ".join(map(str, tile.faces))
