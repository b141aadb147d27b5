"""The plan that is marked on the table, and the ways to have it demonstrated."""

from collections.abc import Sequence

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton

from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.lettering import within_room
from santa_maria_burgundy.ui.base.pieces import Piece
from santa_maria_burgundy.ui.base.rewording import word
from santa_maria_burgundy.ui.base.widgets import push_button
from santa_maria_burgundy.ui.kit.advice import plan_marks, plan_steps
from santa_maria_burgundy.ui.kit.clearance import Clearance
from santa_maria_burgundy.ui.kit.marks import standing_marks
from santa_maria_burgundy.ui.kit.view import TableView
from santa_maria_burgundy.ui.model.presenter import Presenter
from santa_maria_burgundy.ui.parts.demonstration import Demonstration


class PlanDisplay(QObject):
    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._scene = view.table_scene
        self.demonstration = Demonstration(view)
        self.moves: tuple[Move, ...] = ()
        self.played = False
        """Whether the plan is what was played, rather than advice."""
        self._marked_on: Presenter | None = None
        self._marks: list[Piece] = []
        self._action = QAction(self, enabled=False)
        self._action.setShortcut("D")
        self._action.triggered.connect(lambda: self.demonstration.begin(self.moves, self.played))
        view.addAction(self._action)

    def button(self, role: str = "compact") -> QPushButton:
        button = push_button(lambda: tr("Demonstrate"), self._action.trigger, role)
        word(button, button.setToolTip, lambda: tr("Watch the marked plan being played (D)."))
        button.setEnabled(self._action.isEnabled())
        self._action.enabledChanged.connect(button.setEnabled)
        return button

    def show(self, plan: Sequence[Move], played: bool = False) -> None:
        """The marks are kept, since most of the coach's news changes nothing on the table."""
        presenter = self._scene.model.presenter
        if (presenter, tuple(plan), played) != (self._marked_on, self.moves, self.played):
            self._marked_on, self.moves, self.played = presenter, tuple(plan), played
            steps, growth = plan_steps(presenter, plan), self._scene.zoom.growth
            self._marks = []
            if steps:
                taken = [*within_room(presenter.pieces, growth), *standing_marks(self._scene.hand)]
                room = Clearance(taken, presenter.view.area)
                self._marks = plan_marks(steps, presenter, room, played, growth)
            self._action.setEnabled(bool(steps))
        self._scene.advice.show(self._marks)
