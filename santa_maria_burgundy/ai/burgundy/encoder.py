"""A Burgundy position as the net sees it. The baseline is `normal`'s evaluation."""

from typing import Final

from santa_maria_burgundy.ai.burgundy import columns
from santa_maria_burgundy.ai.burgundy.duchy_view import Standpoint, byte
from santa_maria_burgundy.ai.burgundy.guide import _UNSPENT_DIE, _rest_of_turn
from santa_maria_burgundy.ai.burgundy.options import Options
from santa_maria_burgundy.burgundy import goods
from santa_maria_burgundy.burgundy.costs import TILE_PRICE
from santa_maria_burgundy.burgundy.deal import ROUNDS
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.core.state import State

_EXACT: Final = bytes(columns.FEATURES)
_MOST_REMEMBERED: Final = 64


class BurgundyEncoder:
    def __init__(self) -> None:
        self._standpoints: Final[dict[object, Standpoint]] = {}

    def encode(self, state: State, seat: int, rows: bytearray) -> float:
        assert isinstance(state, BurgundyState)
        if state.over:
            rows.extend(_EXACT)
            return float(state.score(seat))
        player = state.players[seat]
        standpoint = self._standpoint(state, seat)
        moving = state.mover == seat and not turn_is_closed(state)
        if state.round == ROUNDS - 1 and not moving and not player.dice:
            rows.extend(_EXACT)
            return standpoint.value(state)
        view = standpoint.view(player)
        row = bytearray(view.row)
        baseline = standpoint.value(state)
        row[columns.POINTS_TO_COME] = byte(int(baseline) - standpoint.sure_points(player))
        _write_hand(row, player)
        _write_rivals(row, state, player)
        Options(row, state, player, view).write(moving)
        rows.extend(row)
        if state.mover == seat:
            return baseline + _rest_of_turn(state, seat)
        return baseline + _UNSPENT_DIE * len(player.dice)

    def _standpoint(self, state: BurgundyState, seat: int) -> Standpoint:
        facts = [state.round * 4 + seat]
        for rival in state.players:
            if rival.seat != seat:
                facts.append(rival.filled)
        key = tuple(facts)
        standpoint = self._standpoints.get(key)
        if standpoint is None:
            if len(self._standpoints) >= _MOST_REMEMBERED:
                self._standpoints.clear()
            standpoint = self._standpoints[key] = Standpoint(state, seat)
        return standpoint


def closed_turn(state: BurgundyState) -> BurgundyState:
    """A copy whose mover has given up its purchases: the round is over, and the next not begun."""
    closed = state.clone()
    closed.turn = state.seats
    return closed


def turn_is_closed(state: BurgundyState) -> bool:
    return state.turn == state.seats


def _write_hand(row: bytearray, player: Player) -> None:
    row[columns.WORKERS] = min(player.workers, 16)
    for count in range(min(player.workers, 6)):
        row[columns.FEW_WORKERS + count] = 1
    row[columns.SILVER] = min(player.silver, 16)
    for count in range(min(player.silver, 6)):
        row[columns.LITTLE_SILVER + count] = 1
    piles = []
    sold = sold_types = unsold_types = 0
    for kind in range(1, 7):
        held, gone = goods.count(player.hold, kind), goods.count(player.sold, kind)
        if held:
            piles.append(held)
        if gone:
            sold += gone
            sold_types += 1
        elif held:
            unsold_types += 1
    piles.sort()
    for rank in range(len(piles)):
        row[columns.GOODS + rank] = piles[-1 - rank]
        row[columns.GOODS_TYPES + rank] = 1
    row[columns.SOLD] = sold
    row[columns.SOLD + 1] = sold_types
    row[columns.SOLD + 2] = unsold_types


def _write_rivals(row: bytearray, state: BurgundyState, player: Player) -> None:
    waiting = workers = buyers = stored = 0
    lead = 2
    for place in range(state.seats):
        rival = state.players[state.track_order[place]]
        if rival is player:
            row[columns.NEXT_PLACE + place] = 1
            continue
        lead = min(lead, player.track - rival.track)
        waiting += 1 if rival.dice else 0
        workers += min(rival.workers, 5)
        buyers += 1 if rival.silver >= TILE_PRICE else 0
        stored += len(rival.storage)
        for tile in rival.storage:
            row[columns.RIVAL_STORED + tile.colour] += 1
        for colour in range(columns.COLOURS):
            if rival.duchy.colour_masks[colour] & rival.touched & ~rival.filled:
                row[columns.RIVAL_ROOM + colour] += 1
    rivals = state.seats - 1
    row[columns.STILL_TO_MOVE + (1 if player.dice else 0)] = waiting
    row[columns.TRACK_LEAD + max(lead, -2) + 2] = 1
    row[columns.RIVAL_HANDS] = 6 * workers // rivals
    row[columns.RIVAL_HANDS + 1] = 6 * buyers // rivals
    row[columns.RIVAL_HANDS + 2] = 6 * stored // rivals
    row[columns.RIVAL_HANDS + 3] = buyers
