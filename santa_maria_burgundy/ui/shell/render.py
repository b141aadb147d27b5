"""Saves a picture of the real window, with no display."""

from pathlib import Path

from PySide6.QtCore import QBuffer

from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.storage.files import write_bytes
from santa_maria_burgundy.storage.settings import Settings
from santa_maria_burgundy.ui.base.i18n import use_language
from santa_maria_burgundy.ui.shell.app import application
from santa_maria_burgundy.ui.shell.window import MainWindow


def render_png(record: Record, size: tuple[int, int], language: str, output: Path) -> None:
    app = application(offscreen=True)
    use_language(language)
    window = MainWindow(Settings(animation=0))
    window.setMinimumSize(0, 0)
    window.setFixedSize(*size)
    table = window.show_record(record)
    window.show()
    app.processEvents()
    table.view.fit()
    app.processEvents()
    png = QBuffer()
    window.grab().save(png, "PNG")
    window.hide()  # Closing would write the player's settings.
    window.deleteLater()
    write_bytes(output, bytes(png.data().data()))
