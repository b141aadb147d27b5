"""Lays seats' large boards out elsewhere than in their own place, at whatever size fits."""

from collections.abc import Sequence
from dataclasses import replace

from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Point, Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.lettering import legible, within_room
from santa_maria_burgundy.ui.base.pieces import BOARD, Align, Blank, Group, Panel, Piece, label
from santa_maria_burgundy.ui.kit.layer import Zoom
from santa_maria_burgundy.ui.model.game import GameModel
from santa_maria_burgundy.ui.model.presenter import Presenter

_GAP = 8


def room_beside(presenter: Presenter) -> Rect:
    """The side of the large board on which another would be largest."""
    area, own = presenter.view.area, presenter.large_board.inset(-_GAP / 4)
    left, right = area.cut_left(own.x - area.x)[0], area.cut_right(area.right - own.right)[0]
    return max(left, right, key=lambda side: side.w)


def places(board: Rect, count: int, room: Rect) -> list[Rect]:
    """For boards of that shape, in a row along the top."""
    cells = room.inset(_GAP).columns(count, _GAP)
    return [cell.fit(board.w, board.h)._replace(y=cell.y) for cell in cells]


def points_under(
    model: GameModel, seat: int, board: Rect, bottom: float, growth: float
) -> list[Piece]:
    """Where a board leaves room, the seat's points by their kind, with those of the game's end."""
    size = round(15 * min(growth, 1.3))
    room = Rect(board.x, board.bottom + _GAP, board.w, bottom - board.bottom - 2 * _GAP)
    if room.h < 5 * size:
        return []
    pieces = [Piece(Panel(model.frontend.palette.panel, radius=12), room, BOARD)]
    rest = room.inset(14, 6)
    lines = _point_lines(model, seat, int(rest.h // (size * 1.7)))
    for number, (name, points) in enumerate(lines, 1):
        line, rest = rest.cut_top(size * 1.7)
        figure, words = line.cut_right(50)
        pieces.append(label(words, name, size=size, bold=number == len(lines), align=Align.LEFT))
        pieces.append(label(figure, points, size=size, colour=theme.GOLD, align=Align.RIGHT))
    return pieces


def _point_lines(model: GameModel, seat: int, count: int) -> list[tuple[str, str]]:
    """The same kinds for every seat, so that they can be compared: first those scored most."""
    view = model.presenter.view
    state = view.state
    known = (each for each in range(state.seats) if each not in view.hidden_scores)
    ledgers, own = [_with_end(state, each) for each in known], _with_end(state, seat)
    weights = {reason: sum(abs(ledger[reason]) for ledger in ledgers) for reason in own}
    reasons = sorted(filter(weights.get, own), key=lambda reason: -weights[reason])
    lines = [(model.frontend.reason_name(reason), own[reason]) for reason in reasons]
    if len(lines) >= count:
        lines[count - 2 :] = [(tr("All else"), sum(points for _, points in lines[count - 2 :]))]
    lines.append((tr("Total") if state.over else tr("If it ended now"), sum(own.values())))
    return [(name, "?" if seat in view.hidden_scores else str(points)) for name, points in lines]


def _with_end(state: State, seat: int) -> dict[str, int]:
    to_come = state.points_to_come(seat)
    return {reason: now + to_come.get(reason, 0) for reason, now in state.breakdown(seat).items()}


def board_pieces(presenter: Presenter, place: Rect, zoom: Zoom) -> Sequence[Piece]:
    """The large board's pieces, with their keys. Words stay as large as their room allows."""
    board = presenter.large_board
    factor, within = place.w / board.w, board.inset(-_GAP / 2)
    pieces = (each for each in presenter.pieces if within.holds(Point(each.rect.cx, each.rect.cy)))

    def moved(piece: Piece) -> Piece:
        x, y, w, h = piece.rect.moved(-board.x, -board.y)
        rect = Rect(place.x + x * factor, place.y + y * factor, w * factor, h * factor)
        if isinstance(piece.look, Blank):
            return replace(piece, rect=rect)
        return replace(piece, look=Group(w, h, (Piece(piece.look, Rect(0, 0, w, h)),)), rect=rect)

    grown = within_room(pieces, zoom.growth / min(factor, 1))
    return [moved(piece) for piece in legible(grown, factor * zoom.scale / theme.shrinkage())]
