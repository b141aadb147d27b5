"""Each scholar, against the same position without it."""

import pytest

from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.santa_maria import spaces
from tests.santa_maria.invariants import check_conserved, weight
from tests.santa_maria.positions import (
    again,
    dice_on,
    legal,
    owned,
    play,
    position,
    refused,
    start,
)


def pair(scholar, picture, owns, *steps):
    """The position with the scholar, its player, and the position without."""
    states = [position(picture, owns, has=has)[0] for has in ([scholar], [])]
    for state in states:
        play(state, *steps)
    return states[0], states[0].players[0], states[1]


def test_astronomer():
    state, player, plain = pair(
        spaces.ASTRONOMER, "S", "wood + sugar + 2 coins", "line row 1 blue 1"
    )
    assert "needs the Astronomer" in refused(plain, "ship dock 4 to 2 pay 1 wood 1 sugar")
    assert "1 coin short" in refused(state, "ship dock 4 to 1 pay 1 wood 1 sugar")
    before = state.offers
    play(state, "ship dock 4 to 2 pay 1 wood 1 sugar")
    assert (player.docks[1], owned(player)) == ((before[3],), "")
    assert state.offers == (*before[:3], state.deal.shipments[0])


@pytest.mark.parametrize(("row", "coins"), [("W1", 0), ("W11", 1), ("W21", 1), ("W2.22", 3)])
def test_tax_collector(row, coins):
    _, player, plain = pair(spaces.TAX_COLLECTOR, f"{row} 222", "", "line row 1 blue 1")
    assert (player.coins, plain.players[0].coins) == (coins, 0)


@pytest.mark.parametrize(("paid", "kept"), [("wood", "grain"), ("grain", "wood")])
def test_botanist(paid, kept):
    state, player, plain = pair(spaces.BOTANIST, ".....C", "wood + grain + gem")
    move = f"line column 6 white 1 pay 1 {paid}"
    assert "needs the Botanist" in refused(plain, move)
    assert "already" in refused(state, f"line column 6 white 6 pay 1 {paid}")
    play(state, move)
    assert owned(player) == f"1 {kept} 1 gem"


def test_philosopher():
    state, _, plain = pair(spaces.PHILOSOPHER, "W", "")
    assert "needs the Philosopher" in refused(plain, "line column 1 blue 1")
    assert {"line column 1 blue 1", "line row 1 blue 1"} < set(legal(state, "line"))


def test_mathematician():
    steps = ("activate r1c1", "skip", "end", "retire 1", "skip", "end", "retire 5")
    _, player, plain = pair(spaces.MATHEMATICIAN, "W", "1 coin", *steps)
    assert (player.coins, plain.players[0].coins) == (1, 0)


def test_architect():
    steps = ("line row 1 blue 1", "skip", "skip", "skip")
    state, player, plain = pair(spaces.ARCHITECT, "W1G.M W", "", *steps)
    assert dice_on(plain.players[0]) == ["r1c5"]
    assert legal(state, "rest") == ["rest at r1c1", "rest at r1c3", "rest at r1c5"]
    assert state.automatic() is None
    assert "must be put" in refused(state, "skip")
    play(state, "rest at r1c3")
    assert dice_on(player) == ["r1c3"]


def test_industrialist():
    steps = ("activate r1c1", "trade 1 wood for 3 coins")
    state, _, plain = pair(spaces.INDUSTRIALIST, "T", "3 wood + 1 coin", *steps)
    assert (legal(state, "trade"), legal(plain, "trade")) == (["trade 1 wood for 3 coins"], [])


def test_the_industrialist_doubles_nothing_else():
    _, player, _ = pair(spaces.INDUSTRIALIST, "W", "", "line row 1 blue 1", "gain 1 wood", "end")
    assert owned(player) == "1 wood"


def test_basic_economist():
    _, player, plain = pair(spaces.BASIC_ECONOMIST, "", "6 coins", "buy wood", "buy grain")
    assert (player.coins, plain.players[0].coins) == (2, 0)


def test_advanced_economist():
    state, player, plain = pair(spaces.ADVANCED_ECONOMIST, "", "9 coins")
    assert "needs the Advanced economist" in refused(plain, "buy gem")
    assert refused(state, "buy gold") == "gold cannot be bought"
    play(state, "buy sugar", "buy gem")
    assert owned(player) == "1 sugar 1 gem 3 coins"


def test_logistician():
    state, player, plain = pair(
        spaces.LOGISTICIAN, "WG", "2 coins", "line column 1 white 1", "skip"
    )
    assert "needs the Logistician" in refused(plain, "shift r1c1 to r1c2")
    play(state, "shift r1c1 to r1c2")
    again(state)
    assert (owned(player), legal(state, "activate")) == ("1 coin", ["activate r1c1"])


@pytest.mark.parametrize("scholar", spaces.SCHOLARS, ids=spaces.NAMES.__getitem__)
def test_a_whole_game_with_the_scholar_conserves_every_piece(scholar):
    state, rng, events = start(seed=scholar), Rng(scholar), []
    for player in state.players:
        player.private_scholar = scholar
    while not state.over:
        sample = [rng.choice(state.legal_moves()) for _ in range(3)]
        events += state.apply(state.automatic() or max(sample, key=lambda m: weight(state, m)))
        check_conserved(state, events)
