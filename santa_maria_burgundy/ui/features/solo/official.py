"""The Solo screen's cards for the rulebook's solo game, and for its achievements."""

from collections.abc import Iterator
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QFrame

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.game import Game
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.play.results import Result
from santa_maria_burgundy.play.solo_rules import solo_rules
from santa_maria_burgundy.play.totals import best
from santa_maria_burgundy.storage.game_files import files_of
from santa_maria_burgundy.storage.library.identity import played_with
from santa_maria_burgundy.storage.library.shelf import Item
from santa_maria_burgundy.storage.setups import load_setup
from santa_maria_burgundy.storage.solo.deals import solo_game
from santa_maria_burgundy.ui.base import medal_art as art
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.choosers import Chooser, NameChooser
from santa_maria_burgundy.ui.base.drawn import Drawing, DrawnButton
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import explain, tr
from santa_maria_burgundy.ui.base.pieces import Look, Piece, label
from santa_maria_burgundy.ui.base.widgets import (
    STRETCH,
    Picture,
    column,
    push_button,
    row,
    tell,
    text,
)
from santa_maria_burgundy.ui.model.frontend import get_frontend
from santa_maria_burgundy.ui.model.own_pieces import has_sets, library_name, on_offer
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


def _solo_pieces(game: Game) -> dict[str, Item]:
    """Any set can be played alone, but not any board."""
    found = on_offer(game)
    for path in [] if has_sets(game) else list(found):
        try:
            load_setup(game, [path])
        except BadInput:
            del found[path]
    return found


class OfficialCard(QFrame):
    begun = Signal(object)
    resumed = Signal(object)
    library_wanted = Signal()
    pieces_changed = Signal()

    def __init__(self, game: Game, remembered: dict[str, Any]) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._game, self._rules, self._frontend = game, solo_rules(game), get_frontend(game.id)
        self._results: list[Result] = []
        self.boards: dict[str, _BoardButton] = {}
        self.handicap: Chooser | None = None
        self._own = _solo_pieces(game)
        self._own_key = f"own {game.id}"
        own = {path: item.name for path, item in self._own.items()}
        self.pieces = NameChooser(tr("Pieces"), {"": tr("Built in")} | own)
        self.library = push_button(library_name(game), self.library_wanted.emit, "small")
        self._own_board = Picture()
        self._goals = Drawing(self._goal_pieces, 46)
        self.record = text(role="muted", wrap=True)
        self.play = push_button(tr("New deal"), self._begin, "primary")
        self._unfinished: list[Record] = []
        self.resume = push_button(tr("Continue"), lambda: self.resumed.emit(self._unfinished[0]))
        heading = row(text(tr("The solo game"), "heading"), STRETCH)
        layout = column(heading, gap=8, margin=12)
        if self._rules.handicap:
            self.handicap = self._handicap_chooser()
            heading.addWidget(text(self.handicap.accessibleName(), "muted"))
            heading.addWidget(self.handicap)
        if self.handicap is None:  # The heading then has room.
            source = heading
        else:
            layout.addLayout(source := row(STRETCH, gap=8))
        if own:
            source.addWidget(self.pieces, 100)
        source.addWidget(self.library)
        if self._rules.boards:
            layout.addLayout(row(*self._board_buttons(), self._own_board, gap=8), 1)
        foot = row(self.record, self.resume, self.play, gap=8)
        foot.setStretch(0, 1)
        layout.addWidget(self._goals)
        layout.addLayout(foot)
        self.setLayout(layout)
        self.restore(remembered)
        self.pieces.currentIndexChanged.connect(self._show_pieces)

    def restore(self, choices: dict[str, Any]) -> None:
        if self.handicap is not None:
            self.handicap.choose(choices.get("handicap"))
        if button := self.boards.get(str(choices.get("board"))):
            button.setChecked(True)
        self.pieces.choose(choices.get(self._own_key))
        self._show_pieces()

    def play_with(self, item: Item) -> bool:
        """Whether it can be played alone."""
        self.pieces.choose(str(item.path))
        return str(item.path) in self._own

    def on_these_pieces(self, results: list[Result]) -> list[Result]:
        item = self._own.get(self.pieces.value)
        return played_with(self._game, None if item is None else item.draft, results)

    @property
    def choices(self) -> dict[str, Any]:
        """To be remembered for the next time."""
        board = next((name for name, button in self.boards.items() if button.isChecked()), None)
        found = {"board": board, "handicap": self.handicap and self.handicap.currentData()}
        found[self._own_key] = self.pieces.value if self._own else None
        return {key: value for key, value in found.items() if value is not None}

    def follow(self, results: list[Result], unfinished: list[Record]) -> None:
        self._unfinished = [
            each
            for each in unfinished
            if len(each.seats) == 1 and not (each.meta.challenge or each.meta.daily)
            if not (each.meta.recorded or each.origin)
        ]
        self.resume.setVisible(bool(self._unfinished))
        self._results = [each for each in results if not (each.challenge or each.rivals)]
        for name, button in self.boards.items():
            button.best = best(
                each for each in self._results if each.board == name and not each.pieces
            )
        self._show_record()

    def _on_this_board(self) -> list[Result]:
        board, results = self.choices.get("board", ""), self.on_these_pieces(self._results)
        return [result for result in results if self.pieces.value or result.board == board]

    def _show_pieces(self) -> None:
        """One's own pieces have no medals."""
        path = self.pieces.value
        self._goals.setVisible(not path)
        for button in self.boards.values():
            button.setVisible(not path)
        if self.boards:
            self._own_board.setVisible(bool(path))
            if path:
                board = files_of(self._game).board_from_json(self._own[path].draft, None)
                self._own_board.show_look(self._frontend.board_look(board, None))
        self._show_record()
        self.pieces_changed.emit()

    def _show_record(self) -> None:
        self.record.setText(record_words(self._on_this_board(), bool(self._unfinished)))
        self.update()

    def _handicap_chooser(self) -> Chooser:
        (option,) = (each for each in self._game.options if each.name == self._rules.handicap)
        about = self._frontend.option_text(option.name)
        chooser = Chooser(about.name, {value: str(value) for value in sorted(option.choices)})
        chooser.setToolTip(about.help)
        chooser.choose(option.choices[0])
        return chooser

    def _board_buttons(self) -> list[_BoardButton]:
        group, boards = QButtonGroup(self), self._game.boards()
        for name in self._rules.boards:
            look = self._frontend.board_look(boards[name], None)
            self.boards[name] = _BoardButton(self._frontend.solo_board_name(name), look)
            group.addButton(self.boards[name])
        group.buttonClicked.connect(self._show_record)
        self.boards[self._rules.boards[0]].setChecked(True)
        return list(self.boards.values())

    def _goal_pieces(self, area: Rect) -> Iterator[Piece]:
        earned = best(self._on_this_board())
        return goal_boxes(self._rules.official_goals, earned, self._frontend, area)

    def _begin(self) -> None:
        board, handicap = self.choices.get("board"), self.choices.get("handicap")
        options = {self._rules.handicap: handicap} if self._rules.handicap else {}
        own = self.pieces.value or None
        board, components = (board, own) if has_sets(self._game) else (own or board, None)
        try:
            opening = solo_game(self._game, board, options, fresh_seed(), components=components)
        except BadInput as error:  # The file has changed since the screen was shown.
            tell(self, tr("This file cannot be used"), explain(error))
        else:
            self.begun.emit(opening)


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
