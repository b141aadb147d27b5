"""Set-up, turns, tracks and the turn of the year."""

import pytest

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.santa_maria import events as ev
from santa_maria_burgundy.santa_maria import goods, pending, spaces
from santa_maria_burgundy.santa_maria.component_file import parse_components
from santa_maria_burgundy.santa_maria.game import GAME
from tests.santa_maria.positions import (
    PIECES,
    again,
    at_monk,
    dock,
    entry,
    face_at,
    finish_year,
    legal,
    of_type,
    own,
    owned,
    play,
    position,
    refused,
    retire,
    run,
    start,
    table,
)


def test_the_standard_set_up():
    state = start(4)
    assert {player.board.name for player in state.players} == {"a1", "a2", "a3", "a4"}
    assert set(state.offers) == set(PIECES.starting_shipments)
    assert set(state.spaces[:3]) < set(spaces.SCHOLARS)
    assert set(state.spaces[3:6]) < set(spaces.BISHOPS)
    assert (len(set(state.spaces)), state.mover, state.setting_up) == (10, 0, False)


def test_a_named_board_is_not_dealt_to_another_seat():
    setup = GAME.setup([None, GAME.boards(PIECES)["a3"], None, None], {}, PIECES)
    for seed in range(5):
        names = [p.board.name for p in GAME.start(setup, GAME.deal(setup, seed)).players]
        assert (names[1], len(set(names))) == ("a3", 4)


@pytest.mark.parametrize(("seats", "setup"), [(1, "standard"), (2, "advanced")])
def test_an_a_board_is_refused_where_the_b_board_is_played(seats, setup):
    with pytest.raises(BadInput, match="use the B board, not 'a1'"):
        GAME.setup([GAME.boards()["a1"]] * seats, {"setup": setup})


def test_boards_are_chosen_in_reverse_order_before_the_blue_dice_are_rolled():
    state = start(4, setup="choose")
    assert (state.mover, state.players[3].blue, legal(state, "sell")) == (3, (), [])
    play(state, "board a2", "board a4")
    assert "boards that are left" in refused(state, "board a2")
    assert state.automatic() is None
    reveals = state.reveals
    run(state, "board a1")
    assert [player.board.name for player in state.players] == ["a3", "a1", "a4", "a2"]
    assert (state.mover, len(state.players[3].blue), state.reveals > reveals) == (0, 1, True)


def test_the_town_hall_draft():
    state = start(3, setup="advanced")
    paired = state.deal.opening.hall_scholars
    assert len({*paired, *state.spaces[:3]}) == 7
    assert (state.mover, len(state.players[2].blue)) == (2, 1)
    assert "empty cells" in refused(state, "hall h2 at r1c2 turn 2")
    play(state, "hall h2 at r1c2 turn 1")
    assert "not on offer" in refused(state, "hall h2 at r1c2 turn 1")
    play(state, "hall h4 at r1c2 turn 0", "hall h1 at r1c2 turn 0")
    assert [p.scholars() for p in state.players] == [[paired[0]], [paired[3]], [paired[1]]]
    assert face_at(state.players[2], "r2c2") == "road 1"
    assert (state.mover, state.setting_up) == (0, False)


def test_retired_players_are_skipped_and_the_topmost_starts_the_next_year():
    state = start(3)
    retire(state, 4)
    assert "another player" in refused(state, "retire 4")
    retire(state, 2)
    play(state, "activate r2c3", "skip", "end")
    assert state.mover == 2
    retire(state, 3)
    assert (state.year, state.mover) == (2, 1)
    retire(state)
    assert state.mover == 2


@pytest.mark.parametrize(("space", "after"), [(1, (2, 0, 0)), (2, (0, 1, 0)), (3, (0, 0, 1))])
def test_retirement_rewards(space, after):
    state, player = position()
    run(state, f"retire {space}")
    assert (player.coins, player.religion, player.conquistador) == after


def test_a_new_year_resets_the_colony_the_display_and_the_dice():
    state, player = position("WQ", "2 coins")
    player.religion, player.blue_unlocked, offers = 4, 2, state.offers
    run(state, "activate r1c1")
    again(state)
    run(state, "line column 2 white 2", "end")
    finish_year(state)
    assert (player.blocked, player.conquistador, player.white_used, player.religion) == (0, 0, 0, 4)
    assert (player.coins, state.scores(), state.offers) == (1, [4, 0], offers)
    assert (state.doubles, state.triples) == (state.deal.doubles[5:10], state.deal.triples[5:10])
    assert list(state.white) == sorted(state.deal.rolls[1].white)
    assert list(player.blue) == sorted(state.deal.rolls[1].blue[0][:2])
    state.mover = 0
    play(state, "activate r1c1")
    assert player.coins == 0


def test_three_white_dice_a_year():
    state, _ = position("WWWW")
    for column in (1, 2, 3):
        run(state, f"line column {column} white {column}")
        again(state)
    assert "three white dice" in refused(state, "line column 4 white 4")


def test_gold_symbols_and_the_end_of_the_conquistador_track():
    state, player = position()
    state.players[1].conquistador, state.conquistadors = 10, (1,)
    dock(player, 0, 12, 0, 0)
    play(state, "retire 1", "skip")
    gold = []
    for _ in range(12):
        play(state, "conquistador")
        gold.append(player.held(goods.GOLD))
    assert gold == [0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3]
    assert (player.conquistador, state.conquistadors) == (10, (1, 0))


def test_the_religion_track_from_end_to_end():
    state, player = position()
    dock(player, 0, 0, 18, 0)
    play(state, "retire 1", "skip")
    monks, dice = [], []
    for _ in range(17):
        if of_type(play(state, "religion"), ev.BlueDieRolled):
            dice.append(player.religion)
        if state.owed == pending.MONK:
            monks.append(player.religion)
            play(state, "skip")
        play(state, "skip")
    assert (monks, dice, state.score(0)) == ([3, 5, 7, 10, 13, 16], [3, 7], 0)
    own(player, "grain")
    play(state, "religion", "step pay 1 grain")
    assert (player.religion, state.breakdown(0)["religion"]) == (17, 2)


def test_one_monk_a_space_and_only_spaces_in_play():
    state, player = position("R", has=[spaces.SQUARE])
    at_monk(state)
    assert "already have a monk" in refused(state, "monk on square")
    assert "not on the board" in refused(state, "monk on architect")
    play(state, "monk on station-2")
    assert owned(player) == "2 sugar"


def test_a_station_can_give_actions():
    custom = table()
    custom["stations"]["1"] = entry(reward="2 conquistador, 1 coin")
    state, player = position("R", pieces=parse_components(custom))
    at_monk(state)
    run(state, "monk on station-1")
    assert (player.conquistador, player.coins) == (2, 1)


def test_an_offer_stays_empty_once_the_stack_is():
    state, _ = position("S S", "2 wood + 2 sugar")
    state.drawn, reveals = 30, state.reveals
    play(state, "line column 1 white 1", "ship dock 2 pay 1 wood 1 sugar")
    assert (state.offers[1], state.reveals) == (None, reveals)
    assert "no shipment is left" in refused(state, "ship dock 2 pay 1 wood 1 sugar")


def test_shared_blue_dice():
    state, player = position("WW WW", seats=3, blue_dice="shared")
    assert list(state.blue) == sorted(dice[0] for dice in state.deal.rolls[0].blue)
    state.blue = (1, 2, 2)
    run(state, "line row 2 blue 2")
    again(state)
    assert "all your blue dice" in refused(state, "line row 1 blue 1")
    player.blue_unlocked = 2
    run(state, "line row 1 blue 1", "end")
    assert (state.blue, player.blue) == ((2,), ())
    finish_year(state)
    assert len(state.blue) == 4
