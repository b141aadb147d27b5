"""The cards that pop up over the table: a tooltip, and a question with its answers."""

from collections.abc import Sequence

from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.painting import label_width, paragraph_height
from santa_maria_burgundy.ui.base.pieces import (
    TOP,
    Group,
    Label,
    Panel,
    Paragraph,
    Phrase,
    Piece,
    button,
)
from santa_maria_burgundy.ui.model.presenter import Presenter, Tip

ANSWER = "answer"
"""The key `(ANSWER, n)` is a question's nth answer."""

_PAD = 12
_TRAY_HEIGHT = 160
"""The dice, the purse and the buttons lie in this strip, so no card covers it."""
_TIP_TEXT_WIDTH = 260
_TIP_PICTURE = 96
_ANSWER_SIZE, _ANSWER_HEIGHT, _ANSWER_ICON = 15, 34, 1.75
_ANSWERS_PER_COLUMN = 8


def card_room(presenter: Presenter) -> Rect:
    """The side panel is a widget, which would cover a card."""
    return presenter.view.area._replace(w=presenter.side_panel.x).inset(6)


def beside(anchor: Rect, w: float, h: float, bounds: Rect) -> Rect:
    """A place for a card that leaves its anchor in sight."""
    if anchor.y > bounds.bottom - _TRAY_HEIGHT:
        y = min(anchor.y, bounds.bottom - _TRAY_HEIGHT) - h - 4
        return Rect(anchor.cx - w / 2, y, w, h).kept_inside(bounds)
    if anchor.w > w or max(bounds.right - anchor.right, anchor.x - bounds.x) < w + 10:
        y = anchor.y - h - 8 if anchor.y - h - 8 > bounds.y else anchor.bottom + 8
        return Rect(anchor.cx - w / 2, y, w, h).kept_inside(bounds)
    x = anchor.right + 10 if anchor.right + 10 + w < bounds.right else anchor.x - 10 - w
    y = min(anchor.cy - h / 2, bounds.bottom - _TRAY_HEIGHT - h)
    return Rect(x, y, w, h).kept_inside(bounds)


def tip_card(tip: Tip, anchor: Rect, bounds: Rect, growth: float = 1) -> Piece:
    left = _PAD + (_TIP_PICTURE + _PAD if tip.picture else 0)
    texts = [
        Paragraph(tip.title, 17, theme.INK, bold=True),
        Paragraph(tip.rule, 14, theme.INK),
        Paragraph(tip.worth, 14, "#7b2440", bold=True),
    ]
    face, y = [], float(_PAD)
    for text in (text for text in texts if text.text):
        height = paragraph_height(text, _TIP_TEXT_WIDTH)
        face.append(Piece(text, Rect(left, y, _TIP_TEXT_WIDTH, height)))
        y += height + 4
    w, h = left + _TIP_TEXT_WIDTH + _PAD, y + _PAD - 4
    if tip.picture:
        h = max(h, _TIP_PICTURE + 2 * _PAD)
        face.append(Piece(tip.picture, Rect(_PAD, _PAD, _TIP_PICTURE, _TIP_PICTURE)))
    paper = Piece(Panel("#f6edd6", "#8a7550", shadow=True), Rect(0, 0, w, h))
    growth = min(growth, bounds.h / h, bounds.w / w)
    return Piece(Group(w, h, (paper, *face)), beside(anchor, w * growth, h * growth, bounds), TOP)


def question_card(
    text: str, answers: Sequence[Phrase], anchor: Rect, bounds: Rect, growth: float = 1
) -> list[Piece]:
    columns = -(-len(answers) // _ANSWERS_PER_COLUMN)
    rows = -(-len(answers) // columns)
    for size in range(int(_ANSWER_SIZE * growth), _ANSWER_SIZE - 1, -1):
        widest = max(
            220, *(label_width(Label(answer, size, icon=_ANSWER_ICON)) + 28 for answer in answers)
        )
        width = columns * (widest + 6) - 6
        if width + 2 * _PAD <= bounds.w:
            break
    words = Paragraph(text, size, bold=True)
    words_height = paragraph_height(words, width)
    height = words_height + 4 + rows * (_ANSWER_HEIGHT + size - _ANSWER_SIZE + 6)
    card = beside(anchor, width + 2 * _PAD, height + 2 * _PAD, bounds)
    top, rest = card.inset(_PAD).cut_top(words_height, 10)
    places = [place for column in rest.columns(columns, 6) for place in column.rows(rows, 6)]
    return [
        Piece(Panel("#1c1e27", theme.GOLD, shadow=True), card, TOP),
        Piece(words, top, TOP),
        *(
            button(place, (ANSWER, index), *answer, primary=False, size=size, icon=_ANSWER_ICON)
            for index, (place, answer) in enumerate(zip(places, answers, strict=False))
        ),
    ]
