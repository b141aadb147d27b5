"""`review`: what each decision of a record lost, and what luck gave."""

import os
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import click
from tqdm import tqdm

from santa_maria_burgundy.ai.levels import strongest_generation
from santa_maria_burgundy.cli.coaching import Voice, line_json
from santa_maria_burgundy.cli.output import report, table
from santa_maria_burgundy.cli.shared import (
    file_argument,
    json_option,
    language_option,
    moves_option,
)
from santa_maria_burgundy.coach.game_review import review
from santa_maria_burgundy.coach.summary import balance, chances_after
from santa_maria_burgundy.coach.verdict import (
    GRADE_NAMES,
    Verdict,
    own_account,
    stand_in_accounts,
)
from santa_maria_burgundy.core.errors import Phrase
from santa_maria_burgundy.core.text import listed
from santa_maria_burgundy.play.decisions import decisions
from santa_maria_burgundy.play.record import Record, bot_phrase
from santa_maria_burgundy.storage.records import read_record


@click.command("review")
@file_argument
@moves_option
@click.option(
    "--jobs", type=click.IntRange(min=1), metavar="J", help="Processes.  [default: one a core]"
)
@language_option
@json_option
def command(file: Path, moves: int | None, jobs: int | None, lang: str, as_json: bool) -> None:
    """Judge every decision, and tell luck from skill."""
    record = read_record(file, moves).without_awaited()
    count = len(decisions(record))
    with tqdm(total=count, unit="turn", leave=False, disable=as_json or None) as bar:
        verdicts = review(record, jobs or os.cpu_count() or 1, bar.update)
    told = _Report(record, verdicts, Voice(record, lang))
    data = {
        "game": record.game.id,
        "generation": strongest_generation(record.game.id),
        "decisions": count,
        "seats": [told.seat_json(seat) for seat in range(len(record.seats))],
    }
    report(as_json, data, [*told.figures(), *told.mistakes(), *told.advice()])


class _Report:
    def __init__(self, record: Record, verdicts: list[Verdict], voice: Voice) -> None:
        self._record, self._verdicts, self._voice = record, verdicts, voice
        seats, explainer = range(len(record.seats)), voice.explainer
        self._accounts = [own_account(record, verdicts, seat) for seat in seats]
        self._balances = [balance(verdicts, seat) for seat in seats if verdicts]
        self._chances = chances_after(record, verdicts)
        self._lessons = [explainer.lessons(verdicts, seat) if explainer else [] for seat in seats]
        self._whys = {
            each.index: explainer.why(record.state(each.index), each) if explainer else []
            for each in verdicts
            if each.grade
        }

    def seat_json(self, seat: int) -> dict[str, object]:
        own, sums = self._accounts[seat], self._balances[seat] if self._balances else None
        return {
            "name": self._record.names()[seat],
            "points_lost": round(own.points_lost, 2),
            "luck": round(own.luck, 2),
            "mistakes": [self._mistake_json(verdict) for verdict in own.mistakes],
            "stand_ins": [
                {
                    "name": player.name,
                    "bot": player.bot,
                    "points_lost": round(theirs.points_lost, 2),
                    "mistakes": [self._mistake_json(verdict) for verdict in theirs.mistakes],
                }
                for player, theirs in stand_in_accounts(self._record, self._verdicts, seat).items()
            ],
            "balance": sums and asdict(sums) | {"remainder": sums.remainder},
            "win_chances": [round(chances[seat], 3) for chances in self._chances],
            "lessons": self._lessons[seat],
        }

    def _mistake_json(self, verdict: Verdict) -> dict[str, object]:
        """`index` is that of the first move in which the two plans differ."""
        pairs = enumerate(zip(verdict.played, verdict.best, strict=False))
        shared = next((count for count, (played, best) in pairs if played != best), 0)
        return {
            "index": verdict.index + shared,
            "played": verdict.played[shared],
            "best": verdict.best[shared],
            "loss": verdict.loss,
            "error": verdict.error,
            "grade": verdict.grade,
            "played_plan": verdict.played[shared:],
            "best_plan": verdict.best[shared:],
            "by_reason": verdict.evidence.by_reason,
            "rivals_by_reason": verdict.evidence.rivals,
            "why": self._whys[verdict.index],
            **line_json(verdict.evidence.line),
            **line_json(verdict.evidence.better_line, "best_line"),
        }

    def figures(self) -> list[str]:
        say = self._voice.say
        rows: list[list[object]] = [["", *self._voice.names]]
        for terms in zip(*(each.terms for each in self._balances), strict=True):
            rows.append([say(terms[0][0]), *(f"{figure:+.1f}" for _, figure in terms)])
        for grade, name in GRADE_NAMES.items():
            counts = (sum(each.grade == grade for each in own.mistakes) for own in self._accounts)
            rows.append([say(name), *counts])
        return table(rows)

    def mistakes(self) -> Iterator[str]:
        voice = self._voice
        for verdict in (verdict for verdict in self._verdicts if verdict.grade):
            name: Phrase | str = voice.names[verdict.seat]
            if stand_in := self._record.stand_in(verdict.seat, verdict.index):
                name = Phrase("A person for {name}", name=name)
                if stand_in.bot:
                    name = Phrase("{bot} for {name}", bot=bot_phrase(stand_in.bot), **name.values)
            heading = Phrase(
                "After {count} moves, {name}: {grade}, {loss}",
                count=verdict.index,
                name=name,
                grade=GRADE_NAMES[verdict.grade],
                loss=f"{verdict.loss:.1f} ±{verdict.error:.1f}",
            )
            yield from ("", voice.say(heading))
            lines = [
                voice.say(Phrase("Played: {moves}", moves=listed(verdict.played))),
                voice.say(Phrase("Better: {moves}", moves=listed(verdict.best))),
            ]
            evidence = verdict.evidence
            lines += voice.details(self._whys[verdict.index], evidence.by_reason, evidence.line)
            yield from (f"  {line}" for line in lines)

    def advice(self) -> Iterator[str]:
        for name, lessons in zip(self._voice.names, self._lessons, strict=True):
            if lessons:
                yield from ("", self._voice.say(Phrase("Lessons for {name}", name=name)))
                yield from (f"  {lesson}" for lesson in lessons)
