"""Notation, fingerprints and forced moves."""

import pytest

from santa_maria_burgundy.core.errors import MalformedMove
from santa_maria_burgundy.core.move import Move
from tests.burgundy.positions import play, position, refusal


@pytest.mark.parametrize(
    ("typed", "notation"),
    [
        ("  TAKE  City-Hall depot 1\tdie 3\n", "take city-hall depot 1 die 3"),
        ("load 6 + 1", "load 6+1"),
        ("Buy K7 depot Black workers 1", "buy k7 depot black workers 1"),
    ],
)
def test_case_and_spacing_do_not_matter(typed, notation):
    assert position().parse(typed).notation == notation


@pytest.mark.parametrize(
    "text",
    [
        *["", "pass", "end now", "{text}", "start at 37", "place ship at -1 die 1"],
        *["take dragon depot 1 die 1", "take k30 depot 1", "take ship depot 0", "sell 7"],
        *["take ship depot black", "workers die 0", "workers die 7", "load 1+3", "load 2+1"],
        *["buy ship depot 0", "buy ship depot 1 workers 3", "fetch bank depot 0", "keep 0"],
    ],
)
def test_text_that_is_no_move(text):
    with pytest.raises(MalformedMove) as caught:
        position().apply(text)
    assert str(caught.value).startswith(f"{text!r} is not a Burgundy move")


def test_an_equal_copy_of_a_move_plays_like_the_original():
    state = position()
    assert refusal(state, Move("end")) == refusal(state, "end")
    play(state, Move("workers die 3"), Move("workers die 5"), Move("end"))
    assert (state.players[0].workers, state.to_move) == (4, 1)


def fingerprint_after(start, *moves):
    state = start.clone()
    play(state, *moves)
    return state.fingerprint()


@pytest.mark.parametrize(
    "moves",
    [
        ("take cow2 depot 3 die 3", "take mine depot 5 die 5"),
        ("place bank at 25 die 3", "place mine at 24 die 5"),
    ],
)
def test_the_order_of_independent_moves_leaves_no_trace(moves):
    start = position(storage="bank mine" if "place" in moves[0] else "", workers=1)
    assert len({fingerprint_after(start, *moves), fingerprint_after(start, *moves[::-1])}) == 1


@pytest.mark.parametrize(
    "difference",
    [
        *[{"silver": 1}, {"workers": 1}, {"hold": [1]}, {"sold": [1]}, {"storage": "ship"}],
        *[{"dice": (3,)}, {"round": 1}, {"depots": {1: "bank"}}, {"depot_goods": {1: [1]}}],
        *[{"placed": {25: "church"}}, {"placed": {26: "bank"}}, {"castle": 6}],
    ],
)
def test_different_positions_have_different_fingerprints(difference):
    same = {"placed": {25: "bank"}}
    assert position(**same).fingerprint() == position(**same).fingerprint()
    assert position(**same).fingerprint() != position(**same | difference).fingerprint()


def test_a_move_is_automatic_only_without_a_real_choice():
    assert position(dice=()).automatic().notation == "end"
    assert position(dice=(), silver=2).automatic() is None
    for depot_goods, forced in (({}, True), ({3: [1]}, False)):
        state = position(storage="ship", depot_goods=depot_goods)
        state.apply("place ship at 19 die 5")
        assert (state.automatic() is not None) == forced
