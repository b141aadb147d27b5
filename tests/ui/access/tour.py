"""Shows every screen and dialog in turn."""

from dataclasses import replace
from itertools import count

from PySide6.QtWidgets import QApplication, QDialog

from santa_maria_burgundy.coach.candidates import Candidate
from santa_maria_burgundy.coach.contrast import Contrast, Line
from santa_maria_burgundy.core.registry import GAME_IDS, get_game
from santa_maria_burgundy.storage.lessons.files import course
from santa_maria_burgundy.storage.library import shelf
from santa_maria_burgundy.storage.library.drafts import drafts_of
from santa_maria_burgundy.storage.saves import autosave
from santa_maria_burgundy.storage.solo.challenge_files import shipped_challenges
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.features.analysis.note_dialog import NoteDialog
from santa_maria_burgundy.ui.features.new_game.boards import BoardGallery, BoardOffer
from santa_maria_burgundy.ui.features.position.challenge_dialog import ChallengeDialog
from santa_maria_burgundy.ui.new_records import attempt, to_be_recorded
from santa_maria_burgundy.ui.parts.profile_button import NameDialog
from santa_maria_burgundy.ui.shell.settings_dialog import SettingsDialog
from tests.storage.history.games import finished
from tests.storage.reviews.made_up import decisions_of, reviewed
from tests.storage.samples import sample
from tests.ui.records import fresh, played_until


def under_way(*bots, game="burgundy", moves=40):
    """Stopped where the first seat has a choice."""
    played = count()
    return played_until(
        fresh(*bots, game=game),
        lambda state: next(played) >= moves and state.mover == 0 and state.automatic() is None,
    )


def open_review(user):
    """At a mistake of the first seat."""
    record, mistake = finished(sample()), decisions_of(sample(), 0)[9]
    reviewed(record, {mistake: 7.5})
    user.window.reviews.show(record, lambda: tr("History"), lambda _: user.window.show_history())
    user.wait_for_layout()
    user.table.reviewer.go_to(mistake)


def show_plans(candidates):
    """Made-up ones, with the worse one chosen, so that the tour need not wait for the coach."""
    candidates.pause()
    best, worse = (Candidate((move,), 0.0) for move in candidates.origin.state.legal_moves()[:2])
    contrast = Contrast({"regions": 3.0, "silver": -1.0}, {"colour-bonus": 2.5})
    candidates.show_plans([best, replace(worse, loss=4.5, line=Line(), contrast=contrast)])
    candidates.choose(1)


def show_summary(window):
    record = played_until(fresh(None, None, None, None, game="santa-maria"), lambda s: s.year == 2)
    table = window.show_record(replace(record, moves=record.moves[:-1]))
    table.scene.animator.pace = 1
    table.model.play(record.moves[-1:])
    table.scene.animator.finish_all()
    assert table.director.card.isVisible()


def _screens(user):
    window = user.window
    autosave(under_way(), False)
    autosave(finished(sample()), True)
    yield "home", window.show_home()
    yield "history", window.show_history()
    yield "course", window.learn.show_course()
    yield "expansions’ course", window.learn.show_course("burgundy")
    window.show_new_game("burgundy")
    for card in window.current.expansions.cards.values():
        card.click()
    yield "expansions", window.current.expansions.fold.click()
    for game in GAME_IDS:
        window.close_table()
        yield f"new {game}", window.show_new_game(game)
        start = "solo-a" if game == "burgundy" else "standard-1"
        shelf.add(get_game(game), drafts_of(get_game(game)).built_in(start), "Mine")
        yield f"library {game}", window.current.library.click()
        yield f"editor {game}", window.current.edit.click()
        yield f"solo {game}", window.show_solo(game)
        yield f"table {game}", window.play(under_way(None, None, None, None, game=game))
        yield f"tracker {game}", window.table.tracker_button.click()
    yield "all boards", window.table.boards_button.click()
    yield "summary", show_summary(window)
    yield "route tiles", window.library.correct_route_tiles(print)
    for game in GAME_IDS:
        yield (
            f"recording {game}",
            window.play(to_be_recorded(fresh(None, None, None, None, game=game))),
        )
        yield f"position {game}", window.positions.edit(under_way(None, None, game=game), print)
    yield "challenge", window.play(attempt(shipped_challenges(get_game("santa-maria"))[0]))
    yield "lesson", window.learn.open_lesson(course("burgundy")[0])
    yield "score sheet", window.reopen(finished(sample()))
    yield "replay", window.current.table.click()
    open_review(user)
    yield "mistake", user.table.reviewer.show_answer()
    yield "review", user.table.reviewer.go_to(len(user.table.reviewer.analysis.spans))
    user.table.reviewer.go_to(len(user.table.reviewer.analysis.spans) - 1)
    user.table.tabs.setCurrentIndex(1)
    yield "plans", show_plans(user.table.candidates)
    user.table.plans.own.click()
    yield "analysis", show_plans(user.table.candidates)
    user.table.plan.show(user.table.candidates.chosen.moves)
    yield "demonstration", user.table.plans.demonstrate.click()


def screens(user):
    """Each one's name, while it is up."""
    for name, _ in _screens(user):
        settle(user)
        yield name


def settle(user):
    for _ in range(3):  # Each pass lays out one more level of widgets.
        QApplication.processEvents()
    if user.window.current is user.table:
        user.wait_for_layout()


def dialogs(user):
    window, boards = user.window, BoardOffer(get_game("burgundy"), {}, None, 2)
    special = BoardOffer(boards.game, {}, None, 2, {"edition": "special"})
    for name, show in {
        "settings": lambda: SettingsDialog(window.settings, window).open(),
        "rules": window.show_rules,
        "goals": lambda: ChallengeDialog(fresh(None, "hard"), 0, window).open(),
        "note": lambda: NoteDialog("", window).open(),
        "boards": lambda: BoardGallery(boards, "2011-1", window).open(),
        "drawn boards": lambda: BoardGallery(special, "?deal", window).open(),
        "profile": lambda: NameDialog(tr("New profile"), "", print, window).open(),
    }.items():
        show()
        settle(user)
        (dialog,) = [each for each in window.findChildren(QDialog) if each.isVisible()]
        yield name, dialog
        dialog.reject()
