"""The analysis board, by mouse."""

import multiprocessing
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QToolButton

from santa_maria_burgundy.core.registry import GAME_IDS
from santa_maria_burgundy.play.record import Variation
from santa_maria_burgundy.storage.records import read_record
from santa_maria_burgundy.storage.saves import finished_path, save_path
from santa_maria_burgundy.ui.features.analysis.note_dialog import NoteDialog
from santa_maria_burgundy.ui.features.analysis.screen import AnalysisScreen
from tests.storage.history.games import finished, keep
from tests.storage.reviews.made_up import reviewed
from tests.storage.samples import sample
from tests.ui.driver import wait_until
from tests.ui.looking import badges, lines
from tests.ui.records import fresh, last_turn_but_one, with_moves
from tests.ui.review.reviewing import menu_entry, on_review, review_finished, use_menu
from tests.ui.review.test_screen import begun
from tests.ui.solo.playing import last_screen


def on_board(user):
    assert isinstance(user.window.current, AnalysisScreen)
    user.wait_for_layout()
    return user.table


def from_live_game(user):
    use_menu(user, "Analysis board")
    assert "assisted" in user.reply("Analyse")
    return on_board(user)


def by_its_button(user):
    buttons = user.table.findChildren(QToolButton)
    user.push(next(each for each in buttons if each.text() == "Analysis board"))
    return on_board(user)


def play_a_decision(user, pick=0):
    """Up to the turn's end or a reveal."""
    before = user.state
    while (user.state.mover, user.state.reveals) == (before.mover, before.reveals):
        routes = user.routes()
        ending = [route for route in routes if route.notations[-1] == "end"]
        user.follow(ending[0] if ending else routes[pick])
        wait_until(lambda: user.table.game.awaits_person or user.state.over)


def ranked(user):
    wait_until(lambda: user.table.candidates.complete, 120)
    return user.table.candidates.plans


def tick(user, box):
    user.push(box, QPoint(8, box.height() // 2))


@pytest.mark.parametrize("game", GAME_IDS)
def test_any_seat_is_played_by_hand_and_the_game_stays_as_it_was(launch, game):
    record = begun(None, "easy", game=game)
    user = launch(record)
    board = from_live_game(user)
    while user.state.mover == 0:
        play_a_decision(user)
    assert user.presenter.view.focus == 1 and user.routes(), "the bot's seat"
    play_a_decision(user)
    saved = read_record(save_path(record))
    assert saved.moves == record.moves and saved.meta.assisted == (0,)
    assert [list(map(str, each.moves)) for each in saved.variations] == [user.moves]
    assert any("Variation" in line for line in lines(board.move_panel.moves))

    user.push(board.as_played_button)
    assert board.game.end.follows(board.game.position) and not board.as_played.isEnabled()
    user.push(board.header.leave)
    user.wait_for_layout()
    assert (user.record.moves, user.record.meta.id) == (record.moves, record.meta.id)
    user.follow(user.routes()[-1])
    assert (
        read_record(save_path(record)).variations
        and len(list(save_path(record).parent.iterdir())) == 1
    )


def test_variations_are_promoted_annotated_and_deleted(launch):
    record = with_moves(fresh(), "start at 18")
    user = launch(record)
    board = from_live_game(user)
    panel = board.move_panel

    def saved():
        return [str(each.moves[-1]) for each in read_record(save_path(record)).variations]

    for cell in (2, 6):
        user.undo()
        user.play(f"start at {cell}")
    assert saved() == ["start at 2", "start at 6"] and len(lines(panel.moves)) == 3
    user.push(panel.promote)
    assert saved() == ["start at 6", "start at 2"] and not panel.promote.isEnabled()

    user.push_row(panel.list, 2)
    assert user.moves == ["start at 2"]
    user.push(panel.annotate)
    dialog = user.window.findChild(NoteDialog)
    dialog.editor.setPlainText("x" * 501)
    assert not dialog.keep.isEnabled()
    dialog.editor.clear()
    QTest.keyClicks(dialog.editor, "<i>corner</i>")
    user.push(dialog.keep)
    assert lines(panel.moves)[2].endswith("“<i>corner</i>”")
    assert read_record(save_path(record)).variations[1].notes == ((1, "<i>corner</i>"),)

    user.push(panel.delete)
    assert "notes" in user.reply("Delete") and saved() == ["start at 6"]
    user.push_row(panel.list, 0)
    assert not panel.delete.isEnabled(), "the game as played"
    user.push_row(panel.list, 1)
    user.push(panel.delete)
    assert saved() == [] and user.moves == []


def test_the_dice_are_the_games_or_others(launch):
    record = finished(sample())
    updated = read_record(keep(record)).meta.updated
    user = launch()
    user.window.reopen(record)
    user.push(last_screen(user).table)
    user.push(user.table.first)
    board = by_its_button(user)
    box = board.move_panel.other_luck
    assert not box.isChecked()
    user.push_row(board.move_panel.list, 0)
    user.play(str(record.moves[1]))
    assert board.game.end.follows(board.game.position) and not user.record.variations
    user.undo()
    tick(user, box)
    user.play(str(record.moves[1]))
    saved = read_record(finished_path(record))
    assert [index for index, _ in saved.variations[0].rolls] == [1]
    assert (saved.moves, saved.meta.updated) == (record.moves, updated)


def test_an_unfinished_game_does_not_show_its_dice_to_come_unasked(launch):
    assert from_live_game(launch(begun())).move_panel.other_luck.isChecked()


def test_a_strict_game_has_no_board_until_it_is_over(launch):
    assert not menu_entry(launch(begun(mode="strict")), "Analysis board").isEnabled()


def test_plans_are_ranked_an_own_one_is_added_and_both_are_rolled_out(launch):
    user = launch(last_turn_but_one())
    board, moves = from_live_game(user), user.moves
    plans, panel = ranked(user), board.plans
    assert [plan.loss for plan in plans] == sorted(plan.loss for plan in plans)
    assert badges(board.scene.advice)

    user.push(panel.own)
    user.play(f"workers die {user.state.players[user.state.mover].dice[0]}")
    user.click(("hire",))
    if user.moves != moves:
        user.click(next(r for r in user.routes() if r.notations == ("end",)).gesture.target)
    wait_until(lambda: user.moves == moves)
    (row,) = (row for row, plan in enumerate(ranked(user)) if plan.asked)
    user.push_row(panel.list, row)
    own = board.candidates.chosen
    assert "(Your plan)" in lines(board.candidates)[row] and own.loss > 0
    assert sum(bar.share for bar in panel.chart.bars) == pytest.approx(own.loss, abs=0.06)

    user.push(panel.deeper)
    wait_until(lambda: board.candidates.rolled)
    user.push(panel.deeper)
    assert "Played to the end" in lines(board.candidates)[row]
    assert not board.candidates.process.thinking


def test_what_follows_is_stepped_through_and_kept_only_on_request(launch):
    record = last_turn_but_one()
    user = launch(record)
    board = from_live_game(user)
    best = ranked(user)[0]
    user.push(board.plans.follows)
    assert user.moves == [*map(str, (*record.moves, *best.moves))]
    while board.redo.isEnabled():
        user.redo()
    assert user.state.over and user.moves[-len(best.line.moves) :] == list(best.line.moves)
    assert any("Expected line" in line for line in lines(board.move_panel.moves))
    assert not read_record(save_path(record)).variations
    user.push(board.move_panel.promote)
    assert len(read_record(save_path(record)).variations) == 1


def test_analysis_stops_while_it_is_hidden_and_its_process_is_kept(launch):
    others = set(multiprocessing.active_children())
    user = launch(begun())
    plans = from_live_game(user).candidates
    wait_until(lambda: plans.plans)
    process = plans.process.process
    user.window.showMinimized()
    wait_until(lambda: not plans.process.thinking)
    assert not plans.complete
    user.window.showNormal()
    wait_until(lambda: plans.process.thinking)
    user.undo()
    wait_until(lambda: plans.plans)
    assert plans.process.process is process
    for plan in plans.plans:
        user.table.game.position.after(plan.moves)  # No late news of the position before.
    user.window.close()
    assert set(multiprocessing.active_children()) <= others


def test_a_review_ranks_plans_at_a_well_played_decision_and_leads_to_the_board(launch):
    record = finished(sample())
    keep(record)
    last = len(reviewed(record, {})) - 2
    user = launch(record)
    review = review_finished(user)
    user.push(review.previous)
    user.push(review.previous)
    assert not review.candidates.plans
    user.push(review.tabs.tabBar(), review.tabs.tabBar().tabRect(1).center())
    assert len(ranked(user)) > 1 and any("(As played)" in each for each in lines(review.candidates))
    moves, process = user.moves, review.candidates.process.process
    board = by_its_button(user)
    assert user.moves == moves and board.candidates.process.process is process
    user.follow(next(r for r in user.routes() if r.gesture.moves[0] != record.moves[len(moves)]))
    user.push(board.header.leave)
    again = on_review(user)
    assert again.review.number == last and again.tabs.currentWidget() is again.plans
    assert user.record.variations == read_record(finished_path(record)).variations != ()


def test_the_board_works_by_keys(launch):
    opening = with_moves(fresh(), "start at 18")
    user = launch(
        replace(opening, variations=(Variation(with_moves(fresh(), "start at 2").moves),))
    )
    board = from_live_game(user)
    user.key(Qt.Key.Key_PageUp)
    assert user.moves == []
    user.key(Qt.Key.Key_PageDown)
    board.move_panel.list.setFocus()
    user.key(Qt.Key.Key_Down)
    assert user.moves == ["start at 2"]
    board.view.setFocus()
    user.key(Qt.Key.Key_G)
    user.key(Qt.Key.Key_PageDown)
    assert user.moves == ["start at 18"]


def test_a_finished_game_from_elsewhere_stays_out_of_the_history(launch, pick, tmp_path):
    record = finished(sample())
    reviewed(record, {})
    user = launch(record)
    review_finished(user).reviewer.go_to(0)
    board = by_its_button(user)
    user.follow(next(r for r in user.routes() if r.gesture.moves[0] != record.moves[0]))
    assert "not in your History" in board.trouble.text() and not finished_path(record).exists()
    pick(tmp_path / "mine.json")
    user.push(board.header.leave)
    user.reply("Save as…")
    wait_until(lambda: user.table is not board)
    assert len(read_record(tmp_path / "mine.json").variations) == 1
