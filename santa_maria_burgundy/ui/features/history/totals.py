"""Wins and losses against each level of bot."""

from collections.abc import Iterator

from santa_maria_burgundy.play.record import BUILT_IN_BOTS
from santa_maria_burgundy.play.results import Result
from santa_maria_burgundy.play.totals import WinsAndLosses, against_bots
from santa_maria_burgundy.ui.base import medal_art as art
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.choosers import bot_title
from santa_maria_burgundy.ui.base.drawn import Drawing
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Align, Piece, caption, label

_FILLS = {True: "#2c6a55", False: theme.WINE.line}


class BotTotals(Drawing):
    def __init__(self) -> None:
        super().__init__(self._pieces, 28 * (len(BUILT_IN_BOTS) + 1))
        self.tallies: dict[tuple[str, bool], WinsAndLosses] = {}
        self.setAccessibleName(tr("Games won against the bots"))

    def count(self, results: list[Result]) -> None:
        self.tallies = against_bots(results)
        self.update()

    def _pieces(self, area: Rect) -> Iterator[Piece]:
        heading, *lines = (line.cut_left(96) for line in area.rows(len(BUILT_IN_BOTS) + 1, 4))
        names = (tr("Clean first tries"), tr("Assisted or repeated"))
        yield from map(caption, heading[1].columns(2, 8), names)
        for bot, (name, rest) in zip(reversed(BUILT_IN_BOTS), lines, strict=True):
            yield label(name, bot_title(bot), align=Align.LEFT)
            for clean, box in zip((True, False), rest.columns(2, 8), strict=True):
                if (tally := self.tallies.get((bot, clean))) is None:
                    yield from (art.well(box), caption(box, "–"))
                    continue
                games = tally.won + tally.lost
                won = tr("{won} of {games}", won=tally.won, games=games)
                share = tr("{percent}%", percent=round(100 * tally.won / games))
                yield from art.progress_bar(box, won, share, tally.won / games, _FILLS[clean])
