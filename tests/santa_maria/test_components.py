"""The component file, and the facts that standard-1 must keep."""

import pytest

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.santa_maria import spaces
from santa_maria_burgundy.santa_maria.component_file import STANDARD, built_in_set
from santa_maria_burgundy.santa_maria.goods import parse_goods
from santa_maria_burgundy.santa_maria.grid import parse_cell
from santa_maria_burgundy.santa_maria.tiles import parse_face
from santa_maria_burgundy.storage.santa_maria import FILES
from tests.santa_maria.positions import (
    PIECES,
    colony,
    entry,
    legal,
    owned,
    play,
    position,
    table,
)


def test_standard_1_keeps_the_published_and_probable_values():
    pieces = built_in_set(STANDARD)
    tracks = pieces.tracks
    assert (tracks.gold, tracks.trees, tracks.last_conquistador) == ((3, 5, 8), (2, 4, 6), 10)
    assert (tracks.monks, tracks.last_religion) == ((3, 5, 7, 10, 13, 16), 17)
    assert tracks.awards[1] == tracks.awards[2] == ((4,), (5,), (6,))
    assert tracks.awards[4][1] == (9, 6, 3)
    assert [str(d) for (d,) in pieces.docks] == ["2 coins", "conquistador", "religion", "1 point"]
    assert [str(s) for (s,) in pieces.stations[:3]] == ["3 points", "2 sugar", "2 gems"]
    assert {1, 3} <= set(pieces.scholar_points.values())
    assert pieces.bishop_caps == PIECES.bishop_caps
    assert parse_goods("wood + sugar") in [s.cost for s in pieces.starting_shipments]
    drawn = colony("C....M ..W... ....G. .G.... ...W.. W....C")
    assert pieces.b_board.colony.kinds == drawn.kinds
    faces = pieces.b_board.colony.faces
    assert [str(faces[parse_cell(cell)]) for cell in ("r1c1", "r1c6", "r2c3", "r3c5", "r6c6")] == [
        "city: shipping",
        "mountain: 1 gem",
        "forest: 2 wood",
        "farm: conquistador, 1 grain",
        "city: religion",
    ]
    first, second = (board.colony for board in pieces.a_boards[:2])
    assert str(first.faces[parse_cell("r5c5")]) == "town-hall: 1 wood"
    assert first.roads == 1 << parse_cell("r6c5")
    assert str(second.faces[parse_cell("r5c2")]).startswith("town-hall")


def test_statuses_stay_on_what_is_loaded():
    data = table()
    data["doubles"]["d2"]["status"] = " Published"
    data["docks"]["3"]["status"] = data["printed"]["r1c1"]["status"] = "probable"
    pieces = FILES.components_from_json(data)
    assert [tile.status for tile in pieces.doubles[:2]] == ["designed", "published"]
    assert pieces.statuses["docks.3"] == pieces.a_boards[0].statuses[0] == "probable"
    assert pieces.b_board.status == "designed"


@pytest.mark.parametrize(
    ("typed", "face"),
    [
        (" Town  Hall :2WOOD", "town-hall: 2 wood"),
        ("CITY:wood / Gems→3 coin", "city: 1 wood/1 gem -> 3 coins"),
        ("farm: Conquistador and grain+coin", "farm: conquistador, 1 grain 1 coin"),
        ("Townhall: wood", "town-hall: 1 wood"),
        ("city: religion and wood -> 3 coins", "city: religion, 1 wood -> 3 coins"),
        ("road", "road 0"),
        ("Road: 2 colonists", "road 2"),
    ],
)
def test_faces_are_read_in_any_case_and_spacing(typed, face):
    assert str(parse_face(typed)) == face
    assert parse_face(typed) is parse_face(face)


def test_keys_are_read_in_any_case_and_spacing():
    data = table()
    data["Starting Shipments"] = data.pop("starting-shipments")
    data["scholars"]["Tax_Collector"] = {"POINTS": 1, "status": "designed"}
    del data["scholars"]["tax-collector"]
    assert FILES.components_from_json(data).scholar_points[spaces.TAX_COLLECTOR] == 1


@pytest.mark.parametrize("typed", ["2 wood, gem", "2 Wood AND 1 gem", "wood, wood, and gem"])
def test_a_shipments_cost_can_be_written_as_a_list(typed):
    data = table()
    data["shipments"]["s1"]["cost"] = typed
    assert str(FILES.components_from_json(data).shipments[0].cost) == "2 wood 1 gem"


@pytest.mark.parametrize("typed", ["11", 11.0])
def test_a_whole_number_can_have_quotes_or_a_point(typed):
    data = table()
    data["bishops"]["square"]["cap"] = typed
    assert FILES.components_from_json(data).bishop_caps[spaces.SQUARE] == 11


def test_a_chinese_keyboards_signs_and_digits_are_read_as_plain_ones():
    data = table()
    data["doubles"]["d1"]["faces"] = ["forest：1 wood", "ｃｉｔｙ：２　wood／gem→3 coins，religion"]
    data["shipments"]["s1"] |= {"cost": "wood＋sugar", "points": "３"}
    pieces = FILES.components_from_json(data)
    faces = ["forest: 1 wood", "city: 2 wood/1 gem -> 3 coins, religion"]
    assert list(map(str, pieces.doubles[0].faces)) == faces
    assert (str(pieces.shipments[0].cost), pieces.shipments[0].points) == ("1 wood 1 sugar", 3)


def test_a_trade_can_cost_coins_and_offer_a_choice():
    state, player = position("X", "2 coins", legend={"X": "city: 2 coins -> gem/2 points"})
    play(state, "line column 1 white 1")
    assert legal(state, "trade") == ["trade 2 coins for 1 gem", "trade 2 coins for 2 points"]
    play(state, "trade 2 coins for 2 points")
    assert (owned(player), state.breakdown(0)["trades"]) == ("", 2)


GONE = object()


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (
            "doubles.d3.faces",
            ["forest: 2 wod", "road"],
            "doubles.d3.faces: .*'wod' is none of wood",
        ),
        ("doubles.d3.faces", ["swamp: wood", "road"], "doubles.d3.faces: 'swamp: wood' must be"),
        ("doubles.d3.faces", ["forest", "road"], "doubles.d3.faces: an effect is missing"),
        ("doubles.d3.faces", ["road 3", "road"], "doubles.d3.faces: a road has 0, 1 or 2"),
        ("doubles.d3.faces", ["farm: wood/gem", "road"], "a slash belongs in a trade"),
        ("doubles.d3.faces", ["city: gem->coin, wood->coin", "road"], "only one trade"),
        ("doubles.d3.faces", ["city: wood and gem -> 5 coins", "road"], "'and' is unclear"),
        ("doubles.d3.faces", ["city: gem -> coin and point", "road"], "'and' is unclear"),
        (
            "doubles.d3.faces",
            ["town hall: wood", "road"],
            "doubles.d3: it has 1 town halls, but needs 0",
        ),
        ("triples.t1.faces", ["road", "road"], "triples.t1.faces: needs at least 3 entries, not 2"),
        ("triples.t1.faces", "road", "triples.t1.faces: expected a list"),
        ("triples.t1", GONE, "triples: needs at least 15 entries, not 14"),
        ("triples.T1", {}, "triples: the key 't1' is given twice"),
        ("triples.t?", {}, r"triples: 't\?' is not a name"),
        ("halls.h1.status", GONE, "halls.h1: 'status' is missing"),
        ("halls.h1.status", "sure", "halls.h1.status: 'sure' is none of published"),
        ("shipments.s2.cost", "2 points", "shipments.s2.cost: points cannot be paid"),
        ("shipments.s2.cost", "6 wood + 6 gems + 6 gold", "shipments.s2.cost: nobody can store"),
        ("shipments.s2.cost", 3, "shipments.s2.cost: expected text in quotes, not 3"),
        ("shipments.s2.points", True, "shipments.s2.points: expected a whole number, not true"),
        ("shipments.s2.points", 2.5, "shipments.s2.points: expected a whole number, not 2.5"),
        ("shipments.s2.pionts", 3, "shipments.s2: unknown key 'pionts'; did you mean 'points'"),
        (
            "scholars.botanist.points",
            4,
            "scholars.botanist.points: must be at most 3, not 4",
        ),
        ("printed.r7c1", entry(face="road"), "printed: 'r7c1' is not a cell"),
        ("boards.a1.r2c6.face", "road", "boards.a1: it has 0 town halls, but needs 1"),
        ("road-tile.face", "farm: grain", "road-tile.face: it must be a road"),
        (
            "religion.monks.spaces",
            [3, 3, 7, 8, 9, 10],
            "religion.monks.spaces: each space must be higher",
        ),
        (
            "conquistador.gold.spaces",
            [11],
            "conquistador.gold.spaces: must be at most 10, not 11",
        ),
        ("awards.two-players.year-1.points", [4, 2], "year-1.points: it lists 2, but needs 1"),
        ("awards.four-players.year-2.points", [3, 6, 9], "year-2.points: .*first place down"),
        ("docks.3", GONE, "docks: '3' is missing"),
        ("docks.1.income", "wood, " * 2000, "docks.1.income: takes at most 200 characters"),
        ("halls.h1.faces", ["farm: " + "gem," * 20 + "gem", "road"], "at most 20 effects"),
        ("docks", 4, "docks: expected an object"),
        ("docks", GONE, "'docks' is missing"),
        ("name", " ", "name: it needs 1 to 60 characters"),
    ],
)
def test_a_mistake_is_named_with_its_entry(path, value, message):
    data = inner = table()
    *outer, key = path.split(".")
    for step in outer:
        inner = inner[step]
    if value is GONE:
        del inner[key]
    else:
        inner[key] = value
    with pytest.raises(BadInput, match=message):
        FILES.components_from_json(data)


def test_two_tiles_cannot_share_an_id():
    data = table()
    data["triples"]["d1"] = data["triples"].pop("t1")
    with pytest.raises(BadInput, match="two pieces are called d1"):
        FILES.components_from_json(data)
