"""The Solo screen's card for today's deal."""

from collections.abc import Iterator
from datetime import date, timedelta

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QFrame

from santa_maria_burgundy.core.game import Game
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.play.results import Result
from santa_maria_burgundy.play.totals import best, streak
from santa_maria_burgundy.storage.history.results import result_of
from santa_maria_burgundy.storage.solo.deals import daily_game
from santa_maria_burgundy.ui.base import medal_art as art
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.drawn import Drawing
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Align, Panel, Piece, Sprite, caption, label
from santa_maria_burgundy.ui.base.widgets import column, row, text
from santa_maria_burgundy.ui.model import solo_words as words
from santa_maria_burgundy.ui.model.comparison import known_game
from santa_maria_burgundy.ui.model.frontend import get_frontend
from santa_maria_burgundy.ui.parts.medal_cards import PlayButtons

_DAYS_SHOWN = 7


class DailyCard(QFrame):
    def __init__(self, game: Game, today: date) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._game, self.today = game, today
        self._by_day: dict[str, list[Result]] = {}
        self.streak = 0
        self.status = text(role="muted", wrap=True)
        self.buttons = PlayButtons()
        foot = row(self.status, self.buttons)
        foot.setStretch(0, 1)
        banner, week = Drawing(self._banner, 70, grows=True), Drawing(self._week, 54)
        self.setLayout(column(banner, week, foot, gap=8, margin=12))

    def follow(self, results: list[Result], unfinished: list[Record]) -> None:
        self._opening = daily_game(self._game, self.today)
        self._by_day = {}
        for result in results:
            self._by_day.setdefault(result.daily, []).append(result)
        self.streak = streak(results, self.today)
        counted = self._result_of(self.today)
        begun = next((each for each in unfinished if each.meta.daily == self.today), None)
        self.buttons.offer(self._opening, begun, counted)
        self.status.setText(self._status(counted))
        self.update()

    def _result_of(self, day: date) -> Result | None:
        """The clean try counts for the day, if there is one."""
        results = self._by_day.get(day.isoformat(), [])
        return best(each for each in results if each.clean) or best(results)

    def _status(self, counted: Result | None) -> str:
        if counted is None:
            return tr("The same deal for everyone.\nCan you beat the expert?")
        lines = [tr("You: {score}", score=words.result_words(counted))]
        if (theirs := known_game(self._opening)) is not None:
            lines.append(tr("Expert: {score}", score=words.result_words(result_of(theirs))))
        return "\n".join(lines)

    def _banner(self, area: Rect) -> Iterator[Piece]:
        yield Piece(Panel(radius=8, backdrop=get_frontend(self._game.id).cover), area)
        strip = area.inset(6).cut_bottom(38)[0]
        day, title = strip.inset(10, 0).cut_right(strip.w * 0.5)
        yield Piece(Panel("#d8101218", radius=6), strip)
        yield label(title, tr("Today’s deal"), size=22, heading=True, align=Align.LEFT)
        yield label(day, words.day_name(self.today), colour=theme.GOLD, align=Align.RIGHT)
        if self.streak > 1:
            days = tr("{count} days in a row", count=self.streak)
            yield label(area.inset(8).cut_top(24)[0], days, pill=art.SHADE, align=Align.RIGHT)

    def _week(self, area: Rect) -> Iterator[Piece]:
        for ago, box in enumerate(reversed(area.inset(1).columns(_DAYS_SHOWN, 5))):
            day = self.today - timedelta(ago)
            name, rest = box.inset(2).cut_bottom(15)
            result, spot = self._result_of(day), rest.fit(1, 1)
            yield art.well(box, "" if ago else theme.GOLD)
            yield caption(name, QLocale().dayName(day.isoweekday(), QLocale.FormatType.ShortFormat))
            if result is None or result.medal or result.resigned:
                yield from art.earned_medal(result, spot)
            else:
                yield Piece(Sprite("common/icon-check"), spot.scaled(0.7))
