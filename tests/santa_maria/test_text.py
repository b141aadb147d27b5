from santa_maria_burgundy.santa_maria import spaces
from tests.santa_maria.positions import again, position, run, start


def lines(state):
    return [" ".join(line.split()) for line in state.describe(["Ana", "Bo"])]


def test_a_position_shows_the_colony_with_what_blocks_it():
    state, _ = position("W2G M", "2 coins", has=[spaces.SQUARE])
    run(state, "line column 1 white 1")
    again(state)
    run(state, "activate r1c3")
    expected = {
        "White dice 2, 3, 4, 5, 6",
        "Offer 1 1 wood 1 sugar, scoring 2",
        "Tile d1 forest: 2 wood | road 1",
        "stock 1 wood 1 grain 1 gem; coins 1",
        "blue dice 1; white dice used 1",
        "monks square",
        "r1 forest road 2 farm* . . .",
        "r2 mountain* . . . . .",
        "r1c1 forest: 1 wood",
        "r1c3 farm: 1 grain [1 coin]",
        "r2c1 mountain: 1 gem [white 1]",
    }
    assert expected - set(lines(state)) == set()


def test_a_set_up_shows_what_there_is_to_choose():
    assert "Boards a1, a2, a3, a4" in lines(start(setup="choose"))
    state = start(setup="advanced")
    scholar = spaces.NAMES[state.deal.opening.hall_scholars[0]]
    assert f"Hall h1 town-hall: 1 wood | road 1; with {scholar}" in lines(state)
