"""Each kind of move by gesture. In the plain set, every shipment costs 1 wood and 1 sugar."""

import pytest
from PySide6.QtCore import Qt

from santa_maria_burgundy.santa_maria import moves, spaces
from santa_maria_burgundy.ui.games.santa_maria import spots
from santa_maria_burgundy.ui.kit.cards import ANSWER
from tests.santa_maria.positions import again, dice_on, face_at, owned, run
from tests.ui.driver import Manner, Turning
from tests.ui.looking import is_tidy
from tests.ui.santa_maria.tables import (
    BLUE_ONE,
    COINS,
    DOUBLE,
    MARKER,
    TRIPLE,
    cell,
    column,
    dealt,
    plain_game,
    presenter_of,
    question,
    row,
    sit,
    stock,
    texts_of,
    white,
)

FIRE = "line column 1 white 1"
BOTH = {"legend": {"X": "city: 1 wood, wood -> 2 points"}}


def having(*scholars):
    return {"has": scholars}


# The colony, the goods, the moves before, the rest of the position; the moves; the goods after.
KINDS = {
    "double": ("", "2 wood", [], {}, ["expand d1 at r2c2 turn 0 pay 2 wood"], "0"),
    "triple": ("", "3 wood grain", [], {}, ["expand t1 at r2c2 turn 3 pay 2 wood 1 grain"], "wood"),
    "gold": ("", "2 wood gold", [], {}, ["expand d1 at r1c1 turn 1 pay 1 wood 1 gold"], "wood"),
    "building": ("M", "2 coins", [], {}, ["activate r1c1"], "gem coin"),
    "white die": (".M", "2 coins", [], {}, ["line column 2 white 4"], "gem"),
    "blue die": (". . G", "3 coins", [], {}, ["line row 3 blue 1"], "grain coin"),
    "trade": ("T", "wood gem", [FIRE], {}, ["trade 1 gem for 3 coins"], "wood 3 coins"),
    "golden trade": ("T", "wood gold", [FIRE], {}, ["trade 1 gold for 3 coins"], "wood 3 coins"),
    "skip": ("T", "wood", [FIRE], {}, ["skip"], "wood"),
    "ship": ("S", "wood sugar", [FIRE], {}, ["ship dock 3 pay 1 wood 1 sugar"], "0"),
    "golden ship": ("S", "wood sugar gold", [FIRE], {}, ["ship dock 1 pay 1 wood 1 gold"], "sugar"),
    "bought ship": (
        "S",
        "sugar gem coin",
        [FIRE],
        {},
        ["sell gem", "buy wood", "ship dock 4 pay 1 wood 1 sugar"],
        "0",
    ),
    "step": ("R", "grain", [FIRE], {}, ["step pay 1 grain"], "0"),
    "golden step": ("R", "grain gold", [FIRE], {}, ["step pay 1 gold"], "grain"),
    "monk": ("R", "", [FIRE], {"religion": 4}, ["monk on station-3"], "2 gems"),
    "road": ("", "", ["retire 5"], {}, ["road at r4c4"], "0"),
    "retire": ("", "", [], {}, ["retire 1"], "2 coins"),
    "sell": ("", "wood sugar", [], {}, ["sell sugar"], "wood 2 coins"),
    "buy": ("", "4 coins", [], {}, ["buy grain"], "grain coin"),
    "gain first": ("X", "3 wood", [FIRE], BOTH, ["gain 1 wood"], "3 wood coin"),
    "trade first": ("X", "3 wood", [FIRE], BOTH, ["trade 1 wood for 2 points"], "3 wood"),
    "religion first": (
        "X",
        "wood",
        [FIRE],
        {"legend": {"X": "city: religion, wood -> grain"}},
        ["religion"],
        "wood",
    ),
    "astronomer": (
        "S",
        "wood sugar 3 coins",
        [FIRE],
        having(spaces.ASTRONOMER),
        ["ship dock 1 to 3 pay 1 wood 1 sugar"],
        "coin",
    ),
    "botanist": (
        ".....M",
        "grain 5 coins",
        [],
        having(spaces.BOTANIST),
        ["line column 6 white 1 pay 1 grain"],
        "gem 5 coins",
    ),
    "philosopher": (". M", "", [], having(spaces.PHILOSOPHER), ["line column 1 blue 1"], "gem"),
    "tax collector": ("M 2 2 1", "", [], having(spaces.TAX_COLLECTOR), [FIRE], "gem 2 coins"),
    "basic economist": ("", "2 coins", [], having(spaces.BASIC_ECONOMIST), ["buy wood"], "wood"),
    "advanced economist": (
        "",
        "3 coins",
        [],
        having(spaces.ADVANCED_ECONOMIST),
        ["buy gem"],
        "gem",
    ),
}


def goods_are(player, text):
    expected = dealt("", "" if text == "0" else text).players[0]
    assert owned(player) == owned(expected)


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_move_by_drag_click_and_keys(launch, kind):
    picture, owns, before, more, played, after = KINDS[kind]
    user = sit(launch, dealt(picture, owns, *before, **more))
    for manner in Manner:
        user.play(*played, manner=manner)
        user.settle()
        goods_are(user.state.players[0], after)
        while user.moves:
            user.undo()
    assert is_tidy(user)


def test_boards_are_chosen_in_reverse_order(launch):
    user = launch(plain_game(4, setup="choose"))
    for name in ("a3", "a1", "a4"):
        user.click((spots.BOARD, name))
    user.settle()
    assert [player.board.name for player in user.state.players] == ["a2", "a4", "a1", "a3"]


def test_a_town_hall_brings_its_scholar(launch):
    user = launch(plain_game(1))
    hall = user.state.halls[2]
    scholar = user.state.hall_scholar(hall)
    user.lift((spots.TILE, hall))
    user.rotate(Turning.WHEEL)
    user.carry(cell("r2c1"))
    user.release()
    player = user.state.players[0]
    assert (face_at(player, "r2c1"), face_at(player, "r3c1")) == ("town-hall: 1 wood", "road 1")
    assert player.scholars() == [scholar]


# A double is lifted upright, a triple as an L. Each notch turns it clockwise about r3c3.
TURNED = [
    (DOUBLE, {"road 1": ["r4c3", "r3c2", "r2c3", "r3c4"]}),
    (
        TRIPLE,
        {
            "farm: 1 grain": ["r2c3", "r3c4", "r4c3", "r3c2"],
            "mountain: 1 gem": ["r3c4", "r4c3", "r3c2", "r2c3"],
        },
    ),
]


@pytest.mark.parametrize("turning", Turning)
def test_tiles_turn_clockwise(launch, turning):
    user = sit(launch, dealt("", "2 wood grain"))
    for tile, ends in TURNED:
        for notches in range(4):
            user.lift(tile)
            user.carry(cell("r3c3"))
            for _ in range(notches):
                user.rotate(turning)
            user.release()
            for face, cells in ends.items():
                assert face_at(user.state.players[0], cells[notches]) == face
            user.undo()


def test_a_tile_that_does_not_fit_flies_home_with_the_reason(launch):
    user = sit(launch, dealt(". W", "2 wood"))
    user.drag(DOUBLE, cell("r1c1"))
    assert "wholly on empty cells" in user.note and "right click" in user.note
    assert user.moves == [] and is_tidy(user)


def test_a_tile_dropped_over_the_edge_slides_in_to_cover_that_cell(launch):
    user = sit(launch, dealt("", "2 wood"))
    user.drag(DOUBLE, cell("r6c3"))
    assert user.moves[0] == "expand d1 at r5c3 turn 1 pay 2 wood"


def test_an_offered_purchase_names_its_price(launch):
    user = sit(launch, dealt("", "wood 3 coins"))
    user.drag(DOUBLE, cell("r1c1"))
    assert question(user)[1] == ["Buy wood for 3 coin  ·  Pay wood wood"]


def test_gold_is_offered_only_when_short(launch):
    user = sit(launch, dealt("", "2 wood gold"))
    user.drag(DOUBLE, cell("r1c1"))
    assert user.moves[0] == "expand d1 at r1c1 turn 1 pay 2 wood"
    user.undo()
    user.drag(TRIPLE, cell("r2c2"))
    assert question(user) == ("You are short. This would cover it:", ["Pay wood wood gold"])
    assert user.moves == []
    user.click((ANSWER, 0))
    assert user.moves[0] == "expand t1 at r2c2 turn 0 pay 2 wood 1 gold"


def test_a_sale_is_offered_for_a_short_payment_and_can_be_declined(launch):
    user = sit(launch, dealt("..M", "wood sugar coin"))
    user.drag(white(1), column(3))
    assert question(user)[1] == ["Sell wood  ·  Pay 2 coin", "Sell sugar  ·  Pay 2 coin"]
    user.key(Qt.Key.Key_Escape)
    assert user.moves == []
    user.drag(white(1), column(3))
    user.click((ANSWER, 1))
    user.settle()
    goods_are(user.state.players[0], "wood gem coin")


@pytest.mark.parametrize(
    ("die", "target", "move"),
    [
        (white(2), column(3), "line column 3 white 2"),
        (white(2), cell("r2c3"), "line column 3 white 2"),
        (white(4), cell("r6c3"), "line column 3 white 4"),
        (BLUE_ONE, row(2), "line row 2 blue 1"),
        (BLUE_ONE, cell("r2c6"), "line row 2 blue 1"),
    ],
)
def test_a_die_is_dropped_on_the_head_or_anywhere_on_the_line(launch, die, target, move):
    user = sit(launch, dealt(". ..M", "coin"))
    user.drag(die, target)
    user.settle()
    assert user.moves[0] == move and dice_on(user.state.players[0]) == ["r2c3"]
    goods_are(user.state.players[0], "gem")


def test_a_refused_die_says_why(launch):
    user = sit(launch, dealt("M....M", "coin"))
    for die, target, reason in (
        (white(1), column(6), "costs 5 coins, and you are 4 coins short"),
        (white(3), cell("r4c3"), "no vacant building"),
        (BLUE_ONE, column(1), "needs the Philosopher"),
        (white(1), row(1), "a column, not a row"),
    ):
        user.drag(die, target)
        assert reason in user.note and user.moves == []


def test_a_shared_blue_die_is_taken_from_the_pool_once_a_year(launch):
    state = dealt("M M M M M M", "", seats=4, blue_dice="shared")
    state.blue = (2, 3, 5, 5)
    user = sit(launch, state)
    user.drag((spots.POOL, moves.BLUE, 2), row(5))
    user.settle()
    assert user.state.blue == (2, 3, 5) and dice_on(user.state.players[0]) == ["r5c1"]
    for space in (1, 2, 3):
        user.play(f"retire {space}")
        user.settle()
        if user.state.pending:
            user.play("skip")
            user.settle()
    user.drag((spots.POOL, moves.BLUE, 0), row(2))
    assert "used all your blue dice" in user.note


def test_a_resource_is_dragged_to_a_trade_which_the_industrialist_makes_twice(launch):
    user = sit(launch, dealt("T", "2 wood gem", FIRE, has=[spaces.INDUSTRIALIST]))
    user.drag(stock("wood"), cell("r1c1"))
    assert user.presenter.prompt()[0] == "you may trade once more"
    user.drag(stock("gem"), cell("r1c1"))
    user.settle()
    goods_are(user.state.players[0], "wood 6 coins")
    assert user.state.mover == 1


def test_one_of_many_trades_is_chosen_by_its_gain_and_then_its_price(launch):
    legend = {"X": "city: wood/grain/sugar -> gem/2 points"}
    user = sit(launch, dealt("X", "wood grain sugar", FIRE, legend=legend))
    assert len([key for key in user.presenter.spots if key[0] == spots.CHOICE]) == 3
    user.play("trade 1 grain for 2 points")
    assert user.state.score(0) == 2
    goods_are(user.state.players[0], "wood sugar")


def test_a_button_that_names_no_price_never_pays_unasked(launch):
    legend = {"X": "city: wood -> grain/sugar/gem/2 coins/2 points"}
    user = sit(launch, dealt("X", "gold", FIRE, legend=legend))
    user.click(next(key for key in user.presenter.spots if key[0] == spots.CHOICE))
    assert user.moves == [] and question(user)[1] == ["Pay gold arrow grain"]


def test_a_monk_pays_each_rival_if_need_be_by_a_sale(launch):
    state = dealt("R", "sugar 2 coins", seats=3, religion=4)
    for rival in state.players[1:]:
        rival.monks, rival.coins = 1 << spaces.FIRST_STATION, 0
    run(state, FIRE)
    user = sit(launch, state)
    user.drag(spots.NEW_MONK, (spots.SPACE, spaces.FIRST_STATION))
    assert question(user)[1] == ["Sell sugar  ·  Pay 4 coin"]
    user.click((ANSWER, 0))
    user.settle()
    assert [player.coins for player in user.state.players] == [0, 2, 2]
    assert user.state.score(0) == 3


def test_retiring_with_a_die_unused_asks_once(launch):
    user = sit(launch, dealt("W"))
    user.drag(MARKER, (spots.RETIRE, 0))
    assert "could still use a die" in question(user)[0]
    user.click((ANSWER, 2))
    assert user.moves == []
    user.drag(MARKER, (spots.RETIRE, 0))
    assert user.moves[0] == "retire 1"


def test_retiring_with_no_use_for_a_die_does_not_ask(launch):
    user = sit(launch, dealt("1"))
    user.drag(MARKER, (spots.RETIRE, 0))
    assert user.moves[0] == "retire 1"


def test_the_market_lists_even_its_only_offer(launch):
    user = sit(launch, dealt("", "2 wood"))
    user.click(spots.MARKET)
    assert user.moves == [] and question(user)[1] == ["Sell wood arrow coin"]
    user.click((ANSWER, 0))
    user.drag(stock("wood"), spots.MARKET)
    assert user.moves == ["sell wood"] * 2


def test_coins_are_dragged_to_buy(launch):
    user = sit(launch, dealt("", "6 coins"))
    user.drag(COINS, stock("sugar"))
    assert "Advanced economist" in user.note
    user.drag(COINS, stock("grain"))
    goods_are(user.state.players[0], "grain 3 coins")


@pytest.mark.parametrize("dragged", [True, False])
def test_the_architect_chooses_where_the_die_rests(launch, dragged):
    user = sit(launch, dealt("W G M", "", FIRE, has=[spaces.ARCHITECT]))
    if dragged:
        user.drag(spots.RUNNING_DIE, cell("r2c1"))
    else:
        user.click(cell("r2c1"))
    assert dice_on(user.state.players[0]) == ["r2c1"]


@pytest.mark.parametrize(("owns", "sales"), [("coin", []), ("", ["sell wood"])])
def test_the_logistician_moves_a_die_along_a_road(launch, owns, sales):
    state = dealt("W00M.G", owns, FIRE, has=[spaces.LOGISTICIAN])
    again(state)
    user = sit(launch, state)
    user.drag((spots.RESTING, 0, 0), cell("r1c6"))
    assert "unbroken road" in user.note
    user.drag((spots.RESTING, 0, 0), cell("r1c4"))
    if sales:
        user.click((ANSWER, 0))
    assert user.moves == [*sales, "shift r1c1 to r1c4"]
    assert dice_on(user.state.players[0]) == ["r1c4"] and user.state.players[0].coins == 0


def test_the_mathematician_returns_the_largest_pile(launch):
    state = dealt("MG", "3 coins", "activate r1c1", has=[spaces.MATHEMATICIAN])
    again(state)
    run(state, "activate r1c2")
    again(state)
    user = sit(launch, state)
    user.lift(MARKER)
    user.carry((spots.RETIRE, 2))
    assert "The Mathematician returns 2 coins." in user.note
    user.release()
    assert user.state.players[0].coins == 2


@pytest.mark.parametrize(
    ("owns", "tiles_left", "task"),
    [
        ("", True, "use a die or retire"),
        ("coin", True, "use a die, activate a building or retire"),
        ("2 wood coin", True, "use a die, expand, activate a building or retire"),
        ("2 wood coin", False, "use a die, activate a building or retire"),
    ],
)
def test_the_prompt_names_only_the_actions_that_are_possible(owns, tiles_left, task):
    state = dealt("T", owns)
    if not tiles_left:
        state.doubles = state.triples = ()
    table = presenter_of(state)
    assert table.prompt()[0] == task
    assert ("No tiles left this year" in texts_of(table.lay_out())) != tiles_left
