"""Ranked plans, in positions whose figures follow from the rules."""

from dataclasses import replace

import pytest

from santa_maria_burgundy.ai.learning.chances import win_chances
from santa_maria_burgundy.coach.candidates import Candidate, Ranking, hint
from santa_maria_burgundy.coach.examiner import Examiner
from santa_maria_burgundy.coach.first_moves import with_own_first_moves
from santa_maria_burgundy.coach.game_review import judge_attempt, screened, settled
from santa_maria_burgundy.coach.rollouts import Rollouts
from santa_maria_burgundy.coach.summary import Balance, balance, lessons
from santa_maria_burgundy.coach.verdict import Verdict
from santa_maria_burgundy.core.registry import GAME_IDS
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.play.decisions import decisions
from santa_maria_burgundy.play.game import GameInProgress
from santa_maria_burgundy.play.tree import rerolled, steps_of
from tests.ai.burgundy.positions import turn
from tests.coach.test_examiner import last_turn
from tests.ui.records import arranged, fresh, played_until, with_moves

TOWER, SALE, HIRE = "place watchtower at 11 die 3", "sell 3 die 3", "workers die 3"


def ranked(state, *asked):
    return hint(GameInProgress(arranged(state)), asked)


def test_each_plan_has_its_exact_gap_and_the_kinds_that_make_it_up():
    """The tower scores 4, or 7 with its city. The sale gains 2 and a silver, two workers 1."""
    plans = ranked(last_turn((3,), storage=["watchtower"], hold=[3, 3]))
    assert [(str(each.moves[0]), each.loss, each.error) for each in plans] == [
        (TOWER, 0, 0),
        ("place watchtower at 25 die 3", 3, 0),
        (SALE, 4, 0),
        (HIRE, 6, 0),
    ]
    tower = {"watchtowers": 4, "regions": 1, "phase-bonus": 2}
    assert plans[2].contrast.by_reason == tower | {"sales": -4, "silver": -1, "unsold-goods": 2}


def test_at_the_last_turn_the_chance_of_winning_is_all_or_nothing():
    state = last_turn((3,), storage=["watchtower"])
    lead = state.projected_score(0) - state.projected_score(1)
    state.award(state.players[1], "animals", lead + 4)
    assert {str(each.moves[0]): each.win_chance for each in ranked(state)}.items() >= {
        (TOWER, 1),
        (HIRE, 0),
    }


def test_plans_that_begin_alike_are_listed_if_they_really_differ():
    state = last_turn((2, 3), depots={2: ["watchtower"]}, hold=[3, 3])
    plans = [tuple(map(str, each.moves)) for each in ranked(state)]
    assert plans[0] == ("take watchtower depot 2 die 2", TOWER, "end")
    assert any(plans[0][0] in plan for plan in plans[1:])
    assert len({frozenset(plan) for plan in plans}) == len(plans), "no plan in two orders"


def test_for_scripts_a_plan_is_reordered_to_free_its_first_move():
    state = last_turn((2, 3), depots={2: ["watchtower"]}, hold=[3, 3])
    take = "take watchtower depot 2 die 2"
    plans = [Candidate(tuple(map(state.parse, (take, other, "end"))), 0) for other in (SALE, TOWER)]
    orders = [tuple(map(str, order)) for _, order in with_own_first_moves(state, plans)]
    assert orders == [(SALE, take, "end"), (take, TOWER, "end")]


def test_half_of_an_own_plan_is_ranked_with_its_best_end():
    state = last_turn((3, 5), storage=["watchtower"], hold=[5, 5])
    (own,) = (each for each in ranked(state, ["workers die 5"]) if each.asked)
    assert ({*map(str, own.moves)}, own.loss) == ({"workers die 5", TOWER, "end"}, 2)


def test_the_rivals_reply_is_in_the_line_and_in_the_gap():
    state = turn((2,), round=24, depots={2: ["watchtower"]})
    state.players[1].dice, state.players[1].hold = (2, 3), 0
    (own,) = (each for each in ranked(state, ["workers die 2"]) if each.asked)
    assert own.line.moves[: own.line.certain] == ("take watchtower depot 2 die 2", TOWER, "end")
    assert own.contrast.rivals == {"watchtowers": 4, "regions": 1, "phase-bonus": 2, "workers": -2}


@pytest.mark.searches
def test_hint_review_and_try_give_one_figure():
    record = played_until(fresh(), lambda state: state.round == 23 and not state.turn)
    poor = [f"workers die {die}" for die in record.state().players[record.state().mover].dice]
    played = with_moves(record, *poor, "end")
    verdict = settled(played, screened(played, decisions(played)[-1]))
    plans = hint(GameInProgress(record), [verdict.played])
    (own,) = (each for each in plans if each.asked)
    assert verdict.loss > 0 and abs(own.loss - verdict.loss) <= own.error
    assert judge_attempt(played, verdict, verdict.played).loss == verdict.loss


@pytest.mark.parametrize(
    ("game_id", "seats"), [("burgundy", 3), ("burgundy", 1), ("santa-maria", 2)]
)
@pytest.mark.searches
def test_plans_are_blind_to_the_deal_and_their_lines_can_be_played(game_id, seats):
    late = {
        "burgundy": lambda s: s.round == 22,
        "santa-maria": lambda s: s.year == 3,
    }
    record = played_until(fresh(*[None] * seats, game=game_id), late[game_id])
    game = GameInProgress(record)
    plans = hint(game, effort=0.05)
    other = GameInProgress(replace(record, deal=game.state.redealt(Rng(3)).deal))
    assert hint(other, effort=0.05) == plans and len(plans) > 1
    for plan in plans:
        real, moves = game.state.clone(), (*plan.moves, *plan.line.moves)
        for move in moves[: len(plan.moves) + plan.line.certain]:
            real.apply(move)
        moves = [real.parse(str(move)) for move in moves]
        tip = game.position.after(moves, game.position.rolls_for(moves, plan.line.seed))
        sampled = steps_of(rerolled(game.state, plan.line.seed), moves)[-1].after
        assert tip.state.fingerprint() == sampled.fingerprint()
        assert sum(plan.contrast.by_reason.values() if plan.contrast else ()) == pytest.approx(
            plan.loss, abs=0.011
        )


def test_the_first_look_comes_before_any_playout():
    game = GameInProgress(with_moves(fresh(), "start at 18", "start at 18"))
    examiner = Examiner.of(game)
    first = next(Ranking(game, examiner, ()).refined())
    assert len(first) == 6 and not any(plan.line for plan in first)
    assert examiner.judge.positions < 3000


def test_rolling_out_to_the_end_counts_wins():
    state = last_turn((3,), storage=["watchtower"])
    state.award(
        state.players[1], "animals", state.projected_score(0) - state.projected_score(1) + 4
    )
    *_, (tower, hire) = Rollouts("burgundy", state).results(
        [(TOWER, "end"), (HIRE, "end")], 3, Rng(0)
    )
    assert (tower.wins, hire.wins, hire.games, hire.loss, hire.error) == (3, 0, 3, 6, 0)


@pytest.mark.parametrize("game_id", GAME_IDS)
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_chances_are_even_when_the_scores_are_and_a_lead_counts_more_later(game_id, seats):
    early = fresh(*[None] * seats, game=game_id)
    late = played_until(early, lambda s: s.round == 22 if game_id == "burgundy" else s.year == 3)
    assert win_chances(game_id, early.state(), [150] * seats) == pytest.approx([1 / seats] * seats)
    first, last = (
        win_chances(game_id, each.state(), [160, *[150] * (seats - 1)]) for each in (early, late)
    )
    assert 1 / seats < first[0] < last[0] and sum(last) == pytest.approx(1)


def test_the_balance_shows_what_is_left_over():
    verdicts = [
        Verdict(0, 0, ("a",), ("b",), 4.0, "mistake", (100, 101), (2.0, -2.0)),
        Verdict(1, 1, ("a",), ("b",), 1.5, "inaccuracy", (103, 100), (0.5, -0.5)),
    ]
    first, second = balance(verdicts, 0), balance(verdicts, 1)
    assert (first, first.remainder) == (Balance(1.0, 2.5, 4.0, 1.5, 3.0), 2.0)
    assert (second, second.remainder) == (Balance(-1.0, -2.5, 1.5, 4.0, -3.0), -2.0)
    assert sum(figure for _, figure in first.terms[:-1]) == first.terms[-1][1]


def test_a_lesson_gathers_the_mistakes_of_its_theme():
    record = with_moves(arranged(last_turn((5,), hold=[5] * 4)), "workers die 5", "end")
    verdict = settled(record, screened(record, range(2)))
    (lesson,) = lessons(record, [verdict], 0)
    assert (lesson.theme, lesson.lost) == ("goods", 4) and lessons(record, [verdict], 1) == []
