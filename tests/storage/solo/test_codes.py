import json
import subprocess
import sys
from dataclasses import replace
from datetime import date, timedelta

import pytest

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.registry import GAME_IDS, get_game
from santa_maria_burgundy.play.record import Meta, Seat, new_record
from santa_maria_burgundy.play.solo_rules import solo_rules
from santa_maria_burgundy.storage import burgundy
from santa_maria_burgundy.storage.game_files import files_of
from santa_maria_burgundy.storage.records import opening_json, record_from_json, record_to_json
from santa_maria_burgundy.storage.setups import load_setup
from santa_maria_burgundy.storage.solo.codes import code_of, record_from_code
from santa_maria_burgundy.storage.solo.deals import daily_game
from tests.storage.samples import ROWS, typed

DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
DAY = date(2027, 3, 14)
# Players hold codes like these. They must never come to mean anything else.
RELEASED = {
    "EPYD-2VRN-FBH5": ("burgundy", ["solo-b"], {"target": 47}, [None], 123456789),
    "XDWT-5JZN-CM7": ("santa-maria", [None], {"setup": "advanced"}, [None], 987654321),
    "B4K4-9MHC-MN1Q-078": (
        "burgundy",
        ["se-22", "2011-3", "2019-2"],
        {"edition": "special", "tie_break": "most-empty", "jettison": True},
        ["expert", None, "easy"],
        43,
    ),
    "449J-4CV2-NN9T": (
        "santa-maria",
        ["a4", None],
        {"setup": "choose", "blue_dice": "shared", "hide_scores": True},
        [None, "hard"],
        -7,
    ),
}
CODE = next(iter(RELEASED))


def game_of(game_id, boards, options, bots, seed, components=None):
    game = get_game(game_id)
    setup = load_setup(game, boards, options, components, rules=1)
    return new_record(game, setup, [Seat("", bot) for bot in bots], seed)


@pytest.mark.parametrize("code", RELEASED)
def test_a_released_code_keeps_its_meaning(code):
    meant, found = game_of(*RELEASED[code]), record_from_code(code)
    assert (opening_json(found), found.seats) == (opening_json(meant), meant.seats)
    assert code_of(meant) == found.meta.code == code


def test_words_added_later_change_no_code_and_older_releases_say_so(monkeypatch):
    words = burgundy.FILES.code_words
    monkeypatch.setattr(burgundy.FILES, "code_words", replace(words, boards=words.boards[:-2]))
    assert record_from_code(CODE).setup.boards[0].name == "solo-b"
    with pytest.raises(BadInput, match="from a newer release"):
        record_from_code(list(RELEASED)[2])


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_built_in_board_set_and_option_has_a_code(game_id):
    """If this fails, append the newcomer to the game's `code_words`."""
    game, two = get_game(game_id), [None, None]
    games = [
        game_of(game_id, [name] * seats, {}, two[:seats], 1)
        for name in game.boards()
        for seats in [1 if name in solo_rules(game).boards else 2]
    ]
    games += [
        game_of(game_id, two, {option.name: value}, two, 1)
        for option in game.options
        for value in option.choices
    ]
    games += [
        game_of(game_id, two, {}, two, 1, name) for name in files_of(game).built_in_components()
    ]
    for record in games:
        assert opening_json(record_from_code(code_of(record))) == opening_json(record)


def test_another_process_gets_the_same_games(monkeypatch):
    script = """
import datetime, json, sys
from santa_maria_burgundy.storage.records import opening_json
from santa_maria_burgundy.storage.solo.codes import record_from_code
from santa_maria_burgundy.storage.solo.deals import daily_game
games = [record_from_code(code) for code in sys.argv[1:]]
games += [daily_game(each.game, datetime.date(2027, 3, 14)) for each in games[:2]]
print(json.dumps([opening_json(each) for each in games]))
"""
    games = [game_of(*keys) for keys in RELEASED.values()]
    monkeypatch.setenv("PYTHONHASHSEED", "12345")
    command = [sys.executable, "-c", script, *map(code_of, games)]
    answer = subprocess.run(command, capture_output=True, check=True).stdout
    games += [daily_game(each.game, DAY) for each in games[:2]]
    assert json.loads(answer) == json.loads(json.dumps([opening_json(each) for each in games]))


@pytest.mark.parametrize(
    "retyped",
    [
        str.lower,
        lambda code: f' "{code.replace("-", " – ")}"\n',
        lambda code: "\u200b" + code.replace("-", ""),
        lambda code: code.replace("0", "o").replace("1", "l").replace("V", "u"),
        lambda code: "".join(chr(ord(sign) + 0xFEE0) for sign in code),
    ],
)
def test_a_code_survives_being_retyped(retyped):
    assert set("01V") <= set("".join(RELEASED))
    assert [record_from_code(retyped(code)).meta.code for code in RELEASED] == list(RELEASED)


def test_every_slip_of_one_character_is_refused():
    code = CODE.replace("-", "")
    places = range(len(code))
    slips = {code[:at] + digit + code[at + 1 :] for at in places for digit in ["", *DIGITS]}
    slips |= {code[:at] + code[at + 1] + code[at] + code[at + 2 :] for at in places[:-1]}
    slips |= {code[:at] + code[at] + code[at:] for at in places}
    for slip in slips - {code}:
        with pytest.raises(BadInput, match="this code is mistyped"):
            record_from_code(slip)


@pytest.mark.parametrize(
    ("text", "message"),
    [("", "no share code"), ("A" * 5000, "no share code"), ("AB密CDEF", "not '密'")],
)
def test_what_is_no_code_is_refused(text, message):
    with pytest.raises(BadInput, match=message):
        record_from_code(text)


def test_a_game_that_no_code_would_give_has_none():
    seeded = record_from_json(typed())
    own_board = [{"name": "A", "board": "2011-1", "layout": {"rows": ROWS}}, {"name": "B"}]
    other_deal = typed(seed=6, deal=record_to_json(seeded)["deal"])
    assert code_of(seeded) is not None and code_of(replace(seeded, seed=None)) is None
    for data in (typed(seats=own_board), other_deal, typed(seed=10**200)):
        assert code_of(record_from_json(data)) is None


def test_a_seat_left_to_a_bot_is_shared_as_a_persons():
    record = game_of("burgundy", [None, None], {}, ["easy", "hard"], 1)
    shared = record_from_code(code_of(replace(record, meta=Meta(assisted=(1,)))))
    assert [seat.bot for seat in shared.seats] == ["easy", None]


def test_the_daily_deals():
    burgundy, santa_maria = (daily_game(get_game(game_id), DAY) for game_id in GAME_IDS)
    assert ([board.name for board in burgundy.setup.boards], santa_maria.setup.seats) == (
        ["solo-a"],
        1,
    )
    assert (burgundy.setup.options["target"], burgundy.meta.daily) == (50, DAY)
    assert (burgundy.seed, santa_maria.seed) == (
        796084951,
        222847212,
    )  # A released day's deal never changes.
    assert len({daily_game(burgundy.game, DAY + timedelta(days)).seed for days in range(60)}) == 60


EXPANSIONS = "extra-tiles,white-castles,inns,castle-link,border-posts,shields,trade-routes"


@pytest.mark.parametrize(
    "options",
    [
        *({"expansions": name} for name in EXPANSIONS.split(",")),
        *({"boards": way, "first_castle": "printed"} for way in ("same", "deal", "random")),
        {"expansions": "border-posts", "posts": "lines", "boards": "same", "without_board_8": True},
        {
            "expansions": EXPANSIONS.replace("castle-link,", ""),
            "edition": "special",
            "tie_break": "most-empty",
            "jettison": True,
            "posts": "chain",
            "route_order": "chosen",
            "boards": "deal",
            "board_groups": "11-18,19-22",
        },
    ],
)
def test_a_code_carries_expansions_and_drawn_boards(options):
    meant = game_of("burgundy", [None] * 4, options, [None, *["expert"] * 3], 10**15 - 1)
    found = record_from_code(code_of(meant))
    assert str(found.state()) == str(meant.state())
    for name in options.keys() - {"first_castle"}:
        assert found.setup.options[name] == meant.setup.options[name]


def test_naming_the_same_board_for_all_gives_the_code_that_it_always_had():
    plain, same = (
        game_of("burgundy", ["se-22"] * 2, {"boards": way}, [None] * 2, 5)
        for way in ("free", "same")
    )
    assert code_of(plain) == code_of(same) is not None


def test_corrected_route_tiles_have_no_code_rather_than_a_wrong_one():
    options = {"expansions": "trade-routes", "route_tiles": "4: 1 bank, 2 bank, 3 bank"}
    assert code_of(game_of("burgundy", [None] * 2, options, [None] * 2, 5)) is None
