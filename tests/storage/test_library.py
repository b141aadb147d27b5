"""The library's files, and the results that are earned with them."""

import json
import tomllib
from dataclasses import replace

import pytest

from santa_maria_burgundy.cli.main import main
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.registry import get_game
from santa_maria_burgundy.play.record import Origin
from santa_maria_burgundy.play.totals import against_bots, best
from santa_maria_burgundy.santa_maria.effects import parse_effects
from santa_maria_burgundy.storage.history.results import result_of
from santa_maria_burgundy.storage.library import shelf
from santa_maria_burgundy.storage.library.drafts import drafts_of
from santa_maria_burgundy.storage.library.icons import icons_of, text_of
from santa_maria_burgundy.storage.library.identity import played_with
from santa_maria_burgundy.storage.records import read_record, record_to_json
from santa_maria_burgundy.storage.setups import load_components
from santa_maria_burgundy.storage.solo.deals import solo_game
from tests.storage.history.games import finished, indexed, keep
from tests.storage.samples import BOARD_TOML, BURGUNDY, ROWS, sample, saved

MARIA = get_game("santa-maria")


def standard():
    return drafts_of(MARIA).built_in("standard-1")


def with_gems(draft):
    draft = json.loads(json.dumps(draft))
    draft["doubles"]["d1"]["faces"][0] = "mountain: 3 gems"
    return draft


@pytest.mark.parametrize(
    ("game", "name"), [(MARIA, "standard-1"), (BURGUNDY, "2011-5"), (BURGUNDY, "solo-b")]
)
def test_an_export_passes_check_and_comes_back_the_same(game, name, tmp_path, capsys):
    draft = drafts_of(game).built_in(name)
    shelf.export(shelf.add(game, draft, '我的 "盒子"'), out := tmp_path / "out.toml")
    assert tomllib.loads(out.read_text("utf-8")) == draft | {"name": '我的 "盒子"'}
    assert main(["check", str(out)]) == 0 and '我的 "盒子"' in capsys.readouterr().out
    assert shelf.import_file(game, out).draft == draft | {"name": '我的 "盒子" (2)'}
    assert [item.playable for item in shelf.items(game)] == [True, True]


def test_a_set_is_written_with_a_line_for_each_piece():
    lines = shelf.add(MARIA, standard(), "Mine").path.read_text("utf-8").splitlines()
    assert 'd1 = {faces = ["forest: 1 wood", "road 1"], status = "designed"}' in lines


@pytest.mark.parametrize("name", ["../../out", "C:\\con", "<b>x", "a\x1b\0b"])
def test_a_name_is_never_a_path(name, tmp_path):
    item = shelf.rename(shelf.add(MARIA, standard(), "Mine"), name)
    assert list(tmp_path.rglob("*.toml")) == [item.path] and item.path.stem.isalnum()
    assert shelf.items(MARIA) == [item] and item.playable


@pytest.mark.parametrize(
    ("name", "cause"),
    [(" ", "1 to 60"), ("x" * 61, "1 to 60"), ("ONE", "taken"), ("solo-a", "taken")],
)
def test_a_bad_name_is_refused(name, cause):
    _, two = (shelf.add(BURGUNDY, {"rows": ROWS}, each) for each in ("One", "Two"))
    with pytest.raises(BadInput, match=cause):
        shelf.rename(two, name)
    assert [item.name for item in shelf.items(BURGUNDY)] == ["One", "Two"]


@pytest.mark.parametrize("content", ["rows = [", BOARD_TOML.replace("C1", "C7")])
def test_a_file_that_something_else_changed_is_named_and_never_written_over(content):
    item = shelf.add(BURGUNDY, {"rows": ROWS}, "Mine")
    saved(item.path, content)
    copy = shelf.save(item, item.draft | {"rows": ROWS[::-1]})
    assert item.path.read_text("utf-8") == content and copy.draft["rows"] == ROWS[::-1]
    (broken,) = (each for each in shelf.items(BURGUNDY) if not each.playable)
    assert item.path.name in str(broken.error)


def test_an_import_of_another_kind_is_refused(tmp_path):
    with pytest.raises(BadInput, match="no board or component set of this game"):
        shelf.import_file(MARIA, saved(tmp_path / "board.toml", BOARD_TOML))
    assert shelf.items(MARIA) == []


def test_every_problem_of_an_imported_set_is_found_at_once(tmp_path):
    draft = standard()
    draft["doubles"]["d7"]["faces"] = ["swamp: 2 wood", "town hall: wood ->"]
    draft["shipments"]["s5"]["cost"] = "4 gold"
    draft["boards"]["a2"]["r5c2"]["face"] = "road 1"
    draft["docks"]["2"]["income"] = "2 bananas"
    draft["religion"]["last"]["space"] = 15
    draft["awards"]["three-players"]["year-2"]["points"] = [1, 5]
    item = shelf.import_file(MARIA, saved(tmp_path / "set.json", draft))
    assert [".".join(problem.place) for problem in item.problems] == [
        *["doubles.d7"] * 3,
        *("shipments.s5", "boards.a2", "docks.2", "religion.monks", "awards.three-players.year-2"),
    ]
    assert shelf.items(MARIA) == [item] and not item.playable


@pytest.mark.parametrize(
    "text",
    [
        "conquistador, 1 grain",
        "2 shipping and religion",
        "wood, gem → 5 coins",
        "wood + gem -> 12 coins, religion",
        "2 wood/grain -> 1 point + 1 coin/sugar",
    ],
)
def test_an_effect_means_the_same_after_a_turn_as_icons(text):
    assert list(map(str, parse_effects(text_of(icons_of(text))))) == list(
        map(str, parse_effects(text))
    )


def test_editing_or_deleting_a_set_leaves_its_games_alone():
    item = shelf.add(MARIA, standard(), "Mine")
    path = keep(record := finished(solo_game(MARIA, None, {}, 3, components=str(item.path))))
    shelf.save(item, with_gems(item.draft))
    assert str(load_components(MARIA, item.path).doubles[0].faces[0]) == "mountain: 3 gems"
    item.path.unlink()
    again = read_record(path)
    assert str(again.setup.components.doubles[0].faces[0]) == "forest: 1 wood"
    assert record_to_json(again) == record_to_json(record)


def test_results_follow_their_set_through_a_correction_or_a_new_name():
    item = shelf.add(MARIA, standard(), "Mine")
    for day, pieces in enumerate((None, str(item.path)), start=1):
        keep(finished(solo_game(MARIA, None, {}, day, components=pieces), day))
    results = stock, own = indexed()[0]
    assert played_with(MARIA, None, results) == [stock]
    assert played_with(MARIA, with_gems(item.draft), results) == [own]
    assert played_with(MARIA, item.draft | {"name": "New"}, results) == [own]
    assert played_with(MARIA, with_gems(item.draft) | {"name": "Other"}, results) == []


def by_hand(record):
    recorded = replace(record, meta=replace(record.meta, recorded=True))
    return map(result_of, (recorded, replace(record, origin=Origin({}, record.state(0)))))


def test_a_game_entered_by_hand_counts_for_no_record_or_best():
    assert against_bots([result_of(sample())]) and best([result_of(sample())])
    recorded, set_up = results = list(by_hand(sample()))
    assert (recorded.recorded, set_up.from_position) == (True, True)
    assert (against_bots(results), best(results)) == ({}, None)
