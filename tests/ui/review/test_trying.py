"""Trying a mistake again: in a review, as a puzzle, and as a new game."""

from dataclasses import replace
from functools import cache

import pytest
from PySide6.QtCore import Qt

from santa_maria_burgundy.coach.game_review import screened, settled
from santa_maria_burgundy.coach.verdict import Verdict, solves
from santa_maria_burgundy.play.record import Seat
from santa_maria_burgundy.storage.history.results import result_of
from santa_maria_burgundy.storage.reviews.files import keep_review, kept_review, review_path
from santa_maria_burgundy.storage.saves import finished_path, save_path
from santa_maria_burgundy.ui.features.history.screen import HistoryScreen
from santa_maria_burgundy.ui.model.coach_words import comparison
from tests.storage.history.games import finished, keep
from tests.storage.reviews.made_up import decisions_of, made_up, reviewed
from tests.storage.samples import sample
from tests.ui.driver import wait_until
from tests.ui.review.reviewing import on_review, play_try, review_finished
from tests.ui.test_history import open_history

OWN = decisions_of(sample(), 0)


@cache
def late_mistake():
    """The coach's real verdict on seat 0's last bad turn in a random game."""
    blank = made_up(sample(), {})
    spans = (range(blank[number].index, blank[number].end) for number in reversed(OWN))
    verdicts = (settled(sample(), screened(sample(), span)) for span in spans)
    return next(verdict for verdict in verdicts if verdict.grade)


@pytest.fixture
def game():
    record, mistake = finished(sample()), late_mistake()
    verdicts = [mistake if each.index == mistake.index else each for each in made_up(record, {})]
    keep(record)
    keep_review(record, verdicts)
    return record


def test_a_try_is_played_by_hand_and_compared(launch, game):
    content, mistake = finished_path(game).read_bytes(), late_mistake()
    user = launch(game)
    screen = review_finished(user)
    panel = screen.panel
    user.push(panel.begin)
    assert panel.try_again.text() == "Find the better move" and not user.routes()
    user.push(panel.try_again)
    user.follow(user.routes()[0])
    user.undo()
    assert len(user.moves) == mistake.index and not screen.header.undo.isEnabled()

    play_try(user, mistake.played)
    assert "what was played" in panel.message.text() and not panel.better.isVisible()
    assert kept_review(game).solved == set()
    user.push(panel.try_again)
    play_try(user, mistake.best)
    assert panel.findings.title == "You found it" and panel.why.isVisible()
    assert kept_review(game).solved == {mistake.index}
    assert finished_path(game).read_bytes() == content and not save_path(game).exists()

    user.push(panel.try_again)
    user.key(Qt.Key.Key_Escape)
    assert not user.routes() and panel.better.isVisible()


@pytest.mark.parametrize(
    ("loss", "grade", "beginning"),
    [
        (0.0, "", "As good as the best plan, and 5.0 points better"),
        (1.0, "", "Only 1.0 points short"),
        (2.0, "inaccuracy", "Better than in the game"),
        (6.0, "blunder", "No better than in the game"),
    ],
)
def test_how_a_try_compares(loss, grade, beginning):
    mistake = Verdict(0, 0, ("a",), ("b",), 5.0, "mistake", (), ())
    outcome = replace(mistake, played=("c",), loss=loss, grade=grade)
    assert comparison(sample(), outcome, mistake, solves(outcome, mistake)).startswith(beginning)


def test_playing_on_is_a_new_game_that_never_counts_as_clean(launch):
    record = finished(replace(sample(mode="strict"), seats=(Seat("A"), Seat("B"))))
    content, verdicts = keep(record).read_bytes(), reviewed(record, {OWN[-2]: 4.0})
    user = launch(record)
    screen = review_finished(user)
    user.push(screen.panel.begin)
    user.push(screen.panel.play_on)
    user.wait_for_layout()
    again = user.record
    assert again.moves == record.moves[: verdicts[OWN[-2]].index]
    assert [(seat.name, seat.bot) for seat in again.seats] == [
        ("A", None),
        ("Expert bot", "expert"),
    ]
    user.follow(user.routes()[0])
    assert save_path(again).exists() and finished_path(record).read_bytes() == content
    result = result_of(replace(again, moves=record.moves))
    assert again.meta.id != record.meta.id and result.assisted and result.repeated


def test_history_poses_past_mistakes_and_remembers_the_solved(launch, game):
    user = launch()
    history = open_history(user)
    assert history.puzzle_count.text() == "Solved: 0 of 1"
    user.push(history.puzzles)
    screen = on_review(user)
    assert len(user.moves) == late_mistake().index and not screen.panel.better.isVisible()
    play_try(user, late_mistake().best)
    user.push(screen.panel.next_puzzle)
    assert "last one" in user.reply("Close")
    wait_until(lambda: not user.window.current.profile_results.unread)
    assert user.window.current.puzzle_count.text() == "Solved: 1 of 1"


def test_history_charts_reviews_opens_them_and_deletes_them_with_the_game(launch):
    records = [finished(sample(), day) for day in (1, 2, 3)]
    for record in records:
        keep(record)
    reviewed(records[0], {OWN[2]: 9.0, OWN[4]: 1.0})
    reviewed(records[2], {OWN[2]: 2.5})
    user = launch()
    history = open_history(user)
    user.push(history.measure, history.measure.tabRect(1).center())
    assert history.chart.values == [10.0, 2.5]
    user.push(history.review)
    assert on_review(user).game.record.meta.id == records[2].meta.id
    user.push(user.table.header.leave)
    history = user.window.current
    assert isinstance(history, HistoryScreen)
    user.push(history.delete)
    user.reply("Delete")
    assert [review_path(record).exists() for record in records] == [True, False, False]
    assert history.puzzle_count.text() == "Solved: 0 of 1"


def test_a_poor_try_gets_its_own_reasons_and_its_line(launch, game):
    user = launch(game)
    panel, mistake = review_finished(user).panel, late_mistake()
    user.push(panel.begin)
    user.push(panel.answer)
    assert sum(bar.share for bar in panel.chart.bars) == pytest.approx(mistake.loss, abs=0.06)
    user.push(panel.try_again)
    dice = user.state.players[0].dice
    hiring = (*(f"workers die {die}" for die in dice), "end")
    play_try(user, hiring)
    outcome = user.table.reviewer.outcome
    assert (
        hiring != mistake.played and panel.findings.contrast == outcome.contrast != mistake.contrast
    )
    assert "move played" not in panel.why.words
    panel._scroll.ensureWidgetVisible(panel.tried.follows)
    user.push(panel.tried.follows)
    assert tuple(user.moves[mistake.index :]) == hiring
    assert user.table.game.line[-1].depth == mistake.index + len(
        hiring + outcome.contrast.line.moves
    )
