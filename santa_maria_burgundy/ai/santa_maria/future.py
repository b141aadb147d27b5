"""One sampled rest of the year: the shipments and blue dice to come, and the rivals' turns."""

from collections.abc import Callable
from typing import Final

from santa_maria_burgundy.ai.learning.adapter import play
from santa_maria_burgundy.ai.search import Plan
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.santa_maria import moves
from santa_maria_burgundy.santa_maria.components import DOCKS
from santa_maria_burgundy.santa_maria.legal import usable_dice
from santa_maria_burgundy.santa_maria.player import ACTIVE
from santa_maria_burgundy.santa_maria.resolving import without
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.santa_maria.tiles import Shipment, Tile


class Future:
    """The rivals' turns are played once, while the seat passes, and stand for every line."""

    def __init__(self, root: SantaMariaState, reply: Callable[[State], Plan], rng: Rng) -> None:
        self.seat: Final[int] = root.mover
        self._reply: Final = reply
        table = root.redealt(rng)
        table.acted, table.pending, table.line, table.next_dock = False, (), None, DOCKS
        table.players[self.seat].retired = ACTIVE
        self._rounds: Final[list[SantaMariaState]] = [table]
        """The table after each round of the rivals' turns."""
        self._stack: Final[tuple[Shipment, ...]] = table.deal.shipments[root.drawn :]
        self._rolls: Final[tuple[int, ...]] = table.deal.rolls[root.year - 1].blue[self.seat]

    def revealed(self, planned: SantaMariaState) -> SantaMariaState:
        """A copy with the seat to move, its new blue dice rolled and the offers refilled."""
        state = planned.clone()
        state.mover = self.seat
        player = state.players[self.seat]
        rolled = player.blue_used + len(usable_dice(state, player, moves.BLUE))
        new = self._rolls[rolled : player.blue_unlocked]
        if new and state.variant.shared_blue:
            state.blue = tuple(sorted(state.blue + new))
        elif new:
            player.blue = tuple(sorted(player.blue + new))
        offers = list(state.offers)
        for dock in range(DOCKS):
            if offers[dock] is None:
                # Each dock draws from its own end of the stack, so that order changes no luck.
                taken = len(player.docks[dock]) - len(
                    self._rounds[0].players[self.seat].docks[dock]
                )
                place = DOCKS * max(taken, 1) - dock
                offers[dock] = self._stack[-place] if place <= len(self._stack) else None
        state.offers = tuple(offers)
        return state

    def let_rivals_move(self, state: SantaMariaState, turn: int) -> None:
        """Give the position what the rivals did in that round, from 0."""
        if state.seats == 1:
            return
        while len(self._rounds) < turn + 2:
            self._rounds.append(self._next_round(self._rounds[-1]))
        before, after = self._rounds[turn], self._rounds[turn + 1]
        for rival in after.players:
            if rival.seat != self.seat:
                state.players[rival.seat] = rival.clone()
        state.white = _dice_left(state.white, before.white, after.white)
        state.blue = _dice_left(state.blue, before.blue, after.blue)
        state.doubles = _tiles_left(state.doubles, after.doubles)
        state.triples = _tiles_left(state.triples, after.triples)
        offers = list(state.offers)
        for dock in range(DOCKS):
            if after.offers[dock] is not before.offers[dock]:
                offers[dock] = after.offers[dock]
        state.offers = tuple(offers)
        arrivals = []
        for place, seat in enumerate(state.conquistadors + after.conquistadors):
            moved = after.players[seat].conquistador != before.players[seat].conquistador
            if moved == (place >= len(state.conquistadors)):
                arrivals.append((-state.players[seat].conquistador, place, seat))
        state.conquistadors = tuple([seat for _, _, seat in sorted(arrivals)])

    def _next_round(self, before: SantaMariaState) -> SantaMariaState:
        state = before.clone()
        for place in range(1, state.seats):
            rival = (self.seat + place) % state.seats
            if state.players[rival].retired == ACTIVE:
                state.mover = rival
                while state.mover == rival:
                    play(state, self._reply(state))
        return state


def _dice_left(
    pool: tuple[int, ...], before: tuple[int, ...], after: tuple[int, ...]
) -> tuple[int, ...]:
    """Take out the dice that left the rivals' pool, or the nearest, and add those that came."""
    added = list(after)
    for die in before:
        if die in added:
            added.remove(die)
        elif pool:
            pool = without(pool, min([(abs(other - die), other) for other in pool])[1])
    return tuple(sorted([*pool, *added]))


def _tiles_left(tiles: tuple[Tile, ...], after: tuple[Tile, ...]) -> tuple[Tile, ...]:
    return tuple([tile for tile in tiles if tile in after])
