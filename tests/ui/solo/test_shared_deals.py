"""The daily deal, share codes, and the bot's game on the same deal."""

from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from santa_maria_burgundy.core.registry import get_game
from santa_maria_burgundy.lab.arena_game import play_game
from santa_maria_burgundy.storage.records import opening_json
from santa_maria_burgundy.storage.saves import finished_dir, saved_paths
from santa_maria_burgundy.storage.solo.codes import code_of
from santa_maria_burgundy.storage.solo.deals import daily_game
from santa_maria_burgundy.ui.features.solo import screen
from santa_maria_burgundy.ui.model.comparison import Comparison
from santa_maria_burgundy.ui.new_records import attempt
from tests.ui.driver import wait_until
from tests.ui.records import fresh
from tests.ui.solo.playing import begin, last_screen, open_solo, play_anyhow
from tests.ui.test_table import choose_from_menu

DAY = date(2027, 3, 14)
DAILY = daily_game(get_game("santa-maria"), DAY)


@pytest.fixture(autouse=True)
def that_day(monkeypatch):
    monkeypatch.setattr(screen, "date", type("Calendar", (), {"today": lambda: DAY}))


def test_the_daily_deal_is_played_compared_and_watched(launch):
    bots_game = play_game(DAILY.with_bot(0, "random"))
    user = launch()
    begin(user, open_solo(user, "santa-maria").daily.buttons.play)
    assert opening_json(user.record) == opening_json(DAILY)
    sheet, own = play_anyhow(user), user.state.score(0)
    wait_until(lambda: sheet.beside.theirs)
    assert sheet.beside.theirs.score == bots_game.state().score(0)
    (kept,) = finished_dir().iterdir()
    content = kept.read_bytes()

    user.push(sheet.beside.button)
    table = user.table
    wait_until(lambda: user.moves)
    user.push(table.play)
    assert not table.playing and not user.routes()
    user.push(table.last)
    assert user.record.moves == bots_game.moves
    user.undo()
    assert not user.state.over
    user.push(table.first)
    user.redo()
    assert user.moves == [str(move) for move in bots_game.moves[: len(user.moves)]] and user.moves
    user.push(table.header.leave)
    assert last_screen(user).scores.rows[-1].points == [own]
    assert user.table.comparison.game and user.table.comparison.process.process is None
    assert (saved_paths(), list(finished_dir().iterdir()), kept.read_bytes()) == (
        [],
        [kept],
        content,
    )

    user.window.close()
    user = launch()
    card = open_solo(user, "santa-maria").daily
    assert card.streak == 1 and f"You: {own} point" in card.status.text()
    assert f"Expert: {bots_game.state().score(0)} point" in card.status.text()
    begin(user, card.buttons.play)
    assert (user.record.meta.repeated, user.record.meta.daily) == (True, DAY)


def test_leaving_stops_the_bot(launch, home):
    user = launch()
    user.window.play(attempt(DAILY))
    process = user.table.comparison.process.process
    assert process.is_alive()
    user.window.show_home()
    assert not process.is_alive() and not (home / "bot-games").exists()


def test_the_bot_reports_progress_and_plays_again_after_a_crash_or_a_damaged_copy(app, home):
    def played(crash=False):
        comparison, shares = Comparison(DAILY, app), []
        comparison.changed.connect(lambda: shares.append(comparison.share_done))
        comparison.start()
        if crash:
            comparison.process.process.kill()
            wait_until(lambda: comparison.failed)
            comparison.start()
        wait_until(lambda: comparison.game)
        return comparison.game.moves, [share for share in dict.fromkeys(shares) if share]

    moves, shares = played(crash=True)
    assert shares == sorted(shares) and 0 <= shares[0] < 0.5 < shares[-1] < 1
    assert played() == (moves, [])
    next((home / "bot-games").iterdir()).write_text("{")
    assert played() == (moves, shares)


def test_a_code_is_copied_at_one_table_and_played_at_another(launch):
    shared = fresh("random", None, seed=77, options={"edition": "2019"})
    user = launch(shared)
    choose_from_menu(user, "Share code…")
    code = QGuiApplication.clipboard().text()
    assert code == code_of(shared) and code in user.reply("Close")
    user.window.show_home()
    for path in saved_paths():
        path.unlink()
    solo = open_solo(user, "santa-maria")
    QTest.keyClicks(solo.code, code[:-1] + "23"[code.endswith("2")])
    user.push(solo.play_code)
    assert "This code is mistyped" in user.reply("Close")
    solo.code.setText(code.lower())
    QTest.keyClick(solo.code, Qt.Key.Key_Return)
    record = user.record
    assert (opening_json(record), record.meta.repeated) == (opening_json(shared), False)
    assert [(seat.name, seat.bot) for seat in record.seats] == [
        ("Random bot", "random"),
        ("Player 1", None),
    ]
    user.table.model.resign(1)
    beside = last_screen(user).beside
    wait_until(lambda: beside.theirs)
    assert beside.theirs.score == play_game(shared.with_bot(1, "random")).state().score(1)
