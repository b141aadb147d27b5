"""The processes that do the judging."""

import multiprocessing
from dataclasses import replace

import pytest

from santa_maria_burgundy.ai.levels import strongest_generation
from santa_maria_burgundy.coach.game_review import screened, settled
from santa_maria_burgundy.play import policies
from santa_maria_burgundy.play.decisions import decisions
from santa_maria_burgundy.storage.reviews import files
from santa_maria_burgundy.storage.reviews.files import keep_review, kept_review, review_path
from santa_maria_burgundy.ui.features.review import analysis
from tests.storage.history.games import finished
from tests.storage.samples import sample
from tests.ui.driver import wait_until
from tests.ui.review.reviewing import review_finished


@pytest.fixture
def user(launch, monkeypatch):
    """At the review of a game's last round, which is quick to judge."""
    monkeypatch.setattr(analysis, "_MOST_PROCESSES", 2)
    monkeypatch.setattr(policies, "decisions", lambda record: decisions(record)[-3:])
    user = launch(finished(sample()))
    user.others = set(multiprocessing.active_children())
    return user


def test_a_review_survives_a_crash_and_a_cancel_and_is_then_kept(user):
    record = user.record
    review_path(record).parent.mkdir(parents=True)
    review_path(record).write_text("damaged")
    screen = review_finished(user)
    work, overview = screen.reviewer.analysis, screen.overview
    assert overview.status.text() == "Screening decisions: 0 of 3" and overview.bar.isVisible()
    work.processes[0].process.kill()
    wait_until(screen.alert.isVisible)
    assert "stopped unexpectedly" in screen.trouble.text() and not work.running

    user.push(overview.resume)
    assert not screen.alert.isVisible()
    wait_until(lambda: work.verdicts, 120)
    user.push(overview.cancel)
    early = [verdict for verdict in work.verdicts.values() if verdict.settled]
    assert not any(each.process for each in work.processes) and kept_review(record) is None

    user.push(overview.resume)
    wait_until(lambda: not work.running, 120)
    assert all(work.verdicts[verdict.index] is verdict for verdict in early)
    alone = tuple(settled(record, screened(record, span)) for span in work.spans)
    assert kept_review(record).verdicts == alone and any(verdict.grade for verdict in alone)
    assert not any(each.process for each in work.processes) and not overview.bar.isVisible()


def test_a_review_by_older_bots_says_so_and_stays_until_it_has_been_redone(user, monkeypatch):
    record = user.record
    fresh = [settled(record, screened(record, span)) for span in decisions(record)[-3:]]
    old = tuple(replace(verdict, expected=(1.0,) * len(verdict.expected)) for verdict in fresh)
    with monkeypatch.context() as earlier:
        earlier.setattr(files, "strongest_generation", lambda _: 1)
        keep_review(record, old)
    screen = review_finished(user)
    work, overview = screen.reviewer.analysis, screen.overview
    assert overview.status.text() == "Judged by older bots (generation 1)" and not work.running

    user.push(overview.again)
    user.push(overview.cancel)
    assert (kept_review(record).verdicts, kept_review(record).generation) == (old, 1)

    user.push(overview.resume)
    wait_until(lambda: not work.running, 120)
    kept = kept_review(record)
    assert (kept.verdicts, kept.generation) == (tuple(fresh), strongest_generation(record.game.id))
    assert not overview.again.isVisible()


@pytest.mark.parametrize("quits", [False, True])
def test_leaving_or_quitting_leaves_no_process(user, quits):
    screen = review_finished(user)
    assert set(multiprocessing.active_children()) - user.others
    if quits:
        user.window.close()
    else:
        user.push(screen.header.leave)
    assert set(multiprocessing.active_children()) <= user.others
