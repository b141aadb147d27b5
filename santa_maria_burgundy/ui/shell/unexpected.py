"""An error that nothing else has handled: keep the game, log it, and tell the player once."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, QTimer, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from santa_maria_burgundy.storage.error_log import log_error
from santa_maria_burgundy.storage.saves import save_path
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.widgets import message_box, offer
from santa_maria_burgundy.ui.shell.window import MainWindow

MOST_MESSAGES = 3


class SafetyNet(QObject):
    """An error in painting comes again with every frame, so each fault is handled only once."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._faults: set[object] = set()
        self._messages = 0
        self._telling = False
        self._log: Path | None = None
        # Never from within the failed call, which may be painting or changing a model.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._recover)

    @contextmanager
    def spread(self) -> Iterator[None]:
        """Qt hands `sys.excepthook` whatever a slot or an event handler raises."""
        usual, sys.excepthook = sys.excepthook, self._catch
        try:
            yield
        finally:
            sys.excepthook = usual

    def _catch(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        places = [(frame.f_code, line) for frame, line in traceback.walk_tb(trace)]
        fault = (kind, *places[-1:])
        if fault not in self._faults:
            self._faults.add(fault)
            self._soon.start()
            self._log = log_error(error, self._position())
            sys.__excepthook__(kind, error, trace)

    def _position(self) -> str:
        if self._window.table is None:
            return ""
        record = self._window.table.game.record
        return f"in {save_path(record).name} after {len(record.moves)} moves"

    def _recover(self) -> None:
        try:
            # The error may have cut a move short: save the game as it stands, and play on.
            if (table := self._window.table) is not None and table.autoplay.running:
                table.model.commit()
        finally:
            if not self._telling and self._messages < MOST_MESSAGES:
                self._tell()

    def _tell(self) -> None:
        self._telling, self._messages = True, self._messages + 1
        if self._window.unsaved:
            words = tr(
                "Something went wrong in the program, and your last moves could not be saved. "
                "Use “Save as…” to keep them."
            )
        else:
            words = tr(
                "Something went wrong in the program. Your games are saved, and you can carry on. "
                "If anything looks wrong, close the program and start it again."
            )
        box = _message(QApplication.activeModalWidget() or self._window, words, self._log)
        if self._window.unsaved:
            offer(box, tr("Save as…"), self._window.save_as.trigger)
        box.destroyed.connect(self._note_closed)
        box.open()

    def _note_closed(self) -> None:
        self._telling = False


def tell_of_failed_start(error: Exception) -> None:
    traceback.print_exception(error)
    words = tr("The program could not start. Your saved games are untouched.")
    stand_in = QWidget()
    _message(stand_in, words, log_error(error, "while starting")).exec()


def _message(parent: QWidget, words: str, log: Path | None) -> QMessageBox:
    if log is None:
        where = tr("The details could not be written to a file.")
    else:
        where = tr("The details are in this file, which helps if you report it:\n{file}", file=log)
    box = message_box(parent, tr("Unexpected error"), f"{words}\n\n{where}")
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    if log is not None:
        folder = QUrl.fromLocalFile(log.parent)
        show = box.addButton(tr("Show the folder"), QMessageBox.ButtonRole.ActionRole)
        show.clicked.connect(lambda: QDesktopServices.openUrl(folder))
    box.setDefaultButton(box.addButton(tr("Close"), QMessageBox.ButtonRole.RejectRole))
    return box
