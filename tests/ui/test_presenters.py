"""What must hold on every game's table, in positions from seeded random games."""

import pytest

from santa_maria_burgundy.core.registry import GAME_IDS, get_game
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.play.tree import Position
from santa_maria_burgundy.ui.base.geometry import TABLE_HEIGHT, TABLE_WIDTH, Rect
from santa_maria_burgundy.ui.model.frontend import get_frontend
from santa_maria_burgundy.ui.model.presenter import View
from tests.ui.driver import Manner, routes
from tests.ui.records import fresh, played_until, random_move

AREA = Rect(0, 0, TABLE_WIDTH, TABLE_HEIGHT)
TABLES = [(game, seats) for game in GAME_IDS for seats in get_game(game).seat_counts]
SIZES = [(1366, 768), (1920, 1080), (1280, 1024), (2560, 1080)]


def random_game(game, seats, seed):
    """A record, and the steps of a random game on it. The options go round with the seed."""
    options = {each.name: each.choices[seed % len(each.choices)] for each in get_game(game).options}
    record = fresh(*[None] * seats, game=game, seed=seed, options=options)
    position, rng = Position(record.state()), Rng(seed)
    while not position.state.over:
        position = position.after([random_move(position.state, rng)])
    return record, position.steps()


def presenters(record, steps, stride):
    """Every `stride`th position, the last one, and each that offers a new mix of moves."""
    seen = set()
    for index, step in enumerate(steps):
        state = step.after
        kinds = frozenset(move.kind for move in state.legal_moves())
        if index % stride == 0 or kinds not in seen:
            seen.add(kinds)
            focus = step.seat if state.over else state.mover
            recent = tuple(steps[max(index - 8, 0) : index + 1])
            view = View(record, state, AREA, focus, not state.over, recent)
            yield get_frontend(record.game.id).presenter(view), step


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_gestures_and_legal_moves_agree(game, seats):
    for presenter, _ in presenters(*random_game(game, seats, seed=seats), stride=4):
        legal = set(presenter.view.state.legal_moves())
        for manner in Manner:
            made = {route.gesture.moves[0] for route in routes(presenter.gestures, manner)}
            assert made == legal, manner
        for gesture in presenter.gestures.all:
            presenter.rehearse(gesture.moves)
            assert {gesture.source, gesture.target, gesture.tool} - {None} <= presenter.spots.keys()


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_everything_can_be_put_into_words(game, seats):
    frontend, rng = get_frontend(game), Rng(seats)
    record, steps = random_game(game, seats, seed=seats + 4)
    texts = {line.text for step in steps for line in frontend.narrate(step, list("ABCD"))}
    for presenter, step in presenters(record, steps, stride=25):
        state, gestures, keys = presenter.view.state, presenter.gestures, list(presenter.spots)
        assert presenter.pieces and (state.over or state.mover in presenter.turn_order())
        frontend.ceremony(presenter, step, steps[: steps.index(step) + 1])
        texts.add(frontend.progress(state))
        for tip in filter(None, map(presenter.tip, keys)):
            texts |= {tip.title, tip.rule}
        if state.over:
            continue
        texts.add(presenter.prompt()[0])
        texts |= {presenter.preview(gesture).note for gesture in gestures.all} - {""}
        tools = [None, *sorted(gestures.tools, key=repr)]
        for source in [key for key in keys if presenter.spots[key].grip] + gestures.sources:
            for target in (None, rng.choice(keys), rng.choice(gestures.all).target):
                turn = rng.choice(gestures.turns(source) or [0])
                texts.add(presenter.why_not(source, target, rng.choice(tools), turn))
    assert [text for text in texts if not text or "{" in text or "None" in text] == []


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_nothing_lies_outside_the_table_or_under_the_side_panel(launch, game, seats):
    whole = played_until(fresh(*[None] * seats, game=game), lambda state: state.over)
    user = launch(played_until(fresh(*[None] * seats, game=game), lambda s: s.reveals >= 2))
    for size in SIZES:
        user.window.resize(*size)
        user.window.restyle()
        user.wait_for_layout()
        assert user.window.size().toTuple() == size
        assert user.table.view.rect().contains(user.table.side.geometry())
        assert user.table.side.height() >= 100
        area = user.table.model.area
        for moves in range(len(whole.moves), -1, -(len(whole.moves) // 3)):
            state = whole.state(moves)
            view = View(whole, state, area, max(state.mover, 0), not state.over)
            presenter = get_frontend(game).presenter(view)
            for piece in presenter.pieces:
                assert piece.rect.w > 0 and piece.rect.h > 0, (size, piece)
                assert piece.rect.overlap(area) > 0.999, (size, piece)
                assert piece.rect.overlap(presenter.side_panel) < 0.001, (size, piece)
