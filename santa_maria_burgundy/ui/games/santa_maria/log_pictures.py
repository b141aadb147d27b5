"""Santa Maria's lines of the log as they are drawn, and the places that they are about."""

from collections.abc import Iterator

from santa_maria_burgundy.core.events import Event
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.play.tree import Step
from santa_maria_burgundy.santa_maria import events as happened
from santa_maria_burgundy.santa_maria import moves
from santa_maria_burgundy.santa_maria.goods import Goods
from santa_maria_burgundy.santa_maria.grid import NO_CELL
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import ARROW, Key, signed
from santa_maria_burgundy.ui.games.santa_maria import art, spots, words
from santa_maria_burgundy.ui.model.frontend import Pictured, deal


def with_die(sentence: str, move: Move) -> Pictured:
    """A die stands in for its name. The row or column already tells its colour."""
    if not isinstance(move, moves.UseDie):
        return (sentence,)
    before, _, after = sentence.rpartition(words.die_name(move.colour, move.die))
    return tuple(filter(None, (before, art.die_sprite(move.colour, move.die), after)))


def deals(step: Step, paid: Goods) -> tuple[Pictured, ...]:
    """What the move cost, and what that bought."""
    for event in step.events:
        if isinstance(event, happened.Sold | happened.Bought):
            good, coins = art.resource_sprite(event.resource), art.amounts(Goods(0, event.coins))
            sold = isinstance(event, happened.Sold)
            return deal((good,), coins) if sold else deal(coins, (good,))
    return deal(art.amounts(paid), _bought(step, paid))


def _bought(step: Step, paid: Goods) -> Pictured:
    state, move = step.before, step.move
    assert isinstance(state, SantaMariaState)
    faces = state.players[step.seat].colony.faces
    match move:
        case moves.Placement():
            return tuple(art.face_look(face, small=True) for face in move.tile.faces)
        case moves.Activate(cell=cell) | moves.ShiftDie(target=cell):
            face = faces[cell]
            assert face is not None
            return (art.face_look(face, small=True),)
        case moves.UseDie() if paid.items():
            return (art.die_sprite(move.colour, move.value),)
        case moves.Trade():
            return art.amounts(move.gain)
        case moves.ExtraStep():
            return signed(1), art.sprite("religion")
        case moves.Ship():
            shipment = state.offers[move.offer]
            assert shipment is not None
            return art.sprite("shipping"), str(shipment.points), art.POINTS
    return ()


def side_effect(event: Event, state: SantaMariaState, names: list[str]) -> Pictured:
    match event:
        case happened.BlueDieRolled():
            return tr("unlocks"), art.die_sprite(moves.BLUE, event.value)
        case happened.FeePaid():
            return (*art.amounts(Goods(0, event.coins)), ARROW, names[event.receiver])
        case happened.MonkPlaced():
            return art.monk_look(event.seat), ARROW, words.space_name(event.space)
        case happened.ScholarDrafted():
            return (words.space_name(event.scholar),)
        case happened.OverflowSold():
            coins = art.amounts(Goods(0, event.coins))
            return (tr("No room:"), *art.amounts(event.goods), ARROW, *coins)
    return signed(1), art.face_look(state.components.road_tile, small=True)


def places(step: Step) -> Iterator[Key]:
    seat = step.seat
    for event in step.events:
        match event:
            case happened.TilePlaced():
                covered = event.tile.covered(event.cell, event.rotation)
                yield from ((spots.CELL, seat, cell) for cell, _ in covered)
            case happened.DieTaken():
                yield from ((spots.CELL, seat, cell) for cell in event.cells)
            case happened.BuildingFired() | happened.RoadPlaced() | happened.Paid() if (
                event.cell != NO_CELL
            ):
                yield spots.CELL, seat, event.cell
            case happened.DieShifted():
                yield from ((spots.CELL, seat, cell) for cell in (event.source, event.target))
            case happened.Sold() | happened.Bought():
                yield spots.STOCK, seat, event.resource
            case happened.ShipmentDocked():
                yield spots.DOCK, seat, event.dock
            case happened.MonkPlaced():
                yield spots.SPACE, event.space
            case happened.Retired():
                yield spots.RETIRE, event.space
