"""The public game with its history, and the examples in the API's docstrings."""

import doctest
import json
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import santa_maria_burgundy
from santa_maria_burgundy import BadInput, IllegalMove, Playthrough, Rng, ask, load_game, make_bot
from santa_maria_burgundy.core.registry import GAME_IDS
from santa_maria_burgundy.storage.records import write_record
from tests.storage.samples import sample, saved, typed

PACKAGE = Path(santa_maria_burgundy.__file__).parent
SOURCES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): text
    for path in sorted(PACKAGE.rglob("*.py"))
    if ">>> " in (text := path.read_text("utf-8"))
}


@pytest.mark.parametrize("name", SOURCES)
@pytest.mark.searches
def test_the_examples_in_docstrings(name):
    """They are read from the source, as compiling drops docstrings."""
    examples = SOURCES[name].replace('"""', "\n")
    test = doctest.DocTestParser().get_doctest(examples, {**vars(import_module(name))}, name, "", 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert attempted and not failed


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_whole_game_is_played_saved_opened_and_undone(game_id, tmp_path):
    game, bot, rng = Playthrough.new(game_id, 2, seed=3), make_bot(game_id, "random"), Rng(1)
    start = str(game.state)
    while not game.state.over:
        game.play(*ask(bot, game.state, rng))
    game.save(tmp_path / "game.json")
    assert load_game(tmp_path / "game.json").scores() == game.state.scores()
    again = Playthrough.open(tmp_path / "game.json")
    assert [again.undo() for _ in game.moves] == game.moves[::-1] and str(again.state) == start
    with pytest.raises(BadInput, match="no move to undo"):
        again.undo()


def test_nothing_changes_the_game_but_legal_moves():
    game = Playthrough.new("burgundy", seed=1)
    with pytest.raises(IllegalMove):
        game.play("start at 18", "start at 0")
    game.state.apply("start at 18")
    assert game.moves == [] and game.state.to_move == 0


def test_variations_are_saved_beside_the_game_and_outlast_undo(tmp_path):
    game, path = Playthrough.new("burgundy", seed=1), tmp_path / "game.json"
    game.play("start at 18", "start at 18")
    game.branch(1)
    game.play("start at 6")
    game.save(path)
    data = json.loads(path.read_bytes())
    assert (data["format"], data["moves"]) == (2, ["start at 18", "start at 18"])
    assert data["variations"] == [{"after": 1, "moves": ["start at 6"]}]
    assert data["meta"]["assisted"] == [0, 1]

    game = Playthrough.open(path)
    game.undo(), game.undo()
    game.play("start at 1")
    game.save(path)
    (variation,) = Playthrough.open(path).variations
    assert list(map(str, variation)) == ["start at 18", "start at 6"]


@pytest.mark.parametrize(
    ("variation", "cause"),
    [
        ({"after": 2, "moves": ["start at 1"]}, r"variations\[0\]: there is no position after 2"),
        ({"after": 1, "moves": ["end"]}, r"variations\[0\]: move 1 \('end'\)"),
        ({"after": 0, "moves": ["end"] * 6000}, "variations hold more than 10000 moves"),
    ],
)
def test_a_bad_variation_is_refused(tmp_path, variation, cause):
    path = saved(tmp_path / "game.json", typed(moves=["start at 1"], variations=[variation] * 2))
    with pytest.raises(BadInput, match=cause):
        Playthrough.open(path)


def test_a_strict_game_gives_no_help_until_it_is_over(tmp_path):
    write_record(sample(8, mode="strict"), tmp_path / "game.json")
    game = Playthrough.open(tmp_path / "game.json")
    for help_ in (game.branch, game.review, lambda: game.hint("easy"), game.undo):
        with pytest.raises(BadInput, match="strict"):
            help_()
    write_record(sample(mode="strict"), tmp_path / "game.json")
    Playthrough.open(tmp_path / "game.json").branch(3)


def test_a_record_that_could_not_be_read_back_is_not_written(tmp_path):
    endless = sample().with_moves(sample().moves * 60)
    with pytest.raises(BadInput, match="moves: takes at most 10000 entries"):
        write_record(endless, tmp_path / "game.json", finished=False)
    assert not (tmp_path / "game.json").exists()


def test_the_api_is_typed_and_never_loads_qt(tmp_path):
    script = (
        "import sys; from santa_maria_burgundy import Playthrough\n"
        "game = Playthrough.new('burgundy'); game.play(*game.hint('hard')[0].moves)\n"
        "game.review(); game.save(sys.argv[1]); print(*sys.modules)"
    )
    command = [sys.executable, "-c", script, tmp_path / "game.json"]
    loaded = subprocess.check_output(command, cwd=PACKAGE.parent, text=True).split()
    assert "santa_maria_burgundy.coach" in loaded and "PySide6" not in loaded
    assert (PACKAGE / "py.typed").exists()
