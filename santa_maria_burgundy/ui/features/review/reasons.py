"""The coach's reasons as sentences. Each game words its own facts, and the rest are worded here."""

from collections.abc import Sequence
from typing import Final

from santa_maria_burgundy.coach.reasons import explain
from santa_maria_burgundy.coach.verdict import Verdict
from santa_maria_burgundy.core.errors import Phrase
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.ui.base.i18n import listing, tr
from santa_maria_burgundy.ui.model.frontend import FactWording, Frontend, ValueWords, get_frontend

_SENTENCES: Final = {
    "gives-up-spaces": Phrase(
        "The move played fills {count} more spaces at once, but loses by it later."
    ),
    "gives-up-points-for-gains": Phrase(
        "The move played scores {count} more points at once, but some turns on the better plan is "
        "ahead by about {gains}."
    ),
    "gives-up-points": Phrase(
        "The move played scores {count} more points at once, but with what follows it comes out "
        "about {points} worse."
    ),
    "rival-gains": Phrase(
        "Much of the difference lies in what follows: the move played lets {name} gain about "
        "{points}."
    ),
    "rivals-gain": Phrase(
        "Much of the difference lies in what follows: the move played lets the rivals gain about "
        "{points} each."
    ),
    "later-gains": Phrase("Some turns on, the better plan is ahead by about {gains}."),
    "diffuse-result": Phrase(
        "The difference lies in what follows: on average, the result is {loss} lower after the "
        "move played."
    ),
    "diffuse-points": Phrase(
        "The difference of about {points} lies in what follows, and in no one kind of scoring."
    ),
}


def reasons(record: Record, verdict: Verdict) -> list[str]:
    """One to three sentences, weightiest first; none if the best plan was played."""
    before, names = record.state(verdict.index), [seat.name for seat in record.seats]
    words = wording(get_frontend(record.game.id), before, names)
    return [words.sentence(fact) for fact in explain(record.game.id, before, verdict)]


def wording(frontend: Frontend, state: State, names: Sequence[str]) -> FactWording:
    """The words for every fact that the coach can find in this position."""
    own = frontend.fact_wording(state)
    values: ValueWords = {
        "rival": lambda seat: names[seat],
        "rivals": lambda seats: listing([names[seat] for seat in seats]),
        "estimate": _points,
        "loss": lambda loss: f"{loss:.1f}",
        "gains": lambda gains: listing([_gain(frontend, *gain) for gain in gains]),
    }
    fields = {"rival": "name", "rivals": "names", "estimate": "points", **own.fields}
    return FactWording({**_SENTENCES, **own.sentences}, {**values, **own.values}, fields)


def without_repeats(sentences: list[str]) -> list[str]:
    """Several sentences with the better plan as their subject become a list that names it once."""
    subject, possessive = tr("The better plan"), tr("The better plan’s")
    listed = [s for s in sentences if s.startswith(subject) and not s.startswith(possessive)]
    if len(listed) < 2:
        return sentences
    entries = (f"• {sentence.removeprefix(subject).lstrip()}" for sentence in listed)
    return [tr("The better plan:"), *entries, *(s for s in sentences if s not in listed)]


def _gain(frontend: Frontend, reason: str, gain: float) -> str:
    return tr("{points} in “{reason}”", points=_points(gain), reason=frontend.reason_name(reason))


def _points(estimate: float) -> str:
    count = max(round(estimate), 1)
    return tr("1 point") if count == 1 else tr("{count} points", count=count)
