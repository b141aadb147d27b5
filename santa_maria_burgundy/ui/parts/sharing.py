"""Hands a game's share code to the player."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMessageBox, QWidget

from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.storage.solo.codes import code_of
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.widgets import message_box, tell


def share(record: Record, parent: QWidget) -> None:
    code = code_of(record)
    if code is None:
        words = tr(
            "Only a game dealt from a seed, on built-in boards and tiles, has a code. "
            "Use “Save as…” and send the file instead."
        )
        tell(parent, tr("Share code"), words)
        return
    QGuiApplication.clipboard().setText(code)
    lines = [tr("Copied. Whoever enters it on the Solo screen gets this set-up and this deal.")]
    if record.meta.challenge is not None:
        lines.append(tr("It starts at the first move, without this challenge’s goals."))
    box = message_box(parent, tr("Share code"), code, "code")
    box.setInformativeText("\n".join(lines))
    box.addButton(tr("Close"), QMessageBox.ButtonRole.RejectRole)
    box.open()
