"""Where a line stops for its owner, and where it must not."""

import pytest

from santa_maria_burgundy.santa_maria import moves, spaces
from tests.santa_maria.positions import play, position


def first_step(effects, owns, has=()):
    state, _ = position("X", owns, has=has, legend={"X": f"city: {effects}"})
    play(state, "line column 1 white 1")
    return state.automatic()


@pytest.mark.parametrize(
    ("trade", "owns", "has"),
    [
        ("wood/gem -> 3 coins", "3 coins", ()),
        ("wood/gem -> 3 coins", "9 coins + grain", [spaces.ADVANCED_ECONOMIST]),
        ("wood -> 2 coins", "2 coins", [spaces.BASIC_ECONOMIST]),
        ("wood -> grain", "3 coins", ()),
        ("wood + gem -> 5 coins", "gem + 3 coins", ()),
    ],
)
def test_buying_for_a_trade_that_gains_nothing_does_not_stop_the_line(trade, owns, has):
    assert first_step(trade, owns, has) == moves.SKIP


@pytest.mark.parametrize(
    ("trade", "owns", "has"),
    [
        ("wood -> 3 coins", "2 coins", [spaces.BASIC_ECONOMIST]),
        ("wood -> 4 coins", "3 coins", ()),
        ("wood -> 1 point", "3 coins", ()),
        ("wood -> 2 coins/gem", "3 coins", ()),
        ("wood + gem -> 6 coins", "gem + 3 coins", ()),
        ("wood -> 3 coins", "3 coins + gold", ()),
        pytest.param("wood -> 3 coins", "2 coins + grain", (), id="r34"),
    ],
)
def test_every_other_trade_within_reach_is_asked(trade, owns, has):
    assert first_step(trade, owns, has) is None


@pytest.mark.parametrize(
    ("effects", "owns", "step"),
    [
        ("religion, gem", "3 gems", "gain 1 gem"),
        ("religion, grain, wood", "3 grain + 3 wood", "gain 1 wood"),
        ("religion, gold", "3 gold", None),
    ],
)
def test_a_religion_step_makes_room_only_for_grain_or_gold(effects, owns, step):
    assert str(first_step(effects, owns)) == str(step)


@pytest.mark.parametrize(
    ("religion", "owns", "step"), [(4, "wood", None), (4, "gem", moves.PRAY), (3, "", moves.PRAY)]
)
def test_a_step_that_would_lose_its_monk_can_be_declined(religion, owns, step):
    state, player = position("R", owns)
    state.players[1].monks = sum(1 << space for space in state.spaces)
    player.religion = religion
    play(state, "line column 1 white 1")
    assert state.automatic() == step
