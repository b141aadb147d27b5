import json
from contextlib import closing
from dataclasses import replace

import pytest

from santa_maria_burgundy.storage.history.database import History, database_path
from santa_maria_burgundy.storage.records import digest
from santa_maria_burgundy.storage.reviews.files import Review, kept_review, review_path, summary_of
from santa_maria_burgundy.storage.reviews.puzzles import puzzles
from tests.storage.history.games import finished, indexed, keep
from tests.storage.reviews.made_up import decisions_of, reviewed
from tests.storage.samples import sample

OWN, RIVALS = decisions_of(sample(), 0), decisions_of(sample(), 1)


def test_a_review_comes_back_only_for_its_own_game():
    record = sample(20)
    verdicts = reviewed(record, {2: 4.0}, solved=[2])
    assert kept_review(record) == Review(tuple(verdicts), frozenset([verdicts[2].index]), 2)
    assert kept_review(sample(21)) is None
    assert kept_review(replace(record, deal=record.game.deal(record.setup, 6))) is None
    other = sample(20, id="../other")
    review_path(record).rename(review_path(other))
    assert kept_review(other) is None


def resealed(text, **changes):
    content = json.loads(text) | changes
    del content["checksum"]
    return json.dumps(content | {"checksum": digest(content)})


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:200],
        lambda text: text.replace('"loss":4.0', '"loss":9.0'),
        lambda text: resealed(text, format=3),
        lambda text: resealed(text, verdicts=[{"index": "first"}]),
    ],
)
def test_a_damaged_or_newer_review_is_as_good_as_none(spoil):
    record = sample(20)
    reviewed(record, {2: 4.0})
    path = review_path(record)
    path.write_text(spoil(path.read_text("utf-8")))
    assert kept_review(record) is None and summary_of(path) is None


def in_the_index():
    (result,), _ = indexed()
    with closing(History()) as history:
        assert history.lacking() == []
        summary = history.reviews().get(result.review_key)
    return summary and summary[1:]


def test_the_index_follows_the_reviews_and_is_rebuilt_from_them():
    record, losses = finished(sample()), {OWN[3]: 4.0, OWN[4]: 1.0, OWN[5]: 7.0, RIVALS[3]: 9.0}
    keep(record)
    assert in_the_index() is None
    reviewed(record, losses)
    assert in_the_index() == (12.0, 2, 0)
    reviewed(record, losses, solved=[OWN[3], RIVALS[3]])
    assert in_the_index() == (12.0, 2, 1)
    database_path().unlink()
    assert in_the_index() == (12.0, 2, 1)
    review_path(record).write_text("{")
    assert in_the_index() is None


def test_a_bots_mistakes_are_not_the_players():
    record = sample().with_bot(0, "easy")
    reviewed(record, {OWN[3]: 4.0})
    assert kept_review(record) is not None and summary_of(review_path(record)) is None


def test_puzzles_come_unsolved_first_and_costliest_first():
    records, losses = [finished(sample()), finished(sample())], {OWN[3]: 4.0, OWN[5]: 7.0}
    verdicts = reviewed(records[0], losses | {RIVALS[3]: 9.0}, solved=[OWN[5]])
    reviewed(records[1], losses)
    games = [(keep(record), summary_of(review_path(record))) for record in records]
    (first, second), small, large = records, verdicts[OWN[3]].index, verdicts[OWN[5]].index
    assert [(puzzle.record.meta.id, puzzle.move) for puzzle in puzzles(games)] == [
        (first.meta.id, small),
        (second.meta.id, large),
        (second.meta.id, small),
        (first.meta.id, large),
    ]
