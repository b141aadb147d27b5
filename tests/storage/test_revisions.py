"""A game keeps its revision of the rules, wherever it is kept or passed on."""

from dataclasses import replace
from datetime import date

import pytest

from santa_maria_burgundy import new_game
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.play.record import Seat, new_record
from santa_maria_burgundy.storage.records import opening_json, record_from_json, record_to_json
from santa_maria_burgundy.storage.setups import load_setup
from santa_maria_burgundy.storage.solo.challenge_files import shipped_challenges
from santa_maria_burgundy.storage.solo.codes import code_of, record_from_code
from santa_maria_burgundy.storage.solo.deals import daily_game
from tests.storage.samples import BURGUNDY, typed

PRINTED = {"first_castle": "printed"}


def fresh(boards, options=None, rules=None):
    setup = load_setup(BURGUNDY, boards, options, rules=rules)
    return new_record(BURGUNDY, setup, [Seat("")] * len(boards), 5)


@pytest.mark.parametrize(("given", "kept"), [({}, 1), ({"rules": 1}, 1), ({"rules": 2}, 2)])
def test_a_record_is_saved_under_the_revision_that_was_read(given, kept):
    assert record_to_json(record_from_json(typed(**given)))["rules"] == kept


def test_new_games_use_the_newest_revision_unless_told_otherwise():
    assert record_to_json(fresh([None]))["rules"] == 2
    assert new_game("burgundy", 1).edition.phase_scores_apart
    assert not new_game("burgundy", 1, rules=1).edition.phase_scores_apart
    for game, rules in (("burgundy", 3), ("burgundy", 0), ("santa-maria", 2)):
        with pytest.raises(BadInput, match=f"has no rules revision {rules}"):
            new_game(game, rules=rules)


@pytest.mark.parametrize("number", [1, 2])
def test_only_a_file_with_a_new_key_is_written_in_format_2(number):
    free = record_to_json(record_from_json(typed(format=number, options={"first_castle": "free"})))
    assert free["format"] == 1 and "first_castle" not in free["options"]
    printed = record_to_json(record_from_json(typed(format=number, options=PRINTED)))
    assert (printed["format"], printed["options"]["first_castle"]) == (2, "printed")
    assert list(map(str, record_from_json(printed).state().legal_moves())) == ["start at 18"]


@pytest.mark.parametrize(
    ("boards", "options", "differs"),
    [
        (["solo-a"], {}, True),
        (["2011-1"] * 2, PRINTED, True),
        (["2011-1"] * 2, {}, False),
        (["2011-1", "2011-5"], PRINTED, False),
    ],
)
def test_a_code_and_an_opening_differ_from_the_old_only_if_the_game_does(boards, options, differs):
    old, new = fresh(boards, rules=1), fresh(boards, options)
    assert (opening_json(old) != opening_json(new)) == differs
    assert (code_of(old) != code_of(new)) == differs
    assert record_from_code(code_of(old)).setup.rules == 1
    shared = record_from_code(code_of(new))
    assert shared.state().legal_moves() == new.state().legal_moves()
    assert shared.setup.rules == (2 if len(boards) == 1 else 1)


def test_the_first_castle_option_leaves_a_solo_code_alone():
    solo = fresh(["solo-a"])
    printed = replace(solo, setup=replace(solo.setup, options=solo.setup.options | PRINTED))
    assert code_of(printed) == code_of(solo)


def test_daily_deals_already_offered_keep_revision_1():
    assert daily_game(BURGUNDY, date(2026, 12, 31)).setup.rules == 1
    assert daily_game(BURGUNDY, date(2027, 1, 1)).setup.rules == 2


def test_the_shipped_challenges_keep_the_revision_that_their_medals_were_won_under():
    revisions = [challenge.setup.rules for challenge in shipped_challenges(BURGUNDY)]
    assert revisions == [1] * 13 + [2] * 4
