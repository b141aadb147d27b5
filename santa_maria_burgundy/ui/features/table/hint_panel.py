"""The hint's tab: its plans, one of which is drawn on the table."""

from PySide6.QtCore import QObject

from santa_maria_burgundy.ui.base.focus import announce
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.kit.advice import plan_marks
from santa_maria_burgundy.ui.kit.scene import TableScene
from santa_maria_burgundy.ui.model.hints import HintModel
from santa_maria_burgundy.ui.parts.side_panel import SidePanel, text_list


class HintPanel(QObject):
    def __init__(self, hints: HintModel, side: SidePanel, scene: TableScene) -> None:
        super().__init__(side)
        self._hints, self._tabs, self._scene = hints, side.tabs, scene
        self.list = text_list(hints, lambda: tr("Hint"), headed=True)
        self._tabs.setTabVisible(side.add_tab(self.list, lambda: tr("Hint")), False)
        self._tab_before = 0
        self.list.selectionModel().currentChanged.connect(self._draw)
        hints.changed.connect(self._show_plans)
        scene.model.laid_out.connect(self._draw)

    def _show_plans(self) -> None:
        plans, tab = self._hints.plans, self._tabs.indexOf(self.list)
        if plans:
            announce(self.list, self._hints.index(0).data())
        if self._tabs.currentIndex() != tab:
            self._tab_before = self._tabs.currentIndex()
        self._tabs.setTabVisible(tab, bool(plans))
        self._tabs.setCurrentIndex(tab if plans else self._tab_before)
        self.list.setCurrentIndex(self._hints.index(0))
        self._draw()

    def _draw(self) -> None:
        """The chosen plan, or else the best one that the player is still following."""
        model, plans = self._scene.model, self._hints.plans
        view, chosen = model.presenter.view, plans[self.list.currentIndex().row() :][:1]
        rest = next(filter(None, map(self._hints.rest_of, [*chosen, *plans])), ())
        marks = plan_marks(view, rest, model.frontend.presenter) if view.playable else []
        self._scene.advice.show(marks)
