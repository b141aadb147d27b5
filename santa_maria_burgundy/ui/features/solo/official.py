"""The Solo screen's cards for the rulebook's solo game, and for its achievements."""

from collections.abc import Iterator
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QFrame

from santa_maria_burgundy.core.game import Game
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.play.results import Result
from santa_maria_burgundy.play.solo_rules import solo_rules
from santa_maria_burgundy.play.totals import best
from santa_maria_burgundy.storage.solo.deals import solo_game
from santa_maria_burgundy.ui.base import medal_art as art
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.choosers import Chooser
from santa_maria_burgundy.ui.base.drawn import Drawing, DrawnButton
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Look, Piece, label
from santa_maria_burgundy.ui.base.widgets import STRETCH, column, push_button, row, text
from santa_maria_burgundy.ui.model.frontend import get_frontend
from santa_maria_burgundy.ui.new_records import fresh_seed
from santa_maria_burgundy.ui.parts.medal_cards import Badge, badge_rows, goal_boxes, record_words


class _BoardButton(DrawnButton):
    def __init__(self, name: str, look: Look) -> None:
        super().__init__(name, 110)
        self.setCheckable(True)
        self._name, self._look = name, look
        self.best: Result | None = None

    def lay_out(self, area: Rect) -> Iterator[Piece]:
        name, picture = area.inset(6).cut_bottom(18)
        yield art.well(area.inset(1), self.outline)
        yield Piece(self._look, picture, opacity=1.0 if self.isChecked() else 0.55)
        yield label(name, self._name, size=13, colour=self.outline or theme.MUTED)
        if self.best is not None and self.best.medal:
            yield from art.earned_medal(self.best, Rect(picture.right - 36, picture.y, 38, 38))


class OfficialCard(QFrame):
    begun = Signal(object)
    resumed = Signal(object)

    def __init__(self, game: Game, remembered: dict[str, Any]) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._game, self._rules, self._frontend = game, solo_rules(game), get_frontend(game.id)
        self._results: list[Result] = []
        self.boards: dict[str, _BoardButton] = {}
        self.handicap: Chooser | None = None
        self.record = text(role="muted", wrap=True)
        self.play = push_button(tr("New deal"), self._begin, "primary")
        self._unfinished: list[Record] = []
        self.resume = push_button(tr("Continue"), lambda: self.resumed.emit(self._unfinished[0]))
        heading = row(text(tr("The solo game"), "heading"), STRETCH)
        layout = column(heading, gap=8, margin=12)
        if self._rules.handicap:
            self.handicap = self._handicap_chooser(remembered.get("handicap"))
            heading.addWidget(text(self.handicap.accessibleName(), "muted"))
            heading.addWidget(self.handicap)
        if self._rules.boards:
            layout.addLayout(row(*self._board_buttons(remembered.get("board")), gap=8), 1)
        foot = row(self.record, self.resume, self.play, gap=8)
        foot.setStretch(0, 1)
        layout.addWidget(Drawing(self._goal_pieces, 46))
        layout.addLayout(foot)
        self.setLayout(layout)

    @property
    def choices(self) -> dict[str, Any]:
        """To be remembered for the next time."""
        board = next((name for name, button in self.boards.items() if button.isChecked()), None)
        found = {"board": board, "handicap": self.handicap and self.handicap.currentData()}
        return {key: value for key, value in found.items() if value is not None}

    def follow(self, results: list[Result], unfinished: list[Record]) -> None:
        self._unfinished = [
            each
            for each in unfinished
            if len(each.seats) == 1 and not (each.meta.challenge or each.meta.daily)
        ]
        self.resume.setVisible(bool(self._unfinished))
        self._results = [each for each in results if not (each.challenge or each.rivals)]
        for name, button in self.boards.items():
            button.best = best(each for each in self._results if each.board == name)
        self._show_record()

    def _on_this_board(self) -> list[Result]:
        board = self.choices.get("board", "")
        return [result for result in self._results if result.board == board]

    def _show_record(self) -> None:
        self.record.setText(record_words(self._on_this_board(), bool(self._unfinished)))
        self.update()

    def _handicap_chooser(self, remembered: object) -> Chooser:
        (option,) = (each for each in self._game.options if each.name == self._rules.handicap)
        about = self._frontend.option_text(option.name)
        chooser = Chooser(about.name, {value: str(value) for value in sorted(option.choices)})
        chooser.setToolTip(about.help)
        chooser.choose(option.choices[0])
        chooser.choose(remembered)
        return chooser

    def _board_buttons(self, remembered: object) -> list[_BoardButton]:
        group, boards = QButtonGroup(self), self._game.boards()
        for name in self._rules.boards:
            look = self._frontend.board_look(boards[name], None)
            self.boards[name] = _BoardButton(self._frontend.solo_board_name(name), look)
            group.addButton(self.boards[name])
        group.buttonClicked.connect(self._show_record)
        self.boards.get(str(remembered), self.boards[self._rules.boards[0]]).setChecked(True)
        return list(self.boards.values())

    def _goal_pieces(self, area: Rect) -> Iterator[Piece]:
        earned = best(self._on_this_board())
        return goal_boxes(self._rules.official_goals, earned, self._frontend, area)

    def _begin(self) -> None:
        board, handicap = self.choices.get("board"), self.choices.get("handicap")
        options = {self._rules.handicap: handicap} if self._rules.handicap else {}
        self.begun.emit(solo_game(self._game, board, options, fresh_seed()))


class AchievementsCard(QFrame):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self.setProperty("role", "card")
        about = get_frontend(game.id).achievement
        self.badges = {name: Badge(about(name)) for name in solo_rules(game).achievements}
        self.count = text(role="muted")
        lines = badge_rows(list(self.badges.values()))
        heading = row(text(tr("Achievements"), "section"), STRETCH, self.count)
        self.setLayout(column(heading, *lines, gap=6, margin=12))

    def follow(self, results: list[Result]) -> None:
        for name, badge in self.badges.items():
            earning = (result for result in results if name in result.achievements)
            badge.earned = max(
                earning, key=lambda each: (each.clean, not each.assisted), default=None
            )
        count = sum(badge.earned is not None for badge in self.badges.values())
        self.count.setText(tr("{count} of {all} earned", count=count, all=len(self.badges)))
        self.update()
