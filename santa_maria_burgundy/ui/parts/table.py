"""The screen on which a game is played."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.play.standing import standing_at
from santa_maria_burgundy.play.tree import Step
from santa_maria_burgundy.storage.settings import Settings
from santa_maria_burgundy.ui.base.geometry import TABLE_HEIGHT, TABLE_WIDTH, Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.rewording import Words, on_rewording, word
from santa_maria_burgundy.ui.base.seat_names import seat_names
from santa_maria_burgundy.ui.base.widgets import (
    Keys,
    add_entry,
    column,
    frame,
    key_sequences,
    plain_tip,
    push_button,
    row,
    tell,
    text,
    tool_icon,
)
from santa_maria_burgundy.ui.features.table.hint_panel import HintPanel
from santa_maria_burgundy.ui.features.table.seat_menu import SeatMenu
from santa_maria_burgundy.ui.kit.scene import TableScene
from santa_maria_burgundy.ui.kit.view import TableView
from santa_maria_burgundy.ui.model.adviser import Adviser
from santa_maria_burgundy.ui.model.comparison import Comparison
from santa_maria_burgundy.ui.model.controller import GameController
from santa_maria_burgundy.ui.model.frontend import get_frontend
from santa_maria_burgundy.ui.model.game import PieceModel
from santa_maria_burgundy.ui.model.log import LogModel
from santa_maria_burgundy.ui.model.presenter import Presenter, View
from santa_maria_burgundy.ui.model.scores import ScoreModel
from santa_maria_burgundy.ui.model.solo_words import briefing, forfeit_warning, occasion
from santa_maria_burgundy.ui.parts.goal_bars import GoalBars
from santa_maria_burgundy.ui.parts.header import Header
from santa_maria_burgundy.ui.parts.sharing import share
from santa_maria_burgundy.ui.parts.side_panel import SidePanel

_LAST_LOOK_MS = 1800
_ROOM_FOR_GOALS = {1: 7, 2: 6}
"""How many bars fit above the log, by the number of seats."""


class TableScreen(QWidget):
    result_wanted = Signal()
    settings_changed = Signal(dict)
    _controller_class = GameController

    def __init__(self, record: Record, window_actions: list[QAction]) -> None:
        super().__init__()
        self.frontend = get_frontend(record.game.id)
        self.controller = self._controller_class(record, self)
        self.comparison = Comparison(record, self)
        self._viewer = next((s for s in range(len(record.seats)) if not record.seats[s].bot), 0)
        self._chosen_board: int | None = None
        self._looking_back: int | None = None
        names = seat_names(record)
        self.log = LogModel(self.frontend, names)
        self.scores = ScoreModel(self.frontend, [""] * len(names))
        self.pieces = PieceModel(self._presenter(Rect(0, 0, TABLE_WIDTH, TABLE_HEIGHT)))
        self.scene = TableScene(self.pieces, self)
        self.view = TableView(self.scene)
        self.side = SidePanel(self.log, self.scores, self.view)
        self.goals = self._goal_bars(record)
        self.undo = self._action(lambda: tr("Undo"), "undo", QKeySequence.StandardKey.Undo)
        # Not every system counts Ctrl+Y among its keys for redo.
        redo_keys = (QKeySequence.StandardKey.Redo, "Ctrl+Y")
        self.redo = self._action(lambda: tr("Redo"), "redo", *redo_keys)
        self.adviser = Adviser(self.controller)
        self.hints = HintPanel(self.adviser, self.frontend, names, self.side, self.scene)
        self.hint = self._action(lambda: tr("Hint"), "hint", "H")
        word(
            self,
            self.hint.setToolTip,
            lambda: tr("Show the best plan (H). This marks your seat as assisted."),
        )
        self.hint.setVisible(self.adviser.allowed)
        self.header = Header(self._menu(window_actions), self.undo, self.redo, self.hint)
        self.trouble = text(wrap=True)
        dismiss = push_button(lambda: tr("Dismiss"), lambda: self.alert.hide())
        message = row(self.trouble, dismiss, margin=6)
        message.setStretch(0, 1)
        self.alert = frame(message, "alert")
        self.alert.hide()
        layout = column(self.header, self.alert, self.view, gap=0)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.first_focus = self.view
        self._last_look = QTimer(self, singleShot=True)
        self._connect()
        self._show_words()

    @property
    def ending(self) -> tuple[Record, State]:
        """What the score sheet is to show."""
        return self.controller.record, self.controller.state

    @property
    def ended(self) -> bool:
        record, state = self.ending
        return state.over or record.conceded

    def use_settings(self, settings: Settings) -> None:
        self.controller.pace = self.scene.animator.pace = settings.animation
        self.scene.hand.heeds_warnings = settings.confirm_unused

    def shut_down(self) -> None:
        self._last_look.stop()
        self.controller.close()
        self.adviser.process.stop()
        self.comparison.process.stop()
        self.scene.animator.finish_all()

    def _action(self, name: Words, picture: str, *keys: Keys) -> QAction:
        action = QAction(tool_icon(picture), "", self)
        word(action, action.setText, name)
        action.setShortcuts(key_sequences(*keys))
        self.addAction(action)
        return action

    def _goal_bars(self, record: Record) -> GoalBars | None:
        """For a challenge. Each game's solo table draws the official medals by itself."""
        standing = standing_at(record, self.controller.state, self.controller.played)
        if standing is None or (challenge := record.meta.challenge) is None:
            return None
        bars = GoalBars(standing, self.frontend)
        word(bars, bars.setToolTip, lambda: plain_tip(briefing(challenge, self.frontend)))
        roomy = len(bars.lines()) <= _ROOM_FOR_GOALS.get(len(record.seats), 0)
        self.side.show_goals(partial(occasion, record), bars, roomy)
        return bars

    def _seat_menus(self) -> list[QMenu]:
        return [
            SeatMenu(self.controller, seat, self) for seat in range(self.controller.state.seats)
        ]

    def _menu(self, window_actions: list[QAction]) -> QMenu:
        menu = QMenu(self)
        for seat_menu in self._seat_menus():
            menu.addMenu(seat_menu)
        menu.addSeparator()
        add_entry(menu, lambda: tr("Share code…"), lambda: share(self.controller.record, self))
        menu.addActions(window_actions)
        return menu

    def _connect(self) -> None:
        controller, hand = self.controller, self.scene.hand
        controller.changed.connect(self._follow_game)
        controller.troubled.connect(self._show_trouble)
        controller.saved.connect(self.alert.hide)
        self.undo.triggered.connect(controller.undo)
        self.redo.triggered.connect(controller.redo)
        self.hint.triggered.connect(self.adviser.ask)
        self.adviser.changed.connect(self._show_words)
        hand.played.connect(self._play_or_ask)
        # Queued, or the note on the spot where the piece was dropped would hide the refusal.
        hand.refused.connect(self.header.show_refusal, Qt.ConnectionType.QueuedConnection)
        hand.board_chosen.connect(self._show_board)
        self.scene.noted.connect(self.header.show_pointed)
        self.scene.escaped.connect(self._escape)
        self.view.fitted.connect(self._show_table)
        self.side.position_chosen.connect(self._look_back)
        self.header.leave.clicked.connect(self._leave)
        self._last_look.timeout.connect(self.result_wanted)
        hand.warnings_declined.connect(
            lambda: self.settings_changed.emit({"confirm_unused": False})
        )
        on_rewording(self, self._reword)

    def _reword(self) -> None:
        self.log.retell(seat_names(self.controller.record))
        self.header.clear_refusal()
        self._show_table()

    def _play_or_ask(self, moves: Sequence[Move]) -> None:
        play = partial(self.controller.play, moves)
        if warning := forfeit_warning(self.controller.forfeits(moves), self.frontend):
            tell(self, tr("A limit of this challenge"), warning, tr("Play it anyway"), play)
        else:
            play()

    def _presenter(self, area: Rect) -> Presenter:
        controller, timeline = self.controller, self.controller.timeline
        record, state = controller.record, controller.state
        # A person's board stays large while bots play; with only bots, the mover's is.
        watching = all(seat.bot for seat in record.seats)
        if not state.over and (watching or controller.is_person(state.mover)):
            self._viewer = state.mover
        focus, recent = self._viewer, timeline.since_last_move_of(self._viewer)
        if self._looking_back is not None:
            step = timeline.steps[self._looking_back - 1]
            state, focus, recent = step.after, step.seat, (step,)
        if self._chosen_board is not None:
            focus = self._chosen_board
        playable = controller.awaits_person and self._looking_back is None and focus == state.mover
        secret = self.frontend.hides_scores(record.setup) and not controller.finished
        hidden = [seat for seat in range(state.seats) if secret and seat != self._viewer]
        return self.frontend.presenter(
            View(record, state, area, focus, playable, recent, frozenset(hidden))
        )

    def _follow_game(self, step: Step | None) -> None:
        if step is None:
            self._looking_back = None
            self.side.show_present()
        if self._looking_back is None and (step is None or self.controller.awaits_person):
            self._chosen_board = None
        self.header.clear_refusal()
        self._show_table(step if self._looking_back is None else None)
        self._last_look.stop()
        if self.controller.finished:
            self._last_look.start(round(_LAST_LOOK_MS * self.controller.pace) if step else 0)

    def _show_table(self, cause: Step | None = None) -> None:
        self.pieces.present(self._presenter(self.view.area), cause)
        self.side.setGeometry(self.view.pixels(self.pieces.presenter.side_panel))
        self._show_words()

    def _show_words(self) -> None:
        presenter = self.pieces.presenter
        view = presenter.view
        self.log.follow(self.controller.timeline.steps)
        self.scores.follow(view.state, view.hidden_scores)
        played = self.controller.played[: self._looking_back]
        if self.goals and (standing := standing_at(view.record, view.state, played)):
            self.goals.follow(standing)
        progress = self.frontend.progress(view.state)
        if view.record.meta.daily is not None:
            progress = tr("Daily deal · {progress}", progress=progress)
        self.header.progress.setText(progress)
        self.header.show_order(presenter.turn_order(), view.state.mover)
        self.header.show_prompt(*self._prompt(presenter))
        away = self._looking_back is not None or view.focus != self._viewer
        self.header.leave.setText(tr("Back to the game") if away else tr("Score sheet"))
        self.header.leave.setVisible(away or self.controller.finished)
        self.undo.setEnabled(self.controller.can_undo())
        self.redo.setEnabled(self.controller.can_redo())
        self.hint.setEnabled(view.playable and self.adviser.available)

    def _prompt(self, presenter: Presenter) -> tuple[str, str]:
        view = presenter.view
        if self._looking_back is not None:
            return tr("Looking back at move {number}", number=self._looking_back), ""
        if self.controller.finished:
            return tr("The game is over"), ""
        name = seat_names(view.record)[view.state.mover]
        if view.playable:
            task, advice = presenter.prompt()
            if self.adviser.process.thinking:
                advice = tr("Working out a hint…")
            return tr("{name}: {task}", name=name, task=task), advice
        if self.controller.awaits_person:
            shown = seat_names(view.record)[view.focus]
            return tr("It is {name}’s turn", name=name), tr("This is {name}’s board.", name=shown)
        return tr("{name} is playing…", name=name), self.log.latest()

    def _show_board(self, seat: int) -> None:
        self._chosen_board = seat
        self._show_table()

    def _look_back(self, moves: int) -> None:
        self._looking_back, self._chosen_board = moves, None
        self._show_table()

    def _leave(self) -> None:
        if self._looking_back is None and self.pieces.presenter.view.focus == self._viewer:
            self.result_wanted.emit()
        self._return_to_game()

    def _escape(self) -> None:
        self.adviser.dismiss()
        self._return_to_game()

    def _return_to_game(self) -> None:
        self._looking_back = self._chosen_board = None
        self.scene.let_go()
        self.side.show_present()
        self._show_table()
        self.view.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Esc also works while the log or the hint has the focus."""
        if event.key() == Qt.Key.Key_Escape:
            self._escape()
        else:
            super().keyPressEvent(event)

    def _show_trouble(self, words: str) -> None:
        self.trouble.setText(words)
        self.alert.show()
