"""The extra hex tiles: knowledge 27 and 28, the crane and the geese."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from santa_maria_burgundy.burgundy import knowledge, moves, pending, placing, scoring, tiles
from santa_maria_burgundy.burgundy.expansions import events, pieces, white_castles
from santa_maria_burgundy.burgundy.expansions.hooks import Expansion, Options
from santa_maria_burgundy.burgundy.expansions.moves import COPY, HIRE, Copy
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.tiles import Tile
from santa_maria_burgundy.core.errors import IllegalMove
from santa_maria_burgundy.core.game import entries_of
from santa_maria_burgundy.core.move import Move

if TYPE_CHECKING:
    from santa_maria_burgundy.burgundy.state import BurgundyState

ID: Final = "extra-tiles"
HIRE_PRICE: Final = 1
HIRED_WORKERS: Final = 2

_SCORE_BUILDINGS: Final = (
    0xFF << knowledge.SCORE_FIRST_BUILDING | 1 << knowledge.SCORE_WHITE_CASTLES
)


def crane_points(player: Player, known: int) -> int:
    """At the end the crane is one building of a type that one of these knowledge tiles scores."""
    scores = player.cities_with[tiles.CRANE] and known & _SCORE_BUILDINGS
    return scoring.POINTS_PER_BUILDING if scores else 0


class ExtraTiles(Expansion):
    def __init__(self, options: Options, seats: int) -> None:
        super().__init__(options, seats)
        with_white = white_castles.ID in entries_of(options["expansions"], ",")
        self.copies: Final = COPY if with_white else COPY[: tiles.WHITE_CASTLE]

    def add_tiles(self, bags: list[list[Tile]]) -> None:
        pieces.add_to_bags(ID, bags)

    def add_moves(self, found: list[Move], state: BurgundyState, player: Player) -> None:
        if state.owed == pending.CRANE_COPY:
            found += self.copies
            found.append(moves.SKIP)
        elif (
            player.knows(knowledge.HIRE_FOR_SILVER)
            and player.silver >= HIRE_PRICE
            and pending.is_pause(state.owed)
        ):
            found.append(HIRE)

    def play(self, state: BurgundyState, player: Player, move: Move) -> bool:
        if move is HIRE:
            state.report(events.WorkersBought(player.seat))
            state.charge(player, HIRE_PRICE, 0)
            state.give(player, 0, HIRED_WORKERS)
        elif isinstance(move, Copy):
            state.settle()
            state.report(events.BuildingCopied(player.seat, move.building))
            placing.open_building(state, player, move.building.variety)
        else:
            return False
        return True

    def refusal(self, state: BurgundyState, player: Player, move: Move) -> IllegalMove | None:
        if move == HIRE and not player.knows(knowledge.HIRE_FOR_SILVER):
            return IllegalMove("buying workers needs knowledge 28")
        if move == HIRE and player.silver < HIRE_PRICE:
            return IllegalMove("buying workers costs 1 silver")
        if isinstance(move, Copy) and state.owed == pending.CRANE_COPY:
            return IllegalMove("the white castles are not in this game")
        if isinstance(move, Copy) and state.owed == pending.NOTHING:
            return IllegalMove("a building is copied only when the crane is placed")
        return None

    def what_is_owed(self, owed: int) -> IllegalMove | None:
        if owed == pending.CRANE_COPY:
            return IllegalMove("the crane must copy a building, or be skipped")
        return None

    def open_building(self, state: BurgundyState, player: Player, building: int) -> None:
        if building == tiles.CRANE:
            state.owe(pending.CRANE_COPY)

    def tile_placed(self, state: BurgundyState, player: Player, tile: Tile, cell: int) -> None:
        for owner in state.players:
            if owner.knows(knowledge.ALWAYS_ON_TOP):
                _raise_marker(state, owner)

    def extra_animal_points(self, player: Player, pasture: int, tile: Tile) -> int:
        if tile.variety != tiles.GEESE:
            return scoring.herd_points(player, pasture, tiles.GEESE)
        return max([scoring.herd_points(player, pasture, kind) for kind in range(tiles.GEESE)])

    def extra_knowledge_points(self, player: Player, known: int) -> int:
        return crane_points(player, known)


def _raise_marker(state: BurgundyState, owner: Player) -> None:
    ahead = [seat for seat in state.track_order if state.players[seat].track > owner.track]
    if state.track_order[len(ahead)] != owner.seat:
        behind = [seat for seat in state.track_order[len(ahead) :] if seat != owner.seat]
        state.track_order = (*ahead, owner.seat, *behind)
        state.report(events.MarkerRaised(owner.seat))
