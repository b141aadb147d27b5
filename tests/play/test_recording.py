"""Deals that stop early, luck entered by hand, and slips that are put right."""

import json
from dataclasses import replace

import pytest

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.play.game import GameInProgress
from santa_maria_burgundy.play.policies import Exploring
from santa_maria_burgundy.play.record import Backlog, Meta
from santa_maria_burgundy.play.recording import (
    Recording,
    correct_from,
    enter_luck,
    refusal_of_backlog,
    resume_backlog,
)
from santa_maria_burgundy.storage.records import record_from_json, record_to_json
from tests.play.expansion_setups import THOROUGH, WITH_EXPANSIONS
from tests.play.test_positions import random_game, reread, shown

SOME = [
    ("burgundy", "2p-revision-1"),
    ("burgundy", "solo-a-2011"),
    ("santa-maria", "3p-standard-shared"),
    ("santa-maria", "2p-advanced-own"),
]


def cut(record, moves):
    """With only the luck that has come to light by then."""
    record = record.with_moves(record.moves[:moves])
    return record.with_luck({slot: record.known[slot] for slot in record.luck.seen(record.state())})


def play(game, *moves):
    for move in moves:
        game.go_to(game.play([game.state.parse(str(move))]))


EXPANDED = [("burgundy", name) for name in WITH_EXPANSIONS][: None if THOROUGH else 1]


@pytest.mark.parametrize("setup", SOME + EXPANDED)
def test_a_game_entered_piece_by_piece_is_the_same_game(setup):
    whole = random_game(*setup)
    luck, blank = whole.known, whole.with_moves(()).with_luck({})
    game = GameInProgress(replace(blank, meta=Meta(recorded=True)), Recording())
    while not game.ended:
        if awaited := game.awaited:
            assert not game.awaits_person and game.policy.due(game) is None
            assert reread(game.record).unknown == game.record.unknown
            play(game, *enter_luck(game, game.record.known | {s: luck[s] for s in awaited}))
            assert shown(game.state) == shown(whole.state(game.position.depth))
        else:
            play(game, whole.moves[game.position.depth])
    assert game.record.moves == whole.moves and not game.meta.assisted
    assert reread(game.record).state().scores() == whole.state().scores()


def test_a_deal_that_stops_early_is_written_as_its_beginning():
    burgundy = record_to_json(cut(random_game(*SOME[0]), 3))
    assert burgundy["format"] == 2
    assert [len(phase["rounds"]) for phase in burgundy["deal"]["phases"]] == [1]
    maria = record_to_json(cut(random_game(*SOME[3]), 0))["deal"]
    assert [len(maria[key]) for key in ("years", "doubles", "triples", "shipments")] == [1, 5, 5, 0]
    assert [dice[1:] for dice in maria["years"][0]["blue"]] == [[None, None]] * 2


def test_no_move_may_need_luck_that_the_deal_lacks():
    whole = random_game(*SOME[0])
    last_of_round = [n for n, move in enumerate(whole.moves, 1) if move.ends_turn][1]
    data = record_to_json(cut(whole, 3))
    data["moves"] = list(map(str, whole.moves[:last_of_round]))
    waiting = GameInProgress(record_from_json(data))
    assert len(waiting.awaited) == 5 and waiting.end.depth == last_of_round - 1
    data["moves"].append("workers die 1")
    with pytest.raises(BadInput, match=r"it needs phases\[0\].rounds\[1\].white"):
        record_from_json(data)


def test_only_the_last_phase_may_lack_rounds():
    data = json.loads(json.dumps(record_to_json(random_game(*SOME[0]).with_moves(()))))
    del data["deal"]["phases"][1]["rounds"][4]
    with pytest.raises(BadInput, match="phase B: rounds needs 5 entries, not 4"):
        record_from_json(data)


def test_a_variation_rolls_its_own_dice_where_the_game_has_none():
    whole = random_game(*SOME[0])
    last_of_round = [n for n, move in enumerate(whole.moves) if move.ends_turn][1]
    game = GameInProgress(cut(whole, last_of_round), Exploring())
    play(game, "end")
    assert game.position.seed is not None
    assert reread(game.record).variations == game.record.variations


OPENING = [
    *("start at 18", "start at 18"),
    *("workers die 1", "workers die 2", "end"),
    *("workers die 3", "workers die 4", "end"),
    *("workers die 5", "workers die 6", "end"),
]
FIRST_DIE = ("phases", 0, "rounds", 0, "dice", 0, 0)


@pytest.fixture
def game():
    record = random_game(*SOME[0]).with_moves(())
    dice = {(0, 0): (1, 2), (0, 1): (3, 4), (1, 0): (5, 6)}
    known = record.known | {
        ("phases", 0, "rounds", number, "dice", seat, die): faces[die]
        for (number, seat), faces in dice.items()
        for die in (0, 1)
    }
    game = GameInProgress(record.with_luck(known), Recording())
    play(game, *OPENING)
    return game


def notations(game):
    return list(map(str, game.record.moves))


def test_corrected_luck_keeps_the_moves_that_stay_legal(game):
    enter_luck(game, game.record.known | {("phases", 0, "rounds", 0, "white"): 6})
    assert notations(game) == OPENING and game.meta.backlog is None


def test_the_first_illegal_move_waits_and_the_rest_follow_it(game):
    game.variations.annotate(game.end, "kept", game.end)
    enter_luck(game, game.record.known | {FIRST_DIE: 6})
    assert reread(game.record).meta.backlog == Backlog(2, tuple(OPENING[2:]))
    assert refusal_of_backlog(game) is not None and game.record.notes == ((2, "kept"),)
    play(game, "workers die 6")
    assert notations(game) == [*OPENING[:2], "workers die 6", *OPENING[3:]]
    assert game.meta.backlog is None


def test_correcting_the_luck_back_lets_all_moves_stand(game):
    enter_luck(game, game.record.known | {FIRST_DIE: 6})
    enter_luck(game, game.record.known | {FIRST_DIE: 1})
    game.go_to(resume_backlog(game))
    assert notations(game) == OPENING and game.meta.backlog is None


def test_a_turn_is_played_anew_and_the_later_ones_follow(game):
    target = game.line[5]
    correct_from(game, target)
    game.go_to(target)
    play(game, "workers die 4", "workers die 3")
    assert game.position.depth == 7
    play(game, "end")
    assert notations(game) == [*OPENING[:5], "workers die 4", "workers die 3", *OPENING[7:]]


def test_undo_before_the_slip_keeps_the_undone_moves_too(game):
    enter_luck(game, game.record.known | {("phases", 0, "rounds", 0, "dice", 1, 1): 6})
    game.go_to(game.take_back())
    assert game.meta.backlog == Backlog(5, tuple(OPENING[5:]))


def test_the_later_moves_follow_as_soon_as_a_wrong_tribute_is_put_right():
    whole = random_game("burgundy", "everything-4p-special")
    game = GameInProgress(replace(whole, meta=Meta(recorded=True)), Recording())
    paid = next(
        at
        for at in game.end.line()
        if str(at.step and at.step.move) == "pay" and at.state.mover != at.parent.state.mover
    )
    correct_from(game, paid.parent)
    game.go_to(paid.parent)
    play(game, "pay")
    assert game.record.moves == whole.moves and game.meta.backlog is None
