"""The parts that Burgundy's expansions add to a score.

| Reason | Subject | Count |
|---|---|---|
| Border posts | | Which of the seat's connections it is |
| Border bonus | | 1 for the first to win one, 2 for the second |
| Trade routes | The type of goods | The space's number, from 1 |
| Castle pile | | |
| Shields | A `Shield` | 2 if it is doubled, else 1 |
| Knowledge | The crane, or the `Shield` that doubles knowledge | |
"""

from collections.abc import Iterator
from typing import NamedTuple

from santa_maria_burgundy.burgundy import knowledge, scoring, tiles
from santa_maria_burgundy.burgundy.expansions import (
    events,
    extra_tiles,
    heraldry,
    shield_holding,
    shields,
)
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.core.events import Event, Scored
from santa_maria_burgundy.play.counting.parts import CELL, Part, Place, cells

# The first part of a place, with what follows it.
SHIELD = "shield"  # number
ROUTE = "route"  # space
BORDER_BONUS = ("border-bonus",)
RECOVERED = ("recovered",)

BORROWED = (SHIELD, heraldry.BORROW_KNOWLEDGE)
"""The source of a knowledge tile that lies in another duchy."""
CAUSES = (
    events.PostsConnected,
    events.BorderBonusWon,
    events.RouteCovered,
    events.CastleRecovered,
)

_CRANE = tiles.TILE_NAMED["crane"]


class Shield(NamedTuple):
    number: int


def played_part(scored: Scored, cause: Event, phase: int) -> Part:
    """For points that follow one of `CAUSES`."""
    reason, points = scored.reason, scored.points
    match cause:
        case events.PostsConnected():
            return Part(reason, points, None, cause.connection, cells(cause.cells), period=phase)
        case events.BorderBonusWon():
            place = 1 if cause.large else 2
            return Part(reason, points, count=place, source=BORDER_BONUS, period=phase)
        case events.RouteCovered():
            space = (ROUTE, cause.space)
            return Part(reason, points, cause.goods, cause.space + 1, source=space, period=phase)
    return Part(reason, points, source=RECOVERED, period=phase)


def final_parts(state: BurgundyState, player: Player) -> Iterator[Part]:
    if points := extra_tiles.crane_points(player, player.knowledge):
        charters = (number for number in _own_scoring(player) if counted_building(number))
        lit = frozenset(_cell_of(player, f"k{number}") for number in charters)
        yield Part(scoring.KNOWLEDGE, points, _CRANE, 1, lit, _cell_of(player, _CRANE.name))
    if player.holds(heraldry.DOUBLE_KNOWLEDGE):
        yield _doubled_knowledge(state, player)
    doubler = {(SHIELD, heraldry.DOUBLE_SHIELDS)} if player.holds(heraldry.DOUBLE_SHIELDS) else ()
    for number in shield_holding.held(player):
        points, times = shields.shield_points(player, number), 2 if doubler else 1
        source = (SHIELD, number)
        yield Part(shields.REASON, points, Shield(number), times, frozenset(doubler), source)


def counted_building(number: int) -> tiles.Tile | None:
    """The building that a knowledge tile scores, if it is a charter."""
    if number == knowledge.SCORE_WHITE_CASTLES:
        return tiles.TILE_NAMED["white-castle"]
    if knowledge.SCORE_FIRST_BUILDING <= number < knowledge.SCORE_SPECIES:
        return tiles.TILE_NAMED[tiles.BUILDINGS[number - knowledge.SCORE_FIRST_BUILDING]]
    return None


def scores_at_the_end(number: int) -> bool:
    in_base_game = knowledge.SCORE_GOODS_TYPES <= number <= knowledge.SCORE_BONUS_TILES
    return in_base_game or number == knowledge.SCORE_WHITE_CASTLES


def _doubled_knowledge(state: BurgundyState, player: Player) -> Part:
    own, number = player.knowledge & ~player.borrowed, heraldry.DOUBLE_KNOWLEDGE
    names = [f"k{each}" for each in _own_scoring(player)]
    names += [_CRANE.name] if extra_tiles.crane_points(player, own) else []
    lit = frozenset(_cell_of(player, name) for name in names)
    points = scoring.knowledge_total(player, own, state.edition)
    return Part(scoring.KNOWLEDGE, points, Shield(number), 0, lit, (SHIELD, number))


def _own_scoring(player: Player) -> list[int]:
    placed = (tile.variety for tile in player.tiles(tiles.KNOWLEDGE))
    return list(filter(scores_at_the_end, placed))


def _cell_of(player: Player, name: str) -> Place:
    return CELL, player.placed.index(tiles.TILE_NAMED[name])
