"""Reaching a review and moving through it, with made-up verdicts."""

import multiprocessing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QToolButton

from santa_maria_burgundy.storage.records import read_record
from santa_maria_burgundy.storage.reviews.files import review_path
from santa_maria_burgundy.storage.saves import save_path
from santa_maria_burgundy.ui.games.burgundy.spots import STORED
from santa_maria_burgundy.ui.kit.advice import plan_steps
from santa_maria_burgundy.ui.new_records import attempt
from tests.storage.history.games import finished
from tests.storage.reviews.made_up import decisions_of, reviewed
from tests.storage.samples import sample
from tests.storage.solo.files import AGAINST_A_BOT, challenge
from tests.ui.looking import lines
from tests.ui.records import fresh, played_until
from tests.ui.review.reviewing import (
    marks_as_played,
    menu_entry,
    on_graph,
    on_review,
    review_finished,
    review_unfinished,
    use_menu,
)
from tests.ui.solo.playing import last_screen

OWN, RIVALS = decisions_of(sample(), 0), decisions_of(sample(), 1)
LOSSES = {OWN[3]: 2.0, OWN[6]: 0.5, OWN[9]: 7.5, RIVALS[6]: 4.0}


def begun(*bots, moves=14, **kinds):
    """Stopped where seat 0 has a choice."""
    count = iter(range(10**6))
    return played_until(
        fresh(*bots, **kinds),
        lambda state: next(count) >= moves and state.mover == 0 and state.automatic() is None,
    )


@pytest.fixture
def user(launch):
    record = finished(sample())
    reviewed(record, LOSSES)
    user = launch(record)
    review_finished(user)
    return user


def test_a_kept_review_opens_at_once_and_sums_up_each_player(user):
    screen, count = user.table, len(OWN) + len(RIVALS)
    assert not any(process.process for process in screen.reviewer.analysis.processes)
    own, rival = screen.overview.rows
    assert (own.account.points_lost, own.account.luck) == (10.0, count / 2)
    assert (rival.account.points_lost, rival.account.luck) == (4.0, -count / 2)
    assert own.counts() == {"inaccuracy": 1, "mistake": 0, "blunder": 1}
    assert "小明 gave away 10.0 points" in screen.panel.message.text()
    user.push(rival)
    assert [line.splitlines()[0] for line in lines(screen.mistakes)] == [
        "小明: Inaccuracy, 2.0 points",
        "Zoë: Mistake, 4.0 points",
        "小明: Blunder, 7.5 points",
    ]
    user.push_row(screen.mistake_list, 1)
    assert screen.review.number == RIVALS[6] and user.presenter.view.focus == 1
    # A bot's mistake is no riddle.
    assert screen.panel.better.isVisible() and screen.panel.why.words
    user.push(screen.header.leave)
    assert last_screen(user).scores.rows[-1].points == sample().state().scores()


def test_buttons_keys_and_the_graph_move_through_the_game(user):
    screen, review = user.table, user.table.review
    for button, position in (
        (screen.panel.begin, OWN[3]),
        (screen.next_mistake, OWN[9]),
        (screen.next, OWN[9] + 1),
        (screen.previous_mistake, OWN[9]),
        (screen.previous, OWN[9] - 1),
    ):
        user.push(button)
        assert review.number == screen.graph.value() == position
        assert len(user.moves) == screen.reviewer.verdict.index
    user.key(Qt.Key.Key_Left)
    assert review.number == OWN[9] - 2
    QTest.keyClick(user.window.windowHandle(), Qt.Key.Key_Right, Qt.KeyboardModifier.ShiftModifier)
    assert review.number == OWN[9]

    mark = dict(screen.graph.marks())[OWN[3]].rect
    user.click(on_graph(screen, mark.cx + 9, mark.cy))
    assert review.number == OWN[3]
    user.press(on_graph(screen, screen.graph.point(30, 0).x, 8))
    assert review.number == 30
    user.hover(on_graph(screen, screen.graph.point(40, 0).x, 8))
    assert review.number == 40
    user.release()
    user.key(Qt.Key.Key_Home)
    assert user.moves == []


def test_the_answer_to_a_persons_mistake_waits_to_be_asked_for(user):
    screen, panel = user.table, user.table.panel
    user.push_row(screen.mistake_list, 1)
    assert (panel.findings.title, panel.findings.figure) == ("Blunder", "7.5 points lost")
    assert "+0.5 points to 小明" in panel.luck.words
    assert panel.played.isVisible() and not (panel.better.isVisible() or panel.why.isVisible())
    assert marks_as_played(screen) == {True}
    user.push(panel.answer)
    assert panel.better.words not in ("", panel.played.words)
    assert marks_as_played(screen) == {False}
    user.push(panel.draw_played)
    assert marks_as_played(screen) == {True}

    user.push(screen.graph)
    user.key(Qt.Key.Key_End)
    user.push(panel.quiz, panel.quiz.rect().topLeft() + panel.quiz.rect().center() / 4)
    user.push(panel.begin)
    assert panel.better.isVisible()


def test_a_replay_has_a_review_button(user):
    user.push(user.table.header.leave)
    user.push(last_screen(user).table)
    user.undo()
    user.push(next(b for b in user.table.findChildren(QToolButton) if b.text() == "Review"))
    assert on_review(user).reviewer.analysis.record.moves == sample().moves


def test_an_unfinished_game_asks_marks_its_people_and_goes_on(launch):
    record, others = begun(None, None, "easy"), set(multiprocessing.active_children())
    reviewed(record, {})
    user = launch(record)
    use_menu(user, "Review")
    assert "assisted" in user.reply("Cancel") and user.record.meta.assisted == ()
    screen = review_unfinished(user)
    assert read_record(save_path(record)).meta.assisted == (0, 1)
    assert set(multiprocessing.active_children()) <= others
    user.push(screen.previous)
    user.push(screen.header.leave)
    assert (user.record.moves, user.record.meta.id) == (record.moves, record.meta.id)
    assert user.record.meta.assisted == (0, 1) and user.routes()

    user.window.show_home()
    user.window.current.save_discarded.emit(save_path(record))
    user.reply("Delete")
    assert not review_path(record).exists()


def test_a_strict_game_is_reviewed_only_once_it_is_over(launch):
    record = begun(mode="strict")
    reviewed(record, {})
    user = launch(record)
    assert not menu_entry(user, "Review").isEnabled()
    user.table.model.resign(1)
    assert menu_entry(user, "Review").isEnabled()
    assert review_finished(user).game.record.meta.assisted == ()


def test_hidden_scores_stay_hidden_until_the_game_is_over(launch):
    record = begun(moves=30, game="santa-maria", options={"hide_scores": True})
    reviewed(record, {decisions_of(record, 1)[-1]: 4.0})
    user = launch(record)
    screen = review_unfinished(user)
    user.push_row(screen.mistake_list, 0)
    assert screen.graph.seats == [0] and user.presenter.view.hidden_scores == {1}
    assert not screen.overview.measure.isTabVisible(1) and screen.panel.findings.balance is None
    assert screen.scores.index(0, 2).data() == "?" and not screen.panel.play_on.isVisible()
    user.push(screen.header.leave)
    user.table.model.resign(1)
    assert review_finished(user).graph.seats == [0, 1] and not user.presenter.view.hidden_scores


def test_burgundy_alone_is_reviewed_in_spaces(launch):
    record = begun(None)
    reviewed(record, {1: 2.0})
    screen = review_unfinished(launch(record))
    assert lines(screen.mistakes)[0].startswith("Ann: Inaccuracy, 2.0 spaces")
    assert "point" not in screen.panel.message.text()


def test_a_game_without_moves_has_nothing_to_review(launch):
    screen = review_unfinished(launch(fresh()))
    assert screen.panel.findings.title == "Nothing to review" and not screen.grab().isNull()


def test_a_challenge_is_reviewed_from_its_starting_position(launch, tmp_path):
    given = ["start at 18"] * 2
    record = finished(
        attempt(challenge(tmp_path, game="burgundy", seats=AGAINST_A_BOT, moves=given))
    )
    reviewed(record, {})
    user = launch(record)
    screen = review_finished(user)
    user.click(on_graph(screen, 1, 20))
    assert user.moves == given and not screen.previous.isEnabled()
    user.push(screen.panel.play_on)
    assert user.record.meta.challenge == record.meta.challenge and user.record.meta.repeated


def test_a_plans_marks_start_where_the_tiles_lie_now(launch):
    """Stored tiles close up when one is placed, but the table shows them before that."""

    def two_placings(state):
        storage = state.players[state.mover].storage
        if len(storage) < 2 or storage[0] is storage[1]:
            return None
        plan, after = [], state.clone()
        for tile in storage[:2]:
            plan += [m for m in after.legal_moves() if str(m).startswith(f"place {tile.name} ")][:1]
            if plan and plan[-1] in after.legal_moves():
                after.apply(plan[-1])
        return plan if len(set(plan)) == 2 else None

    user = launch(played_until(fresh(), two_placings))
    view = user.presenter.view
    steps = plan_steps(user.presenter, two_placings(view.state))
    starts = [step.ends_on(user.presenter)[0].rect.cx for step in steps]
    slots = [user.presenter.spots[STORED, view.focus, slot].rect.cx for slot in (0, 1)]
    assert starts == pytest.approx(slots)


def test_the_graph_is_divided_by_phases(user):
    assert list(dict.fromkeys(user.table.graph.stages)) == [f"Phase {name}" for name in "ABCDE"]


def test_the_summary_adds_up_and_the_graph_shows_chances(user):
    screen = user.table
    terms = [
        line.rpartition(" ")[2] for line in screen.panel.balance.accessibleDescription().split("\n")
    ]
    *parts, result = (float(term.replace("\N{MINUS SIGN}", "-")) for term in terms)
    assert len(parts) == 5 and sum(parts) == pytest.approx(result) == -20
    assert 1 <= len(screen.panel.lessons.words.splitlines()) <= 3
    measure = screen.overview.measure
    user.push(measure, measure.tabRect(1).center())
    *before, last = screen.graph.values.values()
    assert all(0 < own < 50 and own + rival == pytest.approx(100) for own, rival in before)
    assert last[sample().state().winners()[0]] == 100
