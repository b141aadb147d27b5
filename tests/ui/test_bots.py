"""The window and the bots' process."""

import multiprocessing
import os
import signal
import sys
import time
from functools import partial

import pytest
from PySide6.QtTest import QTest

from santa_maria_burgundy.storage.records import read_record, write_record
from santa_maria_burgundy.storage.saves import save_path
from santa_maria_burgundy.ui.features.table.stand_ins import StandInDialog
from santa_maria_burgundy.ui.games.burgundy.spots import DIE, HIRE
from tests.ui.driver import wait_until
from tests.ui.records import fresh, with_moves

needs_signals = pytest.mark.skipif(os.name == "nt", reason="a process cannot be paused here")


def against(bot="normal", **kinds):
    return with_moves(fresh(None, bot, **kinds), "start at 18", "start at 18")


def take_a_turn(user):
    while user.state.mover == 0 and user.table.game.awaits_person:
        user.play(next(move for move in user.state.legal_moves() if move.kind in "workers end"))
    wait_until(lambda: user.state.mover != 0 or user.table.game.awaits_person)


def stuck_in_thought(user):
    """Play on until the bot has a question that it is kept from answering."""
    take_a_turn(user)
    user.settle()
    bots = user.table.autoplay.bots
    process = bots.process
    os.kill(process.pid, signal.SIGSTOP)
    take_a_turn(user)
    QTest.qWait(30)
    assert bots.thinking
    return process


@needs_signals
def test_undo_while_a_bot_thinks(launch):
    user = launch(against())
    process = stuck_in_thought(user)
    user.undo()
    moves = user.moves
    QTest.qWait(50)
    assert not process.is_alive()
    assert user.moves == moves and user.presenter.view.playable
    take_a_turn(user)
    user.settle()
    assert user.state.round == 2 and not user.table.alert.isVisible()


@needs_signals
@pytest.mark.parametrize("leaving", ["open", "quit"])
def test_leaving_while_a_bot_thinks(launch, tmp_path, leaving):
    others = set(multiprocessing.active_children())
    user = launch(against())
    stuck_in_thought(user)
    left = user.record
    if leaving == "open":
        write_record(fresh(), tmp_path / "other.json")
        user.window.open_file(tmp_path / "other.json")
    else:
        user.window.close()
    QTest.qWait(50)
    assert set(multiprocessing.active_children()) <= others
    assert read_record(save_path(left)).moves == left.moves
    assert user.moves == [] if leaving == "open" else not user.window.isVisible()


@needs_signals
@pytest.mark.parametrize("fault", ["killed", "hung"])
def test_a_failed_bot_is_restarted(launch, fault):
    user = launch(against())
    process = stuck_in_thought(user)
    bots = user.table.autoplay.bots
    if fault == "killed":
        process.kill()
    else:
        bots.failed.connect(partial(setattr, bots, "patience_seconds", bots.patience_seconds))
        bots.patience_seconds = 0
    user.settle()
    assert user.state.round == 2 and not process.is_alive()
    assert user.table.trouble.text() == "Ben stopped answering and was restarted."


@needs_signals
def test_time_in_which_the_computer_slept_is_not_held_against_a_bot(launch):
    user = launch(against())
    process = stuck_in_thought(user)
    bots = user.table.autoplay.bots
    bots.patience_seconds = 1
    time.sleep(1.5)
    QTest.qWait(50)
    assert bots.thinking and bots.process is process and not user.table.alert.isVisible()


def test_a_bot_that_keeps_failing_gives_up_its_seat(launch):
    user = launch(fresh("normal", None))
    bots = user.table.autoplay.bots

    def kill_every_process():
        if bots.process is not None:
            bots.process.kill()
        return user.table.game.awaits_person

    wait_until(kill_every_process)
    assert user.table.trouble.text().startswith("Ann keeps failing")
    user.wait_for_layout()
    user.play("start at 6")
    assert user.state.mover == 1


def test_undo_between_a_bots_moves_drops_the_rest_of_its_plan(launch):
    user = launch(against(), animation=0.2)
    take_a_turn(user)
    played = len(user.moves)
    wait_until(lambda: len(user.moves) > played)
    user.undo()
    moves = user.moves
    QTest.qWait(400)
    assert user.moves == moves and len(moves) < played and user.presenter.view.playable


def test_search_and_undo_leave_the_dice_alone(launch):
    """The bot's thinking, done twice over, leads to the dice that the seed dealt."""
    user = launch(against(seed=7))
    dealt = fresh(seed=7).deal.rolls[1].dice[0]
    for _ in range(2):
        take_a_turn(user)
        user.settle()
        assert user.state.round == 1 and sorted(user.state.players[0].dice) == sorted(dealt)
        user.undo()
        assert user.state.round == 0 and user.routes()


@needs_signals
def test_a_piece_lifted_in_a_bots_turn_stays_in_the_hand_and_cannot_be_played(launch):
    user = launch(against())
    process = stuck_in_thought(user)
    goods = next(key for key, spot in user.presenter.spots.items() if key[0] == "held")
    moves = user.moves
    user.drag(goods, HIRE)
    assert user.moves == moves and "just now" in user.note
    user.lift(goods)
    os.kill(process.pid, signal.SIGCONT)
    user.settle()
    assert user.table.scene.carried.piece.key == goods
    user.release()
    user.drag((DIE, 0, 0), HIRE)
    assert user.moves[-1].startswith("workers") and len(user.state.players[0].dice) == 1


def test_a_record_cannot_make_the_window_run_its_code(launch, tmp_path, monkeypatch):
    witness = tmp_path / "was-run"
    (tmp_path / "stranger.py").write_text(f"open({str(witness)!r}, 'w').close()\n")
    monkeypatch.syspath_prepend(tmp_path)
    write_record(fresh("stranger:Bot", None), tmp_path / "game.json")
    user = launch()
    user.window.open_file(tmp_path / "game.json")
    user.push(user.table.findChild(StandInDialog).play)
    user.settle()
    assert len(user.moves) == 1 and not user.table.alert.isVisible()
    assert not witness.exists() and "stranger" not in sys.modules
