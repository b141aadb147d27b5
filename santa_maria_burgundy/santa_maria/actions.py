"""Carrying out a legal move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from santa_maria_burgundy.core import bits
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.santa_maria import events, goods, moves, pending, resolving, spaces, years
from santa_maria_burgundy.santa_maria.costs import SHIFT_PRICE, activation_price, purchase_price
from santa_maria_burgundy.santa_maria.effects import RETIREMENT_REWARDS
from santa_maria_burgundy.santa_maria.goods import Goods
from santa_maria_burgundy.santa_maria.pending import Line
from santa_maria_burgundy.santa_maria.player import Player, RestingDie
from santa_maria_burgundy.santa_maria.tiles import Tile

if TYPE_CHECKING:
    from santa_maria_burgundy.santa_maria.state import SantaMariaState


def play(state: SantaMariaState, move: Move) -> None:
    player = state.players[state.mover]
    if isinstance(move, moves.FreeAction):
        _free_action(state, player, move)
    elif isinstance(move, moves.End):
        years.end_turn(state)
    elif isinstance(move, moves.ChooseBoard):
        _choose_board(state, player, move.board)
    elif isinstance(move, moves.Draft):
        _draft(state, player, move)
    else:
        if state.pending:
            resolving.answer(state, player, move)
        else:
            _main_action(state, player, move)
        resolving.proceed(state, player)


def _main_action(state: SantaMariaState, player: Player, move: Move) -> None:
    state.acted = True
    if isinstance(move, moves.Expand):
        state.charge(player, move.pay.pile, 0, events.EXPANSION)
        if move.tile.size == 2:
            state.doubles = _without_tile(state.doubles, move.tile)
        else:
            state.triples = _without_tile(state.triples, move.tile)
        _place(state, player, move)
    elif isinstance(move, moves.Activate):
        state.charge(player, 0, activation_price(player), events.ACTIVATION, move.cell)
        player.coin_cells = (*player.coin_cells, move.cell)
        player.blocked |= 1 << move.cell
        resolving.fire(state, player, move.cell)
    elif isinstance(move, moves.UseDie):
        _use_die(state, player, move)
    else:
        assert isinstance(move, moves.Retire)
        _retire(state, player, move.space)


def _place(state: SantaMariaState, player: Player, move: moves.Placement) -> None:
    player.colony = player.colony.built(move.covered())
    if state.events is not None:
        state.events.append(events.TilePlaced(player.seat, move.tile, move.cell, move.rotation))


def _use_die(state: SantaMariaState, player: Player, move: moves.UseDie) -> None:
    if move.colour == moves.WHITE:
        state.white = resolving.without(state.white, move.die)
        player.white_used += 1
    else:
        player.blue_used += 1
        if state.variant.shared_blue:
            state.blue = resolving.without(state.blue, move.die)
        else:
            player.blue = resolving.without(player.blue, move.die)
    cells = tuple(bits.cells_in(player.vacant & move.mask))
    state.line = Line(move.colour, move.value, move.column, cells, 0)
    if state.events is not None:
        state.events.append(
            events.DieTaken(player.seat, move.colour, move.die, move.value, move.column, cells)
        )
    state.charge(player, move.pay.pile, move.coins, events.DIE_CHANGE)
    if player.has(spaces.TAX_COLLECTOR):
        state.give(player, Goods(0, player.colony.colonists(move.mask) // 2), events.TAXES)


def _retire(state: SantaMariaState, player: Player, space: int) -> None:
    player.retired = space
    if state.events is not None:
        state.events.append(events.Retired(player.seat, space))
    if player.coin_cells and player.has(spaces.MATHEMATICIAN):
        cell = player.coin_cells[-1]
        state.give(player, Goods(0, len(player.coin_cells)), events.MATHEMATICIAN, cell)
        player.coin_cells = player.coin_cells[:-1]
        player.blocked &= ~(1 << cell)
    state.next_dock = 0
    state.owe_effects((RETIREMENT_REWARDS[space],), pending.RETIREMENT, space)


def _free_action(state: SantaMariaState, player: Player, move: moves.FreeAction) -> None:
    if isinstance(move, moves.Sell):
        coins = goods.sale_price(move.resource)
        player.stock -= goods.one(move.resource)
        player.coins += coins
        if state.events is not None:
            state.events.append(events.Sold(player.seat, move.resource, coins))
    elif isinstance(move, moves.Buy):
        coins = purchase_price(player, move.resource)
        player.stock += goods.one(move.resource)
        player.coins -= coins
        if state.events is not None:
            state.events.append(events.Bought(player.seat, move.resource, coins))
    else:
        assert isinstance(move, moves.ShiftDie)
        _shift(state, player, move.source, move.target)


def _shift(state: SantaMariaState, player: Player, source: int, target: int) -> None:
    state.charge(player, 0, SHIFT_PRICE, events.LOGISTICIAN)
    player.resting = tuple(
        [
            RestingDie(target, die.colour, die.value) if die.cell == source else die
            for die in player.resting
        ]
    )
    player.blocked ^= 1 << source | 1 << target
    if state.events is not None:
        state.events.append(events.DieShifted(player.seat, source, target))


def _choose_board(state: SantaMariaState, player: Player, name: str) -> None:
    for board in state.spare_boards:
        if board.name == name:
            player.board = board
            player.colony = board.colony
    state.spare_boards = resolving.without(state.spare_boards, player.board)
    if state.events is not None:
        state.events.append(events.BoardChosen(player.seat, name))
    years.pass_setup_choice(state)


def _draft(state: SantaMariaState, player: Player, move: moves.Draft) -> None:
    player.private_scholar = state.hall_scholar(move.tile)
    state.halls = _without_tile(state.halls, move.tile)
    if state.events is not None:
        state.events.append(events.ScholarDrafted(player.seat, player.private_scholar))
    _place(state, player, move)
    years.pass_setup_choice(state)


def _without_tile(tiles: tuple[Tile, ...], taken: Tile) -> tuple[Tile, ...]:
    """By name, as moves are compared: this one may come from another copy of the set."""
    return tuple([tile for tile in tiles if tile.name != taken.name])
