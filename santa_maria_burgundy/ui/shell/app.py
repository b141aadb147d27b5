"""Starts Qt and the window."""

import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.storage.files import remove_old_drafts
from santa_maria_burgundy.storage.folders import data_dir
from santa_maria_burgundy.storage.settings import load_settings
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.i18n import tr, use_language
from santa_maria_burgundy.ui.base.pieces import Sprite
from santa_maria_burgundy.ui.base.sprites import icon
from santa_maria_burgundy.ui.base.widgets import tell
from santa_maria_burgundy.ui.parts.unusable_files import unusable_profiles, unusable_settings
from santa_maria_burgundy.ui.shell.file_opening import Application
from santa_maria_burgundy.ui.shell.speaker import speaker_on
from santa_maria_burgundy.ui.shell.unexpected import SafetyNet, tell_of_failed_start
from santa_maria_burgundy.ui.shell.window import MainWindow


def has_display() -> bool:
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform != "linux" or any(os.environ.get(name) for name in names)


def application(offscreen: bool = False) -> QApplication:
    """The one application, made and themed on first use."""
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        app = Application(["santa-maria-burgundy", *(["-platform", "offscreen"] * offscreen)])
    if not app.property("themed"):
        app.setProperty("themed", True)
        theme.darken_stems_for(app.devicePixelRatio())
        app.setStyle("Fusion")
        # Or on macOS, Tab would stop only at text fields and lists.
        app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        app.setPalette(theme.widget_palette())
        theme.load_fonts()
        app.setApplicationName("santa-maria-burgundy")
        app.setDesktopFileName("santa-maria-burgundy")  # By which Wayland finds the icon.
        app.setWindowIcon(icon(Sprite("common/app-icon")))
    return app


def open_window(record_path: Path | None) -> MainWindow:
    remove_old_drafts(data_dir())
    notices = unusable_settings() + unusable_profiles()
    window = MainWindow(load_settings())
    window.show_home()
    window.show_as_last_time()
    if notices:
        tell(window, tr("This file cannot be used"), "\n\n".join(notices))
    if record_path is not None:
        window.open_file(record_path)
    if isinstance(app := QApplication.instance(), Application):
        app.files.open_with(window.open_file)
    return window


def run(record_path: Path | None) -> int:
    if not has_display():
        raise BadInput("there is no display to open the window on")
    # Qt's loop would sit on Ctrl+C. Every move is already saved, so stopping dead loses nothing.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app = application()
    use_language(load_settings().language)
    try:
        window = open_window(record_path)
    except Exception as error:
        tell_of_failed_start(error)
        return 1
    with SafetyNet(window).spread(), speaker_on():
        status = app.exec()
    window.deleteLater()
    return status
