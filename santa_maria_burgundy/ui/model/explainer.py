"""The coach's facts as sentences. Each game words its own, and the rest are worded here."""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import Final

from santa_maria_burgundy.coach.candidates import Candidate
from santa_maria_burgundy.coach.reasons import Case, explain
from santa_maria_burgundy.coach.summary import RIVALS_THEME, lessons
from santa_maria_burgundy.coach.verdict import Verdict
from santa_maria_burgundy.core.errors import Phrase
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.play.tree import Step, steps_of
from santa_maria_burgundy.ui.base.i18n import listing, paragraph, sentence, tr
from santa_maria_burgundy.ui.base.seat_names import seat_names
from santa_maria_burgundy.ui.model.coach_words import amount
from santa_maria_burgundy.ui.model.frontend import (
    FactWording,
    LogLine,
    ValueWords,
    get_frontend,
    run_together,
)

_SENTENCES: Final = {
    "gives-up-spaces": Phrase(
        "{Played} fills {count} more spaces at once, but falls behind later."
    ),
    "gives-up-points": Phrase(
        "{Played} scores {count} more points at once, but falls behind later."
    ),
    "reply": Phrase("{Played} allows a reply that the better plan spoils: {steps}"),
    "own-sequel": Phrase(
        "After the better plan, {name} then {deed} in {often} of the playouts; after {played}, in "
        "{seldom}."
    ),
    "own-deed": Phrase(
        "The better plan {deed} at once; after {played}, that follows in {seldom} of the playouts."
    ),
    "only-deed": Phrase("The better plan {deed}, which never follows {played} in the playouts."),
    "rival-sequel": Phrase(
        "After {played}, {name} {deed} in {often} of the playouts; after the better plan, in "
        "{seldom}."
    ),
    "line": Phrase("After the better plan, the game might go on like this: {steps}"),
    "more-points": Phrase("The better plan can expect about {points} more in “{category}”."),
}
_MOST_ACTIONS: Final = 4
"""Of a line that is told in words."""


class Explainer:
    """For one game. It words everything anew, so that it follows the language."""

    def __init__(self, record: Record) -> None:
        self._record, self._frontend = record, get_frontend(record.game.id)

    def step_words(self, steps: Iterable[Step]) -> list[str]:
        """A line for each action. What ending a turn would bring is left out: it is not known."""
        return [run_together(lines) for lines, _ in self._actions(steps)]

    def gist(self, steps: Sequence[Step]) -> str:
        """One short sentence, where that says anything; otherwise the lines of `step_words`."""
        names, acts = seat_names(self._record), (s for s in steps if not s.move.ends_turn)
        deeds = [deed for step in acts for deed in self._frontend.gist(step, names)]
        return sentence(tr(", ").join(deeds)) if deeds else "\n".join(self.step_words(steps))

    def plan_words(self, state: State, moves: Iterable[Move | str]) -> list[str]:
        return self.step_words(steps_of(state, moves)) or [tr("Do nothing more here.")]

    def why(self, before: State, verdict: Verdict, played: str = "") -> list[str]:
        """Up to three sentences, the largest share first. `played` names the worse plan."""
        case = Case.of(self._record.game.id, before, verdict)
        return self._sentences(case, played or tr("the move played"))

    def why_ranked(self, before: State, plans: Sequence[Candidate], plan: Candidate) -> list[str]:
        """Why it is behind the best of `plans`; for the best, why it is ahead of another."""
        best, name = plans[0], tr("this plan")
        if plan is best:
            others = [each for each in plans[1:] if each.loss and each.contrast]
            plan = min(others, key=lambda each: not each.asked, default=best)
            name = tr("the other plan") if plan.asked else tr("the runner-up")
        if plan.contrast is None:
            return []
        notations = [tuple(map(str, each.moves)) for each in (best, plan)]
        case = Case(
            self._record.game.id, before, notations[0], notations[1], plan.loss, plan.contrast
        )
        return self._sentences(case, name)

    def lessons(self, verdicts: Sequence[Verdict], seat: int) -> list[str]:
        """The verdicts are all those of the game, in the order of play."""
        told = []
        for lesson in lessons(self._record, verdicts, seat):
            if lesson.theme == RIVALS_THEME:
                advice = tr("Look at what your move leaves to the others")
            else:
                advice = self._frontend.lesson(lesson.theme)
            values = {
                "advice": advice,
                "lost": amount(self._record, lesson.lost),
                "number": verdicts.index(lesson.worst) + 1,
            }
            if (count := len(lesson.mistakes)) == 1:
                told.append(tr("{advice}: decision {number} lost {lost} that way.", **values))
            else:
                told.append(
                    tr(
                        "{advice}: {count} decisions lost {lost} that way, above all no. {number}.",
                        count=count,
                        **values,
                    )
                )
        return told

    def wording(self, state: State) -> FactWording:
        """The words for every fact that the coach can find in this position."""
        own, names = self._frontend.fact_wording(state), seat_names(self._record)
        values: ValueWords = {
            **dict.fromkeys(("rival", "doer"), lambda seat: names[seat]),
            **dict.fromkeys(("often", "seldom"), lambda rate: f"{rate:.0%}"),
            "rivals": lambda seats: listing([names[seat] for seat in seats]),
            "estimate": _points,
            "category": self._frontend.reason_name,
            "steps": self._told,
        }
        fields = {"rival": "name", "doer": "name", "rivals": "names", "estimate": "points"}
        return FactWording(
            {**_SENTENCES, **own.sentences}, {**values, **own.values}, {**fields, **own.fields}
        )

    def _sentences(self, case: Case, played: str) -> list[str]:
        wording = self.wording(case.before)
        return [wording.sentence(fact, played) for fact in explain(case)]

    def _actions(self, steps: Iterable[Step]) -> list[tuple[list[LogLine], bool]]:
        """Each one's lines, with whether it is more than a minor step such as a trade."""
        groups: list[tuple[list[LogLine], bool]] = []
        names = seat_names(self._record)
        for step in (step for step in steps if not step.move.ends_turn):
            for line in self._frontend.narrate(step, names):
                if line.seat == step.seat:
                    if not (line.follows and groups):
                        groups.append(([], bool(self._frontend.gist(step, names))))
                    groups[-1][0].append(line)
        return groups

    def _told(self, steps: Sequence[Step]) -> str:
        stop = tr("{clause}.", clause="")
        groups = self._actions(steps)
        main = [lines for lines, is_main in groups if is_main] or [lines for lines, _ in groups]
        actions = map(run_together, main[:_MOST_ACTIONS])
        return paragraph(action.removesuffix(stop) + stop for action in actions)


def without_repeats(sentences: list[str]) -> list[str]:
    """Leading sentences that are all about the better plan become a list that names it once."""
    subject, possessive = tr("The better plan"), tr("The better plan’s")
    listed = list(
        takewhile(lambda s: s.startswith(subject) and not s.startswith(possessive), sentences)
    )
    if len(listed) < 2:
        return sentences
    entries = (f"• {sentence.removeprefix(subject).lstrip()}" for sentence in listed)
    return [tr("The better plan:"), *entries, *sentences[len(listed) :]]


def _points(estimate: float) -> str:
    count = max(round(estimate), 1)
    return tr("1 point") if count == 1 else tr("{count} points", count=count)
