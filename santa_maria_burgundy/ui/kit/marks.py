"""The lights and price tags that show what the hand can do."""

from math import inf

from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Point, Rect, Shape
from santa_maria_burgundy.ui.base.painting import label_width
from santa_maria_burgundy.ui.base.pieces import (
    PIECE,
    PRINT,
    TOP,
    Blank,
    Glow,
    Key,
    Label,
    Panel,
    Phrase,
    Piece,
)
from santa_maria_burgundy.ui.kit.ending import unused_remark, unused_tag
from santa_maria_burgundy.ui.kit.hand import Hand
from santa_maria_burgundy.ui.model.gestures import Preview

_TAG_HEIGHT = 22
_HEX_TAG_HEIGHT = 20
_CROWD = 12
"""From this many targets on, halos would run together."""
_OPEN_LAND = Panel("#448ff0c8", "#908ff0c8", 6)
_COST = "#f05a1c26"
_GAIN = "#f0134a34"
_Row = tuple[Phrase, str, float]
"""A tag, its colour and the height of its middle."""


def glow(spot: Piece, colour: str, strength: int) -> Piece:
    return Piece(Glow(spot.shape, colour, strength), spot.rect, PIECE)


def standing_marks(hand: Hand) -> list[Piece]:
    """What stays lit wherever the pointer is."""
    spots = hand.presenter.spots
    marks = [glow(spots[key], "#ffffff", 3) for key in (hand.held, hand.tool) if key in spots]
    if hand.question is not None:
        return [*marks, *(_ghost(hand) or [glow(spots[hand.question.about], theme.TARGET, 3)])]
    lit = [key for key in dict.fromkeys(hand.reachable()) if _is_lit(hand, key)]
    land = [key for key, targets in hand.footprints.items() if not set(lit).isdisjoint(targets)]
    marks += [Piece(_OPEN_LAND, spots[key].rect.inset(2), PRINT) for key in land]
    for key in lit:
        if key in hand.footprints:
            marks += _tags(hand.preview(hand.targets[key][0]), spots[key], hand)
        elif key in hand.targets and not hand.targets[key][0].aside:
            # A thin line is lost among a printed board's own.
            bold = len(hand.targets) < _CROWD or isinstance(spots[key].look, Blank)
            marks.append(glow(spots[key], theme.TARGET, 2 if bold else 1))
            marks += _tags(hand.preview(hand.targets[key][0]), spots[key], hand)
        else:
            marks.append(glow(spots[key], theme.GOLD, 1))
    return marks + (unused_tag(hand) if hand.held is None else [])


def _ghost(hand: Hand) -> tuple[Piece, ...]:
    """A piece stays where it was laid while its payment is asked about."""
    ways = hand.targets.get(hand.question.about) if hand.question else None
    return hand.preview(ways[0]).marks if ways and hand.preview(ways[0]).shows_source else ()


def asked_about(hand: Hand, key: Key) -> Rect:
    """What a question must leave in sight: its spot, and all of a piece that was laid there."""
    rects = [hand.presenter.spots[key].rect, *(mark.rect for mark in _ghost(hand))]
    x, y = min(rect.x for rect in rects), min(rect.y for rect in rects)
    return Rect(x, y, max(r.right for r in rects) - x, max(r.bottom for r in rects) - y)


def _is_lit(hand: Hand, key: Key) -> bool:
    ways = hand.targets.get(key) or hand.presenter.gestures.starting_at(key)
    return not all(way.unlit for way in ways)


def pointed_marks(hand: Hand, key: Key, spot: Piece) -> tuple[list[Piece], str]:
    """The extra marks for the spot under the pointer, and a line that says what it would do."""
    if key not in hand.reachable():
        return [], ""
    if hand.question is not None:
        gesture = hand.question.answers[key[1]].gesture
    else:
        gesture = hand.targets[key][0] if key in hand.targets else None
    if gesture is None:
        return [glow(spot, theme.GOLD, 2)], ""
    preview = hand.preview(gesture)
    marks = [glow(spot, theme.TARGET, 2 if preview.marks else 3), *preview.marks]
    if gesture.tool is not None:
        marks.append(glow(hand.presenter.spots[gesture.tool], "#ffffff", 3))
    if hand.question is None:
        marks += _tags(preview, spot, hand)
    return marks, preview.note or unused_remark(hand, key)


def _tags(preview: Preview, spot: Piece, hand: Hand) -> list[Piece]:
    on_hex = spot.shape is Shape.HEX and preview.tags_on is None
    place, height = preview.tags_on or spot.rect, _HEX_TAG_HEIGHT if on_hex else _TAG_HEIGHT
    rows = _within_hex(preview, place) if on_hex else _on_edges(preview, place, hand)
    tags = []
    for phrase, colour, y in rows:
        if phrase:
            look = _tag(phrase, colour)
            rect = Rect.around(place.cx, y, label_width(look) + 2, height)
            tags.append(Piece(look, rect.kept_inside(hand.presenter.view.area), TOP))
    return tags


def _tag(phrase: Phrase, colour: str) -> Label:
    loss = str(phrase[0]).startswith("\N{MINUS SIGN}")
    return Label(phrase, 14, pill=_COST if loss else colour, icon=1.25)


def _on_edges(preview: Preview, spot: Rect, hand: Hand) -> list[_Row]:
    """The cost on the spot's upper edge and the gain on its lower one; outside a low spot."""
    inwards = 0.55 if spot.h > 3 * _TAG_HEIGHT else 0.15 if spot.h > 2 * _TAG_HEIGHT else -0.3
    reach = spot.h / 2 - _TAG_HEIGHT * inwards
    y = min(spot.cy + reach, _caption_top(spot, hand) - _TAG_HEIGHT / 2)
    rows = _gain_rows(preview.gain, spot)
    gains = [(phrase, _GAIN, y + _TAG_HEIGHT * row) for row, phrase in enumerate(rows)]
    return [(preview.cost, _COST, spot.cy - reach), *gains]


def _within_hex(preview: Preview, spot: Rect) -> list[_Row]:
    """Rows of hexes interlock, so each hex has only the middle three quarters of its height."""
    costs, gains = _wrapped(preview.cost, spot.w), _wrapped(preview.gain, spot.w)
    step, reach = _HEX_TAG_HEIGHT, spot.h * 3 / 8
    top, bottom = spot.cy - reach, spot.cy + reach
    gains_top = max(bottom - step * len(gains), top + step * len(costs))
    return [
        (phrase, colour, start + step * (row + 0.5))
        for phrases, colour, start in ((costs, _COST, top), (gains, _GAIN, gains_top))
        for row, phrase in enumerate(phrases)
    ]


def _wrapped(phrase: Phrase, width: float) -> list[Phrase]:
    """A figure stays with the icon that follows it."""
    amounts: list[Phrase] = []
    for part in phrase:
        counted = amounts and isinstance(amounts[-1][-1], str)
        amounts.append((*amounts.pop(), part) if counted else (part,))
    rows: list[Phrase] = []
    for amount in amounts:
        fits = rows and label_width(_tag(rows[-1] + amount, _COST)) <= width
        rows.append(rows.pop() + amount if fits else amount)
    return rows


def _gain_rows(gain: Phrase, spot: Rect) -> list[Phrase]:
    """Under a narrow spot each amount has a row, or the neighbours' tags would run together."""
    amounts = [gain[start : start + 2] for start in range(0, len(gain), 2)]
    paired = all(isinstance(amount[0], str) and len(amount) == 2 for amount in amounts)
    return amounts if paired and spot.w < 3 * _TAG_HEIGHT else [gain]


def _caption_top(spot: Rect, hand: Hand) -> float:
    """Where the words at the foot of a tall spot begin, which a tag must not hide."""
    if spot.h <= 3 * _TAG_HEIGHT:
        return inf
    foot = spot.cut_bottom(_TAG_HEIGHT)[0]
    words = (piece.rect for piece in hand.presenter.pieces if isinstance(piece.look, Label))
    return min((rect.y for rect in words if foot.holds(Point(rect.cx, rect.cy))), default=inf)
