"""The coach's column beside the table: the verdict on a decision, and what to do about it."""

import html
from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QFrame, QPushButton, QWidget

from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.drawn import Drawing
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr, tr_phrase
from santa_maria_burgundy.ui.base.pieces import Align, Look, Panel, Piece, label
from santa_maria_burgundy.ui.base.rewording import Words, on_rewording, word
from santa_maria_burgundy.ui.base.widgets import (
    STRETCH,
    Picture,
    column,
    push_button,
    row,
    scrolling,
    text,
)
from santa_maria_burgundy.ui.features.review.findings import Findings
from santa_maria_burgundy.ui.features.review.reviewer import Reviewer
from santa_maria_burgundy.ui.kit.advice import badge
from santa_maria_burgundy.ui.model.coach_words import (
    GRADE_COLOURS,
    MILDEST_FIRST,
    figure,
    grade_name,
    grade_of,
    grade_sprite,
)
from santa_maria_burgundy.ui.parts.gap_chart import GapChart


class Passage(QFrame):
    """Words under a heading. Those of a plan have its marks' colour down their side."""

    def __init__(self, title: Words, role: str, mark: Look | None = None) -> None:
        super().__init__()
        self.setProperty("role", role)
        self.words = ""
        self._label = text(role="passage", wrap=True)
        self._label.setTextFormat(Qt.TextFormat.RichText)  # For the gaps between its lines.
        word(self, self.setAccessibleName, title)
        self.follows = push_button(lambda: tr("What follows"), bool, "small")
        self.follows.hide()
        heading = row(text(title, "section"), STRETCH, self.follows, gap=6)
        if mark is not None:
            key = Picture(mark)
            key.setFixedSize(18, 18)
            heading.insertWidget(0, key)
        layout = column(heading, self._label, gap=2)
        layout.setContentsMargins(8, 4, 4, 5)
        self.setLayout(layout)

    def say(self, words: str) -> None:
        self.words = words
        lines = map(html.escape, words.splitlines())
        self._label.setText("".join(f'<p style="margin: 3px 0">{line}</p>' for line in lines))
        self.setVisible(bool(words))


class CoachPanel(QWidget):
    def __init__(self, reviewer: Reviewer, demonstrate: QPushButton) -> None:
        super().__init__()
        self._reviewer, self.demonstrate = reviewer, demonstrate
        self.findings: Findings | None = None
        self._heading = Drawing(self._heading_pieces, 50)
        self.message = text(role="note", wrap=True)
        self.tried = Passage(lambda: tr("Your try"), "played")
        self.played = Passage(lambda: tr("Played"), "played", badge(1, played=True))
        self.better = Passage(lambda: tr("Better"), "better", badge(1, played=False))
        self.why = Passage(lambda: tr("Why"), "")
        self.luck = Passage(lambda: tr("Luck"), "")
        self._tally = Drawing(self._tally_pieces, 150)
        passages = QWidget()
        self.chart = GapChart(reviewer.record.game.id)
        self.balance = Drawing(self._balance_pieces, 150)
        word(self, self.balance.setAccessibleName, lambda: tr("How the result came about"))
        self.lessons = Passage(lambda: tr("Lessons"), "better")
        parts = (self.why, self.chart, self.tried, self.better, self.played, self.luck)
        summary = (self.balance, self.lessons, self._tally)
        passages.setLayout(column(self.message, *summary, *parts, STRETCH, gap=6))
        self.begin = QPushButton()
        self.try_again = push_button("", reviewer.begin_try, "primary")
        self.answer = push_button(lambda: tr("Show the answer"), reviewer.show_answer, "compact")
        self.draw_played = QPushButton()
        self.draw_played.setCheckable(True)
        self.play_on, self.next_puzzle, self.quiz = QPushButton(), QPushButton(), QCheckBox()
        self._name_buttons()
        on_rewording(self, self._name_buttons)
        self.quiz.setChecked(True)
        self.quiz.toggled.connect(reviewer.set_quizzing)
        self.begin.setProperty("role", "primary")
        for button in (self.begin, self.draw_played, self.play_on, self.next_puzzle):
            button.setCursor(Qt.CursorShape.PointingHandCursor)
        for button in (self.draw_played, self.play_on, self.next_puzzle):
            button.setProperty("role", "compact")
        self.next_puzzle.hide()
        pair = row(self.answer, self.draw_played, self.play_on, gap=6)
        tries = row(self.try_again, demonstrate, gap=6)
        buttons = column(self.quiz, self.begin, tries, pair, self.next_puzzle, gap=6)
        self._scroll = scrolling(passages, lambda: tr("The coach’s findings"))
        layout = column(self._heading, self._scroll, buttons, gap=6)
        self.setLayout(layout)

    def _name_buttons(self) -> None:
        self.begin.setText(tr("Go to the first mistake"))
        self.draw_played.setText(tr("Show as played"))
        self.draw_played.setToolTip(tr("Draw what was played, in place of the better plan."))
        self.play_on.setText(tr("Play on from here"))
        self.play_on.setToolTip(
            tr("Start a new, assisted game from here. This one stays as it is.")
        )
        self.next_puzzle.setText(tr("Next puzzle"))
        self.quiz.setText(tr("Let me find the better move first"))

    def follow(self, findings: Findings, may_play: bool, has_mistakes: bool) -> None:
        if findings != self.findings:
            self._scroll.verticalScrollBar().setValue(0)
        reviewer, self.findings = self._reviewer, findings
        self._heading.setAccessibleName(f"{findings.title}\n{findings.figure}")
        self._heading.update()
        self.message.setText(findings.message)
        self.message.setVisible(bool(findings.message))
        self._tally.setVisible(bool(findings.grades))
        self._tally.update()
        self.tried.say(findings.tried)
        self.played.say(findings.played)
        self.better.say(findings.better)
        self.why.say(findings.why)
        self.luck.say(findings.luck)
        self.lessons.say(findings.lessons)
        self.chart.follow(findings.contrast)
        self.better.follows.setVisible(findings.contrast is not None)
        self.played.follows.setVisible(findings.contrast is not None)
        self.tried.follows.setVisible(findings.contrast is not None and reviewer.tried_in_vain)
        terms = (f"{name}: {value}" for name, value in self._balance_terms())
        self.balance.setAccessibleDescription("\n".join(terms))
        self.balance.setVisible(findings.balance is not None)
        self.balance.update()
        hidden, in_try = (
            reviewer.answer_hidden,
            reviewer.review.trying or bool(reviewer.review.attempt),
        )
        self.quiz.setVisible(not reviewer.review.span and bool(reviewer.people))
        self.begin.setVisible(not reviewer.review.span and has_mistakes)
        self.try_again.setText(
            tr("Find the better move") if hidden and not in_try else tr("Try again")
        )
        graded = bool(grade_of(reviewer.verdict))
        self.try_again.setVisible(may_play and graded and not reviewer.review.trying)
        self.demonstrate.setVisible(bool(reviewer.review.span) and not (hidden or in_try))
        self.answer.setVisible(hidden or in_try)
        self.draw_played.setVisible(bool(findings.better) and not in_try)
        self.play_on.setVisible(may_play and bool(reviewer.review.span))

    def _tally_pieces(self, area: Rect) -> Iterator[Piece]:
        """It is also the key to the graph's marks."""
        grades = self.findings.grades if self.findings else ()
        for grade, line in zip(MILDEST_FIRST, area.cut_top(10)[1].rows(3, 6), strict=True):
            mark, rest = line.inset(10, 0).cut_left(26, 10)
            count, name = rest.cut_right(40)
            yield Piece(Panel("#50000000", radius=8), line)
            yield Piece(grade_sprite(grade), mark)
            yield label(name, grade_name(grade), size=15, align=Align.LEFT)
            colour = GRADE_COLOURS[grade]
            yield label(count, str(grades.count(grade)), size=22, colour=colour, align=Align.RIGHT)

    def _balance_terms(self) -> list[tuple[str, str]]:
        terms = self.findings.balance.terms if self.findings and self.findings.balance else []
        alone = len(self._reviewer.record.seats) == 1
        return [
            (tr_phrase(name, {}), figure(value, signed=True))
            for name, value in terms
            if value or not alone
        ]

    def _balance_pieces(self, area: Rect) -> Iterator[Piece]:
        title, rest = area.inset(8, 0).cut_top(24)
        yield label(title, self.balance.accessibleName(), colour=theme.GOLD, align=Align.LEFT)
        terms = self._balance_terms()
        for number, line in enumerate(rest.rows(len(terms), 0) if terms else (), 1):
            (name, value), total = terms[number - 1], number == len(terms)
            if total:
                yield Piece(Panel(theme.MUTED, radius=0), Rect(line.x, line.y, line.w, 1))
            right, left = line.cut_right(56)
            yield label(left, name, bold=total, align=Align.LEFT)
            yield label(right, value, align=Align.RIGHT)

    def _heading_pieces(self, area: Rect) -> Iterator[Piece]:
        if (found := self.findings) is not None:
            mark, rest = area.cut_left(40, 10)
            title, below = rest.cut_top(29) if found.figure else (rest, rest)
            yield Piece(found.mark, Rect.around(mark.cx, mark.cy, 38))
            yield label(
                title, found.title, size=22, heading=True, colour=found.colour, align=Align.LEFT
            )
            yield label(below, found.figure, colour=theme.TEXT, align=Align.LEFT)
