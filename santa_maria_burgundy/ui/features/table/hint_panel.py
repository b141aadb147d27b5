"""The hint's tab: its plans, one of which is drawn on the table."""

from PySide6.QtCore import QObject

from santa_maria_burgundy.ui.base.focus import announce
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.rewording import on_rewording
from santa_maria_burgundy.ui.kit.advice import plan_marks
from santa_maria_burgundy.ui.kit.scene import TableScene
from santa_maria_burgundy.ui.model.adviser import Adviser
from santa_maria_burgundy.ui.model.frontend import Frontend
from santa_maria_burgundy.ui.model.hints import HintModel
from santa_maria_burgundy.ui.model.solo_words import counts_spaces, forfeit_warning
from santa_maria_burgundy.ui.parts.side_panel import SidePanel, text_list


class HintPanel(QObject):
    def __init__(
        self,
        adviser: Adviser,
        frontend: Frontend,
        names: list[str],
        side: SidePanel,
        scene: TableScene,
    ) -> None:
        super().__init__(side)
        self._adviser, self._frontend = adviser, frontend
        self._tabs, self._scene = side.tabs, scene
        game = scene.model.presenter.view.record.game
        self.model = HintModel(frontend, names, counts_spaces(game, len(names)))
        self.list = text_list(self.model, lambda: tr("Hint"), headed=True)
        self._tabs.setTabVisible(side.add_tab(self.list, lambda: tr("Hint")), False)
        self._tab_before = 0
        self.list.selectionModel().currentChanged.connect(self._draw)
        adviser.changed.connect(self._show_plans)
        scene.model.modelReset.connect(self._draw)
        on_rewording(self, self._reword)

    def _word_plans(self) -> None:
        warnings = [forfeit_warning(lost, self._frontend) for lost in self._adviser.forfeits]
        self.model.follow(self._adviser.origin, self._adviser.plans, warnings)

    def _reword(self) -> None:
        chosen = self.list.currentIndex().row()
        self._word_plans()
        self.list.setCurrentIndex(self.model.index(chosen))

    def _show_plans(self) -> None:
        plans, tab = self._adviser.plans, self._tabs.indexOf(self.list)
        self._word_plans()
        if plans:
            announce(self.list, self.model.index(0).data())
        if self._tabs.currentIndex() != tab:
            self._tab_before = self._tabs.currentIndex()
        self._tabs.setTabVisible(tab, bool(plans))
        self._tabs.setCurrentIndex(tab if plans else self._tab_before)
        self.list.setCurrentIndex(self.model.index(0))
        self._draw()

    def _draw(self) -> None:
        """The chosen plan, or else the best one that the player is still following."""
        view, plans = self._scene.model.presenter.view, self._adviser.plans
        chosen = plans[self.list.currentIndex().row() :][:1]
        rest = next(filter(None, map(self._adviser.rest_of, [*chosen, *plans])), ())
        marks = plan_marks(view, rest, self._frontend.presenter) if view.playable else []
        self._scene.advice.show(marks)
