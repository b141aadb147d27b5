"""How fast the window starts, and how smoothly it follows the pointer and plays animations."""

import math
import multiprocessing
import os
import runpy
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from multiprocessing.connection import Connection
from statistics import median
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from santa_maria_burgundy.ai.bot import ask
from santa_maria_burgundy.ai.levels import bot_names, make_bot
from santa_maria_burgundy.ai.requests import BotMoves
from santa_maria_burgundy.core.game import Game
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.registry import GAME_IDS, get_game
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.lab.arena_stats import percentile_95
from santa_maria_burgundy.lab.history_benchmark import measure_history
from santa_maria_burgundy.play.record import Record, Seat, new_record
from santa_maria_burgundy.play.tree import steps_of
from santa_maria_burgundy.storage.folders import HOME_VARIABLE
from santa_maria_burgundy.storage.settings import Settings
from santa_maria_burgundy.ui.features.table.live import LiveScreen
from santa_maria_burgundy.ui.model.bot_process import BotProcess
from santa_maria_burgundy.ui.model.frontend import get_frontend
from santa_maria_burgundy.ui.parts.table import TableScreen
from santa_maria_burgundy.ui.shell.app import application, has_display
from santa_maria_burgundy.ui.shell.window import MainWindow

_SIZE = (1920, 1080)
_FRAME_SECONDS = 1 / 60
_FRAMES_A_LAP = 150
_MOMENTS = 3


def measure_window(launches: int = 5, frames: int = 400, games: int = 5000) -> dict[str, float]:
    """`frames` is the most that a drag or an animation lasts. The worst game and drag count.

    The screens are opened as often as the program is launched, with `games` finished games.
    """
    with _temporary_home():
        startup = median(_startup_seconds() for _ in range(launches))
        application(offscreen=not has_display())
        played = [_bots_game(get_game(game_id)) for game_id in GAME_IDS]
        drags = [_frame_seconds(each, frames) for game in played for each in _situations(game)]
        shows = [_ceremony_seconds(game, frames) for game in played]
    with _temporary_home():
        screens = measure_history(games, launches)
    return {
        "startup_seconds": startup,
        "frame_ms_p95": 1000 * max(map(percentile_95, drags)),
        "animation_frame_ms_p95": 1000 * max(map(percentile_95, shows)),
        "history_games": games,
    } | screens


@contextmanager
def _temporary_home() -> Iterator[None]:
    before = os.environ.get(HOME_VARIABLE)
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ[HOME_VARIABLE] = folder
        try:
            yield
        finally:
            del os.environ[HOME_VARIABLE]
            if before is not None:
                os.environ[HOME_VARIABLE] = before


def _startup_seconds() -> float:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_start_until_painted, args=(theirs,), daemon=True)
    started = time.perf_counter()
    process.start()
    theirs.close()
    ours.recv()
    seconds = time.perf_counter() - started
    process.join()
    return seconds


def _start_until_painted(connection: Connection) -> None:
    """Run the program as a player does, and report when its first screen has been painted."""
    if not has_display():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = application()

    def report() -> None:
        (window,) = (each for each in app.topLevelWidgets() if isinstance(each, MainWindow))
        QTest.qWaitForWindowExposed(window)
        app.processEvents()
        connection.send(True)
        app.exit()

    QTimer.singleShot(0, report)
    del sys.argv[1:]
    runpy.run_module("santa_maria_burgundy", run_name="__main__")


def _bots_game(game: Game) -> Record:
    names, seats = bot_names(game.id), game.seat_counts[-1]
    bots = [Seat(f"Bot {seat + 1}", names[-1]) for seat in range(seats)]
    record = new_record(game, game.setup([None] * seats), bots, seed=1)
    bot = make_bot(game.id, "normal" if "normal" in names else names[-1])
    state, rng = record.state(), Rng(1, "bench")
    moves: list[Move] = []
    while not state.over:
        for move in ask(bot, state, rng):
            moves.append(move)
            state.advance(move)
    return replace(record, moves=tuple(moves))


def _situations(record: Record) -> list[Record]:
    """One position twice: with the person to move, and with every bot to move before them."""
    moves, steps = record.moves, steps_of(record.state(0), record.moves)
    movers = [step.seat for step in steps]
    choices = [len(step.before.legal_moves()) for step in steps]
    busiest = max(range(len(moves) * 2 // 5, len(moves) * 3 // 5), key=choices.__getitem__)
    record = replace(record, moves=tuple(moves[:busiest]))
    order = list(dict.fromkeys(movers[busiest:]))
    return [record.with_bot(order[0], None), record.with_bot(order[-1], None)]


class _Paints(QObject):
    count = 0

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self.count += event.type() == QEvent.Type.Paint
        return False


@contextmanager
def _timed_table(
    record: Record,
) -> Iterator[tuple[LiveScreen, Callable[[Callable[[], object]], float]]]:
    """With a function that does something, paints, and returns the seconds that both took.

    Events are only handled inside frames, so the bots' moves and all animation are timed too.
    """
    window = MainWindow(Settings())
    window.setFixedSize(*_SIZE)
    table = window.show_record(record)
    window.show()
    QTest.qWaitForWindowExposed(window)
    table.view.fit()
    paints = _Paints(window)
    table.view.viewport().installEventFilter(paints)

    def frame(act: Callable[[], object]) -> float:
        started, painted = time.perf_counter(), paints.count
        act()
        # A scene passes a change on in steps. A piece out of sight causes no paint.
        for _ in range(4):
            if paints.count == painted:
                QApplication.processEvents()
        seconds = time.perf_counter() - started
        time.sleep(max(0.0, _FRAME_SECONDS - seconds))
        return seconds

    try:
        with _thinking_bot(record, window):
            yield table, frame
    finally:
        window.close()
        QTest.mouseRelease(window.windowHandle(), Qt.MouseButton.LeftButton)
        window.deleteLater()


def _frame_seconds(record: Record, frames: int) -> list[float]:
    times: list[float] = []
    dragged = 0
    with _timed_table(record) as (table, frame):
        own_turn = table.game.awaits_person
        table.start()
        while len(times) < frames and table.game.awaits_person == own_turn:
            times.append(frame(lambda: _drag_on(table, len(times))))
            dragged += table.scene.carried is not None
    # A press that only dismisses a summary lifts nothing, and the next frame tries again.
    if 2 * dragged < len(times):
        raise RuntimeError(f"a piece was held in only {dragged} of {len(times)} frames")
    return times


def _ceremony_seconds(record: Record, frames: int) -> list[float]:
    """Of a game's largest scorings, and of the first close of a phase or year."""
    steps = steps_of(record.state(0), record.moves)[:-1]
    chapter = get_frontend(record.game.id).chapter
    late = range(len(steps) // 10, len(steps))
    closing = next(n for n in late if chapter(steps[n].before) != chapter(steps[n].after))
    gains = [step.after.score(step.seat) - step.before.score(step.seat) for step in steps]
    moments = [closing, *sorted(late, key=gains.__getitem__)[-_MOMENTS:]]
    opening = replace(record, moves=record.moves[: len(steps)])
    for seat in range(len(record.seats)):  # So that each scoring is on the large board.
        opening = opening.with_bot(seat, None)
    times: list[float] = []
    with _timed_table(opening) as (table, frame):
        line, card = table.game.position.line(), table.director.card
        for number in moments:
            table.model.go_to(line[number])
            table.scene.animator.finish_all()
            QApplication.processEvents()
            enough = len(times) + frames
            times.append(frame(partial(table.model.go_to, line[number + 1], as_a_move=True)))
            while table.director.busy and len(times) < enough:
                times.append(frame(card.dismissed.emit if card.isVisible() else bool))
    return times


@contextmanager
def _thinking_bot(record: Record, parent: QObject) -> Iterator[None]:
    """The table's own bots mostly wait for their moves to be shown; this one never rests."""
    bot, answers = BotProcess(parent), []

    def think(answer: object = None) -> None:
        answers.append(answer)
        bot.ask(BotMoves(record, bot_names(record.game.id)[-1]), think)

    think()
    try:
        while len(answers) < 2:
            if not bot.thinking:
                raise RuntimeError("the bots' process has failed")
            QTest.qWait(10)
        yield
    finally:
        bot.stop()


def _drag_on(table: TableScreen, frame: int) -> None:
    """Move the pointer along a figure of eight, first lifting a piece if none is held."""
    window, view, presenter = table.window(), table.view, table.model.presenter
    handle, left = window.windowHandle(), Qt.MouseButton.LeftButton
    if table.scene.carried is None:
        # The last piece with a grip is the player's own, which no bot takes away.
        gripped = [key for key in reversed(presenter.spots) if presenter.spots[key].grip]
        sources = presenter.gestures.sources or gripped
        source = max(sources, key=lambda key: len(presenter.gestures.targets(key)))
        start = view.mapTo(window, view.pixels_of(source).center())
        if frame:
            QTest.mouseRelease(handle, left, pos=start)
        QTest.mousePress(handle, left, pos=start)
    angle = 2 * math.pi * frame / _FRAMES_A_LAP
    x, y = 0.4 + 0.35 * math.sin(angle), 0.5 + 0.4 * math.sin(2 * angle)
    QTest.mouseMove(
        handle, view.mapTo(window, QPoint(round(x * view.width()), round(y * view.height())))
    )
