"""The models keep Qt's contract, and the table is really their view."""

import pytest
from PySide6.QtCore import QAbstractItemModel, QtMsgType, qInstallMessageHandler
from PySide6.QtTest import QAbstractItemModelTester
from PySide6.QtWidgets import QAbstractItemView

from santa_maria_burgundy.coach.candidates import Candidate
from santa_maria_burgundy.core.registry import GAME_IDS
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.ui.base.pieces import Blank, Piece, Sprite
from santa_maria_burgundy.ui.model.game import GameModel, Role
from santa_maria_burgundy.ui.parts.reference import ReferenceDialog
from tests.storage.history.games import finished, keep
from tests.storage.reviews.made_up import reviewed
from tests.storage.samples import sample
from tests.ui.looking import lines
from tests.ui.records import fresh, random_move, with_moves
from tests.ui.review.reviewing import review_finished
from tests.ui.test_history import open_history


@pytest.fixture
def check():
    """Sets Qt's own tester on a model, and on each change that it then goes through."""
    complaints, testers = [], []

    def listen(kind, context, words):
        if context.category == "qt.modeltest" and kind != QtMsgType.QtDebugMsg:
            complaints.append(words)

    def watch(*models):
        mode = QAbstractItemModelTester.FailureReportingMode.Warning
        testers.extend(QAbstractItemModelTester(model, mode, model) for model in models)

    usual = qInstallMessageHandler(listen)
    yield watch
    qInstallMessageHandler(usual)
    assert testers and not complaints


def ours(widget):
    models = (view.model() for view in widget.findChildren(QAbstractItemView))
    return {model for model in models if type(model).__module__.startswith("santa_maria")}


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_tables_models_through_play_undo_and_a_hint(launch, check, game):
    user = launch(fresh(game=game))
    table, rng = user.table, Rng(1)
    table.autoplay.stop()
    check(table.log, table.scores, table.hints)
    for _ in range(12):
        table.model.play([random_move(user.state, rng)])
    check(table.model)
    while not table.game.awaits_person:
        table.model.play([table.game.position.forced])
    table.hints.ask()
    table.hints.show_plans([Candidate((move,), 0.0) for move in user.state.legal_moves()[:3]])
    table.model.play([random_move(user.state, rng)])
    table.model.undo()
    assert table.model.stack.index() == len(user.moves) < table.model.stack.count()


def test_every_other_model(launch, check):
    record = finished(sample())
    keep(record)
    reviewed(record, {4: 5.0, 9: 2.0})
    launch(fresh()).play("start at 18")
    user = launch()
    found = set()

    def check_all_in(widget):
        check(*ours(widget))
        found.update(type(model).__name__ for model in ours(widget))

    check_all_in(user.window.current)
    check_all_in(open_history(user))
    user.window.show_rules()
    dialog = user.window.findChild(ReferenceDialog)
    check_all_in(dialog)
    dialog.close()
    user.window.reopen(record)
    check_all_in(user.window.current)
    screen = review_finished(user)
    check_all_in(screen)
    for row in screen.overview.rows:
        row.toggle()
    screen.reviewer.go_to(3)
    screen.plans.own.click()
    user.wait_for_layout()
    check_all_in(user.table)
    for pick in (0, -1):
        user.follow(user.routes()[pick])
        user.undo()
    user.redo()
    user.table.move_panel.promote.click()
    user.table.move_panel.delete.click()
    user.window.positions.edit(with_moves(fresh(), "start at 18", "start at 18"), print)
    draft = user.window.current.model
    check(draft)
    found.add(type(draft).__name__)
    draft.offer(draft.presenter.gestures.all[-1].moves)
    assert draft.stack.count() == 1
    draft.stack.undo()
    elsewhere = {"GameModel", "HintModel", "RowsModel"}
    assert found == set(model_names(QAbstractItemModel)) - elsewhere


def model_names(kind):
    for each in kind.__subclasses__():
        if each.__module__.startswith("santa_maria"):
            yield each.__name__
        yield from model_names(each)


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_scene_shows_the_models_rows_after_every_change(launch, game):
    user = launch(fresh(None, None, None, game=game))
    model, rng = user.table.model, Rng(2)
    user.table.autoplay.stop()
    for number in range(40):
        model.undo() if number % 7 == 6 else model.play([random_move(user.state, rng)])
        rows = [model.data(model.index(row), Role.PIECE) for row in range(model.rowCount())]
        assert [(p, p.key) for p in rows] == [(p, p.key) for p in user.presenter.pieces]
        drawn = [shown.piece.rect for shown in user.table.scene.table.shown]
        assert drawn == [piece.rect for piece in rows if not isinstance(piece.look, Blank)]


def test_the_scene_draws_whatever_the_piece_role_gives(launch, monkeypatch):
    look, data = Sprite("common/check"), GameModel.data

    def disguised(model, index, role=0):
        found = data(model, index, role)
        return Piece(look, found.rect, key=found.key) if role == Role.PIECE else found

    monkeypatch.setattr(GameModel, "data", disguised)
    assert {shown.piece.look for shown in launch(fresh()).table.scene.table.shown} == {look}


def test_a_move_changes_few_rows_and_the_log_follows_the_undo_stack(launch):
    user = launch(with_moves(fresh(), "start at 18", "start at 18"))
    model, touched = user.table.model, []
    model.rowsInserted.connect(lambda _, first, last: touched.extend(range(first, last + 1)))
    before = lines(user.table.log)
    user.play(next(move for move in user.state.legal_moves() if move.kind == "workers"))
    assert len(touched) < model.rowCount() / 4 and model.stack.index() == 3
    assert len(lines(user.table.log)) == len(before) + 1
    user.undo()
    assert lines(user.table.log) == before and model.stack.index() == 2
