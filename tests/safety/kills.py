"""Kills a process that plays through the window's table, and checks what is left on disk.

python -m tests.safety.kills 200
"""

import multiprocessing
import os
import random
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing, suppress
from dataclasses import replace
from functools import cache

from PySide6.QtCore import QTimer

from santa_maria_burgundy.core.registry import GAME_IDS
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.play.record import Meta
from santa_maria_burgundy.storage.folders import HOME_VARIABLE, data_dir
from santa_maria_burgundy.storage.history.database import History
from santa_maria_burgundy.storage.history.results import result_path
from santa_maria_burgundy.storage.records import read_record
from santa_maria_burgundy.storage.saves import autosave, finished_path, save_path, unfinished_games
from santa_maria_burgundy.storage.settings import Settings
from santa_maria_burgundy.ui.features.table.live import LiveScreen
from santa_maria_burgundy.ui.model.profile_results import ProfileResults
from santa_maria_burgundy.ui.shell.app import application
from tests.ui.records import fresh, random_move

INDEXED = "indexed"
MOVES_AHEAD = 8


@cache
def whole_game(game_id, seed):
    record = fresh(game=game_id, seed=seed)
    state, rng, moves = record.state(), Rng(seed), []
    while not state.over:
        moves.append(state.automatic() or random_move(state, rng))
        state.apply(moves[-1])
    return replace(record, moves=tuple(moves))


def play(home, path, notations, pipe):
    """The victim. It reports how many moves the table would be showing."""
    os.environ[HOME_VARIABLE] = home
    app = application(offscreen=True)
    table = LiveScreen(read_record(path), [])
    table.use_settings(Settings(animation=0))
    game = table.game

    def go_on():
        if game.finished:
            ProfileResults(app).refresh()
            pipe.send(INDEXED)
        elif game.awaits_person:
            table.model.offer([game.state.parse(notations[game.position.depth])])

    def report(_):
        pipe.send(game.position.depth)
        QTimer.singleShot(0, go_on)

    table.model.changed.connect(report)
    table.start()
    report(None)
    app.exec()


def play_and_kill(game, start, shown, seconds):
    """Kills that long after `shown` moves were reported, or with None once the game is indexed.

    Gives the most moves reported, and the time that passed.
    """
    autosave(replace(game, moves=game.moves[:start]), finished=False)
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([application.__module__, ProfileResults.__module__])
    ours, theirs = context.Pipe(duplex=False)
    arguments = (str(data_dir()), save_path(game), [str(move) for move in game.moves], theirs)
    victim = context.Process(target=play, args=arguments)
    victim.start()
    theirs.close()
    reports = []

    def wait_for(report):
        while report not in reports:
            assert ours.poll(60), "the game has stalled"
            reports.append(ours.recv())

    try:
        wait_for(shown)
        began = time.monotonic()
        wait_for(INDEXED) if seconds is None else time.sleep(seconds)
        passed = time.monotonic() - began
    finally:
        victim.kill()
        victim.join()
    with suppress(EOFError), ours:
        while True:
            reports.append(ours.recv())
    return max(report for report in reports if report != INDEXED), passed


def moment_of(game):
    """Where the kill struck, by what it left."""
    if drafts := list(data_dir().glob("*/.*.tmp")):
        drafts[0].unlink()
        return "while a save was being written"
    if finished_path(game).exists():
        with closing(History()) as history:
            indexed = finished_path(game).name in history.files()
        return "finished and indexed" if indexed else "finished, but not yet indexed"
    ended = read_record(save_path(game)).moves == game.moves
    return "finished, but not yet moved" if ended else "between saves"


def check(game, shown):
    """As the next start finds it: either on the home screen or in the history, once."""
    listed = unfinished_games()
    assert not [saved.error for saved in listed if saved.error]
    with closing(History()) as history:
        assert not history.add(history.lacking()) and not history.take_set_aside()
        indexed = [
            path for path in map(result_path, history.results()) if path == finished_path(game)
        ]
    (found,) = [saved.record for saved in listed] + [read_record(path) for path in indexed]
    assert found.meta.id == game.meta.id
    assert found.moves in (game.moves[:shown], game.moves[: shown + 1])
    assert bool(indexed) == (found.moves == game.moves)
    save_path(game).unlink(missing_ok=True)


def run(kills, seed=0):
    """Every other kill is aimed at the last move. A first game measures how long things take."""
    rng, moments = random.Random(seed), Counter()
    game = whole_game(GAME_IDS[0], 0)
    last = len(game.moves) - 1
    _, playing = play_and_kill(game, last - MOVES_AHEAD, last - MOVES_AHEAD, None)
    _, ending = play_and_kill(replace(game, meta=Meta()), last - 2, last, None)
    for number in range(kills):
        game = replace(whole_game(rng.choice(GAME_IDS), rng.randrange(4)), meta=Meta())
        last = len(game.moves) - 1
        if number % 2:
            shown, _ = play_and_kill(game, last - 2, last, ending * rng.random() ** 2)
        else:
            start = rng.randrange(last)
            shown, _ = play_and_kill(game, start, start, playing * rng.random())
        moments[moment_of(game)] += 1
        check(game, shown)
    return moments


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ[HOME_VARIABLE] = folder
        for moment, count in run(int(sys.argv[1])).most_common():
            print(f"{count:4} {moment}")
    print("No move that had been shown was lost.")
