"""“If it ended now” counts what the end of the phase or year pays by itself."""

from dataclasses import replace
from pathlib import Path

import pytest

from santa_maria_burgundy.play.standing import standing_of
from santa_maria_burgundy.storage.records import read_record
from tests.burgundy.positions import LAST_ROUND, finish_round, position
from tests.santa_maria import positions as santa_maria

PROOFS = Path(__file__).parent / "challenges" / "proofs"


@pytest.mark.parametrize(("steps", "award"), [(1, 0), (2, 4)])
def test_the_solo_conquistador_award_counts_from_the_years_tree(steps, award):
    state, player = santa_maria.position(seats=1)
    player.conquistador, state.conquistadors = steps, (0,)
    assert state.projected_score(0) - state.conceded_score(0) == award


def test_the_conquistador_awards_go_by_the_order_on_the_track():
    state, _ = santa_maria.position(seats=3)
    state.conquistadors = (2, 0)
    assert [state.points_to_come(seat)["conquistadors"] for seat in range(3)] == [2, 0, 5]


def test_the_mines_last_income_counts():
    state = position(round=LAST_ROUND, placed={24: "mine", 29: "mine"}, knows=[2], workers=1)
    assert (state.conceded_score(0), state.projected_score(0)) == (0, 2 + 1)
    finish_round(state)
    assert state.over and state.score(0) == state.projected_score(0) == 3


@pytest.mark.parametrize("name", ["last-light", "a-happy-people", "the-governor", "the-duke"])
def test_the_medal_bars_show_the_result_before_the_last_turn_is_ended(name):
    whole = read_record(PROOFS / f"{name}.json")
    assert str(whole.moves[-1]) == "end"

    def bars(record):
        return [each.value for goal in standing_of(record).goals.values() for each in goal]

    assert bars(replace(whole, moves=whole.moves[:-1])) == bars(whole) != []
