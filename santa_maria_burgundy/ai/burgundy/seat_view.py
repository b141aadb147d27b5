"""The features of one seat's own position, which the solo game shares."""

from typing import Final

from santa_maria_burgundy.ai.burgundy import columns, turn_view
from santa_maria_burgundy.ai.burgundy.options import Options
from santa_maria_burgundy.ai.learning.row import write_gates
from santa_maria_burgundy.burgundy import knowledge
from santa_maria_burgundy.burgundy.deal import ROUNDS, ROUNDS_PER_PHASE
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.state import BurgundyState


class Clock:
    """The time that is left to one seat."""

    def __init__(self, state: BurgundyState, player: Player) -> None:
        self.moving: Final = state.mover == player.seat and not turn_is_closed(state)
        self.acting: Final = state.round >= 0 and (self.moving or len(player.dice) > 0)
        """The seat has yet to finish its turn of this round."""
        later_rounds = ROUNDS - 1 - state.round
        self.done: Final = later_rounds == 0 and not self.acting
        self.rounds_in_phase: Final = later_rounds % ROUNDS_PER_PHASE
        """After this one."""
        self.fresh_phase: Final = self.rounds_in_phase == 0 and not self.acting
        """The depots will be filled anew before it next moves."""
        following = state.round + 1 if self.fresh_phase and not self.done else state.round
        self.phase: Final = following // ROUNDS_PER_PHASE
        """The phase of the seat's next action."""
        self.dice: Final = 2 * later_rounds + len(player.dice)
        rounds = ROUNDS_PER_PHASE if self.fresh_phase else self.rounds_in_phase
        self.dice_in_phase: Final = 2 * rounds + len(player.dice)


def turn_is_closed(state: BurgundyState) -> bool:
    """A search stops short of a new round by setting `turn` past the last seat."""
    return state.turn == state.seats


def write_seat(options: Options, clock: Clock, points_a_tile: int, hold_types: int) -> None:
    row, state, player = options.row, options.state, options.player
    write_gates(row, 0, columns.KNOTS, clock.dice)
    if state.edition.k6_pays_with_workers:
        row[columns.LATER_EDITION] = 1
    if state.edition.k6_fetches_buildings:
        row[columns.LATER_EDITION + 1] = 1
    row[columns.PHASE + clock.phase] = 1
    row[columns.LEFT_IN_PHASE + clock.rounds_in_phase] = 1
    row[columns.DICE_LEFT] = clock.dice
    _write_purse(options, clock.fresh_phase)
    options.write_storage()
    options.write_goods(points_a_tile, hold_types)
    if not clock.fresh_phase:
        threatened = 0
        for rival in state.players:
            if rival is not player:
                for die in rival.dice:
                    threatened |= 1 << die
        options.write_depots(threatened)
    options.write_colours(clock.dice_in_phase, clock.fresh_phase)
    options.write_faces()
    if player.dice:
        turn_view.write_dice(options)
    if clock.acting and not (clock.moving and state.bought):
        turn_view.write_purchase(options)
    if clock.moving:
        turn_view.write_owed(options)


def _write_purse(options: Options, with_income: bool) -> None:
    row, player, view = options.row, options.player, options.view
    workers, silver = player.workers, player.silver
    if with_income:
        workers += view.mines if player.knows(knowledge.MINES_GIVE_WORKERS) else 0
        silver += view.mine_silver
    row[columns.WORKERS] = min(workers, 16)
    for count in range(min(workers, 6)):
        row[columns.FEW_WORKERS + count] = 1
    row[columns.SILVER] = min(silver, 16)
    for count in range(min(silver, 5)):
        row[columns.LITTLE_SILVER + count] = 1
