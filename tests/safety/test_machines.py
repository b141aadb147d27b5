"""What other systems, virus scanners, full disks and very many games do to files."""

import os
import subprocess
import sys
from datetime import date
from pathlib import Path
from types import SimpleNamespace

import pytest

from santa_maria_burgundy.cli.main import main
from santa_maria_burgundy.play.record import Meta
from santa_maria_burgundy.storage import files, saves
from santa_maria_burgundy.storage.autosave import Autosaver
from santa_maria_burgundy.storage.history import seen
from santa_maria_burgundy.storage.records import read_record, write_record
from santa_maria_burgundy.storage.saves import autosave, save_path, saved_paths
from santa_maria_burgundy.storage.setups import load_board
from santa_maria_burgundy.storage.solo.deals import daily_game
from santa_maria_burgundy.ui.features.solo import screen as solo_screen
from santa_maria_burgundy.ui.model import profile_results
from tests.storage.history.games import finished, keep
from tests.storage.samples import BOARD_TOML, BURGUNDY, ROWS, sample, saved
from tests.ui.driver import wait_until
from tests.ui.records import fresh


@pytest.mark.parametrize("refusals", [1, 6])
@pytest.mark.parametrize("after", range(4))
def test_a_save_that_cannot_be_read_for_a_moment_is_still_our_own(monkeypatch, refusals, after):
    """Six refusals outlast the tries, so that one read fails for good."""
    monkeypatch.setattr(files, "_REFUSAL_PAUSES", (0,) * 5)
    autosave(sample(5), finished=False)
    answers, usual = [*[True] * after, *[False] * refusals], Path.open

    def held_open(path, mode="r", **others):
        if mode == "rb" and answers and not answers.pop(0):
            raise PermissionError(13, "Permission denied")
        return usual(path, mode, **others)

    monkeypatch.setattr(Path, "open", held_open)
    saver, failures = Autosaver(sample(5)), 0
    for moves in (6, 7, 8):
        try:
            assert saver.save(sample(moves), finished=False).meta == sample().meta
        except files.BadInput:
            failures += 1
    assert not answers and failures <= (refusals > 1)
    assert [len(read_record(path).moves) for path in saved_paths()] == [8]


def test_on_macos_a_save_is_flushed_out_of_the_drives_cache(monkeypatch, tmp_path):
    asked = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, command: asked.append(command))
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    files.write_text(tmp_path / "game.json", "{}")
    assert asked == [51]


@pytest.mark.parametrize("between", [",", ", ", "，", "、", ";", "\t"])
def test_a_boards_spaces_can_be_set_apart_by_commas(tmp_path, between):
    text = BOARD_TOML
    for row in ROWS:
        text = text.replace(row, row.replace(" ", between))
    paths = saved(tmp_path / "commas.toml", text), saved(tmp_path / "plain.toml", BOARD_TOML)
    typed, clean = (load_board(BURGUNDY, path) for path in paths)
    assert (typed.colours, typed.numbers) == (clean.colours, clean.numbers)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a device that is always full")
@pytest.mark.parametrize("words", [["replay", "FILE"], ["check", "FILE", "--json"], ["--help"]])
def test_output_that_cannot_be_written_is_one_line_and_a_failure(tmp_path, words):
    write_record(sample(5), path := tmp_path / "game.json")
    arguments = [path if word == "FILE" else word for word in words]
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            [sys.executable, "-m", "santa_maria_burgundy", *arguments],
            stdout=full,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1 and "No space left on device" in line


@pytest.mark.parametrize("value", ["nan", "inf"])
@pytest.mark.parametrize("option", ["--rate", "--decay", "--trace", "--astray", "--seconds"])
def test_an_option_that_is_no_number_is_refused(tmp_path, capsys, option, value):
    train = ["train", "--game", "burgundy", "--games", "1", "--out", str(tmp_path / "net")]
    assert main([*(["bench"] if option == "--seconds" else train), option, value]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert option in line and not (tmp_path / "net").exists()


def test_solo_left_open_past_midnight_offers_the_new_days_deal(launch, monkeypatch):
    days = [date(2027, 3, 1)]
    monkeypatch.setattr(solo_screen, "date", SimpleNamespace(today=lambda: days[-1]))
    user = launch()
    user.window.show_solo("burgundy")
    card = user.window.current.daily
    days.append(date(2027, 3, 2))
    wait_until(lambda: card.today == days[-1])
    user.push(card.buttons.play)
    assert user.record.meta.daily == days[-1]
    assert user.record.seed == daily_game(BURGUNDY, days[-1]).seed


def test_home_and_solo_replay_only_the_games_that_they_show(launch, monkeypatch):
    for number in range(40):
        autosave(sample(2, id=Meta().id), finished=False)
        os.utime(saved_paths()[0], (number, number))
    read, usual = [], saves.record_from_json
    monkeypatch.setattr(saves, "record_from_json", lambda data: read.append(1) or usual(data))
    user = launch()
    home = user.window.current
    assert len(read) < 30

    def scrolled_to_the_last():
        home.list.scrollToBottom()
        return home.saves.rowCount() == 40

    wait_until(scrolled_to_the_last)
    user.window.show_solo()
    assert len(read) == 40


def test_a_deal_among_very_many_unindexed_games_is_found_in_the_background(launch, monkeypatch):
    monkeypatch.setattr(seen, "MOST_READ_AT_ONCE", 1)
    keep(finished(fresh(seed=4)))
    keep(finished(fresh(seed=5)))
    record = fresh(seed=5)
    assert not seen.deal_was_seen(record)
    user = launch(record)
    wait_until(lambda: user.record.meta.repeated)
    assert read_record(save_path(record)).meta.assisted == (0, 1)


def test_very_many_games_are_read_and_searched_without_holding_up_the_window(launch, monkeypatch):
    monkeypatch.setattr(profile_results, "VERY_MANY", 2)
    for rival in ("easy", "hard"):
        keep(finished(fresh(None, rival)))
    user = launch()
    user.window.show_history()
    history = user.window.current
    assert history.reading.isVisibleTo(history) and not history.model.rows
    wait_until(lambda: len(history.model.rows) == 2 and history.reading.isHidden())
    history.search.setText("hard")
    assert len(history.model.rows) == 2
    wait_until(lambda: [each.rivals[0][1] for each in history.model.rows] == ["hard"])
