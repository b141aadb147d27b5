import itertools
from collections import Counter
from dataclasses import replace

import pytest

from santa_maria_burgundy.ai.bot import Bot
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.lab.arena import Match, run_match
from santa_maria_burgundy.lab.arena_game import play_game
from santa_maria_burgundy.lab.arena_pieces import expansion_pieces
from santa_maria_burgundy.lab.arena_stats import mean_interval, percentile_95, rate_interval
from santa_maria_burgundy.storage.records import read_record, write_record
from tests.storage.samples import BURGUNDY
from tests.ui.records import fresh, played_until


class Idle(Bot):
    """Only hires workers."""

    def choose(self, state, rng):
        return next(m for m in state.legal_moves() if m.kind in ("start", "workers", "end"))


class Crashing(Bot):
    def choose(self, state, rng):
        return [][0]


class Forgetful(Bot):
    def choose(self, state, rng):
        state.legal_moves()


class Unlisted(Bot):
    def plan(self, state, rng):
        return state.legal_moves()[0]


IDLE = f"{__name__}:Idle"


def match(*bots, **more):
    return Match(BURGUNDY, BURGUNDY.setup([None] * len(bots)), bots, **more)


def test_each_deal_is_played_in_every_rotation():
    games = [match("a", "b", "c").opening(index) for index in range(6)]
    seatings = ["".join(seat.bot for seat in game.seats) for game in games]
    assert seatings == ["abc", "cab", "bca"] * 2
    assert [game.seed for game in games] == [games[0].seed] * 3 + [games[3].seed] * 3
    assert games[0].seed != games[3].seed


def test_equal_bots_get_a_fresh_deal_each_game_and_seeds_share_none():
    seeds = {
        match("a", "a", seed=seed).opening(index).seed for seed in (0, 1) for index in range(4)
    }
    assert len(seeds) == 8


def test_figures_follow_a_bot_from_seat_to_seat(tmp_path):
    report = run_match(match(IDLE, "random", folder=tmp_path), 4)
    idle, other = report.bots
    # 100 workers hired and 1 or 2 from the start, two to a point; 3 goods; 1 silver.
    assert {reason: points for reason, points in idle.mean_points.items() if points} == {
        "workers": 50.5,
        "unsold-goods": 3,
        "silver": 1,
    }
    assert (idle.mean_score, idle.mean_score_ci) == (54.5, (54.5, 54.5))
    assert idle.mean_margin == -other.mean_margin == idle.mean_score - other.mean_score
    records = [read_record(path) for path in tmp_path.iterdir()]
    winners = [record.seats[record.state().winners()[0]].bot for record in records]
    assert (idle.win_rate, other.win_rate) == (winners.count(IDLE) / 4, winners.count("random") / 4)
    assert (report.games, report.deals) == (4, 2)


def test_the_margin_is_over_the_best_rival():
    bots = run_match(match(IDLE, IDLE, IDLE, IDLE), 1).bots
    assert [bot.mean_score for bot in bots] == [54, 55, 55, 56]
    assert [bot.mean_margin for bot in bots] == [-2, -1, -1, 1]


def test_time_is_counted_over_whole_turns():
    record = play_game(match(IDLE, IDLE).opening(0), clock=itertools.count().__next__)
    assert record.meta.turn_seconds == ((1,) + (3,) * 25,) * 2


def test_two_turns_in_a_row_are_timed_apart():
    for index in range(3):
        record = play_game(match("random", "random").opening(index))
        assert [len(turns) for turns in record.meta.turn_seconds] == [26, 26]


def test_a_rerun_plays_only_the_missing_games(tmp_path):
    saving = match("random", IDLE, folder=tmp_path)
    first = run_match(saving, 3)
    assert run_match(saving, 3) == replace(first, resumed=3)
    lost = read_record(tmp_path / "game-00002.json")
    (tmp_path / "game-00002.json").unlink()
    assert run_match(saving, 4).resumed == 2
    assert read_record(tmp_path / "game-00002.json").moves == lost.moves


def test_a_folder_of_other_games_is_refused_and_kept(tmp_path):
    saving = match("random", IDLE, folder=tmp_path)
    run_match(saving, 1)
    (path,) = tmp_path.iterdir()
    before = path.read_bytes()
    edition = BURGUNDY.setup([None, None], {"edition": "2019"})
    for change in ({"seed": 1}, {"bots": (IDLE, "random")}, {"setup": edition}):
        with pytest.raises(BadInput, match="other bots, seed or set-up"):
            run_match(replace(saving, **change), 2)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [before]
    write_record(read_record(path, 10), path)
    with pytest.raises(BadInput, match="unfinished"):
        run_match(saving, 1)


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        ("Crashing", r"it crashed in test_arena\.py, line \d+: IndexError"),
        ("Forgetful", "its answer 'None' is illegal"),
        ("Unlisted", "its plan must be a list of moves"),
    ],
)
def test_a_faulty_bot_is_named(bot, message):
    with pytest.raises(BadInput, match=f"game 1: bot {__name__}:{bot}, move 2: {message}"):
        run_match(match("random", f"{__name__}:{bot}"), 1)


def test_a_mean_has_adapters_interval_over_deals():
    # Deal means 1, 2, 3: a standard error of 1 / sqrt(3), and t = 4.303.
    assert mean_interval([[-9, 11], [2, 2], [0, 6]]) == pytest.approx((-0.484, 4.484), abs=0.001)
    # Eleven deals: a standard error of 1, and t = 2.228.
    assert mean_interval([[n] for n in range(11)]) == pytest.approx((2.772, 7.228), abs=0.001)
    assert mean_interval([[1, 5]]) is None


def test_a_win_rate_has_wilsons_interval_and_counts_a_repeated_result_once():
    alone = [[True]] * 800 + [[False]] * 200
    assert rate_interval(alone) == pytest.approx((0.7741, 0.8236), abs=0.0002)
    assert rate_interval([deal * 2 for deal in alone]) == pytest.approx(rate_interval(alone))


def test_winning_every_game_still_leaves_doubt():
    assert rate_interval([[True, True]] * 1000) == pytest.approx((0.9962, 1), abs=0.0001)
    assert rate_interval([[True, True]]) == (0, 1)


def test_the_95th_percentile_is_the_nearest_rank():
    assert (percentile_95(range(100, 0, -1)), percentile_95([7])) == (95, 7)


def test_the_expansions_pieces_are_counted_for_the_seat_that_got_them():
    options = {"expansions": "white-castles,inns,shields"}
    record = played_until(fresh(options=options), lambda state: state.over)
    expected, state = [Counter(), Counter()], record.state(0)
    for move in record.moves:
        kind, *words = str(move).split()
        if kind == "shield":
            expected[state.mover][kind] += 1
        elif kind in ("place", "claim") and words[0] in ("inn", "white-castle", "k29"):
            expected[state.mover][words[0]] += 1
        state.apply(move)
    assert expansion_pieces(record) == expected
    assert expected[0] != expected[1] and all(own["shield"] for own in expected)
