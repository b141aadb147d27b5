"""The score sheet's count, and checking its figures by mouse and by keyboard."""

from contextlib import ExitStack
from dataclasses import replace

import pytest
from PySide6.QtCore import QAbstractAnimation, Qt

from santa_maria_burgundy.ui.base.pieces import PIECE
from santa_maria_burgundy.ui.base.sound import Sound, heard_through
from tests.play.keen import keen_game
from tests.ui.access.tour import settle
from tests.ui.driver import wait_until
from tests.ui.looking import score_rows
from tests.ui.records import fresh, played_until
from tests.ui.test_table import sheet_of

TIP = Qt.ItemDataRole.ToolTipRole


@pytest.fixture
def listening():
    with ExitStack() as stack:
        yield stack


def just_ended(launch, record, animation=1.0):
    user = launch(record.with_moves(record.moves[:-1]), animation)
    if not user.table.game.finished:
        user.table.model.play_now(record.moves[-1:])
    if animation:
        user.push(user.table.header.leave)
    sheet = sheet_of(user)
    return user, sheet


def reopened(launch, record):
    user = launch(animation=1.0)
    user.window.reopen(record)
    settle(user)
    return user, user.window.current


def point(user, view, row, column=0):
    centre = view.visualRect(view.model().index(row, column)).center()
    user.hover(view.viewport().mapTo(user.window, centre))


def listed(sheet):
    return sheet.account.list.parts.items


def lit(sheet):
    return {piece.key for piece in sheet.account.board_pieces() if piece.level == PIECE}


def test_the_count_adds_one_category_at_a_time_and_names_the_winner_last(launch, listening):
    _, sheet = just_ended(launch, keen_game("santa-maria"))
    count, (*rows, total) = sheet.count, sheet.scores.rows
    seen, heard = {}, []
    wait_until(lambda: count.clock.state() == QAbstractAnimation.State.Running)
    count.clock.pause()
    count.clock.setCurrentTime(0)
    listening.enter_context(heard_through(lambda sound, rise, _: heard.append((sound, rise))))
    for time in range(0, count.clock.duration(), 100):
        count.clock.setCurrentTime(time)
        assert sheet.headline.text() == "Final scoring"
        assert all(count.figure(later, 0) is None for later in range(count.row + 1, len(rows)))
        seen[count.row] = count.figure(len(rows), 0)
    assert list(seen.values()) == [
        sum(r.points[0] for r in rows[: n + 1]) for n in range(len(rows))
    ]
    count.clock.resume()
    wait_until(lambda: not count.running)
    assert sheet.headline.text().endswith(f"wins with {max(total.points)} points")
    assert heard == [*((Sound.NOTE, n) for n in range(1, len(rows))), (Sound.BIG_POINTS, 0)]


@pytest.mark.parametrize("by_key", [False, True])
def test_a_click_or_a_key_only_skips_the_count_which_is_not_repeated(launch, by_key):
    user, sheet = just_ended(launch, keen_game())
    assert sheet.count.running
    user.key(Qt.Key.Key_Return) if by_key else user.push(sheet.rematch)
    assert user.window.current is sheet and "wins" in sheet.headline.text()
    user.key(Qt.Key.Key_Return) if by_key else user.push(sheet.table)
    user.push(user.table.header.leave)
    assert not sheet_of(user).count.running


def test_the_medal_waits_for_the_count(launch):
    user, sheet = just_ended(launch, keen_game(seats=1))
    assert not sheet.medal.isVisible() and not sheet.beside.isVisible()
    user.key(Qt.Key.Key_Space)
    assert sheet.medal.isVisible() and sheet.beside.isVisible()


def test_nothing_is_counted_without_animation_or_from_history(launch):
    for _, sheet in (just_ended(launch, keen_game(), 0.0), reopened(launch, keen_game())):
        assert not sheet.count.running and "wins" in sheet.headline.text()


@pytest.mark.parametrize(("game", "seats"), [("burgundy", 1), ("burgundy", 2), ("santa-maria", 2)])
def test_pointing_at_any_figure_lists_its_parts_and_lights_them(launch, game, seats):
    user, sheet = reopened(launch, keen_game(game, seats))
    ever_lit = set()
    for number, row in enumerate(sheet.scores.rows):
        for seat in range(seats):
            point(user, sheet.figures, number, seat + 1)
            assert sheet.account.seat == seat
            assert sum(item.points for item in listed(sheet)) == row.points[seat]
            assert row.total or lit(sheet) == {p for item in listed(sheet) for p in item.lit}
            ever_lit |= lit(sheet)
    assert ever_lit and sheet.scores.rows[-1].points == keen_game(game, seats).state().scores()


def test_a_click_holds_a_figure_and_one_part_is_lit_alone(launch):
    user, sheet = reopened(launch, keen_game())
    point(user, sheet.figures, 0, 1)
    user.click(user.pointer)
    regions = listed(sheet)
    point(user, sheet.figures, 1, 2)
    point(user, sheet.account.list, 1)
    assert listed(sheet) == regions and lit(sheet) == regions[1].lit != regions[0].lit
    point(user, sheet.figures, 1, 2)
    assert sheet.account.seat == 1


def test_the_keys_walk_the_figures_and_their_parts(launch):
    user, sheet = reopened(launch, keen_game())
    while not sheet.figures.hasFocus():
        user.key(Qt.Key.Key_Tab)
    for key in [Qt.Key.Key_Up] * 12 + [Qt.Key.Key_Left] * 3 + [Qt.Key.Key_Right]:
        user.key(key)
    regions = listed(sheet)
    assert sheet.account.seat == 1
    assert sum(item.points for item in regions) == keen_game().state().breakdown(1)["regions"]
    told = sheet.figures.currentIndex().data(Qt.ItemDataRole.AccessibleDescriptionRole)
    assert told.count("Finished in phase") == len(regions)
    user.key(Qt.Key.Key_Tab)
    assert lit(sheet) == regions[0].lit
    user.key(Qt.Key.Key_End)
    assert lit(sheet) == regions[-1].lit != regions[0].lit


@pytest.mark.parametrize(("game", "share"), [("burgundy", 0), ("santa-maria", 0.7)])
def test_a_conceded_game_is_accounted_for_as_it_stands(launch, game, share):
    record = keen_game(game).with_moves(
        keen_game(game).moves[: int(len(keen_game(game).moves) * share)]
    )
    user, sheet = reopened(launch, replace(record, meta=replace(record.meta, resigned=(0,))))
    ended = [record.state().conceded_score(seat) for seat in (0, 1)]
    assert score_rows(sheet.scores)["Total"] == ended
    for number, row in enumerate(sheet.scores.rows):
        point(user, sheet.figures, number, 2)
        assert sum(item.points for item in listed(sheet)) == row.points[1]


def test_the_live_scores_list_the_parts_in_a_tool_tip_unless_they_are_secret(launch):
    record = fresh(game="santa-maria", options={"hide_scores": True})
    user = launch(played_until(record, lambda s: s.year == 2 and s.automatic() is None))
    scores, own = user.table.scores, user.state.mover
    coins = [row.name for row in scores.rows].index("Coins")
    assert "÷ 3" in scores.index(coins, 1 + own).data(TIP)
    assert not any(scores.index(n, 2 - own).data(TIP) for n in range(scores.rowCount()))
