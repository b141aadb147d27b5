import re
from collections import Counter

import pytest

from santa_maria_burgundy.burgundy import goods
from santa_maria_burgundy.burgundy.duchy import built_in_duchies, duchy_from_rows
from santa_maria_burgundy.burgundy.tiles import BAGS, BLACK_BAG, COLOURS, slot_bags
from santa_maria_burgundy.core.bits import cells_in
from santa_maria_burgundy.core.errors import BadInput

BUILDINGS = "warehouse watchtower carpenter church market boarding-house bank city-hall"
SPECIES = ("cow", "sheep", "pig", "chicken")
BEGINNER = built_in_duchies()["2011-1"]


def contents(bag):
    return Counter(tile.name for tile in BAGS[bag])


def test_the_coloured_bags():
    bags = {name: contents(colour) for colour, name in enumerate(COLOURS)}
    knowledge = (1, 2, 3, 4, 5, 6, 8, 9, 10, 11, 13, 16, 17, 18, 19, 20, 21, 22, 23, 26)
    assert bags == {
        "castle": {"castle": 14},
        "ship": {"ship": 20},
        "mine": {"mine": 10},
        "animal": Counter(f"{name}{size}" for name in SPECIES for size in (2, 2, 3, 3, 4)),
        "building": dict.fromkeys(BUILDINGS.split(), 5),
        "knowledge": {f"k{number}": 1 for number in knowledge},
    }
    assert all(tile.colour == colour for colour in range(6) for tile in BAGS[colour])


def test_the_black_bag():
    assert contents(BLACK_BAG) == {
        **dict.fromkeys(BUILDINGS.split(), 2),
        **{f"{name}{size}": 1 for name in SPECIES for size in (3, 4)},
        **dict.fromkeys(["k7", "k12", "k14", "k15", "k24", "k25"], 1),
        **{"castle": 2, "mine": 2, "ship": 6},
    }
    assert sum(len(bag) for bag in BAGS) == 164


@pytest.mark.parametrize(
    ("depot", "slots"),
    [
        (1, "building ship knowledge animal"),
        (2, "knowledge castle building building"),
        (3, "animal building ship knowledge"),
        (4, "ship building animal mine"),
        (5, "mine knowledge building building"),
        (6, "building animal castle ship"),
    ],
)
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_depot_slots(depot, slots, seats):
    assert [COLOURS[bag] for bag in slot_bags(depot, seats, 0)] == slots.split()[:seats]


def test_a_pile_keeps_all_seven_goods_of_a_type_apart_from_the_next():
    pile = goods.pile_of([6] + [2] * 7 + [3])
    assert goods.listed(pile) == [2] * 7 + [3, 6]
    assert (goods.kinds(pile), goods.total(pile)) == ([2, 3, 6], 9)


def test_the_24_built_in_duchies_all_differ():
    duchies = built_in_duchies()
    special = [f"se-{number}" for number in (4, 8, *range(11, 23))]
    assert list(duchies) == [f"2011-{number}" for number in range(1, 10)] + ["2019-2", *special]
    assert len({duchy.colours for duchy in duchies.values()}) == 24


@pytest.mark.parametrize("duchy", built_in_duchies().values(), ids=lambda duchy: duchy.name)
def test_every_duchy_has_the_same_colour_counts_and_die_numbers(duchy):
    counts = Counter(COLOURS[colour] for colour in duchy.colours)
    assert counts == {
        "building": 12,
        "ship": 6,
        "animal": 6,
        "knowledge": 6,
        "castle": 4,
        "mine": 3,
    }
    numbers = [re.sub("[A-Z ]", "", row) for row in duchy.rows()]
    assert numbers == ["6543", "21654", "543123", "6126541", "254312", "61256", "3413"]


@pytest.mark.parametrize(
    ("cell", "neighbours"),
    [(18, [11, 12, 17, 19, 24, 25]), (0, [1, 4, 5]), (8, [3, 7, 13, 14]), (21, [14, 20, 27])],
)
def test_neighbours(cell, neighbours):
    assert cells_in(BEGINNER.neighbours[cell]) == neighbours


def test_regions_of_the_beginner_board():
    assert {tuple(cells_in(region)) for region in BEGINNER.region_of} == {
        *[(0, 4, 5, 9, 10), (27,)],
        *[(1, 2, 6), (18,)],
        *[(3, 7, 12), (30, 34, 35)],
        *[(11,), (8, 13, 14), (22, 23, 28), (25, 26, 31, 32, 36)],
        *[(15, 16, 17), (19, 20, 21)],
        (24, 29, 33),
    }


def test_a_board_reads_back_from_its_rows_in_any_case():
    copy = duchy_from_rows("mine", [row.lower() for row in BEGINNER.rows()])
    assert (copy.colours, copy.numbers) == (BEGINNER.colours, BEGINNER.numbers)


@pytest.mark.parametrize(
    ("first_rows", "message"),
    [
        ([], "a duchy has 7 rows, not 6"),
        (["A6 C5 C4"], "row 1: it needs 4 spaces, but has 3"),
        (["A6 C5 C4 X3"], "row 1: 'X3' is not a space"),
        (["A6 C5 C4 K7"], "row 1: 'K7' is not a space"),
        (["A6 C5 C4 K33"], "row 1: 'K33' is not a space"),
        (["A6 C5 C4 C3"], "a duchy has 4 castle spaces (C), but this one has 5"),
    ],
)
def test_a_faulty_board_is_refused(first_rows, message):
    with pytest.raises(BadInput) as caught:
        duchy_from_rows("mine", first_rows + BEGINNER.rows()[1:])
    assert str(caught.value).startswith(message)
