"""A short soak, with an upset at most moves, and proof that it can fail."""

import pytest

from santa_maria_burgundy.core.registry import GAME_IDS
from santa_maria_burgundy.ui.kit.motion import Animator
from tests.soak.fidget import Fidget
from tests.soak.run import soak


class Jumpy(Fidget):
    """Hints and reviews are left to the long run: each starts processes."""

    upsets = (("undo", 3), ("language", 3), ("resize", 1), ("load", 1))
    share_upset = 0.6


class WithoutBots(Jumpy):
    tables = ((None, None),)


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_short_soak_finds_no_fault(qapp, game):
    report = soak(game, 300, 1, kind=Jumpy)
    assert report.faults == []
    assert report.done["checked moves"] and report.done["upsets in mid-drag"]


def test_an_exception_in_a_timer_is_a_fault(qapp, monkeypatch):
    monkeypatch.setattr(Animator, "_tick", lambda animator: (animator._timer.stop(), 1 / 0))
    monkeypatch.setattr(WithoutBots, "share_upset", 0)
    monkeypatch.setattr("tests.soak.run._MOST_FAULTS", 1)
    report = soak("burgundy", 100, 1, kind=WithoutBots)
    assert any("ZeroDivisionError" in fault for fault in report.faults)
