"""The process in which the window's bots think."""

import signal
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from multiprocessing.connection import Connection

from santa_maria_burgundy.ai.bot import Bot, ask
from santa_maria_burgundy.ai.hints import advise
from santa_maria_burgundy.ai.levels import make_bot
from santa_maria_burgundy.ai.search import Plan
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.storage.record import Record
from santa_maria_burgundy.storage.records import record_from_json
from santa_maria_burgundy.storage.solo.rules import solo_rules
from santa_maria_burgundy.storage.solo.standing import forfeited_by, replayed

READY = "ready"
WHOLE_GAME = "*"
_HINT_PLANS = 4


def serve(connection: Connection) -> None:
    """Answer each (record, bot name) with move notations, until the window hangs up.

    Without a name, the answer is a hint: the best plans, each as (notations, value).
    With `WHOLE_GAME` it is all moves to the end, and is preceded by the shares done so far.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the window's to handle.
    bot_named = cache(make_bot)
    with suppress(EOFError, ConnectionError):
        connection.send(READY)
        while True:
            data, name = connection.recv()
            record = record_from_json(data)
            rng = Rng(record.seed or 0, f"bot/{len(record.moves)}")
            if name is None:
                plans = advise(record.game.id, record.state(), rng)
                plans = within_limits(record, plans)[:_HINT_PLANS]
                connection.send([([str(move) for move in p.moves], p.value) for p in plans])
            elif name == WHOLE_GAME:
                connection.send(_play_on(record, bot_named, connection.send))
            else:
                moves = ask(bot_named(record.game.id, name), record.state(), rng)
                connection.send([move.notation for move in moves])


def within_limits(record: Record, plans: list[Plan]) -> list[Plan]:
    """The plans that lose no medal to a challenge's limits, or else those that lose the fewest."""
    state, played = replayed(record)
    losses = [len(forfeited_by(record, state, played, plan.moves)) for plan in plans]
    return [plan for plan, lost in zip(plans, losses, strict=True) if lost == min(losses)]


def _play_on(
    record: Record, bot_named: Callable[[str, str], Bot], report: Callable[[float], None]
) -> list[str]:
    """Each seat draws on the generator that it has in the arena, so both play the same game."""
    state, notations = record.state(), []
    rngs = [Rng(record.seed or 0, f"bot {seat}") for seat in range(state.seats)]
    while not state.over:
        report(solo_rules(record.game).elapsed(state))
        bot = bot_named(record.game.id, str(record.seats[state.mover].bot))
        for move in ask(bot, state, rngs[state.mover]):
            state.advance(move)
            notations.append(move.notation)
    return notations
