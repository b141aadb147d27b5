from dataclasses import replace
from functools import partial

import pytest

from santa_maria_burgundy.ai.bot import RandomBot, ask
from santa_maria_burgundy.ai.levels import bot_names, make_bot
from santa_maria_burgundy.ai.santa_maria.bot import rival_plan
from santa_maria_burgundy.ai.santa_maria.future import Future
from santa_maria_burgundy.ai.santa_maria.openings import random_set
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.santa_maria import goods, moves
from santa_maria_burgundy.santa_maria.tiles import Shipment
from tests.ai.santa_maria.test_bot import QUICK, last_year, play
from tests.santa_maria.positions import PIECES, at_monk, dock, start

POINTS = {"P": "city: 2 points"}


def level(name, **smaller):
    bot = make_bot("santa-maria", name)
    if bot.level.depth and smaller:
        bot.level = replace(bot.level, width=2, depth=replace(bot.level.depth, **smaller))
    return bot


def ranked(bot, state):
    return [(plan.moves, plan.value) for plan in bot.margin_plans(state, Rng(0))]


def best(name, state):
    return [str(move) for move in level(name).plan(state, Rng(0))]


def test_the_levels_are_listed_weakest_first():
    assert bot_names("santa-maria") == ("random", "easy", "normal", "hard", "expert")


@pytest.mark.parametrize(
    ("name", "seats", "options"),
    [("easy", 2, {"setup": "choose"}), ("hard", 2, {"blue_dice": "shared"}), ("expert", 1, {})],
)
def test_plans_and_values_do_not_depend_on_the_unrevealed_deal(name, seats, options):
    state = start(seats, seed=3, pieces=None, **options)
    state.players[0].religion = 2  # A blue die is one step away.
    state.players[0].stock += goods.parse_goods("sugar + gem + grain").pile  # And a shipment.
    bot, rng = level(name, positions=1, plans=2), Rng(7)
    while state.year == 1:
        if state.mover == 0 and state.players[0].white_used != 1:
            one, other = state.redealt(rng), state.redealt(rng)
            assert one.deal.shipments != other.deal.shipments
            assert ranked(bot, one) == ranked(bot, other)
        for move in ask(QUICK, state, rng):
            state.apply(move)
    assert state.drawn and state.players[0].blue_unlocked > 1


@pytest.mark.parametrize("name", ["hard", "expert"])
class TestThePlainlyBestMove:
    def test_it_sells_to_turn_its_last_die_to_the_rich_line(self, name):
        state, _ = last_year("WP .P .P .P", "wood", white=(1,), legend=POINTS)
        state.players[1].white_used = 3  # The last die in the pool is always someone's due.
        played = []
        while not state.over:
            mover = state.mover
            for move in ask(level(name) if mover == 0 else QUICK, state, Rng(0)):
                state.apply(move)
                played += [str(move)] if mover == 0 else []
        # Spending the coin on more wood first comes to the same.
        assert played[0] == "sell wood" and "line column 2 white 1" in played

    def test_it_produces_before_it_ships(self, name):
        state, _ = last_year("SXW", white=(1, 2), legend={"X": "farm: wood + sugar"}, seats=1)
        state.offers = tuple(Shipment("x", offer.cost, 9, "designed") for offer in state.offers)
        assert best(name, state)[0] == "line column 2 white 2"

    def test_it_buys_wood_for_the_shipment_that_completes_a_set(self, name):
        state, player = last_year("W", "sugar + 3 coins")
        player.blocked = player.colony.buildings
        dock(player, 1, 0, 1, 1)
        assert best(name, state) == ["retire 4", "buy wood", "ship dock 2 pay 1 wood 1 sugar"]

    def test_it_fills_the_line_with_most_colonists(self, name):
        state, _ = last_year("00000. ...... 22222.")
        assert best(name, state)[:2] == ["retire 5", "road at r3c6"]

    def test_it_takes_the_bishop_that_its_colony_suits(self, name):
        state, _ = last_year("R0000. .0000. .0000. .0000. .0000.", white=(1,))
        at_monk(state)
        assert best(name, state)[0] == "monk on square"

    def test_it_retires_where_it_wins_the_conquistador_prize(self, name):
        state, player = last_year("W")
        rival = state.players[1]
        player.conquistador, rival.conquistador, rival.retired = 1, 1, 0
        state.conquistadors = (1, 0)
        assert best(name, state)[:2] == ["retire 3", "conquistador"]

    def test_it_knows_the_score_of_a_solo_game_s_last_turn(self, name):
        state, _ = last_year("22222.", seats=1)
        # The road tile brings the row's eleventh colonist.
        assert ranked(level(name), state)[0][1] == 11


@pytest.mark.parametrize(
    ("name", "seats", "pieces", "options"),
    [
        ("easy", 4, None, {"setup": "choose", "blue_dice": "shared"}),
        ("easy", 2, PIECES, {"setup": "advanced"}),
        ("hard", 1, random_set(Rng(1)), {}),
    ],
)
def test_whole_games_are_legal_and_beat_random_play(name, seats, pieces, options):
    state = start(seats, seed=seats, pieces=pieces, **options)
    assert list(play(state, [level(name, positions=1, plans=2)] + [RandomBot()] * 3))
    idle = start(seats, seed=seats, pieces=pieces, **options)
    assert list(play(idle, [RandomBot()] * 4))
    assert state.over and state.ranking()[0] == 0 and state.score(0) > idle.score(0) + 20


def test_expert_plays_the_last_year_of_a_game_of_three():
    state = start(3, pieces=random_set(Rng(2)), setup="advanced", blue_dice="shared")
    assert list(play(state, [RandomBot()] * 3, years=2))
    before = state.score(0)
    assert list(play(state, [level("expert", positions=1, plans=2), RandomBot(), RandomBot()]))
    assert state.over and state.score(0) > before + 10


def test_a_plan_stops_at_a_shipment_since_the_next_offer_is_unknown():
    state, _ = last_year("S P", "wood + sugar", white=(1,), legend=POINTS)
    plans = [plan for plan, _ in ranked(level("hard"), state)]
    shipping = [plan for plan in plans if any(isinstance(move, moves.Ship) for move in plan)]
    assert shipping and all(isinstance(plan[-1], moves.Ship) for plan in shipping)
    assert len(set(plans)) == len(plans)


def test_a_future_s_rivals_take_their_three_white_dice_and_retire():
    state = start(2, pieces=None)
    future = Future(state, partial(rival_plan, level("hard").new_judge(state)), Rng(0))
    line = future.revealed(state)
    for turn in range(25):
        future.let_rivals_move(line, turn)
    assert len(line.white) == 3 and line.players[1].retired >= 0
    assert line.players[0].fingerprint() == state.players[0].fingerprint()
    assert len(state.white) == 6


def test_random_sets_differ_by_seed_alone():
    first, again, other = (random_set(Rng(seed)).source for seed in (1, 1, 2))
    assert first == again
    assert all(first[part] != other[part] for part in ("printed", "triples", "shipments"))
