"""The new-game screen."""

import pytest
from PySide6.QtTest import QTest

from santa_maria_burgundy.core.registry import GAME_IDS, get_game
from santa_maria_burgundy.storage.library.shelf import import_file
from santa_maria_burgundy.storage.profiles import load_profiles, save_profiles
from santa_maria_burgundy.storage.records import record_to_json
from santa_maria_burgundy.storage.saves import saved_paths
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.pieces import crest, shield
from santa_maria_burgundy.ui.features.new_game.boards import BoardGallery
from santa_maria_burgundy.ui.features.new_game.screen import NewGameScreen
from santa_maria_burgundy.ui.model.frontend import RANDOM_BOARD
from santa_maria_burgundy.ui.new_records import Choices, record_from_choices
from tests.storage.samples import BOARD_TOML, saved
from tests.ui.library.visiting import push_card
from tests.ui.records import fresh


def set_up(user, game="burgundy"):
    """The new-game screen, for people only and with no lot drawn."""
    user.push(user.window.current.new_game_buttons[game])
    screen = user.window.current
    screen.random_first.setChecked(False)
    for card in screen.seats:
        card.kind.choose("")
    return screen


def test_a_game_is_two_clicks_away(launch):
    user = launch()
    user.push(user.window.current.new_game_buttons["burgundy"])
    user.push(user.window.current.start)
    assert sorted(seat.bot is None for seat in user.record.seats) == [False, True]


def test_the_choices_reach_the_game_and_are_remembered(launch):
    user = launch()
    screen = set_up(user)
    user.push(screen.counts.button(3))
    QTest.keyClicks(screen.seats[2].name, " Zoe ")
    screen.seats[1].board.choose("2011-5")
    screen.options["edition"].choose("special")
    screen.options["jettison"].setChecked(True)
    screen.mode.choose(True)
    QTest.keyClicks(screen.seed, " 42 ")
    choices = screen.choices()
    user.push(screen.start)
    record = user.record
    assert [seat.name for seat in record.seats] == ["Player 1", "Player 2", "Zoe"]
    assert [board.name for board in record.setup.boards] == ["2011-1", "2011-5", "2011-1"]
    assert record.setup.options.items() >= {("edition", "special"), ("jettison", True)}
    assert (record.meta.mode, record.meta.assisted) == ("strict", ())
    assert record_to_json(record)["deal"] == record_to_json(fresh(*[None] * 3, seed=42))["deal"]
    user.window.show_home()
    user.push(user.window.current.new_game_buttons["burgundy"])
    assert user.window.current.choices() == choices


def test_a_seed_played_before_marks_the_people_assisted(launch):
    user = launch(fresh(seed=42))
    user.play("start at 18")
    user.window.show_home()
    screen = set_up(user)
    QTest.keyClicks(screen.seed, "42")
    user.push(screen.start)
    assert user.record.meta.assisted == (0, 1)


@pytest.mark.parametrize("seed", ["abc", "-1", "1.5", "9" * 40, "²"])
def test_a_bad_seed_is_refused(launch, seed):
    user = launch()
    screen = set_up(user)
    screen.seed.setText(seed)
    user.push(screen.start)
    assert user.window.current is screen and not saved_paths()
    assert screen.problem.isVisible() and "must be a whole number" in screen.problem.text()


def test_a_board_of_ones_own_is_kept_in_the_save(launch, tmp_path):
    path = import_file(get_game("burgundy"), saved(tmp_path / "stripes.toml", BOARD_TOML)).path
    user = launch()
    screen = set_up(user)
    screen.seats[0].board.choose(str(path))
    user.push(screen.start)
    user.wait_for_layout()
    user.play("start at 3")
    path.unlink()
    user.window.show_home()
    user.push_row(user.window.current.list, 0)
    assert (user.record.setup.boards[0].name, user.moves) == ("條紋", ["start at 3"])
    user.window.show_home()
    assert set_up(user).seats[0].board.value == "2011-1"


def test_a_bot_goes_by_its_level_unless_another_shares_it(launch):
    user = launch()
    screen = set_up(user)
    user.push(screen.counts.button(4))
    for card, bot in zip(screen.seats[1:], ("hard", "easy", "easy"), strict=True):
        card.kind.choose(bot)
    names = [seat.name for seat in screen.choices().seats]
    assert names == ["Player 1", "Hard bot", "Bot 3", "Bot 4"]
    user.push(screen.counts.button(3))
    assert screen.choices().seats[2].name == "Easy bot"


def test_the_printed_first_castle_is_preselected_also_in_an_older_remembered_set_up(launch):
    user = launch()
    older = {"seats": [{"name": "Ann"}, {"name": "Ben"}], "options": {"edition": "2019"}}
    screen = NewGameScreen(get_game("burgundy"), Choices.remembered(older))
    assert screen.choices().options.items() >= {("edition", "2019"), ("first_castle", "printed")}
    user.push(set_up(user).start)
    user.settle()
    assert user.moves == ["start at 18"] * 2


def test_the_first_castle_can_be_left_free(launch):
    user = launch()
    screen = set_up(user)
    screen.options["first_castle"].choose("free")
    user.push(screen.start)
    user.play("start at 6")
    assert record_to_json(user.record)["format"] == 1


@pytest.mark.parametrize(("seats", "setup"), [(1, "standard"), (2, "advanced")])
def test_a_named_board_gives_way_to_the_b_board(launch, seats, setup):
    user = launch()
    screen = set_up(user, "santa-maria")
    board = screen.seats[0].board
    board.choose("a2")
    assert board.isEnabled() and board.value == "a2"
    user.push(screen.counts.button(seats))
    screen.options["setup"].choose(setup)
    assert not board.isEnabled()
    user.push(screen.start)
    assert user.state.players[0].board.name == "b"


def pick_in_gallery(user, card, board, for_all=False):
    user.push(card.gallery)
    (gallery,) = (each for each in user.window.findChildren(BoardGallery) if each.isVisible())
    push_card(user, gallery.grid, board)
    user.push(gallery.for_all if for_all else gallery.use)


def test_boards_are_chosen_in_the_gallery_for_all_or_for_one(launch, tmp_path):
    own = import_file(get_game("burgundy"), saved(tmp_path / "stripes.toml", BOARD_TOML))
    user = launch()
    screen = set_up(user)
    pick_in_gallery(user, screen.seats[0], "se-22", for_all=True)
    user.push(screen.counts.button(3))
    pick_in_gallery(user, screen.seats[1], str(own.path))
    user.push(screen.start)
    assert [board.name for board in user.record.setup.boards] == ["se-22", "條紋", "se-22"]


def test_a_random_board_can_be_the_same_for_all(launch):
    user = launch()
    screen = set_up(user)
    pick_in_gallery(user, screen.seats[0], RANDOM_BOARD, for_all=True)
    records = (record_from_choices(screen.game, screen.choices(), str(seed)) for seed in range(8))
    drawn = [{player.duchy.name for player in record.state().players} for record in records]
    assert {len(each) for each in drawn} == {1} and len(set.union(*drawn)) > 1


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_profile_keeps_its_crest_whoever_goes_first(launch, game):
    user = launch()
    screen = set_up(user, game)
    user.push(screen.seats[0].crests.button(3))
    assert [card.crests.checkedId() for card in screen.seats[:2]] == [3, 0]
    choices = screen.choices().model_copy(update={"random_first": True})
    records = (record_from_choices(screen.game, choices, str(seed)) for seed in range(20))
    for own, record in {record.own_seat: record for record in records}.items():
        user.window.show_record(record)
        assert [shield(own), shield(1 - own)] == [crest(3), crest(0)]
        drawn = repr([piece.look for piece in user.presenter.pieces])
        assert [each in drawn for each in theme.LIVERY_COLOURS] == [True, False, False, True]
    profiles = load_profiles()
    save_profiles(profiles.with_new("Ben"), profiles)
    user.window.show_new_game(game)
    assert user.window.current.seats[0].crests.checkedId() == 0
    assert load_profiles().livery_of(profiles.current) == 3
