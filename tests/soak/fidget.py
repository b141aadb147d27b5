"""A restless player: real moves between random clicks and keys, and upsets at bad moments."""

from collections import Counter
from random import Random

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from santa_maria_burgundy.storage.folders import data_dir
from santa_maria_burgundy.storage.records import write_record
from santa_maria_burgundy.ui.features.analysis.screen import AnalysisScreen
from santa_maria_burgundy.ui.features.review.screen import ReviewScreen
from santa_maria_burgundy.ui.features.table.live import LiveScreen
from santa_maria_burgundy.ui.features.table.score_sheet import ScoreSheet
from tests.ui.driver import Driver, Manner, Turning, wait_until
from tests.ui.records import fresh

_SIZES = ((1366, 768), (1200, 660), (1600, 900), (1280, 1000), (1440, 700))
_KEYS = [
    *["Left", "Right", "Up", "Down", "Return"] * 3,
    *["Space", "Esc", "R", "Shift+R", "Tab", "Shift+Tab", "Ctrl+Right", "Ctrl+Down", "Shift+Right"],
    *["1", "2", "4", "Home", "End", "Delete", "X", "Ctrl+Y", "B", "D", "E"],
]
_PATIENCE_SECONDS = 120


class Fidget(Driver):
    """The seed fixes its dice. What they meet also depends on how fast the bots answer."""

    tables = ((None, "random"), (None,), (None, "easy", None, "random"), (None, None))
    upsets = (
        *(("undo", 12), ("language", 6), ("resize", 4), ("load", 2), ("text_size", 1)),
        *(("hint", 1), ("review", 1), ("analysis", 1), ("rules", 1)),
    )
    share_upset = 0.25

    def __init__(self, window, game, seed):
        super().__init__(window)
        self.game, self.rng = game, Random(seed)
        self.done = Counter()
        self.file = data_dir() / "to-open.json"
        self._playing = None
        # A menu runs a loop of its own, which only a timer can get into.
        self._menu_closer = QTimer(window, interval=40)
        self._menu_closer.timeout.connect(self._close_menu)
        self._menu_closer.start()

    @property
    def events(self):
        return self.done["events"]

    def sit_down(self):
        self.window.show()
        self.window.show_home()
        self.new_game()

    def new_game(self):
        seats = self.tables[self.done["games begun"] % len(self.tables)]
        self.done["games begun"] += 1
        self._playing = fresh(*seats, game=self.game, seed=self.rng.randrange(10**6))
        self._calm_down()
        self.window.play(self._playing)

    def act(self):
        self._return_to_the_game()
        manner = self.rng.choices(list(Manner), (6, 3, 1))[0]
        routes = self.routes(manner)
        assert routes, "stuck: a person is to move, and the table offers nothing"
        kinds = sorted({route.gesture.moves[0].kind for route in routes})
        (kind,) = self.rng.choices(kinds, [0.05 if kind == "retire" else 1 for kind in kinds])
        route = self.rng.choice([each for each in routes if each.gesture.moves[0].kind == kind])
        # Counted, not drawn by lot: a short run has too few moves to be sure of its luck.
        self.done["moves tried"] += 1
        upset = self.done["upsets"] < self.share_upset * self.done["moves tried"]
        drag_due = 2 * self.done["upsets in mid-drag"] <= self.done["upsets"]
        if upset and drag_due and route.gesture.source is not None:
            end = self.point_of(route.gesture.target)
            self.lift(route.gesture.source)
            self._upset()
            self.carry(end)
            self.release()
        else:
            self.follow(route, manner)  # Which checks that the move was played.
            self.done["checked moves"] += 1
            if upset:
                self._upset()
        self._fiddle(self.rng.randrange(50))

    def quit(self):
        """In the middle of a hint."""
        self._return_to_the_game()
        self._hint()
        self.shortcut(QKeySequence("Ctrl+Q"))

    # Getting back to a move.

    def _close_menu(self):
        if (menu := QApplication.activePopupWidget()) is not None:
            QTest.keyClick(menu, Qt.Key.Key_Escape)

    def _calm_down(self):
        self.release()
        self._close_menu()
        for dialog in self.window.findChildren(QDialog):
            if dialog.isVisible():
                dialog.reject()
        self.window.activateWindow()
        wait_until(self.window.isActiveWindow)

    def _return_to_the_game(self):
        self._calm_down()
        coaching = ReviewScreen | AnalysisScreen
        while isinstance(self.table, coaching) and not self._playing.state().over:
            self.push(self.table.header.leave)
        if not isinstance(self.table, LiveScreen):
            self.new_game()
        game = self.table.game
        wait_until(self._past_any_summary_and_waiting, _PATIENCE_SECONDS)
        self._playing = self.record
        if game.finished:
            self._see_the_result()
            self.new_game()
            self._return_to_the_game()
            return
        self.wait_for_layout()
        if self.window.current is not self.table:  # The score sheet, with an undone game behind.
            self.push(self.window.current.table)
        if self.table.tracker.isVisible():
            self.push(self.table.tracker_button)
        for overlay in (self.table.boards, self.table.plan.demonstration):
            if overlay.isVisible():
                overlay.setFocus()
                self.key(Qt.Key.Key_Escape)
        self.table.view.setFocus()
        for _ in range(2):
            if self.table.scene.hand.held or self.table.scene.hand.question or self._looks_away():
                self.key(Qt.Key.Key_Escape)

    def _past_any_summary_and_waiting(self):
        table = self.table
        if table.director.card.isVisible():
            self.push(table.director.card)
        return table.director._closing is None and (table.game.awaits_person or table.game.finished)

    def _looks_away(self):
        return not self.presenter.view.playable

    def _see_the_result(self):
        self.done["games finished"] += self.state.over
        wait_until(lambda: not self.table._last_look.isActive())  # It may turn the page by itself.
        if self.window.current is self.table:
            self.push(self.table.header.leave)
        if self.window.current is self.table:  # The first push only ended a look back.
            self.push(self.table.header.leave)
        assert isinstance(self.window.current, ScoreSheet), "stuck: no score sheet"
        self._language()
        self._fiddle(10)

    # Noise and upsets.

    def _fiddle(self, count):
        for _ in range(count):
            roll = self.rng.random()
            if roll < 0.5:
                self.hover(self._somewhere())
            elif roll < 0.6:
                self.click(self._somewhere())
            elif roll < 0.65:
                self.press(self._somewhere())
            elif roll < 0.72:
                self.release()
            elif roll < 0.74:
                self.double_click(self._somewhere())
            elif roll < 0.79:
                self.rotate(self.rng.choice((Turning.WHEEL, Turning.RIGHT_CLICK)))
            else:
                self.shortcut(QKeySequence(self.rng.choice(_KEYS)))
        QApplication.processEvents()

    def _somewhere(self):
        if self.table and self.window.current is self.table and self.rng.random() < 0.4:
            spots = self.table.scene.hand.reachable() or list(self.presenter.spots)
            return self.point_of(self.rng.choice(spots))
        size = self.window.size()
        return QPoint(self.rng.randrange(1, size.width()), self.rng.randrange(1, size.height()))

    def _upset(self):
        names, weights = zip(*self.upsets, strict=True)
        (name,), table = self.rng.choices(names, weights), self.table
        moments = {
            "drag": table.scene.carried is not None,
            "animation": table.scene.animator.busy,
            "thought": table.autoplay.bots.thinking,
        }
        self.done.update(["upsets", name])
        self.done.update(f"upsets in mid-{when}" for when in moments if moments[when])
        getattr(self, f"_{name}")()

    def _undo(self):
        self.shortcut(QKeySequence.StandardKey.Undo)

    def _language(self):
        """Not through the dialog, which would end a drag before the language changes."""
        other = "zh-Hant" if self.window.settings.language == "en" else "en"
        self.window.change_settings({"language": other})

    def _text_size(self):
        self.window.change_settings({"text_size": self.rng.choice((1.0, 1.2, 1.4))})

    def _resize(self):
        self.window.resize(*self.rng.choice(_SIZES))

    def _load(self):
        write_record(self.record, self.file, self.state.over)
        self.shortcut(QKeySequence.StandardKey.Open)

    def _hint(self):
        adviser = self.table.hints
        self.key(Qt.Key.Key_H)
        if self.rng.random() < 0.4:
            wait_until(lambda: not adviser.process.thinking, _PATIENCE_SECONDS)
            self.done["hints seen"] += bool(adviser.plans)

    def _rules(self):
        self.key(Qt.Key.Key_F1)

    def _review(self):
        self._playing = self.record
        self.shortcut(QKeySequence("Ctrl+R"))
        for box in self.messages():
            self.reply(box.buttons()[0].text())
        if isinstance(screen := self.table, ReviewScreen):
            self.done["reviews opened"] += 1
            analysis = screen.reviewer.analysis
            wait_until(lambda: analysis.verdicts or not analysis.running, _PATIENCE_SECONDS)
            self._fiddle(15)
            self._language()

    def _analysis(self):
        self._playing = self.record
        self.shortcut(QKeySequence("Ctrl+B"))
        for box in self.messages():
            self.reply(box.buttons()[0].text())
        if isinstance(board := self.table, AnalysisScreen):
            self.done["boards opened"] += 1
            buttons = [board.plans.follows, board.plans.deeper, board.plans.own, board.header.redo]
            buttons += [board.move_panel.promote, board.move_panel.delete, board.as_played_button]
            for _ in range(8):
                wait_until(
                    lambda: board.candidates.plans or not board.candidates.searching,
                    _PATIENCE_SECONDS,
                )
                self._calm_down()
                self.push(self.rng.choice(buttons))
                self._fiddle(6)
                if self.table is not board:
                    break

    # Every event is counted where it is sent.

    def _counted(send):
        def counted(self, *arguments):
            self.done["events"] += 1
            send(self, *arguments)

        return counted

    hover, press, release = map(_counted, (Driver.hover, Driver.press, Driver.release))
    double_click, key = map(_counted, (Driver.double_click, Driver.key))
    shortcut, push = map(_counted, (Driver.shortcut, Driver.push))

    def rotate(self, turning):
        self.done["events"] += turning is not Turning.KEY
        super().rotate(turning)
