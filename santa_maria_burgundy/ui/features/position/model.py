"""The Qt model of a position that is being set up. Each edit is a command on its undo stack."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from copy import deepcopy
from typing import Any

from PySide6.QtGui import QUndoCommand

from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.play.game import GameInProgress
from santa_maria_burgundy.play.positions.composer import Composer
from santa_maria_burgundy.play.tree import Step
from santa_maria_burgundy.ui.features.position.presenter import BOX, PAGE, DraftPresenter
from santa_maria_burgundy.ui.model.game import GameModel
from santa_maria_burgundy.ui.model.presenter import View
from santa_maria_burgundy.ui.model.workbench import Workbench


class _Change(QUndoCommand):
    def __init__(self, model: DraftModel, draft: Any) -> None:
        super().__init__()
        self._model, self._seat, self._before, self._after = model, model.seat, model.draft, draft

    def redo(self) -> None:
        self._model.show(self._after, self._seat)

    def undo(self) -> None:
        self._model.show(self._before, self._seat)


class DraftModel(GameModel):
    def __init__(self, composer: Composer[Any], draft: Any, seat: int) -> None:
        self.composer, self.draft, self.seat, self._page = composer, draft, seat, 0
        self.record, self.faults = composer.composed(draft)
        """It can be played only while there are no faults."""
        super().__init__(GameInProgress(self.record))

    def bench(self, draft: Any = None) -> Workbench[Any]:
        return self.frontend.workbench()(self.composer, draft or self.draft, self.seat)

    def edit(self, change: Callable[[Workbench[Any]], object]) -> None:
        """`change` is given a copy to work on."""
        draft = deepcopy(self.draft)
        change(self.bench(draft))
        self.composer.tidy(draft)
        if draft == self.draft:
            self.commit()
        else:
            self.stack.push(_Change(self, draft))

    def show(self, draft: Any, seat: int) -> None:
        self.draft, self.seat = draft, seat
        self.record, self.faults = self.composer.composed(draft)
        self.game.load(self.record)
        self.commit()

    def offer(self, moves: Sequence[Move]) -> None:
        presenter = self.presenter
        assert isinstance(presenter, DraftPresenter)
        source, target, turn = presenter.edits[int(moves[0].notation)]

        def carry(bench: Workbench[Any]) -> None:
            assert source is not None
            places = {place.key: place for place in bench.places(presenter.table)}
            if source in places:
                places[source].take()
            if target != BOX:
                places[target].put(presenter.item_at(source), turn)

        if target[0] == PAGE:
            self._page = target[1]
            self.lay_out()
        else:
            self.edit(carry)

    def look_at_board(self, seat: int) -> None:
        self.seat = seat
        self.commit()

    def lay_out(self, cause: Step | None = None) -> None:
        table = self.frontend.presenter(View(self.record, self.state, self.area, self.seat, False))
        self.presenter = DraftPresenter(table, self.bench(), self._page, self.faults)
        self._show(self.presenter.pieces)
        self.laid_out.emit(None)
