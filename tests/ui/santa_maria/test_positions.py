"""What must hold at every decision of seeded games in which scholars and gold abound."""

from collections import defaultdict

import pytest

from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.play.tree import take_step
from santa_maria_burgundy.santa_maria import goods, spaces
from santa_maria_burgundy.santa_maria.component_file import parse_components
from tests.ui.driver import routes
from tests.ui.records import NAMES, random_move
from tests.ui.santa_maria.tables import FRONTEND, extreme_table, plain_game, presenter_of

GAMES = {
    "solo": (1, {"pieces": None}),
    "extreme": (1, {"pieces": parse_components(extreme_table()), "blue_dice": "shared"}),
    "advanced": (2, {"setup": "advanced", "pieces": None}),
    "shared": (4, {"blue_dice": "shared", "setup": "choose"}),
}
_REFUSALS_EVERY = 60


def eager_move(state, rng):
    """Mostly puts off retiring, skipping and selling."""
    for _ in range(4):
        move = random_move(state, rng)
        if move.kind not in ("retire", "skip", "sell", "buy", "shift"):
            break
    return move


def check_gestures(table):
    state = table.view.state
    reached = {route.gesture.moves for route in routes(table.gestures)}
    assert {played[0] for played in reached if len(played) == 1} == set(state.legal_moves())
    by_plan, keys = defaultdict(set), set()
    for gesture in table.gestures.all:
        by_plan[gesture.moves[:-1]].add(gesture.moves[-1])
        keys |= {gesture.source, gesture.target, gesture.tool}
    for plan, enabled in by_plan.items():
        assert enabled <= set(table.rehearse(plan)[0].legal_moves())
    assert keys - {None} <= table.spots.keys()


def words_of(table, rng):
    yield from table.prompt()
    for tip in filter(None, map(table.tip, table.spots)):
        yield from (tip.title, tip.rule)
    by_kind = {}
    for gesture in table.gestures.all:
        by_kind.setdefault((gesture.moves[-1].kind, gesture.fallback), []).append(gesture)
    for gestures in by_kind.values():
        for gesture in rng.shuffled(gestures)[:2]:
            yield table.preview(gesture).note or "no note"


def refusals_of(table):
    """One liftable piece of each sort, dropped on every spot and on none."""
    liftable = [key for key, spot in table.spots.items() if spot.grip] + table.gestures.sources
    for source in {key[0]: key for key in liftable}.values():
        turn = table.resting_turn(source)
        allowed = table.gestures.targets(source, None, turn)
        for target in (None, *table.spots):
            if target not in allowed:
                yield table.why_not(source, target, None, turn)


@pytest.mark.parametrize("name", GAMES)
def test_every_decision_can_be_played_and_explained(name):
    seats, options = GAMES[name]
    record, rng = plain_game(seats, seed=seats, **options), Rng(seats)
    state, seen = record.state(), []
    for player in state.players:
        player.monks = sum(1 << scholar for scholar in rng.shuffled(list(spaces.SCHOLARS))[:6])
        player.stock += goods.one(goods.GOLD)
    while not state.over:
        texts = []
        if state.automatic() is None:
            table = presenter_of(state, record)
            check_gestures(table)
            texts += words_of(table, rng)
            if state.owed not in seen or len(seen) % _REFUSALS_EVERY == 0:
                texts += refusals_of(table)
            seen.append(state.owed)
        step = take_step(state, state.automatic() or eager_move(state, rng))
        texts += [line.text for line in FRONTEND.narrate(step, list(NAMES))]
        state = step.after
        for text in texts:
            assert text and not any(flaw in text for flaw in ("{", "None", " .", "<")), text
    assert len(set(seen)) >= 3
