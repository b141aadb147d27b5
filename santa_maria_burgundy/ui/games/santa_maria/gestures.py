"""Santa Maria's moves as gestures, and the move that a failed gesture meant."""

from collections.abc import Iterator
from dataclasses import replace

from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.santa_maria import goods, moves, pending
from santa_maria_burgundy.santa_maria.costs import price
from santa_maria_burgundy.santa_maria.goods import GOLD, NOTHING
from santa_maria_burgundy.santa_maria.grid import SIDE
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.ui.base.pieces import Key
from santa_maria_burgundy.ui.games.santa_maria import spots
from santa_maria_burgundy.ui.games.santa_maria.choices import Choice, buttons, hides_price
from santa_maria_burgundy.ui.games.santa_maria.shared_board import pool_slots
from santa_maria_burgundy.ui.model.gestures import Gesture

Route = tuple[Key | None, Key]
"""A source, or None for a click, and a target."""


def find_gestures(state: SantaMariaState, choices: list[Choice]) -> list[Gesture]:
    """Gold, sales and purchases are fallbacks: offered when the plain payment is short.

    Picking up the gold first insists on paying with it.
    """
    gold_key = (spots.STOCK, state.mover, GOLD)
    found = []
    for choice in choices:
        move, played = choice.move, (*choice.plan, choice.move)
        pay = price(state, move)
        gold = goods.count(pay.pile, GOLD)
        golden = gold > 0 and not isinstance(move, moves.Trade)
        way = (choice.plan, pay if isinstance(move, moves.Placement) else move)
        turn = move.rotation if isinstance(move, moves.Placement) else 0
        tool, rank = gold_key if golden else None, (len(choice.plan), gold)
        fallback = golden or bool(choice.plan)
        for source, target in _routes(state, move):
            gesture = Gesture(played, source, target, tool, way, rank, turn, fallback)
            browsing = source is None and target == spots.MARKET
            found.append(replace(gesture, aside=True, listed=True) if browsing else gesture)
    for words, answers in buttons(choices).items():
        for answer in answers:
            played = (*answer.plan, answer.move)
            gold = goods.count(price(state, answer.move).pile, GOLD)
            found.append(
                Gesture(
                    played,
                    None,
                    (spots.CHOICE, words),
                    way=played,
                    rank=(len(answer.plan), gold),
                    fallback=bool(answer.plan),
                    aside=answer.move == moves.SKIP or bool(answer.plan),
                    listed=hides_price(words),
                )
            )
    return found


def _dice_showing(state: SantaMariaState, colour: int, face: int) -> list[Key]:
    if colour == moves.BLUE and not state.variant.shared_blue:
        own = state.players[state.mover].blue
        return [(spots.BLUE, state.mover, slot) for slot, each in enumerate(own) if each == face]
    pool = pool_slots(state, colour)
    return [(spots.POOL, colour, slot) for slot, each in enumerate(pool) if each == face]


def _routes(state: SantaMariaState, move: Move) -> Iterator[Route]:
    seat = state.mover
    coins = (spots.COINS, seat)
    match move:
        case moves.Placement():
            yield (spots.TILE, move.tile), (spots.CELL, seat, move.cell)
        case moves.UseDie():
            for die in _dice_showing(state, move.colour, move.die):
                yield die, (spots.HEAD, move.column, move.value)
        case moves.Activate():
            yield coins, (spots.CELL, seat, move.cell)
        case moves.Retire():
            yield (spots.MARKER, seat), (spots.RETIRE, move.space)
        case moves.Ship():
            yield (spots.OFFER, move.offer), (spots.DOCK, seat, move.dock)
        case moves.Trade() if state.pending[-1].source == pending.BUILDING:
            for resource in range(len(goods.RESOURCES)):
                if goods.count(move.pay.pile, resource) and state.players[seat].held(resource):
                    yield (spots.STOCK, seat, resource), (spots.CELL, seat, state.pending[-1].cell)
        case moves.PlaceMonk():
            yield from _drag_or_click(spots.NEW_MONK, (spots.SPACE, move.space))
        case moves.PlaceRoad():
            yield from _drag_or_click(spots.NEW_ROAD, (spots.CELL, seat, move.cell))
        case moves.RestDie():
            yield from _drag_or_click(spots.RUNNING_DIE, (spots.CELL, seat, move.cell))
        case moves.Sell():
            yield from _drag_or_click((spots.STOCK, seat, move.resource), spots.MARKET)
        case moves.Buy():
            yield coins, (spots.STOCK, seat, move.resource)
            yield None, spots.MARKET
        case moves.ShiftDie():
            yield (spots.RESTING, seat, move.source), (spots.CELL, seat, move.target)
        case moves.ChooseBoard():
            yield None, (spots.BOARD, move.board)


def _drag_or_click(source: Key, target: Key) -> list[Route]:
    return [(source, target), (None, target)]


def intended_move(
    state: SantaMariaState, source: Key, target: Key | None, turn: int
) -> Move | None:
    """What the player seems to have tried, so that the engine can say why not."""
    match source, target:
        case (spots.TILE, tile), (spots.CELL, _, cell):
            if tile in state.halls:
                return moves.Draft(tile, cell, turn)
            return moves.Expand(tile, cell, turn, tile.cost)
        case (spots.POOL | spots.BLUE, *_), (spots.HEAD | spots.CELL, *_):
            assert target is not None
            return _intended_line(state, source, target)
        case (spots.COINS, _), (spots.CELL, _, cell):
            return moves.Activate(cell)
        case (spots.COINS, _), (spots.STOCK, _, resource):
            return moves.Buy(resource)
        case (spots.MARKER, _), (spots.RETIRE, space):
            return moves.Retire(space)
        case (spots.OFFER, offer), _:
            shipment = state.offers[offer]
            dock = target[2] if target is not None and target[0] == spots.DOCK else offer
            return None if shipment is None else moves.Ship(offer, dock, shipment.cost)
        case (spots.RESTING, _, cell), (spots.CELL, _, destination):
            return moves.ShiftDie(cell, destination)
        case spots.NEW_MONK, (spots.SPACE, space):
            return moves.PlaceMonk(space)
        case spots.NEW_ROAD, (spots.CELL, _, cell):
            return moves.PlaceRoad(cell)
        case spots.RUNNING_DIE, (spots.CELL, _, cell):
            return moves.RestDie(cell)
    return None


def _intended_line(state: SantaMariaState, die: Key, target: Key) -> Move:
    if die[0] == spots.BLUE:
        colour, face = moves.BLUE, state.players[state.mover].blue[die[2]]
    else:
        colour, face = die[1], pool_slots(state, die[1])[die[2]] or 0
    if target[0] == spots.HEAD:
        column, value = target[1:]
    else:
        column = colour == moves.WHITE
        value = (target[2] % SIDE if column else target[2] // SIDE) + 1
    return moves.UseDie(colour, face, value, column, NOTHING)
