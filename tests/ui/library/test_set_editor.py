"""Entering a box of Santa Maria by mouse."""

import pytest
from PySide6.QtGui import QKeySequence

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.registry import get_game
from santa_maria_burgundy.santa_maria.grid import parse_cell
from santa_maria_burgundy.storage.library import shelf
from santa_maria_burgundy.storage.library.drafts import drafts_of
from santa_maria_burgundy.storage.library.santa_maria import entry_at
from santa_maria_burgundy.ui.features.library.set_entry import Entry
from tests.ui.library.visiting import (
    back_to_set_up,
    open_library,
    point_of,
    problems,
    push_card,
    start_from,
)
from tests.ui.solo.playing import begin, play_anyhow

GAME = get_game("santa-maria")


@pytest.fixture
def user(launch):
    user = launch()
    start_from(user, GAME.id, "standard-1")
    return user


def enter(user, *keys):
    for key in keys:
        user.push(user.window.current.keys[key])


def on_disk():
    (item,) = shelf.items(GAME)
    return item.draft


def test_tiles_take_about_five_clicks_each_and_play_a_whole_game(user, monkeypatch):
    editor, clicks, push = user.window.current, [], user.push
    monkeypatch.setattr(user, "push", lambda *where: (clicks.append(where), push(*where)))

    def piece(*keys):
        clicks.clear()
        enter(user, *keys)
        user.push(editor.confirm)
        return len(clicks)

    assert editor.count.text().endswith("19 of 115")
    assert piece("mountain", "gold", "road 2") == 4
    assert piece("road 0", "farm", "sugar", "sugar") == 5
    push_card(user, editor.shelf, ("triples", "t1"))
    assert piece("farm", "grain", "road 1", "city", "religion") == 6
    push_card(user, editor.shelf, ("starting-shipments", "s1"))
    assert piece("gem", "gem", "wood", 7) == 5
    assert (
        editor.count.text().endswith("23 of 115") and editor.title.text() == "Starting shipment 2"
    )
    screen = back_to_set_up(user)
    user.push(screen.counts.button(1))
    begin(user, screen.start)
    pieces = user.record.setup.components
    assert [list(map(str, tile.faces)) for tile in (*pieces.doubles[:2], pieces.triples[0])] == [
        ["mountain: 1 gold", "road 2"],
        ["road 0", "farm: 2 sugar"],
        ["farm: 1 grain", "road 1", "city: religion"],
    ]
    ship = pieces.starting_shipments[0]
    assert (str(ship.cost), ship.points, ship.status) == ("1 wood 2 gems", 7, "published")
    assert play_anyhow(user).medal.name.text() == "Unofficial"


def test_all_problems_are_listed_lead_to_their_pieces_and_outlast_a_restart(user, launch):
    editor = user.window.current
    enter(user, "city")
    assert on_disk()["doubles"]["d1"]["faces"][0] == "city:" and not editor.confirm.isEnabled()
    push_card(user, editor.shelf, ("boards", "a1"))
    user.click(point_of(editor, parse_cell("r5c5")))
    enter(user, "empty")
    push_card(user, editor.shelf, ("religion", "monks"))
    enter(user, 4)
    user.window.close()
    user = launch()
    library = open_library(user, GAME.id)
    assert not library.play.isEnabled()
    user.push(library.edit)
    editor = user.window.current
    assert problems(editor) == [
        "Double 1: an effect is missing",
        "Board A1: it has 0 town halls, but needs 1",
        "Monks on the religion track: it lists 7, but needs 6",
    ]
    user.push_row(editor.problems, 2)
    enter(user, 3)
    assert on_disk()["religion"]["monks"]["spaces"] == [4, 5, 7, 10, 13, 16]
    assert len(problems(editor)) == 2
    user.window.show_new_game(GAME.id)
    assert user.window.current.components.count() == 1


def test_undo_goes_back_to_the_piece_and_is_saved_also_in_another_language(user):
    before = on_disk()
    enter(user, "gold")
    user.push(user.window.current.confirm)
    after = on_disk()
    user.window.change_settings({"language": "zh-Hant"})
    editor = user.window.current
    assert editor.place == ("doubles", "d2")
    user.push(editor.undo)
    assert editor.place == ("doubles", "d1") and not editor.checked.isChecked()
    user.shortcut(QKeySequence.StandardKey.Undo)
    assert on_disk() == before != after and not editor.undo.isEnabled()
    user.push(editor.redo)
    user.push(editor.redo)
    assert on_disk() == after


def test_a_change_that_cannot_be_saved_is_told_and_saved_later(user, monkeypatch):
    def refuse(*_):
        raise BadInput("the disk is full")

    editor = user.window.current
    with monkeypatch.context() as patch:
        patch.setattr(shelf, "write_text", refuse)
        enter(user, "gold")
        assert editor.trouble.isVisible() and editor.trouble.text() == "the disk is full"
        user.push(editor.back)
        assert "could not be saved" in user.reply("Cancel")
    user.push(editor.back)
    assert on_disk()["doubles"]["d1"]["faces"][0] == "forest: 1 gold"


@pytest.mark.parametrize(
    ("piece", "keys", "expected"),
    [
        ("doubles.d1", ["farm", "city", "wood", "/", "gem", "->", "coin", "coin"],
         {"faces": ["city: 1 wood/1 gem -> 2 coins", "road 1"]}),
        ("doubles.d1", ["religion", "wood", ",", "gem", "->", "point", "point", "erase"],
         {"faces": ["forest: religion, 1 wood, 1 gem -> 1 point", "road 1"]}),
        ("road-tile", ["road 0", "road 2"], {"face": "road 2"}),
        ("docks.1", ["shipping"], {"income": "shipping"}),
        ("stations.4", ["erase"], {"reward": "4 coins"}),
        ("shipments.s5", [10, "more"], {"cost": "2 wood", "points": 11}),
        ("scholars.botanist", [3], {"points": 3}),
        ("bishops.square", ["none"], {"cap": "none"}),
        ("conquistador.last", [12], {"space": 12}),
        ("awards.four-players.year-2", [8, 5, 2, "less"], {"points": [8, 5, 1]}),
    ],
)  # fmt: skip
def test_keys_enter_each_kind_of_piece_which_is_then_unchecked(piece, keys, expected):
    draft, entry = drafts_of(GAME).built_in("standard-1"), Entry(tuple(piece.split(".")))
    for key in keys:
        draft = entry.press(draft, key)
    assert entry_at(draft, entry.piece) == expected | {"status": "designed"}
    assert drafts_of(GAME).problems(draft) == []
