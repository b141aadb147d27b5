"""With every expansion on, all can be played and put into words, and the table stays readable."""

from itertools import combinations

import pytest

from santa_maria_burgundy.burgundy import pending
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.play.tree import Position
from santa_maria_burgundy.ui.base.geometry import Point
from santa_maria_burgundy.ui.base.i18n import use_language
from santa_maria_burgundy.ui.base.painting import label_width
from santa_maria_burgundy.ui.base.pieces import Label
from santa_maria_burgundy.ui.games.burgundy import spots
from santa_maria_burgundy.ui.model.presenter import RIVAL
from tests.burgundy.positions import EDITIONS
from tests.ui.burgundy.expansion_tables import EVERYTHING, THOROUGH, crowded, dealt
from tests.ui.burgundy.test_layout import (
    AREAS,
    SMALLEST,
    may_overlap,
    table,
    text_sizes,
    touch,
    words_in,
)
from tests.ui.driver import Manner, routes
from tests.ui.records import fresh, random_move
from tests.ui.test_presenters import presenters

pytestmark = pytest.mark.usefixtures("app")

GAMES = [
    (EDITIONS[seed % 3], 2 + (seed + seed // 3) % 3, seed) for seed in range(27 if THOROUGH else 3)
]


def random_game(edition, seats, seed):
    options = {
        "expansions": EVERYTHING,
        "edition": edition,
        "boards": "deal",
        "route_order": "chosen",
    }
    record = fresh(*[None] * seats, seed=seed, options=options)
    position, rng = Position(record.state()), Rng(seed)
    while not position.state.over:
        position = position.after([random_move(position.state, rng)])
    return record, position.steps()


def texts_of(presenter, rng):
    gestures, keys = presenter.gestures, list(presenter.spots)
    for tip in filter(None, map(presenter.tip, keys)):
        yield from (tip.title, tip.rule)
    if presenter.view.state.over:
        return
    yield from presenter.prompt()
    yield from filter(None, (presenter.preview(gesture).note for gesture in gestures.all))
    for source in [key for key in keys if presenter.spots[key].grip] + gestures.sources:
        for target in (None, rng.choice(keys), rng.choice(gestures.all).target):
            yield presenter.why_not(source, target, rng.choice([None, *sorted(gestures.tools)]), 0)


@pytest.mark.parametrize(("edition", "seats", "seed"), GAMES)
def test_every_legal_move_has_a_gesture_and_everything_its_words(edition, seats, seed):
    rng, texts, decisions = Rng(seed), set(), set()
    for presenter, step in presenters(*random_game(edition, seats, seed), 2 if THOROUGH else 999):
        legal = set(step.after.legal_moves())
        for manner in Manner:
            assert {route.gesture.moves[0] for route in routes(presenter.gestures, manner)} == legal
        for gesture in presenter.gestures.all:
            assert {gesture.source, gesture.target, gesture.tool} - {None} <= presenter.spots.keys()
        assert all(piece.rect.overlap(SMALLEST) > 0.999 for piece in presenter.pieces)
        if THOROUGH or step.after.owed not in decisions:
            decisions.add(step.after.owed)
            texts.update(texts_of(presenter, rng))
    assert {pending.CHOOSE_BOARD, pending.ARRANGE_ROUTE, pending.TRIBUTE} <= decisions
    assert [text for text in texts if not text or "{" in text or "None" in text] == []


def lies_on(one, other):
    """A shield on its castle, a borrowed tile on its sign, and a post in a notch of the duchy."""
    holders = {spots.SHIELD: spots.CELL, spots.BORROWED: spots.MENTOR, spots.POST: spots.CELL}
    return holders.get(one[0]) == other[0] or holders.get(other[0]) == one[0]


def assert_spots_lie_apart(presenter, area):
    for piece in presenter.pieces:
        assert piece.rect.overlap(area) > 0.999, piece
        assert piece.rect.overlap(presenter.side_panel) < 0.001, piece
    assert presenter.side_panel.h >= 150
    found = ((key[2:] if key[0] == RIVAL else key, spot) for key, spot in presenter.spots.items())
    clashes = [
        (one, other)
        for (one, a), (other, b) in combinations([each for each in found if each[0]], 2)
        if a.rect.overlap(b.rect) and not may_overlap(one, other) and not lies_on(one, other)
        if touch(a, b) or touch(b, a)
    ]
    assert clashes == [], area


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_crowded_table_has_room_for_everything(seats):
    for area in AREAS:
        assert_spots_lie_apart(table(crowded(seats), area), area)


@pytest.mark.parametrize("language", ["en", "zh-Hant"])
def test_no_text_is_cut_short_or_under_11_pixels(language):
    use_language(language)
    try:
        for seats, owed in ((4, ()), (4, (pending.TRIBUTE,)), (3, ()), (2, (pending.CRANE_COPY,))):
            state = crowded(seats)
            state.pending = owed
            pieces = table(state).pieces
            assert min(text_sizes(pieces)) >= 11
            labels = [piece for piece in pieces if isinstance(piece.look, Label)]
            assert [p.look for p in labels if label_width(p.look) > p.rect.w + 1] == []
    finally:
        use_language("en")


@pytest.mark.parametrize("expansion", EVERYTHING.split(","))
def test_each_expansion_alone_fits_the_table(expansion):
    for seats in (2, 3, 4):
        presenter = table(fresh(*[None] * seats, options={"expansions": expansion}).state())
        assert min(text_sizes(presenter.pieces)) >= 11
        assert_spots_lie_apart(presenter, SMALLEST)


def test_four_players_keep_large_pieces_and_see_what_rivals_hold():
    presenter = table(crowded(4))
    least = {
        spots.SUPPLY: 48,
        spots.CELL: 66,
        spots.OFFERED_SHIELD: 40,
        spots.SHIELD: 44,
        spots.STORED: 36,
    }
    for key, spot in presenter.spots.items():
        is_inn = key[0] == spots.CELL and spot.token and spot.token[0].name == "inn"
        assert is_inn or spot.rect.w >= least.get(key[0], 0) * (
            0.94 if key[0] == spots.CELL else 1
        ), key
    for seat, shield in ((1, 13), (2, 18), (3, 14)):
        assert words_in(presenter, presenter.seat_spot(spots.SHIELD, seat, shield).rect) == [
            str(shield)
        ]
        assert presenter.tip((RIVAL, seat, spots.ROUTE, seat, 4)).worth == "This is the next space."
    assert "It borrows from Ben." in presenter.tip((spots.SHIELD, 0, 6)).worth


def test_a_raised_region_shows_what_it_would_score():
    # Five spaces with an inn and shield 17 score as seven, and phase A adds 10.
    presenter = table(dealt("inns,shields", shields=[17], placed={25: "inn"}))
    note = presenter.spots[spots.CELL, 0, 36].rect
    (look,) = [
        piece.look
        for piece in presenter.pieces
        if isinstance(piece.look, Label) and note.holds(Point(piece.rect.cx, piece.rect.cy))
    ]
    assert [part for part in look.parts if isinstance(part, str)] == ["1/5", "38"]
    assert "scores as a region of 7 spaces" in presenter.tip((spots.CELL, 0, 36)).worth


@pytest.mark.parametrize(("rule", "worth"), [("lines", "0 of 3"), ("chain", "0 of 2")])
def test_a_post_says_how_far_the_next_connection_is(rule, worth):
    placed = {4: "cow2", 5: "cow3", 6: "castle"}
    presenter = table(dealt("border-posts", edition="2019", options={"posts": rule}, placed=placed))
    assert presenter.tip((spots.POST, 0, 0)).worth == (
        f"Connections: {worth}. The next needs 2 spaces, and scores 10 points in this phase."
    )
