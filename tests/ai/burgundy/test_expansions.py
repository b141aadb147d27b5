"""The bots with expansions, in positions whose best move follows from the rules."""

import hashlib

import pytest

from santa_maria_burgundy.ai.bot import RandomBot, ask
from santa_maria_burgundy.ai.burgundy.expansions.post_gaps import PostGaps
from santa_maria_burgundy.ai.burgundy.expansions.worth import ExpansionWorth
from santa_maria_burgundy.ai.levels import make_bot
from santa_maria_burgundy.burgundy.expansions.catalogue import EXPANSION_IDS
from santa_maria_burgundy.burgundy.game import GAME
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.core.rng import Rng
from tests.ai.burgundy.positions import new_game
from tests.ai.burgundy.test_bot import play
from tests.burgundy.expansions.positions import END_OF_A, fill, position
from tests.burgundy.positions import LAST_ROUND, finish_round

LEVELS = ("easy", "normal", "hard", "expert")


def plan(level, state):
    return [str(move) for move in ask(make_bot("burgundy", level), state, Rng(0))]


def everything(seats, seed, **options):
    setup = GAME.setup([None] * seats, {"expansions": EXPANSION_IDS} | options)
    return GAME.start(setup, GAME.deal(setup, seed))


@pytest.mark.parametrize(
    ("boards", "edition", "seed", "scores", "digest"),
    [
        (("2011-3", "se-12"), "2011", 0, [203, 219], "56cb48b580ad"),
        (("2011-5", "2011-7", "se-4"), "special", 1, [221, 221, 225], "c7ae6392269f"),
        (("2019-2", "2011-9"), "2019", 2, [247, 185], "bc1873c71dd8"),
    ],
)
@pytest.mark.searches
def test_normal_plays_the_base_game_as_in_release_1(boards, edition, seed, scores, digest):
    """The scores, and the digest of the moves, are those of release 1's own program."""
    state = new_game(boards, seed, edition=edition)
    moves = play(state, [make_bot("burgundy", "normal")] * len(boards))
    assert list(state.scores()) == scores
    assert hashlib.sha256("\n".join(moves).encode()).hexdigest().startswith(digest)


@pytest.mark.parametrize(
    ("level", "seats", "options"),
    [
        ("easy", 4, {"edition": "special", "boards": "random"}),
        ("normal", 2, {"edition": "2019", "boards": "deal", "route_order": "chosen"}),
        ("hard", 2, {"edition": "2011", "boards": "deal", "route_order": "chosen"}),
    ],
)
def test_a_level_plays_a_whole_legal_game_and_beats_random_play(level, seats, options):
    state = everything(seats, seats, **options)
    play(state, [RandomBot()] * (seats - 1) + [make_bot("burgundy", level)])
    assert state.winners() == [seats - 1]


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_no_plan_depends_on_the_unrevealed_deal_even_between_phases(level):
    state = position("shields,inns", round=END_OF_A, shields=[14, 15], silver=2)
    finish_round(state)
    bot, rng = make_bot("burgundy", level), Rng(3)
    while state.closing:
        moves = bot.plan(state.clone(), Rng(0))
        assert bot.plan(state.redealt(rng), Rng(0)) == moves
        for move in moves:
            state.apply(move)
    assert bits.count(state.players[0].filled) >= 3, "both shields have brought a tile"


@pytest.mark.parametrize("level", LEVELS)
def test_the_last_turn_takes_twelve_points_for_one_silver(level):
    state = position("shields", round=LAST_ROUND, dice=(4, 4), offer={4: [2]}, silver=1)
    assert plan(level, state) == ["shield 2 depot 4", "end"]


@pytest.mark.parametrize("level", LEVELS)
def test_the_cheaper_shield_goes_when_silver_is_short(level):
    state = position("shields", round=LAST_ROUND, shields=[2, 16], silver=1)
    finish_round(state)
    assert plan(level, state) == ["drop 16", "pay"]


@pytest.mark.parametrize("level", LEVELS)
def test_an_inn_finishes_the_largest_region(level):
    state = position("inns", edition="special", round=LAST_ROUND, dice=(3,), storage="inn")
    fill(state, 25, 26, 31, 32)
    assert plan(level, state) == ["place inn at 36 die 3", "end"]  # 21 + 2, not 3 + 2 on 11.


@pytest.mark.parametrize("level", LEVELS)
def test_a_white_castle_places_a_second_tile_with_the_white_die(level):
    owned = {"dice": (3,), "storage": "white-castle cow4", "white": 4}
    state = position("white-castles", round=LAST_ROUND, **owned)
    assert plan(level, state) == ["place white-castle at 11 die 3", "place cow4 at 10", "end"]


@pytest.mark.parametrize(
    ("rule", "cells", "tiles", "next_cells"),
    [
        ("lines", (4, 5, 6, 9), [2, 6, 11], [7, 8]),
        ("lines", (4, 5, 6, 7, 8, 14), [4, 9], [20, 26, 31, 35]),
        ("chain", (9, 10, 11, 13, 14), [1, 4], [12]),
        ("chain", (9, 10, 11, 12, 13, 14, 25, 31), [1], [35]),
        ("chain", (9, 10, 11, 12, 13, 14, 25, 31, 35), [], []),
    ],
)
def test_the_tiles_that_the_posts_still_need(rule, cells, tiles, next_cells):
    state = position("border-posts", options={"posts": rule})
    fill(state, *cells)
    player = state.players[0]
    gaps = PostGaps(ExpansionWorth(state).posts, player.duchy, player.filled)
    assert gaps.tiles == tiles
    assert set(next_cells) <= set(bits.cells_in(gaps.next_cells))
    assert bool(gaps.next_cells) == bool(tiles)


def test_two_sales_in_the_right_order_win_two_rewards():
    state = position("trade-routes", hold=(2, 4))
    state.players[0].route = (1, 2)  # Goods 2 and then 4, each for a tile.
    worth = ExpansionWorth(state)
    route = worth.route(worth.routes, state.players[0])
    assert route.by_all_sales == 2 * route.by_one_sale > 0
