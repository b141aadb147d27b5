"""Reaches the Solo screen, and plays games good enough for a medal, by mouse."""

from itertools import count

from santa_maria_burgundy.ai.bot import ask
from santa_maria_burgundy.ai.levels import make_bot
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.ui.features.table.score_sheet import ScoreSheet
from tests.ui.driver import wait_until


def open_solo(user, game):
    user.push(user.window.current.solo)
    user.push(user.window.current.tabs[game])
    wait_until(lambda: not user.window.current.profile_results.unread)
    return user.window.current


def begin(user, button):
    user.push(button)
    user.wait_for_layout()
    user.settle()


def last_screen(user):
    wait_until(lambda: isinstance(user.window.current, ScoreSheet))
    return user.window.current


def play_decisions(user, decisions):
    for move in decisions:
        user.play(move)
        user.settle()
    return last_screen(user)


def play_anyhow(user, avoiding=""):
    rng = Rng(1)
    while not user.state.over:
        routes = [
            route
            for route in user.routes()
            if all(move.kind != avoiding for move in route.gesture.moves)
        ]
        kind = rng.choice(sorted({route.gesture.moves[0].kind for route in routes}))
        user.follow(rng.choice([each for each in routes if each.gesture.moves[0].kind == kind]))
        user.settle()
    return last_screen(user)


def first_good_game(opening_of, least, find_decisions):
    """The first seed on which at least that score is found, with the decisions and the score."""
    for seed in count():
        assert seed < 20, "no game is good enough"
        end, decisions = find_decisions(opening_of(seed).state())
        if end.score(0) >= least:
            return seed, decisions, end.score(0)
    raise AssertionError


def _after(state, move):
    """With the steps that the table then plays by itself."""
    state = state.clone()
    while move is not None:
        state.advance(move)
        move = None if state.over else state.automatic()
    return state


def santa_maria_decisions(state):
    bot, rng, plan, decisions = make_bot("santa-maria", "normal"), Rng(0), [], []
    while not state.over:
        automatic = state.automatic()
        if automatic is None and not (plan and plan[0] in state.legal_moves()):
            plan = ask(bot, state, rng)
        move = automatic or plan[0]
        decisions += [move] * (automatic is None)
        plan = plan[1:] if plan[:1] == [move] else []
        state.advance(move)
    return state, decisions


def burgundy_decisions(state, width=6):
    """A beam search that sees the whole deal: it needs no bot, and only has to fill spaces."""

    def promise(line):
        held = line[0].holdings(0)
        dice = 50 - 2 * held["rounds"] + len(held["dice"]) + len(line[0].pending)
        stock = 4.8 * len(held["storage"]) + 1.2 * min(held["workers"], 6) + 1.5 * held["silver"]
        return 10 * line[0].score(0) + stock + 4 * dice + held["counter"] / 9 - held["target"]

    beam, ended = [(state, [])], []
    while beam:
        lines = {}
        for position, moves in beam:
            for move in position.legal_moves():
                after = _after(position, move)
                lines.setdefault(after.fingerprint(), (after, [*moves, move]))
        ended += [line for line in lines.values() if line[0].over]
        beam = sorted((line for line in lines.values() if not line[0].over), key=promise)[-width:]
    return max(ended, key=lambda line: line[0].score(0))
