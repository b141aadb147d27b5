"""The features that put stock, dice and dock income together: where the rest of the year leads."""

from typing import Final

from santa_maria_burgundy.ai.learning.row import add, byte, lift
from santa_maria_burgundy.ai.santa_maria import columns
from santa_maria_burgundy.ai.santa_maria.colony_view import (
    COINS,
    CONQUISTADOR,
    PROFIT,
    RELIGION,
    SHIPPING,
    gifts,
)
from santa_maria_burgundy.santa_maria import goods
from santa_maria_burgundy.santa_maria.components import DOCKS
from santa_maria_burgundy.santa_maria.player import ACTIVE, Player
from santa_maria_burgundy.santa_maria.state import SantaMariaState

_MOST_COUNTED: Final = 7


def missing(stock: int, pile: int) -> int:
    """How many resources the stock lacks for a price, once its gold has stood in."""
    lack = -goods.count(stock, goods.GOLD)
    for resource in range(5):
        lack += max(goods.count(pile, resource) - goods.count(stock, resource), 0)
    return max(lack, 0)


def write_prospects(row: bytearray, state: SantaMariaState, player: Player) -> None:
    """Call this after writing the columns of the dice and of what is owed, which it reads."""
    stock = 0
    for resource in range(5):
        amount = player.held(resource) + _coming(row, resource)
        stock += min(amount, _MOST_COUNTED) << 4 * resource
    for offer in state.offers:
        if offer is not None:
            for resource in range(goods.GOLD):
                add(row, columns.WANTED + resource, goods.count(offer.cost.pile, resource))
            if not missing(stock, offer.cost.pile):
                add(row, columns.PROSPECTS)
                lift(row, columns.PROSPECTS + 1, min(offer.points, 12))
    sailings = _coming(row, SHIPPING) + (1 if player.retired == ACTIVE else 0)
    luxuries = sum([goods.count(stock, resource) for resource in range(goods.SUGAR, 5)])
    row[columns.PROSPECTS + 2] = min(sailings, row[columns.PROSPECTS])
    row[columns.PROSPECTS + 3] = min(2 * sailings, luxuries)
    row[columns.PROSPECTS + 4] = min(goods.count(stock, goods.WOOD) // 2, row[columns.TILES] + 3)
    coins = player.coins + _coming(row, COINS) + _coming(row, PROFIT) - row[columns.PIPS]
    row[columns.PROSPECTS + 5] = byte(-coins)
    row[columns.PROSPECTS + 6] = _activations(coins + 2 * luxuries, len(player.coin_cells))
    _write_tracks(row, state, player, goods.count(stock, goods.GRAIN))


def _coming(row: bytearray, sort: int) -> int:
    return row[columns.DICE_EFFECTS + sort] + row[columns.OWED_EFFECTS + sort]


def _activations(coins: int, used: int) -> int:
    count = 0
    while coins > used + count and count < 8:
        count += 1
        coins -= used + count
    return count


def _write_tracks(row: bytearray, state: SantaMariaState, player: Player, grain: int) -> None:
    tracks = state.components.tracks
    prayers, conquests = _coming(row, RELIGION), _coming(row, CONQUISTADOR)
    for dock in range(0 if player.retired == ACTIVE else state.next_dock, DOCKS):
        shipments = len(player.docks[dock])
        if shipments:
            for effect in state.components.docks[dock]:
                for sort, amount in gifts(effect):
                    prayers += shipments * amount if sort == RELIGION else 0
                    conquests += shipments * amount if sort == CONQUISTADOR else 0
    sure = player.religion + prayers
    for space in tracks.monks:
        if player.religion < space <= sure + min(prayers, grain):
            add(row, columns.PROSPECTS + (7 if space <= sure else 8))
    row[columns.PROSPECTS + 9] = byte(sure - tracks.last_religion)
    reach = player.conquistador + conquests
    row[columns.PROSPECTS + 10] = min(reach, 12)
    for space in tracks.gold:
        if player.conquistador < space <= reach:
            add(row, columns.PROSPECTS + 11)
