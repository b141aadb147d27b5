import pytest

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.game import Option
from santa_maria_burgundy.core.registry import GAME_IDS, get_game


@pytest.mark.parametrize(
    ("choices", "value", "choice"),
    [
        (("2011", "2019"), 2019, "2019"),
        (("plain", "special"), " Special ", "special"),
        ((False, True), "true", True),
        ((False, True), False, False),
        ((45, 50), "50", 50),
    ],
)
def test_an_option_reads_json_values_and_typed_text(choices, value, choice):
    read = Option("name", choices).read(value)
    assert (read, type(read)) == (choice, type(choice))


@pytest.mark.parametrize(
    ("seats", "options", "message"),
    [
        (5, {}, "burgundy takes 1 to 4 players, not 5"),
        (0, {}, "burgundy takes 1 to 4 players, not 0"),
        (
            2,
            {"x": 1},
            "burgundy has no option 'x'; it has edition, tie_break, jettison, target, first_castle,"
            " expansions, posts, route_order, route_tiles, boards, board_groups, without_board_8",
        ),
        (2, {"jettison": 1}, "option jettison cannot be 1; it is one of false, true"),
    ],
)
def test_a_faulty_set_up_is_refused(seats, options, message):
    with pytest.raises(BadInput) as caught:
        get_game("burgundy").setup([None] * seats, options)
    assert str(caught.value) == message


def test_games_are_found_by_id():
    assert tuple(get_game(game_id).id for game_id in GAME_IDS) == GAME_IDS
    with pytest.raises(BadInput, match="there is no game 'chess'; the games are burgundy"):
        get_game("chess")
