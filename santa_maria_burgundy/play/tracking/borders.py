"""How far each seat is from joining Burgundy's three border posts."""

from santa_maria_burgundy.burgundy import scoring
from santa_maria_burgundy.burgundy.duchy import CELLS
from santa_maria_burgundy.burgundy.expansions.border_posts import BorderPosts, bonuses_taken
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.play.tracking.stock import Race


def border_race(state: BurgundyState) -> Race | None:
    """In empty spaces, by the shortest way. None in a game without the posts."""
    posts = next((each for each in state.expansions if isinstance(each, BorderPosts)), None)
    if posts is None:
        return None
    taken = bonuses_taken(state)
    points = scoring.bonus_points(state.seats, taken == 0) if taken < 2 else 0
    distances = (
        _spaces_to_go(posts, player) if points or player.border_bonus else None
        for player in state.players
    )
    return Race(points, tuple(distances))


def _spaces_to_go(posts: BorderPosts, player: Player) -> int:
    if not posts.by_chain:
        return sum(bits.count(line & ~player.filled) for line in posts.lines)
    # The shortest network is three shortest ways to one space, which is paid for only once.
    ways = [_costs_from(post, player) for post in posts.posts]
    return min(sum(way[cell] for way in ways) - 2 * _cost(player, cell) for cell in range(CELLS))


def _cost(player: Player, cell: int) -> int:
    return 0 if player.filled >> cell & 1 else 1


def _costs_from(post: int, player: Player) -> dict[int, int]:
    """For each cell, the fewest empty spaces on a way from the post up to and including it."""
    costs: dict[int, int] = {}
    border = {cell: _cost(player, cell) for cell in bits.cells_in(post)}
    while border:
        cell = min(border, key=border.__getitem__)
        costs[cell] = border.pop(cell)
        for beside in bits.cells_in(player.duchy.neighbours[cell]):
            if beside not in costs:
                border.setdefault(beside, costs[cell] + _cost(player, beside))
    return costs
