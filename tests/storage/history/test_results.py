from datetime import date

import pytest

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.play.record import Owner
from santa_maria_burgundy.play.totals import WinsAndLosses, against_bots, best, streak
from santa_maria_burgundy.storage.history.results import result_of
from santa_maria_burgundy.storage.profiles import (
    Profiles,
    load_profiles,
    profiles_path,
    save_profiles,
)
from santa_maria_burgundy.storage.records import record_from_json, record_to_json
from tests.storage.samples import sample
from tests.ui.records import fresh

RESULT = result_of(sample())


@pytest.mark.parametrize("seat", [0, 1])
def test_the_result_is_that_of_the_profiles_seat(seat):
    record = sample(profile=Owner("p", "P", seat)).with_bot(1, None)
    result, end = result_of(record), record.state()
    assert (result.score, result.won) == (end.score(seat), seat in end.winners())
    assert result.rivals == ((record.seats[1 - seat].name, "", result.won),)


def test_a_resignation_is_a_loss_whatever_the_score():
    result = result_of(sample(40, resigned=(0,)))
    assert (result.won, result.resigned, result.rivals) == (
        False,
        True,
        (("Zoë", "normal", False),),
    )


def test_help_a_repeat_and_a_swapped_bot_are_not_clean():
    assert RESULT.clean
    unclean = [sample(assisted=(0,)), sample(assisted=(1,)), sample(repeated=True)]
    assert not any(result_of(record).clean for record in [*unclean, sample().with_bot(0, "easy")])
    assert result_of(sample(assisted=(1,)).with_bot(1, None)).clean  # Another person's hint.


def test_the_record_against_each_level():
    def game(*rivals, **marks):
        return RESULT._replace(rivals=tuple(("", *rival) for rival in rivals), **marks)

    games = [
        game(("hard", True), ("", False)),
        game(("hard", False), ("hard", True), ("easy", True)),
        game(("hard", True), repeated=True),
        game(("expert", True), challenge="the-duke"),
    ]
    assert against_bots(games) == {
        ("hard", True): WinsAndLosses(1, 1),
        ("easy", True): WinsAndLosses(1, 0),
        ("hard", False): WinsAndLosses(1, 0),
    }


def test_the_best_result_is_the_best_medal_won_most_cleanly():
    clean = RESULT._replace(medal="silver", score=1)
    helped = clean._replace(assisted=True, score=2)
    gold = helped._replace(medal="gold")
    slow, quick = (clean._replace(rounds=rounds) for rounds in (24, 23))
    assert best([slow, quick]) == quick
    assert (best([helped, clean]), best([clean, gold]), best([])) == (clean, gold, None)


@pytest.mark.parametrize(("today", "days"), [(2, 2), (4, 1), (5, 2), (6, 2), (7, 0)])
def test_the_streak(today, days):
    results = [RESULT._replace(daily=f"2027-01-0{day}", resigned=day == 3) for day in range(1, 6)]
    assert streak(results, date(2027, 1, today)) == days


def test_profiles_are_created_renamed_and_kept():
    profiles = Profiles().renamed(" Ann  B ").with_new("../小明").renamed("<i>")
    save_profiles(profiles)
    assert list(load_profiles().names.values()) == ["Ann B", "<i>"]
    assert load_profiles().chosen("first").name == "Ann B"
    for name, message in (("ann b", "already a profile"), (" ", "1 to 24"), ("x" * 25, "1 to 24")):
        with pytest.raises(BadInput, match=message):
            profiles.with_new(name)


def test_records_bring_back_lost_profiles_but_undo_no_rename(home):
    named = {"first": "Old", "p": "Ben"}
    assert Profiles().renamed("New").including(named).names == {"first": "New", "p": "Ben"}
    home.mkdir()
    profiles_path().write_text("{")
    assert load_profiles().including(named).names == named
    save_profiles(Profiles())
    assert (home / "profiles.unread-1.json").read_text("utf-8") == "{"


def test_two_windows_keep_each_others_new_profiles():
    for name in ("Ann", "Ben"):
        save_profiles(Profiles().with_new(name))
    assert sorted(load_profiles().names.values()) == ["", "Ann", "Ben"]


def test_a_solo_game_on_a_board_of_ones_own_is_not_for_medals():
    data = record_to_json(fresh(None)) | {"meta": {"resigned": [0]}}
    assert result_of(record_from_json(data)).for_medals
    data["seats"][0]["layout"]["rivers"].append([0, 36])
    result = result_of(record_from_json(data))
    assert (result.pieces, result.for_medals, result.clean) == ("solo-a", False, True)
