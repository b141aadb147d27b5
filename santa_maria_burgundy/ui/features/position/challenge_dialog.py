"""Asks for the title and the goals of a challenge that starts from a position."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QFormLayout, QLineEdit, QSpinBox, QWidget

from santa_maria_burgundy.ai.levels import bot_names
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.play import challenge as terms
from santa_maria_burgundy.play.positions.composer import MOST_POINTS
from santa_maria_burgundy.play.record import Record, Seat
from santa_maria_burgundy.play.solo_rules import counts_spaces, solo_rules
from santa_maria_burgundy.storage.game_files import Json
from santa_maria_burgundy.storage.solo.challenge_files import keep_challenge
from santa_maria_burgundy.storage.solo.challenge_schema import LONGEST_DESCRIPTION, LONGEST_TITLE
from santa_maria_burgundy.ui.base.choosers import Chooser, bot_title
from santa_maria_burgundy.ui.base.eliding import short
from santa_maria_burgundy.ui.base.i18n import explain, sentence, tr
from santa_maria_burgundy.ui.base.seat_names import seat_names
from santa_maria_burgundy.ui.base.widgets import STRETCH, column, push_button, row, text
from santa_maria_burgundy.ui.model.solo_words import medal_name


class GoalRow:
    def __init__(self, name: str, kinds: dict[str, str], amount: int) -> None:
        self.kind = Chooser(name, kinds)
        self.amount = QSpinBox(minimum=-MOST_POINTS, maximum=MOST_POINTS, value=amount)
        self.amount.setAccessibleName(name)
        self.kind.currentIndexChanged.connect(
            lambda: self.amount.setEnabled(self.kind.currentData() != terms.WIN)
        )

    def goal(self) -> Json:
        kind = self.kind.currentData()
        return {kind: True if kind == terms.WIN else self.amount.value()}


def _kinds(record: Record) -> dict[str, str]:
    seats = len(record.seats)
    if counts_spaces(record.game, seats):
        return {
            terms.FILLED: tr("Spaces filled, at least"),
            terms.ROUNDS: tr("Board full by round"),
        }
    score = {terms.SCORE: tr("Points, at least"), terms.WIN: tr("A win")}
    return score if seats == 1 else {terms.MARGIN: tr("A lead of at least")} | score


class ChallengeDialog(QDialog):
    kept = Signal(str)
    """With the new challenge's id."""

    def __init__(self, record: Record, seat: int, parent: QWidget) -> None:
        super().__init__(parent)
        self._record = record
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Save as a challenge"))
        self.title = QLineEdit(maxLength=LONGEST_TITLE)
        self.description = QLineEdit(maxLength=LONGEST_DESCRIPTION)
        self.seat = Chooser(tr("You play"), dict(enumerate(map(short, seat_names(record)))))
        self.seat.choose(seat)
        self.rivals = Chooser(tr("Opponents"), {n: bot_title(n) for n in bot_names(record.game.id)})
        self.rivals.choose(next((each.bot for each in record.seats if each.bot), "hard"))
        alone = len(record.seats) == 1
        official = [goal.conditions[0].amount for goal in solo_rules(record.game).official_goals]
        self.goals = {
            medal: GoalRow(medal_name(medal), _kinds(record), amount)
            for medal, amount in zip(terms.MEDALS, official if alone else (-10, 1, 15), strict=True)
        }
        form = QFormLayout(verticalSpacing=9, horizontalSpacing=14)
        for name, field in ((tr("Title"), self.title), (tr("Description"), self.description)):
            field.setAccessibleName(name)
            form.addRow(name, field)
        for chooser in (self.seat, self.rivals):
            form.addRow(chooser.accessibleName(), chooser)
            form.setRowVisible(chooser, not alone)
        for medal, goal in self.goals.items():
            form.addRow(medal_name(medal), row(goal.kind, goal.amount))
        self.problem = text(role="warning", wrap=True)
        self.save = push_button(tr("Save"), self._save, "primary")
        buttons = row(STRETCH, push_button(tr("Cancel"), self.reject), self.save)
        self.setLayout(
            column(text(self.windowTitle(), "heading"), form, self.problem, buttons, margin=18)
        )
        self.save.setDefault(True)

    def _save(self) -> None:
        record = self._record
        for seat in range(len(record.seats)):
            own = seat == self.seat.currentData()
            record = record.with_seat(seat, Seat("", None if own else self.rivals.currentData()))
        texts = {"title": self.title.text(), "description": self.description.text()}
        try:
            kept = keep_challenge(record, texts | {m: row.goal() for m, row in self.goals.items()})
        except BadInput as error:
            self.problem.setText(sentence(explain(error)))
        else:
            self.accept()
            self.kept.emit(kept)
