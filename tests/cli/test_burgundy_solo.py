"""Burgundy's solo game on the command line."""


def test_an_arena_game_is_saved_checked_and_replayed(program, tmp_path):
    arguments = ("--game", "burgundy", "--bots", "random", "--games", 1, "--jobs", 1)
    setup = ("--board", "solo-b", "--option", "target=47")
    (bot,) = program.json("arena", *arguments, *setup, "--save", "played")["bots"]
    (path,) = (tmp_path / "played").glob("*.json")
    assert program.json("check", path)["valid"]
    end = program.json("replay", path)
    filled = sum(tile is not None for tile in end["holdings"][0]["duchy"])
    assert (end["over"], end["winners"], bot["win_rate"]) == (True, [], 0)
    assert end["scores"] == [filled] == [bot["mean_score"]]
    start = program.text("replay", path, "--moves", 1)
    assert "Counter 0, target 47; 1 of 37 spaces" in start
    assert "rivers 0-1, 0-2, 8-21" in start and "The white die removed" in start


def test_a_solo_board_is_refused_for_two_bots(program):
    arguments = ("--game", "burgundy", "--bots", "random,random", "--games", 2)
    assert "solo-a is for the solo game" in program.refusal(
        "arena", *arguments, "--board", "solo-a"
    )
