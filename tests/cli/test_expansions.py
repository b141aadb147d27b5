"""Burgundy's expansions on the command line."""

ARENA = ("arena", "--game", "burgundy", "--bots", "random,random", "--games", 2)


def test_a_match_with_expansions_is_saved_checked_and_replayed(program, tmp_path):
    typed = (
        "expansions=Shields, inns,trade-routes",
        "boards=deal",
        "route_tiles=4 1 bank 2 bank 3 bank",
    )
    options = [word for each in typed for word in ("--option", each)]
    used = program.json(*ARENA, *options, "--save", "games")["options"]
    assert used["expansions"] == ["inns", "shields", "trade-routes"]
    assert used["route_tiles"] == ["4: 1 bank, 2 bank, 3 bank"]
    file = min((tmp_path / "games").glob("*.json"))
    shown = program.json("replay", file)
    assert program.json("check", file)["options"] == shown["options"] == used
    assert [sum(each.values()) for each in shown["breakdown"]] == shown["scores"]
    assert {"shields", "trade-routes"} <= shown["breakdown"][0].keys()
    assert shown["holdings"][0]["board"] in shown["holdings"][0]["sheet"]
    opening = program.text("replay", file, "--moves", 0)
    assert "\nShields " in opening and "\n  board 2011-" in opening


def test_options_that_cannot_be_used_are_named(program):
    unknown = program.refusal(*ARENA, "--option", "expansions=inns,vineyards")
    assert "cannot hold 'vineyards'; it takes any of extra-tiles, white-castles" in unknown
    unfit = program.refusal(*ARENA, "--option", "expansions=castle-link", "--board", "2011-1")
    assert "board 2011-1 cannot be filled under the castle link" in unfit
