"""Parts of the table that both games have: its three columns, name plates and stacks."""

from dataclasses import dataclass, replace

from santa_maria_burgundy.play.solo_rules import counts_spaces
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.painting import label_width
from santa_maria_burgundy.ui.base.pieces import (
    BOARD,
    PIECE,
    TOP,
    Align,
    Glow,
    Key,
    Label,
    Panel,
    Piece,
    Sprite,
    caption,
    label,
    shield,
)
from santa_maria_burgundy.ui.base.seat_names import seat_names
from santa_maria_burgundy.ui.model.ceremony import score_in_play
from santa_maria_burgundy.ui.model.presenter import RIVAL, SCORE, View

GAP = 8
DARK = "#d8141218"
_NAME_WIDTH = 90


@dataclass(frozen=True)
class Columns:
    shared: Rect
    own: Rect
    rivals: dict[int, Rect]
    side_panel: Rect


def columns(view: View, shared_width: float, own_width: float, rival_height: float) -> Columns:
    """The sizes are for the smallest table; a wider one shares out what it has to spare."""
    area = view.area.inset(GAP)
    spare = view.area.w - 1366
    shared, rest = area.cut_left(shared_width + spare * 0.3, GAP)
    own, right = rest.cut_left(own_width + spare * 0.3, GAP)
    rivals = {}
    for offset in range(1, view.state.seats):
        card, right = right.cut_top(rival_height * view.area.h / 712, GAP - 2)
        rivals[(view.focus + offset) % view.state.seats] = card
    return Columns(shared, own, rivals, right)


def rival_card(view: View, seat: int, rect: Rect, palette: theme.Palette) -> Piece:
    border = theme.SEAT_COLOURS[seat] if seat == view.state.mover else palette.raised
    return Piece(Panel(palette.panel, border, 12), rect, BOARD, key=(RIVAL, seat))


def _outlook(view: View, seat: int, room: Rect, name_width: float) -> tuple[list[Piece], Rect]:
    """The score with end-game points, in as many words as fit, and the room that it leaves."""
    total = view.state.projected_score(seat)
    alike = counts_spaces(view.record.game, view.state.seats)  # The end adds no spaces.
    if alike:
        place, rest = room.cut_right(110)
        return [caption(place.moved(-8, 0), tr("Spaces filled"), Align.RIGHT)], rest
    if view.state.over or seat in view.hidden_scores:
        return [], room
    large = seat == view.focus
    wordings = [(tr("{total} if it ended now", total=total), 14)] * large
    wordings += [(tr("{total} at end", total=total), size) for size in (13, 12, 11)]
    looks = [
        Label((words,), size, theme.TEXT, bold=False, fine_print=True)
        for words, size in (*wordings, (f"({total})", 13))
    ]
    spare = room.w - name_width
    look = next((each for each in looks if label_width(each) + 2 <= spare), looks[-1])
    width = label_width(look) + 2
    place, rest = room.cut_right(max(width, min(width + 12, spare)))
    return [Piece(look, place, TOP)], rest


def _score(view: View, seat: int) -> int:
    if view.uncounted is None or view.state.seats == 1:
        return view.state.score(seat)
    return score_in_play(view.uncounted, seat)


def shrunk(seat: int, pieces: list[Piece]) -> list[Piece]:
    """Pieces as part of a rival's small board: a click anywhere on it makes it large."""
    return [
        replace(piece, key=piece.key and (RIVAL, seat, *piece.key), grip=False) for piece in pieces
    ]


def name_plate(
    view: View, seat: int, rect: Rect, points: Sprite, score_line: Rect | None = None
) -> list[Piece]:
    """With a line of its own for the score, the projected score always has room."""
    large = seat == view.focus
    size = 21 if large else 15
    emblem, rest = rect.cut_left(rect.h, 6)
    total = "?" if seat in view.hidden_scores else str(_score(view, seat))
    score, name = (score_line or rest).cut_right(label_width(Label((total, points), size)) + 2)
    key = (SCORE, seat) if large else (RIVAL, seat, SCORE, seat)
    outlook, name = _outlook(view, seat, name, 0 if score_line else _NAME_WIDTH)
    name = rest if score_line else name
    who = view.record.seats[seat]
    words = seat_names(view.record)[seat]
    if seat in view.record.meta.resigned:
        words = tr("{name} (resigned)", name=words)
    sizes = range(size, size - 4, -1)
    name_size = next((n for n in sizes if label_width(Label((words,), n)) <= name.w - 4), sizes[-1])
    pieces = [Piece(shield(seat), emblem, PIECE)]
    if seat in view.leaders:
        width = min(24, emblem.w * 0.8)
        crown = Rect.around(emblem.cx, emblem.y + 1, width, width * 0.7)
        pieces.append(Piece(Sprite("common/crown"), crown, TOP))
    if who.bot:
        badge = Rect.around(emblem.right - 2, emblem.bottom - 6, rect.h * 0.6)
        pieces.append(Piece(Sprite("common/bot"), badge, TOP))
    return [
        *pieces,
        *outlook,
        label(name.inset(2, 0), words, size=name_size, align=Align.LEFT, heading=large),
        label(score, total, points, key=key, size=size, colour=theme.GOLD, align=Align.RIGHT),
    ]


def stack(
    sprite: Sprite, count: int, rect: Rect, key: Key | None, grip: bool = False
) -> list[Piece]:
    """Like pieces on one another, with their number if there are several."""
    step = rect.w * 0.055
    pieces = [
        Piece(
            sprite, rect.moved(0, -step * min(n, 2)), PIECE, key=key, token=sprite.name, grip=grip
        )
        for n in range(count)
    ]
    if count > 1:
        pieces.append(
            counter(
                Rect.around(rect.right - rect.w * 0.24, rect.bottom - rect.w * 0.3, 22, 16), count
            )
        )
    return pieces


def counter(rect: Rect, count: int) -> Piece:
    return label(rect, str(count), size=13, pill="#f0141218")


def trace(spot: Piece) -> Piece:
    """Marks what a rival has just done."""
    return Piece(Glow(spot.shape, "#ffffff", 2 if spot.rect.w > 45 else 1), spot.rect, TOP)
