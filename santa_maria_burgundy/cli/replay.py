"""`replay`: check a record and show a position."""

from collections.abc import Iterator
from pathlib import Path

import click

from santa_maria_burgundy.cli.output import report, table
from santa_maria_burgundy.cli.shared import file_argument, json_option, moves_option
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.luck.slots import slot_name
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.storage.records import read_record


@click.command("replay")
@file_argument
@moves_option
@json_option
def command(file: Path, moves: int | None, as_json: bool) -> None:
    """Check a record and show the position after its moves."""
    record = read_record(file, moves)
    state = record.state()
    seats = range(state.seats)
    data = {
        "game": record.game.id,
        "options": record.setup.options,
        "seats": record.names(),
        "moves": len(record.moves),
        "over": state.over,
        "to_move": state.to_move,
        "scores": state.scores(),
        "breakdown": [state.breakdown(seat) for seat in seats],
        "holdings": [state.holdings(seat) for seat in seats],
        "table": state.table(),
        "legal": [move.notation for move in state.legal_moves()],
        "winners": state.winners(),
        "awaiting": None,
    }
    if not (awaited := [slot_name(slot) for slot in record.awaited(state)]):
        report(as_json, data, _for_people(record, state))
        return
    # What the state holds in place of that luck is made up, and is not to be shown.
    holdings = [_without_dice(state.holdings(seat)) for seat in seats] if record.moves else None
    data |= {"awaiting": awaited, "holdings": holdings, "table": None, "legal": []}
    lines = [f"{record.game.id} after {len(record.moves)} moves", "The deal must go on with:"]
    report(as_json, data, lines + [f"  {name}" for name in awaited])


def _without_dice(holdings: dict[str, object]) -> dict[str, object]:
    return {key: [] if key.endswith("dice") else value for key, value in holdings.items()}


def _for_people(record: Record, state: State) -> Iterator[str]:
    names = record.names()
    last = f", the last being '{record.moves[-1]}'" if record.moves else ""
    yield f"{record.game.id} after {len(record.moves)} moves{last}"
    yield from state.describe(names)
    breakdowns = [state.breakdown(seat) for seat in range(state.seats)]
    reasons = [reason for reason in breakdowns[0] if any(b[reason] for b in breakdowns)]
    rows = [[reason, *(points[reason] for points in breakdowns)] for reason in reasons]
    yield ""
    yield from table([["Points", *names], *rows, ["total", *state.scores()]])
    yield ""
    if state.over:
        winners = " and ".join(names[seat] for seat in state.winners())
        yield f"The game is over. Winner: {winners or 'nobody'}"
    else:
        yield f"{names[state.mover]} to move:"
        yield from (f"  {move}" for move in state.legal_moves())
