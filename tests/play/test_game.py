"""A game in progress under each policy, with no Qt."""

import gc
import weakref
from dataclasses import replace

import pytest

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.play import game as game_module
from santa_maria_burgundy.play.game import GameInProgress
from santa_maria_burgundy.play.policies import Exploring, Live, Replay, Review
from tests.storage.samples import sample
from tests.ui.records import fresh, with_moves


def opened(*bots, **kinds):
    record = with_moves(fresh(*bots, **kinds), "start at 18", "start at 18")
    return GameInProgress(record, Live())


def play(game, *notations):
    game.go_to(game.play([game.state.parse(each) for each in notations]))


def hire(game):
    play(game, next(str(move) for move in game.state.legal_moves() if move.kind == "workers"))


def take_a_turn(game):
    hire(game)
    hire(game)
    play(game, "end")


def undo(game):
    game.go_to(game.take_back())


def test_undo_is_free_until_something_is_learnt():
    game = opened()
    take_a_turn(game)
    hire(game)
    undo(game)
    assert len(game.record.moves) == 5 and game.meta.assisted == ()
    take_a_turn(game)  # The next round's dice are rolled.
    undo(game)
    assert game.state.mover == 1 and game.meta.assisted == (1,)


def test_a_strict_game_undoes_only_what_is_free():
    game = opened(mode="strict")
    take_a_turn(game)
    assert game.policy.undo_target(game) is not None
    take_a_turn(game)
    assert game.take_back() is None and game.meta.assisted == ()


def test_a_bots_reply_is_something_learnt():
    game = opened(None, "easy")
    take_a_turn(game)
    assert game.policy.awaits_bot(game) and not game.awaits_person
    hire(game)
    undo(game)
    assert game.state.mover == 0 and game.meta.assisted == (0,)


def test_a_new_move_ends_redo_and_the_abandoned_line_is_freed():
    game = opened()
    hire(game)
    hire(game)
    abandoned = weakref.ref(game.position)
    game.go_to(game.take_back(game.line[2]))
    assert game.policy.redo_target(game) is game.line[3]
    hire(game)
    gc.collect()
    assert game.policy.redo_target(game) is None and abandoned() is None


def test_a_replay_plays_nothing_and_leaves_the_record_whole():
    game = GameInProgress(sample(40), Replay())
    while (target := game.take_back()) is not None:
        game.go_to(target)
    assert game.position is game.start and game.record == sample(40)
    assert game.play(sample().moves[:1]) is None and not game.awaits_person
    while (target := game.policy.redo_target(game)) is not None:
        assert target is game.end or target.state.automatic() is None
        game.go_to(target)
    assert game.finished


def test_variations_share_their_beginnings_and_leave_the_game_as_played():
    game = opened()
    played, game.policy = game.record.moves, Exploring()
    for first, second in (("1", "2"), ("1", "6"), ("18", "18")):
        game.go_to(game.start)
        play(game, f"start at {first}")
        play(game, f"start at {second}")
    lines = [[str(move) for move in line.moves] for line in game.record.variations]
    assert lines == [["start at 1", "start at 2"], ["start at 1", "start at 6"]]
    assert game.variations.tips[0].parent is game.variations.tips[1].parent
    assert game.record.moves == played and game.position is game.end


def test_a_try_in_a_review_ends_with_its_decision_and_is_not_kept():
    game = opened()
    take_a_turn(game)
    take_a_turn(game)
    record = game.record
    review = Review(record)
    game = GameInProgress(record, review)
    game.go_to(review.choose(game, review.number_of(3), trying=True))
    assert game.position.depth == 2 and game.awaits_person and game.take_back() is None
    take_a_turn(game)
    assert len(review.attempt) == 3 and not review.trying
    assert game.state.mover == 0 and game.record == record


def test_no_move_is_played_past_the_most_that_a_record_holds(monkeypatch):
    monkeypatch.setattr(game_module, "MOST_MOVES", 3)
    game = opened()
    hire(game)
    with pytest.raises(BadInput, match="at most 3 moves"):
        hire(game)
    undo(game)
    hire(game)


def test_undoing_a_finished_game_leaves_it_in_the_history():
    record = replace(sample(), seats=fresh().seats)
    game = GameInProgress(record, Live())
    undo(game)
    assert game.meta.id != record.meta.id and game.meta.repeated and not game.ended
