"""Tours the window on the desktop that Qt was started with, and prints what does not fit.

Qt takes its screens and scale factor once in a process, so the tests run this as a program.
"""

import json
import sys
from pathlib import Path

from PySide6.QtCore import QPoint, QRect
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QComboBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QToolTip,
)

from santa_maria_burgundy.storage.settings import Settings
from santa_maria_burgundy.ui.base.i18n import use_language
from santa_maria_burgundy.ui.base.widgets import plain_tip, tell
from santa_maria_burgundy.ui.model import comparison
from santa_maria_burgundy.ui.shell.app import application
from santa_maria_burgundy.ui.shell.window import MainWindow
from tests.ui.access.test_every_screen import clipped, shown
from tests.ui.access.tour import dialogs, screens, settle
from tests.ui.driver import Driver

_REST_MS = 400


def off_the_desktop(top):
    def place(widget):
        return QRect(widget.mapToGlobal(QPoint()), widget.size())

    window = top.window()
    found = [] if window.screen().availableGeometry().contains(window.frameGeometry()) else [window]
    scrolled = {each for area in shown(top, QAbstractScrollArea) for each in shown(area.viewport())}
    for kind in (QAbstractButton, QLabel, QLineEdit, QComboBox, QAbstractScrollArea):
        controls = (each for each in shown(top, kind) if each not in scrolled)
        found += [each for each in controls if not place(window).contains(place(each))]
    return found


def faults_of(top):
    need = top.minimumSizeHint()
    squeezed = [f"needs {need}, has {top.size()}"] * (need.boundedTo(top.size()) != need)
    return off_the_desktop(top) + clipped(top) + squeezed


def pop_ups(user):
    window = user.window
    menu = user.table.header.menu_button.menu()
    menu.popup(window.geometry().center())
    yield "menu", menu
    menu.hide()
    settle(user)
    QTest.qWait(100)  # The focus returns to the window, which would put the tip away.
    QToolTip.showText(window.geometry().center(), plain_tip("W" * 200 + " word" * 60), window)
    yield "tooltip", next(w for w in application().topLevelWidgets() if w.inherits("QTipLabel"))
    QToolTip.hideText()
    box = tell(window, "Title", "W" * 200 + " word" * 60, "Go on")
    yield "message", box
    box.close()
    files = QFileDialog(window, options=QFileDialog.Option.DontUseNativeDialog)
    files.open()
    yield "files", files
    files.close()
    window.show_new_game("burgundy")
    settle(user)
    chooser = max(shown(window, QComboBox), key=QComboBox.count)
    chooser.showPopup()
    yield "list", chooser.view().window()
    chooser.hidePopup()


def tour(user, look):
    for name in screens(user):
        look(name, user.window.current, faults_of)
    for name, dialog in dialogs(user):
        look(name, dialog, faults_of)
    for name, pop_up in pop_ups(user):
        settle(user)
        look(name, pop_up, off_the_desktop)


def main(language, text_size, pictures=""):
    app, faults = application(), {}
    comparison.LEVEL = "random"
    use_language(language)
    window = MainWindow(Settings(animation=0, language=language, text_size=float(text_size)))
    window.show_home()
    window.show_as_last_time()
    if len(app.screens()) > 1:
        QTest.qWait(_REST_MS)
        window.move(app.screens()[1].geometry().topLeft())
        window.windowHandle().setScreen(app.screens()[1])
    QTest.qWait(_REST_MS)

    def look(name, top, check):
        faults[name] = [str(each) for each in check(top)]
        if pictures:
            QTest.qWait(_REST_MS // 2)
            window.screen().grabWindow(0).save(str(Path(pictures, f"{name}.png")))

    tour(Driver(window), look)
    window.close()
    print(json.dumps({"screen": window.screen().name(), "faults": faults}))


if __name__ == "__main__":
    main(*sys.argv[1:])
