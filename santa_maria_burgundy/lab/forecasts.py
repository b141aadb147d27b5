"""Games of bots with the review's forecast after each decision, for fitting and for testing."""

from santa_maria_burgundy.ai.learning.adapter import searching
from santa_maria_burgundy.ai.learning.bots import net_bot
from santa_maria_burgundy.coach.luck import expected_after
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.lab.arena import Match
from santa_maria_burgundy.lab.arena_game import play_game
from santa_maria_burgundy.play.decisions import decisions


def forecasts(match: Match, index: int) -> tuple[list[tuple[State, list[float]]], list[int]]:
    """Each position before the end with its expected scores, and the game's winners."""
    record = play_game(match.opening(index))
    state, found = record.state(0), []
    judge = net_bot(record.game.id, "hard").new_judge(state)
    with searching():
        for span in decisions(record):
            before, moves = state.clone(), record.moves[span.start : span.stop]
            for move in moves:
                state.advance(move)
            if not state.over:
                found.append((state.clone(), expected_after(judge, before, moves, state)))
    return found, state.winners()
