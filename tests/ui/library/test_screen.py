"""The library's screen, and one's own pieces on the set-up screens."""

from PySide6.QtTest import QTest

from santa_maria_burgundy.core.registry import get_game
from santa_maria_burgundy.storage.library import shelf
from santa_maria_burgundy.storage.library.drafts import drafts_of
from santa_maria_burgundy.storage.solo.deals import solo_game
from santa_maria_burgundy.ui.features.new_game.screen import NewGameScreen
from santa_maria_burgundy.ui.new_records import Choices
from santa_maria_burgundy.ui.parts.profile_button import NameDialog
from tests.storage.history.games import finished, keep
from tests.storage.samples import BOARD_TOML, BURGUNDY, saved
from tests.ui.library.visiting import open_library, push_card
from tests.ui.santa_maria.tables import extreme_table
from tests.ui.solo.playing import open_solo

MARIA = get_game("santa-maria")


def names():
    return [item.name for item in shelf.items(BURGUNDY)]


def test_import_copy_rename_export_and_delete(launch, pick, tmp_path):
    user = launch()
    pick(saved(tmp_path / "stripes.toml", BOARD_TOML))
    user.push(open_library(user, "burgundy").load)
    user.push(user.window.current.copy)
    assert names() == ["條紋", "條紋 (2)"]
    user.push(user.window.current.rename)
    dialog = user.window.findChild(NameDialog)
    QTest.keyClicks(dialog.name, "A name that is longer than a profile's")
    user.push(dialog.save)
    out = pick(tmp_path / "out.toml")
    user.push(user.window.current.export)
    assert shelf.read_item(BURGUNDY, out).name == "A name that is longer than a profile's"
    user.push(user.window.current.delete)
    user.reply("Delete")
    assert names() == ["條紋"]


def test_a_bad_file_is_named_with_its_cause(launch, pick, tmp_path):
    user, short = launch(), BOARD_TOML.replace("C1 C2", "C1")
    shelf.library_dir(BURGUNDY).mkdir(parents=True)
    saved(shelf.library_dir(BURGUNDY) / "kept.toml", short)
    library = open_library(user, "burgundy")
    assert "kept.toml: row 1" in library.about.text() and not library.edit.isVisible()
    pick(saved(tmp_path / "short.toml", short))
    user.push(library.load)
    assert "short.toml: row 1" in user.reply("Close") and names() == ["kept.toml"]


def test_the_set_up_outlasts_a_visit_to_the_library(launch):
    user = launch()
    user.push(user.window.current.new_game_buttons["burgundy"])
    screen = user.window.current
    user.push(screen.counts.button(3))
    QTest.keyClicks(screen.seed, "42")
    screen.seats[2].board.choose("2011-5")
    choices = screen.choices()
    user.push(screen.library)
    user.push(user.window.current.back)
    assert (user.window.current.choices(), user.window.current.seed.text()) == (choices, "42")


def test_a_file_that_an_older_release_remembered_stays_on_offer(tmp_path):
    path = str(saved(tmp_path / "stripes.toml", BOARD_TOML))
    screen = NewGameScreen(BURGUNDY, Choices.remembered({"seats": [{"board": path}, {}]}))
    assert screen.choices().seats[0].board == path


def test_an_extreme_set_is_drawn_and_played(launch, pick, tmp_path):
    user = launch()
    pick(saved(tmp_path / "extreme.json", extreme_table()))
    user.push(open_library(user, MARIA.id).load)
    user.push(user.window.current.edit)
    push_card(user, user.window.current.shelf, ("stations", "1"))
    user.push(user.window.current.back)
    user.push(user.window.current.play)
    screen = user.window.current
    screen.random_first.setChecked(False)
    for card in screen.seats:
        card.kind.choose("")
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


def test_achievements_are_kept_apart_by_set(launch):
    draft = drafts_of(MARIA).built_in("standard-1")
    other = shelf.add(MARIA, draft, "Other")
    for hall in draft["halls"].values():
        hall["faces"][0] = "town hall: 99 points"
    for cell in draft["printed"].values():
        cell["face"] = "city: 99 points"
    rich = shelf.add(MARIA, draft, "Rich")
    games = (finished(solo_game(MARIA, None, {}, n, components=str(rich.path))) for n in range(20))
    keep(next(game for game in games if game.state().score(0) >= 150))
    screen = open_solo(launch(), MARIA.id)

    def shown(path):
        screen.official.pieces.choose(str(path))
        return screen.achievements.badges[
            "utopia"
        ].earned is not None, screen.official.record.text()

    earned, record = shown(rich.path)
    assert earned and record.startswith("Clean first try: Unofficial")
    assert shown(other.path) == shown("") == (False, "Not played yet")
