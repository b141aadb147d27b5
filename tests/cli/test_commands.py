import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from santa_maria_burgundy.burgundy import state as engine
from santa_maria_burgundy.cli.main import main
from santa_maria_burgundy.core.registry import GAME_IDS
from tests.storage.samples import BOARD_TOML, sample_json, saved, typed
from tests.storage.solo.files import challenge_file

ARENA = ("arena", "--game", "burgundy", "--games", 2, "--bots")


@pytest.fixture(autouse=True)
def files(tmp_path):
    saved(tmp_path / "game.json", sample_json(12))
    saved(tmp_path / "board.toml", BOARD_TOML)
    saved(tmp_path / "illegal.json", typed(moves=["end"]))


@pytest.fixture
def qt(monkeypatch):
    """Stands in for the Qt side, and lists the calls that reach it."""
    calls = []

    def called(result):
        return lambda *arguments: calls.append(arguments) or result

    figures = {f"{name}_seconds": 0.25 for name in ("history", "solo", "home", "deal_lookup")}
    figures |= {"frame_ms_p95": 4.5, "startup_seconds": 0.5, "history_games": 5000}
    figures |= {"animation_frame_ms_p95": 7.5}
    modules = {
        "ui.shell.app": SimpleNamespace(run=called(0)),
        "ui.shell.render": SimpleNamespace(render_png=called(None)),
        "lab.window_benchmark": SimpleNamespace(measure_window=called(figures)),
    }
    for name, module in modules.items():
        monkeypatch.setitem(sys.modules, f"santa_maria_burgundy.{name}", module)
    return calls


def test_replay_shows_the_start(program):
    shown = program.json("replay", "game.json", "--moves", 0)
    assert (shown["moves"], shown["over"], shown["to_move"]) == (0, False, 0)
    assert (shown["scores"], shown["winners"]) == ([0, 0], [])
    assert [(seat["silver"], seat["workers"]) for seat in shown["holdings"]] == [(1, 1), (1, 2)]
    assert "start at 18" in shown["legal"]


def test_replay_shows_the_end(program):
    path = saved(Path("whole.json"), sample_json(None))
    shown = program.json("replay", path)
    assert (shown["over"], shown["to_move"], shown["legal"]) == (True, None, [])
    (winner,) = shown["winners"]
    assert shown["scores"][winner] == max(shown["scores"])
    assert [sum(points.values()) for points in shown["breakdown"]] == shown["scores"]
    assert f"Winner: {shown['seats'][winner]}" in program.text("replay", path)


def test_replay_draws_the_position_for_people(program):
    seats = [{"name": "小明"}, {"name": "B\x1b[2J"}]
    path = saved(Path("two.json"), typed(seats=seats, moves=["start at 18"] * 2))
    text = program.text("replay", path)
    assert "Phase A, round 1" in text
    assert "15:S6 16:S1 17:S2 [castle] 19:S5 20:S4 21:S1" in " ".join(text.split())
    assert "小明 to move:" in text
    assert "\x1b" not in text


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_game_goes_through_arena_check_and_replay(program, game_id):
    program.text("arena", "--game", game_id, "--bots", "random,random", "--games", 1, "--save", "s")
    assert program.json("check", "s/game-00001.json")["game"] == game_id
    assert "The game is over" in program.text("replay", "s/game-00001.json")


def test_check_tells_the_kinds_apart_by_content(program):
    Path("board.toml").rename("board.txt")
    board = {"valid": True, "kind": "board", "game": "burgundy", "name": "條紋"}
    assert program.json("check", "board.txt") == board
    assert "a valid burgundy record of 12 moves" in program.text("check", "game.json")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (BOARD_TOML.replace("rows", "row"), "did you mean 'rows'"),
        ('colour = "x"', "not a record, a challenge, a board or a component set"),
        (typed(format=3), "format 3 is newer"),
    ],
)
def test_check_names_the_mistake(program, content, message):
    assert message in program.refusal("check", saved(Path("file"), content))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("replay", "gone.json"), "gone.json: there is no such file"),
        (("replay", "illegal.json", "--json"), "illegal.json: move 1 ('end'): "),
        (("replay", "board.toml"), "board.toml: line 1, column 1, near 'name = "),
        (("replay", "game.json", "--moves", 13), "after 13 moves: the record has 12"),
        (("replay", "game.json", "--moves", -1), "--moves"),
        (("replay",), "FILE"),
        (("illegal.json",), "illegal.json: move 1"),
        (("replai", "game.json"), "'replai' is neither a file nor a command"),
        (("--fast",), "--fast"),
        (("render", "game.json"), "--output"),
        (("render", "game.json", "-o", "./game.json"), "would overwrite the record"),
        (("render", "game.json", "-o", "a.png", "--size", "big"), "like 1920x1080"),
        (("render", "game.json", "-o", "a.png", "--size", "0x0"), "like 1920x1080"),
        (("render", "game.json", "-o", "a.png", "--lang", "fr"), "--lang"),
        (("arena",), "--game"),
        ((*ARENA, "random,wizard"), "no bot 'wizard'"),
        ((*ARENA, "random,"), "no bot ''"),
        ((*ARENA, ",".join(["random"] * 5)), "players, not 5"),
        ((*ARENA, "random,random", "--games", 0), "--games"),
        ((*ARENA, "random,random", "--option", "edition"), "like edition=2019"),
        ((*ARENA, "random,random", "--option", "colour=red"), "no option 'colour'"),
        ((*ARENA, "random,random", "--board", "gone.toml"), "gone.toml is neither"),
        ((*ARENA, "random,random", "--components", "x"), "no component sets"),
        ((*ARENA, "random,random", "--save", "game.json"), "cannot be written"),
        (("bench", "--seconds", "soon"), "--seconds"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(program, qt, arguments, message):
    assert message in program.refusal(*arguments)
    assert qt == []


def test_the_window_opens_with_or_without_a_record(program, qt):
    program.text()
    program.text("game.json")
    assert qt == [(None,), (Path("game.json"),)]


def test_a_missing_qt_is_one_line(program, monkeypatch):
    monkeypatch.setitem(sys.modules, "santa_maria_burgundy.ui.shell.app", None)
    assert "the window cannot be loaded" in program.refusal(status=1)


def test_render_passes_on_the_cut_record(program, qt):
    arguments = ("--moves", 4, "--size", "800X600", "--lang", "zh-hant", "-o", "a.png")
    assert program.json("render", "game.json", *arguments)["output"] == "a.png"
    ((record, *rest),) = qt
    assert (len(record.moves), rest) == (4, [(800, 600), "zh-Hant", Path("a.png")])


@pytest.mark.searches
def test_bench_reports_every_game_and_the_window(program, qt):
    shown = program.json("bench", "--window", "--seconds", 0)
    assert shown["compiled"] == (not engine.__file__.endswith(".py"))
    assert (shown["frame_ms_p95"], shown["history_seconds"]) == (4.5, 0.25)
    assert shown["animation_frame_ms_p95"] == 7.5
    assert all(shown[game_id]["random_games_per_second"] > 0 for game_id in GAME_IDS)
    assert shown["burgundy"]["normal_turn_seconds"] > 0
    assert shown["burgundy"]["moves_per_random_game"] >= 2 + 50 * 3  # Two dice and `end` a turn.


def test_arena_plays_with_the_board_and_options_given(program):
    choices = ("--board", "board.toml", "--option", "Edition=2019", "--option", "jettison=true")
    shown = program.json(*ARENA, "random, Random", *choices, "--save", "out")
    assert [(bot["name"], bot["generation"]) for bot in shown["bots"]] == [("random", 1)] * 2
    assert (shown["games"], shown["options"]["edition"], shown["options"]["jettison"]) == (
        2,
        "2019",
        True,
    )
    assert "on board 條紋" in program.text("replay", "out/game-00002.json")
    assert "2 of them from out" in program.text(*ARENA, "random,random", *choices, "--save", "out")


def test_replay_loads_no_qt_and_survives_a_narrow_console(process):
    done = process(
        "replay", "game.json", PYTHONPROFILEIMPORTTIME="1", PYTHONIOENCODING="cp1252:strict"
    )
    assert done.returncode == 0
    assert "pydantic" in done.stderr
    assert "PySide6" not in done.stderr


def test_check_reads_a_challenge(program, tmp_path):
    found = program.json("check", challenge_file(tmp_path, limits={"buy": 0}))
    assert (found["kind"], found["game"]) == ("challenge", "santa-maria")
    assert (found["name"], found["challenge"]["limits"]) == ("First light", {"buy": 0})
    assert "'gold' is missing" in program.refusal("check", challenge_file(tmp_path, gold=None))


@pytest.mark.parametrize(
    ("bot", "advice"),
    [
        ("human", "leave 'bot' out"),
        ("esay", "did you mean 'easy'?"),
        ("my:Own", "those are random"),
    ],
)
def test_check_warns_of_a_bot_that_is_not_built_in(tmp_path, capsys, bot, advice):
    path = saved(tmp_path / "game.json", typed(seats=[{"name": "A"}, {"name": "B", "bot": bot}]))
    assert main(["check", str(path)]) == 0
    output = capsys.readouterr()
    (warning,) = output.err.splitlines()
    assert "valid" in output.out and f"seats[1].bot: {bot!r}" in warning and advice in warning
