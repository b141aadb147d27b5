"""The features of a turn that is under way or still to come in this round."""

from typing import Final

from santa_maria_burgundy.ai.burgundy import columns
from santa_maria_burgundy.ai.burgundy.duchy_view import GRAIN, Offer
from santa_maria_burgundy.ai.burgundy.options import PLACE, SELL, STORED, TAKE, Options
from santa_maria_burgundy.ai.burgundy.outlook import NOWHERE, one_step_from
from santa_maria_burgundy.ai.learning.row import byte, lift
from santa_maria_burgundy.burgundy import knowledge, pending
from santa_maria_burgundy.burgundy.costs import TILE_PRICE, workers_to_turn
from santa_maria_burgundy.burgundy.expansions.white_castles import white_die
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.tiles import BLACK_DEPOT

_WORKER: Final = 4
"""A worker's usual worth in grains."""
_HIRING: Final = 2 * _WORKER
_NEVER: Final = 99
_NEAREST_DECISION: Final = {
    pending.CRANE_COPY: pending.CASTLE_ACTION,
    pending.WHITE_CASTLE_ACTION: pending.CASTLE_ACTION,
    pending.ANY_TAKE: pending.CHURCH_TAKE,
}


def _steps(die: int, faces: int) -> int:
    steps = 0
    while faces and not faces >> die & 1:
        faces = one_step_from(faces)
        steps += 1
    return steps if faces else _NEVER


_STEPS: Final = bytes(
    [_steps(die, faces & ~1) if die else 0 for die in range(7) for faces in range(128)]
)
"""By die and set of faces, the steps to the nearest."""


def write_dice(options: Options) -> None:
    row, dice = options.row, options.player.dice
    row[columns.DICE + len(dice) - 1] = 1
    first, second = columns.DIE_USES, columns.DIE_USES + columns.USES
    _write_uses(options, first, dice[0])
    if len(dice) == 1:
        return
    _write_uses(options, second, dice[1])
    if row[second] > row[first]:
        for use in range(columns.USES):
            row[first + use], row[second + use] = row[second + use], row[first + use]
    chain = max(_chain(options, dice[0], dice[1]), _chain(options, dice[1], dice[0]))
    both = max(_both_placed(options, dice[0], dice[1]), _both_placed(options, dice[1], dice[0]))
    row[columns.TWO_DICE] = chain
    row[columns.TWO_DICE + 1] = byte(both)
    row[columns.TWO_DICE + 2] = 1 if dice[0] == dice[1] else 0


def write_purchase(options: Options) -> None:
    row, player = options.row, options.player
    row[columns.MAY_BUY] = 1
    if player.silver < TILE_PRICE:
        return
    row[columns.MAY_BUY + 1] = row[columns.BEST_BLACK]
    best = 0
    for die in player.dice:
        for tile in options.state.depots[BLACK_DEPOT]:
            best = max(best, placing_gain(player, options.view.offer(tile), die, player.workers))
    row[columns.MAY_BUY + 2] = best


def write_owed(options: Options) -> None:
    row, state = options.row, options.state
    row[columns.MOVING] = 1
    if not state.pending:
        return
    for decision in state.pending:
        if decision < columns.DECISIONS:
            row[columns.OWED + decision] = 1
        elif decision in _NEAREST_DECISION:
            row[columns.OWED + _NEAREST_DECISION[decision]] = 1
    owed = state.owed
    gain = 0
    if owed == pending.WHITE_CASTLE_ACTION:
        gain = _best_use(options, white_die(state))
    elif pending.grants_any_action(owed) or owed == pending.CRANE_COPY:
        gain = max(_most(options, PLACE), _most(options, SELL))
        gain = max(gain, options.worth_of_take(_most(options, TAKE)))
    elif owed == pending.CITY_HALL_PLACE:
        gain = _most(options, PLACE)
    elif owed == pending.WAREHOUSE_SALE:
        gain = _most(options, SELL)
    elif owed == pending.LOAD or owed == pending.LOAD_OR_JETTISON:
        gain = byte(GRAIN * row[columns.CARGO])
    else:
        colours = pending.TAKE_COLOURS.get(owed, 0)
        for colour in range(columns.COLOURS):
            if colours >> colour & 1:
                gain = max(gain, row[columns.OFFERED_APPEAL + colour] // 2)
    row[columns.OWED_GAIN] = gain


def placing_cost(player: Player, die: int, faces: int) -> int:
    steps = _STEPS[die << 7 | faces]
    return (steps + 1) >> 1 if player.knows(knowledge.DOUBLE_STEPS) else steps


def placing_gain(player: Player, offer: Offer, die: int, workers: int) -> int:
    if not offer.faces:
        return 0
    cost = placing_cost(player, die, offer.faces)
    if cost > workers:
        return 0
    gain = offer.lesser_gain - _WORKER * cost
    cost = placing_cost(player, die, offer.best_faces)
    return max(gain, offer.gain - _WORKER * cost if cost <= workers else 0)


def _most(options: Options, first: int) -> int:
    most = 0
    for face in range(1, 7):
        most = max(most, options.notes[first + face])
    return most


def _best_use(options: Options, die: int) -> int:
    notes, best = options.notes, _HIRING
    for face in range(1, 7):
        cost = workers_to_turn(options.player, die, face, False)
        if cost <= options.player.workers:
            taken = options.worth_of_take(notes[TAKE + face])
            best = max(best, max(taken, notes[PLACE + face], notes[SELL + face]) - _WORKER * cost)
    return best


def _write_uses(options: Options, at: int, die: int) -> None:
    """The best use of all; then the best take, placing and sale for 0, 1 and more workers."""
    row, notes, player, view = options.row, options.notes, options.player, options.view
    eased = player.knows(knowledge.FREE_STEP_TAKE)
    best = _HIRING
    for face in range(1, 7):
        cost = workers_to_turn(player, die, face, False)
        if cost <= player.workers:
            best = max(best, _note(row, at + 4, cost, notes[PLACE + face]) - _WORKER * cost)
            best = max(best, _note(row, at + 7, cost, notes[SELL + face]) - _WORKER * cost)
        if eased:
            cost = workers_to_turn(player, die, face, True)
        if cost > player.workers or not notes[TAKE + face]:
            continue
        taken = options.worth_of_take(_note(row, at + 1, cost, notes[TAKE + face]))
        best = max(best, taken - _WORKER * cost)
        for tile in options.state.depots[face]:
            offer = view.offer(tile)
            room = view.colours[offer.colour].gap - notes[STORED + offer.colour]
            if offer.distance != NOWHERE and room > 0:
                _note_kind(row, columns.IN_REACH, offer, cost)
    row[at] = best
    for tile in player.storage:
        offer = view.offer(tile)
        cost = placing_cost(player, die, offer.faces)
        if cost <= min(player.workers, 3):
            _note_kind(row, columns.PLACEABLE, offer, cost)


def _note(row: bytearray, first: int, cost: int, gain: int) -> int:
    column = first + min(cost, 2)
    lift(row, column, gain)
    return gain


def _note_kind(row: bytearray, first: int, offer: Offer, cost: int) -> None:
    column = first + min(offer.kind, columns.PLAIN_KINDS)
    lift(row, column, 4 - cost)


def _chain(options: Options, taking: int, placing: int) -> int:
    """The best gain from taking a tile with one die and placing it with the other."""
    player = options.player
    eased = player.knows(knowledge.FREE_STEP_TAKE)
    best = 0
    for depot in range(1, 7):
        cost = workers_to_turn(player, taking, depot, eased)
        if cost <= player.workers:
            for tile in options.state.depots[depot]:
                offer = options.view.offer(tile)
                gain = placing_gain(player, offer, placing, player.workers - cost)
                best = max(best, gain - _WORKER * cost)
    return best


def _both_placed(options: Options, one: int, other: int) -> int:
    """The best gain from placing two stored tiles, the first with this die."""
    player = options.player
    storage = player.storage
    best = 0
    for first in range(len(storage) - 1):
        offer = options.view.offer(storage[first])
        gain = placing_gain(player, offer, one, player.workers)
        if gain > 0:
            workers = player.workers - placing_cost(player, one, offer.faces)
            for second in range(first + 1, len(storage)):
                more = placing_gain(player, options.view.offer(storage[second]), other, workers)
                if more > 0:
                    best = max(best, gain + more)
    return best
