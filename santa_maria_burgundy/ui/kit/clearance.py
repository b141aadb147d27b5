"""Finds room for a mark beside a spot, where it hides no words and as little else as it can."""

from collections.abc import Iterable, Iterator, Sequence

from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.painting import label_width
from santa_maria_burgundy.ui.base.pieces import Align, Group, Label, Paragraph, Piece, Sprite

_SMALL_PICTURE = 40
"""Up to this size a picture, such as a die's face, is read as words are."""
_WORDS, _PICTURES, _DISTANCE = 1000.0, 30.0, 0.25
"""What it costs to hide all of a text or of a small picture, and to stray by one unit."""


def _flattened(pieces: Iterable[Piece]) -> Iterator[tuple[Piece, float]]:
    """Groups are taken apart. Each piece comes with the factor by which it is drawn."""
    for piece in pieces:
        if not isinstance(group := piece.look, Group):
            yield piece, 1.0
            continue
        box = piece.rect.fit(group.w, group.h)
        factor = box.w / group.w
        for part, inner in _flattened(group.pieces):
            rect = Rect(*(side * factor for side in part.rect)).moved(box.x, box.y)
            yield Piece(part.look, rect), factor * inner


def _ink(label: Label, rect: Rect, factor: float) -> Rect:
    w, h = min(label_width(label) * factor, rect.w), min(label.size * 1.2 * factor, rect.h)
    x = {Align.LEFT: rect.x, Align.CENTRE: rect.cx - w / 2, Align.RIGHT: rect.right - w}
    return Rect(x[label.align], rect.cy - h / 2, w, h)


class Clearance:
    def __init__(self, pieces: Iterable[Piece], area: Rect) -> None:
        self._area = area
        self.words: list[Rect] = []
        """Where something is written, and each place that has been given out."""
        self._pictures: list[Rect] = []
        for piece, factor in _flattened(pieces):
            if isinstance(piece.look, Label):
                self.words.append(_ink(piece.look, piece.rect, factor))
            elif isinstance(piece.look, Paragraph):
                self.words.append(piece.rect)
            elif isinstance(piece.look, Sprite) and max(piece.rect[2:]) <= _SMALL_PICTURE:
                self._pictures.append(piece.rect)

    def beside(self, spot: Rect, w: float, h: float, steps: Sequence[float]) -> Rect:
        """Each of the `steps` is a distance of the mark's middle from the spot's edge, in sizes."""
        near = spot.inset(-(1 + max(steps)) * max(w, h))
        hidden = [(rect, _WORDS) for rect in self.words if rect.overlap(near)]
        hidden += [(rect, _PICTURES) for rect in self._pictures if rect.overlap(near)]
        costs: dict[Rect, float] = {}
        for step in steps:
            ring = spot.inset(-step * w, -step * h)
            for y in (ring.y, ring.cy, ring.bottom):
                for x in (ring.x, ring.right) if y == ring.cy else (ring.x, ring.right, ring.cx):
                    place = Rect.around(x, y, w, h).kept_inside(self._area)
                    covered = sum(cost * _share(place, rect) for rect, cost in hidden)
                    costs.setdefault(place, covered + _DISTANCE * _gap(place, spot))
        self.words.append(best := min(costs, key=costs.__getitem__))
        return best


def _share(place: Rect, rect: Rect) -> float:
    """Even a touch counts."""
    overlap = place.overlap(rect)
    return overlap and 0.1 + overlap


def _gap(place: Rect, spot: Rect) -> float:
    """From the mark's middle to the spot, across and down."""
    return max(abs(place.cx - spot.cx) - spot.w / 2, 0) + max(
        abs(place.cy - spot.cy) - spot.h / 2, 0
    )
