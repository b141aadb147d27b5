"""Starting as on Windows: without a console, or with one that knows no Chinese."""

import io
import sys

from santa_maria_burgundy.cli.main import main, windowed
from santa_maria_burgundy.ui.shell import app


def test_a_progress_bar_needs_no_console(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(["arena", "--game=burgundy", "--bots=random,random", "--games=1"]) == 0
    sys.stdout.close()
    sys.stderr.close()


def test_an_error_is_spelled_out_in_an_old_code_page(monkeypatch):
    console = io.TextIOWrapper(io.BytesIO(), "cp437")
    monkeypatch.setattr(sys, "stderr", console)
    assert main(["replay", "棋.json"]) == 2
    assert rb"\u68cb.json" in console.buffer.getvalue()


def test_the_launcher_leaves_a_bad_file_for_the_window_to_report(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(app, "run", opened.append)
    assert windowed([str(tmp_path / "missing.json")]) == 0
    assert opened == [tmp_path / "missing.json"]
