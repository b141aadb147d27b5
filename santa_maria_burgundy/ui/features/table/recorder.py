"""Asks for the luck of a recorded game when the rules reach it, and has slips put right."""

from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QBoxLayout, QFrame, QMenu, QToolButton

from santa_maria_burgundy.play.luck.entry import Entry
from santa_maria_burgundy.play.luck.slots import Slot
from santa_maria_burgundy.play.recording import (
    correct_from,
    enter_luck,
    refusal_of_backlog,
    resume_backlog,
    revealed_by,
)
from santa_maria_burgundy.ui.base.i18n import explain, listing, tr
from santa_maria_burgundy.ui.base.rewording import on_rewording, word
from santa_maria_burgundy.ui.base.widgets import add_entry, frame, push_button, row, tell, text
from santa_maria_burgundy.ui.features.table.luck_sheet import LuckSheet
from santa_maria_burgundy.ui.model.log import MOVES_ROLE
from santa_maria_burgundy.ui.parts.table import TableScreen


class Recorder(QObject):
    changed = Signal()

    def __init__(self, screen: TableScreen) -> None:
        super().__init__(screen)
        self._screen, self._model, self._game = screen, screen.model, screen.game
        self._reveals: list[list[Slot]] = []
        """While luck is being corrected: each that has been, the latest first."""
        self._picking_a_move = False
        self._deeds: dict[str, str] = {}
        """The words for moves that were once legal, since an illegal one cannot be told."""
        self._veil = QFrame(screen.view)
        self._veil.setProperty("role", "veil")
        self._veil.setGeometry(0, 0, 16_000, 16_000)
        self.sheet = LuckSheet(screen.view)
        self.sheet.entered.connect(self._take_entry)
        self.sheet.closed.connect(self.cancel)
        self.sheet.reveals.activated.connect(self._show_correction)
        self._add_button()
        self._add_banner()
        screen.side.position_chosen.connect(self._correct_picked_move)
        self._model.changed.connect(self._follow_game)
        screen.autoplay.waits = lambda: screen.director.busy or self.correcting
        on_rewording(self, self._reword)
        self._follow_game()

    @property
    def correcting(self) -> bool:
        return bool(self._reveals) or self._picking_a_move

    def prompt(self) -> tuple[str, str] | None:
        if self._picking_a_move:
            return tr("Click the move to correct in the log"), tr("Esc leaves all as it is.")
        if self._reveals:
            return tr("Correct the luck"), tr("Click what is wrong, and then what really came.")
        if self._game.awaited:
            return tr("Enter what was drawn or rolled"), tr("Each entry is saved at once.")
        return None

    def cancel(self) -> None:
        """Leave off correcting. What has been changed stays."""
        if self.correcting:
            self._reveals, self._picking_a_move = [], False
            self.sheet.put_away()
            self._follow_game()
            self._screen.autoplay.go_on()
            self.changed.emit()

    def _add_button(self) -> None:
        menu = QMenu(self._screen)
        self.correct_luck = add_entry(menu, lambda: tr("Dice or tiles…"), self._correct_luck)
        self.correct_move = add_entry(menu, lambda: tr("A move…"), self._correct_move)
        self.button = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        word(self, self.button.setText, lambda: tr("Correct", "verb"))
        self.button.setMenu(menu)
        self._screen.header.put_before(self._screen.header.undo, self.button)

    def _add_banner(self) -> None:
        self.news = text(wrap=True)
        self.keep = push_button(lambda: tr("Leave it as it was"), self._resume)
        self.drop = push_button(lambda: tr("Drop the later moves…"), self._ask_to_drop)
        contents = row(self.news, self.keep, self.drop, margin=6)
        contents.setStretch(0, 1)
        self.banner = frame(contents, "backlog")
        layout = self._screen.layout()
        assert isinstance(layout, QBoxLayout)
        layout.insertWidget(1, self.banner)

    def _follow_game(self) -> None:
        game = self._game
        unopened = bool(game.awaited) and not game.held
        self._veil.setVisible(unopened)  # Nothing on the table is real yet.
        for way_in in (self._screen.tracker_button, self._screen.boards_button):
            way_in.defaultAction().setEnabled(not unopened)
        self.button.setEnabled(not unopened and not game.conceded)
        self.correct_move.setEnabled(bool(game.earlier))
        self._show_backlog()
        if self._reveals:
            return
        if not game.awaited:
            self.sheet.put_away()
        elif self.sheet.entry is None or game.awaited[0] not in self.sheet.entry.slots:
            self._ask()

    def _reword(self) -> None:
        self.cancel()
        self._deeds = {}
        self.sheet.put_away()
        self._follow_game()

    def _ask(self) -> None:
        game, record = self._game, self._game.record
        reached = game.end.after(game.held)
        entry = Entry(record.luck, revealed_by(record, reached) or game.awaited, record.known)
        title = self._model.frontend.progress(reached.state) if game.held else tr("Set-up")
        self.sheet.present(title, entry, self._model.frontend.luck_display(record), False)
        if entry.complete:  # The bag had only one thing left.
            QTimer.singleShot(0, self, self._take_entry)

    def _take_entry(self) -> None:
        game, model, entry = self._game, self._model, self.sheet.entry
        if entry is None:
            return
        self._note_deeds()
        held = enter_luck(game, entry.known)
        backlog = game.meta.backlog
        if game.awaited and not self._reveals:
            model.save()  # The table stays as it is until the whole reveal is known.
            return
        if self._reveals or not held:
            model.go_to(game.position)
        fits = backlog and backlog.after == game.end.depth and not refusal_of_backlog(game)
        if backlog and fits and (*map(str, held),) == backlog.moves[: len(held)]:
            self._resume()
        elif held:
            model.play_now(held)

    def _note_deeds(self) -> None:
        if self.correcting:
            frontend, names = self._model.frontend, self._model.names
            gists = ((step, frontend.gist(step, names)) for step in self._game.end.steps())
            self._deeds |= {str(step.move): listing(gist[:1]) for step, gist in gists if gist}

    # Corrections.

    def _correct_luck(self) -> None:
        record, progress = self._game.record, self._model.frontend.progress
        found = [(at, revealed_by(record, at)) for at in reversed(self._game.end.line())]
        self._reveals, self._picking_a_move = [slots for _, slots in found if slots], False
        self.sheet.reveals.clear()
        for at in (at for at, slots in found if slots):
            when = tr("{progress}, move {number}", progress=progress(at.state), number=at.depth)
            self.sheet.reveals.addItem(when if at.depth else tr("Set-up"))
        if self._reveals:
            self._screen.director.stop()  # Or a summary would lie under the card.
            self._show_correction()
        else:
            self._screen.header.show_refusal(tr("Nothing has been drawn or rolled yet."))

    def _show_correction(self) -> None:
        record = self._game.record
        entry = Entry(record.luck, self._reveals[self.sheet.reveals.currentIndex()], record.known)
        display = self._model.frontend.luck_display(record)
        self.sheet.present(tr("Correct the luck"), entry, display, True)
        self.changed.emit()

    def _correct_move(self) -> None:
        self._reveals, self._picking_a_move = [], True
        self._screen.director.stop()
        self.sheet.put_away()
        if self._model.looked_at is not None:
            self._correct_picked_move(self._model.looked_at.depth)
        else:
            self._screen.side.tabs.setCurrentWidget(self._screen.side.log)
            self._screen.side.log.setFocus()
            self.changed.emit()

    def _correct_picked_move(self, moves: int) -> None:
        """The table goes back to before the log's entry that ends after that many moves."""
        if not self._picking_a_move:
            return
        game, log = self._game, self._screen.log
        self._note_deeds()
        ends = (log.index(row).data(MOVES_ROLE) for row in range(log.rowCount()))
        since = max((end for end in ends if end < moves), default=0)
        chosen = [at for at in game.line[:moves] if not at.forced] or [game.start]
        target = next((at for at in chosen if at.depth >= since), chosen[-1])
        self._picking_a_move = False
        correct_from(game, target)
        self._model.go_to(target)
        self._screen.view.setFocus()

    def _show_backlog(self) -> None:
        backlog = self._game.meta.backlog
        self.banner.setVisible(backlog is not None and not self._game.awaited)
        if backlog is None:
            return
        first, refusal = backlog.moves[0], refusal_of_backlog(self._game)
        move = tr(
            "Move {number} ({deed})", number=backlog.after + 1, deed=self._deeds.get(first, first)
        )
        news = (
            tr("{move} is no longer legal: {cause}.", move=move, cause=explain(refusal))
            if refusal
            else tr("{move} is being corrected.", move=move)
        )
        rest = tr(
            "Play the rest of this turn as it really went. Moves kept to follow it: {count}.",
            count=len(backlog.moves) - 1,
        )
        self.news.setText(f"{news} {rest}")
        self.keep.setVisible(refusal is None)

    def _resume(self) -> None:
        self._model.go_to(resume_backlog(self._game))

    def _ask_to_drop(self) -> None:
        def drop() -> None:
            self._game.meta = replace(self._game.meta, backlog=None)
            self._model.commit()

        question = tr("Forget the moves that are waiting? You would then enter them anew.")
        tell(self._screen, tr("Correct", "verb"), question, tr("Drop them"), drop)
