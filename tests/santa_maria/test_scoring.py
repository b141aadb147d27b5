"""Bishops, the end of the game and the achievements."""

import pytest

from santa_maria_burgundy.core import bits
from santa_maria_burgundy.santa_maria import spaces
from santa_maria_burgundy.santa_maria.achievements import achievements
from santa_maria_burgundy.santa_maria.bishops import bishop_cells, bishop_points
from tests.santa_maria.positions import (
    PIECES,
    dock,
    finish_game,
    finish_year,
    own,
    position,
    retire,
    start,
)

LATIN_SQUARE = "GWMC WMCG MCGW CGWM"


@pytest.mark.parametrize(
    ("bishop", "picture", "points", "cells"),
    [
        (spaces.SQUARE, "WWW W.W WWW", 0, 0),
        (spaces.SQUARE, "WWWWWW " * 3, 4, 9),
        (spaces.SQUARE, "...... ...... " + "..W0W0 " * 4, 7, 16),
        (spaces.SQUARE, "WWWWWW " * 6, 10, 25),
        (spaces.CONNECTED_CITIES, "CCCCC. H00000 .CCCCC", 12, 10),
        (spaces.CONNECTED_CITIES, "C0C", 0, 0),
        (spaces.CONNECTED_COLONISTS, "1H02W2 ...1.. 2", 4, 3),
        (spaces.CONNECTED_COLONISTS, "H22222 222", 12, 8),
        (spaces.LARGEST_AREA, "CCCCCC 000000 MM.WW. M.W", 6, 3),
        (spaces.VARIED_LINES, "G.W1MC", 3, 4),
        (spaces.VARIED_LINES, LATIN_SQUARE, 12, 16),
    ],
)
def test_bishops_of_the_colony(bishop, picture, points, cells):
    _, player = position(picture)
    assert bishop_points(player, bishop, PIECES) == points
    assert bits.count(bishop_cells(player.colony, bishop)) == cells


@pytest.mark.parametrize(
    ("counts", "points"), [((0, 0, 0, 0), 0), ((1, 3, 2, 3), 6), ((0, 0, 7, 0), 12)]
)
def test_the_bishop_of_one_dock(counts, points):
    state, player = position(has=[spaces.ONE_DOCK])
    dock(player, *counts)
    final = state.final_points(0)
    assert (final["bishops"], final["bishop-costs"]) == (points, -2)


def test_end_game_points_enter_only_at_the_end():
    state, player = position("222222", "7 coins", has=[spaces.TAX_COLLECTOR, spaces.SQUARE])
    dock(player, 1, 1, 1, 2, points=4)
    finish_year(state)
    finish_year(state)
    assert (state.score(0), state.winners()) == (0, [])
    finish_year(state)
    assert state.score(0) == 2 + 12 + 2 - 2 + 3 + 20
    assert (state.final_points(0), state.winners(), state.legal_moves()) == ({}, [0], [])


@pytest.mark.parametrize(("spaces_taken", "winner"), [((2, 4), 0), ((4, 2), 1)])
def test_a_tie_goes_to_the_higher_retirement_space(spaces_taken, winner):
    state = start()
    state.year = 3
    for space in spaces_taken:
        own(state.players[state.mover], "3 coins")
        retire(state, space)
    assert (state.scores(), state.winners()) == ([1, 1], [winner])


@pytest.mark.parametrize(
    ("total", "winners", "earned"),
    [
        (99, [], []),
        (100, [0], []),
        (119, [0], []),
        (120, [0], ["democracy"]),
        (149, [0], ["democracy"]),
        (150, [0], ["democracy", "utopia"]),
    ],
)
def test_solo_totals(total, winners, earned):
    state, player = position(seats=1)
    dock(player, 1, 0, 0, 0, points=total)
    standing = achievements(state)
    finish_game(state)
    assert state.winners() == winners
    assert achievements(state) == standing
    assert [achievement.name for achievement in standing if achievement.reached] == earned


@pytest.mark.parametrize(
    ("name", "picture", "docks", "progress", "goal"),
    [
        ("communism", "222222 222222 22WWWW", (0, 0, 0, 0), 28, 28),
        ("communism", "222222 222222 21WWWW", (0, 0, 0, 0), 27, 28),
        ("capitalism", "", (4, 4, 5, 4), 4, 4),
        ("capitalism", "", (4, 3, 9, 4), 3, 4),
        ("theocracy", "WWW WWW WWW", (4, 0, 0, 0), 4 + 8 + 18, 30),
        ("theocracy", "WWW WWW WWW", (3, 0, 0, 0), 4 + 6 + 18, 30),
        ("capracracy", "MMMMMM", (0, 0, 0, 0), 6, 6),
    ],
)
def test_achievements(name, picture, docks, progress, goal):
    bishops = [spaces.SQUARE, spaces.ONE_DOCK, spaces.LARGEST_AREA]
    state, player = position(picture, seats=1, has=bishops)
    dock(player, *docks)
    (found,) = [achievement for achievement in achievements(state) if achievement.name == name]
    assert (found.progress, found.goal, found.reached) == (progress, goal, progress >= goal)
