"""How far a duchy is from joining the border posts."""

from santa_maria_burgundy.burgundy.duchy import CELLS, Duchy
from santa_maria_burgundy.burgundy.expansions.border_posts import BorderPosts
from santa_maria_burgundy.burgundy.islands import ALL_CELLS
from santa_maria_burgundy.core import bits


class PostGaps:
    def __init__(self, posts: BorderPosts, duchy: Duchy, filled: int) -> None:
        self.tiles: list[int] = []
        """For each connection still to come, the fewest tiles that make it and those before it."""
        self.next_cells = 0
        """The empty spaces on a shortest way to the next connection."""
        if posts.by_chain:
            self._by_chain([_costs(duchy, filled, post) for post in posts.posts], filled)
        else:
            self._by_lines([line & ~filled for line in posts.lines if line & ~filled])

    def _by_lines(self, unfinished: list[int]) -> None:
        total = 0
        for gap in sorted([bits.count(line) for line in unfinished]):
            total += gap
            self.tiles.append(total)
        for line in unfinished:
            if bits.count(line) == self.tiles[0]:
                self.next_cells |= line

    def _by_chain(self, costs: list[bytearray], filled: int) -> None:
        """The ways from the posts meet in one cell, which is paid for only once."""
        for_two: list[int] = []
        for_three: list[int] = []
        for cell in range(CELLS):
            first, second, third = costs[0][cell], costs[1][cell], costs[2][cell]
            own = 0 if filled >> cell & 1 else 1
            for_two.append(first + second + third - max(first, second, third) - own)
            for_three.append(first + second + third - 2 * own)
        self.tiles = [tiles for tiles in (min(for_two), min(for_three)) if tiles]
        through = for_two if len(self.tiles) == 2 else for_three
        for cell in bits.cells_in(ALL_CELLS & ~filled if self.tiles else 0):
            if through[cell] == self.tiles[0]:
                self.next_cells |= 1 << cell


def _costs(duchy: Duchy, filled: int, post: int) -> bytearray:
    """For each cell, the fewest empty spaces on a way from the post, itself included."""
    costs = bytearray(CELLS)
    reached = bits.flood(post & filled, filled, duchy.neighbours)
    rim, new, cost = post, reached, 0
    while reached != ALL_CELLS:
        for cell in bits.cells_in(new):
            rim |= duchy.neighbours[cell]
        rim &= ~reached
        new = bits.flood(rim, filled & ~reached, duchy.neighbours)
        reached |= new
        cost += 1
        for cell in bits.cells_in(new):
            costs[cell] = cost
    return costs
