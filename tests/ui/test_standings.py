"""What the table says of who leads, and of the medals that a game can earn."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from santa_maria_burgundy.burgundy.scoring import KNOWLEDGE, SILVER, UNSOLD_GOODS, WORKERS
from santa_maria_burgundy.core.registry import GAME_IDS
from santa_maria_burgundy.ui.base.geometry import Point
from santa_maria_burgundy.ui.base.medal_art import medal_sprite
from santa_maria_burgundy.ui.base.pieces import Label, Sprite
from santa_maria_burgundy.ui.features.table.confetti import Confetti
from santa_maria_burgundy.ui.games.burgundy.spots import DIE, STORAGE
from santa_maria_burgundy.ui.model.presenter import RIVAL, SCORE
from santa_maria_burgundy.ui.parts.goal_bars import GoalBars
from tests.burgundy.positions import equip
from tests.play.keen import keen_game
from tests.ui.access.tour import under_way
from tests.ui.burgundy.test_gestures import dealt
from tests.ui.driver import wait_until
from tests.ui.looking import lines
from tests.ui.records import arranged, fresh, played_until
from tests.ui.test_final_count import just_ended, reopened

CROWN = Sprite("common/crown")


def with_silver(*amounts):
    """Each silver is a point at the end, and nothing else tells the seats apart."""
    state = dealt()
    for player, silver in zip(state.players, amounts, strict=True):
        equip(player, silver=silver, workers=0, hold=[])
    return arranged(state)


def shown(user, look):
    return [piece.rect for piece in user.presenter.pieces if piece.look == look]


def recorded(record):
    return replace(record, meta=replace(record.meta, recorded=True))


def test_the_seat_that_would_have_most_points_wears_a_crown(launch):
    user = launch(with_silver(1, 4))
    (crown,) = shown(user, CROWN)
    assert user.presenter.spots[RIVAL, 1].rect.holds(Point(crown.cx, crown.cy))
    assert user.presenter.tip((SCORE, 1)).title == "Ben, in the lead"
    assert not shown(launch(with_silver(2, 2)), CROWN)


def test_no_crown_gives_hidden_scores_away(launch):
    hidden = fresh(None, "random", game="santa-maria", options={"hide_scores": True})
    user = launch()
    user.window.show_record(
        played_until(hidden, lambda state: state.projected_score(0) > state.projected_score(1))
    )
    assert not shown(user, CROWN)


def test_the_points_under_a_board_include_those_of_the_end(launch):
    user = launch(with_silver(1, 4))
    user.key(Qt.Key.Key_2)
    looks = [each.piece.look for each in user.table.boards.pieces.shown]
    words = [look.parts[0] for look in looks if isinstance(look, Label)]
    assert words[:4] == ["Silver left", "4", "If it ended now", "4"]


def test_esc_takes_a_refusal_away(launch):
    user = launch(with_silver(1, 4))
    advice = user.note
    user.drag((DIE, 0, 0), STORAGE)
    wait_until(lambda: user.note != advice)
    user.key(Qt.Key.Key_Escape)
    assert user.note == advice


@pytest.mark.parametrize("game", GAME_IDS)
def test_only_a_game_that_can_earn_a_medal_shows_one(launch, game):
    record = under_way(None, game=game, moves=2)
    assert shown(launch(record), medal_sprite("gold"))
    assert not shown(launch(recorded(record)), medal_sprite("gold"))


def test_the_sheet_of_a_recorded_game_has_no_progress_towards_medals(launch):
    record = played_until(fresh(None, game="santa-maria"), lambda state: state.over)
    assert reopened(launch, record)[1].findChildren(GoalBars)
    assert not reopened(launch, recorded(record))[1].findChildren(GoalBars)


@pytest.mark.parametrize("bot_wins", [False, True])
def test_confetti_is_for_people(launch, bot_wins):
    record = keen_game("santa-maria")
    bot = record.state().ranking()[0 if bot_wins else 1]
    seats = list(record.seats)
    seats[bot] = replace(seats[bot], bot="random")
    _, sheet = just_ended(launch, replace(record, seats=tuple(seats)))
    assert sheet.count.running
    sheet.count.skip()
    assert bool(sheet.findChildren(Confetti)) != bot_wins


def test_the_plates_keep_the_result_for_the_final_count(launch):
    whole = played_until(fresh(), lambda state: state.over)
    state, user = whole.state(), launch(whole.with_moves(whole.moves[:-1]), animation=1.0)
    if not user.table.game.finished:
        user.table.model.play_now(whole.moves[-1:])

    def on_plate():
        return int(user.presenter.seat_spot(SCORE, 0).look.parts[0])

    at_the_end = (KNOWLEDGE, UNSOLD_GOODS, SILVER, WORKERS)
    to_count = sum(state.breakdown(0)[reason] for reason in at_the_end)
    assert to_count and on_plate() == state.score(0) - to_count and not shown(user, CROWN)
    in_play = lines(user.table.log)
    user.push(user.table.header.leave)
    assert on_plate() == state.score(0) and shown(user, CROWN)
    told = lines(user.table.log)
    assert in_play == told[: len(in_play)] and "inal scoring" in told[len(in_play)]
