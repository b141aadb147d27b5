"""Expansions and drawn boards on the new-game screen."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from santa_maria_burgundy.burgundy.duchy import built_in_duchies
from santa_maria_burgundy.core.registry import get_game
from santa_maria_burgundy.storage import route_tiles
from santa_maria_burgundy.storage.library.shelf import import_file
from santa_maria_burgundy.storage.records import record_to_json
from santa_maria_burgundy.storage.settings import load_settings
from santa_maria_burgundy.ui.features.library.route_editor import RouteEditor
from santa_maria_burgundy.ui.features.new_game.boards import BoardGallery
from santa_maria_burgundy.ui.features.new_game.screen import NewGameScreen
from santa_maria_burgundy.ui.model.frontend import RANDOM_BOARD
from santa_maria_burgundy.ui.new_records import Choices, record_from_choices, rematch
from tests.storage.samples import saved
from tests.ui.access.test_keyboard import press, tab_to
from tests.ui.driver import wait_until
from tests.ui.library.visiting import push_card
from tests.ui.test_new_game import pick_in_gallery, set_up

BURGUNDY = get_game("burgundy")
LINKED = [f"se-{number}" for number in range(11, 19)]


def tick(user, screen, *names):
    if not screen.unfolded:
        user.push(screen.expansions.fold)
    for name in names:
        user.push(screen.expansions.cards[name])


def open_gallery(user, card):
    user.push(card.gallery)
    (gallery,) = (each for each in user.window.findChildren(BoardGallery) if each.isVisible())
    return gallery


def boards_of(screen):
    return [seat.board for seat in screen.choices().seats]


def options_of(screen):
    return record_from_choices(screen.game, screen.choices(), "1").setup.options


def test_they_are_folded_away_and_leave_a_plain_game_as_it_was(launch):
    user = launch()
    screen = set_up(user)
    assert not screen.expansions.isVisible() and screen.seats[0].isVisible()
    tick(user, screen, "border-posts")
    screen.expansions.options["posts"].choose("chain")
    tick(user, screen, "border-posts")
    user.push(screen.start)
    written = record_to_json(user.record)["options"]
    assert set(written) == {"edition", "tie_break", "jettison", "target", "first_castle"}
    user.window.show_home()
    assert set_up(user, "santa-maria").expansions is None


def test_a_mix_reaches_the_game_and_is_kept_by_the_settings_and_a_rematch(launch):
    user = launch()
    screen = set_up(user)
    details = screen.expansions.options
    tick(user, screen, "shields", "inns")
    assert not any(field.isVisible() for field in details.values())
    tick(user, screen, "border-posts")
    assert [name for name, field in details.items() if field.isVisible()] == ["posts"]
    details["posts"].choose("chain")
    user.push(screen.expansions.done)
    assert screen.expansions.fold.accessibleDescription() == "Inns, Border posts and Shields"
    pick_in_gallery(user, screen.seats[1], "?random")
    choices = screen.choices()
    user.push(screen.start)
    wanted = {
        "expansions": ("inns", "border-posts", "shields"),
        "posts": "chain",
        "boards": "random",
    }
    for record in (user.record, rematch(user.record)):
        assert record.setup.options.items() >= wanted.items()
    user.window.show_home()
    remembered = Choices.remembered(load_settings().last_setup["burgundy"])
    assert NewGameScreen(BURGUNDY, remembered).choices() == choices


def test_by_keys_alone(launch):
    user = launch()
    screen = set_up(user)
    press(user, screen.expansions.fold)
    user.key(Qt.Key.Key_Space)
    press(user, screen.expansions.cards["trade-routes"])
    tab_to(user, screen.expansions.options["route_order"])
    user.key(Qt.Key.Key_Down)
    user.key(Qt.Key.Key_Escape)
    wait_until(lambda: not screen.unfolded)
    assert user.window.current is screen and screen.expansions.fold.hasFocus()
    press(user, screen.seats[0].gallery)
    gallery = user.window.findChild(BoardGallery)
    wait_until(gallery.isActiveWindow)
    for key in [Qt.Key.Key_Right] * 4:
        QTest.keyClick(gallery.windowHandle(), key)
    for key in (Qt.Key.Key_Tab, Qt.Key.Key_Space, Qt.Key.Key_Tab, Qt.Key.Key_Tab, Qt.Key.Key_Space):
        QTest.keyClick(gallery.windowHandle(), key)
    wanted = {"expansions": ("extra-tiles", "trade-routes"), "route_order": "chosen"}
    assert (
        options_of(screen).items() >= (wanted | {"boards": "deal", "without_board_8": True}).items()
    )


def test_one_player_has_neither_and_both_come_back(launch):
    user = launch()
    screen = set_up(user)
    pick_in_gallery(user, screen.seats[0], "?deal")
    tick(user, screen, "inns")
    user.push(screen.counts.button(1))
    assert not screen.expansions.fold.isVisible() and screen.seats[0].isVisible()
    assert (options_of(screen)["expansions"], boards_of(screen)) == ((), ["solo-a"])
    user.push(screen.counts.button(4))
    assert (options_of(screen)["expansions"], boards_of(screen)) == (("inns",), ["?deal"] * 4)


def test_the_castle_link_offers_only_boards_that_fit(launch, tmp_path):
    own = {}
    for name in ("se-12", "2011-1"):
        table = f'name = "Like {name}"\nrows = {built_in_duchies()[name].rows()[::-1]}'
        own[name] = import_file(BURGUNDY, saved(tmp_path / f"{name}.toml", table))
    user = launch()
    screen = set_up(user)
    pick_in_gallery(user, screen.seats[1], RANDOM_BOARD)
    tick(user, screen, "castle-link")
    offered = [value for value in screen.seats[0].board.offer.names if value[0] != RANDOM_BOARD]
    assert offered == [*LINKED, str(own["se-12"].path)]
    for seed in range(8):
        boards = record_from_choices(BURGUNDY, screen.choices(), str(seed)).setup.boards
        assert boards[0].name == "se-11" and boards[1].name in LINKED
    screen.play_with(own["2011-1"])
    assert screen.problem.text().startswith("Board Like 2011-1 does not suit the expansions")
    tick(user, screen, "castle-link")
    assert boards_of(screen) == ["2011-1", RANDOM_BOARD]


@pytest.mark.parametrize(
    ("card", "way"), [("?=", "same"), ("?deal", "deal"), ("?random", "random")]
)
def test_boards_are_drawn_for_all_or_for_none(launch, card, way):
    user = launch()
    screen = set_up(user)
    user.push(screen.counts.button(3))
    pick_in_gallery(user, screen.seats[2], card)
    assert (boards_of(screen), options_of(screen)["boards"]) == ([card] * 3, way)
    pick_in_gallery(user, screen.seats[1], "2011-5")
    assert boards_of(screen) == ["2011-1", "2011-5", "2011-1"]
    assert options_of(screen)["boards"] == "free"


def test_the_gallery_asks_what_to_draw_from_only_where_that_matters(launch):
    user = launch()
    screen = set_up(user)
    screen.options["edition"].choose("special")
    gallery = open_gallery(user, screen.seats[0])
    (groups,) = gallery.pool.values()
    assert not groups.isVisible()
    push_card(user, gallery.grid, "?deal")
    user.push(groups.boxes["19-22"])
    user.push(gallery.use)
    assert options_of(screen)["board_groups"] == ("19-22",)
    screen.options["edition"].choose("2019")
    gallery = open_gallery(user, screen.seats[0])
    assert list(gallery.pool) == ["without_board_8"] and options_of(screen)["board_groups"] == ()
    gallery.reject()
    screen.options["edition"].choose("special")
    assert options_of(screen)["board_groups"] == ("19-22",)
    screen.expansions.cards["castle-link"].click()
    assert (
        open_gallery(user, screen.seats[0]).pool == {} and options_of(screen)["board_groups"] == ()
    )


def test_it_owns_up_to_the_route_tiles_and_leads_to_their_editor_and_back(launch):
    user = launch()
    screen = set_up(user)
    tick(user, screen, "trade-routes")
    said = [each.text() for each in screen.findChildren(QLabel) if each.isVisible()]
    assert "9 of the 12 route tiles are our own design, not the printed ones." in said
    user.push(screen.expansions.correct)
    assert isinstance(user.window.current, RouteEditor)
    route_tiles.correct({4: ((6, "bank"),) * 3})
    user.window.current.left.emit()
    screen = user.window.current
    assert screen.unfolded
    assert options_of(screen)["route_tiles"] == ("4: 6 bank, 6 bank, 6 bank",)


def test_a_change_of_language_keeps_the_page_and_its_ticks(launch):
    user = launch()
    tick(user, set_up(user), "inns")
    user.window.change_settings({"language": "zh-Hant"})
    screen = user.window.current
    assert screen.unfolded and screen.choices().options["expansions"] == ("inns",)


def test_remembered_choices_that_make_no_sense_are_dropped():
    options = {"expansions": ["dragons", "inns"], "posts": 7, "boards": "deal", "route_tiles": "x"}
    seats = [{"board": "2011-5"}, {"board": "?deal"}]
    screen = NewGameScreen(BURGUNDY, Choices.remembered({"seats": seats, "options": options}))
    assert (options_of(screen)["expansions"], boards_of(screen)) == (
        ("inns",),
        ["2011-5", "2011-1"],
    )


@pytest.mark.parametrize("purpose", ["record", "position"])
def test_a_recording_or_a_position_can_start_with_everything(launch, purpose):
    user = launch()
    screen = set_up(user)
    pick_in_gallery(user, screen.seats[0], "?deal")
    tick(user, screen, *screen.expansions.cards)
    screen.purpose.choose(purpose)
    user.push(screen.start)
    assert user.window.current is not screen and not user.messages()
