"""What macOS does differently, simulated in a process that starts Qt as the program does."""

import subprocess
import sys
from pathlib import Path

from santa_maria_burgundy.storage.records import write_record
from tests.ui.records import fresh

_FROM_THE_FINDER = """
import sys
from PySide6.QtGui import QFileOpenEvent
from santa_maria_burgundy.ui.shell.app import application, open_window

def double_click(path):
    app.sendEvent(app, QFileOpenEvent(path))
    app.processEvents()

app = application()
double_click(sys.argv[1])
window = open_window(None)
print(window.table.game.record.game.id)
double_click(sys.argv[2])
print(window.table.game.record.game.id)
window.close()
"""

_TAB_STOPS_AT_TEXT_ONLY = """
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication
from santa_maria_burgundy.storage.settings import Settings
from santa_maria_burgundy.ui.shell.app import application
from santa_maria_burgundy.ui.shell.window import MainWindow
from tests.ui.access.tour import under_way

QApplication([]).styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
app, window = application(), MainWindow(Settings(animation=0))
window.show()
window.play(under_way())
app.processEvents()
table, stops = window.table, set()
for _ in range(20):
    window.focusNextChild()
    stops.add(window.focusWidget())
print({table.header.menu_button, table.hint_button, table.side.tabs.tabBar()} <= stops)
window.close()
"""


def printed_by(program, *arguments):
    command = [sys.executable, "-c", program, *arguments]
    return subprocess.check_output(command, cwd=Path(__file__).parents[3], text=True).split()


def test_a_file_from_the_finder_opens_at_the_start_and_later(tmp_path):
    games = ["burgundy", "santa-maria"]
    for game in games:
        write_record(fresh(game=game), tmp_path / f"{game}.json")
    assert printed_by(_FROM_THE_FINDER, *(tmp_path / f"{game}.json" for game in games)) == games


def test_tab_reaches_buttons_and_tabs_where_the_system_would_skip_them():
    assert printed_by(_TAB_STOPS_AT_TEXT_ONLY) == ["True"]
