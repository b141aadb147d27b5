"""What a gesture would cost and bring, worked out by the engine on a copy."""

from collections import Counter
from collections.abc import Sequence

from santa_maria_burgundy.core.events import Event, Scored
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.santa_maria import effects, moves, pending, scoring, spaces
from santa_maria_burgundy.santa_maria import events as happened
from santa_maria_burgundy.santa_maria.costs import price
from santa_maria_burgundy.santa_maria.effects import RETIREMENT_REWARDS
from santa_maria_burgundy.santa_maria.goods import ONE_OF, Goods, sale_price
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect, Shape
from santa_maria_burgundy.ui.base.i18n import effect_listing, listing, paragraph, sentence, tr
from santa_maria_burgundy.ui.base.pieces import (
    ARROW,
    PIECE,
    PRINT,
    TOP,
    Glow,
    Phrase,
    Piece,
    signed,
)
from santa_maria_burgundy.ui.games.santa_maria import art, words
from santa_maria_burgundy.ui.games.santa_maria.colonies import perch
from santa_maria_burgundy.ui.games.santa_maria.tips import dock_income
from santa_maria_burgundy.ui.kit.furniture import counter
from santa_maria_burgundy.ui.model.gestures import Gesture, Preview


class Previewer:
    def __init__(self, state: SantaMariaState, grid: Rect) -> None:
        self._state, self._grid = state, grid
        self._player = state.players[state.mover]

    def preview(self, gesture: Gesture) -> Preview:
        *plan, move = gesture.moves
        pay = price(self._state, move)
        cost = art.change(pay, -1)
        notes = [_funding_note(plan, self._state)]
        if pay.items():
            notes.append(tr("Costs {cost}.", cost=words.amounts(pay)))
        choice = (*_funding_phrase(plan, self._state), *_choice_phrase(move, pay))
        gain: Phrase = ()
        marks: list[Piece] = []
        match move:
            case moves.Placement():
                # Every cell has the same price, so the cells show only what they would score.
                cost, marks = (), self._placed(move)
                if isinstance(move, moves.Expand):
                    gain = self._final_gain(gesture.moves, notes)
                notes.append(tr("The wheel, a right click or R turns it."))
            case moves.UseDie() | moves.Activate():
                marks = self._activation(gesture.moves, notes)
            case moves.Ship() | moves.PlaceMonk() | moves.PlaceRoad():
                gain = self._final_gain(gesture.moves, notes)
            case moves.Retire():
                self._retirement(move, notes)
            case moves.Sell():
                gain = art.change(Goods(0, sale_price(move.resource)), 1) if gesture.source else ()
            case moves.Buy() if gesture.source is None:
                cost, notes = (), []
            case moves.Trade() if gesture.source is not None:
                gain = art.change(move.gain, 1)
            case moves.Trade() | moves.ExtraStep():
                cost = ()  # The button says it.
        note = paragraph(notes)
        return Preview(cost, gain, note, tuple(marks), choice, isinstance(move, moves.Placement))

    def _after(self, played: Sequence[Move]) -> SantaMariaState:
        trial = self._state.clone()
        for move in played:
            trial.advance(move)
        return trial

    def _final_gain(self, played: Sequence[Move], notes: list[str]) -> Phrase:
        """The points that the move adds at once or at the end, coins aside."""

        def standing(state: SantaMariaState) -> int:
            final = state.final_points(self._player.seat)
            return state.score(self._player.seat) + sum(final.values()) - final[scoring.COINS]

        trial = self._after(played)
        while trial.pending and trial.pending[-1].source == pending.STATION:
            reward = trial.automatic()
            if not isinstance(reward, moves.Gain):
                break
            trial.advance(reward)
        points = standing(trial) - standing(self._state)
        if not points:
            return ()
        notes.append(tr("Adds {points} to your final score.", points=words.points(points)))
        return (signed(points), art.POINTS)

    def _placed(self, move: moves.Placement) -> list[Piece]:
        marks = []
        for cell, face in move.covered():
            rect = art.cell_rect(self._grid, cell)
            marks.append(Piece(art.face_look(face), rect, PRINT))
            marks.append(Piece(Glow(Shape.BOX, "#ffffff", 2), rect, PIECE))
        return marks

    def _activation(self, played: Sequence[Move], notes: list[str]) -> list[Piece]:
        """Number the buildings that would fire, and sum up what they give without a choice."""
        move = played[-1]
        trial = self._after(played[:-1])
        events = trial.apply(move)
        while trial.pending and trial.owed != pending.REST_DIE:
            events += trial.apply(_free_step(trial))
        cells = [event.cell for event in events if isinstance(event, happened.BuildingFired)]
        notes.append(self._yield_note(events, cells))
        if any(isinstance(event, happened.OverflowSold) for event in events):
            notes.append(tr("What has no room in your stock is sold."))
        marks = []
        for order, cell in enumerate(cells, start=1):
            rect = art.cell_rect(self._grid, cell)
            marks.append(Piece(Glow(Shape.BOX, theme.TARGET, 2), rect, PIECE))
            if len(cells) > 1:
                marks.append(counter(Rect.around(rect.x + 13, rect.y + 12, 24, 18), order))
        if isinstance(move, moves.UseDie) and trial.owed != pending.REST_DIE:
            die = art.die_sprite(move.colour, move.value)
            marks.append(Piece(die, perch(art.cell_rect(self._grid, cells[-1])), TOP, 0.8))
        return marks

    def _yield_note(self, events: Sequence[Event], cells: list[int]) -> str:
        gained: Counter[str] = Counter()
        for event in events:
            if isinstance(event, happened.Gained):
                gained.update(dict(event.goods.items()))
            elif isinstance(event, happened.OverflowSold):
                gained.subtract(dict(event.goods.items()))
                gained["coin"] += event.coins
            elif isinstance(event, Scored):
                gained["point"] += event.points
        faces = [self._player.colony.faces[cell] for cell in cells]
        actions = Counter(
            tr("a trade") if effect.kind == effects.TRADE else words.effect_name(effect)
            for face in faces
            if face is not None
            for effect in face.effects
            if effect.kind != effects.PRODUCTION
        )
        parts = [words.amount(name, count) for name, count in gained.items() if count]
        parts += [
            tr("{action} (×{count})", action=action, count=count) if count > 1 else action
            for action, count in actions.items()
        ]
        return tr("Gives {gain}.", gain=effect_listing(parts))

    def _retirement(self, move: moves.Retire, notes: list[str]) -> None:
        notes.append(tr("Gives {gain}.", gain=words.effect_name(RETIREMENT_REWARDS[move.space])))
        if self._player.coin_cells and self._player.has(spaces.MATHEMATICIAN):
            coins = words.coins(len(self._player.coin_cells))
            notes.append(tr("The Mathematician returns {coins}.", coins=coins))
        if income := dock_income(self._state, self._player):
            notes.append(tr("Your docks pay {income}.", income=income))


def _free_step(state: SantaMariaState) -> Move:
    """Takes what costs nothing, also where the player would be asked for the order."""
    if automatic := state.automatic():
        return automatic
    free = (move for move in state.legal_moves() if isinstance(move, moves.Gain | moves.Conquer))
    return next(free, moves.SKIP)


def _exchanged(plan: Sequence[Move], kind: type[moves.Sell] | type[moves.Buy]) -> Goods:
    return Goods(sum(ONE_OF[move.resource].pile for move in plan if isinstance(move, kind)))


def _outlay(plan: Sequence[Move], state: SantaMariaState) -> Goods:
    return Goods(0, sum(price(state, move).coins for move in plan))


def _funding_note(plan: Sequence[Move], state: SantaMariaState) -> str:
    sold, bought = _exchanged(plan, moves.Sell), _exchanged(plan, moves.Buy)
    steps = [tr("sells {resource}", resource=words.amounts(sold))] if sold.pile else []
    if bought.pile:
        cost = words.amounts(_outlay(plan, state))
        steps.append(tr("buys {resource} for {cost}", resource=words.amounts(bought), cost=cost))
    return sentence(tr("first {steps}", steps=listing(steps))) if steps else ""


def _funding_phrase(plan: Sequence[Move], state: SantaMariaState) -> Phrase:
    sold, bought = _exchanged(plan, moves.Sell), _exchanged(plan, moves.Buy)
    phrase: Phrase = (tr("Sell"), *art.amounts(sold), " · ") if sold.pile else ()
    if bought.pile:
        cost = art.amounts(_outlay(plan, state))
        phrase += (tr("Buy"), *art.amounts(bought), tr("for"), *cost, " · ")
    return phrase


def _choice_phrase(move: Move, pay: Goods) -> Phrase:
    if isinstance(move, moves.Sell):
        coins = art.amounts(Goods(0, sale_price(move.resource)))
        return (tr("Sell"), art.resource_sprite(move.resource), ARROW, *coins)
    if isinstance(move, moves.Buy):
        return (tr("Buy"), *art.amounts(pay), ARROW, art.resource_sprite(move.resource))
    gain = (ARROW, *art.amounts(move.gain)) if isinstance(move, moves.Trade) else ()
    return (tr("Pay"), *art.amounts(pay), *gain)
