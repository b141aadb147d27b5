"""How many points things are worth."""

from typing import Final

from santa_maria_burgundy.burgundy import goods, knowledge
from santa_maria_burgundy.burgundy.edition import Edition
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.tiles import ANIMAL, BUILDING, MINE, Tile, table_size
from santa_maria_burgundy.core import bits

REGIONS: Final = "regions"
PHASE_BONUS: Final = "phase-bonus"
COLOUR_BONUS: Final = "colour-bonus"
ANIMALS: Final = "animals"
WATCHTOWERS: Final = "watchtowers"
SALES: Final = "sales"
KNOWLEDGE: Final = "knowledge"
UNSOLD_GOODS: Final = "unsold-goods"
SILVER: Final = "silver"
WORKERS: Final = "workers"
SPACES: Final = "spaces"
"""The solo game's whole score: its points only move the counter."""
REASONS: Final[tuple[str, ...]] = (
    REGIONS,
    PHASE_BONUS,
    COLOUR_BONUS,
    ANIMALS,
    WATCHTOWERS,
    SALES,
    KNOWLEDGE,
    UNSOLD_GOODS,
    SILVER,
    WORKERS,
    SPACES,
)

LARGEST_RAISED_REGION: Final = 8
WATCHTOWER_POINTS: Final = 4
POINTS_PER_BUILDING: Final = 4
POINTS_PER_SPECIES: Final = 4


def reasons(edition: Edition) -> tuple[str, ...]:
    """The ledger's reasons in one game."""
    found = REASONS
    for expansion in edition.expansions:
        found += expansion.reasons()
    return found


def sale_points(seats: int, count: int) -> int:
    return count * table_size(seats)


def region_points(size: int) -> int:
    return size * (size + 1) // 2


def scored_size(player: Player, region: int, edition: Edition) -> int:
    """The size that a region scores as."""
    printed = size = bits.count(region)
    for expansion in player.expansions:
        size += expansion.extra_size(player, region)
    if edition.limits_raised_regions:
        return max(printed, min(size, LARGEST_RAISED_REGION))
    return size


def bonus_tile_points(player: Player, seats: int, large: bool) -> int:
    """What a bonus tile scores for this player."""
    points = bonus_points(seats, large)
    for expansion in player.expansions:
        points = expansion.bonus_tile_points(player, points)
    return points


def animal_points(player: Player, tile: Tile, cell: int) -> int:
    """What an animal tile scores that has just been laid there."""
    pasture = player.duchy.region_of[cell]
    for expansion in player.expansions:
        pasture = expansion.pasture(player, pasture)
    points = herd_points(player, pasture, tile.variety)
    for expansion in player.expansions:
        points += expansion.extra_animal_points(player, pasture, tile)
    return points


def phase_points(phase: int) -> int:
    return 10 - 2 * phase


def bonus_points(seats: int, large: bool) -> int:
    return seats + 3 if large else seats


def herd_points(player: Player, pasture: int, species: int) -> int:
    """What all tiles of one species in a pasture score together."""
    extra = 1 if player.knows(knowledge.ANIMAL_BONUS) else 0
    points = 0
    for cell in player.duchy.colour_cells[ANIMAL]:
        tile = player.placed[cell]
        if tile is not None and tile.variety == species and pasture & (1 << cell):
            points += tile.animals + extra
    return points


def knowledge_points(player: Player, number: int, edition: Edition) -> int:
    """What a knowledge tile would score at the end of the game, were it in this duchy now."""
    if number < knowledge.SCORE_GOODS_TYPES:
        return 0
    if number > knowledge.SCORE_BONUS_TILES:
        return sum([each.knowledge_points(player, number) for each in player.expansions])
    if number == knowledge.SCORE_GOODS_TYPES:
        return edition.points_per_goods_type * len(goods.kinds(player.sold))
    if number == knowledge.SCORE_SPECIES:
        return POINTS_PER_SPECIES * _varieties(player.tiles(ANIMAL))
    if number == knowledge.SCORE_GOODS_SOLD:
        return goods.total(player.sold)
    if number == knowledge.SCORE_BONUS_TILES:
        tiles = bits.count(player.large_bonuses | player.small_bonuses)
        for expansion in player.expansions:
            tiles += expansion.bonus_tiles(player)
        return edition.points_per_bonus_tile * tiles
    building = number - knowledge.SCORE_FIRST_BUILDING
    return POINTS_PER_BUILDING * sum(tile.variety == building for tile in player.tiles(BUILDING))


def knowledge_total(player: Player, known: int, edition: Edition) -> int:
    """What a set of knowledge tiles would score together."""
    points = sum(knowledge_points(player, number, edition) for number in bits.cells_in(known))
    for expansion in player.expansions:
        points += expansion.extra_knowledge_points(player, known)
    return points


def mine_income(player: Player) -> tuple[int, int]:
    """The silver and the workers that the end of a phase brings."""
    silver = mines = len(player.tiles(MINE))
    for expansion in player.expansions:
        silver = expansion.mine_silver(player, silver)
    return silver, mines if player.knows(knowledge.MINES_GIVE_WORKERS) else 0


def mine_points(player: Player) -> dict[str, int]:
    """What one more income would add to `final_points`."""
    silver, workers = mine_income(player)
    return {SILVER: silver, WORKERS: (player.workers + workers) // 2 - player.workers // 2}


def final_points(player: Player, edition: Edition) -> dict[str, int]:
    points = {
        KNOWLEDGE: knowledge_total(player, player.knowledge, edition),
        UNSOLD_GOODS: goods.total(player.hold),
        SILVER: player.silver,
        WORKERS: player.workers // 2,
    }
    for expansion in player.expansions:
        expansion.add_final_points(player, edition, points)
    return points


def _varieties(tiles: list[Tile]) -> int:
    seen = 0
    for tile in tiles:
        seen |= 1 << tile.variety
    return bits.count(seen)
