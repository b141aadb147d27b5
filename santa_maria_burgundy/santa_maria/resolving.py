"""Working through a line, a building, a retirement and the decisions that they bring."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar

from santa_maria_burgundy.core.events import NOBODY
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.santa_maria import effects, events, moves, pending, spaces, tracks
from santa_maria_burgundy.santa_maria.components import DOCKS
from santa_maria_burgundy.santa_maria.effects import Effect
from santa_maria_burgundy.santa_maria.pending import Decision, Line
from santa_maria_burgundy.santa_maria.player import Player, RestingDie
from santa_maria_burgundy.santa_maria.tiles import Shipment

if TYPE_CHECKING:
    from santa_maria_burgundy.santa_maria.state import SantaMariaState

T = TypeVar("T")


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    index = items.index(item)
    return items[:index] + items[index + 1 :]


def proceed(state: SantaMariaState, player: Player) -> None:
    """Go on to the next building or dock, until a decision is owed or the action is done."""
    while not state.pending:
        line = state.line
        if line is not None:
            _next_building(state, player, line)
        elif state.next_dock < DOCKS:
            _next_dock(state, player)
        else:
            return


def fire(state: SantaMariaState, player: Player, cell: int) -> None:
    face = player.colony.faces[cell]
    assert face is not None
    state.owe_effects(face.effects, pending.BUILDING, cell)
    if state.events is not None:
        state.events.append(events.BuildingFired(player.seat, cell))


def _next_building(state: SantaMariaState, player: Player, line: Line) -> None:
    if line.fired < len(line.cells):
        state.line = line.advanced()
        fire(state, player, line.cells[line.fired])
    elif len(line.cells) > 1 and player.has(spaces.ARCHITECT):
        state.owe(pending.REST_DIE)
    else:
        _rest_die(state, player, line.cells[-1])


def _rest_die(state: SantaMariaState, player: Player, cell: int) -> None:
    line = state.line
    assert line is not None
    state.line = None
    player.resting = (*player.resting, RestingDie(cell, line.colour, line.value))
    player.blocked |= 1 << cell
    if state.events is not None:
        state.events.append(events.DieRested(player.seat, line.colour, line.value, cell))


def _next_dock(state: SantaMariaState, player: Player) -> None:
    dock = state.next_dock
    state.next_dock += 1
    shipments = len(player.docks[dock])
    if shipments:
        state.owe_effects(state.components.docks[dock] * shipments, pending.DOCK, dock)
        if state.events is not None:
            state.events.append(events.IncomeBegan(player.seat, dock, shipments))


def answer(state: SantaMariaState, player: Player, move: Move) -> None:
    """Play a move that answers the decision on top of the stack."""
    decision = state.settle()
    if isinstance(move, moves.Skip):
        if state.events is not None:
            state.events.append(
                events.Declined(player.seat, decision.kind, decision.effects, decision.cell)
            )
    elif isinstance(move, moves.ExtraStep):
        state.charge(player, move.pay.pile, 0, events.EXTRA_STEP)
        tracks.religion_step(state, player)
    elif isinstance(move, moves.PlaceMonk):
        tracks.place_monk(state, player, move.space)
    elif isinstance(move, moves.RestDie):
        _rest_die(state, player, move.cell)
    else:
        _use_effect(state, player, decision, move)


def _use_effect(state: SantaMariaState, player: Player, decision: Decision, move: Move) -> None:
    effect = _effect_of(decision, move)
    if (
        effect.kind == effects.TRADE
        and decision.source == pending.BUILDING
        and not decision.traded
        and player.has(spaces.INDUSTRIALIST)
    ):
        state.push(decision.leaving(decision.effects, True))
    elif len(decision.effects) > 1:
        state.push(decision.leaving(without(decision.effects, effect), decision.traded))

    if isinstance(move, moves.Gain):
        state.give(player, move.gain, decision.source, decision.cell)
    elif isinstance(move, moves.Trade):
        state.charge(player, move.pay.pile, move.pay.coins, events.TRADE, decision.cell)
        state.give(player, move.gain, events.TRADE, decision.cell)
    elif isinstance(move, moves.Conquer):
        tracks.conquistador_step(state, player)
    elif isinstance(move, moves.Pray):
        state.owe(pending.EXTRA_STEP)
        tracks.religion_step(state, player)
    elif isinstance(move, moves.Ship):
        state.charge(player, move.pay.pile, move.coins, events.SHIPMENT, decision.cell)
        _dock(state, player, move.offer, move.dock)
    else:
        assert isinstance(move, moves.PlaceRoad)
        road = state.components.road_tile
        player.colony = player.colony.built([(move.cell, road)])
        if state.events is not None:
            state.events.append(events.RoadPlaced(player.seat, road, move.cell))


def effect_kind(move: Move) -> str:
    """The kind of effect that a move uses, or nothing."""
    if isinstance(move, moves.Gain):
        return effects.PRODUCTION
    if isinstance(move, moves.Trade):
        return effects.TRADE
    if isinstance(move, moves.Conquer):
        return effects.CONQUISTADOR
    if isinstance(move, moves.Pray):
        return effects.RELIGION
    if isinstance(move, moves.Ship):
        return effects.SHIPPING
    return effects.ROAD_TILE if isinstance(move, moves.PlaceRoad) else ""


def _effect_of(decision: Decision, move: Move) -> Effect:
    if len(decision.effects) > 1:
        kind = effect_kind(move)
        for effect in decision.effects:
            other_goods = isinstance(move, moves.Gain) and move.gain not in effect.gains
            if effect.kind == kind and not other_goods:
                return effect
    return decision.effects[0]


def _dock(state: SantaMariaState, player: Player, offer: int, dock: int) -> None:
    shipment = state.offers[offer]
    assert shipment is not None
    docks = list(player.docks)
    docks[dock] = (*docks[dock], shipment)
    player.docks = tuple(docks)
    refill: Shipment | None = None
    if state.drawn < len(state.deal.shipments):
        refill = state.deal.shipments[state.drawn]
        state.drawn += 1
        state.reveals += 1
    offers = list(state.offers)
    offers[offer] = refill
    state.offers = tuple(offers)
    if state.events is not None:
        state.events.append(events.ShipmentDocked(player.seat, shipment, offer, dock))
        if refill is not None:
            state.events.append(events.ShipmentOffered(NOBODY, refill, offer))
