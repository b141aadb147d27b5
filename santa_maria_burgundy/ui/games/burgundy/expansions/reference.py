"""A topic of the reference for each expansion: its rules, and then its pieces."""

from santa_maria_burgundy.burgundy.edition import Edition
from santa_maria_burgundy.burgundy.expansions import (
    border_posts,
    castle_link,
    extra_tiles,
    inns,
    route_tiles,
    shields,
    trade_routes,
    white_castles,
)
from santa_maria_burgundy.burgundy.expansions.moves import SHIELDS
from santa_maria_burgundy.burgundy.tiles import TILE_NAMED
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.games.burgundy import tips
from santa_maria_burgundy.ui.games.burgundy.expansions import looks, rulebook, words
from santa_maria_burgundy.ui.games.burgundy.expansions.route_faces import route_tile_look
from santa_maria_burgundy.ui.games.burgundy.words import goods_name
from santa_maria_burgundy.ui.model.presenter import Tip
from santa_maria_burgundy.ui.model.topics import Topic


def topics(edition: Edition) -> dict[str, Topic]:
    """By the expansion's id."""

    def tiles(*names: str) -> list[Tip]:
        return [tips.tile_tip(TILE_NAMED[name], edition, alone=False) for name in names]

    pages = {
        extra_tiles.ID: (rulebook.extra_tiles(), tiles("crane", "geese", "k27", "k28")),
        white_castles.ID: (rulebook.white_castles(), tiles("white-castle", "k29")),
        inns.ID: (rulebook.inns(edition), tiles("inn")),
        castle_link.ID: (rulebook.castle_link(), []),
        border_posts.ID: (rulebook.border_posts(edition), []),
        shields.ID: (rulebook.shields(), _shields(edition)),
        trade_routes.ID: (rulebook.trade_routes(), _route_tiles(edition)),
    }
    found = {}
    for expansion, (rules, pieces) in pages.items():
        name, emblem = words.expansion_name(expansion), looks.emblem(expansion)
        opening = Tip(
            tr("Expansion: {name}", name=name), words.expansion_line(expansion), picture=emblem
        )
        told = [Tip(title, rule) for title, rule in rules.items()]
        found[expansion] = Topic(name, emblem, [opening, *told, *pieces])
    return found


def _shields(edition: Edition) -> list[Tip]:
    return [
        Tip(words.shield_title(n), words.shield_rule(n, edition), picture=looks.shield_sprite(n))
        for n in range(1, SHIELDS + 1)
    ]


def _route_tiles(edition: Edition) -> list[Tip]:
    entries = [Tip(tr("Nine tiles are ours"), words.stand_in_routes())]
    for number, face in route_tiles.faces(edition.options).items():
        title = tr("Route tile {number}", number=number)
        if face != route_tiles.stock_faces()[number]:
            title = tr("Route tile {number}, as you corrected it", number=number)
        elif number in route_tiles.stand_ins():
            title = tr("Route tile {number}, our own design", number=number)
        spaces = (
            tr(
                "{place}: {cause}",
                place=goods_name(kind).capitalize(),
                cause=words.reward_in_a_sentence(reward),
            )
            for kind, reward in face
        )
        entries.append(Tip(title, "\n".join(spaces), picture=route_tile_look(face)))
    return entries
