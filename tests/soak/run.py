"""One soak run, and what went wrong in it."""

import mmap
import multiprocessing
import sys
import traceback
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QFileDialog

from santa_maria_burgundy.storage.settings import Settings
from santa_maria_burgundy.ui.base.i18n import use_language
from santa_maria_burgundy.ui.shell.app import application
from santa_maria_burgundy.ui.shell.window import MainWindow
from tests.soak.fidget import Fidget

_WARM_UP_EVENTS = 1000
_MOST_GROWTH_MB = 50
_MOST_FAULTS = 10


@dataclass
class Report:
    done: Counter
    growth_mb: float = 0.0
    """The most that resident memory stood above its level after the warm-up."""
    faults: list[str] = field(default_factory=list)


def _resident_mb():
    """Linux only. Elsewhere no growth is seen."""
    figures = Path("/proc/self/statm")
    return (
        int(figures.read_text("utf-8").split()[1]) * mmap.PAGESIZE / 1e6
        if figures.exists()
        else 0.0
    )


def soak(game, events, seed, tell=lambda line: None, kind=Fidget):
    app, others = application(), set(multiprocessing.active_children())
    window = MainWindow(Settings(animation=0.05, language="en"))
    user = kind(window, game, seed)
    report, baselines, told = Report(user.done), {}, 0

    def note_fault(*error):
        report.faults.append(f"event {user.events}: {''.join(traceback.format_exception(*error))}")
        tell(report.faults[-1])

    with (
        patch.object(sys, "excepthook", note_fault),
        patch.object(QFileDialog, "getOpenFileName", lambda *_: (str(user.file), "")),
    ):
        user.sit_down()
        while user.events < events and len(report.faults) < _MOST_FAULTS:
            try:
                user.act()
            except Exception:
                note_fault(*sys.exc_info())
                user.new_game()
            app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            if user.events >= _WARM_UP_EVENTS:
                # A larger window rightly takes more, so each size has its own baseline.
                baseline = baselines.setdefault(window.size().toTuple(), _resident_mb())
                report.growth_mb = max(report.growth_mb, _resident_mb() - baseline)
            if user.events // 1000 > told:
                told = user.events // 1000
                tell(f"{user.events} events, {_resident_mb():.0f} MB")
        user.quit()
    if window.isVisible():
        report.faults.append("the window did not close")
    if left := set(multiprocessing.active_children()) - others:
        report.faults.append(f"processes left: {len(left)}")
    if report.growth_mb >= _MOST_GROWTH_MB:
        report.faults.append(f"memory grew by {report.growth_mb:.0f} MB")
    window.deleteLater()
    app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    use_language("en")
    return report
