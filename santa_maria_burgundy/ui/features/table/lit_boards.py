"""The players' boards on the score sheet, with the parts of a figure lit."""

from collections import Counter
from collections.abc import Iterator, Sequence

from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.counting.parts import CELL
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.pieces import PIECE, TOP, Glow, Group, Piece, label, signed
from santa_maria_burgundy.ui.model.counting import Counting, Item

_UNLIT = 0.3
_TAGGED_WIDTH = 44
"""A tag would hide a narrower piece."""


class Boards:
    def __init__(self, counting: Counting, state: State) -> None:
        self.counting, self._state = counting, state
        self._looks: dict[tuple[int, bool], Group] = {}

    def look(self, seat: int, small: bool) -> Group:
        if (seat, small) not in self._looks:
            self._looks[seat, small] = self.counting.board(self._state, seat, small)
        return self._looks[seat, small]

    def lights_up(self, seat: int, items: Sequence[Item]) -> bool:
        """Whether any of the items is on the small board."""
        places = {piece.key for piece in self.look(seat, small=True).pieces}
        return any(item.lit & places for item in items)

    def pieces(
        self, seat: int, area: Rect, items: Sequence[Item], small: bool, dim: bool = False
    ) -> Iterator[Piece]:
        """The board dims under what the items count. A large one also shows their points."""
        board = self.look(seat, small)
        whole = area.fit(board.w, board.h)
        factor, places = whole.w / board.w, {place for item in items for place in item.lit}
        lit = [piece for piece in board.pieces if piece.key in places]
        points = Counter[object]()
        for item in items:
            points[item.source] += item.points
        yield Piece(board, whole, opacity=_UNLIT if lit or dim else 1.0)
        for piece in lit:
            rect = Rect(*(side * factor for side in piece.rect)).moved(whole.x, whole.y)
            yield Piece(piece.look, rect, PIECE, key=piece.key)
            if not small:
                yield Piece(Glow(piece.shape, theme.GOLD), rect.inset(1), TOP)
        for piece in () if small else lit:
            on_cell = piece.key is not None and piece.key[0] == CELL
            if piece.key in points and (on_cell or piece.rect.w * factor >= _TAGGED_WIDTH):
                x, y = piece.rect.cx * factor, piece.rect.y * factor
                y += 11 if on_cell else 0  # Clear of the cell above.
                tag = Rect.around(whole.x + x, whole.y + y, 60, 19)
                yield label(tag, signed(points[piece.key]), colour=theme.INK, pill=theme.GOLD)
