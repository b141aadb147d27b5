"""White castles: buildings that give an action with the white die's number. Knowledge 29."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from santa_maria_burgundy.burgundy import knowledge, legal, moves, pending, refusals, scoring, tiles
from santa_maria_burgundy.burgundy.costs import worker_cost
from santa_maria_burgundy.burgundy.expansions import events, pieces
from santa_maria_burgundy.burgundy.expansions.hooks import Expansion
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.tiles import Tile
from santa_maria_burgundy.core.errors import IllegalMove
from santa_maria_burgundy.core.move import Move

if TYPE_CHECKING:
    from santa_maria_burgundy.burgundy.state import BurgundyState

ID: Final = "white-castles"


def white_die(state: BurgundyState) -> int:
    """Between phases, still the last round's."""
    return state.deal.rolls[state.round].white


def action_cost(state: BurgundyState, player: Player, action: moves.Action) -> int:
    """The workers that a white castle's action takes."""
    return worker_cost(player, moves.with_die(action, white_die(state)))


class WhiteCastles(Expansion):
    def add_tiles(self, bags: list[list[Tile]]) -> None:
        pieces.add_to_bags(ID, bags)

    def add_moves(self, found: list[Move], state: BurgundyState, player: Player) -> None:
        if state.owed == pending.WHITE_CASTLE_ACTION:
            with_white: list[Move] = []
            legal.add_actions(with_white, state, player, white_die(state))
            for action in with_white:
                assert isinstance(action, moves.Action)
                found.append(moves.with_die(action, moves.NO_DIE))

    def granted_action(self, state: BurgundyState, player: Player, action: moves.Action) -> None:
        if state.owed == pending.WHITE_CASTLE_ACTION:
            state.report(events.WhiteDieUsed(player.seat, white_die(state)))
            state.charge(player, 0, action_cost(state, player, action))

    def refusal(self, state: BurgundyState, player: Player, move: Move) -> IllegalMove | None:
        if state.owed != pending.WHITE_CASTLE_ACTION:
            return None
        if isinstance(move, moves.Action) and move.die == moves.NO_DIE:
            return refusals.refuse_use(state, player, moves.with_die(move, white_die(state)))
        return None

    def what_is_owed(self, owed: int) -> IllegalMove | None:
        if owed == pending.WHITE_CASTLE_ACTION:
            return IllegalMove("the white castle's action, with the white die, comes first")
        return None

    def open_building(self, state: BurgundyState, player: Player, building: int) -> None:
        if building == tiles.WHITE_CASTLE:
            state.owe(pending.WHITE_CASTLE_ACTION)

    def knowledge_points(self, player: Player, number: int) -> int:
        if number != knowledge.SCORE_WHITE_CASTLES:
            return 0
        built = [tile.variety for tile in player.tiles(tiles.BUILDING)]
        return scoring.POINTS_PER_BUILDING * built.count(tiles.WHITE_CASTLE)
