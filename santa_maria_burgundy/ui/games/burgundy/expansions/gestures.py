"""The expansions' moves as gestures, and the move that a failed gesture meant."""

from collections.abc import Iterator

from santa_maria_burgundy.burgundy import goods, pending
from santa_maria_burgundy.burgundy.expansions import heraldry
from santa_maria_burgundy.burgundy.expansions import moves as added
from santa_maria_burgundy.burgundy.expansions.shield_holding import has_free_castle, held
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.ui.base.pieces import Key
from santa_maria_burgundy.ui.games.burgundy import spots
from santa_maria_burgundy.ui.games.burgundy.expansions.armoury import castles
from santa_maria_burgundy.ui.games.burgundy.gestures import Finder
from santa_maria_burgundy.ui.model.gestures import Gesture


class ExpandedFinder(Finder):
    def gestures_of(self, move: Move) -> Iterator[Gesture]:
        only, seat, owed = (move,), self._seat, self._state.owed
        match move:
            case added.ChooseBoard():
                yield Gesture(only, None, (spots.FACE, move.board))
            case added.LayRoute():
                tile = (spots.ROUTE_TILE, move.number)
                yield Gesture(only, None, tile)
                yield Gesture(only, tile, (spots.ROUTE_GAP, seat, len(self._player.route)))
            case added.Copy():
                yield Gesture(only, None, (spots.COPY, move.building.variety))
            case added.TakeShield():
                source = (spots.OFFERED_SHIELD, move.shield)
                yield from (Gesture(only, source, place) for place in self._hooks(move.replaced))
            case added.Drop():
                yield Gesture(only, (spots.SHIELD, seat, move.shield), spots.GIVE_UP)
            case added.Pay():
                yield Gesture(only, None, spots.PAY, way=move, aside=True, listed=move.workers > 0)
            case added.Gather():
                for depot, pile in enumerate(self._state.depot_goods):
                    if goods.count(pile, move.goods):
                        cargo = (spots.CARGO, depot, move.goods)
                        yield from (Gesture(only, None, cargo), Gesture(only, cargo, spots.HOLD))
            case added.Follow():
                aside = owed != pending.NAME_MENTOR
                yield Gesture(only, None, (spots.MENTOR, seat), way=move, aside=aside, listed=True)
            case added.SetDie():
                shield = (spots.SHIELD, seat, heraldry.SET_DIE)
                for source_die in (None, *self._dice(move.die)):
                    yield Gesture(only, source_die, shield, way=move, aside=True, listed=True)
            case added.ShieldClaim():
                for key in self._supplied(move.tile, move.depot):
                    yield Gesture(only, key, (spots.CELL, seat, move.cell))
            case added.HIRE:
                yield Gesture(only, None, spots.BUY_WORKERS, aside=True)
            case added.RECOVER_CASTLE:
                yield Gesture(only, spots.CASTLE_PILE, spots.STORAGE)
            case _:
                yield from super().gestures_of(move)

    def _hooks(self, replaced: int) -> list[Key]:
        """Where a shield is put: on the one that it replaces, or on any free castle."""
        if replaced:
            return [(spots.SHIELD, self._seat, replaced)]
        free = castles(self._player)[len(held(self._player)) :]
        return [(spots.CELL, self._seat, cell) for cell in free]


def depot_of(state: BurgundyState, shield: int) -> int:
    return next(depot for depot, row in enumerate(state.shields) if shield in row)


def intended_move(state: BurgundyState, source: Key, target: Key | None) -> Move | None:
    """None where it is none of the expansions' own."""
    player = state.players[state.mover]
    if source[0] == spots.OFFERED_SHIELD:
        replaced = added.NO_SHIELD if has_free_castle(player) else min(held(player), default=0)
        return added.take_shield(source[1], depot_of(state, source[1]), replaced)
    if source == spots.CASTLE_PILE:
        return added.RECOVER_CASTLE
    if source[0] == spots.DIE and target == (spots.SHIELD, player.seat, heraldry.SET_DIE):
        return added.SetDie(player.dice[0], player.dice[0] % 6 + 1) if player.dice else None
    return None
