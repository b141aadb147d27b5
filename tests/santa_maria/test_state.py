"""Notation, reveals and redeals."""

import pytest

from santa_maria_burgundy.core.errors import MalformedMove
from santa_maria_burgundy.core.rng import Rng
from tests.santa_maria.positions import (
    again,
    finish_year,
    play,
    position,
    run,
    start,
)


@pytest.mark.parametrize(
    ("typed", "notation"),
    [
        ("Expand D1 at R2C2 turn 1", "expand d1 at r2c2 turn 1 pay 2 wood"),
        ("ship dock 2 to 2 pay gold + wood", "ship dock 2 pay 1 wood 1 gold"),
        ("trade  gem for 3 COINS", "trade 1 gem for 3 coins"),
        ("line row 3 blue 1 pay grain", "line row 3 blue 1 pay 1 grain"),
    ],
)
def test_notation_is_forgiving(typed, notation):
    assert start().parse(typed).notation == notation


@pytest.mark.parametrize(
    "text",
    [
        "",
        "retire 6",
        "activate r7c1",
        "expand x at r1c1 turn 0",
        "hall d1 at r1c1 turn 0",
        "gain 0 wood",
        "gain 99 wood",
        "line row 1 blue 2 pay 1 gem",
        "board b",
        "monk on nobody",
        "{0}",
    ],
)
def test_malformed_moves(text):
    with pytest.raises(MalformedMove, match="is not a Santa Maria move"):
        start().parse(text)


def test_only_new_information_counts_as_a_reveal():
    state, player = position("W S R", "sugar")
    player.religion = 2
    steps = ["line column 1 white 1", "gain 1 wood", "ship dock 1 pay 1 wood 1 sugar", "religion"]
    steps += ["skip", "skip", "end", "retire 1", "skip", "end", "retire 2", "skip", "skip", "end"]
    revealing = []
    for step in steps:
        before = state.reveals
        state.apply(step)
        if state.reveals > before:
            revealing.append(step.split()[0])
    assert (revealing, state.year) == (["ship", "religion", "end"], 2)


def test_a_redeal_keeps_the_dice_seen_and_draws_the_others_afresh():
    state = start()
    deals = [state.redealt(Rng(seed)).deal for seed in range(60)]
    assert {deal.rolls[0].blue[1][0] for deal in deals} == set(state.players[1].blue)
    assert {deal.rolls[0].blue[1][1] for deal in deals} == {1, 2, 3, 4, 5, 6}
    assert {deal.doubles[:5] for deal in deals} == {state.doubles}
    assert len({deal.doubles[5] for deal in deals}) == 10


def test_unlocking_a_die_shifts_no_other_roll():
    plain, pious = start(), start()
    pious.players[0].religion = 2
    play(pious, "retire 2", "religion", "skip", "skip", "end")
    finish_year(plain)
    finish_year(pious)
    assert (pious.white, pious.players[1].blue) == (plain.white, plain.players[1].blue)
    assert set(plain.players[0].blue) <= set(pious.players[0].blue)


def test_orders_that_reach_one_position_share_a_fingerprint():
    prints = []
    for first, second in (("1", "2"), ("2", "1"), ("1", "3")):
        state, _ = position("WGM", "3 coins")
        run(state, f"activate r1c{first}")
        again(state)
        run(state, f"activate r1c{second}")
        prints.append(state.fingerprint())
    assert prints[0] == prints[1] != prints[2]


def test_a_die_and_coins_that_swap_places_change_the_fingerprint():
    """The Logistician can move the one, but not the other."""
    prints = set()
    for die, coins in ((1, 2), (2, 1)):
        state, _ = position("WG", "1 coin")
        run(state, f"line column {die} white {die}")
        again(state)
        run(state, f"activate r1c{coins}")
        state.white = ()
        prints.add(state.fingerprint())
    assert len(prints) == 2
