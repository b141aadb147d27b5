"""What must hold on every game's table, in positions from seeded random games."""

from itertools import islice

import pytest

from santa_maria_burgundy.core.registry import GAME_IDS, get_game
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.ui.control.timeline import Timeline, take_step
from santa_maria_burgundy.ui.frontend import get_frontend
from santa_maria_burgundy.ui.kit.geometry import TABLE_HEIGHT, TABLE_WIDTH, Rect
from santa_maria_burgundy.ui.kit.presenter import View
from tests.ui.driver import Manner, routes
from tests.ui.records import fresh, played_until, random_move

AREA = Rect(0, 0, TABLE_WIDTH, TABLE_HEIGHT)
TABLES = [(game, seats) for game in GAME_IDS for seats in get_game(game).seat_counts]
SIZES = [(1366, 768), (1920, 1080), (1280, 1024), (2560, 1080)]


def presenters(game, seats, seed):
    """Each position of a random game, with the step that led to it. Options go round by seed."""
    options = {each.name: each.choices[seed % len(each.choices)] for each in get_game(game).options}
    record = fresh(*[None] * seats, game=game, seed=seed, options=options)
    timeline, rng = Timeline(record.state()), Rng(seed)
    while not timeline.state.over:
        step = take_step(timeline.state, random_move(timeline.state, rng))
        timeline.steps.append(step)
        state = step.after
        focus = step.seat if state.over else state.mover
        view = View(record, state, AREA, focus, not state.over, timeline.since_last_move_of(focus))
        yield get_frontend(game).presenter(view), step


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_gestures_and_legal_moves_agree(game, seats):
    for presenter, _ in presenters(game, seats, seed=seats):
        legal = set(presenter.view.state.legal_moves())
        for manner in Manner:
            made = {route.gesture.moves[0] for route in routes(presenter.gestures, manner)}
            assert made == legal, manner
        for gesture in presenter.gestures.all:
            presenter.rehearse(gesture.moves)
            assert {gesture.source, gesture.target, gesture.tool} - {None} <= set(presenter.spots)


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_every_position_can_be_put_into_words(game, seats):
    frontend, rng = get_frontend(game), Rng(seats)
    for presenter, step in presenters(game, seats, seed=seats + 4):
        state, gestures = presenter.view.state, presenter.gestures
        texts = [line.text for line in frontend.narrate(step, list("ABCD"))]
        texts.append(frontend.progress(state))
        assert presenter.pieces and sorted(presenter.turn_order()) == list(range(seats))
        presenter.flourishes(step)
        keys = list(presenter.spots)
        for tip in filter(None, (presenter.tip(rng.choice(keys)) for _ in range(25))):
            texts += [tip.title, tip.rule]
        if not state.over:
            texts.append(presenter.prompt()[0])
            for _ in range(10):
                presenter.preview(rng.choice(gestures.all))
            liftable = [key for key in keys if presenter.spots[key].grip] + gestures.sources
            tools = [None, *sorted(gestures.tools, key=repr)]
            for source in liftable:
                target, turn = rng.choice([None, *keys]), rng.choice(gestures.turns(source) or [0])
                texts.append(presenter.why_not(source, target, rng.choice(tools), turn))
        assert all(text and "{" not in text and "None" not in text for text in texts), texts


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
        area = user.table.view.area
        for moves in islice(range(len(whole.moves), -1, -len(whole.moves) // 5), 6):
            state = whole.state(moves)
            view = View(whole, state, area, max(state.mover, 0), not state.over)
            presenter = get_frontend(game).presenter(view)
            for piece in presenter.pieces:
                assert piece.rect.w > 0 and piece.rect.h > 0, (size, piece)
                assert piece.rect.overlap(area) > 0.999, (size, piece)
                assert piece.rect.overlap(presenter.side_panel) < 0.001, (size, piece)
