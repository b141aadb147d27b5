"""The list of ranked plans, of which one is chosen."""

from PySide6.QtWidgets import QListView

from santa_maria_burgundy.ui.base.rewording import Words
from santa_maria_burgundy.ui.model.candidates import CandidateModel
from santa_maria_burgundy.ui.parts.side_panel import text_list


def plan_list(plans: CandidateModel, name: Words) -> QListView:
    """The choice stays with its plan when that moves to another rank."""
    view = text_list(plans, name, headed=True)
    following = False

    def follow() -> None:
        nonlocal following
        following = True
        view.setCurrentIndex(plans.index(plans.plans.index(plans.chosen) if plans.chosen else -1))
        following = False

    def pick() -> None:
        if not following and view.model().rowCount() == len(plans.plans):
            plans.choose(view.currentIndex().row())

    plans.changed.connect(follow)
    plans.dataChanged.connect(view.scheduleDelayedItemsLayout)
    view.selectionModel().currentChanged.connect(pick)
    return view
