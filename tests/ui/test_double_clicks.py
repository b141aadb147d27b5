"""One act of the hand does one thing, be it a double click or a swipe."""

from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from santa_maria_burgundy.storage.records import read_record
from santa_maria_burgundy.ui.features.new_game.screen import NewGameScreen
from santa_maria_burgundy.ui.games.burgundy.spots import CELL, DIE, HIRE, QUAY
from tests.ui.driver import LEFT, PLAIN
from tests.ui.records import fresh, played_until

Phase = Qt.ScrollPhase


def position(name):
    return read_record(Path(__file__).parent / "positions" / f"double-click-{name}.json")


@pytest.mark.parametrize(
    ("name", "spot", "played"),
    [
        ("hire", HIRE, "workers"),
        ("first-castle", (CELL, 0, 18), "start"),
        ("quay", (QUAY, 1), "load"),
    ],
)
def test_a_double_click_plays_one_move(launch, name, spot, played):
    record = position(name)
    user = launch(record)
    user.double_click(spot)
    user.settle()
    assert [move.kind for move in user.record.moves[len(record.moves) :]] == [played]


def test_a_double_click_on_the_target_of_a_held_piece_plays_one_move(launch):
    record = position("hire")
    user = launch(record)
    user.click((DIE, user.state.mover, 0))
    user.double_click(HIRE)
    assert len(user.moves) == len(record.moves) + 1 and user.table.scene.hand.held is None


def test_a_double_click_on_a_button_does_not_press_the_next_screens(launch):
    user = launch()
    home = user.window.current
    button = home.new_game_buttons["burgundy"]
    place = button.mapTo(user.window, button.rect().center())

    def put_start_there():
        start = user.window.current.start
        start.setParent(user.window)
        start.move(place - QPoint(5, 5))
        start.show()

    home.game_chosen.connect(put_start_there)
    QTest.mouseDClick(user.window.windowHandle(), LEFT, PLAIN, place)
    assert isinstance(user.window.current, NewGameScreen)


def test_a_swipe_turns_a_tile_once_however_far_it_coasts(launch):
    def can_expand(state):
        return any(move.kind == "expand" for move in state.legal_moves())

    user = launch(played_until(fresh(game="santa-maria"), can_expand))
    gestures, hand = user.presenter.gestures, user.table.scene.hand
    user.click(next(key for key in gestures.sources if len(gestures.turns(key)) == 4))
    for _ in range(2):
        before = hand.turn
        phases = [Phase.ScrollBegin, *[Phase.ScrollUpdate] * 7, *[Phase.ScrollMomentum] * 18]
        for phase in (*phases, Phase.ScrollEnd):
            step = QPoint(0, 0 if phase in (Phase.ScrollBegin, Phase.ScrollEnd) else -40)
            QTest.wheelEvent(user.window.windowHandle(), user.pointer, step, step, PLAIN, phase)
        assert hand.turn == (before + 1) % 4
