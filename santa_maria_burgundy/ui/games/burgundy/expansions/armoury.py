"""A player's shields on their castles, with the tribute and the knowledge that shield 6 borrows."""

from santa_maria_burgundy.burgundy import knowledge, pending
from santa_maria_burgundy.burgundy.expansions import extra_tiles, heraldry
from santa_maria_burgundy.burgundy.expansions.moves import Pay
from santa_maria_burgundy.burgundy.expansions.shield_holding import held
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import CASTLE, TILE_NAMED
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.core.events import NOBODY
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect, Shape
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import (
    ARROW,
    PIECE,
    Piece,
    Sprite,
    button,
    label,
    shield,
    signed,
)
from santa_maria_burgundy.ui.games.burgundy import art, spots
from santa_maria_burgundy.ui.games.burgundy.estates import SIGN, Estate
from santa_maria_burgundy.ui.games.burgundy.expansions import looks
from santa_maria_burgundy.ui.model.presenter import View

_BORROWED = 29
_SMALL_SHIELD = Sprite(looks.ANY_SHIELD.name, "#5b3a8c")
_SHORT = "#ffb0a0"


def castles(player: Player) -> list[int]:
    """The shields hang on them in order, since it never matters which castle has which."""
    cells = player.duchy.colour_cells[CASTLE]
    return [cell for cell in cells if player.placed[cell] is TILE_NAMED["castle"]]


def on_castle(cell: Rect) -> Rect:
    width = cell.w * 0.68
    return Rect.around(cell.cx + cell.w * 0.1, cell.cy + 2, width, width * looks.SHIELD_HEIGHT)


def shield_pieces(player: Player, cells: list[Rect], small: bool) -> list[Piece]:
    pieces = []
    for number, castle in zip(held(player), castles(player), strict=False):
        cell, key = cells[castle], (spots.SHIELD, player.seat, number)
        look = looks.shield_sprite(number, True)
        if small:
            rect = Rect.around(cell.cx, cell.cy, cell.w * 0.84, cell.w * 0.84 * looks.SHIELD_HEIGHT)
            size = max(12, round(cell.w * 0.5))
            pieces += [
                Piece(_SMALL_SHIELD, rect, PIECE, key=key, token=look.name),
                label(cell.moved(0, 0.5), str(number), size=size, colour="#ffffff"),
            ]
        else:
            pieces.append(Piece(look, on_castle(cell), PIECE, key=key, token=look.name, catch=cell))
    return pieces


def loan_width(player: Player) -> float:
    if not player.holds(heraldry.BORROW_KNOWLEDGE):
        return 0
    return 140 if player.mentor == NOBODY else 58 + _BORROWED * bits.count(player.borrowed)


def loan_pieces(state: BurgundyState, player: Player, area: Rect) -> list[Piece]:
    """Beside the name: whom shield 6 follows, and the knowledge that it borrows."""
    emblem, rest = area.inset(4, 3).cut_left(24, 1)
    pieces = [
        Piece(SIGN, area, key=(spots.MENTOR, player.seat)),
        Piece(looks.shield_sprite(heraldry.BORROW_KNOWLEDGE), emblem, PIECE),
    ]
    if player.mentor == NOBODY:
        return [*pieces, label(rest, tr("Name a player"), size=14)]
    crest, rest = rest.cut_left(24, 1)
    pieces.append(Piece(shield(player.mentor), crest, PIECE))
    for index, number in enumerate(bits.cells_in(player.borrowed)):
        rect = Rect.hex(rest.x + _BORROWED * (index + 0.5), rest.cy, _BORROWED)
        look = art.tile_sprite(TILE_NAMED[f"k{number}"], state.edition)
        figure = Rect.around(rect.cx, rect.bottom - 5, _BORROWED, 12)
        pieces += [
            Piece(look, rect, PIECE, key=(spots.BORROWED, player.seat, number), shape=Shape.HEX),
            label(figure, str(number), size=11, colour=theme.INK, pill="#fffaea", fine_print=True),
        ]
    return pieces


def tribute_shortfall(player: Player) -> int:
    workers = player.workers if player.holds(heraldry.TRIBUTE_IN_WORKERS) else 0
    return max(0, bits.count(player.shields) - player.silver - workers)


def signs(view: View, state: BurgundyState, at: Estate) -> list[Piece]:
    """Above the stalls, workers for silver and the tribute to come; and the button that pays it."""
    player, pieces = state.players[view.focus], []
    left, right = (Rect(each.x, each.y - 36, each.w, 33) for each in (at.hire, at.stall))
    left, right = left.cut_left(80)[0], right.cut_right(80)[0]
    if player.knows(knowledge.HIRE_FOR_SILVER):
        trade = (art.SILVER, ARROW, str(extra_tiles.HIRED_WORKERS), art.WORKER)
        pieces += [
            Piece(SIGN, left, key=spots.BUY_WORKERS),
            label(left, *trade, size=13, icon=1.25),
        ]
    due = bits.count(player.shields)
    if due and not state.over:
        name, amount = right.inset(2, 1).rows(2)
        mark = [Sprite("common/cross")] if tribute_shortfall(player) else []
        colour = _SHORT if mark else theme.TEXT
        pieces += [
            Piece(SIGN, right, key=spots.TRIBUTE),
            label(name, tr("Tribute"), size=12, colour=theme.MUTED, bold=False, fine_print=True),
            label(amount, signed(-due), art.SILVER, *mark, size=13, colour=colour, icon=1.1),
        ]
    if view.playable and state.owed == pending.TRIBUTE:
        payable = any(isinstance(move, Pay) for move in state.legal_moves())
        pay = button(at.action, spots.PAY, tr("Pay tribute") if due else tr("Continue"))
        pieces.append(pay if payable else label(at.action, tr("Not enough silver"), colour=_SHORT))
    return pieces
