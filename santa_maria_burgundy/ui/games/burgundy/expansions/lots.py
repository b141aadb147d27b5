"""Boards, first castles, shields and route tiles, as a palette shows them one by one."""

from collections.abc import Sequence

from santa_maria_burgundy.burgundy.duchy import built_in_duchies
from santa_maria_burgundy.burgundy.edition import Edition
from santa_maria_burgundy.burgundy.expansions import route_tiles
from santa_maria_burgundy.burgundy.tiles import CASTLE
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect, Shape
from santa_maria_burgundy.ui.base.i18n import listing, tr
from santa_maria_burgundy.ui.base.pieces import Align, Glow, Group, Piece, Sprite, label
from santa_maria_burgundy.ui.games.burgundy import art
from santa_maria_burgundy.ui.games.burgundy.expansions import looks, words
from santa_maria_burgundy.ui.games.burgundy.expansions.route_faces import route_tile_look
from santa_maria_burgundy.ui.games.burgundy.words import goods_name
from santa_maria_burgundy.ui.model.luck_display import Depiction

_BOARD = Rect(0, 0, 76, 68)


def shield_depiction(shield: int, edition: Edition) -> Depiction:
    name, rule = words.shield_title(shield), words.shield_rule(shield, edition)
    return Depiction(looks.shield_sprite(shield), name, 1 / looks.SHIELD_HEIGHT, rule)


def route_depiction(number: int, edition: Edition) -> Depiction:
    face = route_tiles.faces(edition.options)[number]
    look = route_tile_look(face)
    spaces = (
        tr("{place}: {cause}", place=goods_name(kind), cause=words.reward_text(reward))
        for kind, reward in face
    )
    name = tr("Route tile {number}", number=number)
    return Depiction(look, name, look.w / look.h, "\n".join(spaces))


def boards_depiction(boards: Sequence[str], numbers: Sequence[int]) -> Depiction:
    """One board, or the faces of a sheet. Each has the number that is printed on it."""
    box, pieces = _BOARD._replace(w=_BOARD.w * len(boards)), []
    for board, number, rect in zip(boards, numbers, box.columns(len(boards)), strict=True):
        tag = label(rect.cut_top(22)[0], str(number), size=17, pill=theme.INK, align=Align.LEFT)
        pieces += [_printed(board, rect), tag]
    name = listing([tr("Board {name}", name=number) for number in numbers])
    return Depiction(Group(box.w, box.h, tuple(pieces)), name, box.w / box.h)


def first_castle_depiction(board: str | None, ordinal: int) -> Depiction:
    """Without a board, the number alone tells which castle space it is."""
    name = tr("Castle space {number}, counted from the top", number=ordinal)
    if board is None:
        pieces: tuple[Piece, ...] = (label(_BOARD, str(ordinal), size=30),)
    else:
        duchy, printed = built_in_duchies()[board], _printed(board, _BOARD)
        space = art.cell_rects(duchy, printed.rect)[duchy.colour_cells[CASTLE][ordinal - 1]]
        pieces = (
            Piece(printed.look, printed.rect, opacity=0.6),
            Piece(Sprite("burgundy/castle"), space.scaled(1.6)),
            Piece(Glow(Shape.HEX, theme.FOCUS), space.scaled(1.6)),
        )
    return Depiction(Group(_BOARD.w, _BOARD.h, pieces), name, _BOARD.w / _BOARD.h)


def _printed(board: str, area: Rect) -> Piece:
    look = art.printed_duchy(built_in_duchies()[board])
    return Piece(look, area.fit(look.w, look.h))
