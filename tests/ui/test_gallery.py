"""Component sets on the new-game screen, and the gallery."""

import json
from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QPushButton

from santa_maria_burgundy.santa_maria.component_file import parse_components
from santa_maria_burgundy.ui.base.widgets import Picture
from santa_maria_burgundy.ui.features.new_game.gallery import Gallery
from tests.santa_maria.positions import entry, table
from tests.storage.samples import saved
from tests.ui.driver import wait_until
from tests.ui.santa_maria.tables import FRONTEND, extreme_table


def as_toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {as_toml(each)}" for key, each in value.items()) + "}"
    return json.dumps(value)


def write_set(path, pieces):
    return saved(path, "\n".join(f"{key} = {as_toml(value)}" for key, value in pieces.items()))


def with_a_mistake():
    pieces = table()
    pieces["doubles"]["d7"]["faces"] = ["swamp: 2 wood", "road 1"]
    return pieces


@pytest.fixture
def user(launch):
    """At the new-game screen, with people in all seats and no lot drawn."""
    user = launch()
    user.push(user.window.current.new_game_buttons["santa-maria"])
    user.window.current.random_first.setChecked(False)
    for card in user.window.current.seats:
        card.kind.choose("")
    return user


def browse(user):
    QTest.keyClick(user.window.current.components, Qt.Key.Key_End)


def open_gallery(user):
    user.push(user.window.current.gallery)
    return user.window.findChild(Gallery)


def close(user, gallery):
    (button,) = [each for each in gallery.findChildren(QPushButton) if each.text() == "Close"]
    user.push(button)


def words_in(gallery):
    return Counter(label.text() for label in gallery.findChildren(QLabel) if label.isVisible())


def test_an_extreme_set_from_a_file_is_drawn_and_played(user, pick, tmp_path):
    pick(write_set(tmp_path / "extreme.toml", extreme_table()))
    screen = user.window.current
    browse(user)
    gallery = open_gallery(user)
    assert not gallery.problem.isVisible() and words_in(gallery)["W" * 60] == 1
    assert gallery.width() <= user.window.width() == 1366
    close(user, gallery)
    user.push(screen.counts.button(4))
    user.push(screen.start)
    user.wait_for_layout()
    assert user.record.setup.components.name == "W" * 60 and user.window.width() == 1366
    user.play("activate r1c1")
    user.settle()
    user.play("trade 1 wood for 99 points")
    assert user.state.score(0) == 99
    for piece in user.presenter.pieces:
        assert piece.rect.w > 0 and piece.rect.overlap(user.table.model.area) > 0.999, piece


def test_a_bad_set_is_named_and_not_chosen(user, pick, tmp_path):
    pick(write_set(tmp_path / "mine.toml", with_a_mistake()))
    browse(user)
    said = user.reply("Close")
    assert all(word in said for word in ("mine.toml", "doubles.d7", "swamp"))
    assert user.window.current.components.value == "standard-1"


@pytest.mark.parametrize(("seats", "setup"), [(1, "standard"), (2, "advanced")])
def test_a_named_board_gives_way_to_the_b_board(user, seats, setup):
    screen = user.window.current
    board = screen.seats[0].board
    board.choose("a2")
    assert board.isEnabled() and board.value == "a2"
    user.push(screen.counts.button(seats))
    screen.options["setup"].choose(setup)
    assert not board.isEnabled()
    user.push(screen.start)
    assert user.state.players[0].board.name == "b"


def test_the_gallery_shows_every_piece_with_its_status(user, pick, tmp_path):
    pieces = table()
    pieces["doubles"]["d3"]["status"] = pieces["scholars"]["botanist"]["status"] = "published"
    pieces["shipments"]["s9"]["status"] = "probable"
    pick(write_set(tmp_path / "mine.toml", pieces))
    browse(user)
    gallery = open_gallery(user)
    words = words_in(gallery)
    named = ("boards", "halls", "doubles", "triples", "starting-shipments", "shipments")
    for section in (*named, "scholars", "bishops"):
        assert all(words[name] == 1 for name in pieces[section]), section
    # Boards, their cells, tiles, the road, shipments, docks, monk spaces, track marks, awards.
    count = 5 + 12 + 34 + 1 + 34 + 4 + 20 + 5 + 12
    assert len(gallery.findChildren(Picture)) == count
    assert (words["published"], words["probable"], words["our design"]) == (2, 1, count - 3)


def test_a_cell_that_an_a_board_replaces_is_shown():
    pieces = table()
    pieces["boards"]["a2"]["r1c1"] = entry(face="farm: 3 sugar")
    printed = FRONTEND.gallery(parse_components(pieces))["Printed on the boards"]
    assert {each.name: each.details for each in printed}["a2 r1c1"] == "Farm: 3 sugar."


def test_the_gallery_follows_its_file_and_names_a_mistake(user, pick, tmp_path):
    path = pick(write_set(tmp_path / "mine.toml", table()))
    browse(user)
    gallery = open_gallery(user)
    write_set(tmp_path / "mine.tmp", table() | {"name": "replaced"}).replace(path)
    wait_until(lambda: words_in(gallery)["replaced"])
    write_set(path, with_a_mistake())
    wait_until(gallery.problem.isVisible)
    assert "doubles.d7" in gallery.problem.text() and words_in(gallery)["d7"] == 1
    path.unlink()
    wait_until(lambda: "doubles.d7" not in gallery.problem.text())
    pieces = table()
    pieces["doubles"]["mended"] = pieces["doubles"].pop("d7")
    write_set(path, pieces)
    wait_until(lambda: words_in(gallery)["mended"])
    assert not gallery.problem.isVisible() and not words_in(gallery)["d7"]


def test_a_saved_copy_becomes_the_chosen_set(user, pick, tmp_path):
    path = pick(tmp_path / "my-set.toml")
    gallery = open_gallery(user)
    user.push(gallery.copy)
    saved(path, path.read_text(encoding="utf-8").replace('name = "standard-1"', 'name = "my box"'))
    wait_until(lambda: words_in(gallery)["my box"])
    close(user, gallery)
    assert user.window.current.components.currentText() == "my-set.toml"
    user.push(user.window.current.start)
    assert user.record.setup.components.name == "my box"


def test_a_copy_left_with_a_mistake_is_not_dropped_in_silence(user, pick, tmp_path):
    path = pick(tmp_path / "my-set.toml")
    screen, gallery = user.window.current, open_gallery(user)
    user.push(gallery.copy)
    write_set(path, with_a_mistake())
    wait_until(gallery.problem.isVisible)
    close(user, gallery)
    assert screen.problem.isVisible() and "doubles.d7" in screen.problem.text()
    assert screen.components.value == "standard-1"
