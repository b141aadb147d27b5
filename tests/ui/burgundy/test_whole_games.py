"""From the home screen to the score sheet, by mouse."""

from itertools import count

from PySide6.QtTest import QTest

from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.storage.records import read_record
from santa_maria_burgundy.storage.saves import saved_paths, unfinished_games
from santa_maria_burgundy.ui.screens.score_sheet import ScoreSheet
from tests.ui.driver import Manner, wait_until
from tests.ui.looking import score_rows


def start_game(user, bots, seed):
    user.push(user.window.current.new_game_buttons["burgundy"])
    screen = user.window.current
    user.push(screen.counts.button(len(bots)))
    for card, bot in zip(screen.seats, bots, strict=False):
        card.kind.choose(bot)
    QTest.keyClicks(screen.seed, str(seed))
    user.push(screen.start)
    user.wait_for_layout()


def play_to_the_end(user, seed):
    rng = Rng(seed)
    user.settle()
    for number in count():
        manner = Manner.CLICK if number % 4 == 3 else Manner.DRAG
        before = user.moves
        kind = rng.choice(sorted({move.kind for move in user.state.legal_moves()}))
        routes = [each for each in user.routes(manner) if each.gesture.moves[0].kind == kind]
        route = rng.choice(routes)
        user.follow(route, manner)
        user.settle()
        if user.state.over:
            return
        if number % 10 == 0:
            after, position = user.moves, user.state.fingerprint()
            for _ in route.notations:
                user.undo()
            assert user.moves == before
            for _ in route.notations:
                user.redo()
            assert (user.moves, user.state.fingerprint()) == (after, position)


def check_the_result(user):
    wait_until(lambda: isinstance(user.window.current, ScoreSheet))
    (path,) = saved_paths()
    record = read_record(path)
    end = record.state()
    assert end.over and not unfinished_games()
    *reasons, total = score_rows(user.window.current.scores).values()
    assert [sum(column) for column in zip(*reasons, strict=True)] == total == end.scores()
    winner = record.seats[end.winners()[0]].name
    assert user.window.current.headline.text() == f"{winner} wins with {max(total)} points"
    return record


def test_two_people_at_one_screen(launch):
    user = launch()
    start_game(user, ["", ""], seed=11)
    play_to_the_end(user, seed=1)
    assert [seat.bot for seat in check_the_result(user).seats] == [None, None]


def test_a_person_against_a_bot_in_its_own_process(launch):
    user = launch()
    start_game(user, ["", "normal"], seed=12)
    process = user.table.controller.bots.process
    play_to_the_end(user, seed=2)
    assert process.is_alive() and not user.table.alert.isVisible()
    assert {seat.bot for seat in check_the_result(user).seats} == {None, "normal"}
    user.push(user.window.current.home)
    assert not process.is_alive()
