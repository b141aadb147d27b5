"""The expansions' moves by gesture. The board is drawn in `tests.burgundy.positions`."""

import pytest

from santa_maria_burgundy.burgundy.tiles import CHURCH
from santa_maria_burgundy.ui.base.pieces import Sprite
from santa_maria_burgundy.ui.games.burgundy import spots
from santa_maria_burgundy.ui.games.burgundy.spots import (
    CELL,
    DIE,
    OFFERED_SHIELD,
    SHIELD,
    STORED,
    SUPPLY,
)
from santa_maria_burgundy.ui.kit.advice import plan_steps
from santa_maria_burgundy.ui.kit.cards import ANSWER
from santa_maria_burgundy.ui.model.frontend import get_frontend
from tests.burgundy.expansions.positions import END_OF_A, give_shields
from tests.burgundy.positions import LAST_ROUND
from tests.ui.burgundy.expansion_tables import PHASE_ENDS, THOROUGH, dealt
from tests.ui.burgundy.test_layout import table
from tests.ui.driver import Manner, wait_until
from tests.ui.looking import tags_on
from tests.ui.records import arranged, fresh

INNS = {"edition": "2019", "depots": {"black": "inn inn k7 cow4 bank bank"}, "silver": 2}
CASTLES = {"placed": {6: "castle", 1: "castle"}, "offer": {4: [9, 2]}, "workers": 2}


def tribute(*shields, round=END_OF_A, **owned):
    return dealt("shields", PHASE_ENDS, round=round, shields=shields, **CASTLES | owned)


def with_castle_pile():
    state = dealt("castle-link")
    state.castle_pile = 2
    state.award(state.players[0], "sales", 7)
    return state


def selling_on_route():
    """Route tile 3 begins with grain for any tile, and cloth."""
    state = dealt("trade-routes", hold=[4, 4], workers=1)
    state.players[0].route = (3, 1, 2, 4, 5)
    return state


def set_up():
    options = {"expansions": "trade-routes", "route_order": "chosen", "boards": "deal"}
    return fresh(*[None] * 4, options=options).state()


KINDS = {
    "buy workers": lambda: (dealt("extra-tiles", knows=[28], silver=1), "hire"),
    "crane": lambda: (
        dealt("extra-tiles", storage="crane"),
        "place crane at 11 die 3",
        "copy church",
        "take mine depot 5",
    ),
    "white castle": lambda: (
        dealt("white-castles", "place white-castle at 11 die 3", storage="white-castle", workers=1),
        "take ship depot 4",
    ),
    "inn": lambda: (dealt("inns", **INNS), "buy inn depot black", "place inn at 19 die 5"),
    "recover": lambda: (with_castle_pile(), "recover castle"),
    "set die and shield": lambda: (
        dealt("shields", shields=[16], **CASTLES),
        "set die 3 to 4",
        "shield 9 depot 4",
    ),
    "follow and replace": lambda: (
        dealt("shields", seats=3, shields=[6], **CASTLES),
        "follow 2",
        "shield 2 depot 4 replace 6",
    ),
    "shield by castle": lambda: (
        dealt("shields", "place castle at 2 die 3", shields=[11], storage="castle", **CASTLES),
        "shield 2 depot 4",
    ),
    "gather": lambda: (
        dealt("shields", "place ship at 19 die 5", "load 1", shields=[5], storage="ship"),
        "gather 6",
    ),
    "tribute": lambda: (
        tribute(3, 4, 9, silver=1, storage="bank ship mine k1"),
        "drop 4",
        "discard k1",
        "pay workers 1",
    ),
    "claims": lambda: (
        tribute(14, 15, silver=2),
        "claim bank depot black at 11",
        "claim mine depot 5 at 24",
        "pay",
    ),
    "route reward": lambda: (selling_on_route(), "sell 4 die 3", "take pig3 depot 6"),
}


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_move_in_every_manner(launch, kind):
    state, *moves = KINDS[kind]()
    user = launch(arranged(state), confirm_turns="always")
    for manner in Manner if THOROUGH else (Manner.DRAG, Manner.KEYS):
        for move in moves:
            user.play(move, manner=manner)
        assert user.moves == moves
        while user.moves:
            user.undo()


def test_a_route_is_arranged_and_a_face_chosen(launch):
    state = set_up()
    first, second, third = state.holdings(0)["route_tiles_in_hand"]
    face = state.holdings(0)["sheet"][1]
    user = launch(arranged(state))
    assert get_frontend("burgundy").progress(state) == "Set-up"
    user.drag((spots.ROUTE_TILE, third), (spots.ROUTE_GAP, 0, 0))
    user.play(f"route {first}", manner=Manner.KEYS)
    wait_until(lambda: len(user.moves) == 3)
    user.play(f"board {face}", manner=Manner.KEYS)
    user.undo()
    user.click((spots.FACE, face))
    owned = user.state.holdings(0)
    assert (owned["route_tiles"], owned["board"]) == ([third, first, second], face)
    assert spots.OFFER not in user.presenter.spots


def test_a_shield_shows_its_cost_and_says_why_it_is_out_of_reach(launch):
    user = launch(arranged(dealt("shields", **CASTLES | {"offer": {4: [9], 1: [2]}})))
    user.lift((OFFERED_SHIELD, 9))
    user.carry((CELL, 0, 6))
    assert tags_on(user, (CELL, 0, 6)) == {"common/die-3 common/die-5 −2 burgundy/worker"}
    assert user.note == "Spends both dice and 2 workers. Kept to the end, it scores 8 points."
    user.carry(spots.HOLD)
    user.release()
    assert user.note.startswith("A shield goes on one of your castles")
    user.drag((OFFERED_SHIELD, 2), (CELL, 0, 6))
    assert user.note == "Too few workers to turn both dice: 4 needed, 2 at hand."
    user.drag((DIE, 0, 0), (OFFERED_SHIELD, 9))
    assert user.note.startswith("That takes both dice.")
    assert user.moves == []


def test_between_phases_the_table_goes_to_each_who_must_decide(launch):
    state = dealt("shields", round=END_OF_A, shields=[14], silver=1)
    give_shields(state, 1, 9)
    state.players[1].silver = 1
    state.players[0].dice = ()
    state.apply("end")
    state.players[1].dice = ()
    user = launch(arranged(state), confirm_turns="always")
    user.click(spots.END)
    assert user.presenter.view.focus == 0 and "numbered depot" in user.presenter.prompt()[0]
    user.click(spots.SKIP)
    assert "shield’s power" in user.table.scene.hand.question.text
    user.click((ANSWER, 0))
    for seat in (0, 1):
        assert (user.presenter.view.focus, user.state.round) == (seat, END_OF_A)
        user.click(spots.PAY)
    assert (user.moves, user.state.round) == (["end", "skip", "pay", "pay"], END_OF_A + 1)


def test_the_prompt_tells_a_routes_reward_from_a_buildings_effect(launch):
    state = dealt("trade-routes", hold=[2], dice=(2, 3), storage="carpenter")
    state.players[0].route = (1, 2, 3, 4, 5)  # It begins with goods 2, for a carpenter's effect.
    user = launch(arranged(state))
    user.play("sell 2 die 2")
    assert user.presenter.prompt()[0] == "you may take a building, as your trade route’s reward"
    user.play("take bank depot 1")
    user.play("place carpenter at 11 die 3")
    assert user.presenter.prompt()[0] == "your workshop may take a building"


def preview_of(state, *moves):
    presenter = table(state)
    fitting = (g for g in presenter.gestures.all if [str(m) for m in g.moves] == list(moves))
    return presenter.preview(next(fitting))


def named(phrase):
    return " ".join(part if isinstance(part, str) else part.name for part in phrase)


def test_a_white_castle_pays_workers_from_the_white_die():
    state, move = KINDS["white castle"]()
    assert named(preview_of(state, move).cost) == "common/die-white-5 −1 burgundy/worker"
    refusal = table(state).why_not((SUPPLY, 2, 0), spots.STORAGE, None, 0)
    assert refusal == "Too few workers to turn the 5: 3 needed, 1 at hand."


def test_a_sale_shows_the_spaces_it_covers_and_their_rewards():
    preview = preview_of(selling_on_route(), "sell 4 die 3")
    assert named(preview.gain).endswith("burgundy/reward-any-tile")
    looks = [mark.look.name for mark in preview.marks if isinstance(mark.look, Sprite)]
    assert looks == ["burgundy/goods-4", "common/check", "burgundy/goods-4", "common/cross"]


def test_a_preview_leaves_out_what_others_gain_and_what_the_end_brings():
    state = dealt("shields")
    give_shields(state, 1, 2)
    assert named(preview_of(state, "workers die 3").gain) == "+2 burgundy/worker"
    assert preview_of(tribute(9, round=LAST_ROUND, silver=3), "pay").note == "Spends 1 silver."


@pytest.mark.parametrize(("round", "silver", "warns"), [(4, 2, True), (4, 3, False), (3, 2, False)])
def test_a_purchase_warns_of_a_tribute_that_is_about_to_fall_due(round, silver, warns):
    state = dealt("shields", shields=[9], round=round, silver=silver)
    assert ("too little for the tribute" in preview_of(state, "buy k7 depot black").note) == warns


def test_a_die_that_was_set_shows_its_new_number():
    state = dealt("shields", "set die 5 to 1", shields=[16])
    assert [table(state).spots[DIE, 0, n].look.name for n in (0, 1)] == [
        "common/die-3",
        "common/die-1",
    ]
    state.apply("workers die 3")
    assert spots.rolled_dice(state, 0) == [(3, False), (1, True)]


def test_a_tribute_that_cannot_be_paid_has_no_button():
    presenter = table(tribute(9, 12, silver=1))
    assert spots.PAY not in presenter.spots and "give one up" in presenter.prompt()[0]
    assert presenter.tip(spots.TRIBUTE).worth == "Silver still missing: 1."


@pytest.mark.parametrize(
    ("kind", "targets"),
    [
        ("crane", [(CELL, 0, 11), (spots.COPY, CHURCH), spots.STORAGE]),
        ("set die and shield", [(SHIELD, 0, 16), (CELL, 0, 6)]),
        ("tribute", [spots.GIVE_UP, (STORED, 0, 3), spots.PAY]),
        ("claims", [(CELL, 0, 11), (CELL, 0, 24), spots.PAY]),
    ],
)
def test_a_plan_has_a_numbered_step_for_each_gesture(kind, targets):
    state, *moves = KINDS[kind]()
    steps = plan_steps(table(state), [state.parse(move) for move in moves])
    assert [step.gesture.target for step in steps] == targets
