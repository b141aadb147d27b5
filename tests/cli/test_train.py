import pytest

from santa_maria_burgundy.ai.burgundy import ADAPTER, VARIANTS
from santa_maria_burgundy.ai.learning.net import read_arrays, read_net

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
    assert read_arrays(tmp_path / "b/net.npz")["generation"] == 1
    assert [path.name for path in (tmp_path / "b").glob("games-*")] == ["games-00002.npz"]
    assert program.json(*TINY, "--out", "b", "--games", 2)["batches"] == []
    assert "begun with --game burgundy --seed 1" in program.refusal(
        *TINY, "--out", "b", "--games", 3, "--seed", 2
    )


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
