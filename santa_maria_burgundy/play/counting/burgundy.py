"""The parts of a Burgundy score.

| Reason | Subject | Count |
|---|---|---|
| Regions, phase bonus | The colour | Its spaces |
| Colour bonus | The colour | 1 for the first to fill it, 2 for the second |
| Animals | The tile placed | The animals of its herd |
| Watchtowers | The tile | |
| Sales, unsold goods | The type of goods | Its tiles |
| Knowledge | The tile | What it counts |
| Silver, workers | `INCOME` for what the mines are yet to pay | How many |
| Spaces | The colour | Those filled |
"""

from collections.abc import Callable, Iterator, Sequence

from santa_maria_burgundy.burgundy import goods, knowledge, scoring, tiles
from santa_maria_burgundy.burgundy.events import BonusWon, GoodsSold, TilePlaced
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import Tile
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.core.events import Event, Scored
from santa_maria_burgundy.play.counting.parts import CELL, Part, Place, cells
from santa_maria_burgundy.play.tree import Step

# The first part of a place, with what follows it.
BONUS = "bonus"  # colour
SOLD = "sold"  # goods type
HELD = "held"  # goods type
SILVER = ("silver",)
WORKERS = ("workers",)

INCOME = "income"
REPEATING = (scoring.SPACES,)


def played_parts(step: Step, events: Sequence[Event]) -> Iterator[Part]:
    """`events` are one seat's. Points follow the event that earns them."""
    before, after = step.before, step.after
    assert isinstance(before, BurgundyState) and isinstance(after, BurgundyState)
    cause: Event | None = None
    for event in events:
        if isinstance(event, TilePlaced | GoodsSold | BonusWon):
            cause = event
        elif isinstance(event, Scored):
            yield _played(event, cause, after.players[event.seat], before.phase)


def _played(scored: Scored, cause: Event | None, player: Player, phase: int) -> Part:
    reason, points, duchy = scored.reason, scored.points, player.duchy
    if isinstance(cause, GoodsSold):
        pile = (SOLD, cause.goods)
        return Part(reason, points, cause.goods, cause.count, source=pile, period=phase)
    if isinstance(cause, BonusWon):
        won = cells(duchy.colour_masks[cause.colour]) | {(BONUS, cause.colour)}
        return Part(reason, points, cause.colour, 1 if cause.large else 2, won, period=phase)
    assert isinstance(cause, TilePlaced)
    tile, cell = cause.tile, cause.cell
    region, colour = duchy.region_of[cell], duchy.colours[cell]
    if reason == scoring.SPACES:
        return Part(reason, points, colour, 1, cells(1 << cell))
    if reason == scoring.WATCHTOWERS:
        return Part(reason, points, tile, source=(CELL, cell), period=phase)
    if reason == scoring.ANIMALS:
        herd = region & _holding(player, lambda other: _alike(tile, other))
        animals = sum(each.animals for each in _tiles_on(player, herd))
        return Part(reason, points, tile, animals, cells(herd), (CELL, cell), phase)
    return Part(reason, points, colour, bits.count(region), cells(region), (CELL, cell), phase)


def final_parts(state: BurgundyState, seat: int) -> Iterator[Part]:
    if state.seats == 1:
        return
    player = state.players[seat]
    for number in bits.cells_in(player.knowledge):
        if number >= knowledge.SCORE_GOODS_TYPES:
            tile = tiles.TILE_NAMED[f"k{number}"]
            points = scoring.knowledge_points(player, number, state.edition)
            source = (CELL, player.placed.index(tile)) if tile in player.placed else None
            yield Part(scoring.KNOWLEDGE, points, tile, *_counted_by(number, player), source)
    for kind in goods.kinds(player.hold):
        count = goods.count(player.hold, kind)
        yield Part(scoring.UNSOLD_GOODS, count, kind, count, source=(HELD, kind))
    if player.silver:
        yield Part(scoring.SILVER, player.silver, count=player.silver, source=SILVER)
    if player.workers:
        yield Part(scoring.WORKERS, player.workers // 2, count=player.workers, source=WORKERS)


def closing_parts(state: BurgundyState, seat: int) -> Iterator[Part]:
    player = state.players[seat]
    mines = _holding(player, lambda tile: tile.colour == tiles.MINE)
    for reason, points in state.closing_points(seat).items():
        if points:
            yield Part(reason, points, INCOME, bits.count(mines), cells(mines))


def _counted_by(number: int, player: Player) -> tuple[int, frozenset[Place]]:
    """How many things a knowledge tile counts, and where they are."""
    sold = frozenset((SOLD, kind) for kind in goods.kinds(player.sold))
    if number == knowledge.SCORE_GOODS_TYPES:
        return len(sold), sold
    if number == knowledge.SCORE_GOODS_SOLD:
        return goods.total(player.sold), sold
    if number == knowledge.SCORE_BONUS_TILES:
        won = bits.cells_in(player.large_bonuses | player.small_bonuses)
        return len(won), frozenset((BONUS, colour) for colour in won)
    if number == knowledge.SCORE_SPECIES:
        herds = _holding(player, lambda tile: tile.colour == tiles.ANIMAL)
        return len({tile.variety for tile in _tiles_on(player, herds)}), cells(herds)
    building = tiles.TILE_NAMED[tiles.BUILDINGS[number - knowledge.SCORE_FIRST_BUILDING]]
    built = _holding(player, lambda tile: tile is building)
    return bits.count(built), cells(built)


def _alike(tile: Tile, other: Tile) -> bool:
    return (tile.colour, tile.variety) == (other.colour, other.variety)


def _holding(player: Player, fits: Callable[[Tile], bool]) -> int:
    return sum(1 << cell for cell, tile in enumerate(player.placed) if tile and fits(tile))


def _tiles_on(player: Player, mask: int) -> list[Tile]:
    return [tile for cell in bits.cells_in(mask) if (tile := player.placed[cell])]
