"""The log: an entry for each act, its pictures, and the places that it lights."""

import pytest
from PySide6.QtCore import Qt

from santa_maria_burgundy.core.registry import GAME_IDS
from santa_maria_burgundy.play.tree import Step
from santa_maria_burgundy.santa_maria import moves
from santa_maria_burgundy.ui.base.pieces import ARROW
from santa_maria_burgundy.ui.games.burgundy import art, spots
from santa_maria_burgundy.ui.games.santa_maria import art as maria_art
from santa_maria_burgundy.ui.model.frontend import get_frontend, pictured
from santa_maria_burgundy.ui.model.log import ENTRY_ROLE
from santa_maria_burgundy.ui.model.presenter import RIVAL
from tests.burgundy.positions import position
from tests.ui.records import arranged, fresh, played_until, with_moves
from tests.ui.santa_maria.tables import dealt


def entries(user):
    log = user.table.log
    return [log.index(row, 0).data(ENTRY_ROLE) for row in range(log.rowCount())]


def lit(user):
    return [shown.piece.rect for shown in user.table.scene.lights.shown]


def point_at(user, row):
    log = user.table.side.log
    middle = log.visualRect(log.model().index(row, 0)).center()
    user.hover(log.viewport().mapTo(user.window, middle))


def test_each_cost_stands_beside_what_it_bought(launch):
    state = dealt("S R", "wood sugar grain")
    user = launch(arranged(state, "santa-maria"))
    user.play("line column 1 white 1")
    user.settle()
    user.play("ship dock 1 pay 1 wood 1 sugar")
    user.settle()
    user.play("step pay 1 grain")
    (entry,) = entries(user)
    wood, sugar, grain, ship, cross = map(
        maria_art.sprite, ("wood", "sugar", "grain", "shipping", "religion")
    )
    assert entry.deals == (
        (wood, sugar, ARROW, ship, "2", maria_art.POINTS),
        ("+1", cross),
        (grain, ARROW, "+1", cross),
    )
    assert entry.text.split(" · ")[1:] == [
        "takes a shipment worth 2 points at the end, paying 1 wood and 1 sugar",
        "religion +1",
        "pays 1 grain for a religion step",
    ]


def test_a_moved_die_names_both_buildings():
    state = dealt("WW")
    step = Step(state, moves.ShiftDie(0, 1), (), state)
    words = get_frontend("santa-maria").narrate(step, ["Ann", "Ben"])[0].text
    assert "from the forest in row 1, column 1 to the forest in row 1, column 2" in words


def test_a_ship_and_its_voyage_are_one_entry_with_the_die_and_the_tile(launch):
    state = position(dice=(5, 3), storage="ship")
    ship = art.tile_sprite(state.players[0].storage[0], state.edition)
    user = launch(arranged(state))
    user.play("place ship at 19 die 5")
    user.settle()
    (entry,) = entries(user)
    assert ship in entry.opening and entry.deals[0] == (art.seat_die(0, 5),)
    assert entry.text.startswith("Ann places Ship on a 5 with a 5. Ann gets nothing")


def test_a_picture_goes_before_its_name_and_not_before_a_player_of_that_name():
    assert pictured("Bank takes Bank", {"Bank": ARROW}) == ("Bank takes ", ARROW, "Bank")


def test_the_mouse_and_the_keys_light_an_entrys_place(launch):
    user = launch(with_moves(fresh(), "start at 18", "start at 18"))
    own, rivals = (spots.CELL, 0, 18), (RIVAL, 1, spots.CELL, 1, 18)
    point_at(user, 1)
    assert lit(user) == [user.presenter.spots[rivals].rect]
    user.hover(own)
    assert lit(user) == []
    while not user.table.side.log.hasFocus():
        user.key(Qt.Key.Key_Tab)
    user.key(Qt.Key.Key_Home)
    assert lit(user) == [user.presenter.spots[own].rect]
    user.key(Qt.Key.Key_Tab)
    assert lit(user) == []


@pytest.mark.parametrize("game", GAME_IDS)
@pytest.mark.parametrize("seats", [1, 4])
def test_every_place_of_a_game_is_on_the_table(launch, game, seats):
    user = launch(played_until(fresh(*[None] * seats, game=game), lambda state: state.reveals > 5))
    on_table, focus = user.presenter.spots, user.presenter.view.focus
    named = {key for entry in entries(user) if entry.seat == focus for key in entry.places}
    assert named and named <= on_table.keys()
