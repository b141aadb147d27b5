"""Which spot a pointer, a carried piece or an arrow key means."""

from collections.abc import Iterable, Mapping, Sequence

from PySide6.QtCore import Qt

from santa_maria_burgundy.ui.base.geometry import Point, Rect
from santa_maria_burgundy.ui.base.pieces import Key, Piece

ARROW_KEYS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_SNAP_OVERLAP = 0.35


def piece_at(pieces: Sequence[Piece], point: Point) -> Piece | None:
    """The topmost piece that has a key."""
    under = [p for p in pieces if p.key is not None and p.rect.holds(point, p.shape)]
    return max(reversed(under), key=lambda piece: piece.level, default=None)


def snapped_target(targets: Iterable[Piece], point: Point, carried: Rect | None) -> Key | None:
    """The smallest target under the pointer, or else the one that the carried piece covers most."""
    candidates = list(targets)
    under = [target for target in candidates if target.rect.holds(point, target.shape)]
    if under:
        return min(under, key=lambda target: target.rect.w * target.rect.h).key
    catching = [target for target in candidates if target.catch and target.catch.holds(point)]
    if catching:
        return catching[-1].key
    if carried is None or not candidates:
        return None
    best = max(candidates, key=lambda target: target.rect.overlap(carried))
    return best.key if best.rect.overlap(carried) >= _SNAP_OVERLAP else None


def next_spot(spots: Mapping[Key, Rect], current: Key | None, dx: int, dy: int) -> Key | None:
    """Left and right go through all spots in reading order; up and down to the nearest one."""
    order = sorted(spots, key=lambda key: (round(spots[key].cy), spots[key].cx))
    if current is None or current not in spots:
        return order[0] if order else None
    if dx:
        return order[(order.index(current) + dx) % len(order)]
    here = spots[current]
    ahead = [key for key in order if (spots[key].cy - here.cy) * dy > 1]
    return min(
        ahead,
        key=lambda key: abs(spots[key].cy - here.cy) + 2 * abs(spots[key].cx - here.cx),
        default=current,
    )
