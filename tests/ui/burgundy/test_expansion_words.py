"""The expansions in the log, the ceremonies, the tracker and the reference."""

import inspect

import pytest

from santa_maria_burgundy.burgundy.expansions import events
from santa_maria_burgundy.burgundy.game import GAME
from santa_maria_burgundy.burgundy.tiles import ADDED_TILES
from santa_maria_burgundy.play.counting.parts import scored_parts
from santa_maria_burgundy.play.tree import steps_of
from santa_maria_burgundy.ui.base.i18n import use_language
from santa_maria_burgundy.ui.base.pieces import ARROW
from santa_maria_burgundy.ui.games.burgundy import art
from santa_maria_burgundy.ui.games.burgundy.expansions import looks
from santa_maria_burgundy.ui.model.frontend import get_frontend, run_together
from santa_maria_burgundy.ui.model.presenter import View
from tests.burgundy.expansions.positions import END_OF_A, fill, give_shields, placement, position
from tests.burgundy.positions import LAST_ROUND, equip, pass_turn
from tests.play.test_expansion_counting import GAMES, line_of
from tests.ui.records import NAMES, fresh
from tests.ui.test_chinese import english_in
from tests.ui.test_presenters import AREA

FRONTEND = get_frontend("burgundy")


def narrated(steps):
    return [line for step in steps for line in FRONTEND.narrate(step, list(NAMES))]


def shown(step, focus=0):
    record = fresh(*[None] * step.after.seats)
    return FRONTEND.presenter(View(record, step.after, AREA, focus, False))


def at_the_phases_end(round=END_OF_A, **owned):
    """Ben is about to end the last turn."""
    state = position("shields", round=round, **owned)
    pass_turn(state)
    state.players[1].dice = ()
    return state


def a_shield_for_both_dice():
    state = position("shields", dice=(2, 5), workers=3, shields=(8,), offer={4: [16]})
    return (
        state,
        ["shield 16 depot 4 replace 8"],
        [
            "Ann swaps Rich seams (shield 8) for Fortune (shield 16) from depot 4 "
            "with a 2, a 5 and 3 workers."
        ],
    )


def a_rivals_worker():
    state = position("shields,extra-tiles", knows=(28,), silver=1)
    give_shields(state, 1, 2)
    return (
        state,
        ["hire"],
        ["Ann buys workers with 1 silver: 2 workers.", "Ben’s Retinue brings 1 worker."],
    )


def a_white_castle():
    state = position("white-castles", white=5, workers=2, storage="white-castle")
    return (
        state,
        ["place white-castle at 25 die 3", "take ship depot 1"],
        [
            "Ann places White castle on a 3 with a 3.",
            "Ann takes Ship from depot 1 with the white 5 and 2 workers.",
        ],
    )


def a_crane():
    state = position("extra-tiles", storage="crane")
    return (
        state,
        ["place crane at 25 die 3", "copy bank"],
        [
            "Ann places Crane on a 3 with a 3.",
            "Ann has the crane copy Bank: 2 silver.",
        ],
    )


def a_raised_marker():
    state = position("extra-tiles")
    state.track_order = (1, 0)
    return (
        state,
        [placement(state, "k27", 12)],
        [
            "Ann places Precedence (#27) on a 1 with a 1.",
            "Ann’s marker goes on top of its stack.",
        ],
    )


def a_castle_from_the_pile():
    state = position("castle-link")
    state.castle_pile = 1
    state.award(state.players[0], "regions", 6)
    return (
        state,
        ["recover castle"],
        ["Ann takes Castle from the castle pile with a 3, a 5 and 5 points."],
    )


def a_sale_on_the_route():
    state = position("trade-routes", hold=[3, 3])
    state.players[0].route = (2,)
    return (
        state,
        ["sell 3 die 3"],
        [
            "Ann sells 2 cloth with a 3: 1 silver and 4 points.",
            "Route space 1 is wasted.",
            "Route space 2 gives: 2 silver.",
        ],
    )


def the_whole_border():
    state = position("border-posts")
    fill(state, 4, 5, 6, 7, 9, 16, 23, 29, 34, 14, 20, 26, 31, 35)
    return (
        state,
        [placement(state, "watchtower", 8)],
        [
            "Ann places Watchtower on a 4 with a 4, "
            "completing border connection 3 and the whole border: 14 points."
        ],
    )


def powers_in_a_turn():
    owned = {"shields": (5, 6, 16), "placed": {1: "castle", 6: "castle"}, "storage": "ship"}
    state = position("shields", depot_goods={1: [2], 3: [4], 6: [4]}, **owned)
    return (
        state,
        ["follow 1", "set die 3 to 2", "place ship at 17 die 2", "load 1", "gather 4"],
        [
            "Ann uses Apprentice to borrow Ben’s knowledge.",
            "Ann uses Fortune to turn a 3 into a 2.",
            "Ann places Ship on a 2 with a 2.",
            "Ann sails to depot 1: 1 cheese.",
            "Ann uses Monopoly to load from all depots: 2 grain.",
        ],
    )


def the_last_tribute():
    owned = {"shields": (14, 15), "silver": 1, "placed": {6: "castle", 24: "mine"}}
    state = at_the_phases_end(LAST_ROUND, depots={"black": ""}, **owned)
    return (
        state,
        ["end", "claim watchtower depot 6 at 25", "drop 15", "pay"],
        [
            "Ann uses First refusal to place Watchtower from depot 6 on a 3: 4 points.",
            "Ann’s Smuggler finds no tile that fits.",
            "Ann gives up Smuggler (shield 15).",
            "Ann pays the tribute for First refusal with 1 silver.",
            "Ann’s mines pay 1 silver.",
            "Final scoring",
            "Ann",
            "Silver left +1",
            "Shields +4",
        ],
    )


SCENES = [
    a_shield_for_both_dice,
    a_rivals_worker,
    a_white_castle,
    a_crane,
    a_raised_marker,
    a_castle_from_the_pile,
    a_sale_on_the_route,
    the_whole_border,
    powers_in_a_turn,
    the_last_tribute,
]


@pytest.mark.parametrize("scene", SCENES)
def test_what_the_log_says_and_lights(scene):
    state, moves, expected = scene()
    steps = steps_of(state, moves)
    assert [line.text for line in narrated(steps)] == expected
    assert {line.seat for line in narrated(steps) if line.text != "Final scoring"} == {0}
    for step in steps:
        places = {key for line in narrated([step]) for key in line.places if key[1:2] != (1,)}
        assert places <= shown(step).spots.keys()


def test_the_tribute_is_drawn_beside_the_shield_that_it_keeps():
    state, moves, _ = the_last_tribute()
    paid = narrated(steps_of(state, moves))[3]
    assert paid.deals == (("−1", art.SILVER, ARROW, looks.shield_sprite(14)),)


def test_a_routes_amount_is_drawn_like_any_other_gain():
    state, moves, _ = a_sale_on_the_route()
    (deal,) = narrated(steps_of(state, moves))[-1].deals
    assert deal[-3:] == (ARROW, "+2", art.SILVER)


@pytest.mark.usefixtures("launch")
def test_chinese_sentences_of_one_entry_have_no_space_between_them():
    use_language("zh-Hant")
    state, moves, _ = a_sale_on_the_route()
    entry = run_together(narrated(steps_of(state, moves)))
    assert entry.count("。") == 3 and "。 " not in entry


def test_the_gist_of_a_move_names_the_rival():
    state, moves, _ = powers_in_a_turn()
    (step,) = steps_of(state, moves[:1])
    assert FRONTEND.gist(step, ["Ann", "Ben"]) == ["uses Apprentice to borrow Ben’s knowledge"]


def test_a_phases_summary_has_the_tribute_and_the_shields_given_up():
    state = at_the_phases_end(
        shields=(3, 8, 9), silver=1, workers=1, placed={24: "mine", 6: "castle", 1: "castle"}
    )
    equip(state.players[1], dice=())
    steps = steps_of(state, ["end", "drop 9", "pay workers 1"])
    summary = FRONTEND.ceremony(shown(steps[-1]), steps[-1], steps).summary
    assert summary.columns[:2] == ("Tribute", "Mines paid")
    assert [figure.spoken for figure in summary.rows[0][:2]] == [
        "1 silver and 1 worker",
        "2 silver",
    ]
    assert summary.notes[0] == "Ann gave up Fair price."


@pytest.mark.usefixtures("launch")  # Which returns to English.
def test_every_event_is_told_and_staged_in_chinese():
    use_language("zh-Hant")
    games = [line_of(seats, options)[-1] for seats, options in GAMES]
    histories = [end.steps() for end in games] + [steps_of(*scene()[:2]) for scene in SCENES]
    kinds = {
        kind
        for _, kind in inspect.getmembers(events, inspect.isclass)
        if kind.__module__ == events.__name__
    }
    texts, staged = [], set()
    for steps in histories:
        texts += [(line.text, line.opening, line.deals) for line in narrated(steps)]
        for index, step in enumerate(steps, 1):
            if new := kinds & set(map(type, step.events)) - staged:
                staged |= new
                assert narrated([step])
                for focus in (0, 1):
                    act = FRONTEND.ceremony(shown(step, focus), step, steps[:index])
                    texts += [act.flourishes, act.summary]
    assert staged == kinds
    counting = FRONTEND.counting()
    for (seats, options), end in zip(GAMES, games, strict=True):
        parts = scored_parts("burgundy", end, 0)
        texts += [str(counting.item(part, end.state, 0)) for part in parts]
        texts += [counting.rule(reason, end.state) for reason in end.state.breakdown(0)]
        texts.append(FRONTEND.tracked(shown(end.step).view, AREA))
        texts.append(FRONTEND.reference(GAME.setup([None] * seats, options)))
    assert english_in(texts) == []


def test_the_reference_puts_the_expansions_in_play_first_and_has_every_piece():
    corrected = "4: 1 bank, 2 bank, 3 bank"
    setup = GAME.setup(
        [None, None], {"expansions": "trade-routes,shields", "route_tiles": corrected}
    )
    topics = {topic.title: topic for topic in FRONTEND.reference(setup)}
    assert list(topics)[:4] == ["The game in brief", "Shields", "Trade routes", "Your turn"]
    assert list(topics)[-5:] == [
        "Extra tiles",
        "White castles",
        "Inns",
        "Castle link",
        "Border posts",
    ]
    pictures = {entry.picture for topic in topics.values() for entry in topic.entries}
    assert {looks.shield_sprite(number) for number in range(1, 19)} <= pictures
    assert {art.tile_sprite(tile, position("").edition) for tile in ADDED_TILES} <= pictures
    routes = [entry.title for entry in topics["Trade routes"].entries[-12:]]
    assert routes[2:5] == [
        "Route tile 3",
        "Route tile 4, as you corrected it",
        "Route tile 5, our own design",
    ]
