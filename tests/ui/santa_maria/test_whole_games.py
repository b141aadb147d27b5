"""From the home screen to the score sheet, by mouse."""

import pytest

from santa_maria_burgundy.santa_maria.grid import parse_cell
from santa_maria_burgundy.storage.saves import saved_paths
from santa_maria_burgundy.ui.games.santa_maria import spots
from tests.santa_maria.positions import dice_on
from tests.ui.records import with_moves
from tests.ui.santa_maria.tables import plain_game
from tests.ui.whole_games import check_the_result, play_to_the_end, start_game


def test_the_solo_game(launch):
    user = launch()
    start_game(user, "santa-maria", [""], seed=3)
    play_to_the_end(user, seed=1)
    assert check_the_result(user).moves[0].kind == "hall"
    assert "win takes 100 points" in user.window.current.notes.text()


@pytest.mark.parametrize(
    ("bots", "options"),
    [
        (["", "", "", ""], {"setup": "choose", "blue_dice": "shared"}),
        (["", "random", "", "random"], {"setup": "advanced", "blue_dice": "own"}),
    ],
)
def test_four_players(launch, bots, options):
    user = launch()
    start_game(user, "santa-maria", bots, seed=4, **options)
    play_to_the_end(user, seed=2)
    assert not user.table.alert.isVisible()
    record = check_the_result(user)
    assert record.setup.options.items() >= options.items()
    assert sorted(seat.bot or "" for seat in record.seats) == sorted(bots)


def test_a_game_is_resumed_in_the_middle_of_a_line(launch):
    """Row 6 of the plain set has a trade, and then a religion building."""
    game = plain_game(2)
    blue = game.state().players[0].blue[0]
    user = launch(with_moves(game, "sell wood"))
    user.play(f"line row 6 blue {blue}")
    user.settle()
    played = user.moves
    user.window.close()
    user = launch()
    user.push_row(user.window.current.list, 0)
    user.wait_for_layout()
    assert user.moves == played and len(saved_paths()) == 1
    trade = user.presenter.spots[spots.CELL, 0, parse_cell("r6c1")].rect
    assert user.presenter.spots[spots.RUNNING_DIE].rect.overlap(trade) > 0.9
    user.play("trade 1 wood for 3 coins")
    user.settle()
    if user.state.mover == 0:
        user.play("skip")
        user.settle()
    player = user.state.players[0]
    assert (player.religion, dice_on(player)) == (1, ["r6c6"])
