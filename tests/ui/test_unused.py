"""What “Ask before I leave something unused” asks about, in both games."""

import pytest

from santa_maria_burgundy.storage.settings import Settings
from santa_maria_burgundy.ui.games.santa_maria import spots
from santa_maria_burgundy.ui.model.frontend import get_frontend
from tests.burgundy.positions import play, position
from tests.burgundy.solo_positions import solo
from tests.ui.santa_maria.tables import dealt, question, sit

FIRE = "line column 1 white 1"
SKIP_BUTTON = (spots.CHOICE, ("Skip",))


def warning_on_skip(state, game):
    skip = state.parse("skip")
    assert state.automatic() is None and skip in state.legal_moves()
    unused = get_frontend(game).left_unused(state, skip)
    return unused.question if unused else ""


def test_skipping_a_ship_that_can_be_paid_for_asks_unless_switched_off(launch):
    user = sit(launch, dealt("S", "wood sugar", FIRE))
    user.click(SKIP_BUTTON)
    assert user.moves == [] and "could still pay for a shipment" in question(user)[0]
    user = sit(launch, dealt("S", "wood sugar", FIRE))
    user.table.use_settings(Settings(animation=0, confirm_unused=False))
    user.click(SKIP_BUTTON)
    assert user.moves[0] == "skip"


@pytest.mark.parametrize(
    ("colony", "owns", "moves", "religion", "expected"),
    [
        ("S", "sugar gem coin", [FIRE], 0, "shipment"),  # By selling the gem and buying wood.
        ("T", "wood", [FIRE], 0, "trade"),
        ("R", "", [FIRE], 4, "monk"),
        ("W", "", ["retire 5"], 0, "costs nothing"),
    ],
)
def test_santa_maria_names_what_a_skip_gives_up(colony, owns, moves, religion, expected):
    state = dealt(colony, owns, *moves, religion=religion)
    assert expected in warning_on_skip(state, "santa-maria")


def test_burgundy_asks_before_a_buildings_effect_is_skipped():
    state = position(storage="market")
    play(state, "place market at 25 die 3")
    assert "the building’s effect" in warning_on_skip(state, "burgundy")


def test_saying_no_to_an_offer_is_not_asked_about_again():
    assert warning_on_skip(dealt("R", "grain", FIRE), "santa-maria") == ""
    state = solo(hold=[3], counter=45, silver=2)
    play(state, "sell 3 die 3")
    assert warning_on_skip(state, "burgundy") == ""
