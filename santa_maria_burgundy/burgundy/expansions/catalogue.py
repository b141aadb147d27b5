"""The expansions by their ids, their options, and which of those go together."""

from collections.abc import Callable
from typing import Final

from santa_maria_burgundy.burgundy.duchy import Duchy, built_in_duchies
from santa_maria_burgundy.burgundy.expansions import (
    boards,
    border_posts,
    castle_link,
    extra_tiles,
    inns,
    shields,
    trade_routes,
    white_castles,
)
from santa_maria_burgundy.burgundy.expansions.hooks import Expansion, Options
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.game import Board, Option, SetOption, Setup, entries_of

_KINDS: Final[dict[str, Callable[[Options, int], Expansion]]] = {
    extra_tiles.ID: extra_tiles.ExtraTiles,
    white_castles.ID: white_castles.WhiteCastles,
    inns.ID: inns.Inns,
    castle_link.ID: castle_link.CastleLink,
    border_posts.ID: border_posts.BorderPosts,
    shields.ID: shields.Shields,
    trade_routes.ID: trade_routes.TradeRoutes,
}
"""Their hooks are called in this order, and seeds depend on it: add a new one at the end."""
EXPANSION_IDS: Final = tuple(_KINDS)

EXPANSION_OPTIONS: Final[tuple[Option, ...]] = (
    SetOption("expansions", ((),), 2, EXPANSION_IDS),
    border_posts.OPTION,
    trade_routes.ORDER_OPTION,
    trade_routes.TILES_OPTION,
    boards.WAY_OPTION,
    boards.GROUPS_OPTION,
    boards.WITHOUT_8_OPTION,
)
_BELONGS_TO: Final = {
    border_posts.OPTION.name: border_posts.ID,
    trade_routes.ORDER_OPTION.name: trade_routes.ID,
    trade_routes.TILES_OPTION.name: trade_routes.ID,
}


def ids_of(setup: Setup) -> list[str]:
    return entries_of(setup.options["expansions"], ",")


def expansions_of(setup: Setup) -> tuple[Expansion, ...]:
    """All that has hooks in this game. It is empty for the base game."""
    found = [_KINDS[name](setup.options, setup.seats) for name in ids_of(setup)]
    if setup.boards[0] is None:
        found.insert(0, boards.DrawnBoards(setup.options, setup.seats))
    return tuple(found)


def checked(setup: Setup, default: Board) -> Setup:
    """Fill in the boards that are not drawn, and refuse options that do not go together."""
    options, linked = setup.options, boards.is_linked(setup.options)
    changed = [each.name for each in EXPANSION_OPTIONS if options[each.name] != each.choices[0]]
    if changed and setup.seats == 1:
        raise BadInput("the solo game cannot be played with option {name}", name=changed[0])
    seated = boards.seated(
        setup, built_in_duchies()[castle_link.DEFAULT_BOARD] if linked else default
    )
    for name in changed:
        if name in _BELONGS_TO and _BELONGS_TO[name] not in ids_of(setup):
            raise BadInput(
                "option {name} needs the expansion {needed}", name=name, needed=_BELONGS_TO[name]
            )
        if name in (boards.GROUPS_OPTION.name, boards.WITHOUT_8_OPTION.name) and seated[0]:
            raise BadInput("option {name} needs boards that are drawn", name=name)
    if boards.GROUPS_OPTION.name in changed and (linked or options["edition"] != "special"):
        raise BadInput("option board_groups needs the Special Edition, without the castle link")
    for board in seated:
        if linked and isinstance(board, Duchy):
            castle_link.check_board(board)
    return Setup(options, seated, None, setup.rules)
