from santa_maria_burgundy.ui.games.santa_maria.shortfall import shortfall
from tests.santa_maria.positions import position


def test_only_a_move_that_fails_on_its_price_is_told_so():
    state, _ = position("W", owns="wood")
    free, taken = (
        state.parse(f"expand t1 at {cell} turn 0 pay 2 wood 1 grain") for cell in ("r3c3", "r1c1")
    )
    assert shortfall(state, free) == (
        "That costs 2 wood and 1 grain, and you are 1 wood and 1 grain short."
    )
    assert shortfall(state, taken) == ""
