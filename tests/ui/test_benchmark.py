"""That `bench --window` measures something and leaves nothing behind; never how fast it is."""

import multiprocessing
import os

from santa_maria_burgundy.lab import window_benchmark as benchmark


def test_a_short_run(home, monkeypatch):
    monkeypatch.setattr(benchmark, "bot_names", lambda game_id: ("random",))
    others = set(multiprocessing.active_children())
    figures = benchmark.measure_window(launches=1, frames=5, games=20)
    assert figures.keys() >= {
        "startup_seconds",
        "frame_ms_p95",
        "animation_frame_ms_p95",
        "history_seconds",
    }
    assert min(figures.values()) > 0
    assert set(multiprocessing.active_children()) <= others
    assert os.environ["SANTA_MARIA_BURGUNDY_HOME"] == str(home) and not home.exists()
