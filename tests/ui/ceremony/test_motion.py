"""Points, dice and summaries on the table, and how they are skipped and broken off."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from santa_maria_burgundy.play.tree import Position
from santa_maria_burgundy.santa_maria.events import BlueDieRolled
from santa_maria_burgundy.ui.base.sound import Sound
from santa_maria_burgundy.ui.games.burgundy.spots import DIE, HIRE
from santa_maria_burgundy.ui.kit.tricks import TUMBLE_MS
from santa_maria_burgundy.ui.model.frontend import get_frontend
from santa_maria_burgundy.ui.model.presenter import SCORE, View
from tests.burgundy.solo_positions import solo
from tests.santa_maria import positions
from tests.ui.ceremony.scenes import (
    LAST_MINE,
    before_the_last_mine,
    in_colony,
    last_die_of_phase_a,
    last_to_retire,
)
from tests.ui.driver import wait_until
from tests.ui.looking import is_tidy
from tests.ui.records import arranged, fresh, played_until
from tests.ui.test_presenters import AREA

SALE = "sell 5 die 5"


def shown_as(user, key):
    return [shown for shown in user.table.scene.table.shown if shown.piece.key == key][-1]


def looks_as_laid_out(shown):
    same = shown.item.pixmap().toImage() == shown.picture_of(shown.piece.look).toImage()
    return same and shown.item.isVisible() and shown.item.transform().isIdentity()


def to_the_card(studio):
    user = studio.open(last_die_of_phase_a())
    user.play(SALE)
    studio.run(user.table.director.card.isVisible)
    return user, user.table.director.card


def test_the_score_counts_up_as_the_points_land(studio):
    user = studio.open(before_the_last_mine())
    nought = shown_as(user, (SCORE, 0)).piece.look
    user.drag(*LAST_MINE)
    score, seen = shown_as(user, (SCORE, 0)), []
    assert score.item.pixmap().toImage() == score.picture_of(nought).toImage()
    studio.run(lambda: seen.append(score.item.pixmap().cacheKey()) or not user.table.director.busy)
    assert user.state.score(0) == 21 and len(set(seen)) > 10
    studio.run_out()
    assert looks_as_laid_out(score) and is_tidy(user)


def test_the_solo_counter_counts_up_too(studio):
    user = studio.open(arranged(solo(counter=7, hold=[5, 5])))
    user.play(SALE)
    (counting,) = (s for s in user.table.scene.table.shown if not looks_as_laid_out(s))
    assert "11" in str(counting.piece.look)


def test_a_click_skips_the_animation_and_still_lifts_the_piece(studio):
    user = studio.open(before_the_last_mine())
    user.drag(*LAST_MINE)
    moves = user.moves
    user.click((DIE, 0, 1))
    assert not user.table.director.busy and is_tidy(user)
    assert user.table.scene.hand.held == (DIE, 0, 1) and user.moves == moves


def test_space_skips_without_playing_what_the_mouse_rests_on(studio):
    user = studio.open(before_the_last_mine())
    user.drag(*LAST_MINE)
    user.hover((DIE, 0, 1))
    user.key(Qt.Key.Key_Space)
    assert not user.table.director.busy and user.table.scene.hand.held is None


def test_a_click_that_hurries_a_rival_does_not_act_in_the_turn_that_follows(studio):
    user = studio.open(last_die_of_phase_a())
    user.table.director.hosts = False
    user.play(SALE)
    user.press((DIE, 1, 0))
    wait_until(lambda: user.presenter.view.playable)
    user.hover((DIE, 0, 0))
    user.release()
    assert user.table.scene.hand.held is None


def test_the_summary_of_a_phase_holds_the_dice_until_it_is_dismissed(studio):
    user, card = to_the_card(studio)
    assert card.accessibleName() == "Phase A is over" == user.table.header.prompt.text()
    assert card.accessibleDescription().splitlines()[:4] == [
        "Ben: Mines paid 2 silver, This phase 4 and Total 4",
        "Ann: Mines paid 0, This phase 0 and Total 0",
        "Ann starts phase B.",
        "A finished region now earns 8 points extra.",
    ]
    die = shown_as(user, (DIE, 0, 0))
    assert not die.item.isVisible()
    user.click(HIRE)
    assert not card.isVisible() and user.table.view.hasFocus()
    assert user.table.header.prompt.text().startswith("Ann: ")
    studio.run(lambda: die.item.opacity() == 1)
    assert die.item.transform().isRotating() and not looks_as_laid_out(die)
    studio.run_out()
    assert looks_as_laid_out(die)


def test_a_bot_thinks_behind_the_card_and_moves_when_the_dice_lie_still(studio):
    record = played_until(fresh(), lambda state: state.round == 5)
    starter = record.state().mover
    user = studio.open(replace(record, moves=record.moves[:-1]))
    table = user.table
    if table.game.awaits_person:
        user.play(record.moves[-1])
    studio.run(table.director.card.isVisible)
    table.model.hand_over(starter, "random")
    assert table.autoplay.bots.thinking
    wait_until(lambda: not table.autoplay.bots.thinking)
    studio.run(lambda: studio.now > 5000)
    assert table.director.card.isVisible() and len(user.moves) == len(record.moves)
    user.key(Qt.Key.Key_Space)
    dismissed = studio.now
    studio.run(lambda: len(user.moves) > len(record.moves))
    assert studio.now - dismissed >= TUMBLE_MS


@pytest.mark.parametrize("by_key", [False, True])
def test_what_dismisses_the_card_does_nothing_else(studio, by_key):
    user, card = to_the_card(studio)
    moves = user.moves
    user.key(Qt.Key.Key_Return) if by_key else user.click((DIE, 0, 0))
    assert not card.isVisible() and user.table.scene.hand.held is None and user.moves == moves


def test_the_card_follows_the_language_and_the_size_and_leaves_with_an_undo(studio):
    user, card = to_the_card(studio)
    user.window.change_settings({"language": "zh-Hant"})
    user.window.resize(1600, 900)
    wait_until(lambda: card.size() == user.table.view.size() and card.width() == 1600)
    assert card.accessibleName() == "A階段結束"
    heard = studio.sounds
    user.undo()
    studio.run_out()
    assert not card.isVisible() and not user.table.director.busy and studio.sounds == heard
    assert is_tidy(user) and all(shown.item.isVisible() for shown in user.table.scene.table.shown)


def test_without_animation_nothing_waits(studio):
    user = studio.open(last_die_of_phase_a(), animation=0)
    user.play(SALE)
    user.settle()
    assert user.state.round == 5 and is_tidy(user) and not user.table.director.card.isVisible()


def test_the_score_sheet_waits_for_the_last_summary_and_the_end(studio):
    whole = played_until(fresh(), lambda state: state.over)
    user = studio.open(replace(whole, moves=whole.moves[:-1]))
    table = user.table
    if table.game.awaits_person:
        user.play(whole.moves[-1])
    studio.run(table.director.card.isVisible)
    assert table.director.card.accessibleName() == "Phase E is over"
    user.key(Qt.Key.Key_Space)
    QApplication.processEvents()
    assert user.window.current is table
    studio.run(lambda: user.window.current is not table)
    assert studio.sounds.count(Sound.END) == 1


def test_going_on_to_the_score_sheet_ends_the_ceremony(studio):
    whole = played_until(fresh(), lambda state: state.over)
    user = studio.open(replace(whole, moves=whole.moves[:-1]))
    if user.table.game.awaits_person:
        user.play(whole.moves[-1])
    studio.run(user.table.director.card.isVisible)
    user.push(user.table.header.leave)
    sheet = user.window.current
    studio.run_out()
    assert sheet is not user.table and user.window.current is sheet
    assert user.table.director.card.isHidden() and not user.table.director.busy


def test_a_replay_shows_no_card(studio):
    user = studio.open(fresh())
    user.window.reopen(played_until(fresh(), lambda state: state.over))
    table = user.table
    table.model.go_to(next(each for each in table.game.end.line() if each.state.round == 5).parent)
    table.model.redo(as_a_move=True)
    table.scene.animator.finish_all()
    assert (
        table.game.state.round == 5 and table.director.card.isHidden() and not table.director.busy
    )


def closing_of_the_year(record, hidden=()):
    position = Position(record.state())
    while position.state.year == 1:
        legal = position.state.legal_moves()
        wanted = (move for move in legal if move.kind in ("retire", "skip", "end"))
        position = position.after([next(wanted, legal[0])])
    frontend = get_frontend("santa-maria")
    view = View(
        record, position.state, AREA, 1 % position.state.seats, False, (), frozenset(hidden)
    )
    return frontend.ceremony(frontend.presenter(view), position.step, position.steps())


def spoken(summary):
    return [[figure.spoken for figure in row] for row in summary.rows.values()]


def test_the_summary_of_a_year_has_the_awards_and_every_die_is_rolled_after_it():
    ceremony = closing_of_the_year(last_to_retire(space=3))
    assert spoken(ceremony.summary) == [["3", "4", "4", "4"], ["0", "0", "0", "0"]]
    assert ceremony.summary.notes == ("Ann starts year 2.",)
    assert not ceremony.rolls and len({roll.key for roll in ceremony.sequel.rolls}) == 2 * (3 + 1)


def test_hidden_scores_stay_hidden():
    ceremony = closing_of_the_year(last_to_retire(space=3, hide_scores=True), hidden=[0])
    assert spoken(ceremony.summary)[0][2:] == ["?", "?"]
    assert not (ceremony.flourishes or ceremony.counts or ceremony.cues)


@pytest.mark.parametrize(("space", "award", "missed"), [(1, "0", True), (2, "4", False)])
def test_a_missed_solo_tree_is_named(space, award, missed):
    summary = closing_of_the_year(last_to_retire(seats=1, space=space)).summary
    assert spoken(summary)[0][1] == award
    assert any("tree on space 2" in note for note in summary.notes) == missed


@pytest.mark.parametrize("focus", [0, 1])
def test_a_blue_die_can_be_unlocked_in_retirement(focus):
    state = in_colony("")
    positions.dock(state.players[0], 0, 0, 8, 0)
    position, frontend, rolls = Position(state), get_frontend("santa-maria"), []
    while position.state.mover == 0:
        legal = position.state.legal_moves()
        position = position.after([next((m for m in legal if m.kind == "retire"), legal[0])])
        if positions.of_type(position.step.events, BlueDieRolled):
            table = frontend.presenter(
                View(arranged(state, "santa-maria"), position.state, AREA, focus, False)
            )
            rolls.append(frontend.ceremony(table, position.step, position.steps()).rolls)
            assert all(roll.key in table.spots for roll in rolls[-1])
    assert rolls and (focus or len(rolls[0]) == 1)
