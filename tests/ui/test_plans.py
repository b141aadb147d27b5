"""A plan's numbered marks, and its demonstration."""

import pytest
from PySide6.QtCore import Qt

from santa_maria_burgundy.coach.candidates import Candidate
from santa_maria_burgundy.core.registry import GAME_IDS
from santa_maria_burgundy.play.decisions import decisions
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.pieces import Align, Group, Piece, label
from santa_maria_burgundy.ui.games.burgundy.spots import CELL, STORED
from santa_maria_burgundy.ui.kit.advice import badge
from santa_maria_burgundy.ui.kit.clearance import Clearance
from tests.ui.access.tour import open_review, show_plans, under_way
from tests.ui.burgundy.test_gestures import dealt as burgundy_dealt
from tests.ui.driver import wait_until
from tests.ui.looking import badges
from tests.ui.records import arranged
from tests.ui.santa_maria.tables import dealt

PLAN = ("place ship at 19 die 5", "load 1", "workers die 3", "end")


def hinted(user, *notations):
    """A made-up hint, so that the test need not wait for the coach."""
    hints, state, plan = user.table.hints, user.state.clone(), []
    for notation in notations:
        plan.append(state.parse(notation))
        state.apply(plan[-1])
    hints.origin = user.table.game.position
    hints.show_plans([Candidate(tuple(plan), 0.0)])
    return user.table.plan.demonstration


def with_a_ship(launch, **window):
    return launch(arranged(burgundy_dealt(storage="ship")), **window)


def test_a_mark_stands_at_each_end_of_a_step(launch):
    user = with_a_ship(launch)
    hinted(user, *PLAN)
    marks = badges(user.table.scene.advice)
    assert [number for number, _ in marks] == [1, 1, 2, 2, 3, 3]
    for (_, mark), key, filled in zip(marks, [(STORED, 0, 0), (CELL, 0, 19)], [0, 1], strict=False):
        assert mark.look == badge(1, False, filled)
        assert mark.rect.overlap(user.presenter.spots[key].rect.inset(-20))


def test_played_and_better_marks_differ_in_shape():
    assert badge(1, True).pieces[0].look.radius < 3 < badge(1, False).pieces[0].look.radius


def test_room_is_found_clear_of_words_also_inside_a_group():
    words = label(Rect(0, 0, 50, 15), "Storage", align=Align.LEFT)
    spot = Rect(100, 100, 100, 100)
    room = Clearance([Piece(Group(50, 50, (words,)), spot)], Rect(0, 0, 500, 500))
    first, second = (room.beside(spot, 26, 26, (0,)) for _ in range(2))
    assert not first.overlap(Rect(100, 100, 90, 30)) and not first.overlap(second)


@pytest.mark.parametrize("game", GAME_IDS)
def test_no_mark_of_a_played_decision_covers_a_word(launch, game):
    record = under_way(game=game, moves=40)
    user, seen = launch(record), 0
    for span in decisions(record)[-6:]:
        user.table.model.go_to(user.table.game.line[span.start])
        user.table.plan.show(record.moves[span.start : span.stop])
        words = Clearance(user.presenter.pieces, user.table.model.area).words
        for _, mark in badges(user.table.scene.advice):
            seen += 1
            assert not any(map(mark.rect.overlap, words))
    assert seen >= 6


def test_a_hint_is_demonstrated_by_mouse_and_the_game_stays(launch):
    user = with_a_ship(launch)
    show = hinted(user, *PLAN)
    user.push(user.table.hint_panel.demonstrate)
    assert show.title.text().endswith("step 1 of 3") and "places Ship" in show.words.text()
    user.push(show.next)
    assert not show.presenter.view.state.players[0].storage
    user.click((CELL, 0, 18))
    user.click((CELL, 0, 18))
    workers = show.presenter.view.state.players[0].workers
    assert workers == user.state.players[0].workers + 2 and not show.next.isEnabled()
    user.push(show.done)
    assert show.isHidden() and user.moves == [] and badges(user.table.scene.advice)


def test_it_runs_by_itself_and_ends_with_any_change_of_the_game(launch):
    user = with_a_ship(launch, animation=0.02)
    show = hinted(user, *PLAN)
    user.key(Qt.Key.Key_D)
    wait_until(lambda: show.index == 3)
    user.table.model.play([user.state.parse("workers die 3")])
    assert show.isHidden()


def test_it_stops_short_of_a_reveal(launch):
    user = launch(arranged(dealt("S", "wood sugar"), "santa-maria"))
    show = hinted(user, "line column 1 white 1", "ship dock 1 pay 1 wood 1 sugar")
    user.key(Qt.Key.Key_D)
    for _ in range(3):
        user.key(Qt.Key.Key_Right)
        assert show.presenter.view.state.offers == user.state.offers
        assert show.presenter.view.state.reveals == user.state.reveals
    assert show.index == 2 and "would reveal" in show.words.text()
    user.key(Qt.Key.Key_Escape)
    assert show.isHidden() and user.table.hints.plans


def test_the_review_and_the_analysis_board_demonstrate_too(launch):
    user = launch()
    open_review(user)
    review, number = user.table, user.table.review.number
    assert review.panel.demonstrate.isHidden()
    user.push(review.panel.answer)
    user.push(review.panel.demonstrate)
    user.key(Qt.Key.Key_Right)
    assert review.plan.demonstration.index == 1 and review.review.number == number
    user.key(Qt.Key.Key_Escape)
    user.shortcut("Ctrl+B")
    user.wait_for_layout()
    board, variations = user.table, user.record.variations
    show_plans(board.candidates)
    user.push(board.plans.demonstrate)
    user.key(Qt.Key.Key_Space)
    assert board.plan.demonstration.index == 1 and user.record.variations == variations
