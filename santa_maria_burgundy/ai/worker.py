"""The process in which the window's bots think."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from multiprocessing.connection import Connection

from santa_maria_burgundy.ai.bot import Bot, ask
from santa_maria_burgundy.ai.hints import advise, within_limits
from santa_maria_burgundy.ai.levels import make_bot
from santa_maria_burgundy.coach.game_review import judge_attempt, screened, settled
from santa_maria_burgundy.coach.verdict import Verdict
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.play.solo_rules import solo_rules
from santa_maria_burgundy.storage.error_log import log_error
from santa_maria_burgundy.storage.records import record_from_json

READY = "ready"
WHOLE_GAME = "*"
_HINT_PLANS = 4


@dataclass(frozen=True)
class Screening:
    """Asks for the quick verdict on each of these decisions."""

    spans: tuple[range, ...]


@dataclass(frozen=True)
class CloserLook:
    """Asks for a suspect's settled verdict."""

    verdict: Verdict


@dataclass(frozen=True)
class Retry:
    """Asks for a verdict on other moves in place of those that were judged."""

    verdict: Verdict
    moves: tuple[str, ...]


ReviewQuestion = Screening | CloserLook | Retry
Question = ReviewQuestion | str | None


def serve(connection: Connection) -> None:
    """Answer each (record, bot name) with move notations, until the window hangs up.

    Without a name, the answer is a hint: the best plans, each as (notations, value).
    With `WHOLE_GAME` it is all moves to the end, and is preceded by the shares done so far.
    A `ReviewQuestion` gets its verdicts one by one, and then an empty answer.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the window's to handle.
    bot_named = cache(make_bot)
    with _logging_errors(), suppress(EOFError, ConnectionError):
        connection.send(READY)
        while True:
            data, name = connection.recv()
            record = record_from_json(data)
            rng = Rng(record.seed or 0, f"bot/{len(record.moves)}")
            if name is None:
                plans = advise(record.game.id, record.state(), rng)
                plans = within_limits(record, plans)[:_HINT_PLANS]
                connection.send([([str(move) for move in p.moves], p.value) for p in plans])
            elif isinstance(name, ReviewQuestion):
                for verdict in _verdicts(record, name):
                    connection.send(verdict)
                connection.send([])
            elif name == WHOLE_GAME:
                connection.send(_play_on(record, bot_named, connection.send))
            else:
                moves = ask(bot_named(record.game.id, name), record.state(), rng)
                connection.send([move.notation for move in moves])


def _verdicts(record: Record, question: ReviewQuestion) -> Iterator[Verdict]:
    if isinstance(question, Screening):
        yield from (screened(record, span) for span in question.spans)
    elif isinstance(question, CloserLook):
        yield settled(record, question.verdict)
    else:
        yield judge_attempt(record, question.verdict, question.moves)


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


@contextmanager
def _logging_errors() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        log_error(error, "in a bot")
        raise
