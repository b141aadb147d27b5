from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from santa_maria_burgundy.play.record import Seat
from santa_maria_burgundy.play.totals import WinsAndLosses
from santa_maria_burgundy.storage.history.database import database_path
from santa_maria_burgundy.storage.history.results import result_path
from santa_maria_burgundy.storage.saves import finished_dir, saved_paths
from santa_maria_burgundy.ui.base.geometry import grid_values
from santa_maria_burgundy.ui.features.history.chart import running_means
from santa_maria_burgundy.ui.features.history.results_model import (
    ATTEMPT,
    BY_HAND,
    OCCASION,
    OUTCOME,
    SCORE,
)
from santa_maria_burgundy.ui.model import profile_results as profile_results
from santa_maria_burgundy.ui.new_records import attempt, rematch
from santa_maria_burgundy.ui.parts.profile_button import NameDialog
from tests.storage.history.games import finished, keep
from tests.storage.samples import sample
from tests.storage.solo.files import challenge
from tests.ui.driver import wait_until
from tests.ui.records import fresh
from tests.ui.solo.playing import last_screen

END = sample().state()
WON = END.winners() == [0]


@pytest.fixture
def games(tmp_path):
    """Newest first."""
    records = [
        finished(challenge(tmp_path, bronze={"limits": {"buy": 999}}), 4),
        finished(sample(), 3, assisted=(0,)),
        finished(replace(sample(), seats=(Seat("A"), Seat("<b>Zoë</b>"))), 2),
        finished(sample(), 1),
    ]
    return [keep(record) for record in records]


def open_history(user):
    user.push(user.window.current.history)
    screen = user.window.current
    wait_until(lambda: not screen.profile_results.unread)
    return screen


def shown(screen, column):
    return [screen.model.index(row, column).data() for row in range(screen.model.rowCount())]


def use_profile_menu(user, words, name=None):
    button = user.window.current.profile
    button.menu().popup(button.mapToGlobal(QPoint()))
    (action,) = (each for each in button.menu().actions() if each.text() == words)
    user.push(button.menu(), button.menu().actionGeometry(action).center())
    if name is not None:
        dialog = next(each for each in button.findChildren(NameDialog) if each.isVisible())
        dialog.name.setText(name)
        user.push(dialog.save)
        return dialog
    return None


def test_games_are_listed_sorted_and_filtered(launch, games):
    user = launch()
    screen, outcome = open_history(user), "Won" if WON else "Lost"
    assert shown(screen, OCCASION)[:3] == [
        "Challenge: First light",
        "Against Normal bot",
        "Against <b>Zoë</b>",
    ]
    assert shown(screen, OUTCOME) == ["Bronze", outcome, outcome, outcome]
    assert shown(screen, ATTEMPT)[:2] == ["Clean first try", "Assisted"]
    heading = screen.table.horizontalHeader()
    for descending in (False, True):
        user.push(heading, QPoint(heading.sectionViewportPosition(SCORE) + 20, 8))
        scores = [int(score) for score in shown(screen, SCORE)]
        assert scores == sorted(scores, reverse=descending) and len(set(scores)) > 1
    for chooser, value, paths in (
        (screen.game, "burgundy", games[1:]),
        (screen.attempts, True, games[2:]),
        (screen.kind, "match", games[2:]),
    ):
        chooser.choose(value)
        assert {result_path(result) for result in screen.model.rows} == set(paths)
    QTest.keyClicks(screen.search, "<B>zo")
    assert [result_path(result) for result in screen.model.rows] == [games[2]]


def test_the_totals_and_the_chart_keep_things_apart(launch, games):
    screen, tally = open_history(launch()), WinsAndLosses(WON, not WON)
    assert screen.totals.tallies == {("normal", True): tally, ("normal", False): tally}
    assert [result_path(result) for result in screen.chart.results] == games[:1]
    screen.game.choose("burgundy")
    assert [result_path(result) for result in screen.chart.results] == games[:0:-1]


def test_the_charts_scale_and_trend():
    assert list(grid_values([103, 178])) == [100, 120, 140, 160, 180]
    assert list(grid_values([37])) == [36, 37, 38]
    assert running_means([10, 20, 30, 40, 50, 60]) == [10, 15, 20, 25, 30, 40]


def test_a_game_is_reopened_and_left_as_it_was(launch, games):
    content = games[3].read_bytes()
    user = launch()
    screen = open_history(user)
    user.push_row(screen.table, 3)
    user.push(screen.open)
    assert last_screen(user).scores.rows[-1].points == END.scores()
    user.push(last_screen(user).table)
    user.undo()
    assert not user.state.over and not user.routes()
    user.push(user.table.header.leave)
    user.push(last_screen(user).back)
    assert user.window.current.model.rowCount() == 4
    assert (games[3].read_bytes(), saved_paths()) == (content, [])


def test_deleting_asks_first(launch, games):
    user = launch()
    screen = open_history(user)
    for answer, left in (("Cancel", games), ("Delete", [games[0], *games[2:]])):
        user.push_row(screen.table, 1)
        user.push(screen.delete)
        user.reply(answer)
        assert [result_path(result) for result in screen.model.rows] == left
        assert set(finished_dir().iterdir()) == set(left) and screen.table.currentIndex().row() == 1


def test_profiles_keep_their_games_and_names_through_a_rebuild(launch, games, home):
    user = launch()
    screen = open_history(user)
    use_profile_menu(user, "New profile…", "Ben & co")
    assert (screen.model.rowCount(), screen.profile.text()) == (0, "Ben && co")
    keep(finished(attempt(fresh(None, "random", seed=5))))
    use_profile_menu(user, "Rename…", "Benedict")
    use_profile_menu(user, "Player 1")
    refused = use_profile_menu(user, "Rename…", "benedict")
    assert "already a profile" in refused.problem.text()
    refused.reject()
    user.window.show_home()
    user.window.close()
    database_path().write_bytes(b"damaged" * 999)

    user = launch()
    screen = open_history(user)
    assert screen.alert.isVisible() and "history.damaged-1.sqlite3" in screen.trouble.text()
    assert [result_path(result) for result in screen.model.rows] == games
    use_profile_menu(user, "Benedict")
    assert shown(screen, ATTEMPT) == ["Clean first try"]  # Only the other profile knew the deal.
    user.push(screen.back)
    assert not open_history(user).alert.isVisible()


def test_many_records_are_read_while_the_screen_is_up(launch, games, monkeypatch):
    monkeypatch.setattr(profile_results, "_FIRST_SLICE_SECONDS", 0)
    (finished_dir() / "bad.json").write_text("{")
    window = launch().window
    window.show_history()
    screen = window.current
    assert screen.reading.isVisible() and screen.model.rowCount() < 4
    wait_until(lambda: not screen.reading.isVisible())
    assert screen.model.rowCount() == 4 and "bad.json: line 1" in screen.trouble.text()


def test_a_rematch_follows_the_profile_to_its_new_seat():
    again = rematch(attempt(fresh(None, "easy", "hard")))
    assert (again.own_seat, again.seats[2].name) == (2, "Player 1")


def test_a_title_stays_text_in_its_tip_and_an_empty_list_says_so(launch, tmp_path):
    keep(finished(challenge(tmp_path, title="<img src=x>")))
    screen = open_history(launch())
    tip = screen.model.index(0, OCCASION).data(Qt.ItemDataRole.ToolTipRole)
    assert tip == "<p>Challenge: &lt;img src=x&gt;</p>" and not screen.nothing.isVisible()
    screen.search.setText("no such game")
    assert screen.nothing.isVisible() and not screen.table.isVisible()


def test_a_recorded_game_is_marked_filtered_and_left_out_of_the_totals(launch):
    for day, recorded in ((1, False), (2, True)):
        keep(finished(sample(), day, recorded=recorded))
    user = launch()
    user.push(user.window.current.history)
    screen = user.window.current
    wait_until(lambda: screen.model.rowCount() == 2)
    marks = [screen.model.index(row, ATTEMPT).data() for row in range(2)]
    assert marks == ["Recorded", "Clean first try"]
    assert [each.won + each.lost for each in screen.totals.tallies.values()] == [1]
    screen.kind.choose(BY_HAND)
    assert [bool(each.recorded) for each in screen.model.rows] == [True]


def test_a_game_with_expansions_names_them_and_has_a_chart_of_its_own(launch):
    keep(finished(fresh(None, "easy"), 1))
    keep(finished(fresh(None, "easy", options={"expansions": "inns,shields"}), 2))
    screen = open_history(launch())
    assert shown(screen, OCCASION) == ["Against Easy bot · Inns and Shields", "Against Easy bot"]
    charts = [
        screen.series.itemText(index).split(": ")[1] for index in range(screen.series.count())
    ]
    assert charts == ["With expansions", "Against others"]
