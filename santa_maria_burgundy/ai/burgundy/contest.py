"""The features that tell which of the tiles on offer a rival is likely to take first."""

from typing import Final

from santa_maria_burgundy.ai.burgundy import columns
from santa_maria_burgundy.ai.burgundy.options import STORED, Options
from santa_maria_burgundy.ai.burgundy.rival_view import Rival, place_of
from santa_maria_burgundy.ai.learning.row import byte, lift, rank
from santa_maria_burgundy.burgundy import knowledge
from santa_maria_burgundy.burgundy.costs import TILE_PRICE, workers_to_turn
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.tiles import BLACK_DEPOT

_SURE: Final = 64
"""Chances are counted in so many parts."""
_BY_WORKERS_SPENT: Final = bytes([56, 40, 20, 8])
_BY_WORKERS_HELD: Final = bytes([18, 32, 38])
"""The chance of reaching a depot with dice that are yet to be rolled."""
_BY_PURCHASE: Final = 48
_INDIFFERENT: Final = 6
_IRRESISTIBLE: Final = 30
"""A rival's wish for a tile rises between these two appeals."""


def write_contest(options: Options, rivals: list[Rival]) -> None:
    row, state, view = options.row, options.state, options.view
    safe_in_all = 0
    for depot in range(7):
        tiles = state.depots[depot]
        if not tiles:
            continue
        reach = 0
        for rival in rivals:
            reach = _either(reach, _reach(options, rival.player, depot))
        safest = 0
        for tile in tiles:
            wanted = 0
            for rival in rivals:
                wanted = max(wanted, rival.appeal(tile))
            offer = view.offer(tile)
            colour = offer.colour
            lift(row, columns.RIVAL_APPEAL + colour, wanted)
            rank(row, columns.RIVAL_BEST, 2, wanted)
            stored = options.notes[STORED + colour]
            if not view.has_room(offer, stored):
                continue
            appeal = view.appeal(offer, stored)
            wish = max(min(wanted, _IRRESISTIBLE) - _INDIFFERENT, 0)
            stays = _SURE - reach * wish // (_IRRESISTIBLE - _INDIFFERENT)
            safe = appeal * stays // _SURE
            safest = max(safest, safe)
            lift(row, columns.RIVAL_BEST + 2, min(wanted, appeal))
            if depot != BLACK_DEPOT:
                lift(row, columns.SAFE_APPEAL + colour, safe)
                rank(row, columns.BEST_APPEALS, 3, appeal)
                rank(row, columns.BEST_SAFE, 3, safe)
                rank(row, columns.POINTS_AT_STAKE, 2, byte(offer.points * stays // _SURE))
                lift(row, columns.POINTS_AT_STAKE + 2, appeal - safe)
        if depot != BLACK_DEPOT:
            safe_in_all += safest
        elif options.player.silver >= TILE_PRICE:
            row[columns.SAFE_BY_DEPOT + 1] = safest
    row[columns.SAFE_BY_DEPOT] = byte(safe_in_all // 3)


def _reach(options: Options, rival: Player, depot: int) -> int:
    """The chance that the rival could take from the depot before the seat has dice again."""
    state, seat = options.state, options.player.seat
    if options.player.dice:
        moves_now = len(rival.dice) > 0 and _precedes(state.round_order, rival.seat, seat)
        moves_next = False
    else:
        moves_now = len(rival.dice) > 0
        moves_next = _precedes(state.track_order, rival.seat, seat)
    if depot == BLACK_DEPOT:
        return _BY_PURCHASE if rival.silver >= TILE_PRICE and (moves_now or moves_next) else 0
    reach = _BY_WORKERS_HELD[min(rival.workers, 2)] if moves_next else 0
    if moves_now:
        eased = rival.knows(knowledge.FREE_STEP_TAKE)
        cost = 3
        for die in rival.dice:
            cost = min(cost, workers_to_turn(rival, die, depot, eased))
        if cost <= rival.workers:
            reach = _either(reach, _BY_WORKERS_SPENT[cost])
    return reach * 2 // 3 if len(rival.storage) >= rival.capacity else reach


def _precedes(order: tuple[int, ...], one: int, other: int) -> bool:
    return place_of(order, one) < place_of(order, other)


def _either(one: int, other: int) -> int:
    return one + other - one * other // _SURE
