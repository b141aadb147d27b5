import json
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from santa_maria_burgundy.core.errors import BadInput, IllegalMove, MalformedMove
from santa_maria_burgundy.play.record import Seat, new_record
from santa_maria_burgundy.storage.records import (
    read_record,
    record_from_json,
    record_to_json,
    write_record,
)
from santa_maria_burgundy.storage.setups import load_setup
from tests.storage.samples import BOARD_TOML, BURGUNDY, ROWS, sample, sample_json, saved, typed


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_game_comes_back_as_it_was_written(tmp_path, seats):
    record = sample(90, seats, mode="strict", assisted=(1,), resigned=(0,))
    write_record(record, tmp_path / "new" / "game.json")
    loaded = read_record(tmp_path / "new" / "game.json")
    assert (loaded.seats, loaded.seed, loaded.moves) == (record.seats, 5, record.moves)
    assert loaded.meta == record.meta
    assert record_to_json(loaded) == record_to_json(record)
    assert loaded.state().holdings(1) == record.state().holdings(1)


def test_the_file_is_readable_and_complete(tmp_path):
    record = sample(12)
    write_record(record, tmp_path / "game.json")
    text = (tmp_path / "game.json").read_text(encoding="utf-8")
    data = json.loads(text)
    assert set(data) == {
        "format",
        "game",
        "rules",
        "meta",
        "options",
        "seats",
        "seed",
        "deal",
        "moves",
    }
    assert data["seats"][0]["board"] == "2011-1"
    assert data["seats"][0]["layout"]["rows"][0] == "A6 C5 C4 K3"
    assert "小明" in text
    assert f'\n  "{record.moves[-1]}"\n' in text


def test_a_custom_board_travels_inside_the_record(tmp_path):
    board = saved(tmp_path / "board.toml", BOARD_TOML)
    setup = load_setup(BURGUNDY, [board, "2011-2"])
    write_record(new_record(BURGUNDY, setup, [Seat("A"), Seat("B")], 1), tmp_path / "game.json")
    board.unlink()
    own, printed = read_record(tmp_path / "game.json").setup.boards
    assert (own.name, own.rows(), printed.name) == ("條紋", ROWS, "2011-2")


def test_a_record_cannot_point_at_a_board_file(tmp_path):
    board = saved(tmp_path / "board.toml", BOARD_TOML)
    with pytest.raises(BadInput, match=r"seats\[0\].board: .* is not built in"):
        record_from_json(typed(seats=[{"name": "A", "board": str(board)}, {"name": "B"}]))


def test_a_seed_stands_for_its_deal_but_a_written_deal_wins():
    deal = sample_json()["deal"]
    assert record_to_json(record_from_json(typed()))["deal"] == deal
    assert record_to_json(record_from_json(typed(seed=6)))["deal"] != deal
    assert record_to_json(record_from_json(typed(seed=6, deal=deal)))["deal"] == deal


def test_no_seed_is_written_for_a_deal_without_one():
    assert "seed" not in record_to_json(replace(sample(0), seed=None))


def test_finished_follows_the_moves_unless_it_is_given():
    assert record_to_json(sample())["meta"]["finished"]
    assert not record_to_json(sample(-1))["meta"]["finished"]
    assert record_to_json(sample(3), finished=True)["meta"]["finished"]


def test_letter_case_and_stray_spaces_do_not_matter():
    data = sample_json()
    loose = json.loads(json.dumps(data))
    loose["Game "] = f" {loose.pop('game').upper()}"
    loose |= {"format": 1.0, "seed": "5"}
    loose["options"] = {"Edition": 2011, "JETTISON": "False"}
    loose["seats"][1] = {"Name": "Zoë", "board": " ２０１１-1 ", "bot": "Normal "}
    loose["moves"] = [f" {move.upper()}\u00a0" for move in data["moves"]]
    for phase in loose["deal"]["phases"]:
        phase["black"] = [f" {name.title().replace('-', ' ')}" for name in phase["black"]]
    assert record_to_json(record_from_json(loose)) == data


def test_dates_are_kept_in_utc():
    meta = {"created": "2026-03-01T08:00:00+08:00", "updated": "2026-03-01 09:30"}
    record = record_from_json(typed(meta=meta))
    assert record.meta.created == datetime(2026, 3, 1, 0, 0, tzinfo=UTC)
    assert record_to_json(record)["meta"]["updated"] == "2026-03-01T09:30:00Z"


def put(data, place, value):
    *steps, last = [int(step) if step.isdigit() else step for step in place.split(".")]
    for step in steps:
        data = data[step]
    data[last] = value


@pytest.mark.parametrize(
    ("place", "value", "message"),
    [
        ("format", 0, "format: must be at least 1, not 0"),
        ("game", "../chess", "there is no game '../chess'"),
        ("movse", [], "unknown key 'movse'; did you mean 'moves'?"),
        (
            "seats.1.xyz",
            1,
            "seats[1]: unknown key 'xyz'; the keys are name, bot, generation, board",
        ),
        ("seats.1", {}, "seats[1]: 'name' is missing"),
        ("seats", [{"name": "A"}] * 5, "players, not 5"),
        ("seats.0.layout.rows.1", "A2 A1", "seats[0].layout: row 2: it needs 5 spaces, but has 2"),
        ("options.edition", "1999", "option edition cannot be '1999'"),
        ("components", "any", "components: burgundy has no component sets"),
        ("meta.assisted", [2], "meta.assisted: there is no seat 2"),
        ("meta.created", "0001-01-01T00:00:00+10:00", "meta.created: "),
        ("moves", "end", "moves: expected a list, not 'end'"),
        ("moves.2", 7, "moves[2]: expected text in quotes, not 7"),
        ("deal.start_goods", [[1, 2, 3]], "deal: start_goods needs 2 entries, not 1"),
        ("deal.start_goods.1", [1, 2], "deal: start_goods[1] needs 3 entries, not 2"),
        ("deal.phases", [], "it needs phases[0].depots[0][0], which the deal does not have"),
        ("deal.phases.1.rounds.2.white", 7, "phases[1].rounds[2].white: must be at most 6, not 7"),
        ("deal.phases.1.rounds.2.white", True, "expected a whole number, not true"),
        ("deal.phases.1.rounds.2.dice.0", [3], "phase B: rounds[2].dice[0] needs 2 entries"),
        ("deal.phases.4.depots.0.1", "mine", "phase E: depot 1: mine lies in a slot for ship"),
        ("deal.phases.4.depots.0.1", "shipp", "there is no tile 'shipp'; did you mean 'ship'?"),
        ("deal.phases.4.depots.1.0", "k7", "depot 2: k7 comes only from the black depot"),
        ("deal.phases.4.depots.0", ["bank"], "depot 1: with 2 players it takes 2 tiles, not 1"),
        ("deal.phases.0.black.0", "k1", "phase A: black depot: k1 is not among the black tiles"),
        ("deal.phases.0.black", ["mine"] * 4, "mine is dealt more often than its bag holds it"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_place(tmp_path, place, value, message):
    data = sample_json()
    put(data, place, value)
    path = saved(tmp_path / "game.json", data)
    before = path.read_bytes()
    with pytest.raises(BadInput) as error:
        read_record(path)
    assert str(error.value).startswith(f"{path}: ")
    assert message in str(error.value)
    assert path.read_bytes() == before


def test_a_deal_may_hold_seven_goods_of_a_type_but_not_eight():
    data = sample_json(0)
    goods = [1] * 7 + [2, 3, 4, 5, 6] * 5
    data["deal"]["start_goods"] = [goods[0:3], goods[3:6]]
    for index, phase in enumerate(data["deal"]["phases"]):
        phase["goods"] = goods[6 + 5 * index :][:5]
    assert record_from_json(data).deal.supplies[0].goods == (1, 2, 3, 4, 5)
    data["deal"]["phases"][4]["goods"][0] = 1
    with pytest.raises(BadInput, match="goods of type 1 are dealt 8 times, but there are only 7"):
        record_from_json(data)


@pytest.mark.parametrize("key", ["format", "rules"])
def test_a_newer_file_is_called_newer_whatever_else_it_holds(key):
    with pytest.raises(BadInput, match=f"{key} .*99 is newer"):
        record_from_json(typed(seats="reshaped", invention=1) | {key: 99})


def test_a_record_needs_a_deal_or_a_seed():
    with pytest.raises(BadInput, match="needs a 'deal' or a 'seed'"):
        record_from_json(typed(seed=None))


def test_a_bad_move_is_named_with_its_number_text_and_reason():
    state = sample(2).state()
    reason = state.refusal(state.parse("end"))
    opening = sample_json(2)["moves"]
    with pytest.raises(IllegalMove) as error:
        record_from_json(typed(moves=[*opening, "end"]))
    assert str(error.value) == f"move 3 ('end'): {reason}"
    with pytest.raises(MalformedMove, match=r"^move 1 \('\{dance\}'\): "):
        record_from_json(typed(moves=["{dance}"]))
