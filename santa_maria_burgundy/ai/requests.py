"""What the window asks of the bots."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from santa_maria_burgundy.ai.bot import Bot, ask
from santa_maria_burgundy.ai.levels import bot_names, make_bot
from santa_maria_burgundy.ai.worker import Request
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.play.solo_rules import solo_rules


@cache
def _bot_named(game_id: str, name: str) -> Bot:
    """The name comes from a record, which must never make us run code that it names."""
    if name not in bot_names(game_id):
        raise ValueError(f"{name!r} is no built-in bot")
    return make_bot(game_id, name)


@dataclass(frozen=True)
class BotMoves(Request[list[Move], None]):
    record: Record
    bot: str

    def answer(self, report: Callable[[None], None]) -> list[Move]:
        record = self.record
        rng = Rng(record.seed or 0, f"bot/{len(record.moves)}")
        return ask(_bot_named(record.game.id, self.bot), record.state(), rng)


@dataclass(frozen=True)
class WholeGame(Request[list[Move], float]):
    """All moves to the end, by the seats' bots. The news is the share that has been played."""

    record: Record

    def answer(self, report: Callable[[float], None]) -> list[Move]:
        record, moves = self.record, []
        state = record.state()
        # Each seat draws on the generator that it has in the arena, so both play the same game.
        rngs = [Rng(record.seed or 0, f"bot {seat}") for seat in range(state.seats)]
        while not state.over:
            report(solo_rules(record.game).elapsed(state))
            bot = _bot_named(record.game.id, str(record.seats[state.mover].bot))
            for move in ask(bot, state, rngs[state.mover]):
                state.advance(move)
                moves.append(move)
        return moves
