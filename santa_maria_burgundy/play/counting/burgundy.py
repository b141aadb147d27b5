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

`burgundy_expansions` lists the expansions' own.
"""

from collections.abc import Callable, Iterator, Sequence

from santa_maria_burgundy.burgundy import goods, knowledge, scoring, tiles
from santa_maria_burgundy.burgundy.events import BonusWon, GoodsSold, TilePlaced
from santa_maria_burgundy.burgundy.expansions.events import BuildingCopied
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import Tile
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.core.events import Event, Scored
from santa_maria_burgundy.play.counting import burgundy_expansions as added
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
        if isinstance(event, (TilePlaced, GoodsSold, BonusWon, *added.CAUSES)):
            cause = event
        elif isinstance(event, BuildingCopied):
            crane = tiles.TILE_NAMED["crane"]
            cause = TilePlaced(event.seat, crane, after.players[event.seat].placed.index(crane))
        elif isinstance(event, Scored):
            yield _played(event, cause, after.players[event.seat], before.phase)


def _played(scored: Scored, cause: Event | None, player: Player, phase: int) -> Part:
    reason, points, duchy = scored.reason, scored.points, player.duchy
    if isinstance(cause, added.CAUSES):
        return added.played_part(scored, cause, phase)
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
        herd = _herd(player, tile, region)
        animals = sum(each.animals for each in _tiles_on(player, herd))
        return Part(reason, points, tile, animals, cells(herd), (CELL, cell), phase)
    return Part(reason, points, colour, bits.count(region), cells(region), (CELL, cell), phase)


def final_parts(state: BurgundyState, seat: int) -> Iterator[Part]:
    if state.seats == 1:
        return
    player = state.players[seat]
    for number in bits.cells_in(player.knowledge):
        if added.scores_at_the_end(number):
            tile = tiles.TILE_NAMED[f"k{number}"]
            points = scoring.knowledge_points(player, number, state.edition)
            source = (CELL, player.placed.index(tile)) if tile in player.placed else None
            source = added.BORROWED if player.borrowed >> number & 1 else source
            yield Part(scoring.KNOWLEDGE, points, tile, *_counted_by(number, player), source)
    yield from added.final_parts(state, player)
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
        colours = bits.cells_in(player.large_bonuses | player.small_bonuses)
        won: set[Place] = {(BONUS, colour) for colour in colours}
        won |= {added.BORDER_BONUS for each in player.expansions if each.bonus_tiles(player)}
        return len(won), frozenset(won)
    if number == knowledge.SCORE_SPECIES:
        herds = _holding(player, lambda tile: tile.colour == tiles.ANIMAL)
        return len({tile.variety for tile in _tiles_on(player, herds)}), cells(herds)
    built = _holding(player, lambda tile: tile is added.counted_building(number))
    return bits.count(built), cells(built)


def _herd(player: Player, placed: Tile, pasture: int) -> int:
    """The cells that score with an animal tile. Geese join any species, and at first the best."""
    for expansion in player.expansions:
        pasture = expansion.pasture(player, pasture)
    species = placed.variety
    if species == tiles.GEESE:
        species = max(range(species), key=lambda kind: scoring.herd_points(player, pasture, kind))
    animals = pasture & _holding(player, lambda tile: tile.colour == tiles.ANIMAL)
    return animals & _holding(player, lambda tile: tile.variety in (species, tiles.GEESE))


def _holding(player: Player, fits: Callable[[Tile], bool]) -> int:
    return sum(1 << cell for cell, tile in enumerate(player.placed) if tile and fits(tile))


def _tiles_on(player: Player, mask: int) -> list[Tile]:
    return [tile for cell in bits.cells_in(mask) if (tile := player.placed[cell])]
