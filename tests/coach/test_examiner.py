import pytest

from santa_maria_burgundy import new_game
from santa_maria_burgundy.coach.examiner import Examiner
from santa_maria_burgundy.coach.verdict import Verdict, grade_for
from tests.ai.burgundy.positions import turn
from tests.ai.santa_maria.test_bot import last_year
from tests.burgundy.solo_positions import all_but, solo


def unjudged(state, *played):
    return Verdict(0, state.mover, played, played, 0.0, "", (), ())


def judged(state, *played, game="burgundy", **options):
    examiner = Examiner(game, state, 0, **options)
    verdict = examiner.screened(unjudged(state, *played))
    return verdict if verdict.settled else examiner.deepened(verdict)


def last_turn(dice, **owned):
    state = turn(dice, round=24, last=True, **owned)
    state.players[1].dice = ()
    return state


def test_a_last_turn_loses_exactly_what_the_ledger_says():
    """The watchtower scores 4, its city 1 and the phase 2. Two workers score 1."""
    verdict = judged(last_turn((3,), storage=["watchtower"]), "workers die 3", "end")
    assert verdict.best == ("place watchtower at 11 die 3", "end")
    assert (verdict.loss, verdict.grade, verdict.settled) == (6, "blunder", True)
    assert verdict.contrast.own == {"watchtowers": 4, "regions": 1, "phase-bonus": 2, "workers": -1}
    assert verdict.contrast.rivals == {}


@pytest.mark.parametrize(
    ("goods", "loss", "grade"), [(1, 1, ""), (2, 2, "inaccuracy"), (3, 3, "mistake")]
)
def test_grades_follow_the_loss(goods, loss, grade):
    """A sale scores 2 a tile and a silver; unsold tiles score 1 each, and two workers 1."""
    verdict = judged(last_turn((5,), hold=[5] * goods), "workers die 5", "end")
    assert (verdict.loss, verdict.grade) == (loss, grade)


@pytest.mark.parametrize(
    ("spaces", "grade"), [(0.29, ""), (0.3, "inaccuracy"), (0.6, "mistake"), (1.2, "blunder")]
)
def test_where_a_point_is_a_fifth_of_a_space_each_grade_begins_at_its_threshold(spaces, grade):
    assert grade_for(spaces, 0.2) == grade


def test_either_order_of_the_same_moves_loses_nothing():
    sale, tower = "sell 5 die 5", "place watchtower at 11 die 3"
    for order in ((sale, tower), (tower, sale)):
        verdict = judged(last_turn((3, 5), storage=["watchtower"], hold=[5, 5]), *order, "end")
        assert (verdict.loss, verdict.best) == (0, verdict.played)


def test_a_forced_turn_loses_nothing():
    assert judged(turn((3,), round=7), "workers die 3", "end").loss == 0


def test_half_a_turn_is_credited_with_its_best_end():
    state = last_turn((3, 5), storage=["watchtower"], hold=[5, 5])
    assert judged(state, "sell 5 die 5").loss == 0
    assert judged(state, "workers die 5").loss == 2


def test_half_a_turn_that_can_still_become_the_best_loses_nothing(monkeypatch):
    """Not even where the quick search would end it badly."""
    state = last_turn((3, 5), storage=["watchtower"], hold=[5, 5])
    examiner = Examiner("burgundy", state, 0)
    quick = examiner._quick_plans
    monkeypatch.setattr(examiner, "_quick_plans", lambda state: quick(state)[::-1])
    sale, tower = "sell 5 die 5", "place watchtower at 11 die 3"
    for begun in (sale, tower):
        assert examiner.against(unjudged(state, begun), (sale, tower, "end")).loss == 0
    assert examiner.against(unjudged(state, "workers die 5"), (sale, tower, "end")).loss >= 2


def test_leaving_a_rival_its_tile_counts_as_the_rival_s_gain():
    state = turn((2,), round=24, depots={2: ["watchtower"]})
    state.players[1].dice, state.players[1].hold = (2, 3), 0
    verdict = judged(state, "workers die 2", "end")
    assert verdict.best == ("take watchtower depot 2 die 2", "end")
    # The rival would score 7 instead of 2 for workers, and the seat's own workers score 1.
    assert (verdict.loss, sum(verdict.contrast.rivals.values())) == (4, 5)
    assert verdict.contrast.own == {"workers": -1}


def test_a_plan_that_is_not_allowed_is_not_recommended():
    def no_sales(plans):
        return [plan for plan in plans if plan.moves[0].kind != "sell"]

    state = last_turn((5,), hold=[5] * 4)
    assert judged(state, "workers die 5", "end", allowed=no_sales).loss == 0


def test_another_try_is_measured_against_the_same_best_plan():
    state = last_turn((3,), storage=["watchtower"], hold=[3, 3])
    examiner, best = Examiner("burgundy", state, 0), ("place watchtower at 11 die 3", "end")
    tries = (best, ("sell 3 die 3", "end"), ("workers die 3", "end"))
    assert [examiner.against(unjudged(state, *moves), best).loss for moves in tries] == [0, 4, 6]


def test_alone_in_burgundy_a_loss_is_in_spaces():
    state = solo(placed=all_but(16), storage="bank", dice=(2,), round=24)
    state.deal = new_game("burgundy", 1, seed=1).deal
    verdict = judged(state, "workers die 2", "end")
    assert (verdict.loss, verdict.grade) == (2, "blunder"), "a full board counts one more"


def test_in_santa_maria_a_road_beside_the_full_row_loses_its_colonists():
    state, _ = last_year("22222.", seats=1)
    verdict = judged(state, "retire 5", "road at r4c1", "end", game="santa-maria")
    assert verdict.best[:2] == ("retire 5", "road at r1c6")
    assert (verdict.loss, verdict.contrast.own) == (11, {"colonists": 11})
