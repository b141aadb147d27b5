import re
import subprocess
import sys
from pathlib import Path

import pytest

import santa_maria_burgundy
from santa_maria_burgundy import BadInput, IllegalMove, MalformedMove, State, load_game, new_game
from santa_maria_burgundy.burgundy.solo_state import SoloState
from tests.storage.samples import BOARD_TOML, saved, typed

DOCS = Path(__file__).resolve().parents[1] / "docs"


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.S)


@pytest.mark.searches
def test_the_manuals_scripts_play_and_save_a_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for script in examples("python-api.md", "python"):
        exec(script, names)
    assert names["state"].over and load_game("game.json").to_move == 1


def test_the_manuals_record_and_board_can_be_played(tmp_path):
    record = saved(tmp_path / "game.json", examples("files.md", "json")[0])
    assert load_game(record).holdings(1)["duchy"][18] == "castle"
    board = saved(tmp_path / "board.toml", examples("burgundy.md", "toml")[0])
    assert len(new_game("burgundy", boards=board).legal_moves()) == 4


def test_a_seed_gives_the_same_game_as_in_a_record(tmp_path):
    moves = ["start at 18", "start at 1"]
    path = saved(tmp_path / "game.json", typed(seed=9, moves=moves))
    state = new_game("burgundy", seed=9)
    assert load_game(str(path), 0).legal_moves() == state.legal_moves()
    for move in moves:
        state.apply(move)
    assert load_game(path).legal_moves() == state.legal_moves()
    assert load_game(path).holdings(1) == state.holdings(1)


def test_without_a_seed_the_deals_differ():
    assert len({str(new_game("burgundy").holdings(0)) for _ in range(12)}) > 1


def test_each_seat_can_have_its_own_board(tmp_path):
    state = new_game("burgundy", 3, boards=[saved(tmp_path / "b", BOARD_TOML), "2011-1", None])
    assert sorted(map(str, state.legal_moves())) == [f"start at {cell}" for cell in range(4)]
    state.apply("start at 0")
    assert "start at 18" in map(str, state.legal_moves())


def test_mistakes_raise_the_public_errors():
    with pytest.raises(BadInput, match="no game 'chess'"):
        new_game("chess")
    with pytest.raises(BadInput, match="1 boards for 2 players"):
        new_game("burgundy", boards=["2011-1"])
    with pytest.raises(MalformedMove):
        new_game("burgundy").apply("dance")
    with pytest.raises(IllegalMove):
        new_game("burgundy").apply("end")


def test_importing_the_package_and_its_entry_point_is_light():
    script = "import sys, santa_maria_burgundy.cli.main; print(*sys.modules)"
    folder = Path(santa_maria_burgundy.__file__).parent.parent
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=folder, text=True).split()
    assert "santa_maria_burgundy.core.state" in loaded
    assert not {"PySide6", "pydantic", "numpy", "tqdm"} & set(loaded)


def test_asking_whether_a_state_is_one_does_not_make_it_a_solo_game():
    state = new_game("burgundy")
    assert isinstance(state, State) and not isinstance(state, SoloState)
