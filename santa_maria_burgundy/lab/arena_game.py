"""One game between bots, with each turn timed."""

import sys
import time
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import replace
from pathlib import Path

from santa_maria_burgundy.ai.bot import Bot, ask
from santa_maria_burgundy.ai.levels import make_bot
from santa_maria_burgundy.core.errors import BadInput, IllegalMove, MalformedMove
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.record import Record, now
from santa_maria_burgundy.storage.schema import shown


def play_game(record: Record, clock: Callable[[], float] = time.perf_counter) -> Record:
    """Play a new, seeded record to its end. The moves depend on the record alone."""
    names = [str(seat.bot) for seat in record.seats]
    rngs = [Rng(record.seed or 0, f"bot {seat}") for seat in range(len(names))]
    turns: list[list[float]] = [[] for _ in names]
    moves: list[Move] = []
    state = record.state(0)
    spent = 0.0
    with redirect_stdout(sys.stderr):  # What a bot prints must not end up in the JSON.
        bots = [_Watched(make_bot(record.game.id, name)) for name in names]
        while not state.over:
            seat = state.mover
            started = clock()
            try:
                plan = bots[seat].checked_plan(state, rngs[seat])
            except BadInput as error:
                error.within("bot {name}, move {number}", name=names[seat], number=len(moves) + 1)
                raise
            spent += clock() - started
            for move in plan:
                state.advance(move)
            moves += plan
            # The last seat of one round can be the first of the next.
            if state.mover != seat or plan[-1].ends_turn:
                turns[seat].append(round(spent, 6))
                spent = 0.0
    meta = replace(record.meta, updated=now(), turn_seconds=tuple(map(tuple, turns)))
    return replace(record, moves=tuple(moves), meta=meta)


class _Watched(Bot):
    """Words a bot's faults for its author: where it crashed, or what it answered."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._answer = ""

    def checked_plan(self, state: State, rng: Rng) -> list[Move]:
        try:
            return ask(self, state, rng)
        except (IllegalMove, MalformedMove) as error:
            raise error.within(
                "its answer {answer} is illegal", answer=shown(self._answer)
            ) from None

    def plan(self, state: State, rng: Rng) -> list[Move]:
        try:
            answer: object = self._bot.plan(state, rng)
        except (Exception, SystemExit) as error:
            frame = _blamed_frame(error)
            raise BadInput(
                "it crashed in {file}, line {line}: {kind}: {cause}",
                file=Path(frame.filename).name,
                line=frame.lineno,
                kind=type(error).__name__,
                cause=str(error),
            ) from error
        if not isinstance(answer, list | tuple):
            raise BadInput("its plan must be a list of moves, not {answer}", answer=shown(answer))
        self._answer = ", ".join(map(str, answer))
        return list(answer)


def _blamed_frame(error: BaseException) -> traceback.FrameSummary:
    """The innermost line outside this package, which is where a bot's author can mend it."""
    frames = traceback.extract_tb(error.__traceback__)
    package = str(__package__).partition(".")[0]
    foreign = [frame for frame in frames if package not in Path(frame.filename).parts]
    return (foreign or frames)[-1]
