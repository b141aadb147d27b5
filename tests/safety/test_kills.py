"""A crash loses at most the move in hand."""

import os
import sys
from contextlib import suppress
from dataclasses import replace

import pytest

from santa_maria_burgundy.storage.files import remove_old_drafts
from santa_maria_burgundy.storage.saves import autosave
from tests.safety import kills


@pytest.mark.skipif(sys.platform != "linux", reason="the victims are forked")
def test_kills_at_random_moments():
    assert kills.run(8).total() == 8


@pytest.mark.parametrize("steps_done", range(4))
def test_a_crash_at_each_step_of_finishing_leaves_the_game_once(monkeypatch, steps_done):
    """Some of these moments are too short for a kill to hit."""
    game = kills.whole_game("burgundy", 0)
    autosave(replace(game, moves=game.moves[:-1]), finished=False)
    steps = []

    def until_the_crash(change):
        def step(*arguments):
            steps.append(change)
            if len(steps) > steps_done:
                raise SystemExit
            change(*arguments)

        return step

    with monkeypatch.context() as patch, suppress(SystemExit):
        for name in ("replace", "unlink"):
            patch.setattr(os, name, until_the_crash(getattr(os, name)))
        autosave(game, finished=True)
    assert steps
    kills.check(game, len(game.moves) - 1)


def test_only_old_drafts_are_cleared_away(home):
    (home / "games").mkdir(parents=True)
    old, new, other = (home / "games" / f".{name}.tmp" for name in ("a" * 32, "b" * 32, "notes"))
    for path in (old, new, other):
        path.touch()
    for path in (old, other):
        os.utime(path, (1000, 1000))
    remove_old_drafts(home)
    assert set((home / "games").iterdir()) == {new, other}
