"""Each kind of move by gesture. The board is drawn in `tests.burgundy.positions`."""

from itertools import combinations

import pytest
from PySide6.QtCore import Qt

from santa_maria_burgundy.burgundy.deal import BurgundyDeal, Roll, Supply
from santa_maria_burgundy.ui.base.pieces import Label
from santa_maria_burgundy.ui.games.burgundy.spots import (
    CELL,
    DIE,
    HELD,
    HIRE,
    SKIP,
    STALL,
    STORAGE,
    STORED,
    SUPPLY,
)
from santa_maria_burgundy.ui.kit.cards import ANSWER
from santa_maria_burgundy.ui.kit.marks import standing_marks
from tests.burgundy.positions import LAST_ROUND, new_game, play, position, tiles
from tests.ui.driver import Manner, wait_until
from tests.ui.looking import is_tidy, tags_on
from tests.ui.records import arranged

SHIP, COW, CHURCH, BLACK_COW = (SUPPLY, 1, 1), (SUPPLY, 3, 0), (SUPPLY, 3, 1), (SUPPLY, 0, 1)
FIRST_STORED, THREE, FIVE = (STORED, 0, 0), (DIE, 0, 0), (DIE, 0, 1)


def dealt(*moves, **owned):
    """A position whose deal agrees with its depots and dice, since the table draws from both."""
    state = position(**{"depot_goods": {2: [6]}} | owned)
    deal = state.deal
    supplies = tuple(Supply(state.depots, supply.goods) for supply in deal.supplies)
    rolls = tuple(Roll(roll.white, ((3, 5),) * state.seats) for roll in deal.rolls)
    state.deal = BurgundyDeal(deal.start_goods, supplies, rolls)
    play(state, *moves)
    return state


CROWDED_QUAY = {"storage": "ship", "hold": [1, 2], "depot_goods": {4: [3, 5]}}
KINDS = {
    "take": ({"workers": 2}, [], ["take cow2 depot 3 die 5"]),
    "place": ({"storage": "bank ship", "workers": 2}, [], ["place ship at 19 die 3"]),
    "sell": ({"hold": [4], "workers": 1}, [], ["sell 4 die 5"]),
    "workers": ({}, [], ["workers die 5"]),
    "castle take": ({"storage": "castle"}, ["castle"], ["take ship depot 1"]),
    "castle place": ({"storage": "castle ship"}, ["castle"], ["place ship at 17"]),
    "castle sell": ({"storage": "castle", "hold": [6]}, ["castle"], ["sell 6"]),
    "castle workers": ({"storage": "castle"}, ["castle"], ["workers"]),
    "castle buy": (
        {"storage": "castle", "silver": 2, "edition": "2019"},
        ["castle"],
        ["buy k7 depot black"],
    ),
    "warehouse": ({"storage": "warehouse", "hold": [6]}, ["warehouse"], ["sell 6"]),
    "carpenter": ({"storage": "carpenter"}, ["carpenter"], ["take bank depot 1"]),
    "church": ({"storage": "church"}, ["church"], ["take mine depot 5"]),
    "market": ({"storage": "market"}, ["market"], ["take pig3 depot 6"]),
    "city hall": ({"storage": "city-hall ship"}, ["city-hall"], ["place ship at 17"]),
    "skip": ({"storage": "market"}, ["market"], ["skip"]),
    "buy black": ({"silver": 2}, [], ["buy bank depot black"]),
    "buy numbered": ({"silver": 2, "knows": [6]}, [], ["buy cow2 depot 3"]),
    "buy with workers": (
        {"silver": 2, "workers": 2, "knows": [6], "edition": "2019"},
        [],
        ["buy cow4 depot black workers 1"],
    ),
    "fetch": ({"workers": 2, "knows": [6], "edition": "special"}, [], ["fetch church depot 3"]),
    "discard": ({"storage": "bank ship mine"}, ["take cow2 depot 3 die 3"], ["discard ship"]),
    "load": (CROWDED_QUAY, ["ship"], ["load 4"]),
    "load pair": (CROWDED_QUAY | {"knows": [5]}, ["ship"], ["load 6+1"]),
    "keep": (CROWDED_QUAY, ["ship", "load 4"], ["keep 5"]),
    "jettison": (CROWDED_QUAY | {"hold": [1, 2, 4], "jettison": True}, ["ship"], ["jettison 2"]),
    "end": ({"silver": 2}, ["workers die 3", "workers die 5"], ["end"]),
}
OPENINGS = {"castle": "place castle at 6 die 5", "ship": "place ship at 19 die 5"} | {
    name: f"place {name} at 11 die 3"
    for name in ("warehouse", "carpenter", "church", "market", "city-hall")
}


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_move_in_every_manner(launch, kind):
    owned, before, moves = KINDS[kind]
    if before == ["castle"]:
        owned = owned | {"placed": {12: "k16"}, "workers": 1}
    user = launch(arranged(dealt(*[OPENINGS.get(move, move) for move in before], **owned)))
    for manner in Manner:
        user.play(*moves, manner=manner)
        assert user.moves == moves
        user.undo()
        assert user.moves == []


@pytest.mark.parametrize("manner", Manner)
def test_the_first_castle(launch, manner):
    user = launch(arranged(new_game()))
    user.play("start at 6", manner=manner)
    user.drag((STORED, 1, 0), (CELL, 1, 18))
    assert user.moves == ["start at 6", "start at 18"]


@pytest.mark.parametrize("manner", Manner)
def test_a_depot_tile_goes_straight_into_the_duchy(launch, manner):
    user = launch(arranged(dealt(workers=1)))
    user.play("take ship depot 4 die 3", "place ship at 19 die 5", manner=manner)
    assert user.state.holdings(0)["duchy"][19] == "ship"
    assert user.state.holdings(0)["workers"] == 0


def test_dragging_picks_the_cheapest_die_and_shows_it(launch):
    user = launch(arranged(dealt(storage="ship", workers=3)))
    user.lift(FIRST_STORED)
    user.carry((CELL, 0, 17))
    assert tags_on(user, (CELL, 0, 17)) == {"common/die-3 −1 burgundy/worker"}
    assert tags_on(user, (CELL, 0, 19)) == {"common/die-5"}
    assert user.note == "Spends a 3 and 1 worker."
    user.release()
    assert user.moves == ["place ship at 17 die 3"]


def test_a_die_picked_first_overrides_the_cheapest(launch):
    user = launch(arranged(dealt(storage="ship", workers=3)))
    user.click(FIVE)
    user.lift(FIRST_STORED)
    assert tags_on(user, (CELL, 0, 17)) == {"common/die-5 −3 burgundy/worker"}
    user.carry((CELL, 0, 17))
    user.release()
    assert user.moves == ["place ship at 17 die 5"]


def test_a_die_picked_first_places_a_bought_tile_and_does_not_hinder_buying(launch):
    user = launch(arranged(dealt(silver=2, workers=2)))
    bank = (SUPPLY, 0, 2)
    user.click(FIVE)
    user.drag(bank, (CELL, 0, 11))
    assert user.moves == ["buy bank depot black", "place bank at 11 die 5"]
    user.undo()
    user.undo()
    user.click(FIVE)
    user.drag(bank, STORAGE)
    assert user.moves == ["buy bank depot black"]


def test_a_die_can_be_dragged_to_what_it_is_for(launch):
    user = launch(arranged(dealt(hold=[5], storage="bank")))
    for die, target, move in (
        (THREE, COW, "take cow2 depot 3 die 3"),
        (THREE, (CELL, 0, 25), "place bank at 25 die 3"),
        (FIVE, (HELD, 0, 5), "sell 5 die 5"),
        (FIVE, HIRE, "workers die 5"),
    ):
        user.drag(die, target)
        assert user.moves == [move]
        user.undo()


def test_the_points_shown_are_those_of_the_rules(launch):
    user = launch(arranged(dealt(storage="watchtower", hold=[5, 5], seats=2)))
    user.lift(FIRST_STORED)
    # Space 11 is a city of one: 1 point, 10 for phase A and 4 for the watchtower.
    assert tags_on(user, (CELL, 0, 11)) == {"common/die-3", "+15 common/points"}
    assert tags_on(user, (CELL, 0, 25)) == {"common/die-3", "+4 common/points"}
    user.key(Qt.Key.Key_Escape)
    user.release()
    user.lift((HELD, 0, 5))
    assert tags_on(user, STALL) == {"common/die-5", "+4 common/points +1 burgundy/silver"}


@pytest.mark.parametrize(
    ("source", "target", "reason"),
    [
        (FIRST_STORED, (CELL, 0, 11), "A tile must go on a space of its own colour."),
        (FIRST_STORED, (CELL, 0, 21), "A tile must touch one that is already in the duchy."),
        (FIRST_STORED, (CELL, 0, 17), "Too few workers to turn the 3: 1 needed, 0 at hand."),
        (SHIP, STORAGE, "Too few workers to turn the 3: 2 needed, 0 at hand."),
        (BLACK_COW, STORAGE, "A tile costs 2 silver, with 1 at hand."),
        (FIVE, COW, "Too few workers to turn the 5: 2 needed, 0 at hand."),
        (FIRST_STORED, HIRE, "It cannot go there. Drop it on one of the places that light up."),
    ],
)
def test_a_miss_flies_home_and_says_why(launch, source, target, reason):
    user = launch(arranged(dealt(storage="ship", silver=1)), animation=0.3)
    animator = user.table.scene.animator
    user.drag(source, target)
    assert (user.moves, user.note) == ([], reason)
    wait_until(lambda: not animator.busy)
    assert is_tidy(user)


def test_a_missed_piece_is_seen_on_its_way_home(launch):
    user = launch(arranged(dealt(storage="ship")), animation=100)
    user.lift(FIRST_STORED)
    user.carry((CELL, 0, 0))
    flying, home = user.table.scene.carried, user.presenter.spots[FIRST_STORED].rect
    user.release()
    assert flying.rect.distance(home) > 100 and flying.item.scene() is not None
    user.table.scene.animator.finish_all()
    assert flying.rect.distance(home) < 1 and flying.item.scene() is None


def test_a_double_click_sends_a_piece_to_its_only_place(launch):
    user = launch(arranged(dealt(hold=[5])))
    user.double_click((HELD, 0, 5))
    assert user.moves == ["sell 5 die 5"]


def test_skipping_an_effect_asks_once_in_each_turn(launch):
    """Seat 1 plays last in this round, and after its ship first in the next."""
    state = dealt("workers die 3", "workers die 5", "end")
    state.players[1].storage, state.players[1].workers = tiles("ship market market"), 9
    play(state, "place ship at 19 die 5", "load 1", "place market at 25 die 3")
    user = launch(arranged(state))
    user.click(SKIP)
    user.click((ANSWER, 2))
    assert user.moves == []
    user.click(SKIP)
    user.settle()
    assert user.moves == ["skip", "end"] and user.state.mover == 1
    user.play("place market at 11 die 3")
    user.click(SKIP)
    assert user.moves[-1] == "place market at 11 die 3"
    user.click((ANSWER, 1))
    assert user.moves[-1] == "skip" and not user.window.settings.confirm_unused


def test_the_last_turn_ends_by_itself_when_nothing_can_be_bought(launch):
    state = dealt("workers die 3", "workers die 5", "end", "workers die 3", round=LAST_ROUND)
    user = launch(arranged(state))
    user.play("workers die 5")
    user.settle()
    assert user.moves == ["workers die 5", "end"] and user.state.over


def test_tags_hide_neither_each_other_nor_a_stalls_name(launch):
    user = launch(arranged(dealt(hold=[2, 3, 4], workers=1)))
    user.lift(THREE)
    marks = standing_marks(user.table.scene.hand)
    tags = [mark.rect.inset(1) for mark in marks if isinstance(mark.look, Label)]
    labels = (piece for piece in user.presenter.pieces if isinstance(piece.look, Label))
    name = next(piece.rect for piece in labels if piece.look.parts == ("Hire workers",))
    assert tags_on(user, HIRE) == {"+2 burgundy/worker"}
    assert not any(one.overlap(other) for one, other in combinations([*tags, name], 2))
