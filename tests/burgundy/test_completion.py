import pytest

from santa_maria_burgundy.burgundy.events import BonusWon, RegionCompleted
from santa_maria_burgundy.burgundy.placing import next_bonus
from santa_maria_burgundy.burgundy.tiles import MINE
from santa_maria_burgundy.core.bits import cells_in
from tests.burgundy.positions import equip, pass_turn, play, points, position


@pytest.mark.parametrize(("round", "bonus"), [(0, 10), (4, 10), (5, 8), (10, 6), (15, 4), (24, 2)])
def test_a_region_scores_its_phase(round, bonus):
    state = position(round=round, storage="bank")
    state.apply("place bank at 11 die 3")
    assert points(state) == {"regions": 1, "phase-bonus": bonus}


@pytest.mark.parametrize(
    ("board", "castle", "city", "score"),
    [
        ("2011-1", 18, [11], 1),
        ("2011-8", 5, [0, 1], 3),
        ("2011-1", 18, [8, 13, 14], 6),
        ("se-11", 6, [0, 1, 2, 3], 10),
        ("2011-1", 18, [25, 26, 31, 32, 36], 15),
        ("2011-6", 18, [8, 13, 14, 20, 21, 27], 21),
        ("2011-7", 34, [11, 12, 17, 18, 19, 24, 25], 28),
        ("se-15", 3, [6, 7, 11, 12, 13, 18, 19, 20], 36),
    ],
)
def test_a_region_scores_its_size(board, castle, city, score):
    *others, last = city
    placed = dict.fromkeys(others, "church")
    state = position(board=board, castle=castle, storage="bank", workers=3, placed=placed)
    assert cells_in(state.players[0].duchy.region_of[last]) == city
    state.apply(f"place bank at {last} die 3")
    assert points(state) == {"regions": score, "phase-bonus": 10}


def test_an_unfinished_region_scores_nothing():
    state = position(storage="ship", placed={20: "ship"})
    state.apply("place ship at 19 die 5")
    assert points(state) == {}


def test_the_first_castle_counts_for_its_region_and_its_colour():
    state = position(castle=6, dice=(5, 6), storage="castle castle castle", placed={11: "bank"})
    play(state, "place castle at 1 die 5", "place castle at 2")
    assert points(state) == {"regions": 6, "phase-bonus": 10}
    state.apply("place castle at 18")
    assert points(state) == {"regions": 7, "phase-bonus": 20, "colour-bonus": 5}


@pytest.mark.parametrize(("seats", "bonuses"), [(2, [5, 2]), (3, [6, 3, 0]), (4, [7, 4, 0, 0])])
def test_the_first_two_to_fill_a_colour_get_its_bonus_tiles(seats, bonuses):
    state = position(seats=seats)
    events = []
    for seat, bonus in enumerate(bonuses):
        equip(state.players[seat], storage="mine", placed={24: "mine", 29: "mine"})
        assert next_bonus(state, MINE) == bonus
        events += state.apply("place mine at 33 die 3")
        assert RegionCompleted(seat, MINE, 3) in events
        assert state.score(seat) == 6 + 10 + bonus
        pass_turn(state)
    won = [event for event in events if isinstance(event, BonusWon)]
    assert won == [BonusWon(0, MINE, large=True), BonusWon(1, MINE, large=False)]


def test_animals_region_and_colour_can_score_together_and_each_colour_has_its_own_tiles():
    placed = {0: "cow2", 4: "cow3", 5: "pig2", 9: "pig3", 27: "cow4", 24: "mine", 29: "mine"}
    state = position(dice=(3, 4), storage="mine cow4", placed=placed)
    play(state, "place mine at 33 die 3", "place cow4 at 10 die 4")
    assert points(state) == {"animals": 9, "regions": 21, "phase-bonus": 20, "colour-bonus": 10}
