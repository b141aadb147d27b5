"""Where the gap between two plans comes from, as a bar for each kind of points."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QSize

from santa_maria_burgundy.coach.contrast import Contrast
from santa_maria_burgundy.coach.facts import analyst_of
from santa_maria_burgundy.coach.reasons import merged
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.drawn import Drawing, text_unit
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Align, Panel, Piece, label
from santa_maria_burgundy.ui.base.rewording import word
from santa_maria_burgundy.ui.model.coach_words import figure
from santa_maria_burgundy.ui.model.frontend import get_frontend

_MOST_BARS = 6
_ROW = 17


class Bar(NamedTuple):
    name: str
    share: float
    colour: str


class GapChart(Drawing):
    """The bars add up to the gap. One to the right is in the better plan's favour."""

    def __init__(self, game_id: str) -> None:
        super().__init__(self._pieces)
        self._game_id = game_id
        self.bars: list[Bar] = []
        word(self, self.setAccessibleName, lambda: tr("Where the gap comes from"))
        self.hide()

    def follow(self, contrast: Contrast | None) -> None:
        self.bars = self._bars(contrast) if contrast else []
        described = (f"{bar.name}: {figure(bar.share, signed=True)}" for bar in self.bars)
        self.setAccessibleDescription("\n".join(described))
        self.setVisible(len(self.bars) > 1)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(40, round(_ROW * (len(self.bars) + 1.3) * text_unit(self)))

    def _bars(self, contrast: Contrast) -> list[Bar]:
        analyst, name = analyst_of(self._game_id), get_frontend(self._game_id).reason_name
        own, rivals = (
            merged(shares, analyst).items() for shares in (contrast.own, contrast.rivals)
        )
        bars = [Bar(name(reason), share, theme.ADVICE) for reason, share in own]
        bars += [
            Bar(tr("Rivals: {kind}", kind=name(reason)), share, theme.PLAYED)
            for reason, share in rivals
        ]
        total = round(sum(bar.share for bar in bars), 1)
        largest = sorted(bars, key=lambda bar: -abs(bar.share))[:_MOST_BARS]
        shown = [
            bar._replace(share=round(bar.share, 1)) for bar in largest if abs(bar.share) > 0.15
        ]
        shown.sort(key=lambda bar: (bar.colour != theme.ADVICE, -bar.share))
        rest = round(total - sum(bar.share for bar in shown), 1)
        return [*shown, Bar(tr("All else"), rest, theme.MUTED)] if rest else shown

    def _pieces(self, area: Rect) -> Iterator[Piece]:
        title, rest = area.inset(8, 0).cut_top(1.3 * area.h / (len(self.bars) + 1.3))
        yield label(title, self.accessibleName(), colour=theme.GOLD, align=Align.LEFT)
        low, high = (pick(0, *(bar.share for bar in self.bars), 0) for pick in (min, max))
        for bar, line in zip(self.bars, rest.rows(max(len(self.bars), 1), 0), strict=False):
            name, line = line.cut_left(line.w * 0.56, 4)
            number, field = line.cut_right(38, 4)
            scale = field.w / max(high - low, 0.1)
            start = field.x + (min(bar.share, 0) - low) * scale
            yield label(name, bar.name, size=13, bold=False, align=Align.LEFT)
            yield Piece(
                Panel(bar.colour, radius=2),
                Rect(start, field.cy - 5, max(abs(bar.share) * scale, 1), 10),
            )
            yield Piece(
                Panel(theme.MUTED, radius=0), Rect(field.x - low * scale, field.y, 1, field.h)
            )
            yield label(number, figure(bar.share, signed=True), size=13, align=Align.RIGHT)
