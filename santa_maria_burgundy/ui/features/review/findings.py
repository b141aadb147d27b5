"""What the coach has to say at the review's position, in words."""

from dataclasses import dataclass, replace

from santa_maria_burgundy.coach.contrast import Contrast
from santa_maria_burgundy.coach.summary import Balance, balance
from santa_maria_burgundy.coach.verdict import Verdict, solves
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Sprite
from santa_maria_burgundy.ui.base.seat_names import seat_names
from santa_maria_burgundy.ui.features.review.reviewer import Reviewer
from santa_maria_burgundy.ui.model import coach_words as words
from santa_maria_burgundy.ui.model.explainer import Explainer, without_repeats
from santa_maria_burgundy.ui.model.frontend import get_frontend

_GOOD, _WAITING = Sprite("common/check"), Sprite("common/hourglass")


@dataclass(frozen=True)
class Findings:
    """An empty text is not shown."""

    title: str
    mark: Sprite
    figure: str = ""
    colour: str = theme.TEXT
    message: str = ""
    tried: str = ""
    played: str = ""
    better: str = ""
    why: str = ""
    luck: str = ""
    contrast: Contrast | None = None
    """Behind `why`."""
    balance: Balance | None = None
    lessons: str = ""
    grades: tuple[str, ...] = ()
    """Of each of a seat's mistakes, where its game is summed up."""


class Narrator:
    def __init__(self, reviewer: Reviewer) -> None:
        self._reviewer, self._record = reviewer, reviewer.record
        self._frontend = get_frontend(self._record.game.id)
        self._names = seat_names(self._record)
        self._explainer = Explainer(self._record)
        self._reasons: dict[tuple[int, tuple[str, ...]], str] = {}
        self._lessons: dict[int, str] = {}

    def findings(self, seat: int) -> Findings:
        """At the end of the record, `seat` is the one whose game is summed up."""
        reviewer, verdict = self._reviewer, self._reviewer.verdict
        if not reviewer.review.span:
            return self._whole_game(seat)
        moves = tuple(str(reviewer.steps[index].move) for index in reviewer.review.span)
        found = replace(self._judgement(verdict), played=self._plan(moves), luck=self._luck())
        if verdict is None or not verdict.settled or verdict.best == verdict.played:
            return found
        if not reviewer.answer_hidden and not reviewer.review.trying:
            found = replace(found, better=self._plan(verdict.best))
            found = self._explained(found, verdict)
        return self._with_try(found, verdict)

    def _judgement(self, verdict: Verdict | None) -> Findings:
        if verdict is None:
            return Findings(tr("Not judged yet"), _WAITING)
        if not verdict.settled:
            return Findings(tr("In doubt"), _WAITING, tr("It waits for a closer look"))
        if verdict.best == verdict.played:
            return Findings(tr("Well played"), _GOOD, tr("Nothing clearly better"), theme.TARGET)
        lost = tr(
            "{amount} lost", amount=words.amount(self._record, verdict.loss, error=verdict.error)
        )
        if not (grade := verdict.grade):
            return Findings(tr("Good enough"), _GOOD, lost)
        mark = words.grade_sprite(grade)
        return Findings(words.grade_name(grade), mark, lost, words.GRADE_COLOURS[grade])

    def _with_try(self, found: Findings, mistake: Verdict) -> Findings:
        reviewer, outcome = self._reviewer, self._reviewer.outcome
        if reviewer.review.trying:
            return replace(found, message=tr("Play a better turn on the table, up to its end."))
        if not reviewer.review.attempt:
            hidden = tr("There was a better move. Can you find it?")
            return replace(found, message=hidden if reviewer.answer_hidden else "")
        found = replace(found, tried=self._plan(reviewer.review.attempt), played="", luck="")
        if outcome is None:
            found = replace(found, why="", contrast=None)
            return replace(found, title=tr("Judging your try…"), mark=_WAITING, figure="")
        solved = solves(outcome, mistake)
        message = words.comparison(self._record, outcome, mistake, solved)
        if solved:
            return replace(
                found,
                title=tr("You found it"),
                mark=_GOOD,
                figure="",
                colour=theme.TARGET,
                message=message,
                better="" if found.better == found.tried else found.better,
            )
        judged = self._judgement(outcome)
        if found.better and outcome.played != mistake.played:
            found = self._explained(found, outcome, tr("your try"))
        return replace(
            found,
            title=tr("Not yet"),
            mark=judged.mark,
            figure=judged.figure,
            colour=judged.colour,
            message=message,
        )

    def _plan(self, notations: tuple[str, ...]) -> str:
        return "\n".join(self._explainer.plan_words(self._reviewer.origin, notations))

    def _explained(self, found: Findings, verdict: Verdict, played: str = "") -> Findings:
        if (key := (verdict.index, verdict.played)) not in self._reasons:
            why = self._explainer.why(self._reviewer.origin, verdict, played)
            self._reasons[key] = "\n".join(without_repeats(why))
        return replace(found, why=self._reasons[key], contrast=verdict.contrast)

    def _luck(self) -> str:
        """Of the roll or the reveal that the decision was made on."""
        reviewer, origin = self._reviewer, self._reviewer.origin
        for position in reversed(range(reviewer.review.number)):
            if reviewer.steps[reviewer.analysis.spans[position].start].before.reveals < (
                origin.reveals
            ):
                if (verdict := reviewer.analysis.at(position)) is None:
                    break
                return tr(
                    "The latest roll or draw was worth {amount} to {name}, against an average one.",
                    amount=words.amount(self._record, verdict.luck[origin.mover], signed=True),
                    name=self._names[origin.mover],
                )
        return ""

    def _whole_game(self, seat: int) -> Findings:
        analysis = self._reviewer.analysis
        if not analysis.spans:
            message = tr("Nobody has made a decision in this game yet.")
            return Findings(tr("Nothing to review"), _WAITING, message=message)
        own, name = analysis.account(seat), self._names[seat]
        lines = [
            tr(
                "{name} gave away {lost} against the best plans. Luck brought {luck}.",
                name=name,
                lost=words.amount(self._record, own.points_lost),
                luck=words.amount(self._record, own.luck, signed=True),
            )
        ]
        if not analysis.verdicts:
            lines = [tr("The first decisions are being judged.")]
        elif own.mistakes:
            worst = max(own.mistakes, key=lambda mistake: mistake.loss)
            stage = self._frontend.progress(self._reviewer.steps[worst.index].before)
            lost = words.amount(self._record, worst.loss)
            lines.append(
                tr("The costliest decision lost {lost} ({stage}).", lost=lost, stage=stage)
            )
        elif analysis.complete:
            lines.append(tr("The coach found no mistake of {name}’s.", name=name))
        count = tr("Decisions judged: {count}", count=len(analysis.spans))
        found = Findings(tr("The review"), Sprite("common/ledger"), count)
        if not analysis.complete:
            found = Findings(tr("The review so far"), _WAITING)
        if analysis.verdicts and not analysis.complete:
            lines.append(tr("These are early figures. You can look around while the rest come in."))
        grades = tuple(mistake.grade for mistake in own.mistakes)
        found = replace(found, message="\n\n".join(lines), grades=grades)
        return self._summed_up(found, seat) if analysis.complete else found

    def _summed_up(self, found: Findings, seat: int) -> Findings:
        verdicts = self._reviewer.analysis.in_order
        if seat not in self._lessons:
            self._lessons[seat] = "\n".join(self._explainer.lessons(verdicts, seat))
        # The balance ends in the margin, which would give hidden scores away.
        sums = None if self._reviewer.model.secret_seats else balance(verdicts, seat)
        return replace(found, balance=sums, lessons=self._lessons[seat])
