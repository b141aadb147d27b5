"""Each move belongs to whoever made it."""

from dataclasses import replace

import pytest

from santa_maria_burgundy.ai import seating
from santa_maria_burgundy.ai.seating import enlist_bots, in_place_of_people
from santa_maria_burgundy.coach.verdict import own_account, stand_in_accounts
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.play.decisions import decisions
from santa_maria_burgundy.play.game import GameInProgress
from santa_maria_burgundy.play.policies import Live
from santa_maria_burgundy.play.record import Handover, Seat
from santa_maria_burgundy.storage.history.results import result_of
from santa_maria_burgundy.storage.records import record_from_json, record_to_json
from santa_maria_burgundy.storage.reviews.files import kept_review, review_path, summary_of
from santa_maria_burgundy.storage.reviews.puzzles import puzzles
from santa_maria_burgundy.storage.solo.bot_games import keep_game, kept_game
from tests.storage.history.games import finished, indexed, keep
from tests.storage.reviews.made_up import decisions_of, reviewed
from tests.storage.samples import sample, typed

OWN = decisions_of(sample(), 0)


def handed_over(resigns=False, seats=2):
    """The sample game, in which `hard` took seat 0 before its twelfth decision."""
    whole = sample(seats=seats)
    move = decisions(whole)[decisions_of(whole, 0)[11]].start
    game = GameInProgress(whole.with_moves(whole.moves[:move]), Live())
    (game.resign if resigns else game.hand_over)(0, "hard")
    enlist_bots(game)
    game.go_to(game.play(whole.moves[move:]))
    return game, move


@pytest.mark.parametrize(("resigns", "seats"), [(False, 2), (True, 3)])
def test_the_record_says_who_had_the_seat_at_each_move(resigns, seats):
    game, move = handed_over(resigns, seats)
    data = record_to_json(game.record)
    assert data["format"] == 2
    assert data["seats"][0]["handovers"] == [{"move": move, "from": {"name": "小明"}}]
    record = record_from_json(data)
    assert record.seats == game.seats and record.own_seat == 0
    assert record.player_of(0, move - 1) == Seat("小明") and record.stand_in(0, move - 1) is None
    assert record.player_of(0, move) == record.stand_in(0, move) == Seat("小明", "hard", 2)
    assert record.restarted().seats[0] == Seat("小明")


def test_a_review_and_its_puzzles_leave_out_the_bots_mistakes():
    record = finished(handed_over()[0].record)
    path, verdicts = keep(record), reviewed(record, {OWN[10]: 4.0, OWN[11]: 9.0})
    assert own_account(record, verdicts, 0).mistakes == (verdicts[OWN[10]],)
    ((player, theirs),) = stand_in_accounts(record, verdicts, 0).items()
    assert (player.bot, theirs.points_lost) == ("hard", 9.0)
    summary = summary_of(review_path(record))
    assert (summary.points_lost, summary.mistakes, kept_review(record).generation) == (4.0, 1, 2)
    assert [puzzle.move for puzzle in puzzles([(path, summary)])] == [verdicts[OWN[10]].index]


def test_a_turn_that_changes_hands_is_two_decisions():
    turn = next(span for span in decisions(sample()) if len(span) > 2)
    seat = sample().state(turn.start).mover
    held = sample().seats[seat].handed_to(Seat("Other", "easy"), turn.start + 1)
    spans = decisions(sample().with_seat(seat, held))
    assert {range(turn.start, turn.start + 1), range(turn.start + 1, turn.stop)} <= set(spans)


def test_undo_brings_a_handover_forward_only_once_another_move_is_played():
    game, move = handed_over()
    game.go_to(game.line[move - 9])
    assert game.record.seats[0].handovers == (Handover(move - 9, Seat("小明")),)
    game.go_to(game.line[move + 3])
    assert game.record.seats[0].handovers[0].move == move
    game.go_to(game.line[move - 9])
    game.go_to(game.play(sample().moves[move - 9 : move + 3]))
    assert game.record.seats[0].handovers[0].move == move - 9


def test_history_counts_a_rival_as_a_bot_only_if_it_played_throughout():
    record = finished(sample())
    assert (result_of(record).rivals[0][1], result_of(record).generations) == ("normal", (1,))
    late = record.with_seat(1, Seat("Ben").handed_to(Seat("Ben", "expert", 1), 50))
    assert (result_of(late).rivals[0][1], result_of(late).generations) == ("", (0,))
    keep(record.with_seat(1, Seat("Ben", "hard", 7)))
    assert [result.generations for result in indexed()[0]] == [(7,)]


def test_a_later_generation_takes_over_an_old_game_but_not_its_moves(monkeypatch):
    monkeypatch.setattr(seating, "generation_of", lambda *_: 2)
    begun, new = GameInProgress(sample(9), Live()), GameInProgress(sample(0), Live())
    enlist_bots(begun)
    enlist_bots(new)
    assert begun.seats[1] == Seat("Zoë", "normal", 2, (Handover(9, Seat("Zoë", "normal", 1)),))
    assert new.seats[1] == Seat("Zoë", "normal", 2)


def test_a_kept_game_of_one_generation_is_not_taken_for_anothers(monkeypatch):
    opening = in_place_of_people(sample(), "expert")
    keep_game(replace(opening, moves=sample().moves))
    assert kept_game(opening) is not None
    monkeypatch.setattr(seating, "generation_of", lambda *_: 99)
    assert kept_game(in_place_of_people(sample(), "expert")) is None


def test_handovers_out_of_order_are_refused():
    handovers = [{"move": move, "from": {"name": "A"}} for move in (1, 0)]
    seats = [{"name": "A", "handovers": handovers}, {"name": "B"}]
    with pytest.raises(BadInput, match=r"seats\[0\].handovers: the move numbers must rise"):
        record_from_json(typed(seats=seats, moves=["start at 1"]))
