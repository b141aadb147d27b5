import sys

import pytest

from santa_maria_burgundy.ai.bot import RandomBot
from santa_maria_burgundy.ai.burgundy.bot import EasyBot, NormalBot, RoundBot
from santa_maria_burgundy.ai.levels import bot_names, generation_of, make_bot
from santa_maria_burgundy.core.errors import BadInput

OWN_BOTS = """
from santa_maria_burgundy.ai.bot import Bot, RandomBot

class Good(RandomBot): pass
class Idle(Bot): pass
class Stranger: pass
class Needy(RandomBot):
    def __init__(self, depth): pass
"""


@pytest.fixture
def own_modules(tmp_path, monkeypatch):
    (tmp_path / "own_bots.py").write_text(OWN_BOTS)
    (tmp_path / "broken_bots.py").write_text("1 / 0")
    monkeypatch.syspath_prepend(tmp_path)
    yield
    sys.modules.pop("own_bots", None)


def test_built_in_bots_come_weakest_first():
    assert bot_names("burgundy") == ("random", "easy", "normal", "hard", "expert")
    made = [type(make_bot("burgundy", name)) for name in bot_names("burgundy")]
    assert made == [RandomBot, EasyBot, NormalBot, RoundBot, RoundBot]


def test_a_game_without_bots_of_its_own_has_random(monkeypatch):
    monkeypatch.setitem(sys.modules, "santa_maria_burgundy.ai.burgundy", None)
    assert bot_names("burgundy") == ("random",)


def test_a_missing_part_of_a_games_bots_is_not_hidden(monkeypatch):
    monkeypatch.delitem(sys.modules, "santa_maria_burgundy.ai.burgundy")
    monkeypatch.setitem(sys.modules, "santa_maria_burgundy.ai.burgundy.bot", None)
    with pytest.raises(ModuleNotFoundError):
        bot_names("burgundy")


def test_an_unknown_game_is_refused():
    with pytest.raises(BadInput, match="no game 'chess'"):
        bot_names("chess")


def test_an_own_bot_is_loaded(own_modules):
    assert type(make_bot("burgundy", "own_bots:Good")).__name__ == "Good"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("clever", "no bot 'clever'; it has random, easy, normal, hard, expert"),
        ("own_bots:", "module:Class"),
        ("absent_bots:Good", "No module named 'absent_bots'"),
        ("broken_bots:Good", "bot broken_bots:Good: .* ZeroDivisionError"),
        ("own_bots:Absent", "own_bots has no class Absent"),
        ("own_bots:Stranger", "not a subclass"),
        ("own_bots:Idle", "neither choose nor plan"),
        ("own_bots:Needy", "cannot be created: .*depth"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(own_modules, name, cause):
    with pytest.raises(BadInput, match=cause):
        make_bot("burgundy", name)


@pytest.mark.parametrize("game", ["burgundy", "santa-maria"])
def test_only_built_in_bots_have_a_generation(game):
    found = {name: generation_of(game, name) for name in bot_names(game)}
    assert found == {"random": 1, "easy": 2, "normal": 1, "hard": 2, "expert": 2}
    assert generation_of(game, "mine:Bot") is None
