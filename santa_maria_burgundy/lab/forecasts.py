"""Games of bots with the review's forecast after each decision, for fitting and for testing."""

from collections import defaultdict
from statistics import fmean
from typing import Final

from santa_maria_burgundy.ai.learning.adapter import searching
from santa_maria_burgundy.ai.learning.bots import net_bot
from santa_maria_burgundy.ai.margin import lead
from santa_maria_burgundy.coach.luck import expected_after
from santa_maria_burgundy.core.game import Game
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.lab.arena import Match
from santa_maria_burgundy.lab.arena_game import play_game
from santa_maria_burgundy.play.decisions import decisions
from santa_maria_burgundy.play.solo_rules import solo_rules

Forecast = tuple[State, list[float]]
_STAGES: Final = 5


def forecasts(match: Match, index: int) -> tuple[list[Forecast], State]:
    """Each position before the end with its expected scores, and the game's end."""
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
    return found, state


def mean_misses(game: Game, positions: list[Forecast], end: State) -> dict[str, float]:
    """By stage and by turn order, how far one game's results lie above their forecasts."""
    misses: dict[str, list[float]] = defaultdict(list)
    final, reveals = end.scores(), 0
    for state, expected in positions:
        stage = f"Stage {int(_STAGES * solo_rules(game).elapsed(state)) + 1}"
        errors = [real - said for real, said in zip(final, expected, strict=True)]
        misses[f"{stage}: a score"].append(fmean(errors))
        misses[f"{stage}: the first seat's margin"].append(lead(errors, 0))
        if state.reveals != reveals:
            misses[f"{stage}: the margin of the first to move"].append(lead(errors, state.mover))
        reveals = state.reveals
    return {name: fmean(found) for name, found in misses.items()}
