"""Putting a tile into a duchy: its effect, and what it completes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from santa_maria_burgundy.burgundy import goods, pending, scoring, tiles
from santa_maria_burgundy.burgundy.events import BonusWon, RegionCompleted
from santa_maria_burgundy.burgundy.player import LAST_TRACK_SPACE, Player
from santa_maria_burgundy.burgundy.tiles import Tile
from santa_maria_burgundy.core import bits

if TYPE_CHECKING:
    from santa_maria_burgundy.burgundy.state import BurgundyState

BOARDING_HOUSE_WORKERS: Final = 4
BANK_SILVER: Final = 2

BUILDING_DECISIONS: Final = {
    tiles.WAREHOUSE: pending.WAREHOUSE_SALE,
    tiles.CARPENTER: pending.CARPENTER_TAKE,
    tiles.CHURCH: pending.CHURCH_TAKE,
    tiles.MARKET: pending.MARKET_TAKE,
    tiles.CITY_HALL: pending.CITY_HALL_PLACE,
}


def fill(player: Player, tile: Tile, cell: int) -> None:
    """Lay the tile down, with no effect and no points."""
    placed = list(player.placed)
    placed[cell] = tile
    player.placed = tuple(placed)
    player.layout |= (tile.index + 1) << (6 * cell)
    player.filled |= 1 << cell
    player.touched |= player.duchy.neighbours[cell]
    if tile.colour == tiles.KNOWLEDGE:
        player.knowledge |= 1 << tile.variety
    elif tile.colour == tiles.BUILDING:
        cities = list(player.cities_with)
        cities[tile.variety] |= player.duchy.region_of[cell]
        player.cities_with = tuple(cities)


def place(state: BurgundyState, player: Player, tile: Tile, cell: int) -> None:
    state.lay(player, tile, cell)
    if tile.colour == tiles.CASTLE:
        state.owe(pending.CASTLE_ACTION)
    elif tile.colour == tiles.SHIP:
        _launch(state, player)
    elif tile.colour == tiles.ANIMAL:
        state.award(player, scoring.ANIMALS, scoring.animal_points(player, tile, cell))
    elif tile.colour == tiles.BUILDING:
        open_building(state, player, tile.variety)
    _score_region(state, player, cell)
    _score_colour(state, player, player.duchy.colours[cell])
    for expansion in state.expansions:
        expansion.tile_placed(state, player, tile, cell)


def points_for(state: BurgundyState, seat: int, tile: Tile, cell: int) -> int:
    """What placing the tile would score at once. The solo game has `solo_placing.points_for`."""
    trial = state.clone()
    trial.place(trial.players[seat], tile, cell)
    return trial.score(seat) - state.score(seat)


def next_bonus(state: BurgundyState, colour: int) -> int:
    """The points of the colour's best bonus tile still on the table, or 0."""
    taken = bonuses_taken(state, colour)
    return scoring.bonus_points(state.seats, taken == 0) if taken < 2 else 0


def bonuses_taken(state: BurgundyState, colour: int) -> int:
    taken = 0
    for player in state.players:
        taken += ((player.large_bonuses | player.small_bonuses) >> colour) & 1
    return taken


def _launch(state: BurgundyState, player: Player) -> None:
    player.track = min(player.track + 1, LAST_TRACK_SPACE)
    others = [seat for seat in state.track_order if seat != player.seat]
    ahead = 0
    while ahead < len(others) and state.players[others[ahead]].track > player.track:
        ahead += 1
    others.insert(ahead, player.seat)
    state.track_order = tuple(others)
    for expansion in state.expansions:
        expansion.ship_launched(state, player)
    may_jettison = state.edition.jettison and len(goods.kinds(player.hold)) == goods.HOLD_TYPES
    state.owe(pending.LOAD_OR_JETTISON if may_jettison else pending.LOAD)


def open_building(state: BurgundyState, player: Player, building: int) -> None:
    if building == tiles.WATCHTOWER:
        state.award(player, scoring.WATCHTOWERS, scoring.WATCHTOWER_POINTS)
    elif building == tiles.BOARDING_HOUSE:
        state.give(player, 0, BOARDING_HOUSE_WORKERS)
    elif building == tiles.BANK:
        state.give(player, BANK_SILVER, 0)
    elif building in BUILDING_DECISIONS:
        state.owe(BUILDING_DECISIONS[building])
    else:
        for expansion in state.expansions:
            expansion.open_building(state, player, building)


def _score_region(state: BurgundyState, player: Player, cell: int) -> None:
    region = player.duchy.region_of[cell]
    if region & ~player.filled:
        return
    size = scoring.scored_size(player, region, state.edition)
    if state.events is not None:
        colour, printed = player.duchy.colours[cell], bits.count(region)
        state.events.append(RegionCompleted(player.seat, colour, printed, size - printed))
    state.award(player, scoring.REGIONS, scoring.region_points(size))
    state.award(player, scoring.PHASE_BONUS, scoring.phase_points(state.phase))


def _score_colour(state: BurgundyState, player: Player, colour: int) -> None:
    if player.duchy.colour_masks[colour] & ~player.filled:
        return
    taken = bonuses_taken(state, colour)
    if taken >= 2:
        return
    large = taken == 0
    if large:
        player.large_bonuses |= 1 << colour
    else:
        player.small_bonuses |= 1 << colour
    if state.events is not None:
        state.events.append(BonusWon(player.seat, colour, large))
    state.award(player, scoring.COLOUR_BONUS, scoring.bonus_tile_points(player, state.seats, large))
