"""What a move gives up. Solo offers with a price are questions already."""

from santa_maria_burgundy.burgundy import moves
from santa_maria_burgundy.burgundy.expansions.moves import Copy, Gather, ShieldClaim
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.model.gestures import Unused


def left_unused(state: BurgundyState, move: Move) -> Unused | None:
    if move not in (moves.END, moves.SKIP):
        return None
    legal = state.legal_moves()
    if move == moves.END:
        may_buy = any(isinstance(each, moves.Buy | moves.Fetch) for each in legal)
        return Unused(tr("a purchase")) if may_buy else None
    if any(isinstance(each, moves.Claim) for each in legal):
        question = tr("You could still place a black tile for free. Skip it anyway?")
        return Unused(tr("a free black tile"), question)
    if any(isinstance(each, ShieldClaim | Gather) for each in legal):
        question = tr("You could still use your shield’s power. Skip it anyway?")
        return Unused(tr("a shield’s power"), question)
    if (
        any(isinstance(each, moves.Action) for each in legal)
        and state.players[state.mover].route_goods
    ):
        question = tr("You could still take this free action. Skip it anyway?")
        return Unused(tr("a free action"), question)
    if any(isinstance(each, moves.Action | Copy) for each in legal):
        question = tr("You could still use the building’s effect. Skip it anyway?")
        return Unused(tr("a building’s effect"), question)
    return None
