"""Recording a game of Burgundy with expansions, and setting up a position of one."""

from PySide6.QtCore import Qt

from santa_maria_burgundy.storage.saves import unfinished_games
from santa_maria_burgundy.ui.features.position.presenter import BOX, PAGE, PALETTE
from santa_maria_burgundy.ui.new_records import to_be_recorded
from tests.play.expansion_setups import THOROUGH, UNLINKED
from tests.play.test_positions import random_game, reread, shown
from tests.ui.driver import wait_until
from tests.ui.own_table.recording import Scribe, choose, pick_entry
from tests.ui.own_table.test_position_editor import Composing
from tests.ui.records import fresh, played_until, with_moves


def test_the_set_up_takes_one_click_a_piece_and_the_game_goes_on(launch):
    whole = random_game("burgundy", "everything-2p-dealt")
    real = played_until(whole.with_moves(()), lambda s: s.round == 11 if THOROUGH else s.mover)
    user = launch(to_be_recorded(real.with_moves(())))
    scribe = Scribe(user, real.known)
    scribe.settle()
    assert (scribe.clicks, scribe.keys) == (2 + 6 + 10, 6)  # Sheets, shields and route tiles.
    scribe.play(list(map(str, real.moves)))
    (saved,) = unfinished_games()
    assert shown(saved.record.state(len(real.moves))) == shown(real.state())


def test_the_palettes_offer_the_added_tiles_and_a_shield_is_corrected(launch):
    real = fresh(options={"expansions": UNLINKED, "boards": "random"})
    user = launch(to_be_recorded(real))
    scribe = Scribe(user, real.known)
    for _ in range(4):  # The boards and the first castles.
        scribe.put(real.known[scribe.sheet.entry.current])
    user.key(Qt.Key.Key_1)
    assert len(scribe.sheet.options) == 18  # A digit could be the start of 11 or 18.
    scribe.put(18)
    user.push(scribe.sheet.draw)
    wait_until(lambda: user.table.game.awaited)
    assert "white-castle" in scribe.sheet.options
    user.push(scribe.sheet.slots["phases", 0, "black", 0])
    assert {"crane", "geese", "white-castle"} <= scribe.sheet.options.keys()
    assert scribe.sheet.entry.known["phases", 0, "black", 3] == "inn"
    user.push(scribe.sheet.draw)
    before = user.state.table()["shields"]
    pick_entry(user, user.table.recorder.correct_luck)
    scribe.sheet.reveals.setFocus()
    user.key(Qt.Key.Key_End)
    user.push(scribe.sheet.slots["lots", "shields", 5, 0])
    scribe.put(18)
    assert user.state.table()["shields"] == [before[5], *before[1:5], [18]]
    assert len(user.moves) == 2


def edit(launch, start, **options):
    user = launch()
    user.window.positions.edit(with_moves(fresh(options=options), *[start] * 2), print)
    user = Composing(user.window)
    user.wait_for_layout()
    choose(user, user.table.table_form.editors["Phase"], 3)
    return user


def test_the_added_pieces_are_dragged_into_a_position(launch):
    user = edit(launch, "start at 18", expansions=UNLINKED, edition="2019")
    screen = user.table
    user.drag(("inn-pile",), ("cell", 0, 19))
    user.drag((PALETTE, "tile", "crane"), ("storage",))
    for _ in range(2):
        user.drag((PALETTE, "tile", "inn"), ("inn-pile",))
    user.drag((PALETTE, "goods", 5), ("route", 0, 0))
    user.drag((PALETTE, "goods", 3), ("route", 0, 0))
    user.click((PAGE, 2))
    first = user.draft.shields[0][0]
    user.drag(("offered-shield", first), BOX)
    user.drag((PALETTE, "shield", 6), ("cell", 0, 18))
    choose(user, screen.seat_form.editors["Shield 6 names"], 2)
    user.click((PAGE, 3))
    mine, theirs = (estate.route_tiles[1] for estate in user.draft.seats)
    user.drag((PALETTE, "route", theirs), ("route", 0, 4))
    assert not screen.problems.text()
    user.push(screen.play)
    state = reread(user.window.table.game.record).state(0)
    own, table = state.holdings(0), state.table()
    assert (own["duchy"][19], own["storage"], table["inn_pile"]) == ("inn", ["crane"], 2)
    assert (own["shields"], own["follows"], table["shields"][0]) == ([6], 1, [])
    assert (own["route_tiles"][1], state.holdings(1)["route_tiles"][1]) == (theirs, mine)
    assert [space["covered_by"] for space in own["route"][:3]] == [3, 5, None]
    assert own["sold"] == [3, 5]


def test_the_castle_pile_is_filled_and_a_missing_link_is_named(launch):
    user = edit(launch, "start at 6", expansions="castle-link")
    user.drag((PALETTE, "tile", "castle"), ("castle-pile",))
    user.drag((PALETTE, "tile", "ship"), ("cell", 0, 11))
    assert user.draft.castle_pile == 1 and not user.table.problems.text()
    user.drag((PALETTE, "tile", "bank"), ("cell", 0, 17))
    assert "Bank has no link to a castle" in user.table.problems.text()
