import pytest

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.storage.setups import load_board, load_components
from tests.storage.samples import BOARD_TOML, BURGUNDY, ROWS, saved


def test_every_built_in_board_is_found_in_any_letter_case():
    for name, board in BURGUNDY.boards().items():
        assert load_board(BURGUNDY, f" {name.upper()} ") is board


def test_a_board_file_is_found_by_text_or_path(tmp_path):
    path = saved(tmp_path / "mine.toml", BOARD_TOML.lower().replace(" b", "   b"))
    for given in (path, str(path)):
        board = load_board(BURGUNDY, given)
        assert (board.name, board.rows()) == ("條紋", ROWS)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("rows", "row", "unknown key 'row'; did you mean 'rows'"),
        ('name = "條紋"', "", "'name' is missing"),
        ("條紋", " ", "name is empty"),
        ("S4 S5", "S4 X5", "row 2: 'X5' is not a space"),
        ("C4", "B4", "4 castle spaces"),
        ('"C1 C2 C3 C4"', "C1 C2 C3 C4", "line 3, column 3, near 'C1 C2.*not valid TOML"),
        ("name =", "name =\u00a0", r"near 'name =\\xa0"),
        ("name", 'game = "chess"\nname', "it is for 'chess', not for burgundy"),
    ],
)
def test_a_mistake_in_a_board_file_is_named(tmp_path, old, new, message):
    path = saved(tmp_path / "mine.toml", BOARD_TOML.replace(old, new))
    with pytest.raises(BadInput, match=rf"mine\.toml: .*{message}"):
        load_board(BURGUNDY, path)


def test_an_unknown_board_lists_the_ids():
    with pytest.raises(BadInput, match=r"2011-99 is neither a file nor built in; .*2011-1, "):
        load_board(BURGUNDY, "2011-99")


def test_burgundy_takes_no_component_set():
    with pytest.raises(BadInput, match="burgundy has no component sets"):
        load_components(BURGUNDY, "any")
