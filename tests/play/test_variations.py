"""Variations with other luck, notes, and the move list that they make."""

import pytest

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.registry import GAME_IDS
from santa_maria_burgundy.play import variations
from santa_maria_burgundy.play.game import GameInProgress
from santa_maria_burgundy.play.policies import Exploring, Live
from santa_maria_burgundy.play.tree import rerolled
from santa_maria_burgundy.play.variations import outline
from santa_maria_burgundy.storage.records import record_from_json, record_to_json
from tests.ui.records import fresh, played_until, with_moves

OPENING = ("start at 18", "start at 18")


def exploring(record=None, other_luck=False):
    return GameInProgress(record or with_moves(fresh(), *OPENING), Exploring(other_luck))


def play(game, origin, *notations):
    game.go_to(origin)
    game.go_to(game.play([origin.state.parse(each) for each in notations]))
    return game.position


def lines(game):
    return [
        " | ".join(map(str, each.moves)).replace("start at ", "") for each in game.record.variations
    ]


def reopened(game):
    return exploring(record_from_json(record_to_json(game.record)))


def test_a_variation_keeps_the_real_dice_or_rolls_others():
    game = exploring()
    real = [player.dice for player in game.end.state.players]
    same = play(game, game.start, "start at 2", "start at 6")
    assert [player.dice for player in same.state.players] == real and not same.rolls()
    game.policy.other_luck = True
    others = [play(game, game.start, *OPENING) for _ in range(5)]
    assert any([player.dice for player in each.state.players] != real for each in others)
    assert [[index for index, _ in each.rolls()] for each in others] == [[1]] * 5
    assert game.record.moves == game.end.moves() and len(game.record.variations) == 6


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_other_luck_is_saved_and_changes_nothing_that_was_known(game_id):
    record = played_until(fresh(game=game_id), lambda state: state.reveals > 2)
    game, reveals = exploring(record, other_luck=True), record.state().reveals
    while game.state.reveals < reveals + 3:
        before, move = game.state, game.state.legal_moves()[-1]
        game.go_to(game.play([move]))
        assert game.position.step.before.fingerprint() == before.fingerprint()
    (tip,) = reopened(game).variations.tips
    assert tip.rolls() and tip.state.fingerprint() == game.state.fingerprint()


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_the_seed_of_other_luck_does_not_depend_on_the_real_deal(game_id):
    state = played_until(fresh(game=game_id), lambda state: state.reveals > 2).state()
    ends = [rerolled(each, 7) for each in (state, rerolled(state, 8))]
    for end in ends:
        while not end.over:
            end.advance(end.legal_moves()[-1])
    assert ends[0].fingerprint() == ends[1].fingerprint()


def test_promoting_and_deleting():
    game = exploring()
    tips = [
        play(game, game.start, f"start at {a}", f"start at {b}")
        for a, b in ((2, 2), (6, 2), (6, 6))
    ]
    kept = game.variations
    kept.tips = kept.promoted(tips[2], game.end)
    assert lines(game) == ["6 | 6", "6 | 2", "2 | 2"]
    kept.delete(tips[0], game.end)
    assert lines(game) == ["6 | 6", "6 | 2", "2"]
    kept.delete(tips[1].parent, game.end)
    assert lines(game) == ["2"] and tuple(map(str, game.record.moves)) == OPENING


def test_notes_stay_with_their_positions():
    game = exploring()
    tip, kept = play(game, game.start, "start at 2", "start at 6"), game.variations
    for position, text in ((game.end, "<b>as played</b>"), (tip.parent, "角落\n?"), (tip, "gone")):
        kept.annotate(position, text, game.end)
    kept.annotate(tip, " ", game.end)
    again = reopened(game)
    found = {tuple(map(str, at.moves())): text for at, text in again.variations.notes.items()}
    assert found == {OPENING: "<b>as played</b>", ("start at 2",): "角落\n?"}
    assert record_to_json(again.record)["format"] == 2
    again.variations.delete(again.variations.tips[0].parent, again.end)
    assert list(again.variations.notes.values()) == ["<b>as played</b>"]


def test_what_could_not_be_saved_is_refused_at_once(monkeypatch):
    monkeypatch.setattr(variations, "MOST_VARIATIONS", 1)
    game = exploring()
    tip = play(game, game.start, "start at 2")
    with pytest.raises(BadInput, match="at most 1 variations"):
        play(game, game.start, "start at 6")
    with pytest.raises(BadInput, match="at most 500 characters"):
        game.variations.annotate(tip, "x" * 501, game.end)
    assert lines(game) == ["2"] and not game.variations.notes


@pytest.mark.parametrize(
    ("added", "cause"),
    [
        ({"notes": [{"after": 3, "text": "x"}]}, "notes: there is no position after 3 moves"),
        ({"notes": [{"after": 1, "text": "x"}] * 2}, "two notes are on the same position"),
        (
            {
                "variations": [
                    {"after": 1, "moves": ["start at 2"], "rolls": [{"after": 0, "seed": 1}]}
                ]
            },
            r"variations\[0\]: rolls: the variation has no move after 0 moves",
        ),
    ],
)
def test_a_file_with_a_misplaced_note_or_roll_is_refused(added, cause):
    with pytest.raises(BadInput, match=cause):
        record_from_json(record_to_json(exploring().record) | added)


def test_the_move_list_sets_each_variation_under_what_it_replaces():
    game = exploring()
    for moves in (("start at 2", "start at 2"), ("start at 2", "start at 6")):
        play(game, game.start, *moves)
    onward = play(game, game.end, str(game.end.state.legal_moves()[0]))
    entries = outline(game.start, game.end, game.variations.tips, [])
    assert [(str(each.positions[-1].step.move), each.level, each.opens) for each in entries] == [
        ("start at 18", 0, False),
        ("start at 2", 1, True),
        ("start at 2", 1, False),
        ("start at 6", 2, True),
        ("start at 18", 0, False),
        (str(onward.step.move), 1, True),
    ]


def test_a_note_outlives_the_undoing_of_its_move():
    game = GameInProgress(with_moves(fresh(), *OPENING), Live())
    game.variations.annotate(game.end, "mine", game.end)
    game.go_to(game.start)
    play(game, game.start, "start at 2")
    (kept,) = game.record.variations
    assert (tuple(map(str, kept.moves)), kept.notes) == (OPENING, ((2, "mine"),))
