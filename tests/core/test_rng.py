from collections import Counter

import pytest

from santa_maria_burgundy.core.rng import Rng


def words(rng, count):
    return [rng.word() for _ in range(count)]


def from_1_2_3_4():
    """Its words begin 11520, 0, 5927040, 70819200, 2031721883."""
    rng = Rng(0)
    rng._a, rng._b, rng._c, rng._d = 1, 2, 3, 4
    return rng


# The expected words come from a separate C implementation of xoshiro128** 1.1, and `sha256sum`.
def test_the_sequence_is_xoshiro128_star_star():
    sequence = words(from_1_2_3_4(), 1000)
    assert sequence[:5] == [11520, 0, 5927040, 70819200, 2031721883]
    assert sequence[5:10] == [1637235492, 1287239034, 3734860849, 3729100597, 4258142804]
    assert sequence[999] == 3170714187


def test_the_state_is_the_sha256_of_seed_and_stream():
    assert words(Rng(7, "dice"), 4) == [3525650744, 3925730854, 3352991310, 935746784]


def test_seeds_and_streams_of_any_size_differ():
    generators = [Rng(1), Rng(2), Rng(-1), Rng(2**64 + 1), Rng(1, "a"), Rng(1, "b")]
    assert len({rng.word() for rng in generators}) == 6


def test_dice_and_fractions_follow_from_the_words():
    rng = from_1_2_3_4()
    assert rng.fraction() == 11520 / 2**32
    assert [rng.die() for _ in range(4)] == [1, 1, 1, 6]


def test_below_draws_again_rather_than_favour_low_numbers():
    rng = from_1_2_3_4()
    words(rng, 7)
    # The next two words are below the bound; the third equals it and is passed over.
    bound = 4258142804
    assert [rng.below(bound), rng.below(bound)] == [3734860849, 3729100597]
    reference = from_1_2_3_4()
    assert rng.below(bound) == words(reference, 11)[10]


@pytest.mark.parametrize("bound", [0, -1, 2**32 + 1])
def test_an_impossible_bound_is_refused(bound):
    with pytest.raises(ValueError, match="the bound must be"):
        Rng(1).below(bound)


def test_a_shuffle_is_a_fair_copy():
    rng = Rng(1)
    items = [1, 2, 3]
    orders = Counter(tuple(rng.shuffled(items)) for _ in range(6000))
    assert items == [1, 2, 3]
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())  # 3.5 standard deviations.


def test_choice_reaches_every_item():
    rng = Rng(1)
    assert {rng.choice(["a", "b", "c"]) for _ in range(100)} == {"a", "b", "c"}
