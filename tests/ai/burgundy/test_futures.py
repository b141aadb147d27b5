from itertools import islice

import pytest

from santa_maria_burgundy import Rng, new_game
from santa_maria_burgundy.ai.burgundy.futures import even_futures


def started(seats):
    state = new_game("burgundy", seats, seed=2)
    while state.setting_up:
        state.apply(state.legal_moves()[0])
    return state


def next_rolls(state, count):
    return [future.deal.rolls[1] for future in islice(even_futures(state, Rng(1)), count)]


@pytest.mark.parametrize("seats", [1, 2, 4])
def test_each_die_shows_each_face_once_in_six_futures(seats):
    rolls = [(roll.white, *sum(roll.dice, ())) for roll in next_rolls(started(seats), 12)]
    assert len(rolls[0]) == 1 + 2 * seats and rolls[:6] != rolls[6:]
    for six in (rolls[:6], rolls[6:]):
        assert all(sorted(faces) == [1, 2, 3, 4, 5, 6] for faces in zip(*six, strict=True))


def test_every_pair_of_faces_can_come():
    assert len({roll.dice[0] for roll in next_rolls(started(2), 300)}) == 36


def test_a_future_keeps_the_table_and_knows_nothing_of_the_real_deal():
    state = started(2)
    one, other = (next(even_futures(each, Rng(1))) for each in (state, state.redealt(Rng(9))))
    assert one.fingerprint() == state.fingerprint()
    assert one.deal.rolls[0].dice == state.deal.rolls[0].dice
    assert [roll.dice for roll in one.deal.rolls] == [roll.dice for roll in other.deal.rolls]
