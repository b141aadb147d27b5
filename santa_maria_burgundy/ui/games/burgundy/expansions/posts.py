"""The border posts round a duchy, and the roads between them."""

from collections.abc import Iterator
from itertools import combinations, pairwise

from santa_maria_burgundy.burgundy import scoring
from santa_maria_burgundy.burgundy.expansions.border_posts import LARGE, BorderPosts
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.ui.base.geometry import Point, Rect
from santa_maria_burgundy.ui.base.pieces import PIECE, Group, Piece, Stroke
from santa_maria_burgundy.ui.games.burgundy import art, spots
from santa_maria_burgundy.ui.games.burgundy.expansions import looks

FOOT = 19
"""How far the lowest post reaches below a large duchy."""
_CENTRE = 18
_OPEN = (("#6e4c26", 0.125), ("#d8b478", 0.085))
_JOINED = (("#4a2c10", 0.15), ("#f0b830", 0.11), ("#fff0b0", 0.035))
"""A road's layers, with their widths in those of a space."""

_Stretch = tuple[complex, complex]


def _middle(rect: Rect) -> complex:
    return complex(rect.cx, rect.cy)


def _site(post: int, cells: list[Rect]) -> complex:
    """In the notch between the two spaces that a post touches."""
    between = sum(_middle(cells[cell]) for cell in bits.cells_in(post)) / 2
    outwards = between - _middle(cells[_CENTRE])
    return between + outwards / abs(outwards) * cells[0].w * 0.55


def shortest_way(player: Player, start: int, end: int, within: int) -> list[int]:
    """Cells of `within` from one post to another, of which as few as possible are empty."""

    def cost(way: list[int]) -> tuple[int, int]:
        return sum(player.placed[cell] is None for cell in way), len(way)

    ways, seen = [[cell] for cell in bits.cells_in(start & within)], 0
    while ways:
        ways.remove(way := min(ways, key=cost))
        if end >> way[-1] & 1:
            return way
        if not seen >> way[-1] & 1:
            seen |= 1 << way[-1]
            onwards = player.duchy.neighbours[way[-1]] & within & ~seen
            ways += [[*way, cell] for cell in bits.cells_in(onwards)]
    return []


def ways_between(rules: BorderPosts, player: Player) -> list[list[int]]:
    """The three lines, or the chains that join posts so far."""
    if not rules.by_chain:
        return [bits.cells_in(line) for line in rules.lines]
    chains = (shortest_way(player, *pair, player.filled) for pair in combinations(rules.posts, 2))
    return sorted(filter(None, chains), key=len)[:2]


def _stretches(
    rules: BorderPosts, player: Player, way: list[int], cells: list[Rect], small: bool
) -> Iterator[_Stretch]:
    """A road runs under a space's die, stops short of a figure, and just reaches onto a tile."""

    def stop(cell: int, towards: complex) -> complex:
        middle, room = _middle(cells[cell]), 0.42 if player.placed[cell] else 0.33 if small else 0
        return middle + (towards - middle) / abs(towards - middle) * room * cells[0].w

    for one, other in pairwise(way):
        yield stop(one, _middle(cells[other])), stop(other, _middle(cells[one]))
    for cell in {way[0], way[-1]}:
        for site in (_site(post, cells) for post in rules.posts if post >> cell & 1):
            yield site, stop(cell, site)


def _roads(stretches: list[_Stretch], joined: bool, board: Rect, width: float) -> list[Piece]:
    corner, box = complex(board.x, board.y), Rect(0, 0, board.w, board.h)
    lines = [[end - corner for end in stretch] for stretch in stretches]
    return [
        Piece(Stroke(tuple(Point(p.real, p.imag) for p in line), colour, share * width), box)
        for colour, share in (_JOINED if joined else _OPEN)
        for line in lines
    ]


def post_pieces(rules: BorderPosts, player: Player, cells: list[Rect], small: bool) -> list[Piece]:
    width, centre = cells[0].w, cells[_CENTRE]
    board = Rect.around(centre.cx, centre.cy, 7 * width, 6.8 * width)
    roads, reached, crossed = [], 0, set[int]()
    for way in ways_between(rules, player):
        joined = all(player.placed[cell] for cell in way)
        reached |= sum(1 << cell for cell in way) if joined else 0
        crossed.update(cell for cell in way if player.placed[cell] is None and not small)
        roads += _roads(list(_stretches(rules, player, way, cells, small)), joined, board, width)
    for cell in sorted(crossed):
        roads.append(art.printed_die(player.duchy, cell, cells[cell].moved(-board.x, -board.y)))
    pieces = [Piece(Group(board.w, board.h, tuple(roads)), board, PIECE)] if roads else []
    for index, post in enumerate(rules.posts):
        site, look = (
            _site(post, cells),
            looks.joined_post(player.seat) if post & reached else looks.POST,
        )
        rect = Rect.around(site.real, site.imag - width * 0.04, width * 0.45, width * 0.56)
        pieces.append(Piece(look, rect, PIECE, key=(spots.POST, player.seat, index)))
    if player.border_bonus and not small:
        medal = looks.border_medal(scoring.bonus_points(rules.seats, player.border_bonus == LARGE))
        rect = Rect.around(centre.cx - 3.29 * width, centre.cy - 0.92 * width, 36)
        pieces.append(Piece(medal, rect, PIECE, key=(spots.BORDER_WON, player.seat), token=medal))
    return pieces
