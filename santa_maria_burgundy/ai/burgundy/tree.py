"""A Burgundy turn as the net searches it."""

from typing import Final

from santa_maria_burgundy.ai.burgundy.normal_tree import founded, is_idle, stores_a_tile
from santa_maria_burgundy.ai.learning.adapter import Valuer
from santa_maria_burgundy.ai.learning.row import mixed
from santa_maria_burgundy.ai.search import Branch, Step
from santa_maria_burgundy.burgundy import actions, knowledge, moves, rounds
from santa_maria_burgundy.burgundy.costs import TILE_PRICE, worker_cost
from santa_maria_burgundy.burgundy.expansions.moves import TakeShield
from santa_maria_burgundy.burgundy.expansions.shield_holding import has_free_castle
from santa_maria_burgundy.burgundy.legal import open_cells
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.solo_state import SoloState
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import ALL_TILES, NO_COLOUR, Tile
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.state import State

_KEYS: Final = [mixed(mixed(0, index), index) >> 4 for index in range(len(ALL_TILES))]
_MASK: Final = 0xFFFFFFFFFFFFFFF


class TurnTree:
    """A `hasty` one leaves out the steps that are hardly ever best, which are half of all."""

    def __init__(self, judge: Valuer, hasty: bool) -> None:
        self._judge: Final = judge
        self._hasty: Final = hasty

    def values(self, states: list[State], seat: int) -> list[float]:
        return self._judge.values(states, seat)

    def key(self, state: State) -> object:
        assert isinstance(state, BurgundyState)
        return _key(state, state.players[state.mover])

    def branches(self, state: State) -> list[Branch]:
        """A move is joined to a discard that it forces, and to `end` if it leaves no choice."""
        assert isinstance(state, BurgundyState)
        player = state.players[state.mover]
        full = len(player.storage) == player.capacity
        branches: list[Branch] = []
        for move in state.legal_moves():
            if state.round < 0:
                branches.append(Branch((move,), _set_up(state, move), True, move.notation))
            elif is_idle(player, move) or (self._hasty and not _is_usual(state, player, move)):
                continue
            elif full and stores_a_tile(move):
                for tile in self._discards(player):
                    branches.append(_played(state, (move, moves.DISCARD[tile.index])))
            else:
                branches.append(_played(state, (move,)))
        return branches

    def _discards(self, player: Player) -> list[Tile]:
        if not self._hasty:
            return list(player.storage)
        return [tile for tile in player.storage if not open_cells(player, tile)] or [
            player.storage[0]
        ]


def foreseen(state: BurgundyState, step: Step) -> Branch:
    """Where anyone's moves lead, as the tree would see it."""
    before, last = state.clone(), step[-1]
    for move in step[:-1]:
        before.advance(move)
    if before.round < 0:
        return Branch(step, _set_up(before, last), True, last.notation)
    branch = _played(before, (last,))
    return Branch(step[:-1] + branch.step, branch.state, branch.finished, branch.key)


def _set_up(state: BurgundyState, move: Move) -> BurgundyState:
    """Each choice of the set-up is a plan of its own."""
    if isinstance(move, moves.Start):
        after = founded(state, move)
        after.settle()
    else:
        after = state.clone()
        after.advance(move)
    after.turn = after.seats
    return after


def _played(before: BurgundyState, step: Step) -> Branch:
    state = before.clone()
    player = state.players[state.mover]
    if state.closing:
        return _between_phases(state, step)
    if step[0] is not moves.END:
        for move in step:
            state.advance(move)
        if state.over:
            return Branch(step, state, True, ~_key(state, player))
        if player.dice or state.pending or _may_buy(state, player):
            return Branch(step, state, False, _key(state, player))
        step = (*step, moves.END)
    if state.turn + 1 < state.seats:
        state.advance(moves.END)
    else:
        state.bought = state.fetched = False
        state.used = 0
        state.turn = state.seats  # The round is over, and the next is not to be seen.
    return Branch(step, state, True, ~_key(state, player))


def _between_phases(state: BurgundyState, step: Step) -> Branch:
    """The plan goes on for as long as the same seat must decide, and never into the next phase."""
    for move in step:
        actions.decide(state, move)
    if not state.pending:
        following = state.clone()
        rounds.close_phase(following)
        if following.closing and following.mover == state.mover:
            state = following
    key = mixed(_key(state, state.players[state.mover]), state.closing)
    return Branch(step, state, not state.pending, key if state.pending else ~key)


def _may_buy(state: BurgundyState, player: Player) -> bool:
    return player.knows(knowledge.WIDER_PURCHASE) or (
        player.silver >= TILE_PRICE and not state.bought
    )


def _key(state: BurgundyState, player: Player) -> int:
    """Tells apart the positions of one turn."""
    stored = offered = 0
    for tile in player.storage:
        stored += _KEYS[tile.index]
    for depot in state.depots:
        offered = offered << 4 | len(depot)
        for tile in depot:
            stored ^= _KEYS[tile.index] >> 1
    key = mixed(mixed(hash(player.layout) >> 2, stored), offered)
    key = mixed(mixed(key, player.hold << 28 | player.sold), hash(state.depot_goods) >> 4 & _MASK)
    small = (1 if state.bought else 0) + (2 if state.fetched else 0)
    for die in player.dice:
        small = small << 3 | die
    key = mixed(key, small << 36 | player.silver << 24 | player.workers << 12)
    for decision in state.pending:
        key = mixed(key, decision)
    for number in state.loading:
        key = mixed(key, number)
    if player.expansions:
        key = mixed(key, player.shields << 24 | state.used << 3 | player.mentor + 1)
        key = mixed(key, state.castle_pile << 8 | len(player.route_goods))
    if isinstance(state, SoloState):
        key = mixed(key, state.offered << 16 | state.target << 8 | state.counter)
        for parts in state.parts:
            key = mixed(key, parts.key())
    return mixed(key, player.ledger.total)


def _is_usual(state: BurgundyState, player: Player, move: Move) -> bool:
    if isinstance(move, (moves.Buy, moves.Fetch)):
        # A purchase can wait for the turn's end, unless the tile is to be placed.
        return _has_space(player, move.tile) and (
            open_cells(player, move.tile) != 0 or not player.dice
        )
    if isinstance(move, TakeShield):
        return not move.replaced or not has_free_castle(player)
    if not isinstance(move, moves.Action):
        return True
    cost = worker_cost(player, move)
    if isinstance(move, moves.Take) and not _has_space(player, move.tile):
        # It can only deny a rival the tile.
        return cost == 0 and state.seats > 1 and len(player.storage) < player.capacity
    if cost == 0:
        return True
    if isinstance(move, moves.Take) and cost > 1 and player.workers < cost + 2:
        return False
    return all(worker_cost(player, moves.with_die(move, die)) >= cost for die in player.dice)


def _has_space(player: Player, tile: Tile) -> bool:
    return tile.colour == NO_COLOUR or player.duchy.colour_masks[tile.colour] & ~player.filled != 0
