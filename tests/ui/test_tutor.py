"""The tutor, at a turn that hires two workers instead of placing a watchtower for 7 points."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from santa_maria_burgundy.burgundy.deal import BurgundyDeal, Roll
from santa_maria_burgundy.play.record import Meta
from santa_maria_burgundy.storage.settings import Settings
from tests.ai.burgundy.positions import turn
from tests.ui.driver import wait_until
from tests.ui.looking import lines
from tests.ui.records import arranged


@pytest.fixture
def at_the_table(launch):
    def open_table(tutor=True, mode="practice"):
        state = turn((3,), round=24, last=True, storage=["watchtower"])
        state.players[1].dice = ()
        deal = state.deal
        rolls = (*deal.rolls[:-1], Roll(1, ((3, 5), (1, 1))))
        state.deal = BurgundyDeal(deal.start_goods, deal.supplies, rolls)
        user = launch(replace(arranged(state), meta=Meta(mode=mode)))
        user.window.change_settings({"tutor": tutor})
        return user

    return open_table


def blunder(user):
    user.play("workers die 3")
    wait_until(user.messages, 60)
    assert user.moves == ["workers die 3"], "the turn has not ended"


def test_it_is_off_by_default_and_in_a_strict_game(at_the_table):
    for user in (at_the_table(Settings().tutor), at_the_table(mode="strict")):
        user.table.model.play([user.state.parse("workers die 3"), user.state.parse("end")])
        assert user.state.over and user.record.meta.assisted == ()


def test_think_again_takes_the_turn_back_and_a_good_turn_passes(at_the_table):
    user = at_the_table()
    blunder(user)
    assert "Blunder: this turn loses about 6.0 points" in user.reply("Think again")
    assert user.moves == [] and not user.table.hints.plans and user.record.meta.assisted == (0,)
    user.play("place watchtower at 11 die 3")
    wait_until(lambda: user.state.over, 60)
    assert not user.messages()


def test_show_me_ranks_the_turn_beside_the_best(at_the_table):
    user = at_the_table()
    blunder(user)
    user.reply("Show me")
    wait_until(lambda: user.table.hints.complete, 60)
    rows = lines(user.table.hints)
    assert user.moves == [] and "Watchtower" in rows[0] and "The better plan" in rows[0]
    assert any(row.startswith("6.0 points less") and "(Your plan)" in row for row in rows)


def test_play_on_ends_the_turn(at_the_table):
    user = at_the_table()
    blunder(user)
    user.reply("Play on")
    assert user.moves == ["workers die 3", "end"]


def test_undo_or_a_crash_during_the_check_leaves_the_game_playable(at_the_table):
    user = at_the_table()
    tutor = user.table.tutor
    for then in (user.table.undo.trigger, lambda: tutor.process.process.kill()):
        tutor.process.stop()
        user.play("workers die 3")
        wait_until(lambda: tutor.held)
        then()
        wait_until(lambda: not tutor.held)
    assert user.state.over and "could not judge" in user.table.trouble.text()


def test_a_confirmed_turn_is_judged_at_end_turn_and_is_not_confirmed_twice(at_the_table):
    user = at_the_table()
    user.window.change_settings({"confirm_turns": "always"})
    user.play("workers die 3")
    user.settle()
    assert not user.table.tutor.held and user.record.meta.assisted == ()
    user.key(Qt.Key.Key_E)
    wait_until(user.messages, 60)
    user.reply("Play on")
    assert user.moves == ["workers die 3", "end"]
