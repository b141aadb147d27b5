"""The figures in the tooltips, where an expansion changes them."""

from santa_maria_burgundy.ui.games.burgundy.spots import CELL, OFFERED_SHIELD
from tests.ui.burgundy.expansion_tables import dealt
from tests.ui.burgundy.test_expansion_gestures import with_castle_pile
from tests.ui.burgundy.test_layout import table

TWO_BANKS = {"placed": {11: "bank", 25: "bank", 12: "k22"}}


def worth(state, *key):
    return table(state).tip(key).worth


def test_a_charter_counts_shield_10_and_the_crane():
    assert "stand: 16 points" in worth(dealt("shields", shields=[10], **TWO_BANKS), CELL, 0, 12)
    state = dealt("extra-tiles", placed={11: "crane", 12: "k22"})
    assert "stand: 4 points" in worth(state, CELL, 0, 12)


def test_the_doubling_shields_say_what_they_would_add():
    state = dealt("shields", shields=[1], offer={1: [10], 2: [13]}, **TWO_BANKS)
    assert worth(state, OFFERED_SHIELD, 10).endswith("adds 8 points more.")
    lineage = worth(state, OFFERED_SHIELD, 13)
    assert "At the end: 8 points." in lineage and lineage.endswith("adds 12 points more.")


def test_the_offer_of_a_castle_from_the_pile_names_its_whole_price():
    assert "both dice and 5 points" in table(with_castle_pile()).prompt()[1]
