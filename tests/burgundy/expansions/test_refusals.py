"""Every illegal move of the expansions is refused with a reason that is true."""

import pytest

from santa_maria_burgundy.burgundy.expansions.catalogue import EXPANSION_IDS
from santa_maria_burgundy.burgundy.game import GAME
from santa_maria_burgundy.core.errors import MalformedMove
from tests.burgundy.expansions.positions import (
    END_OF_A,
    place,
    position,
)
from tests.burgundy.positions import (
    finish_round,
    legal,
    new_game,
    play,
    refusal,
)

ALL = ",".join(name for name in EXPANSION_IDS if name != "castle-link")
NEW_MOVES = (
    *("board 2011-1", "hire", "copy bank", "recover castle", "shield 1 depot 1", "drop 1", "pay"),
    *("gather 1", "follow 1", "set die 3 to 1", "claim bank depot 1 at 25", "route 1"),
)


@pytest.mark.parametrize("move", NEW_MOVES)
def test_a_game_without_the_expansion_says_so(move):
    alone = new_game(1, "solo-a")
    alone.apply("start at 17")
    for state in (position(""), position("inns"), alone):
        assert refusal(state, move).startswith("that move belongs to an expansion or a set-up")


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ("buy inn depot black", "that tile is not in that depot"),
        ("take k27 depot 3 die 3", "that tile is not in that depot"),
        ("place geese at 10 die 3", "that tile is not in storage"),
    ],
)
def test_the_base_game_has_none_of_the_new_tiles(move, message):
    assert refusal(position("", silver=2), move) == message


@pytest.mark.parametrize(
    ("owned", "move", "message"),
    [
        ({"silver": 1}, "hire", "buying workers needs knowledge 28"),
        ({"knows": [28]}, "hire", "buying workers costs 1 silver"),
        ({}, "copy bank", "a building is copied only when the crane is placed"),
        ({}, "route 1", "the whole route has been laid"),
        ({"dice": (3,)}, "shield 1 depot 3", "taking a shield takes both dice"),
        ({}, "shield 2 depot 3", "that shield is not at that depot"),
        ({}, "shield 1 depot 3 replace 2", "shield 2 is not held"),
        ({"shields": [2]}, "shield 1 depot 3", "every castle has a shield"),
        ({"workers": 1}, "shield 1 depot 3", "too few workers to turn both dice: 2 needed, 1 at"),
        ({"shields": [2]}, "drop 2", "the tribute is due only at the end of a phase"),
        ({"shields": [2]}, "pay", "the tribute is due only at the end of a phase"),
        ({"shields": [5]}, "gather 1", "goods are gathered only with shield 5, after a ship"),
        ({"shields": [14]}, "claim bank depot 1 at 25", "shields 14 and 15 work only at the end"),
        ({}, "follow 1", "that needs shield 6"),
        ({"shields": [6]}, "follow 0", "shield 6 must name one of the other players"),
        ({"shields": [6]}, "follow 2", "shield 6 must name one of the other players"),
        ({}, "set die 3 to 1", "that needs shield 16"),
        ({"shields": [16]}, "set die 4 to 1", "no unspent die shows 4"),
        ({"shields": [16]}, "set die 3 to 3", "the die already shows that number"),
    ],
)
def test_at_the_start_of_a_turn(owned, move, message):
    assert refusal(position(ALL, offer={3: [1]}, **owned), move).startswith(message)


CRANE, WHITE = "place crane at 25 die 3", "place white-castle at 25 die 3"
SHIP = "place ship at 19 die 5; load 6"


@pytest.mark.parametrize(
    ("shield", "before", "move", "message"),
    [
        (6, "follow 1", "follow 1", "shield 6 names a player only once"),
        (16, "set die 3 to 1", "set die 5 to 1", "shield 16 sets only one die in a turn"),
        (1, CRANE, "workers die 5", "the crane must copy a building, or be skipped"),
        (6, CRANE, "follow 1", "the crane must copy a building, or be skipped"),
        (1, WHITE, "skip", "the white castle's action, with the white die, comes first"),
        (1, WHITE, "workers die 5", "the white castle's action"),
        (1, WHITE, "take ship depot 1", "too few workers to turn the 4: 3 needed, 0 at hand"),
        (1, WHITE, "sell 4", "the hold has no goods of type 4"),
        (1, "place castle at 6 die 5", "shield 2 depot 3", "a castle's action can take a shield"),
        (5, SHIP, "gather 5", "no depot has goods of type 5"),
        (5, SHIP, "gather 4", "the hold has no room for another type"),
        (5, SHIP, "workers die 3", "shield 5 must gather one type of goods, or be skipped"),
        (
            4,
            "shield 2 depot 3 replace 4",
            "end",
            "the storage must first be brought down to three tiles",
        ),
        (4, "shield 2 depot 3 replace 4", "discard mine", "that tile is not in storage"),
    ],
)
def test_in_the_middle_of_a_turn(shield, before, move, message):
    owned = {"storage": "crane white-castle ship castle", "hold": [1, 2, 3], "placed": {12: "k11"}}
    state = position(ALL, shields=[shield], white=4, offer={3: [2]}, depot_goods={1: [4]}, **owned)
    if shield == 4:
        state.players[0].dice = (3, 3)
    play(state, *before.split("; "))
    assert refusal(state, move).startswith(message)


@pytest.mark.parametrize(
    ("shields", "move", "message"),
    [
        ([1, 9], "pay", "the tribute takes 2 silver, with 1 at hand"),
        ([1], "pay workers 1", "that needs shield 3"),
        ([3], "pay workers 2", "the tribute is only 1"),
        ([3, 9], "pay workers 2", "there are too few workers to pay with"),
        ([1], "drop 2", "shield 2 is not held"),
        ([1], "end", "the tribute must be paid first"),
        ([1], "buy k7 depot black", "nothing can be bought between phases"),
        ([14], "pay", "the shield must put a tile from a depot into the duchy, or be skipped"),
        ([14], "claim bank depot black at 25", "that needs shield 15"),
        ([14], "claim bank depot 2 at 25", "that tile is not in that depot"),
        ([14], "claim bank depot 1 at 19", "a tile must go on a space of its own colour"),
        ([14], "claim bank depot 1 at 36", "a tile must touch one that is already"),
    ],
)
def test_between_phases(shields, move, message):
    state = position(ALL, round=END_OF_A, shields=shields, silver=1, workers=1)
    finish_round(state)
    assert refusal(state, move).startswith(message)


def test_a_shield_claims_only_once():
    state = position(ALL, round=END_OF_A, shields=[14, 15])
    finish_round(state)
    state.apply("claim mine depot 5 at 24")
    assert refusal(state, "claim bank depot 1 at 25") == "shield 14 works only once in a phase"


def test_pieces_that_are_not_there():
    assert refusal(position("castle-link"), "recover castle") == "the castle pile is empty"
    state = position("extra-tiles")
    place(state, "crane", 25)
    assert refusal(state, "copy white-castle") == "the white castles are not in this game"


def test_during_the_set_up():
    options = {"expansions": "trade-routes", "route_order": "chosen", "boards": "deal"}
    setup = GAME.setup([None] * 4, options)
    state = GAME.start(setup, GAME.deal(setup, 1))
    rivals_tile = state.holdings(1)["route_tiles_in_hand"][0]
    for move in (f"route {rivals_tile}", "board se-11", "start at 18"):
        assert refusal(state, move) == "one of the route tiles in hand must be laid first"
    play(state, *legal(state))
    assert refusal(state, "start at 18").startswith("a face of the sheet that was dealt must be")
    assert refusal(state, "board se-11").startswith("the sheet that was dealt offers only 2011-")
    state.apply(move := min(legal(state)))
    assert refusal(state, move) == "the board has been chosen"


def test_a_random_first_castle_cannot_be_moved():
    setup = GAME.setup([None] * 2, {"boards": "random"})
    state = GAME.start(setup, GAME.deal(setup, 1))
    other = min(
        {f"start at {cell}" for cell in state.players[0].duchy.colour_cells[0]} - legal(state)
    )
    assert refusal(state, other).endswith("the space that was drawn for it")


@pytest.mark.parametrize(
    "text",
    [
        *("shield 19 depot 1", "shield 1 depot black", "shield 1 depot 1 replace 0", "drop 0"),
        *("pay workers 5", "gather 7", "follow 4", "set die 0 to 1", "route 13", "copy crane"),
        *("board solo-a", "claim bank depot 7 at 1", "claim bank depot 1 at 37", "recover"),
    ],
)
def test_text_that_is_no_move(text):
    with pytest.raises(MalformedMove):
        position(ALL).apply(text)
