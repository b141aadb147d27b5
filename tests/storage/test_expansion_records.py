"""Burgundy's records with expansions, and with boards that are drawn."""

import re

import pytest

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.storage.records import (
    read_record,
    record_from_json,
    record_to_json,
    write_record,
)
from tests.ui.records import fresh, played_until

EVERYTHING = "extra-tiles,white-castles,inns,castle-link,border-posts,shields,trade-routes"
SET_UPS = [
    (2, {"expansions": EVERYTHING, "boards": "deal", "route_order": "chosen"}),
    (3, {"expansions": EVERYTHING, "boards": "random", "edition": "2019"}),
    (4, {"expansions": EVERYTHING, "edition": "special", "route_tiles": "4: 1 bank 2 bank 3 bank"}),
    (2, {"boards": "same"}),
]


@pytest.mark.parametrize(("seats", "options"), SET_UPS)
def test_a_record_is_read_back_whole(tmp_path, seats, options):
    record = played_until(fresh(*[None] * seats, options=options), lambda state: state.round == 6)
    write_record(record, tmp_path / "game.json")
    back = read_record(tmp_path / "game.json")
    assert record_to_json(back)["format"] == 2
    assert (back.setup.options, back.moves) == (record.setup.options, record.moves)
    assert (back.deal.lots, back.known) == (record.deal.lots, record.known)
    assert back.state().fingerprint() == record.state().fingerprint()


def test_a_base_game_has_no_lots():
    data = record_to_json(fresh())
    assert (data["format"], list(data["deal"])) == (1, ["start_goods", "phases"])


def changed(way, value, **options):
    data = record_to_json(fresh(options={"expansions": "inns,shields,trade-routes"} | options))
    branch = data["deal"]
    for step in way[:-1]:
        branch = branch[step]
    branch[way[-1]] = value
    return data


def test_lots_may_have_gaps_and_a_sheet_either_face_first():
    data = changed(("lots", "sheets"), ["7 / 6", None], boards="deal")
    record = record_from_json(data)
    assert record.awaited(record.state()) == [("lots", "sheets", 1)]
    assert record_to_json(record)["deal"]["lots"]["sheets"] == ["6/7", None]


def test_two_seats_may_draw_the_same_castle_space():
    data = changed(("lots", "first_castles"), [3, 3], boards="random")
    assert record_from_json(data).deal.lots["first_castles"] == (3, 3)


@pytest.mark.parametrize(
    ("way", "value", "options", "cause"),
    [
        (("lots",), {}, {}, "lots: 'shields' is missing"),
        (("lots", "sheets"), ["1/2", "1/3"], {}, "'sheets' are not drawn with these options"),
        (("lots", "shields"), [[1]] * 6, {}, "shields[1][0]: 1 is dealt more often"),
        (("lots", "shields"), [[1]] * 5, {}, "shields needs 6 entries, not 5"),
        (("lots", "shields", 2), [19], {}, "shields[2][0]: 19 is none of 1, 2,"),
        (("lots", "routes", 1), [1, 2], {}, "routes[1] needs 5 entries, not 2"),
        (("lots", "sheets"), ["6/7"] * 2, {"boards": "deal"}, "'6/7' is dealt more often"),
        (("lots", "sheets", 0), "2/3", {"boards": "deal"}, "'2/3' is none of 1/2, 1/3"),
        (("lots", "boards", 0), "se-11", {"boards": "random"}, "'se-11' is none of 2011-1"),
        (("lots", "first_castles", 0), 5, {"boards": "random"}, "5 is none of 1, 2, 3, 4"),
        (("phases", 0, "black", 3), "ship", {}, "ship lies in the last slot"),
        (("phases", 0, "black", 0), "inn", {}, "an inn is dealt only to the last slot"),
        (("phases", 0, "black", 3), "inn", {"edition": "2019"}, "inn is not dealt with these"),
        (("phases", 0, "black", 0), "crane", {}, "crane is not dealt with these"),
    ],
)
def test_a_deal_that_the_box_could_not_give_is_refused(way, value, options, cause):
    with pytest.raises(BadInput, match=re.escape(cause)):
        record_from_json(changed(way, value, **options))


def test_options_may_be_typed_with_full_width_signs():
    data = record_to_json(fresh(options={"expansions": "trade-routes"}))
    typed = "4\N{FULLWIDTH COLON}1 Bank\N{FULLWIDTH COMMA}2 bank\N{FULLWIDTH COMMA}3 bank"
    data["options"]["route_tiles"] = [typed]
    assert record_from_json(data).setup.options["route_tiles"] == ("4: 1 bank, 2 bank, 3 bank",)
