"""The goals are set from what a random game reached, so no test knows a tile's value."""

from dataclasses import replace
from functools import cache

import pytest

from santa_maria_burgundy.core.events import NOBODY
from santa_maria_burgundy.core.ledger import EMPTY_LEDGER
from santa_maria_burgundy.play.challenge import Condition
from santa_maria_burgundy.play.record import Origin, Record
from santa_maria_burgundy.play.solo_rules import solo_rules
from santa_maria_burgundy.play.standing import (
    achievements_of,
    forfeited_by,
    replayed,
    standing_at,
    standing_of,
)
from santa_maria_burgundy.santa_maria.achievements import achievements
from santa_maria_burgundy.storage.history.results import result_of
from santa_maria_burgundy.storage.records import record_from_json, record_to_json
from tests.storage.samples import sample
from tests.storage.solo.files import AGAINST_A_BOT, challenge
from tests.ui.records import fresh, played_until

GAME = sample()
END = GAME.state()
BEYOND = {"score": 9999}


@cache
def solo_game():
    return played_until(fresh(None, game="santa-maria", seed=3), lambda state: state.over)


def made(kind, seat=0, start=0):
    state, count = GAME.state(start), 0
    for move in GAME.moves[start:]:
        count += move.kind == kind and state.mover == seat
        state.advance(move)
    return count


@pytest.fixture
def attempt(tmp_path):
    """The sample game of Burgundy, as an attempt at a challenge."""

    def at(start=0, played=None, seats=AGAINST_A_BOT, **goals):
        moves = [str(move) for move in GAME.moves[:start]]
        goals = {"bronze": BEYOND, "silver": BEYOND, "gold": BEYOND} | goals
        record = challenge(tmp_path, game="burgundy", seed=5, seats=seats, moves=moves, **goals)
        return replace(record, moves=GAME.moves[:played])

    return at


@pytest.mark.parametrize(
    "goal",
    [
        lambda more: {"score": END.score(0) + more},
        lambda more: {"margin": END.score(0) - END.score(1) + more},
        lambda more: {"points": {"regions": END.breakdown(0)["regions"] + more}},
        lambda more: {"filled": 37 - END.holdings(0)["duchy"].count(None) + more},
        lambda more: {"limits": {"workers": made("workers") - more}},
        lambda more: {"score": 1, "limits": {"take": made("take") - more}},
    ],
)
def test_a_goal_is_met_exactly_and_missed_by_one(attempt, goal):
    assert standing_of(attempt(silver=goal(0), gold=goal(1))).medal == "silver"


def test_only_the_winners_seat_wins(attempt):
    medals = [
        standing_of(attempt(gold={"win": True}, seats=seats)).medal
        for seats in (AGAINST_A_BOT, AGAINST_A_BOT[::-1])
    ]
    assert medals == ["gold" if seat in END.winners() else "" for seat in (0, 1)]


def test_no_medal_before_the_end_but_final_scoring_counts_in(attempt):
    record = attempt(played=-1, gold={"score": 1})
    standing, state = standing_of(record), record.state()
    (progress,) = standing.goals["gold"]
    assert (standing.medal, progress.met) == ("", True)
    mines = state.holdings(0)["duchy"].count("mine")  # Each still pays a silver, worth a point.
    final = sum(state.final_points(0).values())
    assert final and progress.value == state.score(0) + final + mines


def test_a_broken_limit_of_the_challenge_costs_every_medal(attempt):
    def medal(most):
        return standing_of(attempt(gold={"score": 1}, limits={"workers": most})).medal

    assert (medal(made("workers")), medal(made("workers") - 1)) == ("gold", "")


def test_limits_do_not_count_the_starting_position(attempt):
    (limit,) = standing_of(attempt(start=100, limits={"take": 99})).limits
    assert limit.value == made("take", start=100) < made("take")


def test_what_a_move_would_forfeit(attempt):
    record = attempt(played=2, limits={"workers": 1}, gold={"limits": {"workers": 0}})
    state, played = record.state(), list(enumerate(record.moves))
    hire, take = (
        next(move for move in state.legal_moves() if move.kind == kind)
        for kind in ("workers", "take")
    )
    assert forfeited_by(record, state, played, [take]) == {}
    assert forfeited_by(record, state, played, [hire]) == {
        "gold": Condition("limits", 0, "workers")
    }
    assert list(forfeited_by(record, state, [*played, (0, hire)], [hire])) == ["bronze", "silver"]
    assert list(forfeited_by(record, state, [*played, (1, hire)], [hire])) == ["gold"]


def test_each_achievement_can_be_a_goal(tmp_path):
    expected = achievements(solo_game().state())
    record = challenge(tmp_path, gold={"achievements": [each.name for each in expected]})
    found = standing_of(replace(record, moves=solo_game().moves)).goals["gold"]
    assert [each.target for each in found] == [28, 4, 30, 6, 120, 150]
    assert [each.value for each in found] == [each.progress for each in expected]


@pytest.mark.parametrize(("rounds", "medal"), [(12, "gold"), (11, "silver")])
def test_filling_the_islands_within_so_many_rounds(tmp_path, rounds, medal):
    goals = {"silver": {"win": True}, "gold": {"rounds": rounds}}
    record = challenge(tmp_path, game="burgundy", **goals)
    state = played_until(record, lambda state: state.round == 11).state()  # The twelfth.
    assert ("gold" in standing_at(record, state, []).within_reach) == (medal == "gold")
    assert not standing_at(record, state, []).goals["gold"][0].met
    state.players[0].ledger = EMPTY_LEDGER.plus("spaces", 37)
    state.players[0].filled, state.mover = (1 << 37) - 1, NOBODY
    assert standing_at(record, state, []).medal == medal
    assert solo_rules(record.game).rounds_to_win(state) == 12


def test_achievements_are_earned_only_by_a_whole_solo_game(tmp_path):
    state = solo_game().state()
    state.players[0].ledger = EMPTY_LEDGER.plus("buildings", 120)
    assert "democracy" in achievements_of(solo_game(), state)
    assert "utopia" not in achievements_of(solo_game(), state)
    assert achievements_of(challenge(tmp_path, moves=[str(solo_game().moves[0])]), state) == ()


def test_tiles_of_ones_own_earn_achievements_under_their_name(monkeypatch):
    state = solo_game().state()
    state.players[0].ledger = EMPTY_LEDGER.plus("buildings", 120)
    data = record_to_json(solo_game())
    monkeypatch.setattr(Record, "unchecked_state", lambda _: state)
    assert "democracy" in result_of(record_from_json(data)).achievements
    data["components"]["name"] = "mine"
    own = result_of(record_from_json(data))
    assert "democracy" in own.achievements and own.pieces == "mine"


def test_only_a_dealt_game_on_the_built_in_tiles_earns_a_medal(monkeypatch):
    record = solo_game()
    state, played = replayed(record)
    state.players[0].ledger = EMPTY_LEDGER.plus("buildings", 120)
    monkeypatch.setattr(Record, "unchecked_state", lambda _: state)
    monkeypatch.setattr("santa_maria_burgundy.play.standing.replayed", lambda _: (state, played))
    assert result_of(record).medal == "silver"
    data = record_to_json(record)
    data["components"]["name"] = "mine"
    assert result_of(record_from_json(data)).medal == ""
    recorded = replace(record, meta=replace(record.meta, recorded=True))
    for each in (recorded, replace(record, origin=Origin({}, record.state(0)))):
        assert (result_of(each).medal, result_of(each).achievements) == ("", ())


def test_only_solo_games_and_challenges_have_medals():
    goals = standing_of(solo_game()).goals
    assert [progress.target for (progress,) in goals.values()] == [100, 120, 150]
    assert standing_of(GAME) is None
