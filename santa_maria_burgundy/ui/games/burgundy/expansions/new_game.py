"""The expansions and the ways of drawing boards, as the new-game screen offers them."""

from santa_maria_burgundy.burgundy.duchy import built_in_duchies
from santa_maria_burgundy.burgundy.expansions import (
    boards,
    border_posts,
    castle_link,
    route_tiles,
    trade_routes,
)
from santa_maria_burgundy.burgundy.expansions.catalogue import EXPANSION_IDS
from santa_maria_burgundy.core.game import OptionValue, entries_of
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import TOP, Group, Panel, Piece, Sprite
from santa_maria_burgundy.ui.games.burgundy import art
from santa_maria_burgundy.ui.games.burgundy.expansions import looks, words
from santa_maria_burgundy.ui.model.frontend import RANDOM_BOARD, SHARED_RANDOM_BOARD
from santa_maria_burgundy.ui.model.offers import EXPANSIONS, BoardDraw, ExpansionOffer

_OWN_OPTIONS = {
    border_posts.ID: (border_posts.OPTION.name,),
    trade_routes.ID: (trade_routes.ORDER_OPTION.name,),
}


def expansions() -> dict[str, ExpansionOffer]:
    notes = {
        castle_link.ID: tr(
            "The castle link needs boards 11 to 18, or one of your own that it can fill. "
            "Only those are now on offer."
        )
    }
    stand_ins = tr(
        "{ours} of the {all} route tiles are our own design, not the printed ones.",
        ours=len(route_tiles.stand_ins()),
        all=len(route_tiles.stock_faces()),
    )
    return {
        name: ExpansionOffer(
            words.expansion_name(name),
            words.expansion_line(name),
            looks.emblem(name),
            _OWN_OPTIONS.get(name, ()),
            notes.get(name, ""),
            stand_ins if name == trade_routes.ID else "",
        )
        for name in EXPANSION_IDS
    }


def board_draws() -> dict[str, BoardDraw]:
    way = boards.WAY_OPTION.name
    return {
        SHARED_RANDOM_BOARD: BoardDraw(
            tr("One random board for all"),
            tr("One of the edition’s boards is drawn, and everyone plays on it."),
            _spread("common/icon-shuffle", *["2011-5"] * 4),
            {way: "same"},
        ),
        f"{RANDOM_BOARD}deal": BoardDraw(
            tr("Dealt: pick one of two faces"),
            tr("Everyone is dealt a two-sided board, and picks a face after seeing their goods."),
            _spread("common/icon-redo", "2011-6", "2011-7"),
            {way: "deal"},
        ),
        f"{RANDOM_BOARD}random": BoardDraw(
            tr("Random boards and castles"),
            tr("Everyone gets a different board, and the first castle’s space is drawn too."),
            _spread("common/icon-shuffle", "2011-2", "2011-3", "2011-4", "2011-9"),
            {way: "random"},
        ),
    }


def pool_options(options: dict[str, OptionValue]) -> list[str]:
    if castle_link.ID in entries_of(options.get(EXPANSIONS, ()), ","):
        return []
    special = options.get("edition") == "special"
    return [(boards.GROUPS_OPTION if special else boards.WITHOUT_8_OPTION).name]


def _spread(sign: str, *names: str) -> Group:
    """Two boards on a diagonal, or four in a square, round a sign."""
    box = Rect(0, 0, 400, 380)
    corners = [Rect(x, y, 195, 180) for x, y in ((0, 0), (205, 200), (205, 0), (0, 200))]
    if len(names) == 2:
        corners = [Rect(0, 0, 240, 220), Rect(160, 160, 240, 220)]
    pieces = [
        Piece(art.printed_duchy(built_in_duchies()[name]), corner, opacity=0.55)
        for name, corner in zip(names, corners, strict=True)
    ]
    middle = Rect.around(box.cx, box.cy, 120)
    pieces.append(Piece(Panel(theme.INK, theme.MUTED, middle.w / 2), middle, TOP))
    pieces.append(Piece(Sprite(sign), middle.scaled(0.62), TOP))
    return Group(box.w, box.h, tuple(pieces))
