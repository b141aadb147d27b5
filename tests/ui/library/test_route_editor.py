"""Correcting the trade-route tiles."""

import pytest
from PySide6.QtCore import Qt

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.registry import get_game
from santa_maria_burgundy.storage.records import read_record, write_record
from santa_maria_burgundy.storage.route_tiles import correct, corrections_path, own_corrections
from santa_maria_burgundy.ui.new_records import Choices, SeatChoice, record_from_choices
from tests.ui.access.tour import settle
from tests.ui.library.visiting import open_library, point_of

BANKS = ((1, "bank"), (2, "bank"), (3, "bank"))


def open_editor(user):
    user.push(open_library(user, "burgundy").route_tiles)
    settle(user)
    return user.window.current


def new_game(expansions=("trade-routes",)):
    choices = Choices(seats=[SeatChoice()] * 4, options={"expansions": expansions})
    return record_from_choices(get_game("burgundy"), choices, "1")


def faces_in_play(record):
    """Four players are dealt all twelve."""
    owned = [record.state().holdings(seat) for seat in range(4)]
    return {
        number: tuple((space["goods"], space["reward"]) for space in own["route"][3 * n :][:3])
        for own in owned
        for n, number in enumerate(own["route_tiles"])
    }


def test_a_tile_takes_six_clicks_and_reaches_only_new_games(launch, tmp_path):
    write_record(new_game(), tmp_path / "earlier.json")
    user = launch()
    editor = open_editor(user)
    for kind, reward in ((6, "church"), (6, "any-tile"), (2, "city-hall")):
        user.push(editor.goods[kind])
        user.push(editor.rewards[reward])
    assert '"4: 6 church, 6 any-tile, 2 city-hall"' in corrections_path().read_text()
    assert faces_in_play(new_game())[4] == ((6, "church"), (6, "any-tile"), (2, "city-hall"))
    earlier = faces_in_play(read_record(tmp_path / "earlier.json"))
    assert earlier[4] == ((1, "market"), (5, "bank"), (3, "watchtower"))
    assert new_game(()).setup.options["route_tiles"] == ()


def test_keys_reset_and_undo(launch):
    correct({12: BANKS})
    user = launch()
    editor = open_editor(user)
    user.click(point_of(editor, 0))
    user.key(Qt.Key.Key_Right)
    user.key(Qt.Key.Key_5)
    both = ("1: 2 carpenter, 5 church, 1 boarding-house", "12: 1 bank, 2 bank, 3 bank")
    assert own_corrections() == both
    user.push(editor.reset)
    assert own_corrections() == both[1:]
    user.push(editor.reset_all)
    assert own_corrections() == ()
    user.push(editor.undo)
    user.push(editor.undo)
    assert own_corrections() == both


def test_another_windows_correction_is_kept(launch):
    user = launch()
    editor = open_editor(user)
    correct({12: BANKS})
    user.push(editor.goods[2])
    assert [entry.split(":")[0] for entry in own_corrections()] == ["4", "12"]


def test_a_damaged_file_is_named_and_never_lost(launch):
    corrections_path().parent.mkdir(parents=True)
    corrections_path().write_text(damaged := 'route_tiles = ["4: 1 bank, 2 bank, 3 bnak"]')
    with pytest.raises(BadInput, match=r"route-tiles\.toml: 'bnak' is no reward"):
        new_game()
    user = launch()
    editor = open_editor(user)
    assert "'bnak' is no reward" in editor.trouble.text()
    user.push(editor.goods[2])
    assert len(own_corrections()) == 1 and not editor.trouble.isVisible()
    assert corrections_path().with_stem("route-tiles.unread-1").read_text() == damaged
