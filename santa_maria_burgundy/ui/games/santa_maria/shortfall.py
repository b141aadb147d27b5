"""Words a move's price when it is all that stands in the way. The engine names goods in English."""

from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.santa_maria import goods
from santa_maria_burgundy.santa_maria.costs import price
from santa_maria_burgundy.santa_maria.goods import Goods
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.games.santa_maria import words


def shortfall(state: SantaMariaState, move: Move | None) -> str:
    if move is None:
        return ""
    cost, richer = price(state, move), state.clone()
    player = richer.players[richer.mover]
    short = Goods(goods.beyond(cost.pile, player.stock), max(cost.coins - player.coins, 0))
    player.stock += short.pile
    player.coins += short.coins
    if move not in richer.legal_moves():
        return ""
    return tr(
        "That costs {cost}, and you are {short} short.",
        cost=words.amounts(cost),
        short=words.amounts(short),
    )
