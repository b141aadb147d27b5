"""How fast the screens open for someone who has played thousands of games."""

import time
from collections.abc import Callable
from contextlib import closing

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from santa_maria_burgundy.core.registry import GAME_IDS, get_game
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.lab.arena_game import play_game
from santa_maria_burgundy.play.record import Record, Seat, new_record
from santa_maria_burgundy.storage.history.database import History
from santa_maria_burgundy.storage.history.results import result_of
from santa_maria_burgundy.storage.history.seen import deal_was_seen
from santa_maria_burgundy.storage.reviews.files import Summary, reviews_dir
from santa_maria_burgundy.storage.saves import autosave, finished_dir, finished_path
from santa_maria_burgundy.storage.settings import Settings
from santa_maria_burgundy.ui.shell.window import MainWindow

_HOURS_APART = 7


def measure_history(games: int, openings: int) -> dict[str, float]:
    """The slowest opening counts. It fills the data folder, so call it with a temporary one."""
    _fill_history(games)
    window = MainWindow(Settings())
    window.show_home()
    window.show()
    QTest.qWaitForWindowExposed(window)
    unseen = _opening(GAME_IDS[0], seed=1)
    acts: dict[str, Callable[[], object]] = {
        "home_seconds": window.show_home,
        "history_seconds": window.show_history,
        "solo_seconds": window.show_solo,
        "deal_lookup_seconds": lambda: deal_was_seen(unseen),
    }
    rounds = [{name: _until_painted(act) for name, act in acts.items()} for _ in range(openings)]
    window.show_home()
    window.close()
    window.deleteLater()
    return {name: max(each[name] for each in rounds) for name in acts}


def _until_painted(act: Callable[[], object]) -> float:
    started = time.perf_counter()
    act()
    for _ in range(3):  # Showing, laying out and painting each take a pass.
        QApplication.processEvents()
    return time.perf_counter() - started


def _opening(game_id: str, seed: int) -> Record:
    game = get_game(game_id)
    return new_record(game, game.setup([None] * 2), [Seat("A", "random")] * 2, seed)


def _fill_history(games: int) -> None:
    """Copies of one record a game, indexed with varied results instead of being replayed.

    Each has a review in the index, whose file is never read.
    """
    rng, originals, results = Rng(0, "bench"), [], []
    for game_id in GAME_IDS:
        record = play_game(_opening(game_id, seed=0)).with_bot(0, None)
        autosave(record, finished=True)
        originals.append((result_of(record), finished_path(record).read_bytes()))
        finished_path(record).unlink()
    reviews = {}
    reviews_dir().mkdir(exist_ok=True)
    for number in range(games):
        result, content = rng.choice(originals)
        results.append(
            result._replace(
                file=f"{number}.json",
                played=result.played - number * _HOURS_APART * 3600,
                score=60 + rng.below(120),
                assisted=not rng.below(4),
                review_key=str(number),
            )
        )
        (finished_dir() / results[-1].file).write_bytes(content)
        review = reviews_dir() / results[-1].file
        review.touch()
        reviews[review] = Summary(str(number), float(rng.below(60)), 1 + rng.below(12), 1)
    with closing(History()) as history:
        history.note(results)
        history.note_reviews(reviews)
