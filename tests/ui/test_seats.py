"""Seats that change hands, and seats whose bot the program does not have."""

import pytest
from PySide6.QtWidgets import QLabel

from santa_maria_burgundy.play.record import Seat
from santa_maria_burgundy.storage.records import read_record
from santa_maria_burgundy.storage.saves import save_path
from santa_maria_burgundy.ui.features.table.stand_ins import StandInDialog
from santa_maria_burgundy.ui.new_records import played_on
from tests.play.test_handovers import OWN, handed_over
from tests.storage.history.games import finished
from tests.storage.reviews.made_up import reviewed
from tests.ui.looking import lines
from tests.ui.records import fresh
from tests.ui.review.reviewing import review_finished


@pytest.mark.parametrize(
    ("typed", "offered", "bot"),
    [("human", "A person", None), ("esay", "Easy bot", "easy"), ("xyzzy", "Expert bot", "expert")],
)
def test_an_unknown_bot_is_named_and_waits_for_a_choice(launch, typed, offered, bot):
    user = launch(fresh(None, typed))
    dialog = user.table.findChild(StandInDialog)
    said = dialog.findChild(QLabel).text()
    assert f"Ben’s seat to a bot called “{typed}”" in said and not user.table.autoplay.running
    assert (f"Did you mean: {offered}?" in said) == (typed != "xyzzy")
    assert dialog.choosers[1].currentText() == offered
    user.push(dialog.play)
    assert user.record.seats[1].bot == bot and user.table.autoplay.running
    assert user.record.meta.assisted == () and not user.record.seats[1].handovers


def test_another_stand_in_can_be_chosen(launch):
    user = launch(fresh("esay", None))
    dialog = user.table.findChild(StandInDialog)
    dialog.choosers[0].choose("random")
    user.push(dialog.play)
    user.settle()
    assert read_record(save_path(user.record)).seats[0] == Seat("Ann", "random", 1)


def test_a_review_quizzes_the_person_and_names_the_bot_that_stood_in(launch):
    record = finished(handed_over()[0].record)
    reviewed(record, {OWN[10]: 4.0, OWN[11]: 9.0})
    screen = review_finished(launch(record))
    headings = [line.splitlines()[0] for line in lines(screen.mistakes)]
    assert headings == ["小明: Mistake, 4.0 points", "Hard bot for 小明: Blunder, 9.0 points"]
    assert screen.overview.rows[0].account.points_lost == 4.0
    for number, hidden in ((OWN[10], True), (OWN[11], False)):
        screen.reviewer.go_to(number)
        assert screen.reviewer.answer_hidden == hidden


@pytest.mark.parametrize(("resigns", "seats"), [(False, 2), (True, 3)])
@pytest.mark.parametrize("later", [-6, 6])
def test_playing_on_gives_the_player_their_seat_and_name_back(resigns, seats, later):
    game, move = handed_over(resigns, seats)
    again = played_on(game.record, move + later, 0)
    assert again.player_of(0, move + later) == again.player_of(0, 0) == Seat("小明")
    assert again.player_of(0, move + later - 1).bot == ("hard" if later > 0 else None)
    assert again.seats[1] == game.seats[1] and not again.meta.resigned
