"""Hands a game's share code to the player."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from santa_maria_burgundy.storage.record import Record
from santa_maria_burgundy.storage.solo.codes import code_of
from santa_maria_burgundy.ui.i18n import tr
from santa_maria_burgundy.ui.widgets import tell


def share(record: Record, parent: QWidget) -> None:
    code = code_of(record)
    if code is None:
        words = tr(
            "Only a game dealt from a seed, on built-in boards and tiles, has a code. "
            "Use “Save as…” and send the file instead."
        )
    else:
        QGuiApplication.clipboard().setText(code)
        words = tr(
            "{code}\n\nThe code has been copied. Whoever enters it on the Solo screen "
            "gets this set-up and this deal.",
            code=code,
        )
    tell(parent, tr("Share code"), words)
