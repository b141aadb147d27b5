"""What a reviewed game comes to for one seat: a balance that adds up, and a few lessons."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from santa_maria_burgundy.ai.learning.chances import win_chances
from santa_maria_burgundy.ai.margin import lead
from santa_maria_burgundy.coach.facts import Fact, analyst_of
from santa_maria_burgundy.coach.reasons import Case, explain
from santa_maria_burgundy.coach.verdict import Verdict, own_account
from santa_maria_burgundy.core.errors import Phrase
from santa_maria_burgundy.play.record import Record

RIVALS_THEME: Final = "rivals"
_MOST_LESSONS: Final = 3


@dataclass(frozen=True)
class Balance:
    """expected + luck − lost + rivals_lost + remainder = result, in points of final margin."""

    expected: float
    """Before the first decision."""
    luck: float
    lost: float
    """By whoever had the seat."""
    rivals_lost: float
    """The mean of what the rivals gave away."""
    result: float
    """Of an unfinished game, the result that is expected now."""

    @property
    def remainder(self) -> float:
        """The forecasts' own errors, and losses that were too small to report or counted twice."""
        return round(self.result - self.expected - self.luck + self.lost - self.rivals_lost, 1)

    @property
    def terms(self) -> list[tuple[Phrase, float]]:
        """Named, and signed so that the last is the sum of the others."""
        return [
            (Phrase("Expected at the start"), self.expected),
            (Phrase("Luck"), self.luck),
            (Phrase("Given away"), 0.0 - self.lost),
            (Phrase("Given away by rivals"), self.rivals_lost),
            (Phrase("Remainder"), self.remainder),
            (Phrase("Result"), self.result),
        ]


def balance(verdicts: Sequence[Verdict], seat: int) -> Balance:
    """The verdicts are in the order of play. Figures have one decimal, to add up as shown."""
    first, rivals = verdicts[0], max(len(verdicts[0].expected) - 1, 1)
    first_loss = first.loss if first.seat == seat else -first.loss / rivals
    figures = (
        lead(first.expected, seat) - first.luck[seat] + first_loss,
        sum(each.luck[seat] for each in verdicts),
        sum(each.loss for each in verdicts if each.seat == seat),
        sum(each.loss for each in verdicts if each.seat != seat) / rivals,
        lead(verdicts[-1].expected, seat),
    )
    return Balance(*(round(figure, 1) for figure in figures))


def chances_after(record: Record, verdicts: Sequence[Verdict]) -> list[list[float]]:
    """Each seat's chance of winning after each of the verdicts, which are in the order of play."""
    state, done, found = record.state(0), 0, []
    for verdict in verdicts:
        for move in record.moves[done : verdict.end]:
            state.advance(move)
        done = verdict.end
        found.append(win_chances(record.game.id, state, verdict.expected))
    return found


@dataclass(frozen=True)
class Lesson:
    theme: str
    mistakes: tuple[Verdict, ...]

    @property
    def lost(self) -> float:
        return sum(mistake.loss for mistake in self.mistakes)

    @property
    def worst(self) -> Verdict:
        return max(self.mistakes, key=lambda mistake: mistake.loss)


def lessons(record: Record, verdicts: Sequence[Verdict], seat: int) -> list[Lesson]:
    """The themes that cost the seat's own player most. A mistake counts to its first reason's."""
    game_id, themed = record.game.id, defaultdict(list)
    state, done = record.state(0), 0
    for mistake in own_account(record, verdicts, seat).mistakes:
        for move in record.moves[done : mistake.index]:
            state.advance(move)
        done = mistake.index
        themes = (_theme(game_id, fact) for fact in explain(Case.of(game_id, state, mistake)))
        if theme := next(filter(None, themes), None):
            themed[theme].append(mistake)
    found = (Lesson(theme, tuple(mistakes)) for theme, mistakes in themed.items())
    return sorted(found, key=lambda lesson: -lesson.lost)[:_MOST_LESSONS]


def _theme(game_id: str, fact: Fact) -> str | None:
    if fact.kind in ("reply", "rival-sequel"):
        return RIVALS_THEME
    kind = deed.kind if isinstance(deed := fact.values.get("deed"), Fact) else fact.kind
    themes = analyst_of(game_id).themes
    return next((theme for theme, kinds in themes.items() if kind in kinds), None)
