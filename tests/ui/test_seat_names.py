"""A seat without a name is given one wherever it is shown."""

import pytest

from santa_maria_burgundy.storage.records import record_from_json, record_to_json
from santa_maria_burgundy.ui.base.i18n import use_language
from santa_maria_burgundy.ui.base.seat_names import seat_names
from tests.cli.conftest import program  # noqa: F401
from tests.storage.samples import saved, typed

MOVES = ["start at 18", "start at 18", "workers die 2"]
BLANKS = ["", "   ", "\u3000", "\u200b"]


def nameless(blank=""):
    return typed(seats=[{"name": blank}, {"name": blank, "bot": "hard"}], moves=MOVES)


@pytest.mark.parametrize("blank", BLANKS)
def test_on_the_command_line(program, tmp_path, blank):  # noqa: F811
    path = saved(tmp_path / "game.json", nameless(blank))
    assert program.json("replay", path)["seats"] == ["Player 1", "Hard bot"]
    assert "Player 1" in program.text("hint", path, "--bot", "easy")


def test_in_the_window_a_default_name_follows_the_language_and_is_not_saved(launch):
    user = launch(record_from_json(nameless()))
    log = user.window.table.log
    assert any("Hard bot" in log.index(row, 0).data() for row in range(log.rowCount()))
    use_language("zh-Hant")
    assert seat_names(user.record) == ["玩家1", "困難電腦"]
    assert [seat["name"] for seat in record_to_json(user.record)["seats"]] == ["", ""]
