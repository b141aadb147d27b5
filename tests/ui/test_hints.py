"""The Hint button."""

import multiprocessing
import re

import pytest

from santa_maria_burgundy.ai.hints import within_limits
from santa_maria_burgundy.ai.search import Plan
from santa_maria_burgundy.coach.candidates import Candidate
from santa_maria_burgundy.coach.contrast import Line
from santa_maria_burgundy.core.registry import GAME_IDS
from santa_maria_burgundy.play.game import GameInProgress
from santa_maria_burgundy.storage.records import read_record
from santa_maria_burgundy.storage.saves import save_path
from santa_maria_burgundy.ui.new_records import attempt
from tests.storage.solo.files import AGAINST_A_BOT, challenge
from tests.ui.driver import wait_until
from tests.ui.looking import badges, lines
from tests.ui.records import fresh, last_turn_but_one, played_until


def at_a_main_decision(game, **kinds):
    def reached(state):
        return len(state.legal_moves()) > 8 and state.automatic() is None

    return played_until(fresh(game=game, **kinds), reached)


def ask(user):
    user.push(user.table.hint_button)
    wait_until(lambda: user.table.hints.plans)
    user.table.hints.pause()  # The first look will do.
    return user.table.hints.plans


def drawn(user):
    return [shown.piece for shown in user.table.scene.advice.shown]


def begun_by(user, plan):
    fitting = [r for r in user.routes() if r.gesture.moves == plan.moves[: len(r.gesture.moves)]]
    return min(fitting, key=lambda route: len(route.gesture.moves))


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_hint_is_drawn_listed_and_marks_the_seat(launch, game):
    user = launch(at_a_main_decision(game))
    moves, seat = user.moves, user.state.mover
    plans = ask(user)
    assert user.moves == moves
    assert read_record(save_path(user.record)).meta.assisted == (seat,)
    assert user.table.hint_panel.list.isVisible()
    assert 1 in [number for number, _ in badges(user.table.scene.advice)]
    verdicts = [text.splitlines()[0] for text in lines(user.table.hints)]
    loss = plans[0].value - plans[-1].value
    assert verdicts[0].startswith("Best · wins ") and len(verdicts) == len(plans) > 1
    assert verdicts[-1].startswith(f"About {loss:.1f} points less")

    best = drawn(user)
    user.push_row(user.table.hint_panel.list, len(plans) - 1)
    assert drawn(user) and drawn(user) != best


def test_burgundy_alone_counts_a_plans_loss_in_spaces(launch):
    user = launch(fresh(None))
    first, second = user.state.legal_moves()[:2]
    worse = Candidate((second,), 32.5, loss=0.5, error=0.1, win_chance=0.4, line=Line())
    user.table.hints.show_plans([Candidate((first,), 33.0), worse])
    assert lines(user.table.hints)[1].startswith("0.5 ± 0.1 spaces less · wins 40%")


def limited(folder, **limits):
    moves = ["start at 18"] * 2
    return attempt(
        challenge(folder, game="burgundy", seats=AGAINST_A_BOT, moves=moves, limits=limits)
    )


def test_a_hint_leaves_out_plans_that_break_a_limit(tmp_path):
    record = limited(tmp_path, take=0)
    plans = [Plan((move,), 0.0) for move in record.state().legal_moves()]
    allowed = [plan for plan in plans if plan.moves[0].kind != "take"]
    assert within_limits(GameInProgress(record), plans) == allowed != plans
    assert within_limits(GameInProgress(limited(tmp_path, take=1)), plans) == plans


def test_a_hint_that_cannot_keep_to_the_limits_says_so(launch, tmp_path):
    user = launch(limited(tmp_path, take=0, workers=0, sell=0))
    ask(user)
    assert all(words.startswith("This breaks a limit") for words in lines(user.table.hints))


def test_a_hint_stays_while_followed_and_goes_when_left(launch):
    user = launch(at_a_main_decision("burgundy"))
    plans = ask(user)
    user.follow(begun_by(user, plans[0]))
    user.settle()
    assert drawn(user) and user.table.hint_panel.list.isVisible()
    user.undo()
    advised = {plan.moves[0] for plan in plans}
    user.follow(next(route for route in user.routes() if route.gesture.moves[0] not in advised))
    assert not drawn(user)
    assert user.table.side.log.isVisible()


def test_moving_on_abandons_a_hint_that_has_not_come(launch):
    others = set(multiprocessing.active_children())
    user = launch(at_a_main_decision("burgundy"))
    user.table.hint.trigger()
    user.table.undo.trigger()
    assert not user.table.hints.process.thinking and not user.table.hints.plans
    user.window.close()
    assert set(multiprocessing.active_children()) <= others


def test_a_failed_hint_is_reported_and_can_be_asked_again(launch):
    user = launch(at_a_main_decision("burgundy"))
    user.table.hint.trigger()
    user.table.hints.process.process.kill()
    wait_until(user.table.alert.isVisible)
    assert user.record.meta.assisted == ()
    assert ask(user)


def test_a_strict_game_has_no_hints(launch):
    user = launch(at_a_main_decision("burgundy", mode="strict"))
    assert not user.table.hint_button.isVisible()
    user.table.hint.trigger()
    assert not user.table.hints.process.thinking


def test_a_hint_is_refined_and_gives_reasons_for_the_chosen_plan(launch):
    user = launch(last_turn_but_one())
    hints = user.table.hints
    user.push(user.table.hint_button)
    wait_until(lambda: hints.complete, 120)
    assert all(plan.line is not None for plan in hints.plans) and hints.plans[-1].loss > 0
    assert "The better plan" not in lines(hints)[-1]
    user.push_row(user.table.hint_panel.list, len(hints.plans) - 1)
    assert re.search("[Tt]he better plan|[Tt]his plan", lines(hints)[-1])
