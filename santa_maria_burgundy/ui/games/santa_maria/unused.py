"""What a move gives up. The paid religion step is left out: it is a question already."""

from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.santa_maria import moves
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.games.santa_maria.choices import all_choices
from santa_maria_burgundy.ui.model.gestures import Unused

_FREE_EFFECTS = (moves.Gain, moves.Conquer, moves.Pray, moves.PlaceRoad)


def left_unused(state: SantaMariaState, move: Move) -> Unused | None:
    if move == moves.SKIP:
        return _skipped(state)
    if isinstance(move, moves.Retire) and any(
        isinstance(each, moves.UseDie) for each in state.legal_moves()
    ):
        return Unused(tr("a die"), tr("You could still use a die this year. Retire anyway?"))
    return None


def _skipped(state: SantaMariaState) -> Unused | None:
    ready = state.legal_moves()
    within_means = [choice.move for choice in all_choices(state)]
    if any(isinstance(move, moves.Ship) for move in within_means):
        return Unused(tr("a shipment"), tr("You could still pay for a shipment. Skip it anyway?"))
    if any(isinstance(move, moves.PlaceMonk) for move in within_means):
        question = tr("You could still place this monk, who is otherwise lost. Skip anyway?")
        return Unused(tr("a monk"), question)
    if any(isinstance(move, _FREE_EFFECTS) for move in ready):
        question = tr("You could still use an effect that costs nothing. Skip it anyway?")
        return Unused(tr("a free effect"), question)
    if any(isinstance(move, moves.Trade) for move in ready):
        return Unused(tr("a trade"), tr("You could still make this trade. Skip it anyway?"))
    return None
