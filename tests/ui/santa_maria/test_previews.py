"""What the table promises before a move, and what it keeps to itself."""

import pytest
from PySide6.QtCore import Qt

from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.santa_maria import spaces
from santa_maria_burgundy.santa_maria.deal import SantaMariaDeal
from santa_maria_burgundy.santa_maria.goods import ONE_OF
from santa_maria_burgundy.santa_maria.grid import CELLS, cell_name
from santa_maria_burgundy.santa_maria.tiles import Shipment
from santa_maria_burgundy.ui.base.pieces import Label, Sprite
from santa_maria_burgundy.ui.games.santa_maria import spots
from santa_maria_burgundy.ui.model.presenter import RIVAL, SCORE
from tests.santa_maria.positions import again, dock, run
from tests.ui.looking import lines
from tests.ui.records import played_until
from tests.ui.santa_maria.tables import (
    BLUE_ONE,
    COINS,
    DOUBLE,
    cell,
    column,
    dealt,
    plain_game,
    presenter_of,
    row,
    sit,
    spoken,
    texts_of,
    white,
)

FIRE = "line column 1 white 1"


def preview(presenter, source, target, turn=0):
    return presenter.preview(presenter.gestures.targets(source, None, turn)[target][0])


def marked(presenter, shown, kind):
    """The cells under one kind of mark, in the order of the marks."""
    cells = {cell_name(n): presenter.spots[spots.CELL, 0, n].rect for n in range(CELLS)}
    marks = [mark for mark in shown.marks if isinstance(mark.look, kind)]
    return [name for mark in marks for name, rect in cells.items() if mark.rect.overlap(rect) > 0.8]


def test_a_line_shows_its_price_its_buildings_and_the_resting_place():
    state = dealt("..W ..1 ..G ..M ..T ..C", "4 coins", "activate r6c3")
    again(state)
    table = presenter_of(state)
    shown = preview(table, white(5), column(3))
    assert spoken(shown.cost) == "\N{MINUS SIGN}2 coin"
    assert shown.note == "Costs 2 coins. Gives 1 wood, 1 grain, 1 gem and a trade."
    assert marked(table, shown, Label) == ["r1c3", "r3c3", "r4c3", "r5c3"]
    assert marked(table, shown, Sprite) == ["r5c3"]
    assert preview(table, white(3), column(3)).cost == ()
    assert spoken(preview(table, COINS, cell("r1c3")).cost) == "\N{MINUS SIGN}2 coin"


def test_the_architect_is_promised_no_resting_place():
    table = presenter_of(dealt("WG", has=[spaces.ARCHITECT]))
    shown = preview(table, BLUE_ONE, row(1))
    assert marked(table, shown, Label) == ["r1c1", "r1c2"] and not marked(table, shown, Sprite)


@pytest.mark.parametrize(
    ("picture", "owns", "more", "note"),
    [
        ("W W", "2 wood", {}, "Gives 1 wood and 1 coin. What has no room in your stock is sold."),
        ("M 2 2", "", {"has": [spaces.TAX_COLLECTOR]}, "Gives 2 coins and 1 gem."),
        (
            "X",
            "3 wood",
            {"legend": {"X": "city: 1 wood, wood -> gem"}},
            "Gives 1 coin and a trade. What has no room in your stock is sold.",
        ),
    ],
)
def test_a_line_sums_up_its_yield(picture, owns, more, note):
    assert preview(presenter_of(dealt(picture, owns, **more)), white(1), column(1)).note == note


def test_a_tile_shows_the_colonists_of_the_line_that_it_fills():
    table = presenter_of(dealt("2WWW", "2 wood"))
    assert spoken(preview(table, DOUBLE, cell("r1c5")).gain) == "+3 happiness"
    assert preview(table, DOUBLE, cell("r2c5")).gain == ()


def test_a_shipment_shows_its_price_and_the_set_that_it_completes():
    state = dealt("S", "wood sugar 2 coins", FIRE, has=[spaces.ASTRONOMER])
    dock(state.players[0], 1, 1, 0, 1)
    shown = preview(presenter_of(state), (spots.OFFER, 0), (spots.DOCK, 0, 2))
    assert shown.note.startswith("Costs 1 wood, 1 sugar and 2 coins.")
    assert spoken(shown.gain) == "+5 happiness"


def test_a_monk_shows_its_fee_and_its_points():
    state = dealt("R", "2 coins", religion=4)
    state.players[1].monks = 1 << spaces.FIRST_STATION
    run(state, FIRE)
    table = presenter_of(state)
    station = preview(table, None, (spots.SPACE, spaces.FIRST_STATION))
    assert spoken(station.cost + station.gain) == "\N{MINUS SIGN}2 coin +3 happiness"
    bishop = preview(table, None, (spots.SPACE, spaces.SQUARE))
    assert spoken(bishop.cost + bishop.gain) == "\N{MINUS SIGN}2 happiness"


@pytest.mark.parametrize("played", [(), (FIRE,)])
def test_nothing_shown_depends_on_the_stacks_or_on_unrolled_dice(played):
    """The line docks a shipment and unlocks a blue die."""
    state = dealt("S R", "wood sugar", *played, religion=2)

    def all_shown(seed):
        guess = state.redealt(Rng(seed))
        deal, stack = guess.deal, (Shipment("next", ONE_OF[seed], seed, "designed"),)
        guess.deal = SantaMariaDeal(deal.opening, deal.doubles, deal.triples, stack, deal.rolls)
        table = presenter_of(guess)
        previews = [table.preview(gesture) for gesture in table.gestures.all]
        return table.pieces, previews, [table.tip(key) for key in table.spots]

    assert all_shown(0) == all_shown(1) == all_shown(2)


def test_production_resolves_by_itself_building_by_building(launch):
    user = sit(launch, dealt("W 1 G M"))
    walked = []

    def watch():
        table = user.presenter
        if spots.RUNNING_DIE in table.spots:
            die = table.spots[spots.RUNNING_DIE].rect
            under = [
                n for n in range(CELLS) if die.overlap(table.spots[spots.CELL, 0, n].rect) > 0.9
            ]
            walked.append(cell_name(*under))

    user.table.model.changed.connect(watch)
    user.drag(white(1), column(1))
    user.settle()
    assert walked == ["r1c1", "r3c1", "r4c1"]
    assert user.moves == [FIRE, "gain 1 wood", "gain 1 grain", "gain 1 gem", "end"]
    assert lines(user.table.log) == [
        "Ann activates column 1 with a white 1 · +1 wood · +1 grain · +1 gem"
    ]


@pytest.mark.parametrize("hidden", [True, False])
def test_a_rivals_points_are_shown_unless_they_are_hidden(launch, hidden):
    game = plain_game(2, hide_scores=hidden)
    user = launch(played_until(game, lambda s: s.year == 2 and s.automatic() is None))
    me, rival = user.state.mover, 1 - user.state.mover
    player = user.state.players[rival]
    player.ledger = player.ledger.plus("shipments", 777 - player.ledger.total)
    user.table.model.lay_out()
    user.click((RIVAL, rival))
    beside = user.table.boards
    while beside.pointed != (rival, SCORE, rival):
        user.key(Qt.Key.Key_Right)
    drawn = [shown.piece for shown in beside.pieces.shown]
    large = [*texts_of(drawn), beside.accessibleDescription()]
    tips = [user.presenter.tip(key) for key in user.presenter.spots]
    scores = user.table.scores
    panel = [scores.index(line, 1 + rival).data() for line in range(scores.rowCount())]
    for place in (large, list(texts_of(user.presenter.pieces)), [repr(tips)], panel):
        assert any("777" in text for text in place) != hidden
    assert (set(panel) == {"?"}) == hidden
    assert str(user.state.score(me)) in [
        scores.index(line, 1 + me).data() for line in range(scores.rowCount())
    ]
