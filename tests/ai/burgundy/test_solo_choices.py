"""The bots at the decisions that revision 2 adds to the solo game."""

import pytest

from tests.ai.burgundy.test_net_levels import best
from tests.burgundy.positions import play
from tests.burgundy.solo_positions import solo
from tests.burgundy.test_revisions import MINE, claiming

every_level = pytest.mark.parametrize("level", ["easy", "normal", "hard", "expert"])


@every_level
def test_the_single_point_goes_first_so_that_the_ten_are_kept(level):
    state = solo(storage="mine", counter=49, round=4)
    play(state, MINE)
    assert best(level, state)[0] == "resolve region"


@every_level
def test_a_further_tile_that_fills_a_space_for_free_is_taken(level):
    state = claiming("ship bank k7 cow4")
    play(state, "claim ship at 19", "resolve colour")
    assert best(level, state)[0].startswith("claim")
