"""The one generator of moves. Legality, funding and refusals differ only in their `Basket`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from santa_maria_burgundy.core import bits
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.santa_maria import effects, moves, pending, spaces
from santa_maria_burgundy.santa_maria.catalogue import DOUBLE_PAYMENTS, TRIPLE_PAYMENTS
from santa_maria_burgundy.santa_maria.components import DOCKS
from santa_maria_burgundy.santa_maria.costs import (
    NOT_FOR_SALE,
    SHIFT_PRICE,
    activation_price,
    monk_fee,
    purchase_price,
)
from santa_maria_burgundy.santa_maria.deal import DICE_PER_SEAT
from santa_maria_burgundy.santa_maria.goods import STORAGE, Goods
from santa_maria_burgundy.santa_maria.grid import CELLS, EVERYWHERE, line_mask
from santa_maria_burgundy.santa_maria.player import Player
from santa_maria_burgundy.santa_maria.tiles import SPOTS, Tile

if TYPE_CHECKING:
    from santa_maria_burgundy.santa_maria.state import SantaMariaState

WHITE_DICE_A_YEAR: Final = DICE_PER_SEAT


class Basket:
    """Collects the moves that the player can pay for."""

    def __init__(self, player: Player) -> None:
        self.player: Final = player
        self.moves: Final[list[Move]] = []

    def shelf(self, pile: int, coins: int) -> list[Move] | None:
        """Where moves of this price go, or None if they are not wanted."""
        return self.moves if self.player.can_pay(pile, coins) else None

    def add(self, move: Move, pile: int = 0, coins: int = 0) -> None:
        shelf = self.shelf(pile, coins)
        if shelf is not None:
            shelf.append(move)


def legal_moves(state: SantaMariaState) -> list[Move]:
    if state.over:
        return []
    basket = Basket(state.players[state.mover])
    collect(state, basket)
    if not state.setting_up:
        collect_free_actions(state, basket)
    return basket.moves


def collect(state: SantaMariaState, basket: Basket) -> None:
    """Offer the basket every move but the free actions, whatever it costs."""
    owed = state.owed
    if owed == pending.NOTHING:
        if state.acted:
            basket.add(moves.END)
        else:
            _main_actions(state, basket)
    elif owed == pending.EFFECTS:
        _effects(state, basket)
        basket.add(moves.SKIP)
    elif owed == pending.EXTRA_STEP:
        for step in moves.EXTRA_STEPS:
            basket.add(step, step.pay.pile)
        basket.add(moves.SKIP)
    elif owed == pending.MONK:
        for space in state.spaces:
            if not basket.player.has(space):
                basket.add(moves.PLACE_MONK[space], 0, monk_fee(state, space))
        basket.add(moves.SKIP)
    elif owed == pending.REST_DIE:
        assert state.line is not None
        for cell in state.line.cells:
            basket.add(moves.REST_DIE[cell])
    elif owed == pending.BOARD:
        for board in state.spare_boards:
            basket.add(moves.ChooseBoard(board.name))
    else:
        fitting = _fitting(basket.player, 2)
        for hall in state.halls:
            drafts = state.variant.catalogue.drafts(hall)
            for index in fitting:
                basket.add(drafts[index])


def collect_free_actions(state: SantaMariaState, basket: Basket) -> None:
    player = basket.player
    for resource in range(5):
        if player.held(resource):
            basket.add(moves.SELL[resource])
    for resource in range(5):
        coins = purchase_price(player, resource)
        if coins != NOT_FOR_SALE and player.held(resource) < STORAGE:
            basket.add(moves.BUY[resource], 0, coins)
    if state.line is None and player.has(spaces.LOGISTICIAN):
        for die in player.resting:
            for target in bits.cells_in(player.colony.connected(1 << die.cell) & player.vacant):
                basket.add(moves.SHIFT_DIE[die.cell][target], 0, SHIFT_PRICE)


def usable_dice(state: SantaMariaState, player: Player, colour: int) -> tuple[int, ...]:
    """The dice of one colour that the player may still take this year, lowest first."""
    if colour == moves.WHITE:
        return state.white if player.white_used < WHITE_DICE_A_YEAR else ()
    if state.variant.shared_blue:
        return state.blue if player.blue_used < player.blue_unlocked else ()
    return player.blue


def _main_actions(state: SantaMariaState, basket: Basket) -> None:
    player = basket.player
    _expansions(state, basket, state.doubles, DOUBLE_PAYMENTS)
    _expansions(state, basket, state.triples, TRIPLE_PAYMENTS)
    vacant = player.vacant
    shelf = basket.shelf(0, activation_price(player)) if vacant else None
    if shelf is not None:
        for cell in range(CELLS):
            if vacant & (1 << cell):
                shelf.append(moves.ACTIVATE[cell])
    _lines(basket, usable_dice(state, player, moves.WHITE), moves.WHITE_COLUMNS, True)
    blue = usable_dice(state, player, moves.BLUE)
    _lines(basket, blue, moves.BLUE_ROWS, False)
    if player.has(spaces.PHILOSOPHER):
        _lines(basket, blue, moves.BLUE_COLUMNS, True)
    for retire in moves.RETIRE:
        if state.retired_on(retire.space) is None:
            basket.add(retire)


def _fitting(player: Player, size: int) -> list[int]:
    """The places in `SPOTS` of those that lie wholly on empty cells."""
    developed = player.colony.developed
    return [index for index, spot in enumerate(SPOTS[size]) if not spot.mask & developed]


def _expansions(
    state: SantaMariaState, basket: Basket, tiles: tuple[Tile, ...], pays: tuple[Goods, ...]
) -> None:
    if not tiles:
        return
    fitting: list[int] | None = None
    for pay in pays:
        shelf = basket.shelf(pay.pile, 0)
        if shelf is None:
            continue
        if fitting is None:
            fitting = _fitting(basket.player, tiles[0].size)
        for tile in tiles:
            expansions = state.variant.catalogue.expansions(tile, pay)
            for index in fitting:
                shelf.append(expansions[index])


def _lines(
    basket: Basket, dice: tuple[int, ...], table: list[list[list[moves.UseDie]]], column: bool
) -> None:
    vacant = basket.player.vacant
    botanist = basket.player.has(spaces.BOTANIST)
    previous = 0
    for die in dice:
        if die == previous:
            continue
        previous = die
        for value in range(1, 7):
            if vacant & line_mask(column, value):
                ways = table[die - 1][value - 1]
                for way in range(len(ways) if botanist and value != die else 1):
                    move = ways[way]
                    basket.add(move, move.pay.pile, move.coins)


def _effects(state: SantaMariaState, basket: Basket) -> None:
    catalogue = state.variant.catalogue
    unused = state.pending[-1].effects
    for index, effect in enumerate(unused):
        if index and effect in unused[:index]:
            continue
        if effect.kind == effects.PRODUCTION:
            basket.add(catalogue.gain(effect))
        elif effect.kind == effects.CONQUISTADOR:
            basket.add(moves.CONQUER)
        elif effect.kind == effects.RELIGION:
            basket.add(moves.PRAY)
        elif effect.kind == effects.TRADE:
            for trade in catalogue.trades(effect):
                basket.add(trade, trade.pay.pile, trade.pay.coins)
        elif effect.kind == effects.SHIPPING:
            _shipments(state, basket)
        else:
            for cell in bits.cells_in(EVERYWHERE & ~basket.player.colony.developed):
                basket.add(moves.PLACE_ROAD[cell])


def _shipments(state: SantaMariaState, basket: Basket) -> None:
    astronomer = basket.player.has(spaces.ASTRONOMER)
    for offer in range(DOCKS):
        shipment = state.offers[offer]
        if shipment is not None:
            for ship in state.variant.catalogue.ships(shipment, offer):
                if astronomer or ship.dock == offer:
                    basket.add(ship, ship.pay.pile, ship.coins)
