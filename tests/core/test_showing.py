"""`str(state)` and `state.table()`, in both games."""

import json

import pytest

from santa_maria_burgundy import Rng, new_game
from santa_maria_burgundy.santa_maria import spaces
from tests.santa_maria.positions import position, run


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("burgundy", 1, {}),
        ("burgundy", 3, {}),
        ("santa-maria", 1, {}),
        ("santa-maria", 2, {"setup": "choose", "blue_dice": "shared"}),
    ],
)
def test_neither_tells_anything_of_the_unrevealed_deal(game, players, options):
    state, rng = new_game(game, players, seed=5, options=options), Rng(5)
    keys = list(state.table())
    while not state.over:
        other = state.redealt(rng)
        assert (other.table(), str(other)) == (state.table(), str(state))
        assert json.loads(json.dumps(state.table())) == state.table()
        assert str(state).endswith(f"Seat {state.to_move} to move.")
        state.advance(rng.choice(state.legal_moves()))
    assert list(state.table()) == keys
    assert str(state).endswith("The game is over.")


def test_burgundys_table_follows_the_deal_and_the_play():
    state = new_game("burgundy", 2, seed=1)
    assert (state.table()["phase"], state.table()["black_depot"]) == (None, [])
    state.apply("start at 18")
    state.apply("start at 18")
    supply, roll, table = state.deal.supplies[0], state.deal.rolls[0], state.table()
    assert (table["phase"], table["round"], table["white_die"]) == ("A", 1, roll.white)
    assert table["depots"][roll.white - 1] == {
        "number": roll.white,
        "tiles": [tile.name for tile in supply.depots[roll.white]],
        "goods": [supply.goods[0]],
    }
    assert table["coming_goods"] == list(supply.goods[1:])
    assert table["bonus_tiles"]["mine"] == [5, 2]
    die = roll.dice[0][0]
    taken, left = table["depots"][die - 1]["tiles"]
    state.apply(f"take {taken} depot {die} die {die}")
    assert state.table()["depots"][die - 1]["tiles"] == [left]
    assert state.table()["dice"] == [[roll.dice[0][1]], list(roll.dice[1])]
    assert f"storage {taken}" in str(state)


def test_the_solo_table_names_the_tile_that_the_white_die_removed():
    state = new_game("burgundy", 1, seed=1)
    state.apply(state.legal_moves()[0])
    white = state.deal.rolls[0].white
    first = state.deal.supplies[0].depots[white][0]
    assert state.table()["removed"] == {"tile": first.name, "depot": white}
    assert not any(state.table()["bonus_tiles"].values())


def test_santa_marias_table_follows_the_play():
    state, _ = position("W2G M", "2 coins", has=[spaces.FIRST_STATION])
    run(state, "line column 1 white 1")
    table = state.table()
    assert table["white_dice"] == [2, 3, 4, 5, 6]
    assert (table["offers"][0]["cost"], table["offers"][0]["points"]) == (
        {"wood": 1, "sugar": 1},
        2,
    )
    assert table["doubles"][0] == {"id": "d1", "faces": ["forest: 2 wood", "road 1"]}
    assert (table["stations"]["station-1"], table["stations"]["station-2"]) == ([0], [])
    assert table["retirement_spaces"] == [None] * 5
