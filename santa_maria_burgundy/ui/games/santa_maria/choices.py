"""All that the mover can do, counting what a sale or a purchase would pay for."""

from dataclasses import dataclass

from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.santa_maria import funding, moves, spaces
from santa_maria_burgundy.santa_maria.costs import SHIFT_PRICE
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import ARROW, Phrase
from santa_maria_burgundy.ui.games.santa_maria import art

_MOST_PLANS = 4
_MOST_TRADE_BUTTONS = 4


@dataclass(frozen=True)
class Choice:
    move: Move
    plan: tuple[Move, ...] = ()
    """The sales and purchases that come first."""


def all_choices(state: SantaMariaState) -> list[Choice]:
    choices = [Choice(move) for move in state.legal_moves()]
    for short in funding.fundings(state):
        plans = short.plans[:_MOST_PLANS]
        choices += [Choice(move, plan) for move in short.moves for plan in plans]
    return choices + _funded_shifts(state)


def _funded_shifts(state: SantaMariaState) -> list[Choice]:
    """`fundings` leaves out the free actions, and so the Logistician's."""
    player = state.players[state.mover]
    if state.setting_up or player.coins >= SHIFT_PRICE or not player.has(spaces.LOGISTICIAN):
        return []
    choices = []
    for plan in funding.plans(player, 0, SHIFT_PRICE)[:_MOST_PLANS]:
        trial = state.clone()
        for sale in plan:
            trial.advance(sale)
        choices += [Choice(m, plan) for m in trial.legal_moves() if isinstance(m, moves.ShiftDie)]
    return choices


def buttons(choices: list[Choice]) -> dict[Phrase, list[Choice]]:
    """The choices that have no place on a board, each on a button. Declining comes last."""
    trades = {choice.move for choice in choices if isinstance(choice.move, moves.Trade)}
    found: dict[Phrase, list[Choice]] = {}
    for choice in sorted(choices, key=lambda choice: choice.move == moves.SKIP):
        words = _button_words(choice.move, len(trades) > _MOST_TRADE_BUTTONS)
        if words:
            found.setdefault(words, []).append(choice)
    return found


def hides_price(words: Phrase) -> bool:
    """Among many trades, a button names only the gain."""
    return words[0] == tr("Trade")


def _button_words(move: Move, crowded: bool) -> Phrase:
    match move:
        case moves.Trade():
            paid = (tr("Trade"),) if crowded else art.amounts(move.pay)
            return (*paid, ARROW, *art.amounts(move.gain))
        case moves.ExtraStep():
            return (*art.amounts(move.pay), ARROW, art.sprite("religion"))
        case moves.Gain():
            return (tr("Take"), *art.amounts(move.gain))
        case moves.Conquer():
            return (tr("Advance"), art.sprite("conquistador"))
        case moves.Pray():
            return (tr("Advance"), art.sprite("religion"))
        case moves.Skip():
            return (tr("Skip"),)
        case moves.End():
            return (tr("End turn"),)
    return ()
