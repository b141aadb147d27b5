"""What lies open on Santa Maria's main board, as JSON values. The keys are public."""

from __future__ import annotations

from typing import TYPE_CHECKING

from santa_maria_burgundy.santa_maria import spaces
from santa_maria_burgundy.santa_maria.effects import RETIREMENT_REWARDS
from santa_maria_burgundy.santa_maria.tiles import Shipment, Tile

if TYPE_CHECKING:
    from santa_maria_burgundy.santa_maria.state import SantaMariaState


def open_table(state: SantaMariaState) -> dict[str, object]:
    return {
        "year": state.year,
        "start_player": state.starter,
        "white_dice": list(state.white),
        "shared_blue_dice": list(state.blue),
        "doubles": [_tile(tile) for tile in state.doubles],
        "triples": [_tile(tile) for tile in state.triples],
        "offers": [None if offer is None else _shipment(offer) for offer in state.offers],
        "scholars": _monks(state, state.deal.opening.scholars),
        "bishops": _monks(state, state.deal.opening.bishops),
        "stations": _monks(state, spaces.STATIONS),
        "conquistador_track": [player.conquistador for player in state.players],
        "conquistador_order": list(state.conquistadors),
        "religion_track": [player.religion for player in state.players],
        "retirement_spaces": [state.retired_on(space) for space in range(len(RETIREMENT_REWARDS))],
        "boards": [board.name for board in state.spare_boards],
        "halls": [_hall(state, hall) for hall in state.halls],
    }


def _tile(tile: Tile) -> dict[str, object]:
    return {"id": tile.name, "faces": [str(face) for face in tile.faces]}


def _hall(state: SantaMariaState, hall: Tile) -> dict[str, object]:
    return _tile(hall) | {"scholar": spaces.NAMES[state.hall_scholar(hall)]}


def _shipment(shipment: Shipment) -> dict[str, object]:
    cost = {"coins" if name == "coin" else name: amount for name, amount in shipment.cost.items()}
    return {"id": shipment.name, "cost": cost, "points": shipment.points}


def _monks(state: SantaMariaState, shown: tuple[int, ...]) -> dict[str, list[int]]:
    return {
        spaces.NAMES[space]: [player.seat for player in state.players if player.monks >> space & 1]
        for space in shown
    }
