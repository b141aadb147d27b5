"""What draws the eye to a Santa Maria step."""

from collections.abc import Iterator

from santa_maria_burgundy.core.events import Event, Scored
from santa_maria_burgundy.play.tree import Step
from santa_maria_burgundy.santa_maria import events as happened
from santa_maria_burgundy.santa_maria import goods
from santa_maria_burgundy.santa_maria.goods import Goods
from santa_maria_burgundy.santa_maria.grid import NO_CELL
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import TOP, Piece, signed
from santa_maria_burgundy.ui.games.santa_maria import art, spots
from santa_maria_burgundy.ui.kit.furniture import notice
from santa_maria_burgundy.ui.kit.motion import GLIDE_MS
from santa_maria_burgundy.ui.model.ceremony import Ceremony
from santa_maria_burgundy.ui.model.presenter import SCORE, Flourish, Presenter


def ceremony(table: Presenter, step: Step) -> Ceremony:
    return Ceremony([flourish for event in step.events for flourish in _flourishes(table, event)])


def _flourishes(table: Presenter, event: Event) -> Iterator[Flourish]:
    area, seat = table.view.area, event.seat
    match event:
        case happened.Gained() if event.cell != NO_CELL:
            yield from _deliveries(table, event)
        case happened.Gained():
            yield notice(art.change(event.goods, 1), _bin(table, seat, event.goods), area)
        case happened.Paid():
            yield notice(art.change(event.goods, -1), _bin(table, seat, event.goods), area)
        case happened.OverflowSold():
            coins = Goods(0, event.coins)
            sold = (tr("No room:"), *art.change(coins, 1))
            yield notice(sold, _bin(table, seat, coins), area, delay=500)
        case Scored() if not table.view.state.over and seat not in table.view.hidden_scores:
            score = table.seat_spot(SCORE, seat).rect.moved(0, 50)
            yield notice((signed(event.points), art.POINTS), score, area)
        case happened.YearBegan():
            title = tr("Year {year}", year=event.year)
            yield notice((title,), table.large_board, area, size=44)


def _bin(table: Presenter, seat: int, what: Goods) -> Rect:
    """Where the first of these goods is kept."""
    name = what.items()[0][0]
    if name in goods.RESOURCES:
        return table.seat_spot(spots.STOCK, seat, goods.RESOURCES.index(name)).rect
    return table.seat_spot(spots.COINS, seat).rect


def _deliveries(table: Presenter, event: happened.Gained) -> Iterator[Flourish]:
    """What a building makes flies to the stock, piece by piece."""
    start = table.seat_spot(spots.CELL, event.seat, event.cell).rect
    size, delay = max(start.w * 0.55, 24), 0
    for name, count in event.goods.items():
        one = goods.parse_goods(name)
        end = _bin(table, event.seat, one)
        for _ in range(min(count, 4)):
            piece = Piece(art.sprite(name, True), Rect.around(start.cx, start.cy, size), TOP)
            yield Flourish(piece, Rect.around(end.cx, end.cy, size), delay, GLIDE_MS * 1.6)
            delay += 110
