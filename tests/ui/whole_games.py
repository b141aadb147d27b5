"""Plays either game from the home screen to the score sheet, by mouse."""

from itertools import count

from PySide6.QtTest import QTest

from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.storage.records import read_record
from santa_maria_burgundy.storage.saves import finished_dir, unfinished_games
from santa_maria_burgundy.ui.features.table.score_sheet import ScoreSheet
from tests.ui.driver import Manner, wait_until
from tests.ui.looking import score_rows


def start_game(user, game, bots, seed, **options):
    user.push(user.window.current.new_game_buttons[game])
    screen = user.window.current
    user.push(screen.counts.button(len(bots)))
    for card, bot in zip(screen.seats, bots, strict=False):
        card.kind.choose(bot)
    for name, value in options.items():
        screen.options[name].choose(value)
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
    (path,) = finished_dir().iterdir()
    record = read_record(path)
    end = record.state()
    assert end.over and not unfinished_games()
    *reasons, total = score_rows(user.window.current.scores).values()
    assert [sum(column) for column in zip(*reasons, strict=True)] == total == end.scores()
    islands = record.game.id == "burgundy" and end.seats == 1
    headline = f"{max(total)} {'spaces' if islands else 'points'}: not enough to win"
    if end.winners():
        feat = "fills the whole board" if islands else f"wins with {max(total)} points"
        headline = f"{record.seats[end.winners()[0]].name} {feat}"
    assert user.window.current.headline.text() == headline
    return record
