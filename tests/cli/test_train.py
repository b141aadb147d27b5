import numpy as np
import pytest

from santa_maria_burgundy.ai.burgundy import ADAPTER, VARIANTS
from santa_maria_burgundy.ai.learning.net import read_arrays, read_net
from santa_maria_burgundy.core.resources import resource

TINY = ("train", "--game", "burgundy", "--hidden", "8", "--batch", "1", "--memory", "1")
TINY += ("--width", "1", "--seed", "1")


def test_a_resumed_run_in_two_processes_gives_the_weights_of_a_straight_one(program, tmp_path):
    straight = program.json(*TINY, "--out", "a", "--games", 2)
    assert [batch["games"] for batch in straight["batches"]] == [1, 2]
    assert "1 games: score" in program.text(*TINY, "--out", "b", "--games", 1)
    early = (tmp_path / "b/net.npz").read_bytes()
    resumed = program.json(*TINY, "--out", "b", "--games", 2, "--jobs", 2)
    assert resumed["batches"] == straight["batches"][1:]
    assert (tmp_path / "b/net.npz").read_bytes() == (tmp_path / "a/net.npz").read_bytes() != early
    assert read_net(tmp_path / "b/net.npz", ADAPTER).arrays[-2].any()
    assert read_arrays(tmp_path / "b/net.npz")["generation"] == ADAPTER.generation
    assert [path.name for path in (tmp_path / "b").glob("games-*")] == ["games-00002.npz"]
    assert program.json(*TINY, "--out", "b", "--games", 2)["batches"] == []
    assert "begun with --game burgundy --seed 1" in program.refusal(
        *TINY, "--out", "b", "--games", 3, "--seed", 2
    )


@pytest.mark.searches
def test_the_comparisons_of_deepened_turns_are_kept_and_studied_again(program, tmp_path):
    deepened = (*TINY, "--deepened", 0.1)
    program.json(*deepened, "--out", "a", "--games", 2)
    program.json(*deepened, "--out", "b", "--games", 1)
    assert len(read_arrays(tmp_path / "b/games-00001.npz")["targets"])
    program.json(*deepened, "--out", "b", "--games", 2)
    assert (tmp_path / "b/net.npz").read_bytes() == (tmp_path / "a/net.npz").read_bytes()


@pytest.mark.parametrize(
    ("name", "cause"), [("net.npz", "would be lost"), ("checkpoint.npz", "cannot be read")]
)
def test_a_strange_file_in_the_folder_is_refused_and_kept(program, tmp_path, name, cause):
    (tmp_path / name).write_text("mine")
    assert cause in program.refusal(*TINY, "--out", ".", "--games", 1)
    assert (tmp_path / name).read_text("utf-8") == "mine"


@pytest.mark.parametrize("sizes", ["", "8,,8", "0", "many", "99999"])
def test_bad_layer_sizes_are_refused(program, sizes):
    assert "like 128,32" in program.refusal(*TINY, "--out", "a", "--games", 1, "--hidden", sizes)


def test_the_solo_net_trains_on_games_gone_astray(program, tmp_path):
    program.json(*TINY, "--solo", "--astray", 1, "--out", "a", "--games", 1)
    assert read_net(tmp_path / "a/net.npz", VARIANTS["solo"]).arrays[-2].any()


@pytest.mark.parametrize("hidden", [[256, 48], [260, 50]])
def test_the_expansions_net_begins_as_the_base_games_also_if_wider(program, tmp_path, hidden):
    base = resource("nets", "burgundy.npz")
    still = ("--rate", 0, "--hidden", ",".join(map(str, hidden)), "--start", base)
    program.json(*TINY, "--expansions", *still, "--out", "a", "--games", 1)
    begun, old = read_net(tmp_path / "a/net.npz", VARIANTS["expansions"]), read_net(base, ADAPTER)
    rows = np.random.default_rng(1).integers(0, 3, (5, VARIANTS["expansions"].features), np.uint8)
    expected = old.corrections(rows[:, : ADAPTER.features])
    assert begun.corrections(rows) == pytest.approx(expected, abs=0.05)
    assert [len(biases) for biases in begun.arrays[1:-1:2]] == hidden


def test_a_net_that_does_not_fit_is_no_start(program):
    def refusal(name, *more):
        start = resource("nets", name)
        return program.refusal(*TINY, "--start", start, "--out", "a", "--games", 1, *more)

    assert "santa-maria.npz: it is not a net for this game" in refusal("santa-maria.npz")
    assert "its layers do not fit into those of --hidden" in refusal("burgundy.npz")
    assert "two to four players" in refusal("burgundy.npz", "--solo", "--expansions")


def test_learning_only_the_added_inputs_leaves_the_base_game_as_it_was(program, tmp_path):
    base, adapter = resource("nets", "burgundy.npz"), VARIANTS["expansions"]
    run = (*TINY, "--expansions", "--added-only", "--hidden", "256,48", "--out", "a")
    assert "--added-only needs" in program.refusal(*run, "--games", 1)
    for games in (1, 2):
        program.json(*run, "--start", base, "--games", games)
    learnt, old = read_net(tmp_path / "a/net.npz", adapter), read_net(base, ADAPTER)
    rows = np.random.default_rng(1).integers(0, 3, (5, adapter.features), np.uint8)
    expected = pytest.approx(old.corrections(rows[:, : ADAPTER.features]), abs=0.05)
    assert learnt.corrections(rows) != expected
    rows[:, ADAPTER.features :] = 0
    assert learnt.corrections(rows) == expected
