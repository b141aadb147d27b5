"""The table with its header and its side panel. Each way to use it builds on this screen."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QBoxLayout, QMenu, QSizePolicy, QToolButton, QWidget

from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.play.challenge import Condition
from santa_maria_burgundy.storage.settings import Settings
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.rewording import Words, on_rewording, word
from santa_maria_burgundy.ui.base.sound import Sound, play
from santa_maria_burgundy.ui.base.widgets import (
    Keys,
    add_entry,
    column,
    frame,
    key_sequences,
    push_button,
    row,
    tell,
    text,
    tool_icon,
)
from santa_maria_burgundy.ui.kit.boards import Boards
from santa_maria_burgundy.ui.kit.director import Director
from santa_maria_burgundy.ui.kit.furniture import GAP
from santa_maria_burgundy.ui.kit.scene import TableScene
from santa_maria_burgundy.ui.kit.sky import Sky
from santa_maria_burgundy.ui.kit.summary_card import how_to_go_on
from santa_maria_burgundy.ui.kit.view import TableView
from santa_maria_burgundy.ui.model.autoplay import Autoplay
from santa_maria_burgundy.ui.model.autosave import Autosave
from santa_maria_burgundy.ui.model.candidates import CandidateModel
from santa_maria_burgundy.ui.model.game import GameModel
from santa_maria_burgundy.ui.model.log import LogModel
from santa_maria_burgundy.ui.model.scores import ScoreModel
from santa_maria_burgundy.ui.model.solo_words import forfeit_warning
from santa_maria_burgundy.ui.parts.header import Header, action_button
from santa_maria_burgundy.ui.parts.log_lights import LogLights
from santa_maria_burgundy.ui.parts.plan_display import PlanDisplay
from santa_maria_burgundy.ui.parts.sharing import share
from santa_maria_burgundy.ui.parts.side_panel import SidePanel
from santa_maria_burgundy.ui.parts.tracker import Tracker


class TableScreen(QWidget):
    left = Signal()
    """The player is done here, and goes on to the score sheet or back to where they came from."""
    settings_changed = Signal(dict)

    def __init__(self, model: GameModel, window_actions: list[QAction]) -> None:
        super().__init__()
        model.setParent(self)
        self.model, self.game, self.frontend = model, model.game, model.frontend
        self.autoplay = Autoplay(model)
        self.log, self.scores = LogModel(model), ScoreModel(model)
        self.scene = TableScene(model, self)
        self.view = TableView(self.scene)
        self.director = Director(self.view)
        self.autoplay.waits = lambda: self.director.busy
        self.director.ended.connect(self.autoplay.go_on)
        self.side = SidePanel(self.log, self.scores, self.view)
        Sky(self.view, self.side)
        LogLights(self.side.log, self.scene)
        self.undo = self._action(lambda: tr("Undo"), "undo", QKeySequence.StandardKey.Undo)
        # Not every system counts Ctrl+Y among its keys for redo.
        redo_keys = (QKeySequence.StandardKey.Redo, "Ctrl+Y")
        self.redo = self._action(lambda: tr("Redo"), "redo", *redo_keys)
        self.mute = QAction(self, checkable=True, shortcut=QKeySequence("M"))
        word(self.mute, self.mute.setText, lambda: tr("Mute"))
        self.mute.triggered.connect(lambda on: self.settings_changed.emit({"muted": on}))
        self.addAction(self.mute)
        self.menu = QMenu(self)
        self._fill_menu()
        self.menu.addActions(window_actions)
        self.header = Header(self.menu, self.undo, self.redo)
        self.tracker = Tracker(model, self.view, self)
        self.tracker_button = action_button(self.tracker.action)
        self.header.put_before(self.header.leave, self.tracker_button)
        self.boards = Boards(self.view)
        self.boards_button = self._offer_all_boards()
        self.plan = PlanDisplay(self.view)
        self.plan.demonstration.began.connect(self.boards.dismiss)
        self.boards.opened.connect(self.plan.demonstration.dismiss)
        for covering in (self.boards.opened, self.plan.demonstration.began):
            covering.connect(lambda: self.tracker.action.setChecked(False))
        self.trouble = text(wrap=True)
        dismiss = push_button(lambda: tr("Dismiss"), lambda: self.alert.hide())
        message = row(self.trouble, dismiss, margin=6)
        message.setStretch(0, 1)
        self.alert = frame(message, "alert")
        self.alert.hide()
        layout = column(self.header, self.alert, self.view, gap=0)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.first_focus: QWidget = self.view
        self.autosave: Autosave | None = None
        self.candidates: CandidateModel | None = None
        """Where the screen can show the coach's plans."""
        self._connect()

    def use_settings(self, settings: Settings) -> None:
        self.autoplay.pace = self.scene.animator.pace = settings.animation
        self.mute.setChecked(settings.muted)
        self.scene.hand.heeds_warnings = settings.confirm_unused

    def shut_down(self) -> None:
        self.autoplay.stop()
        self.director.stop()
        self.plan.demonstration.dismiss()
        self.scene.animator.finish_all()
        if self.autosave is not None:
            self.autosave.writer.stop()
        if self.candidates is not None:
            self.candidates.stop()

    def save_by(self, autosave: Autosave) -> None:
        self.autosave = autosave
        autosave.setParent(self)
        autosave.troubled.connect(self.show_trouble)
        autosave.writer.recovered.connect(self.alert.hide)

    def add_column(self, content: QWidget) -> QBoxLayout:
        """The coach's, on the right of the table. More can go below, in the layout returned."""
        panel = frame(column(content, margin=8), "coach")
        panel.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        layout = self.layout()
        assert isinstance(layout, QBoxLayout)
        layout.removeWidget(self.view)
        layout.addLayout(row(self.view, panel, gap=0), 1)
        return layout

    def offer(self, action: QAction) -> QToolButton:
        """As a named button in the header."""
        button = action_button(action, named=True)
        self.header.put_before(self.header.leave, button)
        return button

    def show_trouble(self, words: str) -> None:
        self.trouble.setText(words)
        self.alert.show()

    def _action(self, name: Words, picture: str, *keys: Keys) -> QAction:
        action = QAction(tool_icon(picture), "", self)
        word(action, action.setText, name)
        action.setShortcuts(key_sequences(*keys))
        self.addAction(action)
        return action

    def _offer_all_boards(self) -> QToolButton:
        action = self._action(lambda: tr("All boards"), "boards", "B")
        word(action, action.setToolTip, lambda: tr("Show all boards side by side (B)."))
        action.setCheckable(True)
        action.triggered.connect(self.boards.toggle_all)
        self.boards.all_shown.connect(action.setChecked)
        button = action_button(action)
        self.header.put_before(self.header.leave, button)
        for each in (action, button) if len(self.game.seats) == 1 else ():
            each.setVisible(False)
        return button

    def _fill_menu(self) -> None:
        """With the entries that stand above the window's own."""
        self.menu.addSeparator()
        add_entry(self.menu, lambda: tr("Share code…"), lambda: share(self.game.record, self))
        self.menu.addAction(self.mute)

    def _connect(self) -> None:
        model, hand = self.model, self.scene.hand
        model.changed.connect(self._follow_game)
        model.laid_out.connect(self._follow_table)
        card, sheet = self.director.card, self.tracker.action
        for covering in (card.came_or_went, self.boards.all_shown, sheet.toggled):
            covering.connect(lambda *_: self.header.show_prompt(*self._prompt()))
        model.warned.connect(self._ask_to_forfeit)
        model.troubled.connect(self.show_trouble)
        self.undo.triggered.connect(self._undo)
        self.redo.triggered.connect(self._redo)
        # Queued, or the note on the spot where the piece was dropped would hide the refusal.
        hand.refused.connect(self._refuse, Qt.ConnectionType.QueuedConnection)
        hand.refused.connect(lambda: play(Sound.REFUSAL))
        hand.warnings_declined.connect(
            lambda: self.settings_changed.emit({"confirm_unused": False})
        )
        self.scene.noted.connect(self.header.show_pointed)
        self.scene.escaped.connect(self._escape)
        self.side.position_chosen.connect(self._look_back)
        self.header.leave.clicked.connect(self._leave)
        on_rewording(self, self._reword)

    def _undo(self) -> None:
        self.model.undo()

    def _redo(self) -> None:
        self.model.redo()

    def _refuse(self, reason: str) -> None:
        self.header.show_refusal(reason)

    def _reword(self) -> None:
        self.header.clear_refusal()
        self.model.lay_out()

    def _ask_to_forfeit(self, moves: Sequence[Move], forfeits: dict[str, Condition]) -> None:
        warning, go_on = forfeit_warning(forfeits, self.frontend), partial(self.model.play, moves)
        tell(self, tr("A limit of this challenge"), warning, tr("Play it anyway"), go_on)

    def _follow_game(self) -> None:
        if self.model.looked_at is None:
            self.side.show_present()
        self.header.clear_refusal()

    def _follow_table(self) -> None:
        model, game, header = self.model, self.game, self.header
        view = model.presenter.view
        self.side.place(
            self.view.pixels(model.presenter.side_panel),
            self.view.pixels(view.area.inset(GAP)).top(),
        )
        progress = self.frontend.progress(view.state)
        if game.meta.daily is not None:
            progress = tr("Daily deal · {progress}", progress=progress)
        header.progress.setText(progress)
        header.show_order(model.presenter.turn_order(), view.state.mover)
        header.show_prompt(*self._prompt())
        header.leave.setText(tr("Back to the game") if model.looks_away else tr("Score sheet"))
        header.leave.setVisible(self._can_leave())
        self.undo.setEnabled(game.policy.undo_target(game) is not None)
        self.redo.setEnabled(game.policy.redo_target(game) is not None)

    def _can_leave(self) -> bool:
        return self.model.looks_away or self.game.finished

    def _prompt(self) -> tuple[str, str]:
        model, view = self.model, self.model.presenter.view
        if not self.director.card.isHidden():
            return self.director.card.accessibleName(), how_to_go_on()
        if model.looked_at is not None:
            return tr("Looking back at move {number}", number=model.looked_at.depth), ""
        if self.game.finished:
            return tr("The game is over"), ""
        name = model.names[view.state.mover]
        if self.boards.shows_all or self.tracker.action.isChecked():
            title = tr("All boards") if self.boards.shows_all else tr("What is left")
            return title, tr("It is {name}’s turn", name=name)
        if view.playable:
            task, advice = model.presenter.prompt()
            return tr("{name}: {task}", name=name, task=task), advice
        if self.game.awaits_person:
            shown = model.names[view.focus]
            return tr("It is {name}’s turn", name=name), tr("This is {name}’s board.", name=shown)
        return tr("{name} is playing…", name=name), self.log.latest()

    def _look_back(self, moves: int) -> None:
        self.model.look_back(moves)

    def _leave(self) -> None:
        done = not self.model.looks_away
        self._return_to_game()  # First, or the table would take the focus from the next screen.
        if done:
            self.director.stop()
            self.left.emit()

    def _escape(self) -> None:
        self.side.enlarge.setChecked(False)
        self.header.clear_refusal()
        self._return_to_game()

    def _return_to_game(self) -> None:
        self.boards.dismiss()
        self.scene.let_go()
        self.side.show_present()
        self.model.look_back(None)
        self.view.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Esc also works while the log or the hint has the focus."""
        if event.key() == Qt.Key.Key_Escape:
            self._escape()
        else:
            super().keyPressEvent(event)
