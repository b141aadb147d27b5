"""The hint's tab: its plans, one of which is drawn on the table."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from santa_maria_burgundy.ui.base.focus import announce
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.widgets import column
from santa_maria_burgundy.ui.kit.scene import TableScene
from santa_maria_burgundy.ui.model.hints import HintModel
from santa_maria_burgundy.ui.parts.plan_display import PlanDisplay
from santa_maria_burgundy.ui.parts.plan_list import plan_list
from santa_maria_burgundy.ui.parts.side_panel import SidePanel


class HintPanel(QObject):
    def __init__(
        self, hints: HintModel, side: SidePanel, scene: TableScene, plan: PlanDisplay
    ) -> None:
        super().__init__(side)
        self._hints, self._tabs, self._scene = hints, side.tabs, scene
        self._plan, self._side = plan, side
        self._enlarged = False
        self.list = plan_list(hints, lambda: tr("Hint"))
        self.demonstrate = plan.button("small")
        self._page = QWidget()
        self._page.setLayout(column(self.list, self.demonstrate, gap=4))
        self._tabs.setTabVisible(side.add_tab(self._page, lambda: tr("Hint")), False)
        self._tab_before = 0
        self._announced: object = None
        hints.changed.connect(self._show_plans)
        scene.model.laid_out.connect(self._draw)

    def _show_plans(self) -> None:
        plans, tab = self._hints.plans, self._tabs.indexOf(self._page)
        best = plans[0].moves if plans else None
        if plans and best != self._announced:
            announce(self.list, self._hints.index(0).data())
        self._announced = best
        if bool(plans) != self._tabs.isTabVisible(tab):
            if self._tabs.currentIndex() != tab:
                self._tab_before = self._tabs.currentIndex()
            self._tabs.setTabVisible(tab, bool(plans))
            self._tabs.setCurrentIndex(tab if plans else self._tab_before)
            self._make_room(bool(plans))
        self._draw()

    def _make_room(self, needed: bool) -> None:
        """Under three rivals, not even one plan would fit."""
        enlarge = self._side.enlarge
        if needed and self._side.cramped and not enlarge.isChecked():
            self._enlarged = True
            enlarge.setChecked(True)
        elif not needed and self._enlarged:
            self._enlarged = False
            enlarge.setChecked(False)

    def _draw(self) -> None:
        """The chosen plan, or else the best one that the player is still following."""
        hints, model = self._hints, self._scene.model
        playable = model.presenter.view.playable and model.presenter.view.state is model.state
        plans = [hints.chosen, *hints.plans] if hints.chosen and playable else []
        rest = next(filter(None, map(hints.rest_of, plans)), ())
        self._plan.show(rest)
