"""What is possible and impossible in a Burgundy position with expansions."""

import pytest

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.play.positions.composer import (
    composer_of,
    nearest_turn_start,
    position_of,
)
from santa_maria_burgundy.storage.records import record_from_json, record_to_json
from tests.play.test_positions import changed
from tests.ui.records import fresh, with_moves

BASE = "extra-tiles,white-castles,inns,border-posts,shields,trade-routes"
NO_SHIELDS = {"shields": [[None]] * 6}


def typed(changes, start=18, **options):
    """Phase E begins, on board 2011-1 or se-11, with nothing but the first castles placed."""
    record = fresh(options={"expansions": BASE, "edition": "2019"} | options)
    if start is not None:
        record = with_moves(record, *[f"start at {start}"] * 2)
    data = record_to_json(position_of(nearest_turn_start(record)))
    del data["deal"]
    for path, value in ({"phase": "E"} | changes).items():
        changed(data, path, value)
    return data


LINKED = {"expansions": "castle-link", "start": 6}
DEALT = {"boards": "deal", "start": None}


@pytest.mark.parametrize(
    ("changes", "options", "cause"),
    [
        ({"seats.0.storage": ["crane"]}, {"expansions": "inns"}, "'crane' is none of"),
        ({"castle_pile": 1}, {}, "a game with these options has no 'castle_pile'"),
        ({"seats.1.follows": 0}, {"expansions": "inns"}, "has no 'follows'"),
        ({"seats.1.duchy.12": "k27"}, {}, "knowledge 27 comes before all with as many ships"),
        ({"phase": "A", "seats.0.storage": ["inn"]}, {}, "one inn arrives each phase"),
        ({"seats.0.duchy.19": "inn", "seats.0.duchy.20": "inn"}, {}, "inn stands twice in one"),
        ({"seats.0.border_bonus": "large"}, {}, "the first two who join all posts"),
        (NO_SHIELDS | {"seats.0.shields": [1, 2]}, {}, "each shield needs a castle of its own"),
        ({"shields": [[n] for n in range(1, 7)], "seats.0.shields": [7]}, {}, "hold more shields"),
        ({"shields": [[3], [3], *[[None]] * 4]}, {}, "shield 3 is there more often than the box"),
        (NO_SHIELDS | {"seats.0.follows": 1}, {}, "only the holder of shield 6"),
        (NO_SHIELDS | {"seats.0.shields": [6], "seats.0.follows": 0}, {}, "not its holder"),
        (NO_SHIELDS | {"seats.1.shields": [18], "seats.0.duchy.0": "cow2"}, {}, "is not joined"),
        ({"seats.0.route_tiles": [1, 1, 2, 3, 4]}, {}, "route tile 1 is there more often"),
        ({"seats.0.route_tiles": [1]}, {}, "route_tiles: it lists 1, but needs 5"),
        ({"seats.0.sold": [2]}, {}, "the sold goods cover the route"),
        ({"seats.0.points": {"shields": 4}}, {}, "'shields' is none of"),
        ({"seats.0.duchy.11": "ship", "seats.0.duchy.17": "bank"}, LINKED, "bank has no link"),
        ({"phase": "A", "castle_pile": 1}, LINKED, "more castles than the earlier phases"),
        ({"seats.0.points": {"castle-pile": -5}}, LINKED, "must be at least 0, not -5"),
        ({"seats.0.sheet": "2/7", "seats.0.board": "2011-1"}, DEALT, "is none of 2019-2, 2011-7"),
        ({"seats.0.board": None}, DEALT, "'board' is missing"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(changes, options, cause):
    with pytest.raises(BadInput) as refusal:
        record_from_json(typed(changes, **options))
    assert cause in str(refusal.value)


def state_with(changes, **options):
    return record_from_json(typed(changes, **options)).state()


def test_shields_4_and_18_lift_their_rules():
    changes = {"seats.0.shields": [4], "seats.0.storage": ["ship"] * 5, "seats.1.shields": [18]}
    changes |= {"seats.1.duchy.0": "cow2", "seats.1.storage": ["ship"], "seats.1.workers": 9}
    state = state_with(NO_SHIELDS | changes | {"to_move": 1})
    assert len(state.holdings(0)["storage"]) == 5
    assert any(str(move).startswith("place ship at 21") for move in state.legal_moves())


def test_the_named_players_knowledge_works_at_once():
    changes = {"seats.0.shields": [6], "seats.0.follows": 1, "seats.1.duchy.12": "k14"}
    state = state_with(NO_SHIELDS | changes | {"seats.0.dice": [1, 1], "seats.0.workers": 0})
    state.apply("workers die 1")
    assert state.holdings(0)["workers"] == 4


def test_two_inns_may_share_a_region_in_2011():
    state = state_with({"seats.0.duchy.19": "inn", "seats.0.duchy.20": "inn"}, edition="2011")
    assert state.holdings(0)["duchy"].count("inn") == 2


def test_a_castle_that_was_paid_for_counts_below_zero():
    points = {"regions": 12, "castle-pile": -5}
    state = state_with({"seats.0.points": points, "castle_pile": 2}, **LINKED)
    assert (state.score(0), state.table()["castle_pile"]) == (7, 2)


def test_what_follows_from_an_edit_is_kept_in_step():
    composer = composer_of(record_from_json(typed({})))
    draft = composer.captured()
    own = draft.seats[1]
    own.sold = [5, 2]
    for cell in (9, 10, 11, 12, 13, 14, 25, 31, 35):  # A chain that joins all three posts.
        own.duchy[cell] = "inn"
    own.duchy[12] = "k27"
    composer.tidy(draft)
    assert (own.route_goods, own.border_bonus, draft.next_turn_order) == ([5, 2], "large", [1, 0])


def test_a_base_games_position_has_none_of_the_added_keys():
    position = typed({}, expansions=())["position"]
    assert not {"shields", "inn_pile", "board", "follows"} & {*position, *position["seats"][0]}
