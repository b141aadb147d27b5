import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from santa_maria_burgundy.ai.bot import RandomBot, ask
from santa_maria_burgundy.ai.levels import make_bot
from santa_maria_burgundy.ai.santa_maria.bot import NormalBot
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.santa_maria import moves, spaces
from santa_maria_burgundy.santa_maria.component_file import parse_components
from santa_maria_burgundy.santa_maria.grid import cell_name
from santa_maria_burgundy.santa_maria.tiles import Shipment, Tile, parse_face
from tests.santa_maria.positions import PIECES, at_monk, dock, position, start

ROOT = Path(__file__).parents[3]
QUICK = NormalBot(budget=0)
BRIEF = NormalBot(budget=250)


def play(state, bots, years=3):
    """Each move with the position before it. `apply` refuses an illegal one."""
    rng = Rng(0)
    while not state.over and state.year <= years:
        for move in ask(bots[state.mover], state, rng):
            yield state, move
            state.apply(move)


def best(state):
    return [str(move) for move in NormalBot().plan(state, Rng(0))]


def last_year(picture, owns="", white=(), **more):
    """These white dice are all that the seat has left."""
    state, player = position(picture, owns, **more)
    state.year, state.white, state.doubles, state.triples = 3, white, (), ()
    player.white_used, player.blue, player.blue_used = 3 - len(white), (), 1
    return state, player


def finish(state):
    """Seat 0's moves up to its retirement, while its rivals only watch."""
    played = []
    while state.players[0].retired < 0 or state.acted:
        for move in ask(NormalBot(), state, Rng(0)):
            state.apply(move)
            played.append(str(move))
        state.mover = 0
    return played


@pytest.mark.parametrize("options", [{"setup": "choose"}, {"blue_dice": "shared"}])
def test_plans_and_values_do_not_depend_on_the_unrevealed_deal(options):
    state = start(2, seed=3, pieces=None, **options)
    state.players[0].religion = 2  # A blue die is one step away.
    rng = Rng(7)
    while state.year == 1:
        one, other = state.redealt(rng), state.redealt(rng)
        assert one.deal.shipments != other.deal.shipments
        plans = [[(p.moves, p.value) for p in BRIEF.ranked_plans(s)] for s in (one, other)]
        assert plans[0] == plans[1]
        for move in ask(QUICK, state, rng):
            state.apply(move)
    assert state.drawn and state.players[0].blue_unlocked > 1


def test_it_fires_the_richer_line_with_its_last_die():
    state, _ = last_year("PW P. P.", white=(1,), legend={"P": "city: 2 points"})
    assert "line column 1 white 1" in finish(state)


def test_it_sells_to_turn_a_die():
    state, _ = last_year("WP .P .P", "wood", white=(1,), legend={"P": "city: 2 points"})
    assert best(state)[:2] == ["sell wood", "line column 2 white 1"]


def test_it_produces_before_it_ships():
    state, player = last_year("SXW", white=(1, 2), legend={"X": "farm: wood + sugar"})
    state.players[1].retired = 3  # The space that ships.
    state.offers = tuple(Shipment("x", offer.cost, 9, "designed") for offer in state.offers)
    lines = [move for move in finish(state) if move.startswith("line")]
    assert lines == ["line column 2 white 2", "line column 1 white 1"]
    assert sum(player.dock_counts()) == 1


def test_it_buys_wood_for_the_shipment_that_completes_a_set():
    state, player = last_year("W", "sugar + 3 coins")
    player.blocked = player.colony.buildings
    dock(player, 1, 0, 1, 1)
    assert best(state) == ["retire 4", "buy wood", "ship dock 2 pay 1 wood 1 sugar"]


def test_it_fills_the_line_with_most_colonists():
    state, _ = last_year("00000. ...... 22222.")
    assert finish(state)[:2] == ["retire 5", "road at r3c6"]


def test_it_builds_where_its_bishop_scores():
    state, _ = last_year("HWW... ...... ...... ...... ...GGG", "2 wood", has=[spaces.LARGEST_AREA])
    farms = Tile("x", (parse_face("farm: grain"), parse_face("road 0")), "designed")
    state.doubles, state.spaces = (farms,), (*state.spaces[:5], spaces.LARGEST_AREA)
    expansion = NormalBot().choose(state, Rng(0))
    assert cell_name(expansion.cell) in ("r4c4", "r4c5", "r4c6", "r5c3", "r6c4", "r6c5", "r6c6")


def test_it_takes_the_bishop_that_its_colony_suits():
    state, _ = last_year("R0000. .0000. .0000. .0000.", white=(1,))
    at_monk(state)
    assert best(state)[0] == "monk on square"


def test_it_retires_where_it_wins_the_conquistador_prize():
    state, player = last_year("W")
    rival = state.players[1]
    player.conquistador, rival.conquistador, rival.retired = 1, 1, 0
    state.conquistadors = (1, 0)
    assert best(state)[:2] == ["retire 3", "conquistador"]


@pytest.mark.parametrize("bot", [QUICK, NormalBot()])
def test_the_last_plan_of_a_game_is_worth_the_final_score(bot):
    state, _ = last_year("22222.")
    state.players[1].retired = 0
    assert bot.ranked_plans(state)[0].value == pytest.approx(11, abs=0.01)  # With the road's own.


def test_the_philosopher_sends_a_blue_die_down_a_column():
    state, player = last_year("P P P", has=[spaces.PHILOSOPHER], legend={"P": "city: 2 points"})
    player.blue, player.blue_used = (1,), 0
    assert best(state)[0] == "line column 1 blue 1"


def test_the_logistician_frees_a_rich_building():
    legend = {"P": "city: 5 points"}
    state, _ = last_year("PW", "2 coins", white=(1,), has=[spaces.LOGISTICIAN], legend=legend)
    played = finish(state)
    assert "shift r1c1 to r1c2" in played
    assert played.count("gain 5 points") == 2


def test_it_trades_only_for_a_move_that_it_could_not_make_without():
    trades, before, enabled = [], None, 0
    for state, move in play(start(2, pieces=None), [QUICK, QUICK]):
        if isinstance(move, moves.Sell | moves.Buy):
            before = before if trades else state.clone()
            trades.append(move)
        elif trades:
            for left_out in range(len(trades)):
                assert not possible(before, [*trades[:left_out], *trades[left_out + 1 :], move])
            trades, enabled = [], enabled + 1
    assert enabled > 5


def possible(state, plan):
    state = state.clone()
    for move in plan:
        if move not in state.legal_moves():
            return False
        state.advance(move)
    return True


@pytest.mark.parametrize("blue_dice", ["own", "shared"])
@pytest.mark.parametrize("setup", ["standard", "choose", "advanced"])
@pytest.mark.parametrize("seats", [1, 2, 3, 4])
def test_whole_games_are_legal_and_beat_random_play(seats, setup, blue_dice):
    pieces = PIECES if blue_dice == "shared" and seats % 2 else None
    state = start(seats, seed=seats, pieces=pieces, setup=setup, blue_dice=blue_dice)
    bot = BRIEF if seats == 4 and setup == "choose" else QUICK
    assert list(play(state, [bot, RandomBot(), RandomBot(), RandomBot()]))
    assert state.over and state.ranking()[0] == 0


def test_it_is_the_game_s_normal_level():
    assert isinstance(make_bot("santa-maria", "normal"), NormalBot)


def test_renaming_every_piece_changes_no_choice():
    text = (ROOT / "resources/santa_maria/standard-1.toml").read_text(encoding="utf-8")
    table, renamed, old_name = tomllib.loads(text), tomllib.loads(text), {}
    for group in ("boards", "halls", "doubles", "triples", "starting-shipments", "shipments"):
        names = {f"x{999 - len(old_name) - n}": name for n, name in enumerate(table[group])}
        renamed[group] = {new: table[group][old] for new, old in names.items()}
        old_name |= names

    def words(data, setup, bot):
        state = start(2, pieces=parse_components(data), setup=setup)
        return " ".join(str(move) for _, move in play(state, [bot, QUICK], years=1)).split()

    for setup, bot in (("choose", BRIEF), ("advanced", QUICK)):
        original, other = words(table, setup, bot), words(renamed, setup, bot)
        assert original != other
        assert original == [old_name.get(word, word) for word in other]


def test_its_game_does_not_depend_on_the_hash_seed():
    script = (
        "from tests.ai.santa_maria.test_bot import *;"
        "print([str(move) for _, move in play(start(1, pieces=None), [BRIEF], years=1)])"
    )
    games = [
        subprocess.check_output(
            [sys.executable, "-c", script], cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in ("1", "2")
    ]
    assert games[0] == games[1]
