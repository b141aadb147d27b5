"""The moment at which a person's turn waits to be ended, and all of it can still be undone."""

from collections.abc import Sequence

from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.play.game import GameInProgress
from santa_maria_burgundy.play.tree import Position, Step


def ending_move(position: Position) -> Move | None:
    """The move that ends the turn here, if it can be ended."""
    return next((move for move in position.state.legal_moves() if move.ends_turn), None)


def leads_to_confirmation(game: GameInProgress, moves: Sequence[Move]) -> bool:
    """Whether the next thing asked after these moves is to end the turn, with nothing revealed."""
    if not game.policy.confirms_turns(game):
        return False
    position = game.position.after(moves)
    while position.forced is not None and not position.forced.ends_turn:
        position = position.after([position.forced])
    return position.state.reveals == game.state.reveals and ending_move(position) is not None


def open_choices(position: Position) -> list[Step]:
    """What the mover has chosen in this turn, since anything was last revealed."""
    steps: list[Step] = []
    while (parent := position.parent) is not None and (step := position.step) is not None:
        same_turn = step.seat == position.state.mover and not step.move.ends_turn
        if not same_turn or step.before.reveals != step.after.reveals:
            break
        if parent.forced is None:
            steps.insert(0, step)
        position = parent
    return steps
