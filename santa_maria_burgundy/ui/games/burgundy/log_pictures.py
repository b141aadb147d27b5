"""Burgundy's lines of the log as they are drawn, and the places that they are about."""

from collections.abc import Iterator, Sequence

from santa_maria_burgundy.burgundy import events as happened
from santa_maria_burgundy.burgundy import goods, moves
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import BLACK_DEPOT, Tile
from santa_maria_burgundy.core.events import Event
from santa_maria_burgundy.play.tree import Step
from santa_maria_burgundy.ui.base.pieces import Key, Look, signed
from santa_maria_burgundy.ui.games.burgundy import art, spots, words
from santa_maria_burgundy.ui.model.frontend import Pictured


def named_pictures(step: Step, events: Sequence[Event]) -> dict[str, Look]:
    """The tiles and goods of these events, by the names that the log gives them."""
    assert isinstance(step.before, BurgundyState)
    pictures: dict[str, Look] = {}
    for event in events:
        if isinstance(tile := getattr(event, "tile", None), Tile):
            pictures[words.tile_name(tile)] = art.tile_sprite(tile, step.before.edition)
        elif isinstance(event, happened.GoodsSold | happened.GoodsJettisoned):
            pictures[words.goods_amount(event.goods, event.count)] = art.goods_sprite(event.goods)
        elif isinstance(event, happened.RoundBegan):
            pictures[words.goods_name(event.goods)] = art.goods_sprite(event.goods)
        elif isinstance(event, happened.GoodsCleared | happened.GoodsExchanged):
            for kind in goods.kinds(event.pile):
                amount = words.goods_amount(kind, goods.count(event.pile, kind))
                pictures[amount] = art.goods_sprite(kind)
    return pictures


def money(silver: int, workers: int) -> Pictured:
    amounts = ((silver, art.SILVER), (workers, art.WORKER))
    return tuple(part for amount, icon in amounts if amount for part in (signed(amount), icon))


def cost(step: Step) -> Pictured:
    move = step.move
    dice = (
        (art.seat_die(step.seat, move.die),) if isinstance(move, moves.Action) and move.die else ()
    )
    paid = [event for event in step.events if isinstance(event, happened.Paid)]
    return (*dice, *money(-sum(each.silver for each in paid), -sum(each.workers for each in paid)))


def gain(step: Step, points: int) -> Pictured:
    parts: list[str | Look] = []
    for event in step.events:
        if isinstance(event, happened.Gained):
            parts += money(event.silver, event.workers)
        elif isinstance(event, happened.GoodsLoaded):
            parts += [signed(event.count), art.goods_sprite(event.goods)]
    return (*parts, signed(points), art.POINTS) if points else tuple(parts)


def places(step: Step) -> Iterator[Key]:
    seat = step.seat
    if isinstance(step.move, moves.Load):
        yield from ((spots.QUAY, depot) for depot in step.move.depots)
    for event in step.events:
        match event:
            case happened.TilePlaced():
                yield spots.CELL, seat, event.cell
            case happened.TileStored():
                yield spots.DEPOT, event.depot
            case happened.BlankTaken():
                yield spots.DEPOT, BLACK_DEPOT
            case happened.Gained():
                yield spots.SILVER if event.silver else spots.WORKERS, seat
            case happened.BonusWon():
                yield spots.BONUS, event.colour
