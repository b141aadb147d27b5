"""The expansions' rules that no piece's own text holds."""

from santa_maria_burgundy.burgundy.edition import Edition
from santa_maria_burgundy.burgundy.expansions.border_posts import BorderPosts
from santa_maria_burgundy.ui.base.i18n import tr

Rules = dict[str, str]
"""Each by its title."""


def extra_tiles() -> Rules:
    return {
        tr("Where they come from"): tr(
            "The crane and the geese are shuffled among the black tiles, and knowledge 27 and 28 "
            "among the other knowledge."
        ),
        tr("The crane in a city"): tr(
            "It is a type of its own, whatever it copies. At the end it adds 4 points, once, if "
            "you have knowledge that scores a type of building."
        ),
        tr("Geese in a herd"): tr(
            "Geese placed with 4 sheep and 5 pigs score 2 + 5. Two more sheep then score "
            "2 + 4 + 2. For knowledge 24 the geese are a fifth species."
        ),
    }


def white_castles() -> Rules:
    return {
        tr("A building, not a castle"): tr(
            "Six are shuffled among the buildings and two among the black tiles. All that applies "
            "to buildings applies to them, and nothing that applies to castles."
        ),
        tr("The white die’s action"): tr(
            "It comes at once, and cannot be declined. Workers and knowledge change its number as "
            "usual, but the white die itself never changes."
        ),
    }


def inns(edition: Edition) -> Rules:
    supply = (
        tr(
            "In each phase, one of the black depot’s tiles is an inn. It is bought like the "
            "others, and leaves the game with them."
        )
        if edition.name == "2011"
        else tr(
            "Each phase puts an inn on a pile beside the black depot, where it stays until it is "
            "bought. It costs the same as a black tile, and is your one purchase of the turn."
        )
    )
    return {
        tr("Buying an inn"): supply,
        tr("Placing an inn"): tr(
            "It needs the usual die and a filled neighbour. It counts towards filling its region "
            "and its colour, but has no effect, type or species."
        ),
        tr("An inn’s points"): tr(
            "A full region of 5 spaces with an inn scores as 6 spaces: 21 points instead of 15. "
            "The phase bonus stays the same."
        ),
    }


def castle_link() -> Rules:
    return {
        tr("The link"): tr(
            "A tile must touch one of your castles, or be joined to one by a chain of filled "
            "spaces of its own colour. A castle needs only a filled neighbour."
        ),
        tr("Castle pile"): tr(
            "Castles left in any depot after a phase go on a pile. In your turn you may spend "
            "both dice and 5 points, which you must have, to move one into your storage."
        ),
        tr("Boards for the link"): tr(
            "Everyone needs a board that can be filled under this rule, such as 11 to 18 of the "
            "Special Edition."
        ),
    }


def border_posts(edition: Edition) -> Rules:
    return {
        tr("Joining posts"): tr(
            "Three posts stand outside your duchy. Any unbroken chain of tiles joins them, "
            "whatever its colours. The first two posts are one connection, and the third another."
        )
        if BorderPosts(edition.options, 2).by_chain
        else tr(
            "Three posts stand outside your duchy, with a straight line of five spaces between "
            "each two. Each line that you fill is one connection, whatever its colours."
        ),
        tr("A connection’s points"): connection_rule(edition),
        tr("Border bonus"): tr(
            "The first to make all connections scores 5, 6 or 7 points with 2, 3 or 4 players, "
            "and the second 2, 3 or 4. Only in the Special Edition does it count as a bonus tile."
        ),
    }


def connection_rule(edition: Edition) -> str:
    if points := BorderPosts(edition.options, 2).flat_points:
        return tr("Each connection scores {points} points.", points=points)
    return tr("A connection scores 10, 8, 6, 4 or 2 in phases A to E.")


def shields() -> Rules:
    return {
        tr("Taking a shield"): tr(
            "Shields lie by the numbered depots, and no new ones arrive. Spend both dice, each "
            "showing the depot’s number, to take one. Workers can turn either die. You may still "
            "buy a tile in that turn."
        ),
        tr("One to a castle"): tr(
            "The shield goes on one of your placed castles, and works at once. It may replace "
            "another, which then leaves the game."
        ),
        tr("Tribute"): tr(
            "After each phase, and before the mines pay, each shield that you keep costs 1 silver. "
            "The others leave the game. Shields 14 and 15 are used before that."
        ),
        tr("Shields at the end"): tr(
            "After the last tribute, shields 1 to 6 score 12 points each, 7 to 12 score 8, and "
            "13 to 18 score 4."
        ),
    }


def trade_routes() -> Rules:
    return {
        tr("Your route"): tr(
            "You get 5, 4 or 3 route tiles with 2, 3 or 4 players, and they form one row. Each "
            "space shows a type of goods and a reward."
        ),
        tr("Selling along the route"): tr(
            "A sale pays as usual. Then each tile sold covers the next free space. If it is of "
            "the type shown, you get the reward at once; if not, the space is wasted."
        ),
        tr("Rewards"): tr(
            "Tiles come from the numbered depots, without a die, and may be declined. Once your "
            "route is full, sales bring no more rewards."
        ),
    }
