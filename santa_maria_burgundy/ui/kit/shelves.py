"""The furniture of the tracker: shelves of pieces with a mark for each copy, and race cards."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from santa_maria_burgundy.play.tracking.stock import Pile, Race, Stock
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.painting import label_width
from santa_maria_burgundy.ui.base.pieces import (
    BOARD,
    Align,
    Label,
    Look,
    Panel,
    Piece,
    Sprite,
    label,
    shield,
)
from santa_maria_burgundy.ui.base.seat_names import seat_names
from santa_maria_burgundy.ui.model.frontend import SEQUEL
from santa_maria_burgundy.ui.model.presenter import View
from santa_maria_burgundy.ui.model.tracked import Entry, Tracked

UNSEEN = Sprite("common/copy-unseen")
OFFERED = Sprite("common/copy-offered")
GONE = Sprite("common/copy-gone")
GAP = 6

_BOARD = Panel("#14ffffff", "#20ffffff", 9)
_MARK, _LEAST_MARK = 13, 10
_MARKS_A_LINE = 7

Describe = Callable[[Any], tuple[Look, str, str]]
"""A piece's picture, name and rule."""


@dataclass(frozen=True)
class Prize:
    look: Look
    name: str
    race: Race
    rule: str


def split(area: Rect, *weights: float) -> list[Rect]:
    """Columns whose widths are in proportion to the weights."""
    turned = Rect(area.y, area.x, area.h, area.w).stack(list(weights), GAP)
    return [Rect(each.y, each.x, each.h, each.w) for each in turned]


def shelf(
    tracked: Tracked, area: Rect, title: str, pile: Pile, describe: Describe, shape: float = 0.9
) -> None:
    """`shape` is a piece's width over its height."""
    note = tr("{unseen} of {total} unseen", unseen=pile.unseen, total=pile.total)
    if pile.to_come is not None:
        note += SEQUEL + tr("{count} will come", count=pile.to_come)
    inside = _headed(tracked, area, title, note)
    for stock, slot in zip(pile.stocks, _grid(inside, len(pile.stocks), shape), strict=False):
        look, name, rule = describe(stock.piece)
        tracked.pieces += _stock(stock, look, slot, shape)
        figures = tr(
            "{total} in all: {unseen} unseen, {offered} on offer, {gone} gone",
            total=stock.total,
            unseen=stock.unseen,
            offered=stock.offered,
            gone=stock.gone,
        )
        rule = SEQUEL.join(filter(None, (tr("{place}: {cause}", place=title, cause=note), rule)))
        tracked.entries.append(Entry(slot, name, figures, rule))


def races(
    tracked: Tracked,
    area: Rect,
    title: str,
    note: str,
    prizes: Sequence[Prize],
    view: View,
    distance: Callable[[int], str],
) -> None:
    """A card for each prize, with how far each seat is from it. `distance` words that."""
    inside, names = _headed(tracked, area, title, note), seat_names(view.record)
    for prize, card in zip(prizes, inside.columns(len(prizes), GAP), strict=True):
        picture, rest = card.inset(5, 3).cut_left(min(card.h - 6, card.w * 0.32, 72), 2)
        tracked.pieces += [
            Piece(Panel("#40000000", radius=7), card, BOARD),
            Piece(prize.look, picture),
        ]
        steps, said = prize.race.distances, []
        nearest = min(filter(None, steps), default=0)
        lines = rest.rows(1 if len(steps) == 1 else 2)
        slots = [slot for line in lines for slot in line.columns(1 if len(steps) < 3 else 2)]
        for seat, (left, slot) in enumerate(zip(steps, slots, strict=False)):
            mark = "–" if left is None else str(left) if left else Sprite("common/check")
            colour = theme.GOLD if left == nearest else theme.TEXT
            chip = Rect.around(slot.cx, slot.cy, min(slot.w - 3, 76), min(slot.h - 4, 34))
            tracked.pieces += [
                Piece(Panel("#1cffffff", radius=7), chip),
                label(chip.inset(2, 0), shield(seat), mark, size=18, colour=colour, icon=1.1),
            ]
            far = (
                distance(left) if left else tr("out of the race") if left is None else tr("has it")
            )
            said.append(tr("{place}: {cause}", place=names[seat], cause=far))
        tracked.entries.append(Entry(card, prize.name, SEQUEL.join(said), prize.rule))


def _headed(tracked: Tracked, area: Rect, title: str, note: str) -> Rect:
    """Returns the room under the heading."""
    head, inside = area.inset(8, 4).cut_top(22, 1)
    name, rest = head.cut_left(label_width(Label((title,), 15)) * 1.12 + 2, 4)
    tracked.pieces += [
        Piece(_BOARD, area, BOARD),
        label(name, title, size=15, colour=theme.GOLD, align=Align.LEFT),
        label(rest, note, bold=False, align=Align.RIGHT),
    ]
    return inside._replace(h=inside.h - 2)


def _grid(area: Rect, count: int, shape: float) -> list[Rect]:
    """In as many lines as make the pieces largest."""

    def slots(lines: int) -> list[Rect]:
        return [slot for line in area.rows(lines) for slot in line.columns(-(-count // lines))]

    def size(found: list[Rect]) -> float:
        return min(found[0].w / shape, found[0].h - _MARK)

    return max(map(slots, range(1, count + 1)), key=size, default=[])


def _stock(stock: Stock, look: Look, slot: Rect, shape: float) -> Iterator[Piece]:
    """A piece fades once none is left to be had. The marks of a large stock stand beside it."""
    marks = [UNSEEN] * stock.unseen + [OFFERED] * stock.offered + [GONE] * stock.gone
    if len(marks) > _MARKS_A_LINE:
        picture, room = slot.inset(2).cut_left(min(slot.h * shape, slot.w * 0.3), 4)
    else:
        high = min(slot.h - 2, (slot.w - 6) / shape + _MARK + 1)
        room, picture = Rect.around(slot.cx, slot.cy, slot.w - 6, high).cut_bottom(_MARK, 1)
    yield Piece(look, picture, opacity=0.25 if stock.gone == stock.total else 1.0)
    across = min(len(marks), _MARKS_A_LINE)
    if room.w / across < _LEAST_MARK:  # A second line, rather than marks too small to tell apart.
        across, room = -(-across // 2), room._replace(h=2 * _LEAST_MARK)
    lines = -(-len(marks) // across)
    side = min(_MARK + 4, (room.w - 4) / across, room.h / lines)
    block = Rect.around(room.cx, room.cy, side * across, side * lines)
    if len(marks) > 1:
        yield Piece(Panel("#58000000", radius=side / 2), block.inset(-2, -1), BOARD)
    for index, mark in enumerate(marks):
        line, place = divmod(index, across)
        yield Piece(mark, Rect(block.x + place * side, block.y + line * side, side, side))
