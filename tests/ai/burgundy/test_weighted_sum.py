import pytest

from santa_maria_burgundy.ai.burgundy.weighted_sum import Weight, WeightedSum


@pytest.mark.parametrize(
    ("rounds_left", "each"), [(0, 0), (1, 1), (2, 3), (4, 7), (8, 5), (12, 3), (18, 6), (24, 9)]
)
def test_a_weight_runs_straight_between_its_knots(rounds_left, each):
    terms = WeightedSum(rounds_left)
    terms.add(Weight(1.0, 7.0, 3.0, 9.0), 2.0)
    assert terms.points == pytest.approx(2 * each)
