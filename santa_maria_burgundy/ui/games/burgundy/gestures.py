"""Burgundy's legal moves as gestures, and the move that a failed gesture meant."""

from collections.abc import Iterator

from santa_maria_burgundy.burgundy import goods, knowledge, moves, pending
from santa_maria_burgundy.burgundy.costs import worker_cost
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import BLACK_DEPOT, Tile
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.ui.base.pieces import Key
from santa_maria_burgundy.ui.games.burgundy import spots
from santa_maria_burgundy.ui.games.burgundy.estates import stored_tiles
from santa_maria_burgundy.ui.model.gestures import Gesture


class Finder:
    def __init__(self, state: BurgundyState) -> None:
        self._state = state
        self._seat = state.mover
        self._player = state.players[state.mover]

    def find(self) -> list[Gesture]:
        return [each for move in self._state.legal_moves() for each in self.gestures_of(move)]

    def gestures_of(self, move: Move) -> Iterator[Gesture]:
        only = (move,)
        match move:
            case moves.Action():
                yield from self._actions(move)
            case moves.Buy():
                yield from self._acquisitions(move, None, ("buy", move.workers), 0)
            case moves.Fetch():
                yield from self._acquisitions(move, None, "fetch", 0)
            case moves.Start():
                cell = (spots.CELL, self._seat, move.cell)
                yield Gesture(only, None, cell)
                yield Gesture(only, (spots.STORED, self._seat, 0), cell)
            case moves.Discard():
                # A tile that has just been taken lies last, and is never the one to go.
                storage, newest_stays = self._player.storage, self._state.owed == pending.DISCARD
                for key in self._stored(move.tile, storage[:-1] if newest_stays else storage):
                    yield Gesture(only, None, key)
            case moves.Load():
                yield from self._loads(move)
            case moves.Keep() if self._state.owed == pending.KEEP_FROM_EXCHANGE:
                yield Gesture(only, None, (spots.HELD, self._seat, move.goods))
            case moves.Keep():
                for depot in self._state.loading:
                    if goods.count(self._state.depot_goods[depot], move.goods):
                        yield Gesture(only, None, (spots.CARGO, depot, move.goods))
                        yield Gesture(only, (spots.CARGO, depot, move.goods), spots.HOLD)
            case moves.Jettison():
                yield Gesture(only, (spots.HELD, self._seat, move.goods), spots.OVERBOARD)
            case moves.Exchange():
                for key in self._supplied(move.tile, BLACK_DEPOT):
                    yield from (Gesture(only, None, key), Gesture(only, key, spots.STORAGE))
            case moves.Claim():
                for key in self._supplied(move.tile, BLACK_DEPOT):
                    yield Gesture(only, key, (spots.CELL, self._seat, move.cell))
            case moves.BuyPoints():
                yield Gesture(only, None, spots.BUY_POINTS)
            case moves.Resolve():
                yield Gesture(only, None, (spots.PART, move.part))
            case _:
                yield Gesture(
                    only, None, spots.END if move == moves.END else spots.SKIP, aside=True
                )

    def _loads(self, move: moves.Load) -> Iterator[Gesture]:
        """With knowledge 5 a quay is picked up, and put on its neighbour or alone in the hold."""
        first, last = (spots.QUAY, move.depots[0]), (spots.QUAY, move.depots[-1])
        if first != last:
            yield from (Gesture((move,), first, last), Gesture((move,), last, first))
            return
        yield Gesture((move,), first, spots.HOLD)
        if not self._player.knows(knowledge.LOAD_TWO_DEPOTS):
            yield Gesture((move,), None, first)

    def _dice(self, face: int) -> list[Key | None]:
        """The dice that can stand for a face. A building's effect uses none."""
        if face == moves.NO_DIE:
            granted = spots.lends_die(self._state.owed)
            return [(spots.DIE, self._seat, spots.ANY) if granted else None]
        rolled = spots.rolled_dice(self._state, self._seat)
        return [(spots.DIE, self._seat, n) for n, die in enumerate(rolled) if die == (face, True)]

    def _unspent_dice(self) -> list[Key | None]:
        faces = self._player.dice if self._state.owed == pending.NOTHING else (moves.NO_DIE,)
        return [die for face in dict.fromkeys(faces) for die in self._dice(face) if die]

    def _stored(self, tile: Tile, storage: tuple[Tile, ...]) -> list[Key]:
        return [(spots.STORED, self._seat, n) for n, each in enumerate(storage) if each is tile]

    def _supplied(self, tile: Tile, depot: int) -> list[Key]:
        return spots.supply_keys(self._state, tile, depot)

    def _actions(self, move: moves.Action) -> Iterator[Gesture]:
        """The piece goes to its place with the cheapest die, or a die goes to what it is for."""
        only, cost = (move,), worker_cost(self._player, move)
        for die in self._dice(move.die):
            if isinstance(move, moves.Take):
                yield from self._acquisitions(move, die, "die", cost)
                aims = self._supplied(move.tile, move.depot)
            elif isinstance(move, moves.Place):
                aims = [(spots.CELL, self._seat, move.cell)]
                for stored in self._stored(move.tile, self._player.storage):
                    yield Gesture(only, stored, aims[0], die, rank=(cost,))
            elif isinstance(move, moves.Sell):
                aims = [(spots.HELD, self._seat, move.goods)]
                yield Gesture(only, aims[0], spots.STALL, die, rank=(cost,))
            else:
                aims = [spots.HIRE]
                yield Gesture(only, None, spots.HIRE, die, way=move, aside=True)
            if die is not None:
                yield from (Gesture(only, die, aim, way=move) for aim in aims)

    def _acquisitions(
        self, move: moves.Take | moves.Buy | moves.Fetch, die: Key | None, way: object, cost: int
    ) -> Iterator[Gesture]:
        """A tile can be carried into storage, or on into the duchy with the next action."""
        # No die takes a black tile: one picked first places it, or else stays unspent.
        black = move.depot == BLACK_DEPOT
        after = self._state.clone()
        after.advance(move)
        # Between phases a move can pass the turn on, and even begin the next round.
        goes_on = (after.mover, after.reveals) == (self._seat, self._state.reveals)
        places = [
            place
            for place in (after.legal_moves() if goes_on else ())
            if isinstance(place, moves.Place) and place.tile is move.tile
        ]
        for source in self._supplied(move.tile, move.depot):
            yield Gesture((move,), source, spots.STORAGE, die, way, (cost,))
            for idle in self._unspent_dice() if black else ():
                yield Gesture((move,), source, spots.STORAGE, idle, way, (cost, 1))
            for place in places:
                total = cost + worker_cost(after.players[self._seat], place)
                cell = (spots.CELL, self._seat, place.cell)
                for tool in self._dice(place.die) if black else [die]:
                    yield Gesture((move, place), source, cell, tool, way, (total,))


def intended_moves(
    state: BurgundyState, source: Key, target: Key | None, tool: Key | None
) -> list[Move]:
    """What the player seems to have tried, so that the engine can say why not."""
    player = state.players[state.mover]
    if source[0] == spots.DIE:
        if target is None or target[0] not in (spots.SUPPLY, spots.HELD):
            return []
        source, target, tool = target, None, source
    cell = target[2] if target is not None and target[0] == spots.CELL else None
    if source[0] == spots.STORED and cell is not None:
        if not player.filled:
            return [moves.START[cell]]
        tile = stored_tiles(state, player)[source[2]]
        return [_cheapest(state, moves.PLACE[tile.index][cell], tool)]
    if source[0] == spots.HELD and target in (None, spots.STALL):
        return [_cheapest(state, moves.SELL[source[2]], tool)]
    if (found := spots.supplied(state, source)) is None:
        return []
    supplied, depot = found
    if depot == BLACK_DEPOT and pending.is_claim(state.owed) and cell is not None:
        return [moves.CLAIM[supplied.index][cell]]
    if depot == BLACK_DEPOT and state.owed == pending.EXCHANGE:
        return []
    first: Move = moves.BUY[supplied.index][BLACK_DEPOT][0]
    if depot != BLACK_DEPOT:
        first = _cheapest(state, moves.TAKE[supplied.index][depot], tool)
    if cell is None or state.closing or first not in state.legal_moves():
        return [first]
    after = state.clone()
    after.advance(first)
    return [first, _cheapest(after, moves.PLACE[supplied.index][cell], None)]


def _cheapest(
    state: BurgundyState,
    by_face: list[moves.Take] | list[moves.Place] | list[moves.Sell],
    tool: Key | None,
) -> Move:
    player = state.players[state.mover]
    if state.owed != pending.NOTHING or not player.dice:
        return by_face[moves.NO_DIE]
    if tool is not None:
        return by_face[spots.rolled_dice(state, player.seat)[tool[2]][0]]
    return by_face[min(player.dice, key=lambda face: worker_cost(player, by_face[face]))]
