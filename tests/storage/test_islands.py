"""Solo boards in files and records."""

import json

import pytest

from santa_maria_burgundy.burgundy.game import GAME
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.play.record import Seat, new_record
from santa_maria_burgundy.storage.burgundy import FILES
from santa_maria_burgundy.storage.kinds import BOARD, recognise
from santa_maria_burgundy.storage.records import record_from_json, record_to_json
from santa_maria_burgundy.storage.setups import load_board

BOARD_A = FILES.board_to_json(GAME.boards()["solo-a"])
CELLS, RIVERS = BOARD_A["cells"], BOARD_A["rivers"]


def board_file(folder, **changes):
    path = folder / "mine.toml"
    keys = BOARD_A | {"name": "Mine"} | changes
    lines = [f"{key} = {json.dumps(value)}" for key, value in keys.items() if value is not None]
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


def test_a_record_carries_its_own_islands_with_their_rivers(tmp_path):
    path = board_file(tmp_path, rivers=[*RIVERS, [17, 36]])
    assert recognise(path) == (BOARD, GAME)
    setup = GAME.setup([load_board(GAME, path)], {"target": 47})
    data = json.loads(json.dumps(record_to_json(new_record(GAME, setup, [Seat("Ann")], 5))))
    path.unlink()
    state = record_from_json(data | {"moves": ["start at 17"]}).state()
    assert state.target == 47 and state.player.touched & 1 << 36
    assert state.player.duchy.centres == GAME.boards()["solo-a"].centres


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"cells": CELLS[1:]}, "a duchy has 37 cells, not 36"),
        ({"cells": [["X6", 6.35, 0.9], *CELLS[1:]]}, "cell 0: 'X6' is not a space"),
        ({"cells": [["B6", 6.35, 0.9], *CELLS[1:]]}, "6 ship spaces .S., but this one has 5"),
        ({"cells": [["S6", 7, 0.9], *CELLS[1:]]}, "cell 1: it overlaps cell 0"),
        ({"cells": [["S6", 1e300, 0], *CELLS[1:]]}, "cell 0: its x and y must lie between"),
        ({"cells": [["S6", "left", 0], *CELLS[1:]]}, r"cells\[0\]\[1\]: 'left' cannot be used"),
        ({"rivers": [*RIVERS, [3, 37]]}, "from 0 to 36, not 3 and 37"),
        ({"rivers": [*RIVERS, [3, 3]]}, "two different cells"),
        ({"rivers": RIVERS[:2]}, "no way by land or river leads from cell 0 to cell 11"),
        ({"rivers": None}, "'rivers' is missing"),
    ],
)
def test_a_faulty_board_is_refused_with_the_cause(tmp_path, changes, message):
    with pytest.raises(BadInput, match=message):
        load_board(GAME, board_file(tmp_path, **changes))


def test_a_solo_deal_needs_two_tiles_a_depot():
    data = record_to_json(new_record(GAME, GAME.setup([None]), [Seat("Ann")], 5))
    data["deal"]["phases"][1]["depots"][2].pop()
    with pytest.raises(
        BadInput, match="phase B: depot 3: in the solo game it takes 2 tiles, not 1"
    ):
        record_from_json(data)
