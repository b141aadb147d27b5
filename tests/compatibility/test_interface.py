"""The names that players' scripts depend on. More may be added; none may go."""

import inspect
from importlib import import_module

import pytest

import santa_maria_burgundy as api
from santa_maria_burgundy.cli.main import COMMANDS
from tests.cli.conftest import program  # noqa: F401
from tests.compatibility.test_format_1 import FOLDER

PARAMETERS = {
    "new_game": "game players seed boards options components",
    "load_game": "path moves",
    "State.legal_moves": "self",
    "State.apply": "self move",
    "State.advance": "self move",
    "State.clone": "self",
    "State.scores": "self",
    "State.score": "self seat",
    "State.breakdown": "self seat",
    "State.holdings": "self seat",
    "State.winners": "self",
    "Bot.choose": "self state rng",
    "Bot.plan": "self state rng",
}
OPTIONS = {
    "window": "--json",
    "replay": "--json --moves",
    "render": "--json --moves --size --lang -o",
    "hint": "--json --moves --bot --seed",
    "review": "--json --moves --jobs",
    "arena": "--json --game --bots --games --seed --board --components --option --jobs --save",
    "train": "--json --game --solo --out --games --seed --jobs",
    "bench": "--json --window --seconds",
    "check": "--json --components",
}
KEYS = {
    "replay RECORD": {
        "": "game seats moves over to_move winners scores breakdown holdings legal",
        "holdings": "silver workers dice storage goods sold duchy",
    },
    "render RECORD -o out.png": {"": "output size moves"},
    "hint RECORD --bot normal": {
        "": "game bot to_move candidates",
        "candidates": "move plan value",
    },
    "review RECORD --moves 1 --jobs 1": {
        "": "game decisions seats",
        "seats": "name points_lost luck mistakes",
    },
    "arena --game santa-maria --bots random,random --games 2 --jobs 1": {
        "": "game seed options games deals resumed bots",
        "bots": "name win_rate win_rate_ci mean_score mean_score_ci mean_margin mean_margin_ci "
        "mean_points turn_seconds_mean turn_seconds_p95",
    },
    "check RECORD": {"": "valid kind game moves"},
    "check board.toml": {"": "valid kind game name"},
    "check set.toml": {"": "valid kind game name"},
    "check burgundy-challenge.toml": {"": "valid kind game name challenge"},
}


def test_the_public_names():
    names = "BadInput Bot IllegalMove MalformedMove Move Rng State load_game new_game"
    assert set(api.__all__) >= set(names.split())
    assert issubclass(api.IllegalMove, api.BadInput) and issubclass(api.MalformedMove, api.BadInput)
    state = api.new_game("burgundy", 2, seed=1, boards="2011-1", options={}, components=None)
    (move,) = (move for move in state.legal_moves() if str(move) == "start at 18")
    assert isinstance(state, api.State) and isinstance(move, api.Move)
    assert (move.kind, state.to_move, state.over) == ("start", 0, False)
    rng = api.Rng(seed=1)
    assert (rng.choice(items=[7]), rng.shuffled(items=[7]), rng.below(bound=1)) == (7, [7], 0)
    assert 1 <= rng.die() <= 6 and 0 <= rng.fraction() < 1


@pytest.mark.parametrize(("name", "expected"), PARAMETERS.items())
def test_parameters_keep_their_names_and_order(name, expected):
    found = api
    for part in name.split("."):
        found = getattr(found, part)
    parameters, count = list(inspect.signature(found).parameters.values()), len(expected.split())
    assert [parameter.name for parameter in parameters[:count]] == expected.split()
    assert all(added.default is not added.empty for added in parameters[count:])


@pytest.mark.parametrize(("name", "expected"), OPTIONS.items())
def test_commands_keep_their_options(name, expected):
    assert name in COMMANDS
    command = import_module(f"santa_maria_burgundy.cli.{name}").command
    assert {word for option in command.params for word in option.opts} >= set(expected.split())


@pytest.mark.parametrize("command", KEYS)
def test_json_keeps_its_keys(program, command):  # noqa: F811
    words = command.replace("RECORD", "burgundy-typed.json").split()
    files = (FOLDER / "typed" / w if w.endswith((".json", ".toml")) else w for w in words)
    answer = program.json(*files)
    for key, expected in KEYS[command].items():
        assert set(answer[key][0] if key else answer) >= set(expected.split())
