"""The ways of choosing boards."""

from collections import Counter

import pytest

from santa_maria_burgundy.burgundy.game import GAME
from santa_maria_burgundy.core.errors import BadInput
from tests.burgundy.positions import (
    EDITIONS,
    held,
    legal,
)

SEEDS = range(40)


def drawn(way, seats=4, seed=1, **options):
    setup = GAME.setup([None] * seats, {"boards": way} | options)
    return GAME.start(setup, GAME.deal(setup, seed))


def with_sheets(*sheets, **options):
    setup = GAME.setup([None] * len(sheets), {"boards": "deal"} | options)
    deal = GAME.deal(setup, 1)
    deal.lots["sheets"] = sheets
    return GAME.start(setup, deal)


def of_each_seat(state, key):
    return [state.holdings(seat)[key] for seat in range(state.seats)]


def test_example_1_a_sheet_is_dealt_only_once():
    assert legal(with_sheets("6/7", "1/2")) == {"board 2011-6", "board 2011-7"}
    for seed in SEEDS:
        sheets = of_each_seat(drawn("deal", seed=seed), "sheet")
        faces = Counter(face for sheet in sheets for face in sheet)
        assert faces["2011-6"] == faces["2011-7"] <= 1


def test_example_2_all_may_play_the_beginner_board_from_any_castle_space():
    state = with_sheets("1/2", "1/3", "1/4", "1/5", first_castle="printed")
    for _ in range(4):
        state.apply("board 2011-1")
        assert legal(state) == {f"start at {cell}" for cell in (1, 2, 6, 18)}
        state.apply("start at 1")
    assert of_each_seat(state, "board") == ["2011-1"] * 4


@pytest.mark.parametrize("edition", EDITIONS)
def test_ruling_faces_are_chosen_with_the_goods_known_and_phase_a_hidden(edition):
    state = drawn("deal", edition=edition)
    assert {move.split()[0] for move in legal(state)} == {"board"}
    assert (len(held(state)), state.table()["phase"], state.reveals) == (3, None, 0)


def test_ruling_the_seats_choose_in_order():
    state = with_sheets("6/7", "8/9")
    state.apply("board 2011-7")
    assert (state.to_move, of_each_seat(state, "board")) == (0, ["2011-7", None])
    state.apply(min(legal(state)))
    assert (state.to_move, legal(state)) == (1, {"board 2011-8", "board 2011-9"})


def test_without_board_8_its_sheet_has_one_face():
    assert legal(with_sheets("8/9", "1/2", without_board_8=True)) == {"board 2011-9"}


def numbered(*numbers):
    return {f"se-{number}" for number in numbers}


OF_2011 = {f"2011-{number}" for number in range(1, 10)}
OF_SPECIAL = OF_2011 - {"2011-4", "2011-8"} | {"2019-2"} | numbered(4, 8)


@pytest.mark.parametrize(
    ("options", "pool"),
    [
        ({}, OF_2011),
        ({"without_board_8": True}, OF_2011 - {"2011-8"}),
        ({"edition": "2019"}, OF_2011 | {"2019-2"}),
        ({"edition": "special"}, OF_SPECIAL),
        ({"edition": "special", "board_groups": "19-22"}, OF_SPECIAL | numbered(*range(19, 23))),
        ({"edition": "special", "board_groups": "11-18"}, OF_SPECIAL | numbered(*range(11, 19))),
        ({"expansions": "castle-link"}, numbered(*range(11, 19))),
    ],
)
def test_dealt_and_random_boards_come_from_the_editions_pool(options, pool):
    dealt, random = set(), set()
    for seed in SEEDS:
        dealt.update(*of_each_seat(drawn("deal", seed=seed, **options), "sheet"))
        random.update(of_each_seat(drawn("random", seed=seed, **options), "board"))
    assert dealt == random == pool


def test_random_gives_different_boards_and_leaves_no_choice_of_castle():
    starts = set()
    for seed in SEEDS:
        state = drawn("random", seed=seed, first_castle="printed")
        assert len(set(of_each_seat(state, "board"))) == 4
        (move,) = state.legal_moves()
        starts.add(state.players[0].duchy.colour_cells[0].index(move.cell))
    assert starts == {0, 1, 2, 3}


def test_same_draws_one_board_for_all_and_follows_first_castle():
    seen = set()
    for seed in SEEDS:
        state = drawn("same", seed=seed, first_castle="printed")
        (board,) = set(of_each_seat(state, "board"))
        assert len(legal(state)) == (1 if board == "2011-1" else 4)
        seen.add(board)
    assert {"2011-1"} < seen <= OF_2011


def test_same_gives_a_named_board_to_all():
    setup = GAME.setup([None, GAME.boards()["se-19"], None], {"boards": "same"})
    assert [board.name for board in setup.boards] == ["se-19"] * 3


@pytest.mark.parametrize(
    ("names", "options", "message"),
    [
        (["2011-1", "2011-2"], {"boards": "same"}, "every seat needs the same board"),
        (["2011-1", None], {"boards": "deal"}, "the boards are drawn, so none can be named"),
        (["2011-1", None], {"boards": "random"}, "the boards are drawn, so none can be named"),
        ([None, None], {"without_board_8": True}, "without_board_8 needs boards that are drawn"),
        ([None, None], {"boards": "deal", "board_groups": "11-18"}, "needs the Special Edition"),
        ([None], {"boards": "random"}, "the solo game cannot be played with option boards"),
    ],
)
def test_set_ups_that_contradict_themselves(names, options, message):
    with pytest.raises(BadInput, match=message):
        GAME.setup([GAME.boards().get(name) for name in names], options)
