"""`review`: what each decision of a record lost, and what luck gave."""

import os
from collections.abc import Iterator
from pathlib import Path

import click
from tqdm import tqdm

from santa_maria_burgundy.ai.levels import strongest_generation
from santa_maria_burgundy.cli.output import report, table
from santa_maria_burgundy.cli.shared import file_argument, json_option, moves_option
from santa_maria_burgundy.coach.game_review import review
from santa_maria_burgundy.coach.verdict import (
    GRADES,
    Account,
    Verdict,
    own_account,
    stand_in_accounts,
)
from santa_maria_burgundy.play.decisions import decisions
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.storage.records import read_record


@click.command("review")
@file_argument
@moves_option
@click.option(
    "--jobs", type=click.IntRange(min=1), metavar="J", help="Processes.  [default: one a core]"
)
@json_option
def command(file: Path, moves: int | None, jobs: int | None, as_json: bool) -> None:
    """Judge every decision, and tell luck from skill."""
    record = read_record(file, moves)
    count = len(decisions(record))
    with tqdm(total=count, unit="turn", leave=False, disable=as_json or None) as bar:
        verdicts = review(record, jobs or os.cpu_count() or 1, bar.update)
    accounts = [own_account(record, verdicts, seat) for seat in range(len(record.seats))]
    data = {
        "game": record.game.id,
        "generation": strongest_generation(record.game.id),
        "decisions": count,
        "seats": [
            {
                "name": name,
                "points_lost": round(own.points_lost, 2),
                "luck": round(own.luck, 2),
                "mistakes": [_mistake(verdict) for verdict in own.mistakes],
                "stand_ins": [
                    {
                        "name": player.name,
                        "bot": player.bot,
                        "points_lost": round(theirs.points_lost, 2),
                        "mistakes": [_mistake(verdict) for verdict in theirs.mistakes],
                    }
                    for player, theirs in stand_in_accounts(record, verdicts, seat).items()
                ],
            }
            for seat, (name, own) in enumerate(zip(record.names(), accounts, strict=True))
        ],
    }
    report(as_json, data, _for_people(record, accounts, verdicts))


def _mistake(verdict: Verdict) -> dict[str, object]:
    """`index` is that of the first move in which the two plans differ."""
    pairs = enumerate(zip(verdict.played, verdict.best, strict=False))
    shared = next((count for count, (played, best) in pairs if played != best), 0)
    return {
        "index": verdict.index + shared,
        "played": verdict.played[shared],
        "best": verdict.best[shared],
        "loss": verdict.loss,
        "grade": verdict.grade,
        "played_plan": verdict.played[shared:],
        "best_plan": verdict.best[shared:],
    }


def _for_people(record: Record, accounts: list[Account], verdicts: list[Verdict]) -> Iterator[str]:
    rows: list[list[object]] = [
        ["", *record.names()],
        ["Given away", *(f"{own.points_lost:.1f}" for own in accounts)],
        ["Luck", *(f"{own.luck:+.1f}" for own in accounts)],
    ]
    for grade in GRADES:
        counts = (sum(verdict.grade == grade for verdict in own.mistakes) for own in accounts)
        rows.append([grade.capitalize(), *counts])
    yield from table(rows)
    for verdict in (verdict for verdict in verdicts if verdict.grade):
        name = record.names()[verdict.seat]
        if stand_in := record.stand_in(verdict.seat, verdict.index):
            name = f"{stand_in.bot or 'a person'} for {name}"
        yield ""
        yield f"After {verdict.index} moves, {name}: {verdict.grade}, {verdict.loss:.1f}"
        yield f"  played  {', '.join(verdict.played)}"
        yield f"  better  {', '.join(verdict.best)}"
